// What the view gets from reglas/parchis/.

/** @typedef {{asiento: number, ficha: number}} Cual One piece. */
/** @typedef {{numero: number | null, brazo: number, columna: number, fila: number, segura: boolean}} Celda */

/**
 * @typedef {object} Tablero
 * @property {Celda[]} celdas
 * @property {{nombre: string, tono: string, ruta: number[]}[]} colores One an arm. The goal follows the route.
 * @property {number[][]} fichas The colour of each piece, by seat.
 * @property {boolean} carcel Parqués: the homes are jails.
 * @property {number} dados
 */

/**
 * @typedef {object} Apuntes
 * @property {number | null} quien The seat to move.
 * @property {number} dueno Whose pieces it plays.
 * @property {string[][]} fichas Each piece and its place, in words.
 * @property {boolean[][]} barreras
 * @property {Record<string, string[]>} frenos By steps and piece: why it cannot play them.
 * @property {number} dados How many the next roll throws.
 * @property {number} intentos Tries left at leaving jail; 0 where the rule does not apply.
 * @property {boolean} coronar
 * @property {Cual | null} soplo The piece that is jailed unless this roll eats.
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

/**
 * @typedef {object} Previa
 * @property {number} hasta
 * @property {Cual[]} comidas
 * @property {number[]} gasta The dice that it spends.
 * @property {boolean} suma
 * @property {Cual | null} soplo The piece that is jailed for it.
 * @property {string} texto
 */

/** @typedef {import("../../comun/tipos.js").Posible<Previa>} Posible */
/** @typedef {import("../../comun/tipos.js").Contexto<Estado, Tablero, Previa>} Contexto */

/**
 * @typedef {object} Detalle
 * @property {number} dueno
 * @property {number[]} camino
 * @property {number[]} liberadas
 * @property {Cual[]} devueltas
 * @property {Cual | null} soplo
 * @property {boolean} corona
 * @property {number} premio
 * @property {string} aviso
 * @property {boolean} perdida
 */

/** @typedef {import("../../comun/tipos.js").Relato<Detalle>} Relato */

export {};
