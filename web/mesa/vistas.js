// Loading a game's view, and mounting it.

import { h } from "../comun/dom.js";
import { cargarEstilo } from "../comun/estilos.js";
import { iguales } from "../comun/huella.js";
import { nombrar } from "../comun/nombres.js";
import { completarOpciones } from "../comun/opciones.js";
import { SITIO } from "../comun/sitio.js";
import { sonar } from "../comun/sonido.js";
import { comoEstaHoy } from "../libro/perfil.js";
import { libro } from "../partida/telefono.js";

/** @import {Asiento, Cabecera, Contexto, Ritmo, Vista} from "../comun/tipos.js" */

/**
 * Who is at a table, and at what.
 * @typedef {object} Cartel
 * @property {string} juego
 * @property {Record<string, any>} opciones All of the game's.
 * @property {Asiento[]} asientos With what their dolls wear.
 * @property {number} empieza
 * @property {number | null} yo The seat at the bottom; null for a spectator.
 * @property {number[]} aqui The seats that people at this phone play.
 * @property {boolean} enfrentados
 */

const EMPUJON = [0, -5, 5, -3, 0].map((x) => ({ translate: `${x}px 0` }));

/** @param {string} juego @returns {Promise<(ctx: Contexto) => Vista>} Its `crearVista`. */
export async function cargarVista(juego) {
  const { vista, estilo } = SITIO.juegos[juego];
  for (const href of vista.slice(1)) {
    if (!document.querySelector(`link[href="${href}"]`))
      document.head.append(h("link", { rel: "modulepreload", href }));
  }
  const [modulo] = await Promise.all([
    import(new URL(vista[0], document.baseURI).href),
    cargarEstilo(estilo),
  ]);
  return modulo.crearVista;
}

/**
 * @param {Pick<Cabecera, "juego" | "opciones" | "asientos"> & {empieza?: number}} cabecera
 * @param {number | null} yo @param {number[]} aqui
 * @returns {Cartel}
 */
export function cartelDe({ juego, opciones, asientos, empieza = 0 }, yo, aqui) {
  // Nobody sits on the far side of a laptop.
  const enfrentados = aqui.length === 2 && asientos.length === 2 && matchMedia("(pointer: coarse)").matches;
  return {
    juego,
    opciones: completarOpciones(juego, opciones),
    asientos: asientos.map((asiento) => comoEstaHoy(libro, asiento)),
    empieza,
    yo,
    aqui,
    enfrentados,
  };
}

/**
 * The board before the first move, as the build worked it out; null if there is none for this table.
 * @param {Cartel} cartel
 * @returns {Promise<{tablero: any, vista: any} | null>}
 */
export async function primeraVista({ juego, opciones, empieza, yo }) {
  /** @type {any[]} */
  const inicios = await fetch(SITIO.juegos[juego].inicios)
    .then((respuesta) => respuesta.json())
    .catch(() => []);
  const inicio = inicios.find((otro) => iguales(otro.opciones, opciones));
  const vista = inicio?.vistas[empieza % 2][yo ?? -1];
  return vista ? { tablero: inicio.tablero, vista } : null;
}

/**
 * A context in which a view can paint and animate, but nobody plays. The table fills in the rest.
 * @param {HTMLElement} raiz
 * @param {Cartel} cartel
 * @param {{tablero: any, vista: any}} inicio
 * @param {Ritmo} ritmo
 * @returns {Contexto}
 */
export function contextoQuieto(raiz, cartel, { tablero, vista }, ritmo) {
  const { juego, asientos, yo, aqui, enfrentados } = cartel;
  const nada = () => {};
  return {
    ...{ raiz, juego, tablero, vista, asientos, ritmo, sonar, yo, aqui, enfrentados, novato: false },
    ...{ jugar: nada, suceso: nada, decir: nada, indicar: nada, rechazar: nada, posibles: () => [] },
    nombrar: (texto) => nombrar(texto, cartel),
    notas: { leer: () => null, guardar: nada },
    tirarSolo: { leer: () => false, cambiar: nada },
  };
}

/** @param {Element} el @param {Ritmo} ritmo */
export function empujar(el, ritmo) {
  ritmo.animar(el, EMPUJON, { duration: 260, composite: "add" });
  sonar("no");
}

/** Enter and Space press whatever acts as a button without being one. @param {KeyboardEvent} tecla */
export function pulsarConTeclado(tecla) {
  const { target, key, repeat, defaultPrevented } = tecla;
  if (defaultPrevented || !["Enter", " "].includes(key)) return;
  if (!(target instanceof Element && target.matches("[role=button]:not(button)"))) return;
  tecla.preventDefault();
  if (!repeat) target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}
