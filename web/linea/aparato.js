// This device's own small records of online play.

import { DE_LINEA } from "../acuerdo/memoria.js";
import { leerJson } from "../guardado/almacen.js";
import { alAzar } from "../guardado/azar.js";
import { almacen } from "../guardado/local.js";

/** @param {string} nombre @returns {any} Null if there is nothing readable. */
export function leer(nombre) {
  return leerJson(almacen.leerTexto(DE_LINEA + nombre)) ?? null;
}

/** @param {string} nombre @param {unknown} valor Null removes it. */
export function anotar(nombre, valor) {
  almacen.escribirTexto(DE_LINEA + nombre, valor === null ? null : JSON.stringify(valor));
}

/** A random name that is made once. @param {string} nombre @returns {string} */
function identidad(nombre) {
  if (!/^[0-9a-f]{16}$/.test(leer(nombre))) anotar(nombre, alAzar(8));
  return leer(nombre);
}

/** This device, as the writer of a seat. */
export const miEscritor = () => identidad("pluma");

/** Whoever holds it, among friends. */
export const miIdDeAmigo = () => identidad("id");
