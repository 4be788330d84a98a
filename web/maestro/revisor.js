// A match's review, worked out a piece at a time and never twice. The worker keeps nothing, so this does.

import { iguales } from "../comun/huella.js";
import { Oyentes } from "../comun/oyentes.js";

/** @import {Bitacora, Movimiento} from "../comun/tipos.js" */
/** @import {Comentario, Medida, Propio, Revision, Valoracion} from "./tipos.js" */

/** @typedef {(nombre: string, argumentos: object) => Promise<any>} Pedir */
/**
 * All that has been worked out, and of which log, as JSON data.
 * @typedef {object} Apuntes
 * @property {Movimiento[]} jugadas
 * @property {Medida[]} medidas
 * @property {Comentario[]} comentarios
 * @property {{n: number}[]} paradas
 * @property {Revision | null} revision
 * @property {number} resumidas
 * @property {Propio | null} [propio]
 */

const ENTRADAS_POR_TRAMO = 120;
/** A summary reads every measure, so a long log is summed up only about this many times on the way. */
const RESUMENES = 12;
/** Positions are large, and these are enough to go on from, or to undo a turn. */
const PARADAS_APUNTADAS = 4;

export class Revisor {
  #oyentes = /** @type {Oyentes<[]>} */ (new Oyentes());
  /** Whenever there is more to show. */
  alAvanzar = this.#oyentes.agregar;
  /** Of the first `resumidas` entries. @type {Revision | null} */
  revision = null;
  resumidas = 0;
  /** What only this game can say; undefined until it is known. @type {Propio | null | undefined} */
  propio;
  /** Whether that is wanted. It takes the whole match, so it is not asked for during play. */
  conPropio = false;
  /** The seats whose long looks come first. @type {number[]} */
  orden = [];
  /** @type {Medida[]} */
  #medidas = [];
  /** @type {Comentario[]} */
  #comentarios = [];
  /** By the entries before each move. @type {Map<number, {jugada: Movimiento, valoracion: Promise<Valoracion | null>}>} */
  #vistazos = new Map();
  /** The position after each batch of measures, so that no job replays the whole log. @type {{n: number}[]} */
  #paradas = [];
  /** Raised when the log is cut, so that an answer about the old one is dropped. */
  #cortes = 0;
  /** @type {Promise<void> | null} */
  #paso = null;
  #pedir;
  #anteriores;

  /** @param {Bitacora} partida @param {Pedir} pedir @param {Promise<Apuntes | null> | null} [anteriores] From an earlier visit. */
  constructor(partida, pedir, anteriores = null) {
    this.partida = partida;
    this.#pedir = pedir;
    this.#anteriores = anteriores;
  }

  /** @returns {Apuntes} */
  get apuntes() {
    const { partida, revision, resumidas, propio } = this;
    return {
      ...{ jugadas: partida.jugadas, revision, resumidas, propio },
      medidas: this.#medidas,
      comentarios: this.#comentarios,
      paradas: this.#paradas.slice(-PARADAS_APUNTADAS),
    };
  }

  /** Whether every entry has been measured and summed up. */
  get medido() {
    return Boolean(this.revision) && this.resumidas === this.partida.jugadas.length;
  }

  get entero() {
    return (
      this.medido && !this.#faltaPropio() && !this.revision?.jugadores.some(({ faltan }) => faltan.length)
    );
  }

