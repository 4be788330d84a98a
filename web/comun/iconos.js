import { svg } from "./dom.js";

// Strokes on a 24 × 24 grid.
const TRAZOS = {
  casa: "M3.5 11.5 12 4l8.5 7.5M6 10v9.5h4.3v-5h3.4v5H18V10",
  cerrar: "M6 6l12 12M18 6 6 18",
  ayuda: "M8.5 8.8a3.6 3.6 0 1 1 5.3 3.2c-1.1.6-1.8 1.3-1.8 2.7M12 18.8v.1",
  ajustes: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  mas: "M5 7h14M5 12h14M5 17h14",
  deshacer: "M9 5 4.5 9.5 9 14M5 9.5h9.5a4.8 4.8 0 0 1 0 9.6H10",
  pista: "M9.5 17c0-3-3.3-3.8-3.3-7.7a5.8 5.8 0 0 1 11.6 0c0 3.9-3.3 4.7-3.3 7.7zM10.3 20.5h3.4",
  compartir: "M12 15V4M8 7.5l4-4 4 4M6 12v8h12v-8",
  jugar: "M8 5.5v13l10.5-6.5z",
};

/** @param {keyof typeof TRAZOS} nombre */
export function icono(nombre) {
  return svg(
    "svg",
    { class: "icono", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: TRAZOS[nombre] }),
  );
}
