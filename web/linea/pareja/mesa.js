// A couple's match at the table: who may move, the pause, gestures, resigning and the rematch.

import { buscar, h, poner } from "../../comun/dom.js";
import { irAlMenu } from "../../comun/historial.js";
import { preguntar } from "../../comun/hoja.js";
import { nombreDe } from "../../comun/partida.js";
import { enrutar } from "../../menu/rutas.js";
import { canonico } from "../acuerdo/cadena.js";
import { MesaEnLinea } from "../mesa.js";
import { botonDeCompartir } from "../piezas/compartir.js";
import { boton } from "../piezas/figuras.js";
import { lienzo } from "../piezas/lienzo.js";
import { motivoPropio, tituloDeAusencia } from "../piezas/pausa.js";
import { enlaceDe } from "./vinculo.js";

/** @import {Invitacion} from "../acuerdo/pareja.js" */
/** @import {Motivo} from "../piezas/pausa.js" */
/** @import {Casa} from "./casa.js" */

export class MesaDePareja extends MesaEnLinea {
  /** Whether the partner has sat at this table, is missing from it, and left it on purpose. */
  #visto = false;
  #falta = false;
  #aplazada = false;
  #casa;
  #respuestas;

  /** @param {Casa} casa @param {string} juego */
  constructor(casa, juego) {
    const { pareja } = casa;
    super(casa.casillas[juego], pareja.replica(juego), pareja.corro, false);
    this.#casa = casa;
    this.juego = juego;
    this.#respuestas = lienzo(this.mesa.lugares.final.appendChild(h("div", { class: "l-revancha" })));
    this.mesa.opciones.push({ texto: "Salir o rendirse", hacer: () => this.salir() });
    this.mesa.cierre.addEventListener("abort", () => pareja.sentarse(null));
    pareja.sentarse(juego);
    this.pintar();
  }

  pintar() {
    const { pareja, otro } = this.#casa;
    const { situacion } = pareja;
    if (situacion === "aqui") {
      if (this.#falta && !this.terminada)
        this.mesa.decir(`¡${otro.nombre} ${this.#visto ? "volvió" : "llegó"}!`);
      [this.#visto, this.#falta, this.#aplazada] = [true, false, false];
    }
    this.#aplazada ||= this.#visto && situacion === "aparte";
    this.mostrar(this.terminada ? null : this.#motivo());
    if (this.terminada) this.#pintarRevancha();
  }

  /** @param {unknown} tipo */
  gesto(tipo) {
    if (this.abierta) this.oirGesto(1 - this.#casa.pareja.asiento, tipo);
  }

  /** @param {Invitacion} invitacion */
  esLaRevancha({ juego, opciones }) {
    return this.terminada && juego === this.juego && canonico(opciones) === canonico(this.partida.opciones);
  }

  revancha() {
    const { recibida, enviada } = this.#casa.pareja;
    const { juego, opciones, empieza } = this.partida;
    if (recibida && this.esLaRevancha(recibida)) this.#casa.aceptar(recibida);
    else if (!enviada || !this.esLaRevancha(enviada))
      this.#casa.invitar({ juego, opciones, empieza: 1 - empieza }, false);
  }

  async salir() {
    if (this.terminada || !this.abierta) return irAlMenu();
    const { pareja, otro } = this.#casa;
    const texto = `Queda guardada para seguirla cuando quieran. Si te rindes, gana ${otro.nombre}.`;
    const respuesta = await preguntar("¿Sales de la partida?", texto, [
      { texto: "Rendirse", valor: "rendirse", clase: "peligro" },
      { texto: "Seguir después", valor: "después", clase: "principal" },
    ]);
    if (respuesta === "rendirse") this.replica.rendirse(pareja.asiento);
    else if (respuesta) irAlMenu();
  }

  /** @returns {Motivo | null} */
  #motivo() {
    const { pareja, yo, otro, vinculo } = this.#casa;
    const { corro, asiento, situacion } = pareja;
    const propio = motivoPropio(corro, this.replica, yo, asiento);
    if (propio) return propio;
    if (!this.replica.pretende(asiento)) {
      const acciones = () => boton("Seguir aquí", enrutar, "principal");
      return {
        quien: yo,
        titulo: "La partida siguió en otro teléfono",
        texto: "Aquí solo se mira.",
        acciones,
      };
    }
    if (situacion === "aqui" || (!this.#visto && !this.asentada)) return null;
    this.#falta = true;
    const mensaje = `¿Seguimos nuestra partida de ${nombreDe(this.juego)}?`;
    const acciones = () => botonDeCompartir("Avisar", mensaje, enlaceDe(vinculo, this.partida));
    let titulo = tituloDeAusencia(otro.nombre, situacion === "aparte" ? "nunca" : situacion);
    if (this.#aplazada) titulo = `${otro.nombre} dejó la partida para después`;
    if (corro.desfase < 0) titulo = `El teléfono de ${otro.nombre} se está actualizando…`;
    return { quien: otro, titulo, acciones };
  }

  #pintarRevancha() {
    const { pareja, otro, vinculo } = this.#casa;
    const [pedida, ofrecida] = [pareja.enviada, pareja.recibida].map((i) =>
      i && this.esLaRevancha(i) ? i : null,
    );
    const lejos = pedida && !pareja.corro.de(pareja.otro);
    this.#respuestas([pedida?.id, ofrecida?.id, lejos], () => {
      poner(buscar("#revancha"), { hidden: Boolean(pedida) });
      const texto = pedida ? `Esperando a que ${otro.nombre} acepte…` : `¡${otro.nombre} quiere la revancha!`;
      return [
        (pedida || ofrecida) && h("p", { role: "status" }, texto),
        pedida && boton("Cancelar", () => pareja.cancelar()),
        lejos && botonDeCompartir("Avisar", "¿La revancha?", enlaceDe(vinculo, pedida)),
        !pedida && ofrecida && boton("Ahora no", () => pareja.rechazar(ofrecida)),
      ];
    });
  }
}
