// The board and the pawns: rendered pictures, each over a drawing that stands in until it loads.

import { h, svg } from "../../comun/dom.js";
import { modelo } from "../../comun/modelos.js";
import { ANCHO, CASA, CENTRO, centroEnBrazo, esEsquina, LADO, NIDOS, transformar } from "./plano.js";

/** @import {Plano, Pose} from "./plano.js" */
/** @import {Celda, Contexto, Tablero} from "./tipos.js" */

export const MARCO = `${-LADO / 2} ${-LADO / 2} ${LADO} ${LADO}`;

const ESTRELLA = "M0-46 15-20 45-13 25 10 28 40 0 28-28 40-25 10-45-13-15-20Z";
/** A seat's pawns have the outline of its first colour. @type {Record<string, string>} */
const SILUETAS = {
  amarillo: ESTRELLA,
  azul: "M0-40A40 40 0 1 1 0 40 40 40 0 1 1 0-40Z",
  verde: "M-8-42H8L45 28 39 36H-39L-45 28Z",
  rosado: "M0 42C-13 33-43 13-43-13-43-41-10-46 0-24 10-46 43-41 43-13 43 13 13 33 0 42Z",
};

/** @type {(clase: string, ...hijos: SVGElement[]) => SVGElement} */
const lienzo = (clase, ...hijos) =>
  svg("svg", { class: clase, viewBox: "-50 -50 100 100", "aria-hidden": true }, hijos);

/** @type {(nombre: string, dibujo?: () => Element) => HTMLElement} */
function lamina(nombre, dibujo) {
  const imagen = h("img", { src: modelo(`parchis/${nombre}.webp`), alt: "", draggable: "false" });
  const suplente = imagen.complete && imagen.naturalWidth ? null : dibujo?.();
  imagen.addEventListener("load", () => suplente?.remove());
  imagen.addEventListener("error", () => imagen.remove());
  return h("span", { class: "lamina" }, suplente, imagen);
}

/** @type {<E extends HTMLElement>(el: E, pose: Pose) => E} */
export function situar(el, pose) {
  el.style.transform = transformar(pose);
  return el;
}

/** For what never moves: laid out at its size, so that it is painted sharp. @type {<E extends HTMLElement>(el: E, pose: Pose) => E} */
export function fijar(el, { x, y, escala }) {
  const parte = (/** @type {number} */ unidades) => `${(100 * unidades) / LADO}%`;
  const [left, top] = [x, y].map((centro) => parte(centro + (LADO - escala) / 2));
  Object.assign(el.style, { position: "absolute", left, top, width: parte(escala), height: parte(escala) });
  return el;
}

/** @type {(tablero: Tablero, asiento: number) => string} */
const formaDe = ({ colores, fichas }, asiento) => colores[fichas[asiento][0]].nombre;

/** @type {(tablero: Tablero, asiento: number, color: number) => HTMLElement} */
export function dibujarFicha(tablero, asiento, color) {
  const [{ nombre, tono }, forma] = [tablero.colores[color], formaDe(tablero, asiento)];
  return lamina(`ficha_${nombre}_${forma}`, () =>
    lienzo("silueta", svg("path", { d: SILUETAS[forma], fill: tono })),
  );
}

/** The outline of a pawn, where it would land. @type {(tablero: Tablero, asiento: number, pasos: number) => SVGElement} */
export const dibujarHuella = (tablero, asiento, pasos) =>
  lienzo(
    "huella",
    svg("path", { d: SILUETAS[formaDe(tablero, asiento)], transform: "scale(1.15)" }),
    svg("text", { y: 19 }, pasos),
  );

/** A target, over a piece that would be eaten. */
export const dibujarMira = () =>
  lienzo("mira", svg("circle", { r: 50 }), svg("path", { d: "M0-64V-40M0 64V40M-64 0H-40M64 0H40" }));

export const dibujarCerca = () =>
  lamina("cerca", () =>
    lienzo("valla", svg("path", { d: "M-46-8H46M-46 8H46M-42-16v32M-14-16v32M14-16v32M42-16v32" })),
  );

