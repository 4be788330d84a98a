// The way in to the coach's screens.

import { conPantalla } from "../comun/pantallas.js";

/** @param {(maestro: typeof import("./maestro.js")) => unknown} abrir */
export const conMaestro = (abrir) => conPantalla("maestro", () => import("./maestro.js"), abrir);
