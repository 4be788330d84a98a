// The wage is only an outbox. An app that hosts the table may collect and reset it at any time.

/** @import {Almacen} from "../guardado/almacen.js" */

export const SUELDO = "nuestro-hogar-sueldo";

/** @param {Almacen} almacen */
export function leerSueldo(almacen) {
  const texto = almacen.leerTexto(SUELDO)?.trim() || "0";
  if (/^-?\d{1,15}$/.test(texto)) return Number(texto);
  almacen.apartar(SUELDO, "El sueldo de la casa", "No es un número entero.");
  return 0;
}
