// A room of friends. Its host writes the `Acta`; every phone keeps and repeats the newest that it has
// heard, so the room outlives any of them.

import { NIVELES } from "../../comun/partida.js";
import { MAX_ASIENTOS } from "./cadena.js";
import { Corro } from "./corro.js";
import { esClave, esCuenta, esLista, esObjeto, esPerfil, limpiarNombre } from "./forma.js";
import { Replica } from "./replica.js";

/** @import {Asiento, Nivel} from "../../comun/tipos.js" */
/** @import {Enchufe} from "./corro.js" */
/** @import {Casilla} from "./replica.js" */

export const MAX_GENTE = 10;
const MAX_SACADOS = 30;
/** Long enough for a reload. */
const SIN_ANFITRION_MS = 15_000;
const LATIDO_POR_PERSONA_MS = 500;

/** @typedef {{nombre: string, muneco: string, color: string}} Perfil */
/** @typedef {Perfil & {id: string, ganadas: number}} Amigo */
/** @typedef {string | null} Puesto A friend's id, an AI's level, or null while it is empty. */

/**
 * @typedef {object} Acta
 * @property {number} mandato Raised by each change of host.
 * @property {number} version
 * @property {string} anfitrion
 * @property {Amigo[]} gente In order of arrival, which is also the line of succession.
 * @property {string[]} sacados
 * @property {string} juego
 * @property {Record<string, string | number>} opciones
 * @property {Puesto[]} puestos
 * @property {string | null} partida The id of the match being played, or of the last one.
 * @property {boolean} jugando
 * @property {number} ronda
 */

/** @typedef {{acta: Acta | null, perfil: Perfil | null}} Memoria */

/**
 * @typedef {object} Entorno
 * @property {string} yo
 * @property {string} pluma
 * @property {Casilla} casilla
 * @property {(juego: string, opciones: unknown) => {asientos: number, reglas: number} | null} mesaDe
 * @property {(juego: string, personas: number) => Acta["opciones"] | null} conSitioPara Options that seat just so many.
 * @property {(muneco: string) => boolean} hayMuneco
 * @property {(sentados: (Perfil | Nivel)[]) => Asiento[]} vestir
 * @property {(quien: string, tipo: unknown) => void} alGesto
 * @property {{leer: () => Memoria | null, guardar: (memoria: Memoria) => void}} memoria
 * @property {() => void} alCambiar
 */

/** @param {Puesto} puesto @returns {puesto is Nivel} */
export const esNivel = (puesto) => typeof puesto === "string" && Object.hasOwn(NIVELES, puesto);

/** @param {Acta} a @param {Acta | null} b */
function esMasNueva(a, b) {
  if (!b) return true;
  if (a.mandato !== b.mandato) return a.mandato > b.mandato;
  return a.anfitrion === b.anfitrion ? a.version > b.version : a.anfitrion < b.anfitrion;
}

/** @param {Perfil} perfil @returns {Perfil} */
const soloPerfil = ({ nombre, muneco, color }) => ({ nombre, muneco, color });

export class Sala {
  /** @type {Memoria} */
  #memoria;
  #anfitrionVisto;
  #saliendo = false;
  #entorno;

  /** @param {Enchufe} enchufe @param {Entorno} entorno */
  constructor(enchufe, entorno) {
    this.#entorno = entorno;
    this.yo = entorno.yo;
    const memoria = entorno.memoria.leer();
    this.#memoria = memoria && this.#esActa(memoria.acta) ? memoria : { acta: null, perfil: null };
    this.corro = new Corro(enchufe, entorno.yo, this);
    this.#anfitrionVisto = this.corro.ahora();
    this.replica = new Replica({
      clave: "sala",
      corro: this.corro,
      casilla: entorno.casilla,
      pluma: entorno.pluma,
      quiere: ({ id }) => this.dentro && id === this.acta?.partida,
      admite: ({ juego, opciones }) => entorno.mesaDe(juego, opciones) !== null,
      vecinos: () => this.#amigosOidos(),
      alCambiar: () => this.revisar(),
    });
  }

  get acta() {
    return this.#memoria.acta;
  }

  get dentro() {
    return this.amigo(this.yo) !== undefined;
  }

