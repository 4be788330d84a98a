// A couple: one match for each game, and the invitations that begin them.
// An invitation waits in its sender's beats until the other phone declines it or creates the match.

import { ROLES } from "../../comun/partida.js";
import { canonico, supera } from "./cadena.js";
import { Corro } from "./corro.js";
import { esClave, esObjeto } from "./forma.js";
import { Replica } from "./replica.js";

/** @import {Asiento} from "../../comun/tipos.js" */
/** @import {Enchufe} from "./corro.js" */
/** @import {Casilla} from "./replica.js" */

/** @import {Rol} from "../../comun/partida.js" */

const LATIDO_EN_JUEGO_MS = 1000;
const LATIDO_MS = 3000;
/** After this long with no move, a table is taken to be idle and beats less often. */
const QUIETA_MS = 120_000;
const MAX_CERRADAS = 8;

/**
 * @typedef {object} Invitacion
 * @property {string} id The match's.
 * @property {string} juego
 * @property {Record<string, string | number>} opciones
 * @property {number} empieza
 * @property {string | null} reemplaza The unfinished match that its sender agreed to give up.
 * @property {string} pluma
 */

/** @typedef {{invitacion: Invitacion | null, cerradas: string[]}} Memoria */

/**
 * @typedef {object} Entorno
 * @property {Rol} rol
 * @property {string} pluma
 * @property {Record<string, {reglas: number, casilla: Casilla}>} juegos
 * @property {(juego: string, opciones: unknown) => boolean} paraDos Whether those options seat two.
 * @property {Asiento[]} asientos
 * @property {{leer: () => Memoria | null, guardar: (memoria: Memoria) => void}} memoria
 * @property {(novedad: Novedad) => void} avisar
 */

/** @typedef {{t: "cambio"} | {t: "lista" | "rechazada", juego: string} | {t: "gesto", tipo: unknown}} Novedad */

export class Pareja {
  /** The game whose table is open here. @type {string | null} */
  #mesa = null;
  /** @type {Memoria} */
  #memoria;
  #actividad = 0;
  #entorno;

