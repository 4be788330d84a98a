// Who does what next: it animates what the log has gained, then asks the player of the seat whose turn it is.

import { iguales } from "../comun/huella.js";
import { OTRO_TELEFONO } from "./jugadores.js";

/** @import {Movimiento, Posible, Vista} from "../comun/tipos.js" */
/** @import {Partida} from "../partida/partida.js" */
/** @import {Cambio, Cuadro} from "../partida/tipos.js" */
/** @import {Jugador, Reparto} from "./jugadores.js" */
/** @import {Pantalla} from "./pantalla.js" */

/**
 * @typedef {object} Avisos
 * @property {() => void} ocupada
 * @property {(cambio: Cambio) => void} mostrado
 * @property {(cuadro: Cuadro) => void} reposo
 * @property {(error: unknown) => void} fallo
 */

/** The author of a change that is painted and not animated. */
export const DE_UN_SALTO = "salto";

const PAUSAS_MS = { ia: 300, iaDeSeguido: 100, paraDeshacer: 700, sola: 300, solaDeSeguido: 120 };

/** The rules answer sooner than this, and the table is then redrawn once, for the move itself. */
const TARDANZA_MS = 150;

export class Director {
  /** The seat that may touch. @type {number | null} */
  permitido = null;
  /** What it may play. @type {Posible[]} */
  posibles = [];
  /** Resolves when all that is queued has been shown. */
  mostrado = Promise.resolve();
  #porMostrar = 0;
  /** Fires when whatever was about to happen no longer should. */
  #vez = new AbortController();
  /** The turn that the screen shows as being waited for. @type {{tocable: boolean} | null} */
  #reposo = null;
  /** @type {{cuadro: Cuadro, jugador: Jugador, jugada: Promise<Movimiento>, soltar: AbortController} | null} */
  #idea = null;
  /** Whom the table is waiting for. @type {Jugador | null} */
  #esperado = null;
  /** @type {number | null} */
  #ultimoEnJugar = null;
  #enPantalla;
  #mesa;

  /**
   * @param {Cuadro} cuadro What the view has painted.
   * @param {{partida: Partida, vista: Vista, pantalla: Pantalla, reparto: Reparto, avisar: Avisos, cierre: AbortSignal}} mesa
   */
  constructor(cuadro, mesa) {
    this.#enPantalla = cuadro;
    this.#mesa = mesa;
    mesa.cierre.addEventListener("abort", () => {
      this.#idea?.soltar.abort();
      this.#cerrarElTurno();
    });
  }

  /** A person's move; resolves after its animation. @param {Movimiento} jugada */
  async jugar(jugada) {
    if (this.permitido === null) return;
    this.#mesa.pantalla.callar();
    if (this.#esperado?.admite?.(jugada) === false) {
      this.#interrumpir();
      this.#mesa.vista.pintar(this.#enPantalla.vista);
      return this.revisar();
    }
    await this.#anotar(jugada);
    await this.mostrado;
  }

