// Form controls in the felt look.

import { h } from "./dom.js";

/** @typedef {import("./dom.js").Hijo} Hijo */

let grupos = 0;

/**
 * One choice among a few, side by side.
 * @template T
 * @param {string} titulo
 * @param {{valor: T, texto: Hijo | Hijo[], nota?: Hijo | Hijo[]}[]} opciones
 * @param {T} elegida
 * @param {(valor: T) => void} alElegir
 */
export function selector(titulo, opciones, elegida, alElegir) {
  const name = `grupo-${grupos++}`;
  const etiquetas = opciones.map(({ valor, texto, nota }) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: valor === elegida, onchange: () => alElegir(valor) }),
      h("span", {}, texto, nota ? h("small", {}, nota) : null),
    ),
  );
  return h("fieldset", { class: "selector" }, h("legend", {}, titulo), h("div", {}, etiquetas));
}

/**
 * @param {string} texto
 * @param {boolean} encendido
 * @param {(encendido: boolean) => void} alCambiar
 */
export function interruptor(texto, encendido, alCambiar) {
  const casilla = h("input", { type: "checkbox", role: "switch", checked: encendido });
  casilla.addEventListener("change", () => alCambiar(casilla.checked));
  return h("label", { class: "interruptor" }, h("span", {}, texto), casilla);
}

/** @param {number} cuantas */
export function monedas(cuantas) {
  return h("span", { class: "monedas", role: "img", "aria-label": `${cuantas} monedas` }, cuantas);
}
