// Which of the legal moves the board shows, given the die that is chosen.

/** @import {Estado, Posible} from "./tipos.js" */

/** Whether a roll is being played, as opposed to awaited. */
export const enJuego = (/** @type {Estado} */ vista) =>
  vista.apuntes.quien !== null &&
  (vista.premio > 0 || vista.apuntes.coronar || vista.pendientes.some(Boolean));

const sale = (/** @type {Estado} */ vista, /** @type {Posible} */ { jugada }) =>
  vista.fichas[vista.apuntes.dueno][jugada.ficha] < 0;

/**
 * The steps that there are to choose from, highest first: each die that can be played, and their sum.
 * @type {(vista: Estado, posibles: Posible[]) => number[]}
 */
export function pasosJugables(vista, posibles) {
  const aEscoger = posibles.filter(
    (p) => p.jugada.t === "mover" && p.previa.gasta.length > 0 && !(p.previa.suma && sale(vista, p)),
  );
  return [...new Set(aEscoger.map(({ jugada }) => Number(jugada.pasos)))].sort((a, b) => b - a);
}

/**
 * The highest, but under threat of a soplo the one that eats; 0 if there is nothing to choose.
 * @type {(vista: Estado, posibles: Posible[]) => number}
 */
export function pasosDeEntrada(vista, posibles) {
  const salva = vista.apuntes.soplo && posibles.find(({ previa }) => previa?.comidas.length);
  return salva ? salva.jugada.pasos : (pasosJugables(vista, posibles)[0] ?? 0);
}

/**
 * `directas` are what a tap on a piece plays: the chosen steps, and whatever needs no choice of die.
 * `capturas` are the other dice's moves that eat, which are played by a tap on the victim.
 * @param {Estado} vista
 * @param {Posible[]} posibles
 * @param {number} elegido
 */
export function ofrecer(vista, posibles, elegido) {
  const conFicha = posibles.filter(({ previa }) => previa);
  const directas = conFicha.filter(
    (p) => !p.previa.gasta.length || p.jugada.pasos === elegido || sale(vista, p),
  );
  return { directas, capturas: conFicha.filter((p) => p.previa.comidas.length && !directas.includes(p)) };
}
