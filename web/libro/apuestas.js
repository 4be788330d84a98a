// Stakes. A series is the matches that share a stake's id; whoever loses it owes a voucher.

import { ROLES } from "../comun/nombres.js";
import { resultados, tanteo } from "./cuentas.js";
import { comoVan, perfilDe } from "./perfil.js";

/** @import {Apuesta, Rol} from "../comun/tipos.js" */
/** @import {Resultado} from "./cuentas.js" */
/** @import {Libro} from "./libro.js" */

/** @typedef {Apuesta & {marcador: number[], gana: Rol | null, debe: Rol | null, pagada: boolean, juego: string}} Serie */

/** @param {Libro} libro @returns {Serie[]} The oldest first. */
function series(libro) {
  /** @type {Map<string, Serie>} */
  const todas = new Map();
  for (const resultado of resultados(libro)) {
    const { apuesta, juego } = resultado;
    if (!apuesta || resultado.rival !== "pareja") continue;
    const pagada = libro.dato(`vale:${apuesta.id}`) === true;
    const serie = todas.get(apuesta.id) ?? {
      ...apuesta,
      juego,
      marcador: [0, 0],
      gana: null,
      debe: null,
      pagada,
    };
    todas.set(apuesta.id, serie);
    if (serie.gana) continue;
    serie.marcador = serie.marcador.map((ganadas, i) => ganadas + tanteo([resultado])[i]);
    const ganador = serie.marcador.findIndex((ganadas) => ganadas >= serie.victorias);
    if (ganador >= 0) [serie.gana, serie.debe] = [ROLES[ganador], ROLES[1 - ganador]];
  }
  return [...todas.values()];
}

/** What is owed. @param {Libro} libro */
export const vales = (libro) => series(libro).filter(({ gana, pagada }) => gana && !pagada);

/** @param {Libro} libro @param {string} id */
export const cobrarVale = (libro, id) => libro.fijar(`vale:${id}`, true);

/** The stake that a rematch carries on, while nobody has won it. @param {Libro} libro @param {Apuesta | null} apuesta */
export function apuestaQueSigue(libro, apuesta) {
  return series(libro).some(({ id, gana }) => id === apuesta?.id && gana) ? null : apuesta;
}

/** @param {Libro} libro @param {string} id */
export function contarApuesta(libro, id) {
  const serie = series(libro).find((otra) => otra.id === id);
  if (!serie) return "";
  if (serie.debe)
    return `${perfilDe(libro, serie.debe).nombre} ${serie.pagada ? "ya pagó" : "debe"}: ${serie.texto}`;
  const como = serie.victorias > 1 ? comoVan(libro, serie.marcador) : "se decide en la revancha";
  return `Apuesta («${serie.texto}»): ${como}`;
}
