// What is worked out from the ledger: the purse, the score and each one's standing against the AI.

import { ROLES } from "../comun/nombres.js";
import { estaAnulada } from "./entradas.js";

/** @import {Apuesta, Nivel, Rol} from "../comun/tipos.js" */
/** @import {Entradas} from "./entradas.js" */
/** @import {Libro} from "./libro.js" */

/**
 * @typedef {object} Resultado
 * @property {string} id
 * @property {number} fecha In ms since 1970; 0 if it is not known.
 * @property {string} juego "" if it is not known.
 * @property {string} rival "pareja", a level of the AI, or "".
 * @property {string} como A letter for Él and one for Ella: g, e or p, or - for one who did not play.
 * @property {number} monedas
 * @property {(number | null)[]} [records]
 * @property {Apuesta} [apuesta]
 */

/** @type {WeakMap<Entradas, Resultado[]>} */
const ordenados = new WeakMap();

/** @param {Libro} libro @returns {Resultado[]} The oldest first. */
export function resultados({ entradas }) {
  const lista = ordenados.get(entradas) ?? [];
  if (ordenados.has(entradas)) return lista;
  for (const clave in entradas) {
    if (clave[0] !== "p" || estaAnulada(entradas[clave])) continue;
    const [minuto, juego, rival, como, monedas, , , , resto] = entradas[clave];
    lista.push({ id: clave.slice(2), fecha: minuto * 60_000, juego, rival, como, monedas, ...resto });
  }
  ordenados.set(entradas, lista);
  return lista.sort((a, b) => a.fecha - b.fecha || (a.id < b.id ? -1 : 1));
}

/** The couple's coins. Two phones may have spent the same ones, and then it is 0 until made up. @param {Libro} libro */
export function bolsa(libro) {
  const ganadas = resultados(libro).reduce((suma, { monedas }) => suma + monedas, 0);
  return Math.max(
    0,
    [...libro.compras().values()].reduce((quedan, precio) => quedan - precio, ganadas),
  );
}

/** Who won a match between the two: 0 for Él, 1 for Ella, 2 for a tie, -1 for someone else. @param {Resultado} resultado */
export function ganadorDe({ como }) {
  if (como === "ee") return 2;
  return como.indexOf("g") === como.lastIndexOf("g") ? como.indexOf("g") : 2;
}

/** @param {Resultado[]} lista @returns {number[]} Wins of Él, wins of Ella and ties, in matches between the two. */
export function tanteo(lista) {
  const cuenta = [0, 0, 0];
  for (const resultado of lista) {
    if (resultado.rival === "pareja" && ganadorDe(resultado) >= 0) cuenta[ganadorDe(resultado)]++;
  }
  return cuenta;
}

/** @param {Libro} libro @param {string[]} [juegos] By default, all. */
export function marcador(libro, juegos) {
  return tanteo(resultados(libro).filter(({ juego }) => !juegos || juegos.includes(juego)));
}

/** Matches of which only totals were kept, with the AI's wins mixed in. @param {Libro} libro @param {string[]} juegos */
export function anteriores({ entradas }, juegos) {
  return [0, 1, 2].map((i) => juegos.reduce((suma, juego) => suma + (entradas[`t:${juego}`]?.[i] ?? 0), 0));
}

/**
 * @param {Libro} libro @param {Rol} rol @param {Nivel} nivel @param {string[]} [juegos]
 * @returns {string} A letter a match, the oldest first: g, e or p.
 */
export function contraLaIa(libro, rol, nivel, juegos) {
  return resultados(libro)
    .filter(({ rival, juego }) => rival === nivel && (!juegos || juegos.includes(juego)))
    .map(({ como }) => como[ROLES.indexOf(rol)].replace("-", ""))
    .join("");
}

/** Whether this person has yet to finish one of these games. @param {Libro} libro @param {Rol} rol @param {string[]} juegos */
export function esNovato(libro, rol, juegos) {
  const jugo = resultados(libro).some(
    ({ juego, como }) => juegos.includes(juego) && como[ROLES.indexOf(rol)] !== "-",
  );
  return !jugo && !anteriores(libro, juegos).some(Boolean);
}
