// What a device remembers of online play, apart from its matches.

import * as v from "valibot";
import { leerJson, PREFIJO } from "../guardado/almacen.js";

/** @import {Almacen} from "../guardado/almacen.js" */

export const DE_LINEA = `${PREFIJO}linea:`;

/**
 * A record under `mesa:linea:`. The other phones can rebuild it, so one that cannot be read starts afresh.
 * @template {object} T
 */
export class Memoria {
  #almacen;
  #clave;

  /** @param {Almacen} almacen @param {string} nombre @param {v.GenericSchema<unknown, T>} forma @param {T} vacia */
  constructor(almacen, nombre, forma, vacia) {
    this.#almacen = almacen;
    this.#clave = DE_LINEA + nombre;
    const leida = v.safeParse(forma, leerJson(almacen.leerTexto(this.#clave)));
    /** Never changed in place. */
    this.datos = leida.success ? leida.output : vacia;
  }

  /** @param {Partial<T>} cambios */
  cambiar(cambios) {
    this.datos = { ...this.datos, ...cambios };
    this.#almacen.escribirTexto(this.#clave, JSON.stringify(this.datos));
  }
}

/** The newest `maximo` of a list that only grows. @param {string[]} nuevos @param {string[]} viejos @param {number} maximo */
export const conLosNuevos = (nuevos, viejos, maximo) => [...new Set([...nuevos, ...viejos])].slice(0, maximo);
