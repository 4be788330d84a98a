// What the worker answers (reglas/partida/), and what a match tells its listeners.

/** @import {Asiento, Desenlace, Fin, Movimiento, Posible, Relato} from "../comun/tipos.js" */

/**
 * @typedef {object} Posicion
 * @property {number} n
 * @property {any} estado
 * @property {Asiento[]} asientos As they are now: a seat may have changed hands.
 * @property {Fin | null} fin
 * @property {number | null} ultimo The seat whose person moved last, or whose phone has since taken the turn over.
 * @property {number[]} retirados
 * @property {number[]} delegados
 * @property {number | null} deshacer
 */

/**
 * A position, as one seat sees it.
 * @typedef {object} Cuadro
 * @property {Posicion} posicion
 * @property {number | null} turno
 * @property {string[]} marcas
 * @property {number[][]} bandos
 * @property {number[]} eliminados
 * @property {Desenlace | null} desenlace
 * @property {any} vista
 * @property {Posible[]} posibles
 * @property {string} indicacion
 * @property {Movimiento | null} automatica
 * @property {Movimiento | null} por_encargo What any phone may play now for the seat to move.
 * @property {boolean} solo_azar
 */

/** @typedef {{relato: Relato | null, adelanta: number | null, cuadro: Cuadro}} Escena */
/** @typedef {{jugadas: Movimiento[], autores: number[], encargos: number[], salto: any, escenas: Escena[]}} Avance */

/**
 * @typedef {object} Cambio
 * @property {string} autor AQUI, FUERA, or whatever the caller of `anexar` or `empezar` said.
 * @property {boolean} otra The slot holds another match now, or none.
 * @property {number} desde The log is new from this length on.
 * @property {Cuadro | null} base The position at `desde`.
 * @property {boolean} corta Whether entries were taken away.
 * @property {Avance | null} avance
 * @property {boolean} aSalvo Whether storage took it.
 */

/** @typedef {{entrada: Movimiento, asiento: number, porEncargo: boolean}} Firmada An entry, and the seat that it is by. */

/**
 * @typedef {"hecho" | "repetido" | "falta" | "bifurca" | "ilegal" | "rechazado"} Respuesta
 *   Taken; already held; after a hash that this log lacks; not what this log has there; against the rules;
 *   refused by `admite`. Only the first changes anything.
 */

export {};
