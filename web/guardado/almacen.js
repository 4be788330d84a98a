// A phone's storage, which may be full or blocked. What it refuses is kept in memory, so play goes on.

import * as v from "valibot";
import { alAzar } from "./azar.js";

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Disco */
/** @typedef {[clave: string, texto: string | null]} Escritura Null removes it. */

export const FORMATO = 2;
export const PREFIJO = "mesa:";
export const APARTADO = `${PREFIJO}apartado:`;
export const MAS_NUEVA = "Es de una versión más nueva de La Mesa.";
const DANADO = "Los datos están dañados.";

export const esquemaDeApartado = v.object({
  clave: v.string(),
  motivo: v.string(),
  texto: v.nullable(v.string()),
});

export class Almacen {
  /** @type {(texto: string, como?: {fijo?: boolean}) => unknown} How the player is told of trouble. */
  avisar = () => {};
  /** @type {Map<string, string | null>} */
  #enMemoria = new Map();
  /** @type {Set<string>} Unreadable records that there was no room to move. */
  #intocables = new Set();
  #avisado = false;
  #disco;

  /** @param {() => Disco} disco Even asking for `localStorage` throws where it is blocked. */
  constructor(disco) {
    this.#disco = disco;
  }

  /** @param {string} clave @returns {string | null} */
  leerTexto(clave) {
    return this.#enMemoria.has(clave) ? (this.#enMemoria.get(clave) ?? null) : this.#leerDelDisco(clave);
  }

  /** @param {string} clave @param {string | null} texto @returns {boolean} Whether it will outlive this page. */
  escribirTexto(clave, texto) {
    return this.escribirJuntos([[clave, texto]]) || this.recordar([[clave, texto]]);
  }

  /** Writes all of these to storage, or none. @param {Escritura[]} cambios */
  escribirJuntos(cambios) {
    const antes = cambios.length > 1 ? cambios.map(([clave]) => this.#leerDelDisco(clave)) : [];
    const fallo = cambios.findIndex(([clave, texto]) => !this.#escribirEnDisco(clave, texto));
    for (let i = fallo - 1; i >= 0; i--) this.#escribirEnDisco(cambios[i][0], antes[i]);
    if (fallo < 0) for (const [clave] of cambios) this.#enMemoria.delete(clave);
    return fallo < 0;
  }

  /** Keeps what storage has refused, for as long as the page lives. @param {Escritura[]} cambios @returns {false} */
  recordar(cambios) {
    for (const [clave, texto] of cambios) this.#enMemoria.set(clave, texto);
    if (!this.#avisado) {
      this.avisar(
        "No se está guardando: el almacenamiento está lleno o bloqueado. Puedes jugar, pero no cierres la página.",
      );
    }
    this.#avisado = true;
    return false;
  }

  /** @param {string} prefijo @returns {string[]} In order. */
  claves(prefijo) {
    const enDisco = intentar(() =>
      Array.from({ length: this.#disco().length }, (_, i) => this.#disco().key(i) ?? ""),
    );
    const todas = new Set([...(enDisco ?? []), ...this.#enMemoria.keys()]);
    return [...todas]
      .filter((clave) => clave.startsWith(prefijo) && this.#enMemoria.get(clave) !== null)
      .sort();
  }

  /**
   * Reads one of our records. One that cannot be read is set aside and reported.
   * @template {v.GenericSchema} E
   * @param {string} clave
   * @param {string} que Its name for the player: "La partida de Mancala".
   * @param {E} esquema
   * @returns {v.InferOutput<E> | null}
   */
  leerRegistro(clave, que, esquema) {
    const texto = this.leerTexto(clave);
    if (texto === null) return null;
    const { datos, defecto } = examinar(leerJson(texto), esquema);
    if (defecto) this.apartar(clave, que, defecto);
    return datos;
  }

  /** @param {string} clave @param {object} datos */
  escribirRegistro(clave, datos) {
    return this.escribirTexto(clave, comoRegistro(datos));
  }

  /**
   * Moves a record to where nothing overwrites it. It still goes out with an export.
   * @param {string} clave @param {string} que @param {string} motivo
   */
  apartar(clave, que, motivo) {
    const copia = comoRegistro({ clave, que, motivo, texto: this.leerTexto(clave) });
    const movido = this.escribirJuntos([
      [APARTADO + alAzar(6), copia],
      [clave, null],
    ]);
    if (!movido) {
      this.#intocables.add(clave);
      this.#enMemoria.set(clave, null);
    }
    this.avisar(`${que}: no se pudo abrir. ${motivo} Quedó aparte, sin borrar.`, { fijo: true });
  }

  /** @param {string} clave */
  #leerDelDisco(clave) {
    return intentar(() => this.#disco().getItem(clave)) ?? null;
  }

  /** @param {string} clave @param {string | null} texto */
  #escribirEnDisco(clave, texto) {
    if (this.#intocables.has(clave)) return false;
    try {
      if (texto === null) this.#disco().removeItem(clave);
      else this.#disco().setItem(clave, texto);
      return true;
    } catch {
      return false;
    }
  }
}

/** @returns {Disco} Storage that lasts as long as its holder. */
export function discoEnMemoria() {
  /** @type {Map<string, string>} */
  const textos = new Map();
  return {
    getItem: (clave) => textos.get(clave) ?? null,
    setItem: (clave, texto) => void textos.set(clave, texto),
    removeItem: (clave) => void textos.delete(clave),
    key: (i) => [...textos.keys()][i] ?? null,
    get length() {
      return textos.size;
    },
  };
}

/** @param {object} datos */
export function comoRegistro(datos) {
  return JSON.stringify(Object.assign({ formato: FORMATO }, datos, { formato: FORMATO }));
}

/**
 * A record's data, or why it cannot be read: a schema's own message, where it has one in the players' words.
 * @template {v.GenericSchema} E
 * @param {any} registro @param {E} esquema
 * @returns {{datos: v.InferOutput<E> | null, defecto: string}}
 */
export function examinar(registro, esquema) {
  if (registro?.formato !== FORMATO)
    return { datos: null, defecto: registro?.formato > FORMATO ? MAS_NUEVA : DANADO };
  const lectura = v.safeParse(esquema, registro, { message: DANADO, abortEarly: true });
  return lectura.success
    ? { datos: lectura.output, defecto: "" }
    : { datos: null, defecto: lectura.issues[0].message };
}

/** @param {string | null} texto @returns {any} Undefined if it is not JSON. */
export function leerJson(texto) {
  return texto ? intentar(() => JSON.parse(texto)) : undefined;
}

/** @template T @param {() => T} accion @returns {T | undefined} */
function intentar(accion) {
  try {
    return accion();
  } catch {
    return undefined;
  }
}