/**
 * What lies under the pieces, and the jails' bars, which lie over them.
 * @param {Contexto} ctx
 * @param {Plano} plano
 */
export function dibujarTablero({ tablero, enfrentados }, plano) {
  const { celdas, colores, fichas, carcel } = tablero;
  const habitada = (/** @type {number} */ color) => fichas.some((suyas) => suyas.includes(color));

  const colcha = lamina("tablero", () => colchaDibujada(tablero));
  colcha.style.rotate = `${-90 * plano.cuartos(0)}deg`;

  const casas = colores.map(({ nombre, tono }, color) => {
    const casa = lamina(`${carcel ? "carcel" : "casa"}_${nombre}`, () => casaDibujada(tono));
    casa.classList.add("casa", habitada(color) ? "habitada" : "vacia");
    return fijar(casa, plano.enCasa(color));
  });

  const numeros = celdas.flatMap((celda) => {
    if (!celda.numero) return [];
    const centro = centroEnBrazo(celda);
    const aparte = esEsquina(celda) ? 0 : (celda.columna || -1) * (celda.segura ? 0.68 : 0.55);
    const { x, y } = plano.girar({ x: centro.x + aparte, y: centro.y }, celda.brazo);
    // Drawn large and scaled down, as WebKit spaces tiny letters badly. Two across a phone each read their half.
    const transform = `translate(${x} ${y}) scale(${enfrentados && y < -0.01 ? -0.02 : 0.02})`;
    return svg("text", { y: 9, transform, class: celda.segura && "clara" }, celda.numero);
  });

  const rejas = colores.flatMap((_, color) =>
    carcel && habitada(color) ? fijar(lamina("reja"), plano.enCasa(color)) : [],
  );
  return {
    pano: h(
      "div",
      { class: "pano", "aria-hidden": true },
      colcha,
      casas,
      svg("svg", { class: "numeros", viewBox: MARCO }, numeros),
    ),
    rejas: h("div", { class: "rejas" }, rejas),
  };
}

/** @param {Tablero} tablero */
function colchaDibujada({ celdas, colores }) {
  const brazos = colores.map(({ tono, ruta }, brazo) =>
    svg(
      "g",
      { transform: `rotate(${-90 * brazo})`, fill: tono },
      celdas.flatMap((celda) => (celda.brazo === brazo ? casilla(celda, celda === celdas[ruta[0]]) : [])),
      svg("path", { d: `M0 0L${CENTRO} ${CENTRO}H${-CENTRO}Z` }),
    ),
  );
  return svg("svg", { class: "dibujada", viewBox: MARCO }, brazos);
}

/** @type {(celda: Celda, salida: boolean) => SVGElement[]} */
function casilla(celda, salida) {
  const { x, y } = centroEnBrazo(celda);
  const hacia = celda.columna || 1;
  const dentro = (celda.columna - hacia / 2) * ANCHO;
  const fuera = dentro + hacia * ANCHO;
  const d = `M${dentro} ${y + 0.5}H${fuera}L${esEsquina(celda) ? fuera - hacia : fuera} ${y - 0.5}H${dentro}Z`;
  const suelo = svg("path", {
    d,
    fill: salida || !celda.numero ? null : celda.segura ? "#aa8bcb" : "#f3e7cf",
  });
  const transform = `translate(${x} ${y}) scale(.008)`;
  return celda.segura ? [suelo, svg("path", { d: ESTRELLA, fill: "#ffe08a", transform })] : [suelo];
}

const casaDibujada = (/** @type {string} */ tono) =>
  svg(
    "svg",
    { viewBox: `${-CASA / 2} ${-CASA / 2} ${CASA} ${CASA}` },
    svg("rect", { x: -CASA / 2, y: -CASA / 2, width: CASA, height: CASA, fill: tono }),
    svg("path", { d: "M-2.6-.2V-1.5H2.6V-.2Z", fill: "#fff6e4" }),
    svg("path", { d: "M-3-1.5-2.3-2.9H2.3L3-1.5Z", fill: "#cf5f36" }),
    NIDOS.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 0.8, fill: "#fffaf0" })),
  );
