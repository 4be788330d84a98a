// Turns a finger on the cloth into a line: by a tap, or by dragging from dot to dot.

import { poner } from "../../comun/dom.js";
import { esEco } from "../../comun/eco.js";
import { agarrado, arrastrada, distancia, tocada } from "./plano.js";

/** @import {Punto, Tablero} from "./plano.js" */

/** A press that wanders this far, in boxes, is a drag. */
const HOLGURA = 0.3;

/**
 * @typedef {object} Acciones
 * @property {(linea: number) => boolean} libre
 * @property {(linea: number | null) => void} apuntar Shows the line that a release would draw.
 * @property {(de: Punto | null, a: Punto) => void} estirar Shows the thread from a dot to the finger.
 * @property {(linea: number | null) => void} elegir Null is a tap on nothing.
 */

/**
 * @param {HTMLElement} pano What is touched.
 * @param {HTMLElement} rejilla Spans the dots exactly.
 * @param {Tablero} tablero
 * @param {Acciones} acciones
 */
export function alTocar(pano, rejilla, { lado, lineas }, { libre, apuntar, estirar, elegir }) {
  /** @type {{id: number, inicio: Punto, arrastra: boolean} | null} */
  let dedo = null;
  let soltado = -Infinity;

  /**
   * @param {PointerEvent} evento
   * @returns {Punto}
   */
  function donde({ clientX, clientY }) {
    const { left, top, width, height } = rejilla.getBoundingClientRect();
    return [((clientX - left) / width) * lado, ((clientY - top) / height) * lado];
  }

  /** @param {Punto} punto */
  function seguir(punto) {
    if (dedo && distancia(dedo.inicio, punto) > HOLGURA) dedo.arrastra = true;
    const origen = dedo?.arrastra ? agarrado(lado, dedo.inicio) : null;
    estirar(origen, punto);
    const linea = origen ? arrastrada(lineas, origen, punto) : tocada(lineas, punto, libre);
    apuntar(linea);
    return linea;
  }

  function soltar() {
    dedo = null;
    apuntar(null);
    estirar(null, [0, 0]);
  }

  poner(pano, {
    onpointerdown(/** @type {PointerEvent} */ evento) {
      if (evento.button !== 0 || (dedo && !evento.isPrimary)) return;
      const punto = donde(evento);
      dedo = { id: evento.pointerId, inicio: punto, arrastra: false };
      seguir(punto);
    },
    onpointermove(/** @type {PointerEvent} */ evento) {
      if (dedo ? evento.pointerId === dedo.id : evento.pointerType === "mouse") seguir(donde(evento));
    },
    onpointerup(/** @type {PointerEvent} */ evento) {
      if (evento.pointerId !== dedo?.id) return;
      const punto = donde(evento);
      const linea = seguir(punto);
      const arrepentido = dedo.arrastra && linea === null;
      soltado = evento.timeStamp;
      soltar();
      if (!arrepentido) elegir(linea);
    },
    // Also fired when the browser cancels the touch.
    onpointerleave(/** @type {PointerEvent} */ evento) {
      if (!dedo || evento.pointerId === dedo.id) soltar();
    },
    // Keyboards and screen readers send only a click.
    onclick(/** @type {MouseEvent} */ evento) {
      const boton = /** @type {Element} */ (evento.target).closest("button");
      if (boton && !esEco(evento, soltado)) elegir(Number(boton.dataset.linea));
    },
    oncontextmenu: (/** @type {Event} */ evento) => evento.preventDefault(),
  });
}
