// A room's match at the table: who is missing, handing a seat to the AI, and the way back to the lobby.

import { buscar, h, llenar } from "../../comun/dom.js";
import { abrirHoja, preguntar } from "../../comun/hoja.js";
import { alAzar } from "../../comun/partida.js";
import { MesaEnLinea } from "../mesa.js";
import { boton } from "../piezas/figuras.js";
import { lienzo } from "../piezas/lienzo.js";
import { motivoPropio, tituloDeAusencia } from "../piezas/pausa.js";
import { crearGente } from "./gente.js";
import { rotulo } from "./vestibulo.js";

/** @import {Amigo} from "../acuerdo/sala.js" */
/** @import {Motivo} from "../piezas/pausa.js" */
/** @import {Reunion} from "./reunion.js" */

export class MesaDeSala extends MesaEnLinea {
  /** The seats whose players were missing at the last look. @type {number[]} */
  #faltaban = [];
  /** @type {ReturnType<typeof crearGente> | null} */
  #gente = null;
  #reunion;
  #personas;
  #final;

  /** @param {Reunion} reunion */
  constructor(reunion) {
    const { sala, casilla } = reunion;
    super(casilla, sala.replica, sala.corro, true);
    this.#reunion = reunion;
    this.#personas = sala.registro?.cabecera.personas ?? [];
    this.#final = lienzo(this.mesa.lugares.final.appendChild(h("div", { class: "l-revancha" })));
    this.mesa.opciones.push({ texto: "La sala", hacer: () => this.#abrirSala() });
    this.mesa.al("reposo", () => this.pintar());
    if (sala.asiento !== null && !sala.replica.puestos[sala.asiento].ia) sala.replica.reclamar(sala.asiento);
    this.pintar();
  }

  pintar() {
    const { sala } = this.#reunion;
    this.#gente?.pintar();
    this.mostrar(this.terminada ? null : this.#motivo());
    this.#final(sala.mando, () => {
      llenar(buscar("#revancha"), sala.mando ? "Revancha" : "Volver a la sala");
      return sala.mando && boton("Volver a la sala", () => this.#reunion.volverAlVestibulo());
    });
  }

  /** @param {string} quien @param {unknown} tipo */
  gesto(quien, tipo) {
    if (this.abierta && this.#personas.includes(quien)) this.oirGesto(this.#personas.indexOf(quien), tipo);
  }

  revancha() {
    const { sala } = this.#reunion;
    if (sala.mando && !sala.acta?.puestos.includes(null)) sala.empezar(alAzar(8));
    else this.#reunion.volverAlVestibulo();
  }

  salir() {
    this.#reunion.salir();
  }

  /** @returns {Motivo | null} */
  #motivo() {
    const { sala } = this.#reunion;
    const { corro, asiento, replica } = sala;
    const { muneco, color } = /** @type {Amigo} */ (sala.amigo(sala.yo));
    const quien = { muneco, color };
    const propio = motivoPropio(corro, replica, quien, asiento);
    if (propio) return propio;
    if (asiento !== null && replica.puestos[asiento].ia) {
      const acciones = () => boton("Volver a mi puesto", () => replica.relevar(asiento, null), "principal");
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
    const { sala } = this.#reunion;
    const { corro, replica } = sala;
    const situaciones = this.#personas.map((id, a) =>
      id && !replica.puestos[a].ia ? corro.situacion(id) : "aqui",
    );
    const faltan = [...situaciones.keys()].filter(
      (a) => situaciones[a] !== "aqui" && (this.asentada || situaciones[a] !== "nunca"),
    );
    for (const a of this.#faltaban.filter((a) => !faltan.includes(a))) {
      this.mesa.decir(replica.puestos[a].ia ? `La IA sigue por {${a}}` : `¡{${a}} volvió!`);
    }
    this.#faltaban = faltan;
    const turno = this.mesa.cuadro?.turno ?? -1;
    const ausente = faltan.includes(turno) ? turno : faltan[0];
    if (ausente === undefined) return null;
    const { nombre, muneco, color } = this.partida.asientos[ausente];
    return {
      quien: { muneco, color },
      titulo: tituloDeAusencia(nombre, situaciones[ausente]),
      texto: "Pueden esperar, o dejar que la IA siga en su puesto hasta que vuelva.",
      acciones: () => boton("Que siga la IA", () => sala.darALaIa(ausente), "principal"),
      leve: ausente !== turno && situaciones.length > 2,
    };
  }

  #abrirSala() {
    const { sala, codigo } = this.#reunion;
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
