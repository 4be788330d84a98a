// A match's review, worked out a piece at a time and never twice. The worker keeps nothing, so this does.

import { iguales } from "../comun/huella.js";
import { Oyentes } from "../comun/oyentes.js";

/** @import {Bitacora, Movimiento} from "../comun/tipos.js" */
/** @import {Comentario, Medida, Propio, Revision, Valoracion} from "./tipos.js" */

const ENTRADAS_POR_TRAMO = 120;
const COMENTARIOS_POR_TRAMO = 6;
/** A summary reads every measure, so a long log is summed up only about this many times on the way. */
const RESUMENES = 12;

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
  /** @type {Medida[]} */
  #medidas = [];
  /** @type {Comentario[]} */
  #comentarios = [];
  /** By the entries before each move. @type {Map<number, {jugada: Movimiento, valoracion: Promise<Valoracion | null>}>} */
  #vistazos = new Map();
  /** Where the measures end. @type {{n: number} | null} */
  #posicion = null;
  /** Raised when the log is cut, so that an answer about the old one is dropped. */
  #cortes = 0;
  /** @type {Promise<void> | null} */
  #paso = null;
  #pedir;

  /** @param {Bitacora} partida @param {(nombre: string, argumentos: object) => Promise<any>} pedir */
  constructor(partida, pedir) {
    this.partida = partida;
    this.#pedir = pedir;
  }

  /** Whether every entry has been measured and summed up. */
  get medido() {
    return Boolean(this.revision) && this.resumidas === this.partida.jugadas.length;
  }

  get entero() {
    return this.medido && !this.#faltan().length && !this.#faltaPropio();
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
    if ((this.#posicion?.n ?? 0) <= corte) return;
    // The position at the cut is gone, so the log is walked again, though not valued again.
    for (const { n, valoracion } of this.#medidas) {
      if (n < corte && valoracion) this.guardar(n, ahora[n], Promise.resolve(valoracion));
    }
    [this.#medidas, this.#posicion, this.revision, this.resumidas] = [[], null, null, 0];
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
    const { partida } = this;
    const [cortes, medidas, total] = [this.#cortes, this.#posicion?.n ?? 0, partida.jugadas.length];
    const vale = () => cortes === this.#cortes;
    const cabecera = { ...partida, jugadas: [] };
    if (this.#faltaPropio()) {
      const propio = await this.#pedir("maestro.repasar", { partida });
      if (!vale() || this.partida.jugadas.length > total) return;
      this.propio = propio;
      return this.#oyentes.avisar();
    }
    if (medidas < total) {
      const jugadas = partida.jugadas.slice(medidas, medidas + ENTRADAS_POR_TRAMO);
      const sabidas = await this.#sabidas(medidas, jugadas);
      const tramo = await this.#pedir("maestro.medir", {
        partida: cabecera,
        posicion: this.#posicion,
        jugadas,
        sabidas,
      });
      if (!vale()) return;
      this.#medidas.push(...tramo.medidas);
      this.#posicion = tramo.posicion;
      if (tramo.posicion.n < Math.min(total, this.resumidas + total / RESUMENES)) return;
    } else if (this.medido) {
      const cuales = this.#faltan().slice(0, COMENTARIOS_POR_TRAMO);
      const comentarios = await this.#pedir("maestro.comentar", { partida, cuales });
      if (!vale()) return;
      this.#comentarios.push(...comentarios);
    }
    const argumentos = { partida: cabecera, medidas: this.#medidas, comentarios: this.#comentarios };
    const revision = await this.#pedir("maestro.resumir", argumentos);
    if (!vale()) return;
    [this.revision, this.resumidas] = [revision, this.#posicion?.n ?? 0];
    this.#oyentes.avisar();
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

  #faltan() {
    return this.revision?.jugadores.flatMap(({ faltan }) => faltan) ?? [];
  }

  #faltaPropio() {
    return this.conPropio && this.propio === undefined;
  }
}
