// The page's reviews under way, by match: the table and the coach's screens share them.

import { SITIO } from "../comun/sitio.js";
import { PRIORIDAD, pedir } from "../motor/motor.js";
import { enOrden } from "./frases.js";
import { guardarApuntes, leerApuntes } from "./memoria.js";
import { Revisor } from "./revisor.js";

/** @import {Bitacora} from "../comun/tipos.js" */
/** @import {Vivida} from "./tipos.js" */

const MAX_ABIERTOS = 20;
/** A review that is advancing is stored this often. */
const GUARDAR_CADA_MS = 1000;

/** The one used last comes last. @type {Map<string, Revisor>} */
const revisores = new Map();

/** @param {Vivida} vivida @param {boolean} cerrada Whether no more is expected of its log. */
export function revisorDe(vivida, cerrada) {
  const { partida } = vivida;
  const { juego, id, semilla, opciones, empieza, asientos } = partida;
  // A link may bring any id, and another build may judge the same moves otherwise.
  const ias = asientos.map(({ ia }) => ia);
  const clave = JSON.stringify([SITIO.version, juego, id, semilla, opciones, empieza, ias]);
  const revisor = revisores.get(clave) ?? abrir(clave, partida);
  revisores.delete(clave);
  revisores.set(clave, revisor);
  for (const vieja of [...revisores.keys()].slice(0, -MAX_ABIERTOS)) revisores.delete(vieja);
  revisor.seguir(partida);
  revisor.conPropio = cerrada && Boolean(SITIO.juegos[juego].secretos);
  revisor.orden = enOrden(vivida);
  return revisor;
}

/** @param {string} clave @param {Bitacora} partida */
function abrir(clave, partida) {
  const modo = { juego: partida.juego, prioridad: PRIORIDAD.fondo };
  const revisor = new Revisor(
    partida,
    (nombre, argumentos) => pedir(nombre, argumentos, modo),
    leerApuntes(clave),
  );
  let espera = 0;
  function guardar() {
    espera = 0;
    guardarApuntes(clave, revisor.apuntes);
  }
  revisor.alAvanzar(() => {
    if (revisor.entero && revisor.partida.fin) {
      clearTimeout(espera);
      guardar();
    } else espera ||= setTimeout(guardar, GUARDAR_CADA_MS);
  });
  return revisor;
}
