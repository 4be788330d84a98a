// The phones on one channel: what each last said of itself, and whether it is still there.
// Every message is a beat that holds its sender's whole state, so a lost or repeated one needs no handling.
// The server bills each delivery, so only a phone whose absence would pause a match beats fast.

import * as v from "valibot";
import { Clave, Cuenta, esLlano } from "./forma.js";

export const TIC_MS = 250;
/** How late a beat may be. Presence flickers on a reconnect, so nobody who leaves it is given up for less. */
export const GRACIA_MS = 2500;
/** The slowest beat with which a phone that vanishes is missed within 3.75 s. It goes out on the fifth tick. */
export const PRISA_MS = 1200;
export const CALMA_MS = 30_000;
const MAX_CADA_MS = 120_000;
const RESPIRO_MS = 100;
/** For how long a lost message makes this phone say everything more often. */
const RUIDO_MS = 30_000;
const INSISTIR = { cada: 2000, durante: 20_000 };
const MAX_VECINOS = 64;

const Sobre = v.object({ v: Cuenta, de: Clave });
const Latido = v.object({
  quien: Clave,
  escritor: Clave,
  serie: Cuenta,
  cada: Cuenta,
  fuera: v.boolean(),
  pide: v.union([v.literal(true), v.pipe(v.array(Clave), v.maxLength(MAX_VECINOS))]),
  estado: v.unknown(),
  carga: v.optional(v.looseObject({ t: v.string() })),
});

/**
 * One page of someone's phone.
 * @template E
 * @typedef {object} Vecino
 * @property {string} sesion
 * @property {string} quien A role, or a friend's id.
 * @property {string} escritor Its device.
 * @property {E} estado
 * @property {number} serie Of its last beat, so that an older one that arrives late is dropped.
 * @property {boolean} fuera It said that it was leaving the app.
 * @property {number} desde Since when it has been here without a break.
 * @property {number} oido
 * @property {number} plazo When its next beat is due.
 * @property {number | null} salio When it left the channel's presence.
 */

/** @typedef {"aqui" | "fuera" | "cortado" | "nunca"} Situacion */
/** @typedef {{t: string} & Record<string, any>} Carga What a beat carries besides the state. */

/**
 * A couple or a room.
 * @template E
 * @typedef {object} Protocolo
 * @property {v.GenericSchema<unknown, E>} forma Of a phone's state.
 * @property {() => E} estado
 * @property {() => number} cada Milliseconds between beats while someone is listening.
 * @property {(vecino: Vecino<E>, carga?: Carga) => void} oir
 * @property {() => void} revisar Called on every tick, and whenever there is news.
 */

/**
 * @typedef {object} Transporte
 * @property {() => number} ahora
 * @property {(mensaje: object) => void} enviar
 * @property {() => number} silencio For how long the server has not answered this phone.
 * @property {string} sesion New on every page load.
 * @property {number} version
 */

/** @template E */
export class Presencia {
  /** This page is in the background. */
  fuera = false;
  /** Since when this phone has been listening without a break. */
  atentaDesde;
  /** The last other version heard, and when. @type {{version: number, oido: number} | null} */
  #ajena = null;
  /** @type {Map<string, Vecino<E>>} */
  #vecinos = new Map();
  /** The other sessions that the server lists, and since when. @type {Map<string, number>} */
  #presentes = new Map();
  #serie = 0;
  #latido = -Infinity;
  #promesa = 0;
  #anuncio = -Infinity;
  #ruido = -Infinity;
  #pendiente = false;
  #tic;
  #escuchaDesde;
  #transporte;
  #firma;
  #protocolo;

  /** @param {Transporte} transporte @param {{quien: string, escritor: string}} firma @param {Protocolo<E>} protocolo */
  constructor(transporte, firma, protocolo) {
    this.#transporte = transporte;
    this.#firma = firma;
    this.#protocolo = protocolo;
    this.sesion = transporte.sesion;
    this.ahora = transporte.ahora;
    this.#tic = this.#escuchaDesde = this.atentaDesde = this.ahora();
  }

  /** Whether it is this phone's own connection that has fallen. */
  get caido() {
    return this.#transporte.silencio() >= GRACIA_MS - 2 * TIC_MS && this.asentado;
  }

  /** Whether anyone who is there would have been heard by now. */
  get asentado() {
    return this.ahora() - this.#escuchaDesde >= GRACIA_MS;
  }

