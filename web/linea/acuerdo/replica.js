// This phone's copy of one match, kept equal to the others'. It sends only what has been saved.

import { Cadena, esCabecera, esPunta, MAX_JUGADAS, supera } from "./cadena.js";
import { esClave, esCuenta, esLista, esObjeto } from "./forma.js";

/** @import {Movimiento, Nivel} from "../../comun/tipos.js" */
/** @import {Cabecera, Punta, Registro} from "./cadena.js" */
/** @import {Corro, Vecino} from "./corro.js" */

const MAX_TROZO = 30_000;
const MAX_ENTRADA = 4000;
/** A new entry travels with the few before it, and again after these waits, so that a loss seldom needs asking. */
const COLA = 4;
const REPETICIONES_MS = [120, 400];
const REPEDIR_MS = 450;
const MAX_EN_FILA = 32;
const MAX_RECHAZADAS = 64;

/**
 * Where a match is saved, and the rules that guard it.
 * @typedef {object} Casilla
 * @property {() => Registro | null} leer
 * @property {(cabecera: Cabecera, desde: number, jugadas: Movimiento[], vetados: number[]) => Promise<boolean | null>} escribir
 *   Cuts the log at `desde`, appends and saves. It changes nothing and gives false if an entry is illegal or
 *   belongs to a seat in `vetados`, or null if the rules could not be asked.
 */

/** @param {unknown} valor */
const bytes = (valor) => new TextEncoder().encode(JSON.stringify(valor)).length;

/** @param {any} entrada */
const esEntrada = (entrada) =>
  esObjeto(entrada) &&
  typeof entrada.t === "string" &&
  (entrada.t !== "relevo" || esClave(entrada.pluma)) &&
  bytes(entrada) <= MAX_ENTRADA;

export class Replica {
  /** Whether, since the page loaded, this copy has been as good as another phone's. */
  cotejada = false;
  /** @type {{registro: Registro, cadena: Cadena, punta: Punta, puestos: ReturnType<Cadena["puestos"]>} | null} */
  #copia = null;
  /** A better log that is arriving in pieces. It is taken whole or not at all. @type {Cadena | null} */
  #borrador = null;
  /** Hashes of logs that broke the rules or forked from this one. @type {string[]} */
  #rechazadas = [];
  /** @type {number[]} */
  #repeticiones = [];
  /** For each seat claimed, how often it had changed hands by then. @type {Map<number, number | null>} */
  #reclamos = new Map();
  #pedido = -Infinity;
  #pedidos = 0;
  #fila = Promise.resolve();
  #enFila = 0;
  #dependencias;

  /**
   * @param {object} dependencias
   * @param {string} dependencias.clave Names this copy's place on every phone.
   * @param {Corro} dependencias.corro
   * @param {Casilla} dependencias.casilla
   * @param {string} dependencias.pluma This phone, as a writer.
   * @param {(punta: Punta) => boolean} dependencias.quiere Whether to take a match other than the one held.
   * @param {(cabecera: Cabecera) => boolean} dependencias.admite
   * @param {() => Vecino[]} dependencias.vecinos The phones to compare with.
   * @param {() => void} dependencias.alCambiar
   */
  constructor(dependencias) {
    this.#dependencias = dependencias;
    this.releer();
  }

  get registro() {
    return this.#copia?.registro ?? null;
  }

  get punta() {
    return this.#copia?.punta ?? null;
  }

  get puestos() {
    return this.#copia?.puestos ?? [];
  }

  /** The seats whose moves this phone writes. */
  get mios() {
    return this.puestos.flatMap(({ pluma }, asiento) =>
      pluma === this.#dependencias.pluma ? [asiento] : [],
    );
  }

  /** Whether another phone holds this match with different moves, and neither copy outranks the other. */
  get enDisputa() {
    return this.#ajenas().some(
      ({ punta }) =>
        punta.id === this.punta?.id && (this.#diverge(punta) || this.#rechazadas.includes(punta.huella)),
    );
  }

  /** Whether a phone that is listening has this match, and none has more of it. */
  get alDia() {
    const puntas = this.#ajenas().filter(({ punta }) => punta.id === this.punta?.id);
    return puntas.length > 0 && !puntas.some(({ punta }) => supera(punta, this.punta));
  }

  /** Whether a phone that is listening has more, which this one is fetching. */
  get atrasada() {
    return this.#ajenas().some(({ punta }) => this.#interesa(punta));
  }

