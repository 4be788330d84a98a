// A room of friends. Every phone keeps and repeats the newest `Acta` that it has heard, so the room outlives
// any of them.

import * as v from "valibot";

import { Oyentes } from "../comun/oyentes.js";
import { ranuraDe } from "../partida/formato.js";
import {
  Acta,
  asientosDe,
  conAmigo,
  conGanadores,
  conJuego,
  esDeAmigo,
  esMasNueva,
  MAX_SACADOS,
  Perfil,
  sinAmigo,
} from "./acta.js";
import { Clave, Punta } from "./forma.js";
import { Memoria } from "./memoria.js";
import { CALMA_MS, PRISA_MS, Presencia } from "./presencia.js";
import { Replica } from "./replica.js";

/** @import {Almacen} from "../guardado/almacen.js" */
/** @import {Partidas} from "../partida/partidas.js" */
/** @import {Cuadro} from "../partida/tipos.js" */
/** @import {Puesto} from "./acta.js" */
/** @import {Carga, Transporte, Vecino} from "./presencia.js" */

/** Long enough for a reload. */
const SIN_ANFITRION_MS = 15_000;
/** Someone who has been heard for this long was not taken for absent in good faith. */
const FIRME_MS = 5000;
/** Each beat reaches everyone, and the server itself tells of whoever leaves. */
const LATIDO_MS = { anfitrion: 15_000, invitado: 90_000, porPersonaEnJuego: 4000, llamando: 3000 };
const QUIETA_MS = 120_000;

const Estado = v.object({
  acta: v.nullable(Acta),
  perfil: v.nullable(Perfil),
  puntas: v.record(v.string(), Punta),
  sale: v.boolean(),
});
const Guardada = v.object({
  codigo: v.string(),
  acta: v.nullable(Acta),
  perfil: v.nullable(Perfil),
});
const NINGUNA = { codigo: "", acta: null, perfil: null };

/** @typedef {v.InferOutput<typeof Estado>} Estado */
/** @typedef {{codigo: string, yo: string, escritor: string, partidas: Partidas, cierre: AbortSignal}} Entorno */

/** A phone remembers one room. @param {Almacen} almacen @returns {Memoria<v.InferOutput<typeof Guardada>>} */
export const ultimaSala = (almacen) => new Memoria(almacen, "sala", Guardada, NINGUNA);

/** @param {string} codigo */
const ranuraDeSala = (codigo) => ranuraDe({ juego: "", modo: "linea", linea: { grupo: `sala-${codigo}` } });

export class Sala {
  #cambios = /** @type {Oyentes<[]>} */ (new Oyentes());
  alCambiar = this.#cambios.agregar;
  #gestos = /** @type {Oyentes<[quien: string, tipo: string]>} */ (new Oyentes());
  alGesto = this.#gestos.agregar;
  forma = Estado;
  /** @type {Acta | null} */
  acta = null;
  /** How this phone has asked to appear; null until it asks to come in. @type {Perfil | null} */
  perfil = null;
  /** Those who have named the same host as this phone, in the time that it has seen that host. @type {Set<string>} */
  #testigos = new Set();
  #sitio = { deTurno: "", huella: "", actividad: 0 };
  #atentaDesde = 0;
  #anfitrionVisto;
  #sigueSola = false;
  #saliendo = false;
  #revisando = false;
  #empezando = false;
  #memoria;
  #entorno;

