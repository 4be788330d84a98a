// Pressing a pit: the press shows the move, the release makes it, and sliding off cancels.

import { poner } from "../../comun/dom.js";
import { esEco } from "../../comun/eco.js";

/**
 * @param {HTMLElement} boton
 * @param {{mostrar: () => void, ocultar: () => void, elegir: () => void}} acciones
 */
export function alPulsar(boton, { mostrar, ocultar, elegir }) {
  /** @type {number | null} */
  let dedo = null;
  let soltado = -Infinity;

  /** @param {PointerEvent} evento */
  function encima({ clientX, clientY }) {
    const { left, right, top, bottom } = boton.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  }

  poner(boton, {
    onpointerdown(/** @type {PointerEvent} */ evento) {
      if (evento.button !== 0) return;
      dedo = evento.pointerId;
      mostrar();
    },
    onpointermove(/** @type {PointerEvent} */ evento) {
      if (evento.pointerId !== dedo && evento.pointerType !== "mouse") return;
      if (encima(evento)) mostrar();
      else ocultar();
    },
    // A browser sends no click after a long press, so the release itself chooses.
    onpointerup(/** @type {PointerEvent} */ evento) {
      if (evento.pointerId !== dedo) return;
      dedo = null;
      soltado = evento.timeStamp;
      const dentro = encima(evento); // measured first, while the layout still holds
      ocultar();
      if (dentro) elegir();
    },
    // Also fired when the browser cancels the touch.
    onpointerleave() {
      dedo = null;
      ocultar();
    },
    // Keyboards and screen readers send only a click.
    onclick(/** @type {MouseEvent} */ evento) {
      if (!esEco(evento, soltado)) elegir();
    },
    onfocus() {
      if (boton.matches(":focus-visible")) mostrar();
    },
    onblur() {
      if (dedo === null) ocultar();
    },
    oncontextmenu: (/** @type {Event} */ evento) => evento.preventDefault(),
  });
}