  /** @param {Vecino} vecino */
  puntaDe({ estado }) {
    const punta = estado.puntas?.[this.#dependencias.clave];
    return esPunta(punta) ? punta : null;
  }

  /** This phone has made an entry and saved it. */
  anotada() {
    this.releer();
    const ahora = this.#dependencias.corro.ahora();
    this.#repeticiones = REPETICIONES_MS.map((espera) => ahora + espera);
    this.#enviarCola();
    this.#dependencias.alCambiar();
  }

  /** Begin a match, in place of the one held. @param {Cabecera} cabecera */
  crear(cabecera) {
    return this.#enTurno(async () => {
      if (await this.#dependencias.casilla.escribir(cabecera, 0, [], [])) this.anotada();
    });
  }

  /** From here on this phone writes that seat, as a person or as an AI. @param {number} asiento @param {Nivel | null} ia */
  relevar(asiento, ia) {
    return this.#anotar(() => [this.#relevo(asiento, ia)]);
  }

  /** @param {number} asiento */
  rendirse(asiento) {
    const relevo = () => (this.mios.includes(asiento) ? [] : [this.#relevo(asiento, null)]);
    return this.#anotar(() => [...relevo(), { t: "rendirse", asiento }]);
  }

  /** Take a seat from whichever phone has it, once this one has caught up. @param {number} asiento */
  reclamar(asiento) {
    this.#reclamos.set(asiento, null);
  }

  /** Whether a seat is this phone's or is about to be. @param {number} asiento */
  pretende(asiento) {
    return this.mios.includes(asiento) || this.#reclamos.has(asiento);
  }

  soltarReclamos() {
    this.#reclamos.clear();
  }

  get ocupada() {
    return this.#enFila > 0;
  }

  /** @param {Record<string, any>} mensaje */
  recibir(mensaje) {
    if (mensaje.t === "pido" && mensaje.a === this.#dependencias.corro.sesion) this.#responder(mensaje);
    if (mensaje.t === "trozo" && this.#enFila < MAX_EN_FILA) this.#enTurno(() => this.#tomar(mensaje));
  }

  revisar() {
    const ahora = this.#dependencias.corro.ahora();
    if (ahora >= this.#repeticiones[0]) {
      this.#repeticiones.shift();
      this.#enviarCola();
    }
    if (this.ocupada) return;
    const mejores = this.#ajenas().filter(({ punta }) => this.#interesa(punta));
    if (mejores.length && ahora - this.#pedido >= REPEDIR_MS) {
      this.#pedir(mejores[this.#pedidos++ % mejores.length].sesion);
    }
    if ((!this.cotejada || this.#reclamos.size) && this.alDia) {
      this.cotejada = true;
      this.#cobrarReclamos();
    }
  }

  /** A claim is made again if it lost to another seat's, but never against a phone that came after it. */
  #cobrarReclamos() {
    for (const [asiento, vistos] of this.#reclamos) {
      const { pluma, ia, relevos } = this.puestos[asiento];
      if (vistos === null) this.#reclamos.set(asiento, relevos);
      if (pluma === this.#dependencias.pluma || this.punta?.fin) continue;
      if (relevos > (vistos ?? relevos)) this.#reclamos.delete(asiento);
      else this.relevar(asiento, ia);
    }
  }

  /** @param {number} asiento @param {Nivel | null} ia */
  #relevo(asiento, ia) {
    return { t: "relevo", asiento, ia, pluma: this.#dependencias.pluma };
  }

  /** @param {() => Movimiento[]} entradas */
  #anotar(entradas) {
    const id = this.punta?.id;
    return this.#enTurno(async () => {
      if (!this.#copia || this.#copia.punta.id !== id || this.#copia.punta.fin) return;
      const { cabecera, n } = this.#copia.cadena;
      if (await this.#dependencias.casilla.escribir(cabecera, n, entradas(), [])) this.anotada();
    });
  }

  /** @param {() => Promise<void>} tarea */
  #enTurno(tarea) {
    this.#enFila++;
    const hecha = this.#fila.then(tarea).finally(() => this.#enFila--);
    this.#fila = hecha.catch(() => {});
    return hecha;
  }

  #ajenas() {
    return this.#dependencias.vecinos().flatMap((vecino) => {
      const punta = this.puntaDe(vecino);
      return punta ? [{ sesion: vecino.sesion, punta }] : [];
    });
  }

