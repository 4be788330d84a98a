// A couple's match at the table: the pause, how far a move has got, phrases, resigning and the rematch.

import { sonLaMisma } from "../../acuerdo/invitaciones.js";
import { h, llenar, poner } from "../../comun/dom.js";
import { irAlMenu } from "../../comun/historial.js";
import { preguntar } from "../../comun/hoja.js";
import { nombreDe } from "../../comun/nombres.js";
import { completarOpciones } from "../../comun/opciones.js";
import { SITIO } from "../../comun/sitio.js";
import { apuestaQueSigue } from "../../libro/apuestas.js";
import { comoPuestos } from "../../partida/puestos.js";
import { libro } from "../../partida/telefono.js";
import { porQueNoResponde } from "../../red/servidor.js";
import { app } from "../app.js";
import { quiereAvisos } from "../avisos.js";
import { MesaEnLinea } from "../mesa_en_linea.js";
import { botonDeCompartir } from "../piezas/compartir.js";
import { motivoPropio } from "../piezas/disputa.js";
import { boton, botonDiscreto } from "../piezas/figuras.js";
import { lienzo } from "../piezas/lienzo.js";
import { tituloDeAusencia } from "../piezas/pausa.js";
import { abrirAvisos, abrirMuestraPorMi, conoceMuestraPorMi, muestraPorMi, SIN_BUZON } from "./buzon.js";
import { botonDeFrases, FRASES } from "./frases.js";
import { enlaceDe } from "./vinculo.js";

/** @import {Invitacion} from "../../acuerdo/invitaciones.js" */
/** @import {Motivo} from "../piezas/pausa.js" */
/** @import {SesionDePareja} from "./sesion.js" */

const ENTREGAS = {
  saliendo: "Enviando…",
  aqui: "Solo en tu celular",
  enviada: "✓ Enviada",
  vista: "✓✓ Vista",
};
const SALIENDO_MS = 2500;
/** Coming back after longer is another visit, in which the partner has not been at the table. */
const VISITA_MS = 120_000;
const ENTRE_RECADOS_MS = { gesto: 600, frase: 2600 };

export class MesaDePareja extends MesaEnLinea {
  /** Whether the partner has sat at this table on this visit, is missing from it, and left it on purpose. */
  #visto = false;
  #falta = false;
  #aplazada = false;
  #pintada = Date.now();
  #ultima = { huella: "", desde: 0 };
  #proximoRecado = Infinity;
  #entrega = h("span", { class: "l-entrega", hidden: true });
  #alFinal = lienzo(this.mesa.lugares.final.appendChild(h("div", { class: "l-revancha" })));
  #asiento;
  #sesion;

