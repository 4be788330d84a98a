// Online play, fetched when it is first needed.

/** @import {Enlace} from "../comun/enlace.js" */
/** @import {Eleccion} from "../partida/puestos.js" */
/** @import {Rutas} from "./rutas.js" */

/**
 * @typedef {object} Linea
 * @property {(enlace: Enlace, como: {vigente: () => boolean}) => Promise<void>} abrir A room, a pairing or a match, from a link.
 * @property {(eleccion: Eleccion, como: {vigente: () => boolean}) => Promise<void>} invitar From the menu's sheet.
 * @property {() => void} despejar Another screen is about to show.
 * @property {(lugar: HTMLElement) => void} atenderElMenu
 * @property {() => void} conAmigos
 * @property {() => void} emparejar
 * @property {() => void} probarConexion
 */

/** @param {Rutas} _rutas @returns {Promise<Linea>} */
export async function cargarLinea(_rutas) {
  throw new Error("El juego en línea no está conectado.");
}
