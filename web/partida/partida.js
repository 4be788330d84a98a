// A saved slot and the match in it. It alone holds the log: every change queues here, passes through the
// rules, and is saved before anyone hears of it. It has no DOM, and works with or without a table.

import { encadenar, iguales } from "../comun/huella.js";
import { nombreDe } from "../comun/nombres.js";
import { Oyentes } from "../comun/oyentes.js";
import { SITIO } from "../comun/sitio.js";
import { comoRegistro, PREFIJO } from "../guardado/almacen.js";
import { alAzar } from "../guardado/azar.js";
import { PRIORIDAD } from "../motor/motor.js";
import { esquemaDeGuardada, estaAMedias, MAX_JUGADAS, PARTIDA, primeraHuella } from "./formato.js";

/** @import {Bitacora, Cabecera, Movimiento} from "../comun/tipos.js" */
/** @import {Almacen} from "../guardado/almacen.js" */
/** @import {pedir} from "../motor/motor.js" */
/** @import {Guardada} from "./formato.js" */
/** @import {Avance, Cambio, Cuadro, Firmada, Respuesta} from "./tipos.js" */

/**
 * @typedef {object} Entorno
 * @property {Almacen} almacen
 * @property {typeof pedir} pedir
 * @property {() => number} ahora
 * @property {(partida: Partida) => void} [alTerminar] Called once it is saved, and before the listeners.
 * @property {(jugada: Movimiento, n: number) => Movimiento | null} [azar] A move with its chance; by default the seed draws it.
 */

/**
 * @typedef {object} Procedencia
 * @property {string} [autor]
 * @property {(firmadas: Firmada[]) => boolean} [admite]
 * @property {number} [fecha] When the entries were made, if not just now.
 */

/** The authors of a change made by this page, and of one found in storage. */
export const [AQUI, FUERA] = ["aqui", "fuera"];

const DUENO = `${PREFIJO}dueno:`;
const MAX_ESCENAS = 24;

export class Partida {
  #oyentes = /** @type {Oyentes<[Cambio]>} */ (new Oyentes());
  alCambiar = this.#oyentes.agregar;
  /** Never changed in place. @type {Guardada | null} */
  guardada = null;
  /** The end of the log; null until `cargar`. @type {Cuadro | null} */
  cuadro = null;
  /** The game's `tablero`, with it. @type {any} */
  tablero = null;
  /** The slot's text as this object last read or wrote it. @type {string | null} */
  #escrito = null;
  /** One for each length of the log, as far as they have been asked for. @type {string[]} */
  #huellas = [];
  /** @type {{firma: string, alPerderla: () => void, mostrando?: boolean} | null} */
  #tomada = null;
  /** @type {Promise<unknown>} */
  #fila = Promise.resolve();
  #enFila = 0;
  #entorno;

  /** @param {string} ranura @param {Entorno} entorno */
  constructor(ranura, entorno) {
    this.ranura = ranura;
    this.#entorno = entorno;
    this.refrescar();
  }

  /** @returns {Cabecera | null} */
  get cabecera() {
    return this.guardada && sinJugadas(this.guardada.partida);
  }

  get id() {
    return this.guardada?.partida.id ?? null;
  }

  get jugadas() {
    return this.guardada?.partida.jugadas ?? [];
  }

  get fin() {
    return this.guardada?.partida.fin ?? null;
  }

  get yo() {
    return this.guardada?.yo ?? null;
  }

  get turno() {
    return this.guardada?.turno ?? null;
  }

  get fecha() {
    return this.guardada?.fecha ?? 0;
  }

  get aMedias() {
    return estaAMedias(this.guardada?.partida);
  }

  /** Whether a change is under way. */
  get ocupada() {
    return this.#enFila > 0;
  }

