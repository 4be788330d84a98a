// A phone's matches: one object a slot, and the one place where a match that ends is paid and archived.

import { esDeSala } from "../comun/nombres.js";
import { Oyentes } from "../comun/oyentes.js";
import { Almacen, discoEnMemoria } from "../guardado/almacen.js";
import { alAzar } from "../guardado/azar.js";
import { correccionesDe, FINAL } from "../libro/entradas.js";
import { filaDe, premioEnLinea } from "../libro/premios.js";
import { grupoDe, leerVinculo } from "../libro/vinculo.js";
import { Archivo } from "./archivo.js";
import { PARTIDA } from "./formato.js";
import { Partida } from "./partida.js";

/** @import {Cabecera, Rol} from "../comun/tipos.js" */
/** @import {Fila} from "../libro/entradas.js" */
/** @import {Libro} from "../libro/libro.js" */
/** @import {Guardada} from "./formato.js" */
/** @import {Entorno} from "./partida.js" */
/** @import {Cambio} from "./tipos.js" */

/** @typedef {Pick<Cabecera, "juego" | "modo" | "opciones" | "asientos"> & Partial<Cabecera>} Propuesta */

export class Partidas {
  #oyentes = /** @type {Oyentes<[Partida, Cambio]>} */ (new Oyentes());
  /** Hears of every slot. */
  alCambiar = this.#oyentes.agregar;
  /** @type {Map<string, Partida>} */
  #abiertas = new Map();
  /** @type {Entorno} */
  #entorno;

  /** @param {Pick<Entorno, "almacen" | "pedir" | "ahora"> & {libro: Libro}} entorno */
  constructor({ almacen, libro, pedir, ahora }) {
    this.almacen = almacen;
    this.libro = libro;
    this.pedir = pedir;
    this.archivo = new Archivo(almacen);
    this.#entorno = { almacen, pedir, ahora, alTerminar: (partida) => this.#cerrar(partida) };
  }

  /** Always the same object for a slot. @param {string} ranura */
  de(ranura) {
    const abierta = this.#abiertas.get(ranura);
    if (abierta) return abierta;
    const partida = new Partida(ranura, this.#entorno);
    this.#abiertas.set(ranura, partida);
    partida.alCambiar((cambio) => this.#oyentes.avisar(partida, cambio));
    // Storage may have been full when it ended.
    this.#pagar(partida);
    return partida;
  }

  /** A match that is neither saved nor paid: a lesson, a puzzle. @param {Entorno["azar"]} [azar] */
  suelta(azar) {
    const disco = discoEnMemoria();
    return new Partida("suelta", {
      ...this.#entorno,
      almacen: new Almacen(() => disco),
      alTerminar: undefined,
      azar,
    });
  }

  /** The rules make the header. An id, a seed and who starts are drawn if left out. @param {Propuesta} propuesta @returns {Promise<Cabecera>} */
  cabecera({
    id = alAzar(8),
    semilla = nuevaSemilla(),
    juego,
    modo,
    opciones,
    asientos,
    empieza,
    linea,
    apuesta,
  }) {
    const sentados = asientos.map(({ nombre, muneco, color, ia, persona = null }) => ({
      nombre,
      muneco,
      color,
      ia,
      persona,
    }));
    const argumentos = { id, semilla, juego, modo, opciones, asientos: sentados, empieza, linea, apuesta };
    return this.pedir("partida.crear", argumentos, { juego });
  }

  /** The unfinished matches of this phone and of its pairing, the latest first. */
  aMedias() {
    const vinculo = leerVinculo(this.almacen);
    const grupos = [undefined, vinculo && grupoDe(vinculo.secreto)];
    return this.almacen
      .claves(PARTIDA)
      .map((clave) => this.de(clave.slice(PARTIDA.length)))
      .filter((partida) => partida.aMedias && grupos.includes(partida.cabecera?.linea?.grupo))
      .sort((a, b) => b.fecha - a.fecha);
  }

  /** Keeps, for replay alone, a copy that is about to be given up. @param {Guardada} guardada */
  archivarCopia(guardada) {
    this.archivo.guardar(comoCopia(guardada));
  }

  /** Makes the ledger say what this slot says of its match, ended or not, over a copy that was given up. @param {Partida} partida */
  corregir(partida) {
    const { cabecera } = partida;
    if (!cabecera || esDeSala(cabecera)) return;
    const correcciones = correccionesDe(this.libro.filaDe(cabecera.id)) + 1;
    if (partida.fin) return this.#pagar(partida, correcciones);
    /** @type {Fila} */
    const anulada = [0, "", "", "--", 0, FINAL.olvidado, 0, "", { correcciones }];
    this.libro.liquidar(cabecera.id, anulada, cabecera.linea?.grupo ?? null, () => 0);
    this.archivo.quitar(cabecera.id);
  }

  /** Call it when something else has written to storage. */
  refrescar() {
    for (const partida of [...this.#abiertas.values()]) partida.refrescar();
    this.libro.refrescar();
  }

  /** @param {Partida} partida */
  #cerrar(partida) {
    this.#pagar(partida);
    if (partida.guardada) this.archivo.guardar(partida.guardada);
  }

  /** @param {Partida} partida @param {number} [correcciones] By default, as many as the ledger has. */
  #pagar(partida, correcciones) {
    const { guardada, jugadas, fecha } = partida;
    if (!guardada?.desenlace || esDeSala(guardada.partida)) return;
    const { id, linea } = guardada.partida;
    const anotada = this.libro.filaDe(id);
    // Nothing is hashed for one that was settled long ago.
    if (!partida.cuadro && anotada && this.libro.pagado(id) && !correcciones) return;
    const fila = filaDe(guardada.partida, guardada.desenlace, {
      n: jugadas.length,
      huella: partida.huella(),
      fecha,
    });
    correcciones ??= correccionesDe(anotada);
    if (correcciones) fila[8] = { ...fila[8], correcciones };
    this.libro.liquidar(id, fila, linea?.grupo ?? null, (vigente) => premioDe(guardada, vigente));
  }
}

/** This phone's own prize. @param {Pick<Guardada, "partida" | "yo">} guardada @param {Fila} fila */
export function premioDe({ partida, yo }, fila) {
  if (partida.modo !== "linea") return fila[4];
  return yo === null ? 0 : premioEnLinea(fila, /** @type {Rol} */ (partida.asientos[yo].persona));
}

/** The same moves under another id, so that it never stands for the match itself. @param {Guardada} guardada @returns {Guardada} */
export function comoCopia(guardada) {
  return { ...guardada, partida: { ...guardada.partida, id: alAzar(8) }, extra: { copia: true } };
}

export function nuevaSemilla() {
  return BigInt(`0x${alAzar(8)}`).toString();
}
