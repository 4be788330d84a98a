import { buscar } from "../comun/dom.js";
import { abrirHoja } from "../comun/hoja.js";
import { SITIO } from "../comun/sitio.js";

/** «Cómo se juega», from the game's own template. @param {string} juego */
export function abrirAyuda(juego) {
  const molde = /** @type {HTMLTemplateElement} */ (buscar(`#ayuda-${SITIO.juegos[juego].carpeta}`));
  abrirHoja("Cómo se juega", document.importNode(molde.content, true), { clase: "ayuda" });
}
