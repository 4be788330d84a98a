// What reglas/maestro/ answers.

/** @import {Bitacora as Partida} from "../comun/tipos.js" */
/** @import {Posible, Relato} from "../comun/tipos.js" */

/** @typedef {{partida: Partida, yo: number | null}} Vivida A match, and the seat from which it is watched. */
/** @typedef {{vista: any, marcas: string[], relato: Relato | null}} Momento */

/**
 * @typedef {object} Costosa
 * @property {number} n Entries of the log before it.
 * @property {number} perdida
 * @property {boolean} exacta
 * @property {Posible} hecha
 * @property {Posible} mejor
 * @property {string} porque
 * @property {string} reparo
 */

/** @typedef {{suerte: number, errores: number, decisiones: number, aciertos: number}} Balance */
/** @typedef {{asiento: number, jugada: number, titulo: string, pasos: string[]}} Hallazgo */

/**
 * @typedef {object} Revision
 * @property {number[]} ventaja
 * @property {Costosa[][]} costosas
 * @property {Balance[]} balances
 * @property {string} unidad
 * @property {string} que_mide
 * @property {boolean} con_dados
 * @property {boolean} exacta
 * @property {{curvas: number[][], hallazgos: Hallazgo[]} | null} propio
 */

/**
 * @typedef {object} Examen
 * @property {number[]} caras
 * @property {number} esperadas
 * @property {number[]} normal
 * @property {number} promedio
 * @property {number} chance
 * @property {"pocos" | "limpios" | "racha" | "raros"} veredicto
 */

export {};
