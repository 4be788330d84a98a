// What reglas/maestro/ answers.

/** @import {Bitacora, Desenlace, Posible, Relato} from "../comun/tipos.js" */

/**
 * @typedef {object} Vivida A match, and the seat from which it is watched.
 * @property {Bitacora} partida
 * @property {number | null} yo
 * @property {Desenlace | null} desenlace
 * @property {boolean} [ajena] Whoever watches is not the person in that seat.
 */

/** @typedef {{vista: any, marcas: string[], relato: Relato | null}} Momento */
/** @typedef {{posible: Posible | null, porque: string, gratis: boolean}} Pista */

/**
 * @typedef {object} Valoracion
 * @property {number} mejor
 * @property {number} hecha
 * @property {number} margen
 * @property {boolean} exacta
 * @property {"brillante" | "buena" | "corriente" | "mala" | null} opinion
 */

/** @typedef {{n: number, valoracion: Valoracion | null}} Medida */

/**
 * @typedef {object} Comentario
 * @property {number} n Entries of the log before it.
 * @property {Valoracion} valoracion
 * @property {Posible} hecha
 * @property {Posible} mejor
 * @property {string} hiciste
 * @property {string} hizo
 * @property {string} era_mejor
 */

/** @typedef {{costosas: Comentario[], brillante: Comentario | null, decisiones: number, aciertos: number, faltan: number[]}} Jugador */
/** @typedef {[n: number, ventaja: number]} Punto */
/** @typedef {{suerte: number, errores: number}} Balance */
/** @typedef {{asiento: number, jugada: number, titulo: string, pasos: string[]}} Hallazgo */
/** @typedef {{curvas: number[][], hallazgos: Hallazgo[]}} Propio */

/**
 * @typedef {object} Revision
 * @property {number[][]} bandos
 * @property {Punto[][]} curvas
 * @property {Balance[]} balances
 * @property {Jugador[]} jugadores
 * @property {string} unidad
 * @property {string} que_mide
 * @property {boolean} exacta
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
