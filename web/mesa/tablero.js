// Loading a game's view, and mounting it.

import { h } from "../comun/dom.js";
import { cargarEstilo } from "../comun/estilos.js";
import { incluye, nombrar } from "../comun/partida.js";
import { SITIO } from "../comun/sitio.js";
import { sonar } from "../comun/sonido.js";

/** @import {Contexto, Ritmo, Vista} from "../comun/tipos.js" */
/** @import {Guardada} from "../guardado/partidas.js" */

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
 * The board before the first move, as the build worked it out; null if there is none for this match.
 * @param {Guardada} guardada
 * @returns {Promise<{tablero: any, vista: any, puntos: number[]} | null>}
 */
export async function primeraVista({ partida, yo }) {
  if (partida.jugadas.length || yo === null) return null;
  /** @type {any[]} */
  const inicios = await fetch(SITIO.juegos[partida.juego].inicios)
    .then((respuesta) => respuesta.json())
    .catch(() => []);
  const inicio = inicios.find(({ opciones }) => incluye(partida.opciones, opciones));
  const vista = inicio?.vistas[partida.empieza % 2][yo];
  return vista ? { ...inicio, vista } : null;
}

/**
 * A context in which a view can paint and animate, but nobody plays. The table fills in the rest.
 * @param {HTMLElement} raiz
 * @param {Guardada} guardada
 * @param {{tablero: any, vista: any}} inicio
 * @param {Ritmo} ritmo
 * @returns {Contexto}
 */
export function contextoQuieto(raiz, guardada, { tablero, vista }, ritmo) {
  const { juego, modo, asientos } = guardada.partida;
  const nada = () => {};
  return {
    ...{ raiz, juego, modo, tablero, vista, asientos, ritmo, sonar, yo: guardada.yo },
    ...{ jugar: nada, suceso: nada, decir: nada, rechazar: nada, posibles: () => [] },
    // Nobody sits on the far side of a laptop.
    enfrentados: modo === "local" && matchMedia("(pointer: coarse)").matches,
    nombrar: (texto) => nombrar(texto, guardada.partida),
    notas: { leer: () => guardada.notas, guardar: nada },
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
