// One device of a couple. It keeps a match of each game, the invitations and the ledger in step with the
// other devices, over the channel with those that are open and through the mailbox with the rest.

import * as v from "valibot";
import { ROLES } from "../comun/nombres.js";
import { Oyentes } from "../comun/oyentes.js";
import { SITIO } from "../comun/sitio.js";
import { estaAnulada } from "../libro/entradas.js";
import { entradasDeLosPerfiles } from "../libro/perfil.js";
import { ranuraDe } from "../partida/formato.js";
import { Correo } from "./correo.js";
import { Cuentas } from "./cuentas.js";
import { Clave, Punta } from "./forma.js";
import { DeInvitaciones, esDeLosDos, Invitaciones } from "./invitaciones.js";
import { CALMA_MS, PRISA_MS, Presencia } from "./presencia.js";
import { ListaDeRecados, Recados } from "./recados.js";
import { Replica } from "./replica.js";

/** @import {Rol} from "../comun/tipos.js" */
/** @import {Partidas} from "../partida/partidas.js" */
/** @import {Cuadro} from "../partida/tipos.js" */
/** @import {Buzon} from "../red/buzon.js" */
/** @import {Carga, Situacion, Transporte, Vecino} from "./presencia.js" */

const Estado = v.object({
  ...DeInvitaciones,
  puntas: v.record(v.string(), Punta),
  // The id of the match whose table is open.
  mesa: v.nullable(Clave),
  recados: ListaDeRecados,
  libro: v.string(),
});

/** @typedef {v.InferOutput<typeof Estado>} Estado */
/** @typedef {{t: "cambio" | "emparejada"} | {t: "lista" | "rechazada", juego: string}} Novedad */

/**
 * @typedef {object} Entorno
 * @property {Rol} rol
 * @property {string} escritor This device's id.
 * @property {string} grupo The pairing's.
 * @property {Partidas} partidas
 * @property {(conocidos: string[]) => Buzon} buzon Opens the mailbox, given the envelopes that need not be fetched.
 * @property {AbortSignal} cierre
 */

export class Pareja {
  #oyentes = /** @type {Oyentes<[Novedad]>} */ (new Oyentes());
  alHaberNovedad = this.#oyentes.agregar;
  forma = Estado;
  /** The game whose table is open here. @type {string | null} */
  #mesa = null;
  /** The partner's device that last sat at it. */
  #sentado = "";
  /** What the ledger says of a match: the moves with which it was left, or Infinity if it has a result. @type {Map<string, number>} */
  #finales = new Map();
  #confirmada = false;
  #revisando = false;

