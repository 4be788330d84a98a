// The felt board and the pieces' shapes. Drawn once; nothing here changes during a match.

import { svg } from "../../comun/dom.js";
import { modelo } from "../../comun/modelos.js";
import {
  ANCHO,
  BORDE,
  CASA,
  CENTRO,
  CENTRO_DE_CASA,
  centroEnBrazo,
  esEsquina,
  LADO,
  NIDOS,
} from "./plano.js";

/** @import {Plano} from "./plano.js" */
/** @import {Celda, Contexto} from "./tipos.js" */

export const MARCO = `${-LADO / 2} ${-LADO / 2} ${LADO} ${LADO}`;

// A seat's pieces have one shape, whatever their colour: buttons for the first, hearts for the second.
const SILUETAS = [
  "M0-43A43 43 0 1 1 0 43 43 43 0 1 1 0-43Z",
  "M0 45C-14 36-47 14-47-14-47-45-11-50 0-26 11-50 47-45 47-14 47 14 14 36 0 45Z",
];
const ADORNOS = ["M-10-10h.1M10-10h.1M-10 10h.1M10 10h.1", "M-25-12Q-25-25-14-23"];
const ESTRELLA = "M0-.36 .11-.12.36-.1.17.08.22.33 0 .2-.22.33-.17.08-.36-.1-.11-.12Z";

/** @type {(clase: string, ...hijos: SVGElement[]) => SVGElement} */
const lienzo = (clase, ...hijos) =>
  svg("svg", { class: clase, viewBox: "-50 -50 100 100", "aria-hidden": true }, hijos);

/** A piece, in `--tono`, with its owner's first colour as `--dueno`. */
export function dibujarFicha(/** @type {number} */ asiento) {
  const d = SILUETAS[asiento];
  return lienzo(
    "figura",
    svg("path", { class: "sombra", d, transform: "translate(0 7)" }),
    svg("path", { class: "canto", d }),
    svg("path", { class: "cara", d, transform: "scale(.8)" }),
    svg("path", { class: asiento ? "brillo" : "ojales", d: ADORNOS[asiento] }),
  );
}

/** The outline of a piece, where it would land. */
export const dibujarHuella = (/** @type {number} */ asiento, /** @type {number} */ pasos) =>
  lienzo("huella", svg("path", { d: SILUETAS[asiento] }), svg("text", { y: asiento ? 14 : 18 }, pasos));

/** A target, over a piece that would be eaten. */
export const dibujarMira = () =>
  lienzo("mira", svg("circle", { r: 56 }), svg("path", { d: "M0-72V-40M0 72V40M-72 0H-40M72 0H40" }));

/**
 * @param {Contexto} ctx
 * @param {Plano} plano
 */
export function dibujarTablero(ctx, plano) {
  const { celdas, colores, fichas } = ctx.tablero;
  /** Two people at one phone each read their own half. */
  const leer = (/** @type {{x: number, y: number}} */ { x, y }) =>
    `translate(${x} ${y})${ctx.enfrentados && y < -0.01 ? " rotate(180)" : ""}`;

  const brazos = colores.map(({ tono, ruta }, brazo) => {
    const dueno = fichas.findIndex((suyas) => suyas.includes(brazo));
    const suyas = celdas.filter((celda) => celda.brazo === brazo);
    return svg(
      "g",
      { class: dueno < 0 && "sin-dueno", transform: `rotate(${-90 * plano.cuartos(brazo)})`, "--tono": tono },
      suyas.map((celda) => casilla(celda, celda === celdas[ruta[0]])),
      svg("path", { class: "tela", d: `M0 0L${CENTRO} ${CENTRO}H${-CENTRO}Z` }),
      svg("path", { class: "puntada", d: `M0 .4L${CENTRO - 0.56} ${CENTRO - 0.16}H${0.56 - CENTRO}Z` }),
      casa(dueno >= 0),
    );
  });

  const numeros = celdas.flatMap((celda) => {
    if (!celda.numero) return [];
    const { x, y } = centroEnBrazo(celda);
    const sitio = { x: esEsquina(celda) ? x : x + (celda.columna || -1) * 0.7, y };
    // Drawn large and scaled down, as WebKit spaces tiny letters badly.
    const transform = `${leer(plano.girar(sitio, celda.brazo))} scale(.02)`;
    return svg("text", { y: 10, transform }, celda.numero);
  });

  const retratos = fichas.flatMap((suyas, asiento) =>
    [...new Set(suyas)].map((color) =>
      svg(
        "g",
        { class: "retrato", transform: leer(plano.girar({ x: BORDE - 1.2, y: BORDE - 1.2 }, color)) },
        svg("circle", { r: 0.98, stroke: colores[suyas[0]].tono }),
        svg("image", {
          href: modelo(`munecos/${ctx.asientos[asiento].muneco}/retrato.webp`),
          onerror: ({ target }) => target.remove(),
          x: -0.92,
          y: -0.92,
          width: 1.84,
          height: 1.84,
        }),
      ),
    ),
  );

  return svg(
    "svg",
    { class: "pano", viewBox: MARCO, "aria-hidden": true },
    svg("rect", { class: "fondo", x: -BORDE, y: -BORDE, width: 2 * BORDE, height: 2 * BORDE, rx: 0.7 }),
    brazos,
    svg("g", { class: "numeros" }, numeros),
    retratos,
  );
}

