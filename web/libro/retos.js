// How each of the couple did at the daily puzzle. A month is one value: a mark for each of its days.

/** @import {Rol} from "../comun/tipos.js" */
/** @import {Libro} from "./libro.js" */

const DIA_MS = 86_400_000;

/** Days since 1970, by the local calendar. */
export function hoy(ahora = new Date()) {
  return Date.UTC(ahora.getFullYear(), ahora.getMonth(), ahora.getDate()) / DIA_MS;
}

/** @param {Rol} rol @param {number} dia */
function lugarDe(rol, dia) {
  const fecha = new Date(dia * DIA_MS);
  return { clave: `retos:${fecha.toISOString().slice(0, 7)}:${rol}`, i: fecha.getUTCDate() - 1 };
}

/** Whether they solved that day's; null if they have not tried. @param {Libro} libro @param {Rol} rol @param {number} dia */
export function comoLeFue(libro, rol, dia) {
  const { clave, i } = lugarDe(rol, dia);
  return { 0: false, 1: true }[String(libro.dato(clave) ?? "")[i]] ?? null;
}

/** Only the first try counts. @param {Libro} libro @param {Rol} rol @param {number} dia @param {boolean} acierto */
export function anotarReto(libro, rol, dia, acierto) {
  if (comoLeFue(libro, rol, dia) !== null) return;
  const { clave, i } = lugarDe(rol, dia);
  const mes = String(libro.dato(clave) ?? "").padEnd(i, "-");
  libro.fijar(clave, mes.slice(0, i) + Number(acierto) + mes.slice(i + 1));
}

/** Days solved in a row. Today's does not break it until it is missed. @param {Libro} libro @param {Rol} rol @param {number} dia */
export function rachaDeRetos(libro, rol, dia) {
  const ultimo = comoLeFue(libro, rol, dia) === null ? dia - 1 : dia;
  let racha = 0;
  while (comoLeFue(libro, rol, ultimo - racha)) racha++;
  return racha;
}
