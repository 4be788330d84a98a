// Any seat's doll as a still picture, with whatever it wears.

import { h, poner } from "./dom.js";
import { modelo } from "./modelos.js";

/**
 * What one of the couple has chosen: an id for each slot of ropero.js. A missing or unknown one is the default.
 * @typedef {Partial<Record<"piel" | "peinado" | "pelo" | "sombrero" | "gafas" | "ropa", string | null>>} Aspecto
 */
/** @typedef {{muneco: string, aspecto?: Aspecto | null}} Quien */

const MEDIDAS = { figura: { width: 240, height: 320 }, retrato: { width: 128, height: 128 } };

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
  return poner(el, {
    [el instanceof SVGElement ? "href" : "src"]: modelo(`munecos/${quien.muneco}/${toma}.webp`),
  });
}