  /** Call it when the `reparto` may answer otherwise. */
  repartir() {
    if (this.#jugadorDe(this.#enPantalla) !== this.#esperado) this.revisar();
  }

  /** Decides again what comes next, unless an animation will when it ends. */
  revisar() {
    if (this.#porMostrar || this.#mesa.cierre.aborted) return;
    this.#interrumpir();
    this.#vez = new AbortController();
    this.#seguir(this.#vez.signal).catch(this.#mesa.avisar.fallo);
  }

  /** @param {Cambio} cambio */
  mostrar(cambio) {
    const { cierre, avisar } = this.#mesa;
    this.#interrumpir();
    this.#adelantarIdea();
    this.#porMostrar++;
    this.mostrado = this.mostrado.then(async () => {
      if (!cierre.aborted) await this.#representar(cambio).catch(avisar.fallo);
      this.#porMostrar--;
      this.revisar();
    });
  }

  #cerrarElTurno() {
    this.#vez.abort();
    [this.permitido, this.posibles] = [null, []];
  }

  #interrumpir() {
    const reposo = this.#reposo;
    if (!reposo || this.#mesa.cierre.aborted) return;
    this.#reposo = null;
    this.#cerrarElTurno();
    if (reposo.tocable) this.#mesa.vista.permitir(null);
    this.#mesa.pantalla.ocupar();
    this.#mesa.avisar.ocupada();
  }

  /** @param {Movimiento} jugada */
  async #anotar(jugada) {
    const { partida, avisar } = this.#mesa;
    this.#cerrarElTurno();
    const tardanza = setTimeout(() => this.#interrumpir(), TARDANZA_MS);
    const hecha = await partida.jugar(jugada, this.#enPantalla).catch(avisar.fallo);
    clearTimeout(tardanza);
    // A move that the match dropped, with no change to show for it, leaves the turn where it was.
    if (hecha === false && this.#vez.signal.aborted) this.revisar();
  }

  /** @param {Cambio} cambio */
  async #representar(cambio) {
    const { vista, pantalla, cierre, avisar } = this.#mesa;
    const { base, corta, avance, autor } = cambio;
    const escenas = autor === DE_UN_SALTO ? [] : (avance?.escenas ?? []);
    vista.senalar(null);
    if (corta || !escenas.length)
      [this.#enPantalla, this.#ultimoEnJugar] = [
        (!escenas.length && avance?.escenas.at(-1)?.cuadro) || base || this.#enPantalla,
        null,
      ];
    let antes = (escenas.length && avance?.salto) || this.#enPantalla.vista;
    if (corta || !escenas.length || avance?.salto) {
      vista.pintar(antes);
      pantalla.callar();
    }
    for (const { relato, adelanta, cuadro } of escenas) {
      if (relato) {
        pantalla.empezarJugada(relato);
        // The match is safe in its log, so a view that trips is simply painted cold.
        await vista.animar(antes, relato, cuadro.vista).catch((error) => {
          if (cierre.aborted) return;
          console.error(error);
          vista.pintar(cuadro.vista);
        });
        if (cierre.aborted) return;
        this.#ultimoEnJugar = relato.asiento;
        if (adelanta !== null) pantalla.reaccionar({ tipo: "adelanta", asiento: adelanta });
      }
      [antes, this.#enPantalla] = [cuadro.vista, cuadro];
      pantalla.marcar(cuadro);
    }
    avisar.mostrado(cambio);
  }

  /** @param {AbortSignal} vez */
  async #seguir(vez) {
    const { vista, pantalla, avisar } = this.#mesa;
    const cuadro = this.#enPantalla;
    const jugador = this.#jugadorDe(cuadro);
    const idea = this.#adelantarIdea();
    const sola = jugador.sola?.(cuadro);
    this.#esperado = jugador;
    this.#reposo = { tocable: Boolean(jugador.posibles && !sola) };
    if (jugador.posibles && !sola) {
      [this.permitido, this.posibles] = [cuadro.turno, jugador.posibles(cuadro)];
      vista.permitir(cuadro.turno);
    }
    pantalla.reposar(cuadro, this.permitido !== null);
    avisar.reposo(cuadro);
    if (sola && !cuadro.solo_azar)
      vista.senalar(cuadro.posibles.find((p) => iguales(p.jugada, sola)) ?? null);
    if (!sola && !idea) return;
    await pantalla.ritmo.esperar(idea ? this.#pausaDeLaIa(cuadro) : this.#pausaDeLaSola(cuadro));
    const jugada = sola ?? (await idea);
    if (jugada && !vez.aborted) await this.#anotar(jugada);
  }

  /** @param {Cuadro} cuadro */
  #pausaDeLaIa({ turno, posicion, solo_azar }) {
    if (solo_azar && posicion.deshacer !== null) return PAUSAS_MS.paraDeshacer;
    return this.#ultimoEnJugar === turno ? PAUSAS_MS.iaDeSeguido : PAUSAS_MS.ia;
  }

  /** @param {Cuadro} cuadro */
  #pausaDeLaSola({ turno, solo_azar }) {
    return solo_azar || this.#ultimoEnJugar === turno ? PAUSAS_MS.solaDeSeguido : PAUSAS_MS.sola;
  }

  /** @param {Cuadro | null} cuadro */
  #jugadorDe(cuadro) {
    return cuadro && cuadro.turno !== null ? this.#mesa.reparto(cuadro) : OTRO_TELEFONO;
  }

  #adelantarIdea() {
    const { partida } = this.#mesa;
    const { cuadro } = partida;
    const jugador = this.#jugadorDe(cuadro);
    if (this.#idea?.cuadro === cuadro && this.#idea.jugador === jugador) return this.#idea.jugada;
    this.#idea?.soltar.abort();
    this.#idea = null;
    if (!cuadro || !jugador.decidir) return null;
    const soltar = new AbortController();
    const jugada = jugador.decidir(partida, cuadro, soltar.signal);
    jugada.catch(() => {});
    this.#idea = { cuadro, jugador, jugada, soltar };
    return jugada;
  }
}
