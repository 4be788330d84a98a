// The page's reviews under way, by match: the table and the coach's screens share them.

import { SITIO } from "../comun/sitio.js";
import { PRIORIDAD, pedir } from "../motor/motor.js";
import { Revisor } from "./revisor.js";

/** @import {Bitacora} from "../comun/tipos.js" */

const MAX_RECORDADOS = 20;

/** The one used last comes last. @type {Map<string, Revisor>} */
const revisores = new Map();

/** @param {Bitacora} partida @param {boolean} cerrada Whether no more is expected of its log. */
export function revisorDe(partida, cerrada) {
  const { juego, id, semilla, opciones, empieza, asientos } = partida;
  // A link may bring any id.
  const clave = JSON.stringify([juego, id, semilla, opciones, empieza, asientos.map(({ ia }) => ia)]);
  const modo = { juego, prioridad: PRIORIDAD.fondo };
  const revisor =
    revisores.get(clave) ?? new Revisor(partida, (nombre, argumentos) => pedir(nombre, argumentos, modo));
  revisores.delete(clave);
  revisores.set(clave, revisor);
  for (const vieja of [...revisores.keys()].slice(0, -MAX_RECORDADOS)) revisores.delete(vieja);
  revisor.seguir(partida);
  revisor.conPropio = cerrada && Boolean(SITIO.juegos[juego].secretos);
  return revisor;
}