  /** Whether messages have lately been getting lost. */
  get ruidosa() {
    return this.ahora() - this.#ruido < RUIDO_MS;
  }

  /** Positive if a phone here has a newer build, negative if it has an older one. */
  get desfase() {
    const ajena = this.#ajena;
    return ajena && this.ahora() - ajena.oido < CALMA_MS ? ajena.version - this.#transporte.version : 0;
  }

  /** The pages that still answer, even from the background. */
  vecinos() {
    return [...this.#vecinos.values()].filter((vecino) => this.#sigue(vecino));
  }

  /** The pages that someone is looking at. @param {string} quien */
  de(quien) {
    return this.vecinos().filter((vecino) => vecino.quien === quien && !vecino.fuera);
  }

  /** Whether that device has been heard on this visit. @param {string} escritor */
  conoce(escritor) {
    return [...this.#vecinos.values()].some((vecino) => vecino.escritor === escritor);
  }

  /** @param {string} quien @param {string} [escritor] The only one of their devices to go by. @returns {Situacion} */
  situacion(quien, escritor) {
    if (quien === this.#firma.quien) return "aqui";
    const suyos = [...this.#vecinos.values()].filter(
      (vecino) => vecino.quien === quien && (!escritor || vecino.escritor === escritor),
    );
    if (suyos.some((vecino) => !vecino.fuera && this.#sigue(vecino))) return "aqui";
    const [ultimo] = suyos.sort((a, b) => b.oido - a.oido);
    if (!ultimo) return "nunca";
    return ultimo.fuera ? "fuera" : "cortado";
  }

  /** @param {Carga} carga */
  enviar(carga) {
    this.#latir([], carga);
  }

  /** Tell the others that this phone's state has changed: now, and again ever more rarely. */
  anunciar() {
    this.#anuncio = this.ahora();
    this.contestar();
  }

  /** Say this phone's state once. */
  contestar() {
    if (this.ahora() - this.#latido < RESPIRO_MS) this.#pendiente = true;
    else this.#latir();
  }

  /** Ask everyone for their state, unless this phone has spoken in the last `ms`. */
  llamar(ms = TIC_MS) {
    if (this.ahora() - this.#latido >= ms) this.#latir(true);
  }

  /** That device is now being waited for, whatever pace it promised. @param {string} escritor */
  apremiar(escritor) {
    for (const vecino of this.#vecinos.values()) {
      if (vecino.escritor === escritor && !vecino.fuera)
        vecino.plazo = Math.min(vecino.plazo, this.ahora() + PRISA_MS);
    }
  }

  /** The page may be frozen right after this, so it cannot wait to see whether one copy was enough. @param {boolean} fuera */
  ausentarse(fuera) {
    this.fuera = fuera;
    this.atentaDesde = this.#anuncio = this.ahora();
    for (let copias = fuera ? 3 : 1; copias > 0; copias--) this.#latir();
  }

  /** The channel has been joined, or joined again. */
  unido() {
    this.atentaDesde = this.ahora();
    if (!this.#vecinos.size) this.#escuchaDesde = this.ahora();
    this.#latir(true);
  }

  /** @param {string[]} sesiones The channel's presence. */
  presentes(sesiones) {
    const [antes, ahora] = [this.#presentes, this.ahora()];
    const otras = sesiones.filter((sesion) => sesion !== this.sesion).slice(0, MAX_VECINOS);
    this.#presentes = new Map(otras.map((sesion) => [sesion, antes.get(sesion) ?? ahora]));
    for (const vecino of this.#vecinos.values()) {
      if (this.#presentes.has(vecino.sesion)) vecino.salio = null;
      else if (antes.has(vecino.sesion)) vecino.salio = ahora;
    }
  }

  /** @param {unknown} mensaje */
  recibir(mensaje) {
    if (!v.is(Sobre, mensaje) || mensaje.de === this.sesion || !esLlano(mensaje)) return;
    if (mensaje.v === this.#transporte.version) this.#oir(mensaje.de, mensaje);
    else {
      // The older phone must hear us to know that it is the older one.
      if (mensaje.v < this.#transporte.version) this.contestar();
      this.#ajena = { version: mensaje.v, oido: this.ahora() };
    }
    this.#protocolo.revisar();
  }

  /** Call it every `TIC_MS`. */
  tic() {
    const ahora = this.ahora();
    // Nobody is blamed for the time that this page spent frozen.
    const dormido = ahora - this.#tic - TIC_MS;
    if (dormido > TIC_MS) {
      for (const vecino of this.#vecinos.values())
        vecino.plazo = Math.max(vecino.plazo, Math.min(ahora, vecino.plazo + dormido));
      this.#escuchaDesde += dormido;
    }
    if (dormido > GRACIA_MS || this.caido) this.atentaDesde = ahora;
    this.#tic = ahora;
    const dudosos = this.fuera ? [] : this.#dudosos();
    const toca = ahora - this.#latido >= Math.min(this.#promesa, this.#cada()) - TIC_MS / 2;
    if (dudosos.length || toca || this.#pendiente) this.#latir(dudosos);
    this.#protocolo.revisar();
  }

  /** @param {Vecino<E>} vecino */
  #sigue({ plazo, salio }) {
    return this.ahora() < Math.min(plazo, salio ?? Infinity) + GRACIA_MS;
  }

  #cada() {
    if (!this.#presentes.size || this.fuera) return CALMA_MS;
    const trasAnuncio = Math.max(PRISA_MS, this.#latido - this.#anuncio);
    const conRuido = this.ruidosa ? 500 * (this.#presentes.size + 1) : MAX_CADA_MS;
    return Math.round(Math.min(this.#protocolo.cada(), trasAnuncio, conRuido, MAX_CADA_MS));
  }

  /** Those to ask outright, so that a lost beat or two is not taken for a lost phone. */
  #dudosos() {
    const ahora = this.ahora();
    const callada = ahora - this.#latido;
    // In a crowd, the others are asking too.
    if (callada < TIC_MS * Math.ceil(this.#presentes.size / 3) - TIC_MS / 2) return [];
    const debidos = new Map(this.#presentes);
    for (const { sesion, fuera, plazo, salio } of this.#vecinos.values()) {
      if (fuera || salio !== null) debidos.delete(sesion);
      else debidos.set(sesion, plazo);
    }
    const paciencia = callada >= INSISTIR.cada ? INSISTIR.durante : GRACIA_MS;
    return [...debidos]
      .filter(([, plazo]) => ahora - plazo > TIC_MS && ahora - plazo < paciencia)
      .map(([sesion]) => sesion)
      .slice(0, MAX_VECINOS);
  }

  /** @param {string[] | true} pide Who should answer at once; true for everyone. @param {Carga} [carga] */
  #latir(pide = [], carga) {
    this.#latido = this.ahora();
    this.#pendiente = false;
    this.#promesa = this.#cada();
    this.#transporte.enviar({
      v: this.#transporte.version,
      de: this.sesion,
      ...this.#firma,
      serie: ++this.#serie,
      cada: this.#promesa,
      fuera: this.fuera,
      pide,
      estado: this.#protocolo.estado(),
      carga,
    });
  }

  /** @param {string} sesion @param {unknown} latido */
  #oir(sesion, latido) {
    if (!v.is(Latido, latido)) return;
    const { quien, escritor, serie, cada, fuera, pide, carga } = latido;
    const [conocido, oido] = [this.#vecinos.get(sesion), this.ahora()];
    if (conocido && serie <= conocido.serie) return this.#protocolo.oir(conocido, carga);
    const estado = v.safeParse(this.#protocolo.forma, latido.estado);
    if (!estado.success) return;
    const seguia = conocido !== undefined && this.#sigue(conocido);
    if (seguia && serie > conocido.serie + 1) this.#ruido = oido;
    /** @type {Vecino<E>} */
    const vecino = {
      sesion,
      quien,
      escritor,
      serie,
      fuera,
      oido,
      estado: estado.output,
      desde: seguia && !conocido.fuera ? conocido.desde : oido,
      plazo: oido + Math.min(cada, MAX_CADA_MS),
      // A beat that was sent before its phone left may arrive after.
      salio: seguia ? conocido.salio : null,
    };
    this.#vecinos.set(sesion, vecino);
    if (this.#vecinos.size > MAX_VECINOS) {
      const [masViejo] = [...this.#vecinos.values()].sort((a, b) => a.oido - b.oido);
      this.#vecinos.delete(masViejo.sesion);
    }
    const serieAntes = this.#serie;
    this.#protocolo.oir(vecino, carga);
    const preguntada = !seguia || pide === true || pide.includes(this.sesion);
    if (preguntada && this.#serie === serieAntes) this.contestar();
  }
}
