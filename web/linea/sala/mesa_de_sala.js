// A room's match at the table: who is missing, handing a seat to the AI, and the way back to the lobby.

import { conSuRopa } from "../../acuerdo/acta.js";
import { abrirHoja, preguntar } from "../../comun/hoja.js";
import { porQueNoResponde } from "../../red/servidor.js";
import { MesaEnLinea } from "../mesa_en_linea.js";
import { motivoPropio } from "../piezas/disputa.js";
import { boton } from "../piezas/figuras.js";
import { tituloDeAusencia } from "../piezas/pausa.js";
import { crearGente } from "./gente.js";
import { rotulo } from "./vestibulo.js";

/** @import {Amigo} from "../../acuerdo/acta.js" */
/** @import {Motivo} from "../piezas/pausa.js" */
/** @import {SesionDeSala} from "./sesion.js" */

export class MesaDeSala extends MesaEnLinea {
  /** The seats whose players were missing at the last look. @type {number[]} */
  #faltaban = [];
  /** @type {ReturnType<typeof crearGente> | null} */
  #gente = null;
  #asiento;
  #sesion;

  /** @param {SesionDeSala} sesion */
  constructor(sesion) {
    const { sala, linea } = sesion;
    super(sala.replica, sala.presencia, {
      mueve: (cuadro) => linea.activa && sala.mueve(cuadro),
      neutro: true,
      vestir: (asiento) => conSuRopa(sala.acta, asiento),
    });
    const { mesa, replica } = this;
    this.#sesion = sesion;
    this.#asiento = replica.partida.yo;
    // The archive outlives the room, which alone knows what they wore.
    replica.partida.anotar({ extra: { ropa: mesa.cartel.asientos.map(({ aspecto }) => aspecto) } });
    mesa.opciones.push(
      { texto: "La sala", hacer: () => this.#abrirSala() },
      { texto: "Rendirse", hacer: () => this.#rendirse(), si: () => this.#juega },
    );
    mesa.escenario.alGesto((_, tipo) => sala.gesto(tipo));
    sala.alGesto((quien, tipo) => {
      const asiento = replica.puestos.findIndex(({ persona }) => persona === quien);
      if (asiento >= 0) mesa.escenario.gesto(asiento, tipo);
    }, mesa.cierre);
    mesa.al("reposo", sesion.pintar);
    replica.reclamar(this.#asiento);
    sesion.pintar();
  }

  get #juega() {
    return this.#asiento !== null && !this.terminada && !this.replica.puestos[this.#asiento].retirado;
  }

  pintar() {
    const { sala } = this.#sesion;
    this.#gente?.pintar();
    this.mostrar(this.#motivo());
    if (!this.terminada) return;
    this.mesa.rotularRevancha(sala.mando ? "Revancha" : "Volver a la sala");
    this.mesa.rotular({ "data-invitado": !sala.mando || null });
  }

  otroJuego() {
    this.#sesion.volverAlVestibulo();
  }

  revancha() {
    const { sala } = this.#sesion;
    if (sala.mando && !sala.acta?.puestos.includes(null)) sala.empezar();
    else this.#sesion.volverAlVestibulo();
  }

  salir() {
    this.#sesion.salir();
  }

  async #rendirse() {
    const { puestos } = this.replica;
    const quedan = puestos.filter(({ persona, retirado }) => persona && !retirado).length;
    const texto =
      puestos.length > 2 && quedan > 1
        ? "Pierdes, y la IA sigue en tu puesto. Puedes quedarte a mirar."
        : "Pierdes, y la partida se acaba.";
    const si = await preguntar("¿Te rindes?", texto, [
      { texto: "Seguir jugando", valor: false },
      { texto: "Rendirse", valor: true, clase: "peligro" },
    ]);
    if (si && this.abierta) this.replica.rendirse(Number(this.#asiento));
  }

  /** @returns {Motivo | null} */
  #motivo() {
    const [{ sala }, { replica }, asiento] = [this.#sesion, this, this.#asiento];
    const quien = /** @type {Amigo} */ (sala.amigo(sala.yo));
    const celularDe = (/** @type {string} */ id) =>
      `el celular de ${sala.amigo(id)?.nombre ?? "alguien más"}`;
    const propio = motivoPropio(sala.presencia, replica, quien, celularDe);
    if (propio || this.terminada) return propio;
    if (sala.presencia.caido)
      return { quien, titulo: "Se cayó tu conexión… intentando volver", texto: porQueNoResponde() };
    if (asiento !== null && this.#juega && replica.puestos[asiento].ia) {
      const acciones = () => boton("Volver a mi puesto", () => sala.volverAMiPuesto(), "principal");
      return {
        quien,
        titulo: "La IA está jugando por ti",
        texto: "Puedes retomar la partida donde va.",
        acciones,
      };
    }
    return this.#ausencia();
  }

  /** @returns {Motivo | null} */
  #ausencia() {
    const { sala } = this.#sesion;
    const { puestos, partida } = this.replica;
    const situaciones = puestos.map(({ persona, ia }) =>
      persona && !ia ? sala.presencia.situacion(persona) : "aqui",
    );
    const faltan = [...situaciones.keys()].filter(
      (a) => situaciones[a] !== "aqui" && (this.asentada || situaciones[a] !== "nunca"),
    );
    for (const a of this.#faltaban.filter((a) => !faltan.includes(a)))
      this.mesa.decir(puestos[a].ia ? `La IA sigue por {${a}}` : `¡{${a}} volvió!`);
    this.#faltaban = faltan;
    const turno = partida.turno ?? -1;
    const ausente = faltan.includes(turno) ? turno : faltan[0];
    if (ausente === undefined) return this.#iaSinCelular();
    const quien = this.mesa.cartel.asientos[ausente];
    return {
      quien,
      titulo: tituloDeAusencia(quien.nombre, situaciones[ausente]),
      texto: "Pueden esperar, o dejar que la IA siga en su puesto hasta que vuelva.",
      acciones: () => boton("Que siga la IA", () => sala.darALaIa(ausente), "principal"),
      leve: ausente !== turno && situaciones.length > 2,
    };
  }

  /** The host takes such a seat by itself, unless it is gone too or has heard nobody. @returns {Motivo | null} */
  #iaSinCelular() {
    const { sala } = this.#sesion;
    const turno = this.replica.partida.turno ?? 0;
    const { ia, escritor } = this.replica.puestos[turno];
    if (!ia || !this.asentada || sala.estaAqui(escritor) || (sala.mando && this.replica.cotejada))
      return null;
    const acciones = () => boton("Que siga la IA", () => sala.darALaIa(turno), "principal");
    return {
      quien: this.mesa.cartel.asientos[turno],
      titulo: "No está el celular que juega por la IA",
      acciones,
    };
  }

  #abrirSala() {
    const { sala, codigo } = this.#sesion;
    const terminar = async () => {
      const si = await preguntar(
        "¿Terminar la partida?",
        "Se acaba para todos, sin ganador, y vuelven a la sala.",
        [
          { texto: "Seguir jugando", valor: false },
          { texto: "Terminar", valor: true, clase: "peligro" },
        ],
      );
      if (si) sala.suspender();
    };
    this.#gente = crearGente(sala);
    abrirHoja("La sala", [
      rotulo(codigo),
      this.#gente.el,
      sala.mando && !this.terminada && boton("Terminar la partida", terminar),
    ]);
  }
}
