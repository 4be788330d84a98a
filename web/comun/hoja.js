// Sheets: the modal panels that rise from the bottom. Back, Escape and a tap outside close them.

import { h } from "./dom.js";
import { apilarHoja } from "./historial.js";
import { icono } from "./iconos.js";

/** @typedef {import("./dom.js").Hijo} Hijo */
/** @typedef {{el: HTMLDialogElement, cuerpo: HTMLElement, cerrar: () => void}} Hoja */

/**
 * @param {string} titulo
 * @param {Hijo | Hijo[]} contenido
 * @param {{clase?: string, alCerrar?: () => void}} [opciones]
 * @returns {Hoja}
 */
export function abrirHoja(titulo, contenido, { clase = "", alCerrar } = {}) {
  const cuerpo = h("div", { class: "hoja-cuerpo", tabindex: 0, autofocus: true }, contenido);
  const aspa = h("button", { class: "redondo", "aria-label": "Cerrar", onclick: cerrar }, icono("cerrar"));
  const panel = h("div", { class: "hoja-panel cosido" }, h("header", {}, h("h2", {}, titulo), aspa), cuerpo);
  const el = h("dialog", { class: `hoja ${clase}`, "aria-label": titulo, onclose: cerrar }, panel);
  el.addEventListener("click", (toque) => toque.target === el && cerrar());
  const desapilar = apilarHoja(cerrar);
  document.body.append(el);
  el.showModal();

  function cerrar() {
    if (!el.isConnected) return;
    desapilar();
    el.close();
    el.remove();
    alCerrar?.();
  }

  return { el, cuerpo, cerrar };
}

/**
 * @template T
 * @param {string} titulo
 * @param {Hijo | Hijo[]} texto
 * @param {{texto: string, valor: T, clase?: string}[]} respuestas
 * @returns {Promise<T | null>} Null if the sheet is closed unanswered.
 */
export function preguntar(titulo, texto, respuestas) {
  return new Promise((responder) => {
    const botones = respuestas.map(({ texto, valor, clase = "" }) => {
      const onclick = () => {
        responder(valor);
        hoja.cerrar();
      };
      return h("button", { class: `boton ${clase}`, onclick }, texto);
    });
    const contenido = [h("p", {}, texto), h("div", { class: "botones" }, botones)];
    const hoja = abrirHoja(titulo, contenido, { alCerrar: () => responder(null) });
  });
}
