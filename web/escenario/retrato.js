// Draws a doll once, in the page, for a picture.

import { h } from "../comun/dom.js";
import { dibujar } from "./dibujo.js";
import { estampa } from "./instante.js";
import { direccion, direccionesDe } from "./muneco.js";
import { REACCIONES } from "./reacciones.js";

/** @param {string} src @returns {Promise<HTMLImageElement | undefined>} */
const traer = (src) =>
  new Promise((listo) => {
    const imagen = h("img", { src, onload: () => listo(imagen), onerror: () => listo(undefined) });
  });

/**
 * @param {import("../comun/figura.js").Quien & {color: string}} quien
 * @param {import("./escenas.js").Queda} queda
 * @param {number} lado
 * @returns {Promise<(pincel: CanvasRenderingContext2D) => void>} Draws it at the origin, 3 units tall.
 */
export async function retratar(quien, queda, lado) {
  const partes = Object.entries({ ...(await direccionesDe(quien)), cosas: direccion("cosas") });
  const imagenes = Object.fromEntries(
    await Promise.all(partes.map(async ([parte, src]) => [parte, await traer(src)])),
  );
  const acto = queda.adorno === "corona" ? { reaccion: REACCIONES.campeon, instante: 0.62 } : null;
  return (pincel) =>
    dibujar(pincel, { imagenes, color: quien.color, lado, aparte: 1 }, estampa(queda, acto, 0, false));
}
