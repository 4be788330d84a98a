// The screens that open over another, which are fetched only when one is asked for.

import { avisar, mensajeDe } from "./aviso.js";
import { cargarEstilo } from "./estilos.js";

let abriendo = false;

/**
 * @template M
 * @param {string} carpeta Whose style sheet it needs.
 * @param {() => Promise<M>} importar
 * @param {(modulo: M) => unknown} abrir
 */
export async function conPantalla(carpeta, importar, abrir) {
  if (abriendo) return;
  abriendo = true;
  try {
    const [modulo] = await Promise.all([importar(), cargarEstilo(carpeta)]);
    abrir(modulo);
  } catch (error) {
    avisar(`No se pudo abrir. Revisa la conexión y recarga la página. (${mensajeDe(error)})`);
  }
  abriendo = false;
}
