// What the app lends to online play, which knows neither the router nor the other screens.

/** @import {Hijo} from "../comun/dom.js" */
/** @import {Apertura, Mesa} from "../mesa/mesa.js" */
/** @import {Eleccion} from "../partida/puestos.js" */

/**
 * @typedef {object} App
 * @property {() => unknown} enrutar Shows the screen that the address names.
 * @property {() => boolean} enElMenu
 * @property {() => void} volverAlMenu
 * @property {(apertura: Apertura) => Mesa} ponerMesa
 * @property {(juego: string) => unknown} abrirAyuda
 * @property {(luego: Eleccion) => Hijo} ofrecerLeccion A button, for someone new to that game.
 */

/** Filled in once, before anything else here runs. */
export const app = /** @type {App} */ ({});
