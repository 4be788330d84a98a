// What this phone remembers of online play, apart from its matches.

import { alAzar } from "../comun/partida.js";
import { escribirTexto, leerTexto } from "../guardado/almacen.js";

const PREFIJO = "mesa:linea:";
export const CLAVES = {
  pareja: `${PREFIJO}pareja`,
  invitaciones: `${PREFIJO}invitaciones`,
  sala: `${PREFIJO}sala`,
  perfil: `${PREFIJO}perfil`,
  id: `${PREFIJO}id`,
  pluma: `${PREFIJO}pluma`,
  pestana: `${PREFIJO}pestana:`,
  actualizada: `${PREFIJO}actualizada`,
};

/** @param {string} clave @returns {any} Null if there is nothing readable. */
export function leer(clave) {
  try {
    return JSON.parse(leerTexto(clave) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} clave @param {unknown} valor Null removes it. @returns {boolean} Whether it will outlive this page. */
export function anotar(clave, valor) {
  return escribirTexto(clave, valor === null ? null : JSON.stringify(valor));
}

/** A random name that is made once. @param {string} clave @returns {string} */
export function identidad(clave) {
  if (typeof leer(clave) !== "string") anotar(clave, alAzar(8));
  return leer(clave);
}

/**
 * After a failed save, a reloaded page could lack moves that it had sent. So it comes back as another
 * writer, which must catch up before it may move. Removing a key works even when storage is full.
 */
export function olvidarPluma() {
  anotar(CLAVES.pluma, null);
}