  /** Takes up the log as it is now, keeping what holds of it. @param {Bitacora} partida */
  seguir(partida) {
    const [antes, ahora] = [this.partida.jugadas, partida.jugadas];
    this.partida = partida;
    const corte = antes.findIndex((entrada, n) => entrada !== ahora[n] && !iguales(entrada, ahora[n]));
    if (corte >= 0 || ahora.length > antes.length) this.propio = undefined;
    if (corte < 0) return;
    this.#cortes++;
    for (const n of this.#vistazos.keys()) if (n >= corte) this.#vistazos.delete(n);
    this.#comentarios = this.#comentarios.filter(({ n }) => n < corte);
    this.#paradas = this.#paradas.filter(({ n }) => n <= corte);
    this.#medidas = this.#medidas.filter(({ n }) => n < this.#medidoHasta());
    [this.revision, this.resumidas] = [null, 0];
  }

  /** Keeps the glance that the dolls take at a move. @param {number} n @param {Movimiento} jugada @param {Promise<Valoracion | null>} valoracion */
  guardar(n, jugada, valoracion) {
    this.#vistazos.set(n, { jugada, valoracion });
  }

  /** Works until the review is whole, or nobody waits for it. Callers share the work. @param {AbortSignal} hasta */
  async trabajar(hasta) {
    while (!this.entero && !hasta.aborted) {
      this.#paso ??= this.#avanzar().finally(() => {
        this.#paso = null;
      });
      await this.#paso;
    }
  }

  async #avanzar() {
    const [cortes, total] = [this.#cortes, this.partida.jugadas.length];
    /** Answers null once the log has been cut. @type {Pedir} */
    const pedir = async (nombre, argumentos) => {
      const respuesta = await this.#pedir(nombre, {
        partida: { ...this.partida, jugadas: [] },
        ...argumentos,
      });
      return cortes === this.#cortes ? respuesta : null;
    };
    if (this.#anteriores) {
      const apuntes = await this.#anteriores;
      this.#anteriores = null;
      if (apuntes) this.#retomar(apuntes);
    } else if (this.#faltaPropio()) {
      const propio = await pedir("maestro.repasar", { partida: this.partida });
      if (cortes === this.#cortes && total === this.partida.jugadas.length) this.propio = propio;
    } else if (this.#medidoHasta() < Math.min(total, this.resumidas + total / RESUMENES)) {
      return this.#medir(pedir);
    } else if (this.medido && this.#faltan().length) {
      return this.#comentar(this.#faltan()[0], pedir);
    } else {
      const revision = await pedir("maestro.resumir", {
        medidas: this.#medidas,
        comentarios: this.#comentarios,
      });
      if (revision) [this.revision, this.resumidas] = [revision, this.#medidoHasta()];
    }
    this.#oyentes.avisar();
  }

  /** Their log may be longer, shorter or another. @param {Apuntes} apuntes */
  #retomar({ jugadas, medidas, comentarios, paradas, revision, resumidas, propio }) {
    const { partida } = this;
    [this.#medidas, this.#comentarios, this.#paradas] = [medidas, comentarios, paradas];
    Object.assign(this, { partida: { ...partida, jugadas }, revision, resumidas, propio });
    this.seguir(partida);
  }

  /** @param {Pedir} pedir */
  async #medir(pedir) {
    const [desde, posicion] = [this.#medidoHasta(), this.#paradas.at(-1) ?? null];
    const jugadas = this.partida.jugadas.slice(desde, desde + ENTRADAS_POR_TRAMO);
    const tramo = await pedir("maestro.medir", {
      posicion,
      jugadas,
      sabidas: await this.#sabidas(desde, jugadas),
    });
    if (!tramo) return;
    this.#medidas.push(...tramo.medidas);
    this.#paradas.push(tramo.posicion);
  }

  /** @param {number} n @param {Pedir} pedir */
  async #comentar(n, pedir) {
    const posicion = this.#paradas.findLast((parada) => parada.n <= n) ?? null;
    const jugadas = this.partida.jugadas.slice(posicion?.n ?? 0, n + 1);
    const comentario = await pedir("maestro.comentar", { posicion, jugadas });
    if (comentario) this.#comentarios.push(comentario);
  }

  /** The glances already taken at these entries. One that failed is simply taken again. @param {number} desde @param {Movimiento[]} jugadas */
  async #sabidas(desde, jugadas) {
    /** @type {Record<number, Valoracion | null>} */
    const sabidas = {};
    for (const [i, jugada] of jugadas.entries()) {
      const vistazo = this.#vistazos.get(desde + i);
      const valoracion = iguales(vistazo?.jugada, jugada)
        ? await vistazo?.valoracion.catch(() => undefined)
        : undefined;
      if (valoracion !== undefined) sabidas[desde + i] = valoracion;
    }
    return sabidas;
  }

  #medidoHasta() {
    return this.#paradas.at(-1)?.n ?? 0;
  }

  /** The long looks that the next seat still lacks: a review is shown a seat at a time. */
  #faltan() {
    const deCada = this.revision?.jugadores.map(({ faltan }) => faltan) ?? [];
    const faltan =
      [...this.orden.map((asiento) => deCada[asiento]), ...deCada].find((suyas) => suyas?.length) ?? [];
    return faltan.filter((n) => !this.#comentarios.some((comentario) => comentario.n === n));
  }

  #faltaPropio() {
    return this.conPropio && this.propio === undefined;
  }
}
