// The board's picture, a drawn plan that shows until it loads or if it never does, and what is printed on top.

import { h, svg } from "../../comun/dom.js";
import { modelo } from "../../comun/modelos.js";
import { cajaDelLetrero, MARCO, umbral } from "./medidas.js";

/** @import { Hijo } from "../../comun/dom.js" */
/** @import { Caja, Tablero } from "./tipos.js" */

/**
 * A layer as large as the board, in cells.
 * @param {Tablero} tablero
 * @param {string} clase
 * @param {...(Hijo | Hijo[])} hijos
 */
export function capa({ ancho, alto }, clase, ...hijos) {
  const viewBox = `${-MARCO} ${-MARCO} ${ancho + 2 * MARCO} ${alto + 2 * MARCO}`;
  return svg("svg", { class: `capa ${clase}`, viewBox, "aria-hidden": true }, ...hijos);
}

/** @type {(caja: Caja) => string} */
export const contorno = ({ x, y, ancho, alto }) => `M${x} ${y}h${ancho}v${alto}h${-ancho}z`;

/** @param {Tablero} tablero */
function planoDibujado(tablero) {
  const { ancho, alto, sotano, cuartos, cartas } = tablero;
  let baldosas = "";
  for (let y = 0; y < alto; y++) {
    for (let x = y % 2; x < ancho; x += 2) baldosas += contorno({ x, y, ancho: 1, alto: 1 });
  }
  const sobre = {
    x: sotano.x + sotano.ancho / 2 - 1,
    y: sotano.y + sotano.alto / 2 - 0.7,
    ancho: 2,
    alto: 1.4,
  };
  return capa(
    tablero,
    "plano",
    svg("path", { d: contorno({ x: 0, y: 0, ancho, alto }), fill: "#f6e7c8" }),
    svg("path", { d: baldosas, fill: "#e9d0a2" }),
    svg("path", { class: "muro", d: contorno(sotano), fill: "#5d5566" }),
    svg("path", {
      d: `${contorno(sobre)}l1 .8 1-.8`,
      fill: "#f1d9a7",
      stroke: "#7a5238",
      "stroke-width": 0.06,
    }),
    Object.entries(cuartos).flatMap(([id, { caja, puertas }]) => [
      svg("path", { class: "muro", d: contorno(caja), fill: cartas[id].color }),
      ...puertas.map((puerta) => {
        const { x, y } = umbral(caja, puerta);
        return svg("rect", { x: x - 0.35, y: y - 0.35, width: 0.7, height: 0.7, rx: 0.15, fill: "#c2412f" });
      }),
    ]),
  );
}

/** @param {Tablero} tablero */
export function fondo(tablero) {
  const plano = planoDibujado(tablero);
  const quitarPlano = () => plano.setAttribute("hidden", "");
  const img = h("img", {
    class: "capa",
    src: modelo("clue/tablero.webp"),
    alt: "",
    draggable: "false",
    decoding: "async",
    onload: () => img.decode().then(quitarPlano, quitarPlano),
    onerror: () => img.remove(),
  });
  return [plano, img];
}

/**
 * Where the picture has a corner room's trapdoor, by its outer wall, and where its face-down card lies.
 * @param {Tablero} tablero
 * @param {string} id
 */
export function rincones(tablero, id) {
  const { x, y, ancho, alto } = tablero.cuartos[id].caja;
  return {
    trampilla: { x: x === 0 ? 0.68 : x + ancho - 0.68, y: y + alto * 0.545 },
    carta: { x: x + ancho / 2 + 0.3, y: y + alto - 0.55 },
  };
}

/**
 * An arrow on each trapdoor, pointing at the room that it leads to.
 * @param {Tablero} tablero
 */
export function flechas(tablero) {
  return Object.entries(tablero.cuartos).flatMap(([id, { pasadizo }]) => {
    if (!pasadizo) return [];
    const [desde, hasta] = [id, pasadizo].map((cuarto) => rincones(tablero, cuarto).trampilla);
    const grados = (Math.atan2(hasta.y - desde.y, hasta.x - desde.x) * 180) / Math.PI;
    return svg(
      "g",
      { class: "flecha", transform: `translate(${desde.x} ${desde.y}) rotate(${grados})` },
      svg("circle", { r: 0.42 }),
      svg("path", { d: "M-.22 0h.44M.04-.18.22 0 .04.18" }),
    );
  });
}

/**
 * A room's name on a ribbon.
 * @param {Tablero} tablero
 * @param {string} id
 */
export function letrero(tablero, id) {
  const { x, y, ancho, alto } = cajaDelLetrero(tablero, id);
  // A corner's tag goes towards the middle, clear of the frame and the magnifier.
  const lado = tablero.cuartos[id].pasadizo && x > tablero.ancho / 2 ? -1 : 1;
  // Drawn large and scaled down, as browsers round tiny font sizes.
  return svg(
    "g",
    { class: "letrero", transform: `translate(${x + ancho / 2} ${y + alto / 2}) scale(.05)` },
    svg("rect", { x: -ancho * 10, y: -alto * 10, width: ancho * 20, height: alto * 20, rx: alto * 10 }),
    svg("text", { y: 5 }, tablero.cartas[id].corto),
    svg("g", { class: "tacha", transform: `translate(${lado * (ancho * 10 + 13)} 0) rotate(-6)` }, [
      svg("rect", { x: -18, y: -7, width: 36, height: 14, rx: 4 }),
      svg("text", { y: 3.6 }, "no fue"),
    ]),
  );
}
