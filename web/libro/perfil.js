// How Él and Ella appear.

import { limpiarNombre } from "../comun/nombres.js";
import { SITIO } from "../comun/sitio.js";

/** @import {Rol} from "../comun/tipos.js" */
/** @import {Libro} from "./libro.js" */

/** @param {Libro} libro @param {Rol} rol @returns {{nombre: string, muneco: string, color: string, aspecto: any}} */
export function perfilDe(libro, rol) {
  const { nombre, color } = SITIO.munecos[rol];
  const propio = libro.dato(`nombre:${rol}`);
  return {
    nombre: (typeof propio === "string" && limpiarNombre(propio)) || nombre,
    muneco: rol,
    color,
    aspecto: libro.dato(`aspecto:${rol}`) ?? null,
  };
}

/** @param {Libro} libro @param {Rol} rol @param {{nombre?: string, aspecto?: unknown}} cambios */
export function cambiarPerfil(libro, rol, { nombre, aspecto }) {
  if (nombre !== undefined) libro.fijar(`nombre:${rol}`, limpiarNombre(nombre));
  if (aspecto !== undefined) libro.fijar(`aspecto:${rol}`, aspecto);
}
