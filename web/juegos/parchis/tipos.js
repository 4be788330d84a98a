// What the view gets from reglas/parchis/.

/** @typedef {{numero: number | null, brazo: number, columna: number, fila: number, segura: boolean}} Celda */

/**
 * @typedef {object} Tablero
 * @property {Celda[]} celdas
 * @property {{nombre: string, tono: string, ruta: number[]}[]} colores One an arm. The goal follows the route.
 * @property {number[][]} fichas The colour of each piece, by seat.
 */

/**
 * @typedef {object} Apuntes
 * @property {number | null} quien The seat to move.
 * @property {string[][]} fichas Each piece and its place, in words.
 * @property {boolean[][]} barreras
 * @property {Record<string, string[]>} frenos By steps and piece: why it cannot play them.
 */

/**
 * @typedef {object} Estado
 * @property {number[][]} fichas
 * @property {number[]} dados
 * @property {number} lanzador
 * @property {number} turno
 * @property {number[]} pendientes The steps of each die; 0 once it is spent.
 * @property {number} premio
 * @property {Apuntes} apuntes
 */

/** @typedef {{hasta: number, come: number | null, gasta: number[], texto: string}} Previa */
/** @typedef {import("../../comun/tipos.js").Posible<Previa>} Posible */
/** @typedef {import("../../comun/tipos.js").Contexto<Estado, Tablero, Previa>} Contexto */

/**
 * @typedef {object} Detalle
 * @property {number[]} camino
 * @property {{asiento: number, ficha: number} | null} devuelta
 * @property {number} premio
 * @property {string} aviso
 * @property {boolean} perdida
 */

/** @typedef {import("../../comun/tipos.js").Relato<Detalle>} Relato */

export {};
