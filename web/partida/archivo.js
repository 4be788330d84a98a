// «Partidas jugadas»: the last matches that ended, kept for replay while there is room.

import { iguales } from "../comun/huella.js";
import { comoRegistro, PREFIJO } from "../guardado/almacen.js";
import { esquemaDeGuardada } from "./formato.js";

/** @import {Almacen, Escritura} from "../guardado/almacen.js" */
/** @import {Guardada} from "./formato.js" */

export const TERMINADA = `${PREFIJO}terminada:`;
export const MAX_TERMINADAS = 50;

/** @param {string} clave */
export const idDeTerminada = (clave) => clave.slice(clave.lastIndexOf(":") + 1);

export class Archivo {
  #almacen;

  /** @param {Almacen} almacen */
  constructor(almacen) {
    this.#almacen = almacen;
  }

  /** @returns {Guardada[]} The latest first. One whose `fin` is null is a copy that was not picked. */
  todas() {
    return this.#almacen
      .claves(TERMINADA)
      .reverse()
      .flatMap((clave) => this.#leer(clave) ?? []);
  }

  /** @param {string} id */
  de(id) {
    const clave = this.#claveDe(id);
    return clave ? this.#leer(clave) : null;
  }

  /** Keeps a match, in place of an earlier ending of it. @param {Guardada} guardada */
  guardar(guardada) {
    const { id, jugadas } = guardada.partida;
    if (iguales(this.de(id)?.partida.jugadas, jugadas)) return;
    this.#almacen.escribirJuntos(
      this.alAgregar([[this.#claveDe(id) ?? this.claveNueva(guardada), guardada]]),
    );
  }

  /** Forgets an ending that no longer stands. @param {string} id */
  quitar(id) {
    const clave = this.#claveDe(id);
    if (clave) this.#almacen.escribirTexto(clave, null);
  }

  /** A key after all the others, though the clock has been set back. @param {Guardada} guardada */
  claveNueva({ fecha, partida }) {
    const ultima = Number.parseInt(this.#almacen.claves(TERMINADA).at(-1)?.slice(TERMINADA.length) ?? "", 10);
    return `${TERMINADA}${String(Math.max(Math.floor(fecha), (ultima || 0) + 1)).padStart(13, "0")}:${partida.id}`;
  }

  /** What would add these, and drop the oldest. @param {[string, Guardada][]} nuevas @returns {Escritura[]} */
  alAgregar(nuevas) {
    const propias = this.#almacen.claves(TERMINADA);
    const sobran = [...new Set([...propias, ...nuevas.map(([clave]) => clave)])]
      .sort()
      .slice(0, -MAX_TERMINADAS);
    return [
      ...sobran.map((clave) => /** @type {Escritura} */ ([clave, null])),
      ...nuevas
        .filter(([clave]) => !sobran.includes(clave))
        .map(([clave, guardada]) => /** @type {Escritura} */ ([clave, comoRegistro(guardada)])),
    ];
  }

  /** @param {string} id */
  #claveDe(id) {
    return this.#almacen.claves(TERMINADA).find((clave) => idDeTerminada(clave) === id);
  }

  /** @param {string} clave */
  #leer(clave) {
    return this.#almacen.leerRegistro(clave, "Una partida terminada", esquemaDeGuardada);
  }
}
