// How long each thing takes, in milliseconds. The table adds its own pause before an AI's or a forced move.

/** @import {Detalle} from "./tipos.js" */

export const TIRO_MS = 440;
export const SALIDA_MS = 260;
export const REGRESO_MS = 480;
export const LECTURA_MS = 400; // the pause on something that is lost
const SALTO_MS = 100;

/**
 * From a throw until the match goes on. The dice settle during the table's next pause, and stay on the roof.
 * @param {Detalle} detalle
 * @param {{escogida: boolean, propia: boolean, reintenta: boolean}} como `propia`: the dice are on the tray, which
 *   does not keep them. `reintenta`: it failed to leave jail, and has tries left or had them.
 */
export function trasTirar({ perdida }, { escogida, propia, reintenta }) {
  if (perdida && !reintenta) return propia ? 700 : 480;
  return escogida ? 320 : reintenta ? 150 : 280;
}

/**
 * A move that was not chosen at this phone hurries.
 * @param {number[]} camino
 * @param {{escogida: boolean, dados: number}} como
 */
export function alAndar(camino, { escogida, dados }) {
  if (camino.length === 1 && camino[0] === 0) return SALIDA_MS;
  const tope = camino.length > 12 ? 800 : escogida ? 640 : dados > 1 && camino.length <= 6 ? 220 : 300;
  return Math.min(SALTO_MS * camino.length + 40, tope);
}
