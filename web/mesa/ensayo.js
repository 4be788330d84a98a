// A few moves that nobody sees or saves, once a page. A browser optimises the engine when it first works
// hard, and would otherwise take every core for that at the first taps.

import { callarSiNoEsDeReglas, PRIORIDAD } from "../motor/motor.js";

/** @import {Partida} from "../partida/partida.js" */
/** @import {Avance} from "../partida/tipos.js" */

const JUGADAS = 4;
let ensayado = false;

/** @param {Partida} partida */
export function ensayar(partida) {
  if (!ensayado) jugarEnElAire(partida).catch(callarSiNoEsDeReglas);
  ensayado = true;
}

/** @param {Partida} partida */
async function jugarEnElAire(partida) {
  const { cabecera, yo } = partida;
  let { cuadro } = partida;
  for (let n = 0; n < JUGADAS && cuadro && cuadro.turno !== null; n++) {
    const antes = cuadro;
    /** @type {(nombre: string, argumentos?: object) => Promise<any>} */
    const pedir = (nombre, argumentos) =>
      partida.pedir(nombre, antes, argumentos, { prioridad: PRIORIDAD.fondo }, cabecera);
    const jugada = cuadro.posicion.asientos[cuadro.turno].ia
      ? await pedir("pensar")
      : (cuadro.automatica ?? cuadro.posibles[0]?.jugada);
    if (!jugada) return;
    /** @type {Avance} */
    const { jugadas, escenas } = await pedir("jugar", { jugada, mira: yo });
    await pedir("opinar", { jugada: jugadas[0] });
    [{ cuadro }] = escenas;
  }
}
