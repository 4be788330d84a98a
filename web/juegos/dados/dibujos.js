// The picture of each box: the smallest hand that shows what it asks for.

import { pintas } from "../../comun/dado.js";
import { svg } from "../../comun/dom.js";

/**
 * Each lower box's faces, and the felt that each die is cut from. A 0 is any face.
 * @type {Record<string, {caras: number[], telas: string[], sube?: boolean}>}
 */
const MANOS = {
  trio: { caras: [3, 3, 3], telas: ["teja"] },
  poker: { caras: [4, 4, 4, 4], telas: ["uva"] },
  full: { caras: [5, 5, 5, 2, 2], telas: ["teja", "teja", "teja", "laguna"] },
  escalera_pequena: { caras: [1, 2, 3, 4], telas: ["hoja"], sube: true },
  escalera_grande: { caras: [1, 2, 3, 4, 5], telas: ["hoja"], sube: true },
  cinco_iguales: { caras: [5, 5, 5, 5, 5], telas: ["oro"] },
  chance: { caras: [0, 0, 0, 0, 0], telas: ["laguna"] },
};
const PASO = 106;
const PELDANO = 9;

/**
 * @param {number} cara
 * @param {string} tela
 * @param {number} [x]
 * @param {number} [y]
 */
function dadito(cara, tela, x = 0, y = 0) {
  return svg(
    "g",
    { class: `dp-dadito ${tela}`, transform: `translate(${x} ${y})` },
    svg("rect", { x: 2, y: 2, width: 96, height: 96, rx: 24 }),
    cara
      ? pintas(cara, 10, 24)
      : [
          svg("path", { d: "M34 38c0-22 33-22 33-2 0 12-17 11-17 23" }),
          svg("circle", { cx: 50, cy: 79, r: 7 }),
        ],
  );
}

/**
 * @param {import("./tipos.js").Casilla} casilla
 * @param {number} numero Its place on the scorecard.
 */
export function dibujar(casilla, numero) {
  const comun = { class: "dp-dibujo", "aria-hidden": true };
  if (casilla.arriba) return svg("svg", { ...comun, viewBox: "0 0 100 100" }, dadito(numero + 1, "papel"));
  const { caras, telas, sube } = MANOS[casilla.id];
  const altura = (/** @type {number} */ i) => (sube ? PELDANO * (caras.length / 2 - 0.5 - i) : 0);
  return svg(
    "svg",
    { ...comun, viewBox: `0 0 ${5 * PASO} 100` },
    caras.map((cara, i) => dadito(cara, telas[Math.min(i, telas.length - 1)], i * PASO, altura(i))),
  );
}
