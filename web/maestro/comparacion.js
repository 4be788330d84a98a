// A move on the board, beside the better one if there was any.

import { h, llenar, poner } from "../comun/dom.js";
import { nombrar } from "../comun/nombres.js";
import { contar } from "./frases.js";
import { abrirPantalla, trabajar } from "./piezas.js";
import { abrirRepeticion } from "./repeticion.js";
import { desdeElPuesto, prepararVisor, verMomento } from "./visor.js";

/** @import {Comentario, Vivida} from "./tipos.js" */

// A view is laid out at least as big as on a small phone, and then shrunk to fit.
const MINIMO = { corto: 344, largo: 440 };

/**
 * @param {Vivida} original @param {number} asiento @param {Comentario} comentario @param {string} titulo
 * @param {boolean} sola It was the best move, so there is nothing to set beside it.
 */
export function abrirComparacion(original, asiento, comentario, titulo, sola) {
  const vivida = desdeElPuesto(original, asiento);
  const { n, hecha, mejor, era_mejor } = comentario;
  const { cuerpo, cierre } = abrirPantalla(`Jugada ${n + 1}`, "maestro-comparacion");
  trabajar(cuerpo, "Poniendo la mesa…", cierre, async () => {
    const [montar, antes] = await Promise.all([prepararVisor(vivida, cierre), verMomento(vivida, n, cierre)]);
    cierre.throwIfAborted();
    const lados = [lado(sola ? "mejor" : "hecha", titulo, contar(original, asiento, comentario))];
    if (!sola) lados.push(lado("mejor", "La otra opción", nombrar(era_mejor, vivida.partida)));
    const ver = h(
      "button",
      { class: "boton", onclick: () => abrirRepeticion(vivida, { desde: n }) },
      "Verla en la repetición",
    );
    llenar(
      cuerpo,
      h(
        "div",
        { class: "maestro-par", tabindex: 0 },
        lados.map(({ el }) => el),
      ),
      h("div", { class: "botones" }, ver),
    );
    for (const [i, { marco, raiz }] of lados.entries()) {
      encajar(marco, raiz, cierre);
      montar(raiz, antes.vista).senalar([hecha, mejor][i]);
    }
  });
}

/** @param {string} clase @param {string} titulo @param {string} texto */
function lado(clase, titulo, texto) {
  const raiz = h("div", { class: "maestro-tablero", inert: true });
  const marco = h("div", { class: "marco" }, raiz);
  return { el: h("section", { class: clase }, h("h3", {}, titulo), marco, h("p", {}, texto)), marco, raiz };
}

/** @param {HTMLElement} marco @param {HTMLElement} raiz @param {AbortSignal} cierre */
function encajar(marco, raiz, cierre) {
  const medir = () => {
    const lados = [marco.clientWidth, marco.clientHeight];
    const escala = Math.min(1, Math.min(...lados) / MINIMO.corto, Math.max(...lados) / MINIMO.largo);
    poner(raiz, { "--escala": escala || 1 });
  };
  const observador = new ResizeObserver(medir);
  observador.observe(marco);
  cierre.addEventListener("abort", () => observador.disconnect());
  medir();
}
