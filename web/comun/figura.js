// Any seat's doll as a still picture, with whatever it wears.

import { h, poner } from "./dom.js";
import { modelo } from "./modelos.js";

/**
 * What one of the couple has chosen: an id for each slot of ropero.js. A missing or unknown one is the default.
 * @typedef {Partial<Record<"piel" | "peinado" | "pelo" | "sombrero" | "gafas" | "ropa", string | null>>} Aspecto
 */
/** @typedef {{muneco: string, aspecto?: Aspecto | null}} Quien */

const MEDIDAS = { figura: { width: 240, height: 320 }, retrato: { width: 128, height: 128 } };
const EN_BLANCO = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

/** The latest doll asked of each element. @type {WeakMap<Element, Quien>} */
const pedidas = new WeakMap();
/** Those already sewn, so that a redrawn list does not blink. @type {Map<string, string>} */
const cosidas = new Map();

/** @param {Quien} quien */
export const llevaAlgo = ({ aspecto }) => Object.values(aspecto ?? {}).some(Boolean);

/**
 * @template {HTMLImageElement | SVGImageElement} [E=HTMLImageElement]
 * @param {Quien} quien
 * @param {keyof typeof MEDIDAS} [toma] Standing, or its head alone.
 * @param {E} [el] Where to show it; by default a new image.
 * @returns {E}
 */
export function figura(
  quien,
  toma = "figura",
  el = /** @type {E} */ (h("img", { alt: "", ...MEDIDAS[toma] })),
) {
  const propia = modelo(`munecos/${quien.muneco}/${toma}.webp`);
  const mostrar = (/** @type {string} */ url) =>
    poner(el, { [el instanceof SVGElement ? "href" : "src"]: url });
  pedidas.set(el, quien);
  if (!llevaAlgo(quien)) return mostrar(propia);
  const clave = JSON.stringify([quien.muneco, quien.aspecto, toma]);
  const hecha = cosidas.get(clave);
  if (hecha) return mostrar(hecha);
  // Clear meanwhile, rather than as someone else.
  if (!el.matches("[src^=blob], [href^=blob]")) mostrar(EN_BLANCO);
  import("./sastre.js")
    .then(({ coserFigura }) => coserFigura(quien, toma))
    .catch(() => null)
    .then((cosida) => {
      if (cosida) cosidas.set(clave, cosida);
      if (pedidas.get(el) === quien) mostrar(cosida ?? propia);
    });
  return el;
}