  /** @param {Transporte} transporte @param {Entorno} entorno */
  constructor(transporte, entorno) {
    const { codigo, yo, escritor, partidas, cierre } = entorno;
    this.#entorno = entorno;
    this.yo = yo;
    this.#memoria = ultimaSala(partidas.almacen);
    if (this.#memoria.datos.codigo === codigo)
      ({ acta: this.acta, perfil: this.perfil } = this.#memoria.datos);
    /** @type {Presencia<Estado>} */
    this.presencia = new Presencia(transporte, { quien: yo, escritor }, this);
    this.#anfitrionVisto = this.presencia.ahora();
    /** @type {Replica} */
    this.replica = new Replica({
      ...{ partidas, cierre },
      clave: "sala",
      partida: partidas.de(ranuraDeSala(codigo)),
      presencia: this.presencia,
      yo: { quien: yo, escritor },
      pares: () => this.#amigosOidos(),
      quiere: ({ id }) => this.dentro && id === this.acta?.partida,
      admite: ({ modo, linea, asientos }) =>
        modo === "linea" &&
        linea?.grupo === `sala-${codigo}` &&
        asientos.every(({ persona }) => esDeAmigo(persona ?? "")),
      cedible: (id, alPaso) => !alPaso || !this.amigo(id) || !this.#estaFirme(id),
      guardaLasDejadas: true,
      alCambiar: () => this.revisar(),
    });
  }

  get dentro() {
    return this.amigo(this.yo) !== undefined;
  }

  get mando() {
    return this.acta?.anfitrion === this.yo;
  }

  /** The room's current or last match, once this phone has it. */
  get partida() {
    const { partida } = this.replica;
    return partida.id !== null && partida.id === this.acta?.partida ? partida : null;
  }

  /** @param {Puesto} id */
  amigo(id) {
    return this.acta?.gente.find((amigo) => amigo.id === id);
  }

  /** Whether that device has the app open. @param {string} escritor */
  estaAqui(escritor) {
    return (
      escritor === this.#entorno.escritor ||
      this.#amigosOidos().some((vecino) => vecino.escritor === escritor && !vecino.fuera)
    );
  }

  /** Whether this phone may make the next move. @param {Cuadro} cuadro */
  mueve({ turno }) {
    const { cotejada, despejada, puestos } = this.replica;
    // A browser that was killed can lose its last save, so anyone who is there is heard first.
    const lista = (cotejada || this.presencia.asentado) && despejada && this.dentro && this.partida !== null;
    return lista && puestos[turno ?? -1]?.escritor === this.#entorno.escritor;
  }

  /** @param {Perfil} perfil @param {string} juego */
  fundar(perfil, juego) {
    const gente = [{ ...perfil, id: this.yo, ganadas: 0 }];
    const vacia = { sacados: [], puestos: [], partida: null, jugando: false, ronda: 0, terminadaPor: null };
    this.acta = { mandato: 0, version: 0, anfitrion: this.yo, gente, juego, opciones: {}, ...vacia };
    this.perfil = perfil;
    this.elegir(juego, {});
  }

  /** Ask to come in, or to look different. @param {Perfil} perfil */
  presentarse(perfil) {
    this.perfil = perfil;
    this.#recordar();
    this.presencia.anunciar();
    this.revisar();
  }

  /** Leave for good. Whoever is or becomes the host sees to the seat. */
  salir() {
    this.#saliendo = true;
    this.presencia.ausentarse(true);
    this.#memoria.cambiar(NINGUNA);
  }

  /** @param {boolean} fuera */
  ausentarse(fuera) {
    this.presencia.ausentarse(fuera);
  }

  /** A kiss, a laugh or a taunt. It is never sent again, since a late one is no use. @param {string} tipo */
  gesto(tipo) {
    this.presencia.enviar({ t: "gesto", tipo });
  }

  // The host's.

  /** @param {string} juego @param {Acta["opciones"]} opciones */
  elegir(juego, opciones) {
    if (this.acta) this.#dictar(conJuego(this.acta, juego, opciones));
  }

  /** A friend who already had a seat swaps it. @param {number} asiento @param {Puesto} puesto */
  sentar(asiento, puesto) {
    const antes = this.acta?.puestos ?? [];
    const puestos = antes.map((otro) => (otro === puesto && this.amigo(otro) ? antes[asiento] : otro));
    this.#dictar({ puestos: puestos.with(asiento, puesto) });
  }

  /** @param {string} id */
  sacar(id) {
    const { acta } = this;
    if (acta) this.#dictar({ ...sinAmigo(acta, id), sacados: [id, ...acta.sacados].slice(0, MAX_SACADOS) });
  }

  /** Does nothing while a seat is empty. @param {{id?: string, semilla?: string}} [fijos] Else they are drawn. */
  async empezar(fijos = {}) {
    const [{ acta, replica }, { codigo, escritor, partidas }] = [this, this.#entorno];
    if (!acta || !this.mando || acta.jugando || acta.puestos.includes(null) || this.#empezando) return;
    const asientos = asientosDe(acta);
    // The seat of someone who is away is written by nobody until their phone claims it.
    const escritores = asientos.map(({ persona }) =>
      !persona || persona === this.yo ? escritor : (this.presencia.de(persona).at(-1)?.escritor ?? "nadie"),
    );
    const ronda = Math.max(acta.ronda, replica.punta?.ronda ?? 0) + 1;
    const { juego, opciones } = acta;
    const [empieza, linea] = [(ronda - 1) % asientos.length, { grupo: `sala-${codigo}`, ronda, escritores }];
    this.#empezando = true;
    try {
      const cabecera = await partidas.cabecera({
        ...fijos,
        juego,
        modo: "linea",
        opciones,
        asientos,
        empieza,
        linea,
      });
      if (await replica.crear(cabecera, () => this.mando && !this.acta?.jugando))
        this.#dictar({ partida: cabecera.id, jugando: true, ronda, terminadaPor: null });
    } finally {
      this.#empezando = false;
    }
    this.revisar();
  }

  /** Give up the match being played, with no winner. */
  suspender() {
    this.#dictar({ partida: null, jugando: false, terminadaPor: this.amigo(this.yo)?.nombre ?? null });
  }

  // Anyone's.

  /** Hand a seat to an AI, which the host's phone will play. Two who do so at once write the same entry. @param {number} asiento */
  async darALaIa(asiento) {
    const [anfitrion] = this.presencia.de(this.acta?.anfitrion ?? "");
    if (!anfitrion) this.#tomarElMando();
    this.#sigueSola = true;
    await this.replica.relevar(
      asiento,
      this.replica.puestos[asiento].ia ?? "normal",
      this.mando ? undefined : anfitrion?.escritor,
    );
  }

  volverAMiPuesto() {
    this.replica.reclamar(this.replica.partida.yo, true);
    this.revisar();
  }

  /** @returns {Estado} */
  estado() {
    const { acta, perfil, dentro } = this;
    const { punta } = this.replica;
    return { acta: dentro ? acta : null, perfil, puntas: punta ? { sala: punta } : {}, sale: this.#saliendo };
  }

  cada() {
    const { acta, partida } = this;
    if (!acta || !this.dentro)
      return this.perfil && !acta?.sacados.includes(this.yo) ? LATIDO_MS.llamando : CALMA_MS;
    const enReposo = this.mando ? LATIDO_MS.anfitrion : LATIDO_MS.invitado;
    if (!partida || partida.fin || this.presencia.ahora() - this.#sitio.actividad > QUIETA_MS)
      return enReposo;
    // With two seats the pause covers the board on either's turn.
    const { puestos } = this.replica;
    const esperados = puestos.length === 2 ? puestos.map(({ escritor }) => escritor) : [this.#deTurno()];
    if (esperados.includes(this.#entorno.escritor)) return PRISA_MS;
    return Math.min(enReposo, LATIDO_MS.porPersonaEnJuego * acta.gente.length);
  }

  /** @param {Vecino<Estado>} vecino @param {Carga} [carga] */
  oir(vecino, carga) {
    const { quien, estado } = vecino;
    if (estado.acta && (!this.dentro || this.amigo(quien))) this.#oirActa(quien, estado.acta);
    if (!carga || !this.amigo(quien)) return;
    this.replica.ofertas.recibir(vecino, carga);
    if (carga.t === "gesto" && v.is(Clave, carga.tipo)) this.#gestos.avisar(quien, carga.tipo);
  }

  revisar() {
    if (this.#saliendo || this.#revisando || this.#entorno.cierre.aborted) return;
    this.#revisando = true;
    try {
      if (!this.#empezando) this.replica.revisar(this.presencia.asentado && !this.#amigosOidos().length);
      if (this.acta && this.dentro) {
        this.#suceder(this.acta);
        this.#seguirElTurno();
        if (this.mando) this.#atenderLaPuerta();
        if (this.mando) this.#atenderLaPartida();
      }
    } finally {
      this.#revisando = false;
    }
    this.#cambios.avisar();
  }

  /** While the host is here only the host's own word counts, at least from those who know it. @param {string} quien @param {Acta} oida */
  #oirActa(quien, oida) {
    const { acta } = this;
    this.#vigilarAlAnfitrion();
    if (acta?.anfitrion === oida.anfitrion && !esMasNueva(oida, acta)) this.#testigos.add(quien);
    if (!esMasNueva(oida, acta)) {
      if (acta && this.mando && esMasNueva(acta, oida)) this.presencia.contestar();
    } else if (!acta || quien === acta.anfitrion || !this.#testigos.has(quien)) {
      if (oida.anfitrion !== acta?.anfitrion) this.#testigos.clear();
      // The others take up the new host once they have heard each other name it.
      if (oida.anfitrion !== acta?.anfitrion || !this.dentro)
        queueMicrotask(() => this.presencia.contestar());
      this.acta = oida;
      this.#recordar();
    } else if (this.mando) {
      // Whoever took that one up in good faith must be brought back.
      this.#dictar({
        ronda: Math.max(acta.ronda, oida.ronda),
        mandato: Math.max(acta.mandato, oida.mandato) + 1,
      });
    }
  }

  /** What was heard before the host, or this phone, was last away proves nothing. */
  #vigilarAlAnfitrion() {
    if (
      !this.acta ||
      !this.#estaFirme(this.acta.anfitrion, 0) ||
      this.#atentaDesde !== this.presencia.atentaDesde
    )
      this.#testigos.clear();
    this.#atentaDesde = this.presencia.atentaDesde;
  }

  /** @param {string} id */
  #estaFirme(id, ms = FIRME_MS) {
    const { presencia } = this;
    const desde =
      id === this.yo
        ? [presencia.fuera ? Infinity : presencia.atentaDesde]
        : presencia.de(id).map((vecino) => vecino.desde);
    return presencia.ahora() - Math.min(...desde) >= ms;
  }

  #amigosOidos() {
    return this.presencia.vecinos().filter(({ quien }) => this.amigo(quien));
  }

  /** @param {string} id */
  #seDespidio(id) {
    const suyos = this.presencia.vecinos().filter(({ quien }) => quien === id);
    return suyos.every(({ fuera }) => fuera) && suyos.some(({ estado }) => estado.sale);
  }

  #deTurno() {
    return this.replica.puestos[this.partida?.turno ?? -1]?.escritor ?? "";
  }

  #seguirElTurno() {
    const [sitio, deTurno, huella] = [this.#sitio, this.#deTurno(), this.replica.punta?.huella ?? ""];
    if (huella !== sitio.huella) Object.assign(sitio, { huella, actividad: this.presencia.ahora() });
    if (deTurno !== sitio.deTurno) this.presencia.apremiar(deTurno);
    sitio.deTurno = deTurno;
  }

  #tomarElMando() {
    const { acta } = this;
    if (!acta || this.mando) return;
    this.#testigos.clear();
    this.acta = { ...acta, anfitrion: this.yo };
    this.#dictar({ mandato: acta.mandato + 1 });
  }

  /** @param {Acta} acta */
  #suceder({ anfitrion, gente, jugando, mandato }) {
    const { presencia } = this;
    this.#vigilarAlAnfitrion();
    const presentes = gente.filter(({ id }) => presencia.situacion(id) === "aqui");
    const situacion = presencia.situacion(anfitrion);
    // A phone that comes back to an empty room knows too little to take it over.
    const aOscuras = presencia.caido || (situacion === "nunca" && presentes.length === 1);
    if (situacion === "aqui" || aOscuras) this.#anfitrionVisto = presencia.ahora();
    const vacante =
      presencia.ahora() - this.#anfitrionVisto > SIN_ANFITRION_MS || this.#seDespidio(anfitrion);
    if (vacante && presentes[0].id === this.yo) this.#tomarElMando();
    // Whoever opened the room gets it back: sending its link is what took them out of the app.
    else if (this.mando && !jugando && gente[0].id !== this.yo && presentes[0] === gente[0]) {
      this.#dictar({ anfitrion: gente[0].id, mandato: mandato + 1 });
      this.#testigos.clear();
    }
  }

  #atenderLaPuerta() {
    const oidos = this.presencia.vecinos().filter(({ quien }) => quien !== this.yo);
    const perfiles = new Map(oidos.map(({ quien, estado }) => [quien, estado.sale ? null : estado.perfil]));
    for (const [id, perfil] of perfiles.set(this.yo, this.perfil)) {
      const acta = /** @type {Acta} */ (this.acta);
      const seFue = this.amigo(id) && id !== this.yo && this.#seDespidio(id);
      const cambios = seFue ? sinAmigo(acta, id) : perfil && conAmigo(acta, id, perfil);
      if (cambios) this.#dictar(cambios);
    }
  }