  /** @param {SesionDePareja} sesion @param {string} juego */
  constructor(sesion, juego) {
    const { pareja } = sesion;
    const mueve = (/** @type {import("../../partida/tipos.js").Cuadro} */ cuadro) =>
      sesion.linea.activa && pareja.mueve(juego, cuadro);
    super(pareja.replica(juego), pareja.presencia, { mueve });
    const { mesa } = this;
    this.#sesion = sesion;
    this.#asiento = Number(this.replica.partida.yo);
    this.juego = juego;
    mesa.lugares.derecha.before(h("div", { class: "l-ancla" }, this.#entrega));
    mesa.lugares.derecha.append(botonDeFrases((frase) => this.#mandar(frase)));
    mesa.escenario.alGesto((_, tipo) => pareja.decir(tipo));
    if (SITIO.juegos[juego].secretos)
      mesa.opciones.push({
        texto: "Muestra por mí",
        hacer: () => abrirMuestraPorMi(sesion, sesion.pintar),
        si: () => this.#juega,
      });
    mesa.opciones.push(
      { texto: "Avisos", hacer: () => abrirAvisos(sesion), si: () => !pareja.correo.cartero.ausente },
      { texto: "Salir o rendirse", hacer: () => this.salir(), si: () => this.#juega },
    );
    // What was missed is played first.
    mesa.al("reposo", () => {
      if (this.#proximoRecado === Infinity) this.#proximoRecado = 0;
      sesion.pintar();
    });
    mesa.cierre.addEventListener("abort", () => pareja.sentarse(null));
    pareja.sentarse(juego);
    sesion.pintar();
  }

  get #juega() {
    return !this.terminada && !this.replica.puestos[this.#asiento].retirado;
  }

  pintar() {
    const { situacion, presencia } = this.#sesion.pareja;
    if (Date.now() - this.#pintada > VISITA_MS) this.#visto = this.#aplazada = false;
    if (!presencia.fuera) this.#pintada = Date.now();
    if (situacion === "aqui") {
      if (this.#falta && !this.terminada)
        this.mesa.decir(`¡${this.#sesion.otro.nombre} ${this.#visto ? "volvió" : "llegó"}!`);
      [this.#visto, this.#falta, this.#aplazada] = [true, false, false];
    }
    this.#aplazada ||= this.#visto && situacion === "aparte";
    this.mostrar(this.#motivo());
    this.#pintarEntrega();
    this.#delegar();
    this.#ofrecerMuestra();
    if (!presencia.fuera) this.#escuchar();
    if (this.terminada) this.#pintarRevancha();
  }

  /** @param {Invitacion} invitacion */
  esLaRevancha(invitacion) {
    return this.terminada && invitacion.juego === this.juego && sonLaMisma(invitacion, this.#revancha());
  }

  revancha() {
    const { invitaciones } = this.#sesion.pareja;
    const [recibida, enviada] = [invitaciones.recibida(this.juego), invitaciones.enviada(this.juego)];
    const { empieza, asientos } = this.cabecera;
    if (recibida && this.esLaRevancha(recibida)) this.#sesion.aceptar(recibida);
    else if (!enviada || !this.esLaRevancha(enviada))
      this.#sesion.invitar(this.#revancha(), { empieza: (empieza + 1) % asientos.length });
  }

  async salir() {
    if (!this.abierta || !this.#juega) return irAlMenu();
    const { nombre } = this.#sesion.otro;
    const { puestos } = this.replica;
    const siguen = puestos.length > 2 && !puestos.some(({ retirado }) => retirado);
    const siTeRindes =
      puestos.length === 2 ? `gana ${nombre}` : siguen ? "pierdes y la IA sigue en tu puesto" : "se acaba";
    const { apuesta } = this.cabecera;
    const enJuego = apuesta ? `, y cuenta para la apuesta («${apuesta.texto}»)` : "";
    const respuesta = await preguntar(
      "¿Sales de la partida?",
      `Queda guardada para seguirla cuando quieran. Si te rindes, ${siTeRindes}${enJuego}.`,
      [
        { texto: "Rendirse", valor: "rendirse", clase: "peligro" },
        { texto: "Seguir después", valor: "después", clase: "principal" },
      ],
    );
    if (respuesta === "rendirse" && this.abierta) this.replica.rendirse(this.#asiento);
    else if (respuesta) irAlMenu();
  }

  #revancha() {
    const { juego, opciones, asientos, apuesta } = this.cabecera;
    return this.#sesion.mesaDe({
      ...{ juego, modo: "linea", nivel: "normal" },
      opciones: completarOpciones(juego, opciones),
      puestos: comoPuestos(asientos),
      apuesta: apuestaQueSigue(libro, apuesta),
    });
  }

  /** @returns {Motivo | null} */
  #motivo() {
    const { pareja, yo, otro } = this.#sesion;
    const { presencia, correo } = pareja;
    const celularDe = (/** @type {string} */ rol) =>
      rol === pareja.otro ? `el celular de ${otro.nombre}` : "tu otro celular";
    const propio = motivoPropio(presencia, this.replica, yo, celularDe);
    if (propio || this.terminada) return propio;
    if (!pareja.pendiente(this.juego))
      return {
        quien: yo,
        titulo: "Esta partida ya se acabó en otro celular",
        texto: "El final llega apenas ese se conecte.",
        leve: true,
      };
    if (pareja.enOtra(this.juego)) {
      return {
        quien: otro,
        titulo: `${otro.nombre} tiene a medias otra partida de ${nombreDe(this.juego)}`,
        texto: "Si te pasas a esa, esta queda en «Partidas jugadas».",
        acciones: () => boton("Pasarme a esa", () => pareja.pasarseALaOtra(this.juego), "principal"),
      };
    }
    if (this.#juega && !this.replica.pretende(this.#asiento)) {
      const acciones = () => boton("Seguir aquí", app.enrutar, "principal");
      return {
        quien: yo,
        titulo: "La partida siguió en otro celular",
        texto: "Aquí solo se mira.",
        acciones,
      };
    }
    if (presencia.caido && (this.#visto || !correo.cartero.leido || correo.cartero.error)) {
      const texto = `${porQueNoResponde()} Lo que juegues sale apenas vuelva.`;
      return { quien: yo, titulo: "Se cayó tu conexión… intentando volver", texto, leve: !this.#visto };
    }
    return this.#ausencia();
  }

  /** A pause if the two were playing together; else it starts folded. @returns {Motivo | null} */
  #ausencia() {
    const { pareja, otro, vinculo } = this.#sesion;
    const { situacion, presencia } = pareja;
    const { ausente, error } = pareja.correo.cartero;
    const seRetiro = this.replica.puestos.some(
      ({ persona, retirado }) => retirado && persona === pareja.otro,
    );
    if (situacion === "aqui" || seRetiro || (!this.#visto && !this.asentada)) return null;
    this.#falta = true;
    let titulo = tituloDeAusencia(otro.nombre, situacion === "aparte" ? "nunca" : situacion);
    if (!this.#visto)
      titulo = `${otro.nombre} no está en ${situacion === "aparte" ? "esta partida" : "la mesa"}`;
    if (!this.#visto && ausente && situacion !== "aparte")
      titulo += ": las jugadas solo llegan con los dos aquí";
    if (this.#aplazada) titulo = `${otro.nombre} dejó la partida para después`;
    if (presencia.desfase < 0) titulo = `El celular de ${otro.nombre} se está actualizando…`;
    const conBuzon = error
      ? `${error.message} Seguimos intentando.`
      : "Juega cuando quieras: tu jugada le queda esperando.";
    const mensaje = `¿Seguimos nuestra partida de ${nombreDe(this.juego)}?`;
    const ofrece = {
      avisos: !ausente && !quiereAvisos(),
      muestra: SITIO.juegos[this.juego].secretos && !muestraPorMi(),
    };
    return {
      ...{ titulo, ofrece },
      quien: otro,
      leve: !this.#visto,
      texto: ausente ? `La partida queda guardada. ${SIN_BUZON}` : conBuzon,
      acciones: () => botonDeCompartir("Avisar", mensaje, enlaceDe(vinculo, this.cabecera)),
      extras: () => [
        ofrece.muestra &&
          botonDiscreto("Muestra por mí", () => abrirMuestraPorMi(this.#sesion, this.#sesion.pintar)),
        ofrece.avisos && botonDiscreto("Avisarme cuando me toque", () => abrirAvisos(this.#sesion)),
      ],
    };
  }

  /** Shown from when this phone hands over the turn until the partner moves. */
  #pintarEntrega() {
    const { pareja } = this.#sesion;
    const { cuadro, turno, fin } = this.replica.partida;
    const huella = this.replica.punta?.huella ?? "";
    if (huella !== this.#ultima.huella) this.#ultima = { huella, desde: performance.now() };
    const { persona, ia } = this.replica.puestos[turno ?? -1] ?? {};
    const entregada = persona === pareja.otro && !ia && !cuadro?.por_encargo;
    const mia =
      this.replica.propia.esMiUltima && (fin !== null || (entregada && Boolean(this.replica.punta?.movidas)));
    /** @type {keyof typeof ENTREGAS} */
    let entrega = mia ? pareja.correo.entrega(this.juego) : "vista";
    if (entrega === "aqui" && performance.now() - this.#ultima.desde < SALIENDO_MS) entrega = "saliendo";
    poner(llenar(this.#entrega, ENTREGAS[entrega]), { hidden: !mia, "data-entrega": mia && entrega });
  }

  /** Keeps the log's word on «muestra por mí» the same as the switch. */
  #delegar() {
    const { replica, juego } = this;
    const [asiento, { pareja }] = [this.#asiento, this.#sesion];
    const { delega, escritor } = replica.puestos[asiento];
    const puede =
      SITIO.juegos[juego].secretos && this.#juega && escritor === pareja.yo.escritor && pareja.enterada;
    if (puede && replica.quieta && delega !== muestraPorMi())
      replica.anotar({ t: "delegar", asiento, si: Number(!delega) });
  }

  /** Once, when a turn is first left to a partner who is away: it saves hours from then on. */
  #ofrecerMuestra() {
    if (!SITIO.juegos[this.juego].secretos || !this.#juega) return;
    const dejada = this.#falta && !this.#visto && this.#entrega.dataset.entrega === "enviada";
    if (dejada && !conoceMuestraPorMi() && !document.querySelector("dialog[open]"))
      abrirMuestraPorMi(this.#sesion, this.#sesion.pintar);
  }

  /** @param {string} frase */
  #mandar(frase) {
    this.#sesion.pareja.decir(frase);
    this.mesa.escenario.hablar(this.#asiento, FRASES[frase]);
  }

  #escuchar() {
    const { pareja, otro } = this.#sesion;
    const que = performance.now() >= this.#proximoRecado && pareja.escuchar();
    if (!que) return;
    const asiento = this.replica.puestos.findIndex(({ persona }) => persona === pareja.otro);
    const frase = Object.hasOwn(FRASES, que) && FRASES[que];
    this.#proximoRecado = performance.now() + ENTRE_RECADOS_MS[frase ? "frase" : "gesto"];
    if (!frase) return void this.mesa.escenario.gesto(asiento, que);
    this.mesa.escenario.hablar(asiento, frase);
    this.mesa.decir(`${otro.nombre}: «${frase}»`);
  }

  #pintarRevancha() {
    const { pareja, otro, vinculo, juntos } = this.#sesion;
    const { invitaciones } = pareja;
    const [pedida, ofrecida] = [invitaciones.enviada(this.juego), invitaciones.recibida(this.juego)].map(
      (i) => (i && this.esLaRevancha(i) ? i : null),
    );
    const lejos = pedida && !juntos;
    const sinSalir = !pedida && this.#entrega.dataset.entrega === "aqui";
    this.#alFinal([pedida?.id, ofrecida?.id, lejos, sinSalir], () => {
      this.mesa.rotularRevancha(pedida ? null : "Revancha");
      const texto = pedida ? `Esperando a que ${otro.nombre} acepte…` : `¡${otro.nombre} quiere la revancha!`;
      return [
        sinSalir && h("p", { role: "status" }, "El resultado todavía no sale de este celular."),
        (pedida || ofrecida) && h("p", { role: "status" }, texto),
        pedida &&
          h(
            "div",
            { class: "botones" },
            boton("Cancelar", () => invitaciones.cancelar(this.juego)),
            lejos && botonDeCompartir("Avisar", "¿La revancha?", enlaceDe(vinculo, pedida)),
          ),
        !pedida && ofrecida && boton("Ahora no", () => invitaciones.rechazar(ofrecida)),
      ];
    });
  }
}
