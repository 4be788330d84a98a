// The phones on one channel: what each last said of itself, and whether it is still there.
// A phone repeats its whole state in every beat, so a lost or repeated message needs no handling.

import { esClave, esCuenta, esLlano, esObjeto } from "./forma.js";

export const TIC_MS = 250;
/** Presence flickers on a reconnect, so nobody is given up for less. */
export const GRACIA_MS = 2500;
const CALMA_MS = 10_000;
const RESPIRO_MS = 100;
const MAX_VECINOS = 64;

/**
 * @typedef {object} Vecino One page of someone's phone.
 * @property {string} sesion
 * @property {string} quien
 * @property {Record<string, any>} estado
 * @property {number} serie Of its last beat, so that an older one that arrives late is dropped.
 * @property {number} cada When it promised the next.
 * @property {boolean} fuera It said that it was leaving the app.
 * @property {number} oido
 * @property {number} gesto The number of its last one.
 * @property {number | null} salio When it left the channel's presence.
 */

/** @typedef {"aqui" | "fuera" | "cortado" | "nunca"} Situacion */

/**
 * What runs on a `Corro`: a couple or a room.
 * @typedef {object} Tertulia
 * @property {() => object} estado
 * @property {() => number} cada Milliseconds between beats while someone is listening.
 * @property {(mensaje: Record<string, any>) => void} recibir Any message but a beat.
 * @property {(quien: string, tipo: unknown) => void} oirGesto
 * @property {() => void} revisar Called on every tick, and whenever there is news.
 */

/**
 * @typedef {object} Enchufe
 * @property {() => number} ahora
 * @property {(mensaje: object) => void} enviar
 * @property {() => number} silencio For how long the server has not answered this phone.
 * @property {string} sesion New on every page load.
 * @property {number} version
 */

export class Corro {
  /** The last other version heard, and when. @type {{version: number, oido: number} | null} */
  #ajena = null;
  /** @type {Map<string, Vecino>} */
  #vecinos = new Map();
  /** @type {string[]} */
  #presentes = [];
  #serie = 0;
  #gestos = 0;
  #latido = -Infinity;
  #promesa = 0;
  #pendiente = false;
  #fuera = false;
  #tic;
  #escuchaDesde;
  #enchufe;
  #quien;
  #tertulia;

  /** @param {Enchufe} enchufe @param {string} quien @param {Tertulia} tertulia */
  constructor(enchufe, quien, tertulia) {
    this.#enchufe = enchufe;
    this.#quien = quien;
    this.#tertulia = tertulia;
    this.sesion = enchufe.sesion;
    this.ahora = enchufe.ahora;
    this.#tic = this.#escuchaDesde = this.ahora();
  }

  /** Whether it is this phone's own connection that has fallen. */
  get caido() {
    return this.#enchufe.silencio() >= GRACIA_MS;
  }

  /** Whether anyone who is there would have been heard by now. */
  get asentado() {
    return this.ahora() - this.#escuchaDesde >= GRACIA_MS;
  }

  /** Whether the server lists another phone, heard or not. */
  get acompanado() {
    return this.#presentes.some((sesion) => sesion !== this.sesion);
  }

  /** Positive if a phone here has a newer build, negative if it has an older one. */
  get desfase() {
    const ajena = this.#ajena;
    return ajena && this.ahora() - ajena.oido < CALMA_MS + GRACIA_MS
      ? ajena.version - this.#enchufe.version
      : 0;
  }

  /** The pages that still answer, even from the background. */
  vecinos() {
    const ahora = this.ahora();
    return [...this.#vecinos.values()].filter(
      ({ oido, cada, salio }) => ahora - Math.min(oido + cada, salio ?? Infinity) < GRACIA_MS,
    );
  }

  /** The page that someone is looking at. @param {string} quien */
  de(quien) {
    return this.vecinos().findLast((vecino) => vecino.quien === quien && !vecino.fuera);
  }

