// A phone's copy of a match as the others see it, and how it travels in pieces.

import { encadenar } from "../comun/huella.js";
import { primeraHuella } from "../partida/formato.js";

/** @import {Cabecera, Movimiento} from "../comun/tipos.js" */
/** @import {Punta, Trozo} from "./forma.js" */

/** @typedef {Omit<Cabecera, "formato" | "semilla">} Acuerdo */
/** @typedef {{cabecera: Acuerdo, jugadas: Movimiento[], huellas: string[]}} Cadena With a hash for each length, from 0. */
/** @typedef {Cadena & {fin: boolean, compartidas: number, escritor: string}} Copia */

const DE_LA_MESA = ["rendirse", "retirarse", "relevo", "delegar"];

/** Whether an entry is a move of the game. @param {Movimiento} entrada */
export const esJugada = ({ t }) => !DE_LA_MESA.includes(t);

/** @param {Movimiento} entrada */
export const esRenuncia = ({ t }) => t === "rendirse" || t === "retirarse";

/** @param {Cadena} cadena */
export const ultimaHuella = ({ huellas }) => huellas[huellas.length - 1];

/** Whether a log holds all of the one that ends so. @param {Cadena | null | undefined} cadena @param {Punta} punta */
export const contiene = (cadena, { n, huella }) => cadena?.huellas[n] === huella;

/** How many entries two logs share; -1 if not even the header. @param {Cadena} a @param {Cadena} b */
export function comunes(a, b) {
  let n = Math.min(a.jugadas.length, b.jugadas.length);
  while (n >= 0 && a.huellas[n] !== b.huellas[n]) n--;
  return n;
}

/** Hashes at lengths ever further back, from which another phone can find what we share. @param {Cadena} cadena */
export function marcasDe({ jugadas: { length }, huellas }) {
  /** @type {[number, string][]} */
  const marcas = [];
  for (let atras = 0; atras < length; atras = atras * 2 + 1)
    marcas.push([length - atras, huellas[length - atras]]);
  return marcas;
}

/** @param {Cadena} cadena @param {Punta} punta @param {number} desde @param {number} [maxBytes] @returns {Trozo} */
export function trozoDe({ cabecera, jugadas, huellas }, punta, desde, maxBytes) {
  const inicio = desde ? { previa: huellas[desde] } : { cabecera };
  let hasta = maxBytes ? desde : jugadas.length;
  for (let peso = 0; hasta < jugadas.length; hasta++) {
    peso += JSON.stringify(jugadas[hasta]).length + 1;
    if (peso > Number(maxBytes)) break;
  }
  return /** @type {Trozo} */ ({ punta, desde, ...inicio, jugadas: jugadas.slice(desde, hasta) });
}

/**
 * The log up to the end of a piece; null if it continues none that is known.
 * @param {Trozo} trozo @param {(Cadena | null | undefined)[]} conocidas @returns {Cadena | null}
 */
export function empalmar({ desde, previa, cabecera, jugadas }, conocidas) {
  const acuerdo = /** @type {Acuerdo | undefined} */ (cabecera);
  const base = desde
    ? conocidas.find((cadena) => previa && cadena?.huellas[desde] === previa)
    : acuerdo && { cabecera: acuerdo, jugadas: [], huellas: [primeraHuella(acuerdo)] };
  if (!base) return null;
  const huellas = base.huellas.slice(0, desde + 1);
  for (const entrada of jugadas) huellas.push(encadenar(huellas[huellas.length - 1], entrada));
  return { cabecera: base.cabecera, jugadas: base.jugadas.slice(0, desde).concat(jugadas), huellas };
}
