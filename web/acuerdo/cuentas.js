// Keeps the couple's ledger equal to that of the pages that are here. Pages merge by union, so any may be lost or repeated.

import * as v from "valibot";
import { encadenar } from "../comun/huella.js";
import { PAGINAS } from "../libro/libro.js";
import { Clave, lista } from "./forma.js";

/** @import {Libro} from "../libro/libro.js" */
/** @import {Carga, Presencia} from "./presencia.js" */

/** Both phones enter a result themselves, a moment apart. */
const ESPERA_MS = { primera: 750, ultima: 30_000 };
const MAX_TROZO = 24_000;

const Pedido = v.object({ a: Clave, huellas: lista(v.string(), PAGINAS) });

export class Cuentas {
  /** Of each page; none until the pairing is real. @type {string[]} */
  huellas = [];
  /** Of them all. */
  resumen = "";
  /** The difference being mended: since when, and when to ask next. */
  #cotejo = { de: "", desde: 0, toca: 0 };
  #libro;
  #grupo;
  #presencia;

  /** @param {Libro} libro @param {string} grupo @param {Presencia<any>} presencia @param {AbortSignal} cierre */
  constructor(libro, grupo, presencia, cierre) {
    this.#libro = libro;
    this.#grupo = grupo;
    this.#presencia = presencia;
    this.#releer();
    libro.alCambiar(() => {
      const { resumen } = this;
      this.#releer();
      if (resumen !== this.resumen) presencia.anunciar();
    }, cierre);
  }

  /** @param {unknown} entradas */
  unir(entradas) {
    if (this.resumen) this.#libro.unir(entradas);
  }

  /** @param {Carga} carga */
  recibir(carga) {
    if (carga.t === "pagina") this.unir(carga.entradas);
    if (carga.t !== "libro" || !v.is(Pedido, carga) || carga.a !== this.#presencia.sesion) return;
    const distintas = [...this.huellas.keys()].filter(
      (i) => this.huellas[i] && this.huellas[i] !== carga.huellas[i],
    );
    const trozos = enTrozos(distintas.flatMap((i) => Object.entries(this.#libro.pagina(i))));
    for (const entradas of trozos) this.#presencia.enviar({ t: "pagina", entradas });
    if (!trozos.length) this.#presencia.contestar();
  }

  revisar() {
    const ahora = this.#presencia.ahora();
    const distintos = this.#presencia
      .vecinos()
      .filter(({ estado, fuera }) => !fuera && this.resumen && estado.libro && estado.libro !== this.resumen);
    const de = distintos.map(({ sesion, estado }) => sesion + estado.libro + this.resumen).join();
    if (de !== this.#cotejo.de) this.#cotejo = { de, desde: ahora, toca: ahora + ESPERA_MS.primera };
    if (ahora < this.#cotejo.toca) return;
    this.#cotejo.toca = ahora + Math.min(ahora - this.#cotejo.desde, ESPERA_MS.ultima);
    for (const { sesion } of distintos)
      this.#presencia.enviar({ t: "libro", a: sesion, huellas: this.huellas });
  }

  #releer() {
    const propio = this.#libro.grupo === this.#grupo;
    this.huellas = propio ? this.#libro.huellas() : [];
    this.resumen = propio ? encadenar("", this.huellas) : "";
  }
}

/** @param {[string, unknown][]} entradas */
function enTrozos(entradas) {
  /** @type {Record<string, unknown>[]} */
  const trozos = [];
  let peso = Infinity;
  for (const entrada of entradas) {
    const suyo = JSON.stringify(entrada).length;
    if (peso + suyo > MAX_TROZO) {
      trozos.push({});
      peso = 0;
    }
    trozos[trozos.length - 1][entrada[0]] = entrada[1];
    peso += suyo;
  }
  return trozos;
}
