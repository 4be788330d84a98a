// Online play, fetched when it is first needed.

import { cargarEstilo } from "../comun/estilos.js";
import { abrirAyuda, ofrecerLeccion } from "../menu/ayuda.js";

/** @import {Rutas} from "./rutas.js" */
/** @typedef {typeof import("../linea/entrada.js")} Linea */

/** @param {Rutas} rutas @returns {Promise<Linea>} */
export async function cargarLinea({ enrutar, enElMenu, volverAlMenu, cargarMesa }) {
  const [linea, { ponerMesa }] = await Promise.all([
    import("../linea/entrada.js"),
    cargarMesa(),
    cargarEstilo("linea"),
  ]);
  Object.assign(linea.app, { enrutar, enElMenu, volverAlMenu, ponerMesa, abrirAyuda, ofrecerLeccion });
  return linea;
}
