// Each seat's sign, so that colour is never all that says whose a box is.

import { h, svg } from "../../comun/dom.js";

// A star, a heart, a moon and a flower. Each is hidden by its picture in senas.webp, unless that fails to load.
const TRAZOS = [
  "M0-23L8-9 24-6 12 6 15 22 0 15-15 22-12 6-24-6-8-9Z",
  "M0 18C-36-8-16-30 0-10 16-30 36-8 0 18Z",
  "M4-21A22 22 0 1 0 15.6 13.5 18.5 18.5 0 1 1 4-21Z",
  "M-6-9A9 9 0 1 1 6-9 9 9 0 1 1 10 3 9 9 0 1 1 0 11 9 9 0 1 1-10 3 9 9 0 1 1-6-9Z",
];

/** @param {number} asiento */
export function marca(asiento) {
  const dibujo = svg("svg", { viewBox: "-36 -36 72 72" }, svg("path", { d: TRAZOS[asiento] }));
  return h("i", { class: "marca", "aria-hidden": true, "--sena": asiento }, dibujo);
}
