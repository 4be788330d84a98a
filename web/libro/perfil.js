// How Él and Ella appear.

import { limpiarNombre, ROLES } from "../comun/nombres.js";
import { SITIO } from "../comun/sitio.js";

/** @import {Aspecto} from "../comun/figura.js" */
/** @import {Asiento, Rol} from "../comun/tipos.js" */
/** @import {Libro} from "./libro.js" */

/** Ids that this build lacks are kept, for the newer one that chose them. @param {unknown} dato @returns {Aspecto | null} */
function leerAspecto(dato) {
  if (dato?.constructor !== Object) return null;
  return Object.fromEntries(Object.entries(dato).filter(([, id]) => typeof id === "string"));
}

/** @param {Libro} libro @param {Rol} rol @returns {{nombre: string, muneco: string, color: string, aspecto: Aspecto | null}} */
export function perfilDe(libro, rol) {
  const { nombre, color } = SITIO.munecos[rol];
  const propio = libro.dato(`nombre:${rol}`);
  return {
    nombre: (typeof propio === "string" && limpiarNombre(propio)) || nombre,
    muneco: rol,
    color,
    aspecto: leerAspecto(libro.dato(`aspecto:${rol}`)),
  };
}

/** A header's seat, with the name and the clothes that its person has now. @param {Libro} libro @param {Asiento} asiento @returns {Asiento} */
export function comoEstaHoy(libro, asiento) {
  const rol = ROLES.find((otro) => otro === asiento.persona);
  if (!rol) return asiento;
  const { nombre, aspecto } = perfilDe(libro, rol);
  return { ...asiento, aspecto, ...(libro.dato(`nombre:${rol}`) !== undefined && { nombre }) };
}

/** A score between the two, in words. @param {Libro} libro @param {number[]} ganadas Él's, then Ella's. */
export function comoVan(libro, [deEl, deElla]) {
  const cifras = `${Math.max(deEl, deElla)}\u00a0–\u00a0${Math.min(deEl, deElla)}`;
  if (deEl === deElla) return `van ${cifras}`;
  return `${perfilDe(libro, deEl > deElla ? "el" : "ella").nombre} va ganando ${cifras}`;
}

/** The entries that say who the two are. @param {Libro} libro */
export function entradasDeLosPerfiles(libro) {
  const todas = ROLES.flatMap((rol) => [`d:nombre:${rol}`, `d:aspecto:${rol}`]);
  const claves = todas.filter((clave) => clave in libro.entradas);
  return Object.fromEntries(claves.map((clave) => [clave, libro.entradas[clave]]));
}

/** @param {Libro} libro @param {Rol} rol @param {{nombre?: string, aspecto?: Aspecto}} cambios */
export function cambiarPerfil(libro, rol, { nombre, aspecto }) {
  if (nombre !== undefined) libro.fijar(`nombre:${rol}`, limpiarNombre(nombre));
  if (aspecto !== undefined) libro.fijar(`aspecto:${rol}`, aspecto);
}
