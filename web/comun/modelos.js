import { SITIO } from "./sitio.js";

/**
 * The address of a rendered image, such as "dados/d_3.webp". Its hash lets it be cached for ever.
 * @param {string} ruta
 */
export function modelo(ruta) {
  return `modelos/${ruta}?v=${SITIO.modelos[ruta] ?? ""}`;
}