  /** @param {Enchufe} enchufe @param {Entorno} entorno */
  constructor(enchufe, entorno) {
    this.#entorno = entorno;
    this.#memoria = entorno.memoria.leer() ?? { invitacion: null, cerradas: [] };
    this.asiento = ROLES.indexOf(entorno.rol);
    this.otro = ROLES[1 - this.asiento];
    this.corro = new Corro(enchufe, entorno.rol, this);
    this.replicas = new Map(Object.keys(entorno.juegos).map((juego) => [juego, this.#crearReplica(juego)]));
  }

  /** @param {string} juego */
  replica(juego) {
    return /** @type {Replica} */ (this.replicas.get(juego));
  }

  /** The id of a game's unfinished match. @param {string} juego */
  pendiente(juego) {
    const { punta } = this.replica(juego);
    return punta && !punta.fin ? punta.id : null;
  }

  get enviada() {
    return this.#memoria.invitacion;
  }

  /** The partner's invitation, once answering it could lose nothing that either phone has yet to learn. */
  get recibida() {
    const vecino = this.corro.vecinos().findLast(({ quien }) => quien === this.otro);
    const invitacion = vecino?.estado.invitacion;
    if (!vecino || !this.#esInvitacion(invitacion) || this.#memoria.cerradas.includes(invitacion.id))
      return null;
    if (this.enviada && this.enviada.id < invitacion.id) return null;
    const replica = this.replica(invitacion.juego);
    const [mia, suya] = [replica.punta, replica.puntaDe(vecino)];
    const iguales =
      mia?.id === suya?.id ? mia?.huella === suya?.huella : [mia, suya].every((p) => !p || p.fin);
    const consentida = [null, invitacion.reemplaza].includes(this.pendiente(invitacion.juego));
    return iguales && consentida && mia?.id !== invitacion.id ? invitacion : null;
  }

  /** Whether this phone has asked for that same game, which is as good as accepting. @param {Invitacion} invitacion */
  coincide({ juego, opciones }) {
    return this.enviada?.juego === juego && canonico(this.enviada.opciones) === canonico(opciones);
  }

  /** Where the partner is, for the table that is open here. */
  get situacion() {
    const vecino = this.corro.de(this.otro);
    if (!vecino) return this.corro.situacion(this.otro);
    return this.#mesa && vecino.estado.mesa !== this.replica(this.#mesa).punta?.id ? "aparte" : "aqui";
  }

  /** @param {Pick<Invitacion, "id" | "juego" | "opciones" | "empieza">} propuesta @param {boolean} reemplazar */
  invitar(propuesta, reemplazar) {
    const reemplaza = reemplazar ? this.pendiente(propuesta.juego) : null;
    this.#recordar({ invitacion: { ...propuesta, reemplaza, pluma: this.#entorno.pluma } });
  }

  cancelar() {
    this.#recordar({ invitacion: null });
  }

  /** @param {Invitacion} invitacion */
  rechazar({ id }) {
    this.#recordar({ cerradas: [id, ...this.#memoria.cerradas].slice(0, MAX_CERRADAS) });
  }

  /** Does nothing if the invitation is no longer the one on offer. @param {Invitacion} invitacion */
  async aceptar({ id, juego, opciones, empieza, pluma }) {
    const replica = this.replica(juego);
    if (this.recibida?.id !== id || replica.ocupada) return;
    const { juegos, asientos, rol } = this.#entorno;
    const puntas = [replica.punta, ...this.corro.vecinos().map((vecino) => replica.puntaDe(vecino))];
    const ronda = 1 + Math.max(...puntas.map((punta) => punta?.ronda ?? 0));
    const plumas = ROLES.map((otro) => (otro === rol ? this.#entorno.pluma : pluma));
    const { reglas } = juegos[juego];
    const cruzada = this.enviada?.juego === juego;
    await replica.crear({ id, juego, reglas, opciones, empieza, asientos, ronda, personas: ROLES, plumas });
    // A crossed invitation has been settled already, as any is that finds a match in its place.
    if (cruzada || replica.punta?.id !== id) return;
    this.cancelar();
    this.#entorno.avisar({ t: "lista", juego });
  }

  /** Say which table is open here, and take this person's seat at it. @param {string | null} juego */
  sentarse(juego) {
    if (this.#mesa) this.replica(this.#mesa).soltarReclamos();
    this.#mesa = juego;
    this.#actividad = this.corro.ahora();
    if (juego) this.replica(juego).reclamar(this.asiento);
    this.corro.anunciar();
  }

  estado() {
    const puntas = Object.fromEntries(
      [...this.replicas].flatMap(([j, { punta }]) => (punta ? [[j, punta]] : [])),
    );
    const { invitacion, cerradas } = this.#memoria;
    return {
      puntas,
      mesa: this.#mesa && puntas[this.#mesa]?.id,
      invitacion: invitacion && { ...invitacion, pluma: this.#entorno.pluma },
      cerradas,
    };
  }

  cada() {
    if (this.corro.ahora() - this.#actividad > QUIETA_MS) return Infinity;
    return this.enviada || (this.#mesa && this.pendiente(this.#mesa)) ? LATIDO_EN_JUEGO_MS : LATIDO_MS;
  }

  /** @param {Record<string, any>} mensaje */
  recibir(mensaje) {
    this.replicas.get(mensaje.clave)?.recibir(mensaje);
  }

  /** @param {string} quien @param {unknown} tipo */
  oirGesto(quien, tipo) {
    if (quien === this.otro) this.#entorno.avisar({ t: "gesto", tipo });
  }

  revisar() {
    for (const replica of this.replicas.values()) replica.revisar();
    this.#seguirInvitacion();
    this.#entorno.avisar({ t: "cambio" });
  }

  #seguirInvitacion() {
    const { enviada } = this;
    if (!enviada) return;
    const { id, juego, reemplaza } = enviada;
    const declinada = this.corro
      .vecinos()
      .some(({ estado }) => Array.isArray(estado.cerradas) && estado.cerradas.includes(id));
    // Accepted; or else an unfinished match has come back from the other phone, and that one goes on.
    if (this.replica(juego).punta?.id === id || ![null, reemplaza].includes(this.pendiente(juego))) {
      this.cancelar();
      this.#entorno.avisar({ t: "lista", juego });
    } else if (declinada) {
      this.cancelar();
      this.#entorno.avisar({ t: "rechazada", juego });
    } else if (this.recibida && this.coincide(this.recibida)) {
      this.aceptar(this.recibida);
    }
  }

  /** @param {Partial<Memoria>} cambios */
  #recordar(cambios) {
    this.#memoria = { ...this.#memoria, ...cambios };
    this.#entorno.memoria.guardar(this.#memoria);
    this.#actividad = this.corro.ahora();
    this.corro.anunciar();
  }

  /** @param {any} i @returns {i is Invitacion} */
  #esInvitacion(i) {
    return (
      esObjeto(i) &&
      [i.id, i.pluma].every(esClave) &&
      this.replicas.has(i.juego) &&
      [0, 1].includes(i.empieza) &&
      this.#entorno.paraDos(i.juego, i.opciones)
    );
  }

  /** @param {string} juego @returns {Replica} */
  #crearReplica(juego) {
    return new Replica({
      clave: juego,
      corro: this.corro,
      casilla: this.#entorno.juegos[juego].casilla,
      pluma: this.#entorno.pluma,
      // A phone that starts afresh gets the unfinished matches, and is not paid again for old ones.
      quiere: (punta) => {
        const mia = this.replica(juego).punta;
        return mia ? supera(punta, mia) : !punta.fin || punta.id === this.enviada?.id;
      },
      admite: (cabecera) => cabecera.juego === juego && String(cabecera.personas) === String(ROLES),
      vecinos: () => this.corro.vecinos(),
      alCambiar: () => {
        this.#actividad = this.corro.ahora();
        this.revisar();
      },
    });
  }
}
