// The data of reglas/dados/, as the view gets it.

/** @typedef {{id: string, nombre: string, regla: string, paga: string, arriba: boolean, fijo: boolean}} Casilla */
/** @typedef {{casillas: Casilla[], meta: number, bono: number, tiros: number}} Tablero */
/** @typedef {{puntos: number, bono: number, extra: number}} Premio */
/** @typedef {{arriba: number, bono: "ganado" | "posible" | "perdido", extra: number}} Resumen */

/**
 * @typedef {object} Estado
 * @property {number | null} turno
 * @property {{casillas: (number | null)[], ultima: number | null}[]} hojas
 * @property {number[]} dados
 * @property {number[]} guardados
 * @property {{hojas: Resumen[], premios: Record<string, Premio>, quedan: number, comodin: string}} apuntes
 */

/** @typedef {import("../../comun/tipos.js").Contexto<Estado, Tablero>} Contexto */

export {};
