import { buscar, h } from "./dom.js";
import { icono } from "./iconos.js";

const DURA_MS = 7000;

/**
 * A notice at the top of the screen, over any sheet. The same text is never shown twice at once.
 * @param {string} texto
 * @param {{fijo?: boolean}} [opciones] A fixed notice stays until it is closed.
 * @returns {() => void} Takes it away.
 */
export function avisar(texto, { fijo = false } = {}) {
  const lugar = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const bandeja =
    lugar.querySelector(":scope > .avisos") ??
    lugar.appendChild(h("div", { class: "avisos", role: "alert" }));
  for (const otro of [...bandeja.children]) if (buscar("p", otro).textContent === texto) otro.remove();
  const quitar = () => aviso.remove();
  const aspa = h("button", { "aria-label": "Cerrar el aviso", onclick: quitar }, icono("cerrar"));
  const aviso = h("div", { class: "aviso cosido" }, h("p", {}, texto), aspa);
  bandeja.append(aviso);
  if (!fijo) setTimeout(quitar, DURA_MS);
  return quitar;
}

/** @param {unknown} error */
export function mensajeDe(error) {
  return error instanceof Error ? error.message : String(error);
}