/**
 * @param {Celda} celda
 * @param {boolean} salida
 */
function casilla(celda, salida) {
  const { x, y } = centroEnBrazo(celda);
  const hacia = celda.columna || 1;
  const dentro = (celda.columna - hacia / 2) * ANCHO;
  const fuera = dentro + hacia * ANCHO;
  const d = `M${dentro} ${y + 0.5}H${fuera}L${esEsquina(celda) ? fuera - hacia : fuera} ${y - 0.5}H${dentro}Z`;
  const clase = salida ? "salida" : celda.segura ? "segura" : celda.numero ? "" : "pasillo";
  return svg(
    "g",
    { class: `casilla ${clase}` },
    svg("path", { class: "suelo", d }),
    celda.segura && svg("path", { class: "estrella", d: ESTRELLA, transform: `translate(${x} ${y})` }),
    salida && svg("path", { class: "flecha", d: `M${x - 0.92} ${y + 0.1}l.2-.22.2.22` }),
    !celda.numero && svg("path", { class: "flecha", d: `M${x - 0.26} ${y + 0.12}l.26-.24.26.24` }),
  );
}

/** @param {boolean} habitada */
function casa(habitada) {
  /** @type {(clase: string, margen: number) => SVGElement} */
  const cuadro = (clase, margen) => {
    const [esquina, lado] = [BORDE - CASA + margen, CASA - 2 * margen];
    return svg("rect", { class: clase, x: esquina, y: esquina, width: lado, height: lado, rx: 0.8 - margen });
  };
  /** @type {(clase: string, r: number, centro?: {x: number, y: number}) => SVGElement} */
  const circulo = (clase, r, { x, y } = { x: CENTRO_DE_CASA, y: CENTRO_DE_CASA }) =>
    svg("circle", { class: clase, cx: x, cy: y, r });
  const petalos = Array.from({ length: 12 }, (_, i) => ({
    x: CENTRO_DE_CASA + 2.3 * Math.cos(((i + 0.5) * Math.PI) / 6),
    y: CENTRO_DE_CASA + 2.3 * Math.sin(((i + 0.5) * Math.PI) / 6),
  }));
  return svg(
    "g",
    {},
    cuadro("tela", 0.08),
    cuadro("puntada", 0.32),
    svg(
      "g",
      { class: "carpeta" },
      circulo("", 2.4),
      petalos.map((centro) => circulo("", 0.68, centro)),
    ),
    circulo("costura", 2.58),
    habitada
      ? NIDOS.map((nido) => circulo("nido", 0.9, nido))
      : [...NIDOS.map((nido) => circulo("petalo", 0.92, acercar(nido))), circulo("polen", 0.55)],
  );
}

const acercar = (/** @type {{x: number, y: number}} */ { x, y }) => ({
  x: (2 * x + CENTRO_DE_CASA) / 3,
  y: (2 * y + CENTRO_DE_CASA) / 3,
});
