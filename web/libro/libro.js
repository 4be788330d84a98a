// The ledger: results, purchases and the couple's own values. It only grows, and copies merge by union.
// It is kept in pages, by a hash of each key, so that one entry rewrites and sends a sixteenth of it.

import * as v from "valibot";
import { encadenar, iguales } from "../comun/huella.js";
import { Oyentes } from "../comun/oyentes.js";
import { comoRegistro, PREFIJO } from "../guardado/almacen.js";
import { alAzar } from "../guardado/azar.js";
import { esquemaDeEntradas, unirEntradas } from "./entradas.js";
import { leerSueldo, SUELDO } from "./sueldo.js";

/** @import {Almacen, Escritura} from "../guardado/almacen.js" */
/** @import {Entradas, Fila} from "./entradas.js" */

export const PAGINAS = 16;
export const PAGINA = `${PREFIJO}libro:`;
const PORTADA = `${PREFIJO}libro`;
/** The group of what is entered with no pairing. */
export const SIN_GRUPO = "solo";

const claveCorta = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const esquemaDePagina = v.object({
  grupos: v.record(claveCorta, esquemaDeEntradas),
  // What each match has added to this phone's wage. It never travels to the partner.
  pagado: v.record(v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
});
const esquemaDePortada = v.object({
  grupo: v.nullable(claveCorta),
  // The last pairing, whose entries still show while there is no other.
  ultimo: v.nullable(claveCorta),
  aparato: claveCorta,
});

/** @typedef {v.InferOutput<typeof esquemaDePagina>} Pagina */

/** @param {string} clave */
function paginaDe(clave) {
  let suma = 0;
  for (let i = 0; i < clave.length; i++) suma = (suma * 31 + clave.charCodeAt(i)) % 65_521;
  return suma % PAGINAS;
}

export class Libro {
  #oyentes = /** @type {Oyentes<[]>} */ (new Oyentes());
  alCambiar = this.#oyentes.agregar;
  /** Each page as it was last read. @type {{texto: string | null, pagina: Pagina, huellas: Record<string, string>}[]} */
  #leidas = [];
  /** @type {{de: unknown[], entradas: Entradas}} */
  #visibles = { de: [], entradas: {} };
  /** Whether `#visibles` still holds. */
  #alDia = false;
  /** Prizes that storage had no room to note. @type {Map<string, number>} */
  #porPagar = new Map();
  #almacen;

  /** @param {Almacen} almacen */
  constructor(almacen) {
    this.#almacen = almacen;
  }

  /** The pairing whose entries travel. */
  get grupo() {
    return this.#portada().grupo;
  }

  /** Every entry that counts on this phone. The same object until a change here, or `refrescar`. */
  get entradas() {
    if (this.#alDia) return this.#visibles.entradas;
    const { grupo, ultimo } = this.#portada();
    const paginas = this.#todas();
    const de = [grupo ?? ultimo, ...paginas];
    if (de.some((parte, i) => parte !== this.#visibles.de[i])) {
      /** @param {(string | null)[]} grupos @returns {Entradas} */
      const juntar = (grupos) =>
        paginas.flatMap((p) => grupos.map((g) => p.grupos[g ?? ""] ?? {})).reduce(unirEntradas, {});
      const entradas = juntar([grupo ?? ultimo, SIN_GRUPO]);
      this.#visibles = { de, entradas: unirEntradas(entradas, juntar(gruposComunes(entradas))) };
    }
    this.#alDia = true;
    return this.#visibles.entradas;
  }

  /** @param {string} clave @returns {any} Undefined if it was never set. */
  dato(clave) {
    return this.entradas[`d:${clave}`]?.[2];
  }

  /** @param {string} clave @param {unknown} valor JSON of up to 2 kB. */
  fijar(clave, valor) {
    this.#alDia = false; // a counter must pass another tab's, even before that tab's write is announced
    const contador = (this.entradas[`d:${clave}`]?.[0] ?? 0) + 1;
    const entradas = { [`d:${clave}`]: [contador, this.#portada().aparato, valor] };
    this.#guardar(this.#con({ [this.grupo ?? SIN_GRUPO]: v.parse(esquemaDeEntradas, entradas) }));
  }

  /** @returns {Map<string, number>} The price paid for each thing. */
  compras() {
    const compras = Object.entries(this.entradas).filter(([clave]) => clave[0] === "c");
    return new Map(compras.map(([clave, precio]) => [clave.slice(2), precio]));
  }

  /** @param {string} cosa @param {number} precio */
  comprar(cosa, precio) {
    this.#guardar(this.#con({ [this.grupo ?? SIN_GRUPO]: { [`c:${cosa}`]: precio } }));
  }

  /** A match's result, in whichever pairing. @param {string} id @returns {Fila | null} */
  filaDe(id) {
    const clave = `p:${id}`;
    const copias = Object.values(this.#leer(paginaDe(clave)).grupos).filter((entradas) => clave in entradas);
    return copias.reduce((una, otra) => unirEntradas(una, { [clave]: otra[clave] }), {})[clave] ?? null;
  }

  /** What a match has added to this phone's wage. @param {string} id */
  pagado(id) {
    return this.#leer(paginaDe(`p:${id}`)).pagado[id] ?? 0;
  }

  /**
   * Enters a match that ended on this phone, and brings its wage up to the prize.
   * @param {string} id
   * @param {Fila} fila
   * @param {string | null} grupo The pairing that it belongs to, if it was online.
   * @param {(vigente: Fila) => number} premioDe This phone's prize, given the result that stands.
   */
  liquidar(id, fila, grupo, premioDe) {
    const clave = `p:${id}`;
    const anterior = Object.entries(this.#leer(paginaDe(clave)).grupos).find(
      ([, entradas]) => clave in entradas,
    );
    const destino = grupo ?? anterior?.[0] ?? this.grupo ?? SIN_GRUPO;
    const vigente = unirEntradas({ [clave]: fila }, { [clave]: this.filaDe(id) ?? fila })[clave];
    this.#porPagar.set(id, Math.max(premioDe(vigente), this.#porPagar.get(id) ?? 0));
    this.#guardar(this.#con({ [destino]: { [clave]: fila } }));
  }

  /** Says which pairing this phone is in. What was entered with none joins it. @param {string | null} grupo @param {string} [rol] */
  emparejar(grupo, rol) {
    const portada = this.#portada();
    if (grupo !== portada.grupo)
      this.#almacen.escribirRegistro(PORTADA, { ...portada, grupo, ultimo: grupo ?? portada.grupo });
    /** @type {Map<number, Pagina>} */
    const cambiadas = new Map();
    for (const [i, { grupos, pagado }] of this.#todas().entries()) {
      const { [SIN_GRUPO]: sueltas, ...resto } = grupos;
      if (grupo && sueltas)
        cambiadas.set(i, {
          grupos: { ...resto, [grupo]: unirEntradas({ ...resto[grupo] }, sueltas) },
          pagado,
        });
    }
    if (!this.#guardar(cambiadas) && grupo !== portada.grupo) this.#oyentes.avisar();
    const otros = [...new Set(this.#todas().flatMap(({ grupos }) => Object.keys(grupos)))].filter(
      (g) => g !== grupo,
    );
    const clave = `grupos:${rol}`;
    if (grupo && rol && otros.some((otro) => !this.dato(clave)?.includes?.(otro)))
      this.fijar(clave, otros.slice(-20));
  }

  /** A hash of each page of the pairing's entries; "" for an empty one. */
  huellas() {
    const { grupo } = this;
    return this.#todas().map(({ grupos }, i) => {
      if (!grupo || !grupos[grupo]) return "";
      this.#leidas[i].huellas[grupo] ??= encadenar("", grupos[grupo]);
      return this.#leidas[i].huellas[grupo];
    });
  }

  /** The pairing's entries on that page, for the partner. @param {number} i @returns {Entradas} */
  pagina(i) {
    return this.#leer(i).grupos[this.grupo ?? ""] ?? {};
  }

  /** Takes the partner's entries: a page, or any part of one. @param {unknown} entradas @returns {boolean} Whether any was news. */
  unir(entradas) {
    const { grupo } = this;
    return (
      Boolean(grupo) &&
      v.is(esquemaDeEntradas, entradas) &&
      this.#guardar(this.#con({ [String(grupo)]: entradas }))
    );
  }

  /**
   * What would take in another copy of a phone's pages, and the prizes in them that were never paid here.
   * @param {Pagina[]} paginas
   * @returns {{cambios: Escritura[], sinPagar: number}}
   */
  alRecibir(paginas) {
    /** @type {Map<number, Pagina>} */
    const cambiadas = new Map();
    let sinPagar = 0;
    for (const { grupos, pagado } of paginas) {
      this.#con(grupos, cambiadas);
      for (const [id, premio] of Object.entries(pagado)) sinPagar += this.#pagar(cambiadas, id, premio);
    }
    return { cambios: comoEscrituras(cambiadas), sinPagar };
  }

  /** Call it when something else may have written the ledger: another tab, or an import. */
  refrescar() {
    this.#alDia = false;
    const antes = this.#visibles.entradas;
    if (this.entradas !== antes) this.#oyentes.avisar();
  }

  #portada() {
    const leida = this.#almacen.leerRegistro(PORTADA, "La portada de las cuentas", esquemaDePortada);
    this.#aparato ||= leida?.aparato ?? alAzar(4);
    return leida ?? { grupo: null, ultimo: null, aparato: this.#aparato };
  }

  #aparato = "";

  #todas() {
    return Array.from({ length: PAGINAS }, (_, i) => this.#leer(i));
  }

  /** Another tab may have written it, so storage is always asked. @param {number} i */
  #leer(i) {
    const texto = this.#almacen.leerTexto(PAGINA + i);
    if (this.#leidas[i]?.texto !== texto) {
      const pagina = this.#almacen.leerRegistro(PAGINA + i, "Una página de las cuentas", esquemaDePagina);
      this.#leidas[i] = { texto, pagina: pagina ?? { grupos: {}, pagado: {} }, huellas: {} };
      this.#alDia = false;
    }
    return this.#leidas[i].pagina;
  }

  /** A page that may be changed. @param {Map<number, Pagina>} cambiadas @param {number} i */
  #borrador(cambiadas, i) {
    const pagina = cambiadas.get(i) ?? structuredClone(this.#leer(i));
    cambiadas.set(i, pagina);
    return pagina;
  }

  /** The pages that these entries change. @param {Record<string, Entradas>} grupos @param {Map<number, Pagina>} cambiadas */
  #con(grupos, cambiadas = new Map()) {
    /** @type {Pagina[]} */
    const leidas = [];
    for (const [grupo, entradas] of Object.entries(grupos)) {
      for (const [clave, valor] of Object.entries(entradas)) {
        const i = paginaDe(clave);
        leidas[i] ??= this.#leer(i);
        const actual = (cambiadas.get(i) ?? leidas[i]).grupos[grupo]?.[clave];
        const unido = unirEntradas({ [clave]: actual ?? valor }, { [clave]: valor })[clave];
        if (actual !== undefined && iguales(actual, unido)) continue;
        const pagina = this.#borrador(cambiadas, i);
        pagina.grupos[grupo] ??= {};
        pagina.grupos[grupo][clave] = unido;
      }
    }
    return cambiadas;
  }

  /** Notes a prize as paid. @param {Map<number, Pagina>} cambiadas @param {string} id @param {number} premio @returns {number} What was owed. */
  #pagar(cambiadas, id, premio) {
    const i = paginaDe(`p:${id}`);
    const debe = premio - ((cambiadas.get(i) ?? this.#leer(i)).pagado[id] ?? 0);
    if (debe > 0) this.#borrador(cambiadas, i).pagado[id] = premio;
    return Math.max(0, debe);
  }

  /**
   * The wage and the note that it was paid reach storage together or not at all. Else a reload would pay again.
   * @param {Map<number, Pagina>} cambiadas @returns {boolean} Whether anything changed.
   */
  #guardar(cambiadas) {
    const sinPagar = comoEscrituras(cambiadas);
    let debe = 0;
    for (const [id, premio] of this.#porPagar) debe += this.#pagar(cambiadas, id, premio);
    /** @type {Escritura[]} */
    const sueldo = debe ? [[SUELDO, String(leerSueldo(this.#almacen) + debe)]] : [];
    if (this.#almacen.escribirJuntos([...comoEscrituras(cambiadas), ...sueldo])) this.#porPagar.clear();
    else this.#almacen.recordar(sinPagar);
    this.#alDia = false;
    if (cambiadas.size) this.#oyentes.avisar();
    return cambiadas.size > 0;
  }
}

/** @param {Map<number, Pagina>} paginas @returns {Escritura[]} */
function comoEscrituras(paginas) {
  return [...paginas].map(([i, pagina]) => [PAGINA + i, comoRegistro(pagina)]);
}

/** Earlier pairings that both phones were in: a couple that pairs again keeps its history. @param {Entradas} entradas @returns {string[]} */
function gruposComunes(entradas) {
  const [deEl, deElla] = ["el", "ella"].map((rol) => entradas[`d:grupos:${rol}`]?.[2]);
  return Array.isArray(deEl) && Array.isArray(deElla) ? deEl.filter((grupo) => deElla.includes(grupo)) : [];
}
