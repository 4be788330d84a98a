// What a couple's table and a room's have in common.

import { GRACIA_MS } from "../acuerdo/presencia.js";
import { IA, OTRO_TELEFONO, PERSONA, POR_ENCARGO } from "../mesa/jugadores.js";
import { cartelDe } from "../mesa/vistas.js";
import { app } from "./app.js";
import { crearPausa } from "./piezas/pausa.js";

/** @import {Presencia} from "../acuerdo/presencia.js" */
/** @import {Replica} from "../acuerdo/replica.js" */
/** @import {Asiento, Cabecera} from "../comun/tipos.js" */
/** @import {Cuadro} from "../partida/tipos.js" */
/** @import {Motivo} from "./piezas/pausa.js" */

export class MesaEnLinea {
  #desde = performance.now();
  #asentada = false;
  #presencia;
  #pausar;

  /**
   * @param {Replica} replica It holds a match.
   * @param {Presencia<any>} presencia
   * @param {{mueve: (cuadro: Cuadro) => boolean, neutro?: boolean, vestir?: (asiento: Asiento) => Asiento}} como
   *   `mueve`: whether this phone makes the next move.
   */
  constructor(replica, presencia, { mueve, neutro = false, vestir = (asiento) => asiento }) {
    const { partida } = replica;
    const { yo } = partida;
    const salir = () => this.salir();
    this.#presencia = presencia;
    this.replica = replica;
    this.cabecera = /** @type {Cabecera} */ (partida.cabecera);
    this.mesa = app.ponerMesa({
      ...{ partida, neutro, salir },
      cartel: cartelDe(
        { ...this.cabecera, asientos: this.cabecera.asientos.map(vestir) },
        yo,
        yo === null ? [] : [yo],
      ),
      reparto(cuadro) {
        if (!mueve(cuadro)) return OTRO_TELEFONO;
        if (cuadro.por_encargo) return POR_ENCARGO;
        return cuadro.posicion.asientos[cuadro.turno ?? 0].ia ? IA : PERSONA;
      },
      revancha: () => this.revancha(),
      otroJuego: () => this.otroJuego(),
      reabrir: app.enrutar,
    });
    this.#pausar = crearPausa(this.mesa, salir);
    // The table stops when its slot is given another match, or another copy of this one.
    partida.alCambiar(({ otra }) => {
      this.reemplazada ||= otra;
    }, this.mesa.cierre);
  }

  reemplazada = false;

  get abierta() {
    return !this.mesa.cierre.aborted;
  }

  get terminada() {
    return this.replica.partida.fin !== null;
  }

  /** Whether the others have had time to sit down and be heard. */
  get asentada() {
    this.#asentada ||= this.#presencia.asentado && performance.now() - this.#desde >= GRACIA_MS;
    return this.#asentada;
  }

  /** Lets this phone move what it may, and shows or lifts the pause. @param {Motivo | null} motivo */
  mostrar(motivo) {
    this.mesa.repartir();
    this.mesa.esperarSinAfan(motivo !== null);
    this.#pausar(motivo);
  }

  ceder() {
    this.mostrar(null);
    const seguir = { texto: "Seguir aquí", hacer: app.enrutar };
    this.mesa.cubrir("La Mesa está abierta en otra pestaña", "Solo una puede jugar en línea.", seguir);
  }

  salir() {}

  revancha() {}

  otroJuego() {
    this.salir();
  }
}
