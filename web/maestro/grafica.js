// The review's chart: who was ahead after each move or, in a game of secrets, how near each seat was.

import { h, svg } from "../comun/dom.js";

/** @import {Asiento} from "../comun/tipos.js" */

const [ANCHO, ALTO, MARGEN] = [340, 150, 10];
// Colour is never the only sign of whose a line is.
const PUNTADAS = ["none", "7 5", "1 6", "12 5 1 5", "3 5", "16 6"];

/**
 * @typedef {object} Hito A move worth a mark.
 * @property {number} n
 * @property {number} asiento
 * @property {string} texto
 */

/** @param {number} n @param {number} total */
const equis = (n, total) => MARGEN + (n / Math.max(1, total - 1)) * (ANCHO - 2 * MARGEN);

/** @param {number[]} valores @param {(valor: number) => number} ye */
const trazo = (valores, ye) =>
  valores
    .map((valor, n) => `${n ? "L" : "M"}${equis(n, valores.length).toFixed(1)} ${ye(valor).toFixed(1)}`)
    .join("");

/**
 * @param {number[]} ventaja Of seat 0.
 * @param {Asiento[]} asientos
 * @param {number} arriba The seat whose lead goes up.
 * @param {Hito[]} hitos
 */
export function dibujarVentaja(ventaja, asientos, arriba, hitos) {
  const valores = ventaja.map((valor) => (arriba ? -valor : valor));
  const [mayor, menor] = [
    valores.reduce((a, b) => Math.max(a, b), 0),
    valores.reduce((a, b) => Math.min(a, b), 0),
  ];
  // Each side keeps a strip, even if that seat was never ahead.
  const franja = (mayor - menor) / 4 || 1;
  const [techo, piso] = [Math.max(mayor, franja), Math.min(menor, -franja)];
  const ye = (/** @type {number} */ valor) =>
    MARGEN + ((techo - valor) / (techo - piso)) * (ALTO - 2 * MARGEN);
  const linea = trazo(valores, ye);
  const area = `${linea}V${ye(0)}H${MARGEN}Z`;
  /** @param {number} asiento @param {number} y @param {number} alto */
  const mitad = (asiento, y, alto) =>
    svg(
      "svg",
      {
        y,
        width: ANCHO,
        height: alto,
        viewBox: `0 ${y} ${ANCHO} ${alto}`,
        "--color": asientos[asiento].color,
      },
      svg("rect", { class: "fondo", y, width: ANCHO, height: alto }),
      svg("path", { class: "area", d: area }),
    );
  return [
    mitad(arriba, 0, ye(0)),
    mitad(1 - arriba, ye(0), ALTO - ye(0)),
    svg("path", { class: "cero", d: `M0 ${ye(0)}H${ANCHO}` }),
    svg("path", { class: "linea", d: linea }),
    ...hitos.map((hito) =>
      marcar(hito, asientos, equis(hito.n + 1, valores.length), ye(valores[hito.n + 1])),
    ),
  ];
}

/** @param {number[][]} curvas From 0 to 1. @param {Asiento[]} asientos @param {Hito[]} hitos */
export function dibujarCarrera(curvas, asientos, hitos) {
  const ye = (/** @type {number} */ valor) => ALTO - MARGEN - valor * (ALTO - 2 * MARGEN - 4);
  return [
    svg("path", { class: "cero", d: `M0 ${ye(1)}H${ANCHO}` }),
    ...curvas.map((curva, a) => hebra(asientos[a], a, trazo(curva, ye))),
    ...hitos.map((hito) => {
      const curva = curvas[hito.asiento];
      return marcar(hito, asientos, equis(hito.n, curva.length), ye(curva[hito.n]));
    }),
  ];
}

/** A piece of a seat's line, for the legend. @param {Asiento} asiento @param {number} indice */
export function muestra(asiento, indice) {
  const atributos = { class: "maestro-muestra", viewBox: "0 0 30 8", "aria-hidden": true };
  return svg("svg", atributos, hebra(asiento, indice, "M2 4H28"));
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

/** @param {Asiento} asiento @param {number} indice @param {string} d */
function hebra({ color }, indice, d) {
  return svg("path", { class: "hebra", d, "stroke-dasharray": PUNTADAS[indice], "--color": color });
}

/** @param {Hito} hito @param {Asiento[]} asientos @param {number} x @param {number} y */
function marcar({ asiento, texto }, asientos, x, y) {
  const atributos = { class: "hito", transform: `translate(${x} ${y})`, "--color": asientos[asiento].color };
  return svg("g", atributos, svg("circle", { r: 7.5 }), svg("text", { y: 3.6 }, texto));
}
