// The record of a match (reglas/partida/formato.py), and how a new one is made.

import { SITIO } from "./sitio.js";

/** @import {Asiento, Modo, Movimiento, Nivel} from "./tipos.js" */

/**
 * @typedef {object} Partida
 * @property {number} formato
 * @property {string} id
 * @property {string} juego
 * @property {number} reglas
 * @property {Modo} modo
 * @property {Record<string, any>} opciones
 * @property {string} semilla
 * @property {number} empieza
 * @property {Asiento[]} asientos
 * @property {Movimiento[]} jugadas
 * @property {{ganadores: number[]} | null} fin
 */

/** @typedef {"el" | "ella"} Rol */

export const FORMATO = 1;
/** @type {Rol[]} In seat order. */
export const ROLES = ["el", "ella"];
/** @type {Record<Modo, string>} */
export const MODOS = { ia: "Contra la IA", local: "Los dos aquí", linea: "En línea" };
/** @type {Record<Nivel, string>} */
export const NIVELES = { facil: "Suave", normal: "Normal", dificil: "Sin piedad" };

/**
 * @param {{juego: string, modo: Modo, opciones: Record<string, any>, asientos: Asiento[],
 *   id?: string, semilla?: string, empieza?: number}} datos What is left out is drawn.
 * @returns {Partida}
 */
export function nuevaPartida({ juego, modo, opciones, asientos, id, semilla, empieza }) {
  semilla ??= BigInt(`0x${alAzar(8)}`).toString();
  return {
    formato: FORMATO,
    id: id ?? alAzar(8),
    juego,
    reglas: SITIO.juegos[juego].reglas,
    modo,
    opciones,
    semilla,
    empieza: empieza ?? revolver(`${semilla}:empieza`) % asientos.length,
    asientos,
    jugadas: [],
    fin: null,
  };
}

/**
 * Él, Ella and as many friends as the options seat.
 * @param {string} juego
 * @param {Record<string, any>} opciones
 * @param {(asiento: number) => Nivel | null} iaDe
 * @returns {Asiento[]}
 */
export function asientosDeCasa(juego, opciones, iaDe) {
  return Object.entries(SITIO.munecos)
    .slice(0, cuantosAsientos(juego, opciones))
    .map(([muneco, { nombre, color }], asiento) => ({ nombre, muneco, color, ia: iaDe(asiento) }));
}

/**
 * @param {string} juego
 * @param {Record<string, any>} opciones All of the game's.
 * @returns {number} 0 if the options do not go together.
 */
export function cuantosAsientos(juego, opciones) {
  return SITIO.juegos[juego].mesas.find((mesa) => incluye(opciones, mesa.opciones))?.asientos ?? 0;
}

/**
 * @param {string} juego
 * @param {Record<string, any>} [elegidas]
 * @returns {Record<string, any>} Every option, with its default where none that is valid was chosen.
 */
export function completarOpciones(juego, elegidas = {}) {
  return Object.fromEntries(
    Object.entries(SITIO.juegos[juego].opciones).map(([clave, { valores, defecto }]) => [
      clave,
      valores.includes(elegidas[clave]) ? elegidas[clave] : defecto,
    ]),
  );
}

/** @param {Record<string, any>} todo @param {Record<string, any>} parte */
export function incluye(todo, parte) {
  return Object.entries(parte).every(([clave, valor]) => todo[clave] === valor);
}

/** @param {string} juego */
export function nombreDe(juego) {
  const { nombre, variante } = SITIO.juegos[juego];
  return variante ? `${nombre} (${variante})` : nombre;
}

/** Puts the seats' names in place of "{0}", "{1}"… @param {string} texto @param {Partida} partida */
export function nombrar(texto, { asientos }) {
  return texto.replace(/\{(\d)\}/g, (hueco, asiento) => asientos[asiento]?.nombre ?? hueco);
}

/** @param {Partida} partida @returns {Nivel | null} */
export function nivelDe(partida) {
  return partida.asientos.find(({ ia }) => ia)?.ia ?? null;
}

/** @param {number} bytes @returns {string} Hex digits. */
export function alAzar(bytes) {
  const azar = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(azar, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** FNV-1a, less its low bits, which merely follow the text's. @param {string} texto */
function revolver(texto) {
  let suma = 0x811c9dc5;
  for (const letra of texto) suma = Math.imul(suma ^ letra.charCodeAt(0), 0x01000193);
  return suma >>> 12;
}