  /** Whether this phone has asked to come in. */
  get llamando() {
    return this.#memoria.perfil !== null;
  }

  get mando() {
    return this.acta?.anfitrion === this.yo;
  }

  /** The room's current or last match, once this phone has it. */
  get registro() {
    const { registro } = this.replica;
    return registro && registro.cabecera.id === this.acta?.partida ? registro : null;
  }

  /** This person's seat in that match; null for a spectator. */
  get asiento() {
    const asiento = this.registro?.cabecera.personas.indexOf(this.yo) ?? -1;
    return asiento < 0 ? null : asiento;
  }

  /** @param {Puesto} id */
  amigo(id) {
    return this.acta?.gente.find((amigo) => amigo.id === id);
  }

  /** @param {Perfil} perfil @param {string} juego @param {Acta["opciones"]} opciones */
  fundar(perfil, juego, opciones) {
    const gente = [{ ...perfil, id: this.yo, ganadas: 0 }];
    const vacia = { sacados: [], puestos: [], partida: null, jugando: false, ronda: 0 };
    this.#recordar({
      perfil,
      acta: { mandato: 0, version: 0, anfitrion: this.yo, gente, juego, opciones, ...vacia },
    });
    this.elegir(juego, opciones);
  }

  /** Ask to come in, or to look different. @param {Perfil} perfil */
  presentarse(perfil) {
    this.#recordar({ perfil });
    this.revisar();
  }

  /** Leave for good. Whoever is or becomes the host sees to the seat. */
  salir() {
    this.#saliendo = true;
    this.corro.ausentarse(true);
  }

  // The host's.

  /** Those seated stay, and any new seat goes to whoever was watching. @param {string} juego @param {Acta["opciones"]} opciones */
  elegir(juego, opciones) {
    const { gente, puestos } = /** @type {Acta} */ (this.acta);
    const personas = new Set([...puestos.filter((id) => this.amigo(id)), ...gente.map(({ id }) => id)]);
    const fila = [...personas, ...puestos.filter(esNivel)];
    const length = this.#entorno.mesaDe(juego, opciones)?.asientos ?? 0;
    this.#dictar({ juego, opciones, puestos: Array.from({ length }, (_, asiento) => fila[asiento] ?? null) });
  }

  /** A friend who already had a seat swaps it. @param {number} asiento @param {Puesto} puesto */
  sentar(asiento, puesto) {
    const antes = this.acta?.puestos ?? [];
    const puestos = antes.map((otro) => (otro === puesto && this.amigo(otro) ? antes[asiento] : otro));
    this.#dictar({ puestos: puestos.with(asiento, puesto) });
  }

  /** @param {string} id */
  sacar(id) {
    this.#dictar({ ...this.#sin(id), sacados: [id, ...(this.acta?.sacados ?? [])].slice(0, MAX_SACADOS) });
  }

  /** Does nothing while a seat is empty. @param {string} id The new match's. */
  async empezar(id) {
    const { acta } = this;
    const mesa = acta && this.#entorno.mesaDe(acta.juego, acta.opciones);
    if (!mesa || !this.mando || acta.jugando || acta.puestos.includes(null) || this.replica.ocupada) return;
    const { juego, opciones, puestos } = acta;
    const asientos = this.#entorno.vestir(
      puestos.map((puesto) =>
        esNivel(puesto) ? puesto : soloPerfil(/** @type {Amigo} */ (this.amigo(puesto))),
      ),
    );
    const personas = puestos.map((puesto) => (esNivel(puesto) ? null : puesto));
    // The seat of someone who is away is written by nobody until their phone claims it.
    const plumas = personas.map((persona) => {
      if (persona === null || persona === this.yo) return this.#entorno.pluma;
      const pluma = this.corro.de(persona)?.estado.pluma;
      return esClave(pluma) ? pluma : "nadie";
    });
    const ronda = Math.max(acta.ronda, this.replica.punta?.ronda ?? 0) + 1;
    const empieza = (ronda - 1) % puestos.length;
    await this.replica.crear({
      id,
      juego,
      reglas: mesa.reglas,
      opciones,
      empieza,
      asientos,
      ronda,
      personas,
      plumas,
    });
    if (this.replica.punta?.id !== id) return;
    this.#dictar({ partida: id, jugando: true, ronda });
    this.revisar();
  }

  /** Give up the match being played, with no winner. */
  suspender() {
    this.#dictar({ partida: null, jugando: false });
  }

  // Anyone's.

  /** Hand a seat to an AI, which the host's phone will play. @param {number} asiento */
  async darALaIa(asiento) {
    if (this.acta && this.corro.situacion(this.acta.anfitrion) !== "aqui") this.tomarElMando();
    await this.replica.relevar(asiento, "normal");
  }

  tomarElMando() {
    const { acta } = this;
    if (acta && !this.mando)
      this.#recordar({ acta: { ...acta, anfitrion: this.yo, mandato: acta.mandato + 1 } });
  }

  estado() {
    const { acta, perfil } = this.#memoria;
    const puntas = { sala: this.replica.punta };
    return {
      acta: this.dentro ? acta : null,
      perfil,
      pluma: this.#entorno.pluma,
      puntas,
      sale: this.#saliendo,
    };
  }

  /** Each beat reaches everyone, so a full room must beat slowly to stay within the server's rate. */
  cada() {
    return LATIDO_POR_PERSONA_MS * Math.max(2, this.acta?.gente.length ?? 0);
  }

  /** @param {Record<string, any>} mensaje */
  recibir(mensaje) {
    if (this.#amigosOidos().some(({ sesion }) => sesion === mensaje.de)) this.replica.recibir(mensaje);
  }

  /** @param {string} quien @param {unknown} tipo */
  oirGesto(quien, tipo) {
    this.#entorno.alGesto(quien, tipo);
  }

  revisar() {
    if (this.#saliendo) return;
    for (const { quien, estado } of this.corro.vecinos()) {
      const { acta } = estado;
      const conocido = !this.dentro || this.amigo(quien);
      if (conocido && this.#esActa(acta) && esMasNueva(acta, this.acta)) this.#recordar({ acta });
    }
    this.replica.revisar();
    if (this.acta && this.dentro) {
      this.#suceder(this.acta);
      if (this.mando) this.#atenderLaPuerta();
      if (this.mando) this.#atenderLaPartida();
    }
    this.#entorno.alCambiar();
  }

  #amigosOidos() {
    return this.corro.vecinos().filter(({ quien }) => this.amigo(quien));
  }

  /** @param {string} id */
  #seDespidio(id) {
    return (
      !this.corro.de(id) && this.corro.vecinos().some(({ quien, estado }) => quien === id && estado.sale)
    );
  }

  /** @param {Acta} acta */
  #suceder({ anfitrion, gente, jugando, mandato }) {
    const { corro } = this;
    const presentes = gente.filter(({ id }) => corro.situacion(id) === "aqui");
    const situacion = corro.situacion(anfitrion);
    // A phone that comes back to an empty room knows too little to take it over.
    const aOscuras = corro.caido || (situacion === "nunca" && presentes.length === 1);
    if (situacion === "aqui" || aOscuras) this.#anfitrionVisto = corro.ahora();
    const vacante = corro.ahora() - this.#anfitrionVisto > SIN_ANFITRION_MS || this.#seDespidio(anfitrion);
    if (vacante && presentes[0].id === this.yo) this.tomarElMando();
    // Whoever opened the room gets it back: sending its link is what took them out of the app.
    else if (!jugando && gente[0].id !== this.yo && presentes[0] === gente[0]) {
      this.#dictar({ anfitrion: gente[0].id, mandato: mandato + 1 });
    }
  }

  #atenderLaPuerta() {
    const oidos = this.corro.vecinos().filter(({ quien }) => quien !== this.yo);
    const perfiles = new Map(oidos.map(({ quien, estado }) => [quien, estado.sale ? null : estado.perfil]));
    for (const [id, perfil] of perfiles.set(this.yo, this.#memoria.perfil)) {
      if (this.amigo(id) && this.#seDespidio(id)) this.#dictar(this.#sin(id));
      else if (this.#esPerfil(perfil) && !esNivel(id)) this.#admitir(id, perfil);
    }
  }

  /** @param {string} id @param {Perfil} pedido */
  #admitir(id, pedido) {
    const { gente, puestos, sacados, jugando, juego } = /** @type {Acta} */ (this.acta);
    const amigo = this.amigo(id);
    if (amigo && JSON.stringify(soloPerfil(amigo)) === JSON.stringify(soloPerfil(pedido))) return;
    if (pedido.nombre !== limpiarNombre(pedido.nombre)) return;
    if (amigo) {
      this.#dictar({
        gente: gente.map((otro) => (otro === amigo ? { ...amigo, ...soloPerfil(pedido) } : otro)),
      });
    } else if (gente.length < MAX_GENTE && !sacados.includes(id)) {
      const libre = jugando ? -1 : puestos.indexOf(null);
      const nuevo = { ...soloPerfil(pedido), id, ganadas: 0 };
      this.#dictar({ gente: [...gente, nuevo], puestos: libre < 0 ? puestos : puestos.with(libre, id) });
      // A game that seats more draws up a chair, unless the host has left someone watching.
      const todosJuegan = !jugando && libre < 0 && gente.every((otro) => puestos.includes(otro.id));
      const opciones = todosJuegan && this.#entorno.conSitioPara(juego, puestos.length + 1);
      if (opciones) this.elegir(juego, opciones);
    }
  }

  #atenderLaPartida() {
    const { acta, registro, replica } = this;
    if (!acta?.jugando || !registro) return;
    const { personas } = registro.cabecera;
    if (registro.fin) {
      const ganan = registro.fin.ganadores
        .filter((asiento) => !replica.puestos[asiento].ia)
        .map((a) => personas[a]);
      const gente = acta.gente.map((amigo) => ({
        ...amigo,
        ganadas: amigo.ganadas + Number(ganan.includes(amigo.id)),
      }));
      this.#dictar({ gente, jugando: false });
      return;
    }
    const solo = replica.cotejada && !this.corro.caido && this.#amigosOidos().length === 0;
    if (replica.ocupada || !(replica.alDia || solo)) return;
    const huerfano = replica.puestos.findIndex(({ ia }, asiento) =>
      ia ? !replica.mios.includes(asiento) : !this.amigo(personas[asiento]),
    );
    if (huerfano >= 0) replica.relevar(huerfano, replica.puestos[huerfano].ia ?? "normal");
  }

  /** @param {string} id */
  #sin(id) {
    const { gente, puestos } = /** @type {Acta} */ (this.acta);
    return {
      gente: gente.filter((amigo) => amigo.id !== id),
      puestos: puestos.map((p) => (p === id ? null : p)),
    };
  }

  /** @param {Partial<Acta>} cambios */
  #dictar(cambios) {
    const { acta } = this;
    if (acta && this.mando) this.#recordar({ acta: { ...acta, ...cambios, version: acta.version + 1 } });
  }

  /** @param {Partial<Memoria>} cambios */
  #recordar(cambios) {
    this.#memoria = { ...this.#memoria, ...cambios };
    this.#entorno.memoria.guardar(this.#memoria);
    this.corro.anunciar();
  }

  /** @param {any} perfil */
  #esPerfil(perfil) {
    return esPerfil(perfil) && this.#entorno.hayMuneco(perfil.muneco);
  }

  /** @param {any} a @returns {a is Acta} */
  #esActa(a) {
    if (
      !esObjeto(a) ||
      !esLista(a.gente, MAX_GENTE, (g) => this.#esPerfil(g) && esClave(g.id) && esCuenta(g.ganadas))
    ) {
      return false;
    }
    const ids = a.gente.map(({ id }) => id);
    return (
      [a.mandato, a.version, a.ronda].every(esCuenta) &&
      ids.includes(a.anfitrion) &&
      esLista(a.sacados, MAX_SACADOS, esClave) &&
      esLista(
        a.puestos,
        MAX_ASIENTOS,
        (puesto) => puesto === null || esNivel(puesto) || ids.includes(puesto),
      ) &&
      esClave(a.juego) &&
      this.#entorno.mesaDe(a.juego, a.opciones) !== null &&
      (a.partida === null || esClave(a.partida))
    );
  }
}
