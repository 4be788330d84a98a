// A game's options, from its `Ficha`. The rules have the last word on a set of them.

import { SITIO } from "./sitio.js";

/** @typedef {Record<string, any>} Opciones */

/**
 * @param {string} juego
 * @param {Opciones} [elegidas]
 * @returns {Opciones} Every option, with its default where the one chosen is not valid or needs other seats.
 */
export function completarOpciones(juego, elegidas = {}) {
  /** @type {Opciones} */
  const todas = {};
  for (const [clave, opcion] of Object.entries(SITIO.juegos[juego].opciones)) {
    todas[clave] = valoresPara(opcion, todas.jugadores).includes(elegidas[clave])
      ? elegidas[clave]
      : opcion.defecto;
  }
  return todas;
}

/** The values of an option that a table of that size can have. @param {import("./sitio.js").Opcion} opcion @param {number} jugadores */
export function valoresPara({ valores, asientos }, jugadores) {
  return valores.filter((_, i) => !asientos?.[i] || asientos[i] === jugadores);
}

/** @param {string} juego @param {Opciones} opciones @returns {number} */
export function cuantosAsientos(juego, opciones) {
  return opciones.jugadores ?? SITIO.juegos[juego].asientos[0];
}

/** @param {Opciones} opciones */
export const enParejas = (opciones) => opciones.parejas === "si";

/** About how many minutes a match takes. @param {string} juego @param {Opciones} opciones All of the game's. */
export function minutosDe(juego, opciones) {
  const ficha = SITIO.juegos[juego];
  const minutos = Object.entries(ficha.opciones).reduce(
    (total, [clave, { valores, dura }]) => total * (dura?.[valores.indexOf(opciones[clave])] ?? 1),
    ficha.minutos[cuantosAsientos(juego, opciones) - ficha.asientos[0]],
  );
  return minutos < 12 ? Math.max(1, Math.round(minutos)) : 5 * Math.round(minutos / 5);
}

/** @param {Opciones} todo @param {Opciones} parte */
export function incluye(todo, parte) {
  return Object.entries(parte).every(([clave, valor]) => todo[clave] === valor);
}
