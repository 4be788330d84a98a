import { buscar } from "../comun/dom.js";
import { abrirHoja } from "../comun/hoja.js";

/** «Cómo se juega», from the game's own template. @param {string} juego */
export function abrirAyuda(juego) {
  const molde = /** @type {HTMLTemplateElement} */ (buscar(`#ayuda-${juego}`));
  abrirHoja("Cómo se juega", document.importNode(molde.content, true), { clase: "ayuda" });
}
