// The review's chart: who was ahead after each move or, in a game of secrets, how near each seat was.

import { h, svg } from "../comun/dom.js";

/** @import {Punto} from "./tipos.js" */

const [ANCHO, ALTO, MARGEN] = [340, 150, 10];
// Colour is never the only sign of whose a line is.
const PUNTADAS = ["none", "7 5", "1 6", "12 5 1 5", "3 5", "16 6"];

/**
 * @typedef {object} Hito A move worth a mark.
 * @property {number} n
 * @property {number} bando Whose curve it sits on.
 * @property {string} color
 * @property {string} texto
 */

/** @param {number} n @param {number} entradas */
const equis = (n, entradas) => MARGEN + (n / Math.max(1, entradas)) * (ANCHO - 2 * MARGEN);

/** @param {Punto[]} curva @param {number} entradas @param {(valor: number) => number} ye */
const trazo = (curva, entradas, ye) =>
  curva
    .map(([n, valor], i) => `${i ? "L" : "M"}${equis(n, entradas).toFixed(1)} ${ye(valor).toFixed(1)}`)
    .join("");

/** Each side of zero keeps a strip, even if no curve goes there. @param {Punto[]} puntos */
function escalaDe(puntos) {
  const valores = puntos.map(([, valor]) => valor);
  const [mayor, menor] = [
    valores.reduce((a, b) => Math.max(a, b), 0),
    valores.reduce((a, b) => Math.min(a, b), 0),
  ];
  const franja = (mayor - menor) / 4 || 1;
  const [techo, piso] = [Math.max(mayor, franja), Math.min(menor, -franja)];
  return (/** @type {number} */ valor) => MARGEN + ((techo - valor) / (techo - piso)) * (ALTO - 2 * MARGEN);
}

/**
 * Two sides: one line, with each side's colour on its side of zero.
 * @param {Punto[]} curva The lead of the side that goes up.
 * @param {string[]} colores Of that side, and of the other.
 * @param {number} entradas
 * @param {Hito[]} hitos
 */
export function dibujarVentaja(curva, colores, entradas, hitos) {
  const ye = escalaDe(curva);
  const linea = trazo(curva, entradas, ye);
  const area = linea && `${linea}V${ye(0)}H${equis(curva[0][0], entradas)}Z`;
  /** @param {string} color @param {number} y @param {number} alto */
  const mitad = (color, y, alto) =>
    svg(
      "svg",
      {
        y,
        width: ANCHO,
        height: alto,
        viewBox: `0 ${y} ${ANCHO} ${alto}`,
        "--color": color,
      },
      svg("rect", { class: "fondo", y, width: ANCHO, height: alto }),
      svg("path", { class: "area", d: area }),
    );
  return [
    mitad(colores[0], 0, ye(0)),
    mitad(colores[1], ye(0), ALTO - ye(0)),
    svg("path", { class: "cero", d: `M0 ${ye(0)}H${ANCHO}` }),
    svg("path", { class: "linea", d: linea }),
    ...hitos.map((hito) => marcar(hito, curva, entradas, ye)),
  ];
}

/**
 * A line for each side.
 * @param {Punto[][]} curvas @param {string[]} colores @param {number} entradas @param {Hito[]} hitos
 * @param {boolean} [hastaUno] They are shares of the way, from 0 to 1, and not leads.
 */
export function dibujarCarrera(curvas, colores, entradas, hitos, hastaUno = false) {
  const ye = hastaUno
    ? (/** @type {number} */ valor) => ALTO - MARGEN - valor * (ALTO - 2 * MARGEN - 4)
    : escalaDe(curvas.flat());
  return [
    svg("path", { class: "cero", d: `M0 ${ye(Number(hastaUno))}H${ANCHO}` }),
    ...curvas.map((curva, i) => hebra(colores[i], i, trazo(curva, entradas, ye))),
    ...hitos.map((hito) => marcar(hito, curvas[hito.bando], entradas, ye)),
  ];
}

/** A piece of a side's line, for the legend. @param {string} color @param {number} indice */
export function muestra(color, indice) {
  const atributos = { class: "maestro-muestra", viewBox: "0 0 30 8", "aria-hidden": true };
  return svg("svg", atributos, hebra(color, indice, "M2 4H28"));
}

/**
 * @param {SVGElement[]} dibujo
 * @param {string} descripcion
 * @param {number} entradas
 * @param {(n: number) => void} alTocar Gets the move nearest the tap; the first, from a keyboard.
 */
export function enmarcar(dibujo, descripcion, entradas, alTocar) {
  const lienzo = svg("svg", { viewBox: `0 0 ${ANCHO} ${ALTO}`, "aria-hidden": true }, dibujo);
  const onclick = (/** @type {MouseEvent} */ toque) => {
    const caja = lienzo.getBoundingClientRect();
    const parte = (((toque.clientX - caja.left) / caja.width) * ANCHO - MARGEN) / (ANCHO - 2 * MARGEN);
    alTocar(toque.detail ? Math.round(Math.min(1, Math.max(0, parte)) * entradas) : 0);
  };
  return h(
    "button",
    { class: "maestro-grafica", "aria-label": `${descripcion} Ver en la repetición`, onclick },
    lienzo,
  );
}

/** @param {string} color @param {number} indice @param {string} d */
function hebra(color, indice, d) {
  return svg("path", { class: "hebra", d, "stroke-dasharray": PUNTADAS[indice], "--color": color });
}

/** On the first point that follows the move. @param {Hito} hito @param {Punto[]} curva @param {number} entradas @param {(valor: number) => number} ye */
function marcar({ n, color, texto }, curva, entradas, ye) {
  const [x, valor] = curva.find(([x]) => x > n) ?? curva.at(-1) ?? [n, 0];
  const transform = `translate(${equis(x, entradas)} ${ye(valor)})`;
  return svg(
    "g",
    { class: "hito", transform, "--color": color },
    svg("circle", { r: 7.5 }),
    svg("text", { y: 3.6 }, texto),
  );
}
