// The other phones' copies of one slot: fetched piece by piece from those that are here, or left in the mailbox.

import * as v from "valibot";
import { contiene, empalmar, marcasDe, trozoDe, ultimaHuella } from "./copia.js";
import { Pedido, Trozo } from "./forma.js";

/** @import {Cadena, Copia} from "./copia.js" */
/** @import {Punta} from "./forma.js" */
/** @import {Carga, Presencia, Vecino} from "./presencia.js" */

const MAX_TROZO = 26_000;
const REPEDIR_MS = 450;
/** A new entry travels with the few before it, and on a noisy line again after these waits. */
const COLA = 4;
const REPETICIONES_MS = [120, 400];

/** @typedef {Vecino<{puntas: Record<string, Punta>}>} Par */

/**
 * @typedef {object} Oferta
 * @property {string} quien
 * @property {string} escritor
 * @property {string | null} sesion Null for one from the mailbox.
 * @property {Punta} punta
 * @property {boolean} vigente It is that device's current match, as far as is known.
 * @property {() => Copia | null} copia From a page, the last that came whole, which may end before `punta`.
 */

export class Ofertas {
  /** By session. @type {Map<string, {copia?: Copia, borrador?: Cadena}>} */
  #traidas = new Map();
  /** By device and slot. @type {Map<string, Oferta>} */
  #dejadas = new Map();
  /** @type {number[]} */
  #repeticiones = [];
  #pedido = -Infinity;
  #pedidos = 0;
  #clave;
  #presencia;
  #pares;
  #propia;

  /**
   * @param {string} clave Names the slot on every phone.
   * @param {Presencia<any>} presencia
   * @param {() => Par[]} pares The pages to compare with.
   * @param {{copia: Copia | null, punta: Punta | null}} propia
   */
  constructor(clave, presencia, pares, propia) {
    this.#clave = clave;
    this.#presencia = presencia;
    this.#pares = pares;
    this.#propia = propia;
  }

  /** @returns {Oferta[]} */
  todas() {
    const pares = this.#pares();
    /** @type {Oferta[]} */
    const ofertas = [];
    for (const { quien, escritor, sesion, estado } of pares) {
      const punta = estado.puntas[this.#clave];
      const copia = () => this.#traidaDe(sesion, punta);
      if (punta) ofertas.push({ quien, escritor, sesion, punta, vigente: true, copia });
    }
    for (const dejada of this.#dejadas.values()) {
      const aqui = pares.some(({ escritor }) => escritor === dejada.escritor);
      ofertas.push(aqui ? { ...dejada, vigente: false } : dejada);
    }
    return ofertas;
  }

  /**
   * Takes a copy from the mailbox.
   * @param {{quien: string, escritor: string, vigente: boolean}} de @param {unknown} trozo The whole log.
   */
  dejar({ quien, escritor, vigente }, trozo) {
    const leido = v.safeParse(Trozo, trozo);
    if (!leido.success) return;
    const { punta } = leido.output;
    /** Most are of what this phone has already, and are never hashed. @type {Copia | null | undefined} */
    let entera;
    const copia = () => {
      if (entera === undefined) entera = completa(empalmar(leido.output, []), punta, escritor);
      return entera;
    };
    this.#dejadas.set(`${escritor} ${vigente}`, { quien, escritor, sesion: null, punta, vigente, copia });
  }

  /** @param {Par} par @param {Carga} carga */
  recibir(par, carga) {
    if (carga.t === "pido" && v.is(Pedido, carga) && carga.a === this.#presencia.sesion) {
      const huellas = this.#propia.copia?.huellas ?? [];
      this.#enviarDesde(Math.max(0, ...carga.marcas.map(([n, huella]) => (huellas[n] === huella ? n : 0))));
    }
    const trozo = carga.t === "trozo" ? v.safeParse(Trozo, carga) : null;
    if (trozo?.success) this.#juntar(par, trozo.output);
  }

  /** Asks one of these for its log, unless that was done a moment ago. @param {Oferta[]} ofertas */
  traer(ofertas) {
    if (ofertas.length && this.#presencia.ahora() - this.#pedido >= REPEDIR_MS)
      this.#pedir(String(ofertas[this.#pedidos++ % ofertas.length].sesion));
  }

  /** Sends the end of this phone's log, which has just grown. */
  difundir() {
    const ahora = this.#presencia.ahora();
    this.#repeticiones = this.#presencia.ruidosa ? REPETICIONES_MS.map((espera) => ahora + espera) : [];
    this.#enviarCola();
  }

  repetir() {
    if (!(this.#presencia.ahora() >= this.#repeticiones[0])) return;
    this.#repeticiones.shift();
    this.#enviarCola();
  }

  /** @param {string} sesion @param {Punta} punta */
  #traidaDe(sesion, punta) {
    const copia = this.#traidas.get(sesion)?.copia;
    if (copia?.cabecera.id !== punta.id) return null;
    return ultimaHuella(copia) === punta.huella ? { ...copia, compartidas: punta.compartidas } : copia;
  }

  /** @param {Par} par @param {Trozo} trozo */
  #juntar({ sesion, escritor }, trozo) {
    const [mia, { punta }] = [this.#propia.copia, trozo];
    const traida = this.#traidas.get(sesion) ?? {};
    if (contiene(mia, punta) || contiene(traida.copia, punta)) return;
    const cadena = empalmar(trozo, [mia, traida.borrador, traida.copia]);
    if (!cadena) return;
    const vivas = new Set(this.#pares().map((par) => par.sesion));
    for (const otra of this.#traidas.keys()) if (!vivas.has(otra)) this.#traidas.delete(otra);
    const copia = completa(cadena, punta, escritor);
    const { length } = cadena.jugadas;
    if (copia) this.#traidas.set(sesion, { copia });
    else if (length < punta.n && traida.borrador?.huellas[length] !== ultimaHuella(cadena)) {
      this.#traidas.set(sesion, { ...traida, borrador: cadena });
      if (this.#presencia.ahora() - this.#pedido < 4 * REPEDIR_MS) this.#pedir(sesion);
    }
  }

  /** @param {string} sesion */
  #pedir(sesion) {
    this.#pedido = this.#presencia.ahora();
    const cadenas = [this.#traidas.get(sesion)?.borrador, this.#propia.copia];
    const marcas = cadenas.flatMap((cadena) => (cadena ? marcasDe(cadena) : []));
    this.#presencia.enviar({ t: "pido", clave: this.#clave, a: sesion, marcas });
  }

  #enviarCola() {
    this.#enviarDesde(Math.max(0, (this.#propia.punta?.n ?? 0) - COLA));
  }

  /** @param {number} desde */
  #enviarDesde(desde) {
    const { copia, punta } = this.#propia;
    if (!copia || !punta) return;
    const trozo = trozoDe(copia, punta, desde, MAX_TROZO);
    this.#presencia.enviar({ t: "trozo", clave: this.#clave, ...trozo });
  }
}

/** The copy that a tip describes, if this log is all of it. @param {Cadena | null} cadena @param {Punta} punta @param {string} escritor */
function completa(cadena, punta, escritor) {
  const es = cadena?.jugadas.length === punta.n && contiene(cadena, punta) && cadena.cabecera.id === punta.id;
  return es ? { ...cadena, fin: punta.fin, compartidas: punta.compartidas, escritor } : null;
}
