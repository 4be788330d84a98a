// The way in to the coach's screens, which are fetched only when one is asked for.

import { avisar, mensajeDe } from "../comun/aviso.js";
import { cargarEstilo } from "../comun/estilos.js";

let abriendo = false;

/** @param {(maestro: typeof import("./maestro.js")) => unknown} abrir */
export async function conMaestro(abrir) {
  if (abriendo) return;
  abriendo = true;
  try {
    const [maestro] = await Promise.all([import("./maestro.js"), cargarEstilo("maestro")]);
    abrir(maestro);
  } catch (error) {
    avisar(`No se pudo abrir. Revisa la conexión y recarga la página. (${mensajeDe(error)})`);
  }
  abriendo = false;
}
