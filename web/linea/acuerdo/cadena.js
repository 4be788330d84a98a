// A match's log as a chain of hashes, and the order in which two copies of it are ranked.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { esClave, esCuenta, esLista, esObjeto, esPerfil } from "./forma.js";

/** @import {Asiento, Movimiento} from "../../comun/tipos.js" */

/**
 * What all phones agree on before the first move. The seed is not part of it.
 * @typedef {object} Cabecera
 * @property {string} id
 * @property {string} juego
 * @property {number} reglas
 * @property {Record<string, string | number>} opciones
 * @property {number} empieza
 * @property {Asiento[]} asientos
 * @property {number} ronda Higher than that of the match which it follows.
 * @property {(string | null)[]} personas Whose each seat is: a role or a friend's id; null for an AI's.
 * @property {string[]} plumas The one phone that writes each seat's moves, until a `relevo` names another.
 */

/** @typedef {{cabecera: Cabecera, jugadas: Movimiento[], fin: {ganadores: number[]} | null}} Registro */

/**
 * How much log a phone has.
 * @typedef {object} Punta
 * @property {string} id
 * @property {number} ronda
 * @property {boolean} fin
 * @property {number} epoca How many of the table's own entries it holds.
 * @property {number} corte Its length at the last of them.
 * @property {string} base Its hash at that length.
 * @property {number} n
 * @property {string} huella
 */

export const MAX_JUGADAS = 50_000;
export const MAX_ASIENTOS = 6;

/** @param {Movimiento} entrada */
export const esDeLaMesa = ({ t }) => t === "rendirse" || t === "relevo";

/** @param {any} c @returns {c is Cabecera} */
export const esCabecera = (c) =>
  esObjeto(c) &&
  [c.id, c.juego].every(esClave) &&
  [c.reglas, c.empieza, c.ronda].every(esCuenta) &&
  esObjeto(c.opciones) &&
  esLista(c.asientos, MAX_ASIENTOS, esPerfil) &&
  esLista(c.personas, MAX_ASIENTOS, (persona) => persona === null || esClave(persona)) &&
  esLista(c.plumas, MAX_ASIENTOS, esClave) &&
  [c.personas, c.plumas].every(({ length }) => length === c.asientos.length);

/** @param {any} p @returns {p is Punta} */
export const esPunta = (p) =>
  esObjeto(p) &&
  [p.id, p.base, p.huella].every(esClave) &&
  [p.ronda, p.epoca, p.corte, p.n].every(esCuenta) &&
  typeof p.fin === "boolean" &&
  p.n <= MAX_JUGADAS;

/**
 * Whether a phone that has `b` should take `a`. The order is total and every new entry raises a log
 * in it, so all phones end on one copy and none is ever back at a position where it has written.
 * @param {Punta} a @param {Punta | null} b
 */
export function supera(a, b) {
  if (!b) return true;
  if (a.id !== b.id) return a.ronda === b.ronda ? a.id < b.id : a.ronda > b.ronda;
  const ventaja = Number(a.fin) - Number(b.fin) || a.epoca - b.epoca || a.corte - b.corte || a.n - b.n;
  return ventaja ? ventaja > 0 : a.huella < b.huella;
}

/** JSON with its keys in order, which no round trip through storage or Python changes. @param {any} v @returns {string} */
export function canonico(v) {
  if (Array.isArray(v)) return `[${v.map(canonico)}]`;
  if (!esObjeto(v)) return JSON.stringify(v);
  const claves = Object.keys(v).sort();
  return `{${claves.map((clave) => `${JSON.stringify(clave)}:${canonico(v[clave])}`)}}`;
}

/** @param {string} anterior @param {object} dato */
const encadenar = (anterior, dato) =>
  bytesToHex(sha256(utf8ToBytes(anterior + canonico(dato))).subarray(0, 8));

/** Never changed once made. */
export class Cadena {
  /** @param {Cabecera} cabecera @param {Movimiento[]} jugadas @param {string[]} huellas One for each length, from 0. */
  constructor(cabecera, jugadas = [], huellas = [encadenar("", cabecera)]) {
    this.cabecera = cabecera;
    this.jugadas = jugadas;
    this.huellas = huellas;
  }

  get n() {
    return this.jugadas.length;
  }

  /** Its first `desde` entries, then `nuevas`. @param {number} desde @param {Movimiento[]} nuevas */
  con(desde, nuevas) {
    const huellas = this.huellas.slice(0, desde + 1);
    for (const entrada of nuevas) huellas.push(encadenar(huellas[huellas.length - 1], entrada));
    return new Cadena(this.cabecera, this.jugadas.slice(0, desde).concat(nuevas), huellas);
  }

  /** How many entries it shares with another; -1 if not even the header. @param {Cadena} otra */
  comun(otra) {
    let n = Math.min(this.n, otra.n);
    while (n >= 0 && this.huellas[n] !== otra.huellas[n]) n--;
    return n;
  }

  /** @param {boolean} fin @returns {Punta} */
  punta(fin) {
    const { id, ronda } = this.cabecera;
    const corte = this.jugadas.findLastIndex(esDeLaMesa) + 1;
    const epoca = this.jugadas.filter(esDeLaMesa).length;
    return {
      id,
      ronda,
      fin,
      epoca,
      corte,
      base: this.huellas[corte],
      n: this.n,
      huella: this.huellas[this.n],
    };
  }

  /** Who plays each seat now, and how many times it has changed hands. */
  puestos() {
    const { asientos, plumas } = this.cabecera;
    const puestos = asientos.map(({ ia }, asiento) => ({ ia, pluma: plumas[asiento], relevos: 0 }));
    for (const { t, asiento, ia, pluma } of this.jugadas) {
      if (t === "relevo") puestos[asiento] = { ia, pluma, relevos: puestos[asiento].relevos + 1 };
    }
    return puestos;
  }

  /** Hashes at lengths ever further back, from which another phone can find what we share. */
  marcas() {
    /** @type {[number, string][]} */
    const marcas = [];
    for (let atras = 0; atras < this.n; atras = atras * 2 + 1) {
      marcas.push([this.n - atras, this.huellas[this.n - atras]]);
    }
    return marcas;
  }
}
