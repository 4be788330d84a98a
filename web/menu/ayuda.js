import { buscar, h } from "../comun/dom.js";
import { navegar } from "../comun/historial.js";
import { abrirHoja } from "../comun/hoja.js";
import { SITIO } from "../comun/sitio.js";
import { faltaLaLeccion } from "./recuerdo.js";

/** @import {Eleccion} from "../partida/puestos.js" */

/** «Cómo se juega», from the game's own template. @param {string} juego @param {Eleccion} [luego] */
export function abrirAyuda(juego, luego) {
  const molde = /** @type {HTMLTemplateElement} */ (buscar(`#ayuda-${juego}`));
  const contenido = [
    botonDeLeccion(juego, "Aprende jugando", luego),
    document.importNode(molde.content, true),
  ];
  abrirHoja("Cómo se juega", contenido, { clase: "ayuda" });
}

/** The way to the lesson, before a first match. @param {Eleccion} eleccion */
export function ofrecerLeccion(eleccion) {
  const { juego } = eleccion;
  return faltaLaLeccion(juego) && botonDeLeccion(juego, "¿Primera vez? Aprende jugando", eleccion);
}

/** @param {string} juego @param {string} texto @param {Eleccion} [luego] The match that follows the lesson. */
function botonDeLeccion(juego, texto, luego) {
  const onclick = () => navegar(`?juego=${juego}&leccion=1`, luego);
  return (
    SITIO.juegos[juego].leccion &&
    h("button", { class: "boton leccion", onclick }, `${texto} `, h("small", {}, "1 min"))
  );
}