  /** @param {Transporte} transporte @param {Entorno} entorno */
  constructor(transporte, { rol, escritor, grupo, partidas, buzon, cierre }) {
    this.yo = { quien: rol, escritor };
    this.otro = ROLES[1 - ROLES.indexOf(rol)];
    this.grupo = grupo;
    this.partidas = partidas;
    this.cierre = cierre;
    /** @type {Presencia<Estado>} */
    this.presencia = new Presencia(transporte, this.yo, this);
    partidas.libro.alCambiar(() => this.#finales.clear(), cierre);
    /** @type {Map<string, Replica>} */
    this.replicas = new Map(Object.keys(SITIO.juegos).map((juego) => [juego, this.#crearReplica(juego)]));
    /** @type {Invitaciones} */
    this.invitaciones = new Invitaciones(this, partidas.almacen);
    this.recados = new Recados(partidas.almacen);
    /** @type {Cuentas} */
    this.cuentas = new Cuentas(partidas.libro, grupo, this.presencia, cierre);
    /** @type {Correo} */
    this.correo = new Correo(this, buzon, transporte.version);
  }

  /** @param {string} juego */
  replica(juego) {
    return /** @type {Replica} */ (this.replicas.get(juego));
  }

  /** Whether what the other devices left or are saying has had its chance to arrive. */
  get enterada() {
    const { presencia, correo } = this;
    return (
      correo.cartero.leido ||
      presencia.asentado ||
      (correo.cartero.consultado && presencia.de(this.otro).length > 0)
    );
  }

  /** Where the partner is, for the table that is open here. @returns {Situacion | "aparte"} */
  get situacion() {
    if (this.#mesa && this.sentados(this.#mesa).some(({ quien }) => quien === this.otro)) return "aqui";
    const situacion = this.presencia.situacion(this.otro, this.#sentado);
    return situacion === "aqui" && this.#mesa ? "aparte" : situacion;
  }

  /** The other pages that have that game's match on their table. @param {string} juego */
  sentados(juego) {
    const { id } = this.replica(juego).partida;
    return this.presencia.vecinos().filter(({ fuera, estado }) => !fuera && id && estado.mesa === id);
  }

  /** The id of a game's unfinished match. @param {string} juego */
  pendiente(juego) {
    const { punta } = this.replica(juego);
    return punta && !this.acabada(punta) ? punta.id : null;
  }

  /** Whether a match has ended on some device, or both agreed to leave it. @param {{id: string, fin?: boolean, movidas?: number}} punta */
  acabada({ id, fin, movidas = 0 }) {
    if (fin) return true;
    if (!this.#finales.has(id)) {
      const { libro } = this.partidas;
      const fila = libro.filaDe(id);
      this.#finales.set(id, fila && !estaAnulada(fila) ? Infinity : Number(libro.dato(`dejada:${id}`) ?? -1));
    }
    return movidas <= Number(this.#finales.get(id));
  }

  /** Both have agreed to give up a match as it stands. One that went on from there is not covered. @param {Punta} punta */
  dejar({ id, movidas }) {
    this.partidas.libro.fijar(`dejada:${id}`, movidas);
  }

  /** Whether the partner is in another unfinished match of that game, and on no device in this one. @param {string} juego */
  enOtra(juego) {
    const id = this.pendiente(juego);
    const suyas = this.replica(juego)
      .ofertas.todas()
      .filter(({ quien, vigente }) => vigente && quien === this.otro);
    return (
      Boolean(id) &&
      suyas.every(({ punta }) => punta.id !== id) &&
      suyas.some(({ punta }) => !this.acabada(punta))
    );
  }

  /** Puts this device's match away, so that the partner's takes its place. @param {string} juego */
  async pasarseALaOtra(juego) {
    const { partida, punta } = this.replica(juego);
    if (!partida.guardada || !this.enOtra(juego)) return;
    if (punta?.movidas) this.partidas.archivarCopia(partida.guardada);
    await partida.vaciar();
  }

  /** What each other device says of itself: now if it is here, else in the mailbox. */
  notas() {
    const vivas = this.presencia
      .vecinos()
      .map(({ quien, escritor, estado }) => ({ quien, escritor, ...estado }));
    const dejadas = [...this.correo.notas.values()].filter((nota) =>
      vivas.every(({ escritor }) => escritor !== nota.escritor),
    );
    return [...vivas, ...dejadas];
  }

  /** Say which table is open here, and take this person's seat at it. @param {string | null} juego */
  sentarse(juego) {
    if (this.#mesa) this.replica(this.#mesa).reclamar(null);
    this.#mesa = juego;
    this.#sentado = "";
    if (juego) this.replica(juego).reclamar(this.replica(juego).partida.yo);
    this.presencia.anunciar();
  }

  /** Whether this device may make the next move of that game's match. @param {string} juego @param {Cuadro} cuadro */
  mueve(juego, cuadro) {
    const replica = this.replica(juego);
    // A browser that was killed can lose its last save, so the others are heard first.
    const lista = (replica.cotejada || this.enterada) && replica.despejada && this.pendiente(juego) !== null;
    const dormida = this.presencia.fuera && esAutomatico(cuadro);
    return lista && !dormida && this.#deTurno(juego, cuadro) === this.yo.escritor;
  }

  /** A gesture or a phrase for the match on the table. @param {string} que */
  decir(que) {
    const id = this.#mesa && this.replica(this.#mesa).partida.id;
    if (!id) return;
    this.recados.dejar(id, que);
    this.presencia.anunciar();
  }

  /** The partner's next one for the match on the table. */
  escuchar() {
    const id = this.#mesa && this.replica(this.#mesa).partida.id;
    return (
      id &&
      this.recados.tomar(
        id,
        this.notas().filter(({ quien }) => quien === this.otro),
      )
    );
  }

  /** The page has left the front, or come back to it. @param {boolean} fuera */
  ausentarse(fuera) {
    this.presencia.ausentarse(fuera);
    if (fuera) this.correo.despedirse();
    else this.correo.cartero.despertar();
  }

  /** The partner has been heard, so the ledger may travel. */
  confirmar() {
    if (this.#confirmada) return;
    this.#confirmada = true;
    this.partidas.libro.emparejar(this.grupo, this.yo.quien);
    this.avisar({ t: "emparejada" });
  }

  /** @param {Novedad} novedad */
  avisar(novedad) {
    this.#oyentes.avisar(novedad);
  }

  /** @returns {Estado} */
  estado() {
    const puntas = [...this.replicas].flatMap(([juego, { punta }]) => (punta ? [[juego, punta]] : []));
    return {
      puntas: Object.fromEntries(puntas),
      mesa: this.#mesa && this.replica(this.#mesa).partida.id,
      invitaciones: this.invitaciones.enviadas,
      cerradas: this.invitaciones.cerradas,
      recados: this.recados.enviados,
      libro: this.cuentas.resumen,
    };
  }

  cada() {
    const juego = this.#mesa;
    return juego && this.pendiente(juego) && this.sentados(juego).length ? PRISA_MS : CALMA_MS;
  }

  /** @param {Vecino<Estado>} vecino @param {Carga} [carga] */
  oir(vecino, carga) {
    if (vecino.quien === this.otro && !this.#confirmada) {
      this.confirmar();
      // A first match may begin before the ledgers have met.
      this.presencia.enviar({ t: "pagina", entradas: entradasDeLosPerfiles(this.partidas.libro) });
    }
    if (!carga) return;
    this.replicas.get(carga.clave)?.ofertas.recibir(vecino, carga);
    this.cuentas.recibir(carga);
  }

  revisar() {
    if (this.#revisando || this.cierre.aborted) return;
    this.#revisando = true;
    try {
      for (const [juego, replica] of this.replicas) {
        replica.revisar(this.correo.cartero.leido);
        this.#despejar(juego);
      }
      if (this.#mesa) this.#atenderLaMesa(this.#mesa);
      this.invitaciones.revisar();
      this.cuentas.revisar();
      this.correo.revisar();
    } finally {
      this.#revisando = false;
    }
    this.avisar({ t: "cambio" });
  }

  /** The device that makes the next move: the AIs, and a seat that has allowed it, go with whoever moved last. @param {string} juego @param {Cuadro | null} [cuadro] */
  #deTurno(juego, cuadro = this.replica(juego).partida.cuadro) {
    if (!cuadro || cuadro.turno === null) return "";
    const asiento = esAutomatico(cuadro) ? (cuadro.posicion.ultimo ?? cuadro.turno) : cuadro.turno;
    return this.replica(juego).puestos[asiento]?.escritor ?? "";
  }

  /** @param {string} juego */
  #atenderLaMesa(juego) {
    const [replica, sentados, deTurno] = [this.replica(juego), this.sentados(juego), this.#deTurno(juego)];
    const { cuadro, yo } = replica.partida;
    this.#sentado = sentados.findLast(({ quien }) => quien === this.otro)?.escritor ?? this.#sentado;
    const sentado = sentados.some(({ escritor }) => escritor === deTurno);

    // A phone that leaves before its AIs have played must not hold up the match.
    const huerfano = cuadro && esAutomatico(cuadro) && deTurno !== this.yo.escritor && !sentado;
    const enterada = (replica.cotejada || this.correo.cartero.leido) && this.presencia.asentado;
    if (!huerfano || !enterada || !replica.quieta || this.presencia.fuera || !this.pendiente(juego)) return;
    const { puestos } = replica;
    const turno = Number(cuadro.turno);
    const asiento = puestos[turno].ia || turno === yo ? turno : puestos.findIndex(({ ia }) => ia);
    if (asiento >= 0) replica.relevar(asiento, puestos[asiento].ia);
  }

  /** Empties a slot whose match is over elsewhere, once the partner has moved on and its end cannot be had. @param {string} juego */
  #despejar(juego) {
    const replica = this.replica(juego);
    const { punta, partida } = replica;
    if (!punta || punta.fin || !this.acabada(punta) || !replica.quieta || partida.ocupada) return;
    const suyas = replica.ofertas.todas().filter(({ quien, vigente }) => vigente && quien === this.otro);
    if (
      !this.correo.cartero.consultado ||
      !suyas.length ||
      suyas.some((oferta) => oferta.punta.id === punta.id)
    )
      return;
    if (replica.propia.inedita && partida.guardada) this.partidas.archivarCopia(partida.guardada);
    partida.vaciar();
  }

  /** @param {string} juego @param {Punta} punta */
  #quiere(juego, punta) {
    const [enviada, pendiente] = [this.invitaciones.enviada(juego), this.pendiente(juego)];
    if (punta.id === enviada?.id) return [null, enviada.reemplaza].includes(pendiente);
    // An ending that is on the table stays there.
    if (this.#mesa === juego && this.replica(juego).partida.fin) return false;
    // A phone that starts afresh gets the unfinished matches, and is not paid for old ones.
    return !pendiente && !this.acabada(punta);
  }

  /** @param {string} juego @returns {Replica} */
  #crearReplica(juego) {
    const { partidas, presencia, yo, grupo, cierre } = this;
    return new Replica({
      ...{ partidas, presencia, yo, cierre },
      clave: juego,
      partida: partidas.de(ranuraDe({ juego, modo: "linea", linea: { grupo } })),
      pares: () => presencia.vecinos(),
      quiere: (punta) => this.#quiere(juego, punta),
      admite: (cabecera) =>
        cabecera.juego === juego &&
        cabecera.modo === "linea" &&
        cabecera.linea?.grupo === grupo &&
        esDeLosDos(cabecera),
      cedible: () => false,
      semilla: (id) => this.invitaciones.semilla(id),
      alCambiar: () => this.revisar(),
    });
  }
}

/** Whether no person is needed for the next move. @param {Cuadro} cuadro */
function esAutomatico({ turno, posicion, por_encargo }) {
  return turno !== null && Boolean(posicion.asientos[turno].ia || por_encargo);
}