  #atenderLaPartida() {
    const { acta, partida, replica, presencia } = this;
    if (!acta?.jugando || !partida) return;
    const { puestos } = replica;
    const ganan = partida.fin?.ganadores.map((a) => (puestos[a].ia ? null : puestos[a].persona));
    if (ganan) return this.#dictar(conGanadores(acta, ganan));
    // A phone that has heard nobody may hold an old copy, so it waits to be told to go on.
    const enterada = (replica.cotejada || this.#sigueSola) && presencia.asentado && !presencia.caido;
    if (!enterada || !replica.quieta || presencia.fuera) return;
    const huerfano = puestos.findIndex(({ ia, persona, escritor }) =>
      ia ? !this.estaAqui(escritor) : !this.amigo(persona),
    );
    if (huerfano >= 0) replica.relevar(huerfano, puestos[huerfano].ia ?? "normal");
  }

  /** @param {Partial<Acta>} cambios */
  #dictar(cambios) {
    if (!this.acta || !this.mando) return;
    this.acta = { ...this.acta, ...cambios, version: this.acta.version + 1 };
    this.#recordar();
    this.presencia.anunciar();
    this.#cambios.avisar();
  }

  /** The others hold the last room's match, and would give the seat back. */
  #recordar() {
    const [{ codigo, partidas }, { acta, perfil }] = [this.#entorno, this];
    const anterior = this.#memoria.datos.codigo;
    if (!perfil || this.#saliendo) return;
    if (anterior && anterior !== codigo) partidas.de(ranuraDeSala(anterior)).vaciar();
    this.#memoria.cambiar({ codigo, acta, perfil });
  }
}