  /** The hash of the header and the first `n` entries; "" if there are not that many. */
  huella(n = this.jugadas.length) {
    const [huellas, { guardada, jugadas }] = [this.#huellas, this];
    if (!guardada || !(n >= 0 && n <= jugadas.length)) return "";
    huellas[0] ??= primeraHuella(guardada.partida);
    for (let i = huellas.length; i <= n; i++) huellas.push(encadenar(huellas[i - 1], jugadas[i - 1]));
    return huellas[n] ?? "";
  }

  /** The length of the log at that hash; -1 if it never had it. @param {string} huella */
  largoDe(huella) {
    return this.huella() ? this.#huellas.lastIndexOf(huella) : -1;
  }

  /** Replays the log. One that the rules refuse is set aside, and this rejects. @returns {Promise<Cuadro | null>} */
  cargar() {
    return this.#enTurno(() => this.#cargar());
  }

  /**
   * Puts a match in the slot, in place of whatever it holds. Throws if the header is not valid.
   * @param {Cabecera} cabecera
   * @param {Procedencia & {yo: number | null, jugadas?: Movimiento[], extra?: Record<string, any>}} como
   * @returns {Promise<Respuesta>}
   */
  empezar(cabecera, { yo, jugadas = [], extra = {}, ...procedencia }) {
    return this.#enTurno(async () => {
      const partida = { ...cabecera, jugadas: [], fin: null };
      /** @type {Guardada} */
      const nueva = { partida, yo, notas: null, extra, fecha: 0, turno: null, visto: 0, desenlace: null };
      const { tablero, cuadro } = await this.#abrir(nueva, 0);
      return this.#empalmar(nueva, cuadro, jugadas, procedencia, tablero);
    });
  }

  /**
   * A move made at this phone, less its chance. It is dropped if the log has moved on since `cuadro`.
   * @param {Movimiento} jugada @param {Cuadro} cuadro @returns {Promise<boolean>} Whether it was played.
   */
  jugar(jugada, cuadro) {
    return this.#enTurno(async () => {
      const { guardada } = this;
      if (!guardada || cuadro !== this.cuadro) return false;
      const entera = this.#entorno.azar?.(jugada, cuadro.posicion.n);
      const avance = await (entera
        ? this.pedir("seguir", cuadro, { jugadas: [entera], mira: this.yo })
        : this.pedir("jugar", cuadro, { jugada, mira: this.yo }));
      return this.#asentar(guardada, cuadro, avance, {});
    });
  }

  /**
   * Adds whole entries after the log that has that hash, all or none. Those already held are passed over.
   * @param {string} huellaPrevia
   * @param {Movimiento[]} entradas
   * @param {Procedencia & {cortar?: boolean}} [como] `cortar` lets them replace what this log has from there on.
   * @returns {Promise<Respuesta>}
   */
  anexar(huellaPrevia, entradas, { cortar = false, ...procedencia } = {}) {
    return this.#enTurno(async () => {
      const { jugadas } = this;
      const inicio = this.largoDe(huellaPrevia);
      if (inicio < 0) return "falta";
      let desde = inicio;
      while (
        desde < Math.min(jugadas.length, inicio + entradas.length) &&
        iguales(jugadas[desde], entradas[desde - inicio])
      )
        desde++;
      const nuevas = entradas.slice(desde - inicio);
      if (!nuevas.length && !(cortar && desde < jugadas.length)) return "repetido";
      return desde < jugadas.length && !cortar ? "bifurca" : this.#seguirDesde(desde, nuevas, procedencia);
    });
  }

  /** Adds one of the table's own entries after whatever is under way, unless that ends the match. @param {Movimiento} entrada */
  agregar(entrada) {
    const { id } = this;
    return this.#enTurno(async () => {
      let falta = true;
      // Another tab may write while the rules answer.
      while (falta && id && this.id === id && !this.fin)
        falta = (await this.#seguirDesde(this.jugadas.length, [entrada], {})) === "falta";
    });
  }

  /** Takes back a person's last move, if that is still allowed once the moves under way have landed. */
  deshacer() {
    return this.#enTurno(async () => {
      const hasta = this.cuadro?.posicion.deshacer ?? null;
      if (hasta !== null) await this.#seguirDesde(hasta, [], {});
    });
  }

  /** Empties the slot. */
  vaciar(autor = AQUI) {
    return this.#enTurno(async () => {
      if (!this.guardada) return;
      this.#poner(null);
      this.#oyentes.avisar({ ...SIN_ENTRADAS, autor, otra: true, aSalvo: this.#guardar() });
    });
  }

  /** Saves what goes with the match and is no part of its log. @param {{notas?: any, extra?: Record<string, any>}} apuntes */
  anotar({ extra, ...notas }) {
    if (this.refrescar() || !this.guardada) return;
    this.guardada = { ...this.guardada, ...notas, extra: { ...this.guardada.extra, ...extra } };
    this.#guardar();
  }

  /**
   * Makes this tab the one that shows the match.
   * @param {() => void} alPerderla Another tab has opened or changed it.
   * @param {AbortSignal} hasta
   */
  tomar(alPerderla, hasta) {
    this.refrescar();
    const tomada = { firma: alAzar(8), alPerderla };
    this.#tomada = tomada;
    this.#entorno.almacen.escribirTexto(DUENO + this.ranura, tomada.firma);
    hasta.addEventListener("abort", () => {
      if (this.#tomada === tomada) this.#tomada = null;
    });
  }

  /**
   * Loads the match for a table, and hands it what the log has gained since one last showed it.
   * @param {(cuadro: Cuadro, perdido: Pick<Cambio, "base" | "avance"> | null) => void} mostrar
   *   It is called before any later change.
   */
  retomar(mostrar) {
    return this.#enTurno(async () => {
      const [cuadro, { guardada, jugadas }] = [await this.#cargar(), this];
      if (!cuadro || !guardada) throw new Error("Esa partida ya no está guardada.");
      // What arrives while a table is still loading is yet to be shown.
      if (this.#tomada) this.#tomada.mostrando = true;
      if (guardada.visto >= jugadas.length) return mostrar(cuadro, null);
      const base = (await this.#abrir(guardada, guardada.visto)).cuadro;
      const avance = await this.#seguir(guardada, base, jugadas.slice(guardada.visto));
      avance.escenas[avance.escenas.length - 1].cuadro = cuadro;
      if (!this.refrescar() && this.#tomada) {
        this.guardada = { ...(this.guardada ?? guardada), visto: jugadas.length };
        this.#guardar();
      }
      mostrar(cuadro, { base, avance });
    });
  }

  /** Takes up whatever another tab, or an import, has written. @returns {boolean} Whether the slot had changed. */
  refrescar() {
    const { almacen } = this.#entorno;
    const texto = almacen.leerTexto(PARTIDA + this.ranura);
    // Storage that was cleared is nobody's, so the match is simply written again.
    const cambio = texto !== null && texto !== this.#escrito;
    const tomada = this.#tomada;
    if (tomada && (cambio || ![null, tomada.firma].includes(almacen.leerTexto(DUENO + this.ranura)))) {
      this.#tomada = null;
      tomada.alPerderla();
    }
    if (!cambio) return false;
    const { id } = this;
    this.#poner(almacen.leerRegistro(PARTIDA + this.ranura, this.#nombre(), esquemaDeGuardada));
    this.#escrito = texto;
    this.#oyentes.avisar({ ...SIN_ENTRADAS, autor: FUERA, otra: id !== this.id });
    return true;
  }

  /**
   * Asks the rules about a position of this match.
   * @param {string} nombre A function of reglas/partida/servicio.py.
   * @param {Cuadro} cuadro @param {object} [argumentos] @param {{prioridad?: number, senal?: AbortSignal}} [modo]
   */
  pedir(nombre, { posicion }, argumentos = {}, modo = {}, partida = this.cabecera) {
    return this.#entorno.pedir(
      `partida.${nombre}`,
      { partida, posicion, ...argumentos },
      { juego: partida?.juego, ...modo },
    );
  }

  /** The move of the AI whose turn it is. @param {Cuadro} cuadro @param {AbortSignal} [senal] @returns {Promise<Movimiento>} */
  pensar(cuadro, senal) {
    return this.pedir("pensar", cuadro, {}, { prioridad: PRIORIDAD.ia, senal });
  }

  /** @returns {Promise<Cuadro | null>} */
  async #cargar() {
    const { guardada } = this;
    if (!guardada || this.cuadro) return this.cuadro;
    const { tablero, cuadro } = await this.#abrir(guardada, Infinity).catch((error) => {
      if (error.name === "PartidaIlegible" && this.#sigue(guardada)) this.#apartar(error.message);
      throw error;
    });
    if (!this.#sigue(guardada)) return this.#cargar();
    [this.tablero, this.cuadro] = [tablero, cuadro];
    // A migrated record lacks what only the rules can say.
    const sabida = segunCuadro(this.guardada ?? guardada, cuadro, guardada.partida.jugadas);
    if (sabida.turno !== guardada.turno || !iguales(sabida.desenlace, guardada.desenlace)) {
      this.guardada = sabida;
      this.#guardar();
      if (this.fin) this.#entorno.alTerminar?.(this);
    }
    return cuadro;
  }

  /** @param {number} desde @param {Movimiento[]} entradas @param {Procedencia} procedencia @returns {Promise<Respuesta>} */
  async #seguirDesde(desde, entradas, procedencia) {
    const { guardada } = this;
    const cuadro = await this.#cargar();
    if (!guardada || !cuadro || !this.#sigue(guardada)) return "falta";
    const base = desde < cuadro.posicion.n ? (await this.#abrir(guardada, desde)).cuadro : cuadro;
    return this.#empalmar(guardada, base, entradas, procedencia);
  }

  /**
   * @param {Guardada} guardada @param {Cuadro} base @param {Movimiento[]} entradas @param {Procedencia} procedencia
   * @param {any} [tablero] Given for a new match.
   * @returns {Promise<Respuesta>}
   */
  async #empalmar(guardada, base, entradas, { admite, ...procedencia }, tablero) {
    if (base.posicion.n + entradas.length > MAX_JUGADAS) return "ilegal";
    /** @type {Avance | null} */
    let avance = null;
    try {
      if (entradas.length) avance = await this.#seguir(guardada, base, entradas);
    } catch (error) {
      if (Object(error).name === "MovimientoIlegal") return "ilegal";
      throw error;
    }
    const firmadas = (avance?.autores ?? []).map((asiento, i) => ({
      entrada: entradas[i],
      asiento,
      porEncargo: Boolean(avance?.encargos.includes(i)),
    }));
    if (admite && !admite(firmadas)) return "rechazado";
    return this.#asentar(guardada, base, avance, procedencia, tablero) ? "hecho" : "falta";
  }

  /** @param {Guardada} guardada @param {Cuadro} base @param {Avance | null} avance @param {Procedencia} procedencia @param {any} [tablero] */
  #asentar(guardada, base, avance, { autor = AQUI, fecha: dicha = Infinity }, tablero) {
    const otra = tablero !== undefined;
    if (otra) this.refrescar();
    else if (!this.#sigue(guardada)) return false;
    const desde = base.posicion.n;
    const corta = !otra && desde < this.jugadas.length;
    const jugadas = guardada.partida.jugadas.slice(0, desde).concat(avance?.jugadas ?? []);
    const vigente = (!otra && this.guardada) || guardada;
    const visto = (otra ? autor === AQUI : this.#tomada?.mostrando)
      ? jugadas.length
      : Math.min(vigente.visto, desde);
    this.cuadro = avance?.escenas.at(-1)?.cuadro ?? base;
    // Another phone's clock may be wrong.
    const fecha = Math.min(Math.max(dicha, vigente.fecha), this.#entorno.ahora());
    this.guardada = { ...segunCuadro(vigente, this.cuadro, jugadas), visto, fecha };
    this.#huellas.length = otra ? 0 : Math.min(this.#huellas.length, desde + 1);
    if (otra) this.tablero = tablero;
    const aSalvo = this.#guardar();
    if (this.fin) this.#entorno.alTerminar?.(this);
    this.#oyentes.avisar({ autor, otra, desde, base, corta, avance, aSalvo });
    return true;
  }

  /** Whether the log is still the one of that record. @param {Guardada} guardada */
  #sigue(guardada) {
    this.refrescar();
    return this.jugadas === guardada.partida.jugadas;
  }

  /** @param {Guardada} guardada @param {number} n @returns {Promise<{tablero: any, cuadro: Cuadro}>} */
  #abrir({ partida, yo }, n) {
    const argumentos = { partida: { ...partida, jugadas: partida.jugadas.slice(0, n) }, mira: yo };
    return this.#entorno.pedir("partida.abrir", argumentos, { juego: partida.juego });
  }

  /** @param {Guardada} guardada @param {Cuadro} base @param {Movimiento[]} jugadas @returns {Promise<Avance>} */
  #seguir({ partida, yo }, base, jugadas) {
    const escenas = this.#tomada ? MAX_ESCENAS : 1;
    return this.pedir("seguir", base, { jugadas, mira: yo, escenas }, {}, sinJugadas(partida));
  }

  /** @param {Guardada | null} guardada */
  #poner(guardada) {
    [this.guardada, this.cuadro, this.tablero, this.#huellas] = [guardada, null, null, []];
  }

  #guardar() {
    this.#escrito = this.guardada && comoRegistro(this.guardada);
    return this.#entorno.almacen.escribirTexto(PARTIDA + this.ranura, this.#escrito);
  }

  /** @param {string} motivo */
  #apartar(motivo) {
    this.#entorno.almacen.apartar(PARTIDA + this.ranura, this.#nombre(), motivo);
    this.#poner(null);
    this.#escrito = null;
    this.#oyentes.avisar({ ...SIN_ENTRADAS, autor: FUERA, otra: true });
  }

  #nombre() {
    const [juego] = this.ranura.split(":");
    return Object.hasOwn(SITIO.juegos, juego) ? `La partida de ${nombreDe(juego)}` : "Una partida guardada";
  }

  /** @template T @param {() => Promise<T>} tarea */
  #enTurno(tarea) {
    this.#enFila++;
    const hecha = this.#fila
      .then(() => {
        this.refrescar();
        return tarea();
      })
      .finally(() => this.#enFila--);
    this.#fila = hecha.catch(() => {});
    return hecha;
  }
}

const SIN_ENTRADAS = { desde: 0, base: null, corta: false, avance: null, aSalvo: true };

/** @param {Bitacora} partida @returns {Cabecera} */
function sinJugadas({ jugadas: _, fin: __, ...cabecera }) {
  return cabecera;
}

/** @param {Guardada} guardada @param {Cuadro} cuadro @param {Movimiento[]} jugadas @returns {Guardada} */
function segunCuadro(guardada, { posicion, turno, desenlace }, jugadas) {
  return { ...guardada, partida: { ...guardada.partida, jugadas, fin: posicion.fin }, turno, desenlace };
}
