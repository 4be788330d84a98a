// localStorage, which may be full or blocked. What it refuses is kept in memory, so play goes on.

import { avisar } from "../comun/aviso.js";
import { alAzar, FORMATO } from "../comun/partida.js";

export const PREFIJO = "mesa:";
export const APARTADO = `${PREFIJO}apartado:`;

/** @type {Map<string, string | null>} */
const enMemoria = new Map();
let avisado = false;

/** @param {string} clave @returns {string | null} */
export function leerTexto(clave) {
  if (enMemoria.has(clave)) return enMemoria.get(clave) ?? null;
  return intentar(() => localStorage.getItem(clave)) ?? null;
}

/**
 * @param {string} clave
 * @param {string | null} texto Null removes it.
 * @returns {boolean} Whether it will outlive this page.
 */
export function escribirTexto(clave, texto) {
  if (escribirDeVerdad(clave, texto)) return true;
  enMemoria.set(clave, texto);
  if (!avisado) {
    avisar(
      "No se está guardando: el almacenamiento está lleno o bloqueado. Puedes jugar, pero no cierres la página.",
    );
  }
  avisado = true;
  return false;
}

/**
 * Writes all of these, or none.
 * @param {[clave: string, texto: string | null][]} cambios
 */
export function escribirJuntos(cambios) {
  const antes = cambios.map(([clave]) => intentar(() => localStorage.getItem(clave)) ?? null);
  const fallo = cambios.findIndex(([clave, texto]) => !escribirDeVerdad(clave, texto));
  for (let i = fallo - 1; i >= 0; i--) escribirDeVerdad(cambios[i][0], antes[i]);
  return fallo < 0;
}

/** @param {string} prefijo @returns {string[]} */
export function claves(prefijo) {
  const todas = new Set([...(intentar(() => Object.keys(localStorage)) ?? []), ...enMemoria.keys()]);
  return [...todas].filter((clave) => clave.startsWith(prefijo) && leerTexto(clave) !== null).sort();
}

/**
 * Reads one of our records. One that cannot be read is set aside and reported.
 * @param {string} clave
 * @param {string} que Its name for the player: "La partida de Mancala".
 * @param {(datos: any) => boolean} esValido
 * @returns {any} Null if there is none.
 */
export function leerRegistro(clave, que, esValido) {
  const texto = leerTexto(clave);
  if (texto === null) return null;
  const datos = intentar(() => JSON.parse(texto));
  const defecto = defectoDe(datos, esValido);
  if (!defecto) return datos;
  apartar(clave, que, defecto);
  return null;
}

/** @param {any} datos @param {(datos: any) => boolean} esValido @returns {string} Why it cannot be read, or "". */
export function defectoDe(datos, esValido) {
  if (datos?.formato > FORMATO) return "Es de una versión más nueva de La Mesa.";
  return datos?.formato === FORMATO && intentar(() => esValido(datos)) ? "" : "Los datos están dañados.";
}

/** @param {string} clave @param {object} datos */
export function escribirRegistro(clave, datos) {
  return escribirTexto(clave, JSON.stringify({ formato: FORMATO, ...datos }));
}

/** @type {Set<string>} Unreadable records that there was no room to move. */
const intocables = new Set();

/**
 * Moves a record to where nothing overwrites it. It still goes out with an export.
 * @param {string} clave @param {string} que @param {string} motivo
 */
export function apartar(clave, que, motivo) {
  const copia = JSON.stringify({ formato: FORMATO, clave, que, motivo, texto: leerTexto(clave) });
  if (escribirDeVerdad(APARTADO + alAzar(6), copia)) escribirDeVerdad(clave, null);
  else {
    intocables.add(clave);
    enMemoria.set(clave, null);
  }
  avisar(`${que}: no se pudo abrir. ${motivo} Quedó aparte, sin borrar.`, { fijo: true });
}

/** Asks the browser not to clear our storage when it runs short. */
export function pedirPermanencia() {
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {string} clave @param {string | null} texto */
function escribirDeVerdad(clave, texto) {
  if (intocables.has(clave)) return false;
  try {
    if (texto === null) localStorage.removeItem(clave);
    else localStorage.setItem(clave, texto);
  } catch {
    return false;
  }
  enMemoria.delete(clave);
  return true;
}

/** @template T @param {() => T} accion @returns {T | undefined} */
function intentar(accion) {
  try {
    return accion();
  } catch {
    return undefined;
  }
}
