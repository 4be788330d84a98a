// A couple's invitations, one a game. Each waits in its sender's state, here or in the mailbox, until it is
// withdrawn or declined, or the other phone creates the match.

import * as v from "valibot";
import { iguales } from "../comun/huella.js";
import { ROLES } from "../comun/nombres.js";
import { completarOpciones, cuantosAsientos } from "../comun/opciones.js";
import { SITIO } from "../comun/sitio.js";
import { leerJson } from "../guardado/almacen.js";
import { esquemaDeAcuerdo } from "../partida/formato.js";
import { Clave, lista } from "./forma.js";
import { conLosNuevos, DE_LINEA, Memoria } from "./memoria.js";

/** @import {Apuesta, Asiento} from "../comun/tipos.js" */
/** @import {Almacen} from "../guardado/almacen.js" */
/** @import {Pareja} from "./pareja.js" */

const MAX_CERRADAS = 24;
/** How many of each other device's are remembered. */
const [RECIENTES, MAX_APARATOS] = [4, 8];
const CLAVE = "invitaciones";

/**
 * @typedef {object} Invitacion
 * @property {string} id The match's.
 * @property {string} juego
 * @property {Record<string, string | number>} opciones
 * @property {number} empieza
 * @property {Asiento[]} asientos
 * @property {Apuesta | null} apuesta
 * @property {string | null} reemplaza The unfinished match that its sender agreed to give up.
 */

/** Él and Ella once each, and the AI in every other seat. @param {{juego: string, opciones: object, asientos: Asiento[]}} mesa */
export function esDeLosDos({ juego, opciones, asientos }) {
  const personas = asientos
    .filter(({ persona, ia }) => persona || !ia)
    .map(({ persona, ia }) => !ia && persona);
  return String(personas.sort()) === String(ROLES) && asientos.length === cuantosAsientos(juego, opciones);
}

const Invitacion = /** @type {v.GenericSchema<unknown, Invitacion>} */ (
  v.pipe(
    v.object({
      ...v.pick(esquemaDeAcuerdo, ["id", "juego", "opciones", "empieza", "asientos", "apuesta"]).entries,
      reemplaza: v.nullable(Clave),
    }),
    v.check(
      (invitacion) =>
        esDeLosDos(/** @type {any} */ (invitacion)) && invitacion.empieza in invitacion.asientos,
    ),
  )
);

/** What a device tells of them. One that this build cannot play is passed over. */
export const DeInvitaciones = {
  invitaciones: v.pipe(
    lista(v.unknown(), 32),
    v.transform((todas) => todas.flatMap((una) => (v.is(Invitacion, una) ? v.parse(Invitacion, una) : []))),
  ),
  cerradas: lista(Clave, MAX_CERRADAS),
};

const Guardadas = v.object({
  ...DeInvitaciones,
  grupo: v.string(),
  ajenas: v.array(v.string()),
  semillas: v.record(v.string(), v.string()),
});

/** Format 1 kept one invitation, always for the two alone. @param {Almacen} almacen */
function deFormato1(almacen) {
  const { invitacion, cerradas } = leerJson(almacen.leerTexto(DE_LINEA + CLAVE)) ?? {};
  const asientos = ROLES.map((rol) => ({ ...SITIO.munecos[rol], muneco: rol, ia: null, persona: rol }));
  const leida = v.safeParse(v.object(DeInvitaciones), {
    invitaciones: [{ ...invitacion, asientos, apuesta: null }],
    cerradas,
  });
  return leida.success ? leida.output : { invitaciones: [], cerradas: [] };
}

export class Invitaciones {
  /** Those being turned into a match. @type {Set<string>} */
  #aceptando = new Set();
  #memoria;
  #pareja;

