// The house's coins, and the running score of Él against Ella.

import { FORMATO, nivelDe } from "../comun/partida.js";
import { apartar, escribirJuntos, escribirTexto, leerRegistro, leerTexto, PREFIJO } from "./almacen.js";

/** @import {Partida} from "../comun/partida.js" */

/**
 * @typedef {object} Cuentas
 * @property {string[]} pagadas The ids of the latest matches that were paid.
 * @property {Record<string, number[]>} marcador By game: wins of Él, wins of Ella, ties.
 */

// An app that hosts the table may collect and reset the wage at any time, so it is never cached.
export const SUELDO = "nuestro-hogar-sueldo";
export const CUENTAS = `${PREFIJO}cuentas`;
export const MAX_PAGADAS = 2000;

export const PAGOS = {
  ia: { gana: { facil: 8, normal: 15, dificil: 25 }, empata: 4, pierde: 2 },
  local: 10,
  linea: { gana: 12, resto: 6 },
};

/** @param {Partida} partida A finished one. @param {number | null} yo */
export function premioDe(partida, yo) {
  const ganadores = partida.fin?.ganadores ?? [];
  const arriba = yo !== null && ganadores.includes(yo);
  const gana = arriba && ganadores.length === 1;
  if (partida.modo === "local") return PAGOS.local;
  if (partida.modo === "linea") return gana ? PAGOS.linea.gana : PAGOS.linea.resto;
  if (gana) return PAGOS.ia.gana[nivelDe(partida) ?? "normal"];
  return arriba ? PAGOS.ia.empata : PAGOS.ia.pierde;
}

/**
 * Pays a finished match and counts it in the score, unless that was done before.
 * @param {Partida} partida
 * @param {number | null} yo
 */
export function cobrar(partida, yo) {
  const { pagadas, marcador } = leerCuentas();
  if (!partida.fin || pagadas.includes(partida.id)) return;
  const { ganadores } = partida.fin;
  const columna = ganadores.length > 1 ? 2 : [0, 1].indexOf(ganadores[0]);
  marcador[partida.juego] = (marcador[partida.juego] ?? [0, 0, 0]).map((n, i) => n + Number(i === columna));
  const cuentas = { formato: FORMATO, pagadas: [...pagadas, partida.id].slice(-MAX_PAGADAS), marcador };
  /** @type {[string, string][]} */
  const cambios = [
    [CUENTAS, JSON.stringify(cuentas)],
    [SUELDO, String(leerSueldo() + premioDe(partida, yo))],
  ];
  if (!escribirJuntos(cambios)) for (const [clave, texto] of cambios) escribirTexto(clave, texto);
}

export function leerSueldo() {
  const texto = leerTexto(SUELDO)?.trim() || "0";
  if (esSueldo(texto)) return Number(texto);
  apartar(SUELDO, "El sueldo de la casa", "No es un número entero.");
  return 0;
}

/** @returns {Cuentas} */
export function leerCuentas() {
  return leerRegistro(CUENTAS, "El marcador", sonCuentas) ?? { pagadas: [], marcador: {} };
}

/** @param {string} texto */
export function esSueldo(texto) {
  return /^-?\d{1,15}$/.test(texto);
}

/** @param {any} datos */
export function sonCuentas({ pagadas, marcador }) {
  return (
    Array.isArray(pagadas) &&
    Object.values(marcador).every((fila) => fila.length === 3 && fila.every(Number.isInteger))
  );
}