  /** @param {string} quien @returns {Situacion} */
  situacion(quien) {
    if (quien === this.#quien || this.de(quien)) return "aqui";
    const suyos = [...this.#vecinos.values()].filter((vecino) => vecino.quien === quien);
    const [ultimo] = suyos.sort((a, b) => b.oido - a.oido);
    if (!ultimo) return "nunca";
    return ultimo.fuera ? "fuera" : "cortado";
  }

  /** @param {string} t @param {object} datos */
  enviar(t, datos) {
    this.#enchufe.enviar({ v: this.#enchufe.version, de: this.sesion, t, ...datos });
  }

  /** A kiss, a laugh or a taunt. It is sent twice and never again, since a late one is no use. @param {string} tipo */
  gesto(tipo) {
    const serie = ++this.#gestos;
    for (let copias = 2; copias > 0; copias--) this.enviar("gesto", { tipo, serie });
  }

  /** Tell the others that this phone's state has changed. */
  anunciar() {
    if (this.ahora() - this.#latido < RESPIRO_MS) this.#pendiente = true;
    else this.#latir();
  }

  /** Ask everyone for their state. */
  llamar() {
    if (this.ahora() - this.#latido >= TIC_MS) this.#latir(true);
  }

  /** The page may be frozen right after this, so it cannot wait to see whether one copy was enough. @param {boolean} fuera */
  ausentarse(fuera) {
    this.#fuera = fuera;
    for (let copias = fuera ? 3 : 1; copias > 0; copias--) this.#latir();
  }

  /** The channel has been joined, or joined again. */
  unido() {
    if (!this.#vecinos.size) this.#escuchaDesde = this.ahora();
    this.#latir(true);
  }

  /** @param {string[]} sesiones The channel's presence. */
  presentes(sesiones) {
    const antes = this.#presentes;
    this.#presentes = sesiones;
    for (const vecino of this.#vecinos.values()) {
      if (sesiones.includes(vecino.sesion)) vecino.salio = null;
      else if (antes.includes(vecino.sesion)) vecino.salio = this.ahora();
    }
    if (sesiones.some((sesion) => sesion !== this.sesion && !antes.includes(sesion))) this.anunciar();
  }

  /** @param {unknown} mensaje */
  recibir(mensaje) {
    if (!esObjeto(mensaje) || !esLlano(mensaje) || !esCuenta(mensaje.v) || !esClave(mensaje.de)) return;
    if (mensaje.de === this.sesion) return;
    if (mensaje.v !== this.#enchufe.version) {
      // The older phone must hear us to know that it is the older one.
      if (mensaje.v < this.#enchufe.version) this.anunciar();
      this.#ajena = { version: mensaje.v, oido: this.ahora() };
    } else if (mensaje.t === "latido") {
      this.#oirLatido(mensaje);
    } else if (mensaje.t === "gesto") {
      this.#oirGesto(mensaje);
    } else {
      this.#tertulia.recibir(mensaje);
    }
    this.#tertulia.revisar();
  }

  /** Call it every `TIC_MS`. */
  tic() {
    const ahora = this.ahora();
    // Nobody is blamed for the time that this page spent frozen.
    const dormido = ahora - this.#tic - TIC_MS;
    if (dormido > TIC_MS) {
      for (const vecino of this.#vecinos.values()) vecino.oido = Math.min(ahora, vecino.oido + dormido);
      this.#escuchaDesde += dormido;
    }
    this.#tic = ahora;
    const dudosos = this.#fuera ? [] : this.#dudosos();
    const toca = ahora - this.#latido >= Math.min(this.#promesa, this.#cada()) - TIC_MS / 2;
    if (dudosos.length || toca || this.#pendiente) this.#latir(dudosos);
    this.#tertulia.revisar();
  }

  #cada() {
    return this.acompanado && !this.#fuera ? Math.min(this.#tertulia.cada(), CALMA_MS) : CALMA_MS;
  }

  /** Those to ask outright, so that a lost beat or two is not taken for a lost phone. */
  #dudosos() {
    const ahora = this.ahora();
    const tardios = this.vecinos().filter((v) => !v.fuera && ahora - v.oido > v.cada + 2 * TIC_MS);
    const sinOir = this.asentado
      ? []
      : this.#presentes.filter((s) => s !== this.sesion && !this.#vecinos.has(s));
    return [...tardios.map(({ sesion }) => sesion), ...sinOir].slice(0, MAX_VECINOS);
  }

  /** @param {string[] | true} pide Who should answer at once; true for everyone. */
  #latir(pide = []) {
    this.#latido = this.ahora();
    this.#pendiente = false;
    this.#promesa = this.#cada();
    const estado = this.#tertulia.estado();
    const serie = ++this.#serie;
    this.enviar("latido", {
      quien: this.#quien,
      serie,
      cada: this.#promesa,
      fuera: this.#fuera,
      pide,
      estado,
    });
  }

  /** @param {Record<string, any>} gesto */
  #oirGesto({ de, tipo, serie }) {
    const vecino = this.#vecinos.get(de);
    if (!vecino || !esCuenta(serie) || serie <= vecino.gesto) return;
    vecino.gesto = serie;
    this.#tertulia.oirGesto(vecino.quien, tipo);
  }

  /** @param {Record<string, any>} latido */
  #oirLatido({ de: sesion, quien, serie, cada, fuera, pide, estado }) {
    if (!esClave(quien) || !esCuenta(serie) || !esCuenta(cada) || !esObjeto(estado)) return;
    const conocido = this.#vecinos.get(sesion);
    if (conocido && serie <= conocido.serie) return;
    const oido = this.ahora();
    // A beat that was sent before its phone left may arrive after.
    const salio = conocido?.salio && oido - conocido.salio < GRACIA_MS ? conocido.salio : null;
    this.#vecinos.set(sesion, {
      sesion,
      quien,
      estado,
      serie,
      cada: Math.min(cada, CALMA_MS),
      fuera,
      oido,
      gesto: conocido?.gesto ?? 0,
      salio,
    });
    if (this.#vecinos.size > MAX_VECINOS) {
      const [masViejo] = [...this.#vecinos.values()].sort((a, b) => a.oido - b.oido);
      this.#vecinos.delete(masViejo.sesion);
    }
    if (!conocido || pide === true || (Array.isArray(pide) && pide.includes(this.sesion))) this.anunciar();
  }
}
