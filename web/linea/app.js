// What the app lends to online play, which knows neither the router nor the other screens.

/** @import {Apertura, Mesa} from "../mesa/mesa.js" */

/**
 * @typedef {object} App
 * @property {() => unknown} enrutar Shows the screen that the address names.
 * @property {() => boolean} enElMenu
 * @property {() => void} volverAlMenu
 * @property {(apertura: Apertura) => Mesa} ponerMesa
 * @property {(juego: string) => unknown} abrirAyuda
 */

/** Filled in once, before anything else here runs. */
export const app = /** @type {App} */ ({});
