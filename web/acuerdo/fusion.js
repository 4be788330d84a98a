// What two copies of one match add up to. Every phone comes to the same answer, whichever copy it holds.

import { comunes, esJugada } from "./copia.js";
import { puestosDe } from "./puestos.js";

/** @import {Movimiento} from "../comun/tipos.js" */
/** @import {Copia} from "./copia.js" */

/** A person's own word, which holds on whichever copy the match goes on from. */
const PERSONALES = ["delegar", "retirarse", "rendirse"];
/** A displaced phone that has made more moves than this was playing, and is asked. */
const UN_TURNO_LARGO = 8;

/**
 * @typedef {object} Fusion
 * @property {Copia} gana
 * @property {number} comun How many entries the two share; -1 if not even the header.
 * @property {Movimiento[]} arrastre The other copy's resignations and the like, to go at the end.
 * @property {boolean} escogida A player chose between them.
 */

/** A copy, seen from where it parts from another. @param {Copia} copia @param {number} comun */
function ramaDe(copia, comun) {
  const cola = copia.jugadas.slice(Math.max(0, comun));
  return { copia, cola, huella: copia.huellas[comun + 1], movidas: cola.filter(esJugada).length };
}

/** @typedef {ReturnType<typeof ramaDe>} Rama */

/**
 * @param {Copia} a @param {Copia} b
 * @param {string[]} descartes The first hash of each branch that a player has turned down.
 * @returns {Fusion | null} Null if both went on, and a player must choose.
 */
export function fundir(a, b, descartes) {
  const comun = comunes(a, b);
  const ramas = [a, b].map((copia) => ramaDe(copia, comun));
  if (ramas.some(({ huella }) => huella === undefined))
    return { gana: b.jugadas.length > a.jugadas.length ? b : a, comun, arrastre: [], escogida: false };

  const vivas = ramas.filter(({ huella }) => !descartes.includes(huella));
  if (vivas.length < 2) {
    const [{ copia }] = vivas.length ? vivas : ramas.sort((x, y) => (x.huella < y.huella ? -1 : 1));
    return { gana: copia, comun, arrastre: [], escogida: true };
  }

  const [gana, pierde] = ramas.sort(mejorPrimero);
  if (!pierde.movidas) return juntar(gana, pierde, comun);
  const [primera, segunda] = [desplazada(gana, pierde, comun), desplazada(pierde, gana, comun)];
  if (primera === segunda) return null;
  return segunda ? juntar(gana, pierde, comun) : juntar(pierde, gana, comun);
}

/** @param {Rama} x @param {Rama} y */
function mejorPrimero(x, y) {
  const ultima = (/** @type {Rama} */ { copia }) => copia.huellas[copia.jugadas.length];
  return (
    y.movidas - x.movidas ||
    Number(y.copia.fin) - Number(x.copia.fin) ||
    y.cola.length - x.cola.length ||
    (ultima(x) < ultima(y) ? -1 : 1)
  );
}

/** @param {Rama} gana @param {Rama} pierde @param {number} comun @returns {Fusion} */
function juntar(gana, pierde, comun) {
  const misma = (/** @type {Movimiento} */ x) => (/** @type {Movimiento} */ y) =>
    x.t === y.t && x.asiento === y.asiento;
  const arrastre = pierde.cola.filter(
    (entrada) => !gana.copia.fin && PERSONALES.includes(entrada.t) && !gana.cola.some(misma(entrada)),
  );
  return { gana: gana.copia, comun, arrastre, escogida: false };
}

/**
 * Whether a branch is only what its phone wrote, and nobody saw, while another phone was taking its seat.
 * @param {Rama} rama @param {Rama} otra @param {number} comun
 */
function desplazada({ copia, cola, movidas }, otra, comun) {
  if (comun < 0 || copia.compartidas > comun || movidas > Math.max(UN_TURNO_LARGO, otra.movidas))
    return false;
  if (copia.fin && esJugada(cola[cola.length - 1])) return false;
  const puestos = puestosDe(copia.cabecera, copia.jugadas);
  return otra.cola.some(({ t, asiento, pluma }) => {
    const puesto = t === "relevo" && pluma !== copia.escritor && puestos[asiento];
    return puesto && (puesto.ia || puesto.escritor === copia.escritor);
  });
}
