// Saved matches: one in each slot, and the last finished ones. docs/guardado.md has the format.

import { alAzar, FORMATO, MODOS, NIVELES, nombreDe } from "../comun/partida.js";
import { SITIO } from "../comun/sitio.js";
import {
  apartar,
  claves,
  escribirJuntos,
  escribirRegistro,
  escribirTexto,
  leerRegistro,
  leerTexto,
  PREFIJO,
} from "./almacen.js";

/** @import {Partida} from "../comun/partida.js" */

/**
 * @typedef {object} Guardada
 * @property {Partida} partida
 * @property {number | null} yo The seat of whoever holds this phone.
 * @property {any} notas The view's own JSON.
 * @property {Record<string, any>} extra The JSON of online play and of the coach, each under its key.
 * @property {number} fecha When it was last saved, in ms since 1970.
 */

export const PARTIDA = `${PREFIJO}partida:`;
export const TERMINADA = `${PREFIJO}terminada:`;
export const DUENO = `${PREFIJO}dueno:`;
export const MAX_TERMINADAS = 50;

/** @param {{juego: string, modo: string}} partida @returns {string} */
export function ranuraDe({ juego, modo }) {
  return `${juego}:${modo}`;
}

/** @param {Partida} partida @param {number | null} yo @returns {Guardada} */
export function sinEstrenar(partida, yo) {
  return { partida, yo, notas: null, extra: {}, fecha: Date.now() };
}

/** @param {string} ranura @returns {Guardada | null} */
export function leerGuardada(ranura) {
  return leerRegistro(PARTIDA + ranura, describir(ranura), esGuardada);
}

/**
 * Writes a slot that this tab has not taken. A tab that has will find itself overtaken.
 * @param {string} ranura
 * @param {Guardada | null} guardada Null empties it.
 */
export function escribirGuardada(ranura, guardada) {
  if (!guardada) return escribirTexto(PARTIDA + ranura, null);
  return escribirRegistro(PARTIDA + ranura, { ...guardada, fecha: Date.now() });
}

/** @param {string} ranura @param {string} motivo */
export function apartarGuardada(ranura, motivo) {
  apartar(PARTIDA + ranura, describir(ranura), motivo);
}

/** Whether there is anything to lose. @param {Guardada | null} guardada @returns {guardada is Guardada} */
export function estaAMedias(guardada) {
  return Boolean(guardada && !guardada.partida.fin && guardada.partida.jugadas.length);
}

/** @returns {Guardada[]} The unfinished match of each game and mode, the latest first. */
export function partidasAMedias() {
  const ranuras = Object.keys(SITIO.juegos).flatMap((juego) =>
    Object.keys(MODOS).map((modo) => ranuraDe({ juego, modo })),
  );
  return ranuras.map(leerGuardada).filter(estaAMedias).sort(recientesPrimero);
}

/**
 * Makes this tab the one that writes a slot.
 * @param {string} ranura
 * @param {() => void} alPerderla
 * @param {AbortSignal} hasta
 * @returns {(guardada: Guardada) => boolean} Saves, and says whether it could.
 */
export function tomarRanura(ranura, alPerderla, hasta) {
  const firma = alAzar(8);
  let escrito = leerTexto(PARTIDA + ranura);
  escribirTexto(DUENO + ranura, firma);
  // Storage that was cleared is nobody's, so the match is simply written again.
  const sigue = (/** @type {string} */ clave, /** @type {string | null} */ mio) =>
    [null, mio].includes(leerTexto(clave + ranura));
  const esMia = () => sigue(DUENO, firma) && sigue(PARTIDA, escrito);
  for (const evento of ["storage", "pageshow"]) {
    addEventListener(evento, () => esMia() || alPerderla(), { signal: hasta });
  }
  return (guardada) => {
    if (!esMia()) {
      alPerderla();
      return false;
    }
    const pudo = escribirGuardada(ranura, guardada);
    escrito = leerTexto(PARTIDA + ranura);
    return pudo;
  };
}

/** @returns {Guardada[]} The latest first. */
export function partidasTerminadas() {
  return claves(TERMINADA)
    .map((clave) => leerRegistro(clave, "Una partida terminada", esGuardada))
    .filter(Boolean)
    .sort(recientesPrimero);
}

/** Keeps a finished match for replay, if there is room. @param {Guardada} guardada */
export function archivar({ partida, yo, notas }) {
  if (claves(TERMINADA).some((clave) => clave.endsWith(`:${partida.id}`))) return;
  const fecha = Date.now();
  const sobran = claves(TERMINADA).slice(0, 1 - MAX_TERMINADAS);
  const texto = JSON.stringify({ formato: FORMATO, partida, yo, notas, extra: {}, fecha });
  escribirJuntos([
    ...sobran.map((clave) => /** @type {[string, null]} */ ([clave, null])),
    [`${TERMINADA}${fecha}:${partida.id}`, texto],
  ]);
}

/** What the menu relies on; the rules check the rest when the match is opened. @param {any} datos */
export function esGuardada({ partida, yo, extra }) {
  const { id, juego, modo, opciones, asientos, jugadas, fin, empieza, semilla } = partida;
  return (
    [id, semilla].every((texto) => typeof texto === "string") &&
    Object.hasOwn(SITIO.juegos, juego) &&
    Object.hasOwn(MODOS, modo) &&
    [opciones, extra].every((objeto) => objeto?.constructor === Object) &&
    Array.isArray(jugadas) &&
    asientos.every(esAsiento) &&
    [empieza, yo ?? 0].every((asiento) => Number.isInteger(asiento) && asiento in asientos) &&
    (fin === null || Array.isArray(fin.ganadores))
  );
}

/** @param {any} asiento */
function esAsiento({ nombre, muneco, color, ia }) {
  return (
    [nombre, color].every((texto) => typeof texto === "string") &&
    Object.hasOwn(SITIO.munecos, muneco) &&
    (ia === null || Object.hasOwn(NIVELES, ia))
  );
}

/** @param {string} ranura */
function describir(ranura) {
  const [juego] = ranura.split(":");
  return Object.hasOwn(SITIO.juegos, juego) ? `La partida de ${nombreDe(juego)}` : "Una partida guardada";
}

/** @param {Guardada} a @param {Guardada} b */
function recientesPrimero(a, b) {
  return b.fecha - a.fecha;
}
