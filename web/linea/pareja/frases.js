// Short phrases that a player's doll says on both phones. Only their ids travel.

import { h, svg } from "../../comun/dom.js";
import { abrirHoja } from "../../comun/hoja.js";
import { boton } from "../piezas/figuras.js";

/** @type {Record<string, string>} */
export const FRASES = {
  toca: "¡Te toca, amor!",
  vuelvo: "Ahorita sigo, ¿sí?",
  buena: "¡Uy, qué jugada!",
  suerte: "Eso fue pura chiripa",
  piensa: "Piénsalo bien…",
  vale: "¡Así no se vale!",
  extrano: "Me haces falta",
  noches: "Mañana seguimos. Descansa",
};

const GLOBO =
  "M7 4.5h10a4 4 0 0 1 4 4V13a4 4 0 0 1-4 4h-5l-4.5 3.5V17H7a4 4 0 0 1-4-4V8.5a4 4 0 0 1 4-4M8 11v.1M12 11v.1M16 11v.1";

/** @param {(frase: string) => void} mandar */
export function botonDeFrases(mandar) {
  function abrir() {
    const botones = Object.entries(FRASES).map(([frase, texto]) =>
      boton(texto, () => {
        hoja.cerrar();
        mandar(frase);
      }),
    );
    const hoja = abrirHoja("Dile algo", h("div", { class: "l-frases" }, botones));
  }
  const dibujo = svg(
    "svg",
    { class: "icono", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: GLOBO }),
  );
  return h("button", { class: "redondo", "aria-label": "Mandar una frase", onclick: abrir }, dibujo);
}
