// What the worker answers (reglas/partida/), and what the table offers to online play and the coach.

/** @import {Asiento, Movimiento, Posible, Relato} from "../comun/tipos.js" */
/** @import {Partida} from "../comun/partida.js" */
/** @import {Guardada} from "../guardado/partidas.js" */

/** @typedef {{n: number, estado: any, asientos: Asiento[], fin: Partida["fin"], deshacer: number | null}} Posicion */

/**
 * A position, as one seat sees it.
 * @typedef {object} Cuadro
 * @property {Posicion} posicion
 * @property {number | null} turno
 * @property {number[]} puntos
 * @property {string[]} marcas
 * @property {any} vista
 * @property {Posible[]} posibles
 * @property {string} indicacion
 * @property {Movimiento | null} automatica
 * @property {boolean} solo_azar
 */

/** @typedef {{relato: Relato | null, adelanta: number | null, cuadro: Cuadro}} Escena */
/** @typedef {{jugadas: Movimiento[], autores: number[], salto: any, escenas: Escena[]}} Avance */

/**
 * How a match is opened.
 * @typedef {object} Apertura
 * @property {Guardada} guardada
 * @property {string} [ranura] Where it is saved; by default, the slot of its game and mode.
 * @property {boolean} [neutro] Among friends: no coins, no running score and no pet names.
 * @property {number[]} [controlados] The seats, people or AIs, that this phone moves; by default, all.
 * @property {() => void} revancha
 * @property {() => void} [salir] What the home button does; by default it goes to the menu.
 * @property {() => void} reabrir Opens the slot again, after another tab has taken it.
 */

/**
 * @typedef {object} Eventos
 * @property {{desde: number, aSalvo: boolean}} anotada The log changed from `desde` on; `aSalvo` if storage took it.
 * @property {void} ocupada Nobody may touch: something is being played or animated.
 * @property {Cuadro} reposo The screen has caught up with the log.
 */

export {};