  /** @param {Punta} punta */
  #diverge(punta) {
    const huella = this.#copia?.cadena.huellas[punta.n];
    return punta.base === this.punta?.base && huella !== undefined && huella !== punta.huella;
  }

  /** @param {Punta} punta */
  #interesa(punta) {
    if (this.#rechazadas.includes(punta.huella)) return false;
    if (punta.id !== this.punta?.id) return this.#dependencias.quiere(punta);
    return supera(punta, this.punta) && !this.#diverge(punta);
  }

  /** Call it if the saved match has changed by any other way than through this replica. */
  releer() {
    const registro = this.#dependencias.casilla.leer();
    if (!registro) {
      this.#copia = null;
      return;
    }
    const { cabecera, jugadas, fin } = registro;
    const anterior = this.#copia?.cadena;
    if (anterior?.cabecera.id !== cabecera.id) {
      this.cotejada = false;
      this.#reclamos.clear();
    }
    // Only what has changed is hashed again.
    const sabida = anterior?.cabecera === cabecera ? anterior : new Cadena(cabecera);
    let iguales = 0;
    while (iguales < sabida.n && sabida.jugadas[iguales] === jugadas[iguales]) iguales++;
    const cadena = sabida.con(iguales, jugadas.slice(iguales));
    this.#copia = { registro, cadena, punta: cadena.punta(fin !== null), puestos: cadena.puestos() };
  }

  /** @param {string} sesion */
  #pedir(sesion) {
    const { corro, clave } = this.#dependencias;
    this.#pedido = corro.ahora();
    const marcas = [this.#borrador, this.#copia?.cadena].flatMap((cadena) => cadena?.marcas() ?? []);
    corro.enviar("pido", { clave, a: sesion, marcas });
  }

  /** @param {Record<string, any>} pedido */
  #responder({ marcas }) {
    const huellas = this.#copia?.cadena.huellas;
    if (!huellas || !esLista(marcas, 64, (marca) => Array.isArray(marca) && esCuenta(marca[0]))) return;
    const comunes = marcas.filter(([n, huella]) => n < huellas.length && huellas[n] === huella);
    this.#enviarDesde(Math.max(0, ...comunes.map(([n]) => n)));
  }

  #enviarCola() {
    this.#enviarDesde(Math.max(0, (this.punta?.n ?? 0) - COLA));
  }

  /** @param {number} desde */
  #enviarDesde(desde) {
    if (!this.#copia) return;
    const { corro, clave } = this.#dependencias;
    const { cadena, punta } = this.#copia;
    const inicio = desde ? { previa: cadena.huellas[desde] } : { cabecera: cadena.cabecera };
    let hasta = desde;
    for (let peso = bytes(inicio); hasta < cadena.n; hasta++) {
      peso += bytes(cadena.jugadas[hasta]) + 1;
      if (peso > MAX_TROZO) break;
    }
    corro.enviar("trozo", { clave, punta, desde, ...inicio, jugadas: cadena.jugadas.slice(desde, hasta) });
  }

  /** The log that a piece continues, if this phone has it. @param {Record<string, any>} trozo */
  #raiz({ desde, previa, cabecera }) {
    if (desde === 0)
      return esCabecera(cabecera) && this.#dependencias.admite(cabecera) ? new Cadena(cabecera) : null;
    return [this.#copia?.cadena, this.#borrador].find(
      (c) => c && desde <= c.n && c.huellas[desde] === previa,
    );
  }

  /** @param {Record<string, any>} trozo */
  async #tomar(trozo) {
    const { de, punta, desde, jugadas } = trozo;
    if (!esPunta(punta) || !this.#interesa(punta) || !esCuenta(desde)) return;
    if (!esLista(jugadas, MAX_JUGADAS, esEntrada) || desde + jugadas.length > punta.n) return;
    const cadena = this.#raiz(trozo)?.con(desde, jugadas);
    if (cadena?.n === punta.n) {
      this.#borrador = null;
      if (cadena.huellas[punta.n] === punta.huella) await this.#adoptar(cadena, punta.fin);
    } else if (cadena && (this.#borrador?.comun(cadena) ?? -1) < cadena.n) {
      this.#borrador = cadena;
      this.#pedir(de);
    } else if (this.#dependencias.corro.ahora() - this.#pedido >= REPEDIR_MS) {
      this.#pedir(de);
    }
  }

  /** @param {Cadena} cadena @param {boolean} fin */
  async #adoptar(cadena, fin) {
    const punta = cadena.punta(fin);
    if (!this.#interesa(punta)) return;
    const mia = this.#copia?.cadena;
    const comun = mia?.comun(cadena) ?? -1;
    const nuevas = cadena.jugadas.slice(Math.max(0, comun));
    const continua = comun === mia?.n;
    // Until it has compared, this phone may be missing moves of its own that its storage lost.
    const vetados = this.cotejada && continua && !nuevas.some(({ t }) => t === "relevo") ? this.mios : [];
    const bifurca = !continua && punta.base === this.punta?.base;
    const cabecera = mia && comun >= 0 ? mia.cabecera : cadena.cabecera;
    const valida =
      !bifurca && (await this.#dependencias.casilla.escribir(cabecera, Math.max(0, comun), nuevas, vetados));
    if (valida === false) this.#rechazadas = [punta.huella, ...this.#rechazadas].slice(0, MAX_RECHAZADAS);
    if (valida) {
      this.#repeticiones = [];
      this.releer();
    }
    this.#dependencias.alCambiar();
  }
}
