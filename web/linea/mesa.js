// What a couple's table and a room's have in common.

import { buscar } from "../comun/dom.js";
import { enrutar } from "../menu/rutas.js";
import { abrirMesa, cerrarMesa } from "../mesa/mesa.js";
import { cubrir } from "../mesa/velo.js";
import { GRACIA_MS } from "./acuerdo/corro.js";
import { ponerGestos } from "./piezas/gestos.js";
import { crearPausa } from "./piezas/pausa.js";

/** @import {Guardada} from "../guardado/partidas.js" */
/** @import {Corro} from "./acuerdo/corro.js" */
/** @import {Replica} from "./acuerdo/replica.js" */
/** @import {Casilla} from "./casilla.js" */
/** @import {Motivo} from "./piezas/pausa.js" */

export class MesaEnLinea {
  #desde = performance.now();
  #asentada = false;
  #casilla;
  #corro;
  #pausar;

  /** @param {Casilla} casilla It holds a match. @param {Replica} replica @param {Corro} corro @param {boolean} neutro */
  constructor(casilla, replica, corro, neutro) {
    // Closing the last table has its slot read again, which must come before this one takes the match.
    cerrarMesa();
    const guardada = /** @type {Guardada} */ (casilla.guardada);
    const salir = () => this.salir();
    this.#casilla = casilla;
    this.#corro = corro;
    this.replica = replica;
    this.partida = guardada.partida;
    this.mesa = abrirMesa({
      guardada,
      neutro,
      salir,
      ranura: casilla.ranura,
      controlados: [],
      revancha: () => this.revancha(),
      reabrir: enrutar,
    });
    casilla.conMesa(this.mesa, replica);
    this.#pausar = crearPausa(this.mesa, salir);
    this.oirGesto = ponerGestos(this.mesa, neutro, (tipo) => corro.gesto(tipo));
  }

  get abierta() {
    return !this.mesa.cierre.aborted;
  }

  get terminada() {
    return this.partida.fin !== null;
  }

  /** Whether another match has taken this one's slot. */
  get reemplazada() {
    return this.#casilla.guardada !== this.mesa.guardada;
  }

  /** Whether the others have had time to sit down and be heard. */
  get asentada() {
    this.#asentada ||= this.#corro.asentado && performance.now() - this.#desde >= GRACIA_MS;
    return this.#asentada;
  }

  /** Lets this phone move what it may, and shows or lifts the pause. @param {Motivo | null} motivo */
  mostrar(motivo) {
    const { cotejada, enDisputa, mios } = this.replica;
    // A browser that was killed can lose its last save, so anyone who is there is heard first.
    const aSolas = this.asentada && !this.replica.atrasada;
    this.mesa.controlar((cotejada || aSolas) && !enDisputa ? mios : []);
    this.#pausar(motivo);
  }

  ceder() {
    this.mesa.controlar([]);
    this.#pausar(null);
    const seguir = { texto: "Seguir aquí", hacer: enrutar };
    cubrir(buscar("#mesa"), "La Mesa está abierta en otra pestaña", "Solo una puede jugar en línea.", seguir);
  }

  salir() {}

  revancha() {}
}