  /** @param {Pareja} pareja @param {Almacen} almacen */
  constructor(pareja, almacen) {
    const { grupo } = pareja;
    this.#pareja = pareja;
    this.#memoria = new Memoria(almacen, CLAVE, Guardadas, {
      ...deFormato1(almacen),
      grupo,
      ajenas: [],
      semillas: {},
    });
    if (this.#memoria.datos.grupo !== grupo)
      this.#memoria.cambiar({ grupo, invitaciones: [], cerradas: [], semillas: {} });
  }

  get enviadas() {
    return this.#memoria.datos.invitaciones;
  }

  get cerradas() {
    return this.#memoria.datos.cerradas;
  }

  /** The partner's, once answering them could lose nothing that either phone has yet to learn. */
  get recibidas() {
    return [...this.#ajenas()]
      .filter((ajena) => this.#esContestable(ajena))
      .map(({ invitacion }) => invitacion)
      .filter(({ juego }, i, todas) => todas.findIndex((otra) => otra.juego === juego) === i);
  }

  /** @param {string} juego */
  enviada(juego) {
    return this.enviadas.find((invitacion) => invitacion.juego === juego) ?? null;
  }

  /** @param {string} juego */
  recibida(juego) {
    return this.recibidas.find((invitacion) => invitacion.juego === juego) ?? null;
  }

  /** This phone's own seed for the match of that invitation, if a link gave one. @param {string} id */
  semilla(id) {
    return this.#memoria.datos.semillas[id];
  }

  /** Whether this phone has asked for that same match, which is as good as accepting. @param {Invitacion} invitacion */
  coincide(invitacion) {
    const enviada = this.enviada(invitacion.juego);
    return enviada !== null && sonLaMisma(enviada, invitacion);
  }

  /**
   * @param {Omit<Invitacion, "reemplaza">} propuesta
   * @param {{reemplazar?: boolean, semilla?: string}} [como] `reemplazar`: in place of the unfinished match.
   */
  invitar({ id, juego, opciones, empieza, asientos, apuesta }, { reemplazar = false, semilla } = {}) {
    this.cancelar(juego);
    const reemplaza = reemplazar ? this.#pareja.pendiente(juego) : null;
    const invitacion = v.parse(Invitacion, { id, juego, opciones, empieza, asientos, apuesta, reemplaza });
    const semillas = semilla ? { [id]: semilla } : this.#memoria.datos.semillas;
    this.#recordar({ invitaciones: [...this.enviadas, invitacion], semillas });
  }

  /** @param {string} juego */
  cancelar(juego) {
    const enviada = this.enviada(juego);
    if (enviada) this.rechazar(enviada);
  }

  /** @param {Invitacion} invitacion */
  rechazar({ id }) {
    this.#recordar({
      invitaciones: this.enviadas.filter((otra) => otra.id !== id),
      cerradas: conLosNuevos([id], this.cerradas, MAX_CERRADAS),
    });
  }

  /** Does nothing if the invitation is no longer on offer. @param {Invitacion} invitacion @param {string} [semilla] */
  async aceptar(invitacion, semilla) {
    const { id, juego, asientos, reemplaza } = invitacion;
    const { partidas, grupo, yo } = this.#pareja;
    const replica = this.#pareja.replica(juego);
    const ajena = [...this.#ajenas()].find((otra) => otra.invitacion.id === id && this.#esContestable(otra));
    if (!ajena || this.#aceptando.has(juego)) return;
    const antes = replica.punta;
    const puntas = [antes, ...replica.ofertas.todas().map(({ punta }) => punta)];
    const ronda = 1 + Math.max(...puntas.map((punta) => punta?.ronda ?? 0));
    const escritores = asientos.map(({ persona }) =>
      persona === this.#pareja.otro ? ajena.escritor : yo.escritor,
    );
    const linea = { grupo, ronda, escritores };
    semilla ??= this.semilla(this.enviada(juego)?.id ?? "");
    this.#aceptando.add(juego);
    try {
      const cabecera = await partidas.cabecera({ ...invitacion, modo: "linea", linea, semilla });
      if (!(await replica.crear(cabecera, () => replica.punta?.huella === antes?.huella))) return;
    } catch (error) {
      if (Object(error).name === "PartidaIlegible") this.rechazar(invitacion);
      return;
    } finally {
      this.#aceptando.delete(juego);
    }
    if (antes?.id === reemplaza && !antes.fin) this.#pareja.dejar(antes);
    this.cancelar(juego);
    this.#pareja.avisar({ t: "lista", juego });
  }

  /** Settles this phone's own invitations by what the other devices say. */
  revisar() {
    const notas = this.#pareja.notas();
    const cerradas = notas.flatMap((nota) => nota.cerradas);
    // A mailbox may serve an old invitation again, after the word that it was closed.
    const { ajenas } = this.#memoria.datos;
    const recientes = notas.slice(0, MAX_APARATOS).flatMap((nota) => nota.cerradas.slice(0, RECIENTES));
    if (recientes.some((id) => !ajenas.includes(id)))
      this.#memoria.cambiar({ ajenas: conLosNuevos(recientes, ajenas, 2 * MAX_APARATOS * RECIENTES) });
    for (const enviada of this.enviadas) {
      const { id, juego, reemplaza } = enviada;
      if (this.#aceptando.has(juego)) continue;
      const replica = this.#pareja.replica(juego);
      const aceptada = replica.ofertas.todas().some(({ punta, vigente }) => vigente && punta.id === id);
      // Accepted; or else an unfinished match has come back from the other phone, and that one goes on.
      const lista = replica.partida.id === id || ![null, reemplaza].includes(this.#pareja.pendiente(juego));
      const rechazada = !aceptada && cerradas.includes(id);
      if (lista || rechazada || (!aceptada && this.#pareja.acabada({ id }))) this.rechazar(enviada);
      if (lista || rechazada) this.#pareja.avisar({ t: lista ? "lista" : "rechazada", juego });
      const recibida = this.recibida(juego);
      if (recibida && this.coincide(recibida)) this.aceptar(recibida);
    }
  }

  *#ajenas() {
    for (const { quien, escritor, invitaciones } of this.#pareja.notas()) {
      if (quien === this.#pareja.otro) for (const invitacion of invitaciones) yield { invitacion, escritor };
    }
  }

  /** @param {{invitacion: Invitacion, escritor: string}} ajena */
  #esContestable({ invitacion: { id, juego, reemplaza }, escritor }) {
    const pareja = this.#pareja;
    const replica = pareja.replica(juego);
    const cerrada = [this, ...pareja.notas(), { cerradas: this.#memoria.datos.ajenas }].some(({ cerradas }) =>
      cerradas.includes(id),
    );
    if (cerrada || replica.partida.id === id || pareja.acabada({ id })) return false;
    // Of two that cross, the lower id wins.
    if ((this.enviada(juego)?.id ?? id) < id) return false;
    const suya = replica.ofertas
      .todas()
      .find((oferta) => oferta.sesion && oferta.escritor === escritor)?.punta;
    const distintas = suya && suya.id === replica.punta?.id && suya.huella !== replica.punta.huella;
    return (
      !distintas &&
      !replica.atrasada &&
      !replica.disputa &&
      [null, reemplaza].includes(pareja.pendiente(juego))
    );
  }

  /** @param {Partial<v.InferOutput<typeof Guardadas>>} cambios */
  #recordar(cambios) {
    this.#memoria.cambiar(cambios);
    this.#pareja.presencia.anunciar();
  }
}

/** Whether two tables have the same game, options, seats and stake. @param {Omit<Invitacion, "id" | "empieza" | "reemplaza">[]} mesas */
export function sonLaMisma(...mesas) {
  const [a, b] = mesas.map(({ juego, opciones, asientos, apuesta }) => [
    juego,
    completarOpciones(juego, opciones),
    asientos.map(({ persona, ia }) => persona ?? ia),
    apuesta?.texto ?? "",
  ]);
  return iguales(a, b);
}
