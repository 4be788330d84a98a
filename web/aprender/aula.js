// What a lesson and a puzzle share: a match that is not saved, begun from a prefix, with a card that talks.

import { h, llenar } from "../comun/dom.js";
import { completarOpciones } from "../comun/opciones.js";
import { miRol } from "../guardado/ajustes.js";
import { cartelDe } from "../mesa/vistas.js";
import { sentar } from "../partida/puestos.js";
import { libro, partidas } from "../partida/telefono.js";

/** @import {Hijo} from "../comun/dom.js" */
/** @import {Movimiento} from "../comun/tipos.js" */
/** @import {Apertura} from "../mesa/mesa.js" */
/** @import {Entorno} from "../partida/partida.js" */
/** @import {Puesto} from "../partida/puestos.js" */

/** @param {string | null} url */
export async function traer(url) {
  const respuesta = url ? await fetch(url) : null;
  if (!respuesta?.ok) throw new Error("No se pudo descargar una parte de la página.");
  return respuesta;
}

/**
 * @param {{juego: string, opciones: Record<string, any>, antes: Movimiento[], yo: number}} posicion Seat 0 began it.
 * @param {Entorno["azar"]} [azar]
 * @returns {Pick<Apertura, "partida" | "cartel" | "preparar" | "empezada" | "sinFinal" | "neutro" | "reabrir">}
 */
export function mesaDePractica({ juego, opciones, antes, yo }, azar) {
  const puestos = [0, 1].map(
    (asiento) =>
      /** @type {Puesto} */ (asiento === yo ? { quien: miRol() } : { quien: "ia", muneco: "michi" }),
  );
  const mesa = {
    juego,
    opciones: completarOpciones(juego, opciones),
    asientos: sentar(juego, puestos, libro),
    empieza: 0,
  };
  const partida = partidas.suelta(azar);
  async function preparar() {
    const respuesta = await partida.empezar(await partidas.cabecera({ ...mesa, modo: "ia" }), {
      yo,
      jugadas: antes,
    });
    if (respuesta !== "hecho") throw new Error("Esa posición ya no vale con las reglas de hoy.");
  }
  return {
    partida,
    preparar,
    cartel: cartelDe(mesa, yo, [yo]),
    empezada: true,
    sinFinal: true,
    neutro: true,
    reabrir() {},
  };
}

export function crearTarjeta() {
  const [rotulo, texto, botones] = [h("small"), h("span", { role: "status" }), h("div")];
  const el = h("div", { class: "narrador cosido" }, h("p", {}, rotulo, texto), botones);
  /** @param {string} titulo @param {string} frase @param {Hijo} [boton] */
  function decir(titulo, frase, boton) {
    llenar(rotulo, titulo);
    llenar(texto, frase);
    if (boton !== botones.firstChild) llenar(botones, boton);
  }
  return { el, decir };
}
