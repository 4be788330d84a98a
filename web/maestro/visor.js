// A game's own view, mounted where nobody plays: for a replay, and for a move under review.

import { crearRitmo } from "../comun/ritmo.js";
import { SITIO } from "../comun/sitio.js";
import { cargarVista, cartelDe, contextoQuieto } from "../mesa/vistas.js";
import { pedir } from "../motor/motor.js";

/** @import {Momento, Vivida} from "./tipos.js" */

/**
 * @param {Vivida} vivida
 * @param {number} n
 * @param {AbortSignal} senal
 * @returns {Promise<Momento>} The match after its first `n` entries.
 */
export function verMomento({ partida, yo }, n, senal) {
  return pedir("maestro.ver_momento", { partida, n, mira: yo }, { juego: partida.juego, senal });
}

/** With secrets, a move can only be judged from the cards of whoever made it. @param {Vivida} vivida @param {number} asiento @returns {Vivida} */
export function desdeElPuesto(vivida, asiento) {
  const propia = asiento === vivida.yo || !SITIO.juegos[vivida.partida.juego].secretos;
  return propia ? vivida : { ...vivida, yo: asiento, ajena: true };
}

/**
 * Fetches what a view needs. It also checks the whole log, so a bad match fails here.
 * @param {Vivida} vivida
 * @param {AbortSignal} cierre
 */
export async function prepararVisor({ partida, yo }, cierre) {
  const [crearVista, { tablero }] = await Promise.all([
    cargarVista(partida.juego),
    pedir("partida.abrir", { partida, mira: yo }, { juego: partida.juego, senal: cierre }),
  ]);
  /** @param {HTMLElement} raiz @param {any} primera The state to paint. @param {AbortSignal} [hasta] */
  return (raiz, primera, hasta = cierre) => {
    const vista = crearVista(
      contextoQuieto(raiz, cartelDe(partida, yo, []), { tablero, vista: primera }, crearRitmo(hasta)),
    );
    vista.despejar?.();
    hasta.addEventListener("abort", () => vista.destruir());
    return vista;
  };
}
