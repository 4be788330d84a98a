// Small vector drawings: icons, and what stands in for a picture that did not load.

import { svg } from "../../comun/dom.js";

const ICONOS = {
  acercar: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21M7.5 10.5h6M10.5 7.5v6",
  alejar: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21M7.5 10.5h6",
  lupa: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21",
  dados:
    "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  pasadizo: "M3 6h5v5h5v5h5v5M14 4l6 6M20 5v5h-5",
  sobre: "M3 6h18v13H3zM3 6l9 7.5L21 6",
  seguir: "M4 12h15M13 6l6 6-6 6",
  volver: "M20 12H5M11 6l-6 6 6 6",
  no: "M6 6l12 12M18 6 6 18",
  si: "M4.5 13l5 5L19.5 6.5",
  duda: "M8 8.5a4 4 0 1 1 6 3.5c-1.5.9-2 1.5-2 3M12 19.5h.01",
  tiene: "M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.3h.01M14.7 9.3h.01M9.3 14.7h.01M14.7 14.7h.01",
  falta: "M8 12h8",
};

/** @param {keyof typeof ICONOS} nombre */
export function icono(nombre) {
  return svg(
    "svg",
    { class: `icono icono-${nombre}`, viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONOS[nombre] }),
  );
}

/** @type {Record<string, [string, string][]>} Each weapon's shapes and their colours. */
const ARMAS = {
  chancla: [
    ["M20 3c8 0 10 8 8 17s1 17-8 17-7-8-8-17S12 3 20 3z", "#ef7fa8"],
    ["M12 22l8-12 8 12-3 1-5-8-5 8z", "#fff8ee"],
  ],
  rodillo: [
    ["M3 34 34 3l3 3L6 37z", "#a86f3e"],
    ["M7 25 25 7l8 8-18 18z", "#e6bf87"],
  ],
  olla: [
    ["M5 17h24v14q0 4-4 4H9q-4 0-4-4z", "#b9c3c9"],
    ["M4 17q13-9 24-2h11v4H4zM15 6h4v6h-4z", "#59636b"],
  ],
  control: [
    ["M15 3h10q3 0 3 3v28q0 3-3 3H15q-3 0-3-3V6q0-3 3-3z", "#5b5f6e"],
    ["M16 8h8v5h-8zM16 18h3v3h-3zM21 18h3v3h-3zM16 25h3v3h-3zM21 25h3v3h-3z", "#f2b632"],
  ],
  escoba: [
    ["M18.5 2h3v22h-3z", "#a86f3e"],
    ["M15 22h10l6 15H9z", "#f2c94c"],
  ],
  matera: [
    ["M20 21Q6 18 8 7q9 1 12 10 2-12 12-12 1 13-12 16z", "#5aa94c"],
    ["M9 20h22v5h-2l-3 12H14l-3-12H9z", "#cf7046"],
  ],
};

/** @param {string} id */
export function armaDibujada(id) {
  const formas = ARMAS[id].map(([d, fill]) => svg("path", { d, fill }));
  return svg("svg", { class: "suplente", viewBox: "0 0 40 40", "aria-hidden": true }, formas);
}

/**
 * A doll in a colour, with a letter on its chest so that colour is not all that tells it apart.
 * @param {string} color
 * @param {string} letras
 */
export function munecoDibujado(color, letras) {
  return svg(
    "svg",
    { class: "suplente", viewBox: "0 0 30 40", "aria-hidden": true },
    svg("path", { d: "M5 39q-1-19 10-19t10 19z", fill: color }),
    svg("circle", { cx: 15, cy: 14, r: 10, fill: "#f3cfae" }),
    svg("path", { d: "M4.5 13a10.5 10.5 0 0 1 21 0Q15 7 4.5 13z", fill: color }),
    svg("path", { d: "M11 16v1M19 16v1M13.5 20q1.5 1 3 0", fill: "none", "stroke-width": 1.6 }),
    svg("text", { x: 15, y: 35 }, letras),
  );
}
