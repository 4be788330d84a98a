// The pace of a match: every wait and animation, at the chosen speed.

import { leerAjustes } from "../guardado/ajustes.js";

/** @import {Ritmo} from "./tipos.js" */

export const SIN_MOVIMIENTO = matchMedia("(prefers-reduced-motion: reduce)");
const UN_CUADRO_MS = 12;

let prisa = 1;

/** @param {number} veces The link's `rapido`, which lasts as long as the page. */
export function apurar(veces) {
  prisa = veces;
}

/** A wait, as the link's `rapido` shortens it. @param {number} ms */
export const conPrisa = (ms) => ms / prisa;

/** For what can wait a frame, so that a slow phone shows the move first. @param {() => void} tarea */
export function trasElCuadro(tarea) {
  if (document.hidden) tarea();
  else requestAnimationFrame(() => setTimeout(tarea));
}

/**
 * @param {AbortSignal} cierre Once it fires, nothing waits any more.
 * @returns {Ritmo}
 */
export function crearRitmo(cierre) {
  /** @type {Set<() => void>} */
  const pendientes = new Set();
  const terminarTodo = () => {
    for (const terminar of pendientes) terminar();
  };
  cierre.addEventListener("abort", terminarTodo);
  document.addEventListener("visibilitychange", () => document.hidden && terminarTodo(), { signal: cierre });

  const ms = (/** @type {number} */ duracion) => conPrisa(duracion) / leerAjustes().velocidad;

  /** @param {number} duracion @param {() => void} [alTerminar] @returns {Promise<void>} */
  function dejarPasar(duracion, alTerminar) {
    return new Promise((seguir) => {
      const terminar = () => {
        clearTimeout(reloj);
        pendientes.delete(terminar);
        alTerminar?.();
        seguir();
      };
      const reloj = setTimeout(terminar, duracion);
      pendientes.add(terminar);
      if (cierre.aborted || document.hidden || duracion < UN_CUADRO_MS) terminar();
    });
  }

  return {
    ms,
    esperar: (duracion) => dejarPasar(ms(duracion)),
    animar(el, cuadros, opciones) {
      const tiempos = typeof opciones === "number" ? { duration: opciones } : opciones;
      const [duration, delay] = [ms(Number(tiempos.duration ?? 0)), ms(tiempos.delay ?? 0)];
      const animacion = el.animate(cuadros, { ...tiempos, duration, delay });
      const total = delay + duration * (tiempos.iterations ?? 1);
      const acabar = () => (animacion.playState === "idle" || total === Infinity ? null : animacion.finish());
      // With reduced motion things jump to their place, but keep their time, so a move can be followed.
      if (SIN_MOVIMIENTO.matches) total === Infinity ? animacion.cancel() : acabar();
      return total === Infinity ? Promise.resolve() : dejarPasar(total, acabar);
    },
  };
}
