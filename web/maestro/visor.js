// A game's own view, mounted where nobody plays: for a replay, and for a move under review.

import { crearRitmo } from "../comun/ritmo.js";
import { sinEstrenar } from "../guardado/partidas.js";
import { cargarVista, contextoQuieto } from "../mesa/tablero.js";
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
    // As at a table of one, even for «Los dos aquí»: nobody sits on the far side of a replay.
    const guardada = sinEstrenar({ ...partida, modo: partida.modo === "local" ? "ia" : partida.modo }, yo);
    const vista = crearVista(contextoQuieto(raiz, guardada, { tablero, vista: primera }, crearRitmo(hasta)));
    vista.despejar?.();
    hasta.addEventListener("abort", () => vista.destruir());
    return vista;
  };
}
