// The open match's log. Changes queue up, pass through the rules, and are saved before anyone hears of them.

import { ErrorDeReglas, PRIORIDAD, pedir } from "../motor/motor.js";

/** @import {Movimiento} from "../comun/tipos.js" */
/** @import {Guardada} from "../guardado/partidas.js" */
/** @import {Avance, Cuadro} from "./tipos.js" */

/**
 * @typedef {object} Cambio
 * @property {number} desde
 * @property {Cuadro | null} corte Where the log was cut back to, if it was.
 * @property {Avance | null} avance
 * @property {Promise<string | null> | null} opinion The dolls' opinion of its last move, on its way.
 */

export class Registro {
  /** @type {Promise<unknown>} */
  #fila = Promise.resolve();
  /** The end of the log. @type {Cuadro} */
  cuadro;

  /**
   * @param {Guardada} guardada
   * @param {Cuadro} cuadro
   * @param {AbortSignal} cierre
   * @param {(cambio: Cambio) => void} alCambiar Saves, then shows.
   */
  constructor(guardada, cuadro, cierre, alCambiar) {
    this.partida = guardada.partida;
    this.mira = guardada.yo;
    this.cuadro = cuadro;
    this.cierre = cierre;
    this.alCambiar = alCambiar;
  }

  /**
   * A move made at this phone. It is dropped if the log has moved on since `cuadro`.
   * @param {Movimiento} jugada
   * @param {Cuadro} cuadro
   */
  jugar(jugada, cuadro) {
    return this.#enFila(async () => {
      if (cuadro !== this.cuadro) return;
      const avance = await this.pedir("jugar", cuadro, { jugada, mira: this.mira });
      this.#asentar(cuadro, avance);
    });
  }

  /** @param {number} desde @param {Movimiento[]} jugadas @param {number[]} vetados */
  recibir(desde, jugadas, vetados) {
    return this.#enFila(() => this.#empalmar(desde, jugadas, vetados));
  }

  deshacer() {
    return this.#enFila(async () => {
      const { deshacer } = this.cuadro.posicion;
      if (deshacer !== null) await this.#empalmar(deshacer, [], []);
    });
  }

  /** @param {number} desde @param {Movimiento[]} jugadas @param {number[]} vetados */
  async #empalmar(desde, jugadas, vetados) {
    const { partida, mira } = this;
    if (!(desde >= 0 && desde <= partida.jugadas.length)) throw ilegal("Faltan jugadas anteriores.");
    let base = this.cuadro;
    if (desde < partida.jugadas.length) {
      const cortada = { ...partida, jugadas: partida.jugadas.slice(0, desde) };
      base = (await this.pedir("abrir", null, { partida: cortada, mira })).cuadro;
    }
    const avance = jugadas.length ? await this.pedir("seguir", base, { jugadas, mira, vetados }) : null;
    if (avance || base !== this.cuadro) this.#asentar(base, avance);
  }

  /** @param {AbortSignal} senal @returns {Promise<Movimiento>} The move of the AI whose turn it is. */
  pensar(senal) {
    return this.pedir("pensar", this.cuadro, {}, PRIORIDAD.ia, senal);
  }

  /** @param {Cuadro} base @param {Avance | null} avance */
  #asentar(base, avance) {
    this.cierre.throwIfAborted();
    const desde = base.posicion.n;
    const corte = base === this.cuadro ? null : base;
    const escenas = avance?.escenas ?? [];
    this.cuadro = escenas.at(-1)?.cuadro ?? base;
    this.partida.jugadas = this.partida.jugadas.slice(0, desde).concat(avance?.jugadas ?? []);
    this.partida.fin = this.cuadro.posicion.fin;
    const opinion =
      avance?.jugadas.length === 1 && escenas[0].relato && !this.partida.fin
        ? this.pedir("opinar", base, { jugada: avance.jugadas[0] }, PRIORIDAD.opinion)
        : null;
    this.alCambiar({ desde, corte, avance, opinion: opinion?.catch(callarSiNoEsDeReglas) ?? null });
  }

  /** Asks the rules about a position of this match. @param {string} nombre @param {Cuadro | null} cuadro @param {object} argumentos */
  pedir(nombre, cuadro, argumentos, prioridad = PRIORIDAD.jugada, senal = this.cierre) {
    const { jugadas: _, ...partida } = this.partida;
    const todos = cuadro ? { partida, posicion: cuadro.posicion, ...argumentos } : argumentos;
    return pedir(`partida.${nombre}`, todos, { juego: partida.juego, prioridad, senal });
  }

  /** @param {() => Promise<void>} cambio */
  #enFila(cambio) {
    const turno = this.#fila.then(cambio);
    this.#fila = turno.catch(() => {});
    return turno;
  }
}

/** @param {string} motivo */
function ilegal(motivo) {
  return Object.assign(new ErrorDeReglas(motivo), { name: "MovimientoIlegal" });
}

/** A match goes on without the dolls' opinion, but a fault in the rules must not pass unseen. @param {unknown} error */
export function callarSiNoEsDeReglas(error) {
  if (error instanceof ErrorDeReglas) console.error(error, error.cause);
  return null;
}
