// A few moves that nobody sees or saves, once a page. A browser optimises the engine when it first works
// hard, and would otherwise take every core for that at the first taps.

import { PRIORIDAD } from "../motor/motor.js";
import { callarSiNoEsDeReglas } from "./registro.js";

/** @import {Registro} from "./registro.js" */
/** @import {Avance} from "./tipos.js" */

const JUGADAS = 4;
let ensayado = false;

/** @param {Registro} registro */
export function ensayar(registro) {
  if (!ensayado) jugarEnElAire(registro).catch(callarSiNoEsDeReglas);
  ensayado = true;
}

/** @param {Registro} registro */
async function jugarEnElAire(registro) {
  let { cuadro } = registro;
  /** @type {(nombre: string, argumentos?: object) => Promise<any>} */
  const pedir = (nombre, argumentos = {}) => registro.pedir(nombre, cuadro, argumentos, PRIORIDAD.fondo);
  for (let n = 0; n < JUGADAS && cuadro.turno !== null; n++) {
    const jugada = cuadro.posicion.asientos[cuadro.turno].ia
      ? await pedir("pensar")
      : (cuadro.automatica ?? cuadro.posibles[0]?.jugada);
    if (!jugada) return;
    /** @type {Avance} */
    const { jugadas, escenas } = await pedir("jugar", { jugada, mira: registro.mira });
    await pedir("opinar", { jugada: jugadas[0] });
    [{ cuadro }] = escenas;
  }
}
