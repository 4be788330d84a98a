// This device's copy of a match, with what it knows of how far that copy has travelled.

import * as v from "valibot";
import { acuerdoDe } from "../partida/formato.js";
import { AQUI } from "../partida/partida.js";
import { esJugada, esRenuncia } from "./copia.js";
import { Clave, lista, MAX_DESCARTES } from "./forma.js";
import { conLosNuevos, Memoria } from "./memoria.js";
import { puestosDe } from "./puestos.js";

/** @import {Cambio} from "../partida/tipos.js" */
/** @import {Copia} from "./copia.js" */
/** @import {Punta} from "./forma.js" */
/** @import {Puesto} from "./puestos.js" */
/** @import {Marco} from "./replica.js" */

const Apuntes = v.object({
  id: v.string(),
  descartes: lista(Clave, MAX_DESCARTES),
  // The next two hold only for the log that has this hash.
  huella: v.string(),
  // How many entries another phone is known to have held; -1 if not even the header.
  compartidas: v.number(),
  // Whether this device began the match, or made its last move or resignation.
  mia: v.boolean(),
});
const SIN_APUNTES = { id: "", descartes: [], huella: "", compartidas: 0, mia: false };

export class CopiaPropia {
  /** @type {Copia | null} */
  copia = null;
  /** Who plays each seat now. @type {Puesto[]} */
  puestos = [];
  /** The device that this one last took a seat from, and the log's length then. @type {{escritor: string, n: number} | null} */
  relevado = null;
  /** @type {Punta | null} */
  #punta = null;
  #apuntes;
  #marco;

  /** @param {Marco} marco */
  constructor(marco) {
    this.#marco = marco;
    this.#apuntes = new Memoria(marco.partidas.almacen, `copia:${marco.clave}`, Apuntes, SIN_APUNTES);
    const { huella, compartidas, mia } = this.#apuntes.datos;
    // Of a log that came by another way, such as an import, any move may be on another phone.
    if (huella === marco.partida.huella()) this.#releer(compartidas, mia);
    else this.#releer(Infinity, false);
  }

  /** The same object until something in it changes. */
  get punta() {
    const { partida, presencia } = this.#marco;
    const visto = partida.guardada?.visto ?? 0;
    // A table in the background is shown to nobody.
    if (this.#punta && this.#punta.visto !== visto && !presencia.fuera)
      this.#punta = { ...this.#punta, visto };
    return this.#punta;
  }

  get descartes() {
    return this.#apuntes.datos.descartes;
  }

  /** Whether it holds something that no other phone is known to have. */
  get inedita() {
    return this.#punta !== null && this.#apuntes.datos.compartidas < this.#punta.n;
  }

  /** Whether the last thing that a player did in the match was done on this device. */
  get esMiUltima() {
    return this.#apuntes.datos.mia;
  }

  /** @param {Cambio} cambio */
  seguir({ autor, otra, desde }) {
    const aqui = autor === AQUI;
    const cuenta = otra || this.#marco.partida.jugadas.slice(desde).some((e) => esJugada(e) || esRenuncia(e));
    const propias = otra ? -1 : this.#apuntes.datos.compartidas;
    this.#releer(aqui ? propias : Infinity, cuenta ? aqui : this.esMiUltima);
  }

  /** Another phone has held this many of its entries. @param {number} compartidas */
  compartir(compartidas) {
    if (compartidas > this.#apuntes.datos.compartidas) this.#releer(compartidas, this.esMiUltima);
  }

  /** Notes branches that a player has turned down, and tells the others. @param {string[]} huellas */
  descartar(huellas) {
    const { descartes, compartidas, mia } = this.#apuntes.datos;
    // Two full lists would push each other's out for ever.
    if (descartes.length >= MAX_DESCARTES && huellas.length > 1) return;
    if (huellas.every((huella) => descartes.includes(huella))) return;
    this.#apuntes.cambiar({ descartes: conLosNuevos(huellas, descartes, MAX_DESCARTES) });
    this.#releer(compartidas, mia);
    this.#marco.presencia.anunciar();
  }

  /** @param {number} sabidas @param {boolean} mia */
  #releer(sabidas, mia) {
    const { partida, yo } = this.#marco;
    const { cabecera, jugadas } = partida;
    if (!cabecera) {
      this.copia = this.#punta = this.relevado = null;
      this.puestos = [];
      return;
    }
    const [{ id, linea }, n, antes] = [cabecera, jugadas.length, this.#apuntes.datos];
    const huellas = Array.from({ length: n + 1 }, (_, i) => partida.huella(i));
    const descartes = antes.id === id ? antes.descartes : [];
    const apuntes = { id, descartes, mia, huella: huellas[n], compartidas: Math.min(sabidas, n) };
    if (apuntes.huella !== antes.huella || apuntes.compartidas !== antes.compartidas)
      this.#apuntes.cambiar(apuntes);

    const comun = { fin: partida.fin !== null, compartidas: Math.max(0, apuntes.compartidas) };
    const visto = this.#punta?.id === id ? Math.min(this.#punta.visto, n) : 0;
    const movidas = jugadas.filter(esJugada).length;
    this.copia = { ...comun, cabecera: acuerdoDe(cabecera), jugadas, huellas, escritor: yo.escritor };
    this.#punta = {
      ...comun,
      id,
      ronda: linea?.ronda ?? 0,
      n,
      huella: huellas[n],
      movidas,
      visto,
      fecha: Math.max(0, Math.floor(partida.fecha)),
      descartes,
    };
    this.puestos = puestosDe(cabecera, jugadas);
    const relevo = jugadas.findLastIndex(({ t, pluma }) => t === "relevo" && pluma === yo.escritor);
    const anterior = relevo >= 0 && puestosDe(cabecera, jugadas.slice(0, relevo))[jugadas[relevo].asiento];
    this.relevado = anterior ? { escritor: anterior.escritor, n: relevo } : null;
  }
}
