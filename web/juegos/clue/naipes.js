// Cards, figures and portraits.

import { h, poner } from "../../comun/dom.js";
import { figura as deAsiento } from "../../comun/figura.js";
import { modelo } from "../../comun/modelos.js";
import { armaDibujada, icono, munecoDibujado } from "./dibujos.js";
import { MARCO } from "./medidas.js";

/** @import { Caso } from "./tipos.js" */

/** @type {Record<string, number[]>} The best square of each place in the picture: its offset and side, in cells. */
const RECORTES = {
  cocina: [0.95, 0.12, 2.6],
  salon: [2.4, 0.15, 3.2],
  patio: [0.45, 0.15, 2.45],
  juegos: [2.45, 0.15, 2.5],
  biblioteca: [1.75, 0.15, 2.5],
  estudio: [2, 0.2, 2.85],
  recibidor: [2.3, 0.05, 3.2],
  salatv: [2.85, 0.15, 2.75],
  comedor: [1.45, 0.4, 2.8],
  sotano: [1.3, 0.1, 3.9],
};

/** @type {WeakMap<Caso, Set<string>>} Pictures that failed in a match, which are not asked for again. */
const fallidas = new WeakMap();

/**
 * @param {Caso} caso
 * @param {string} ruta
 * @param {() => Element} suplente Drawn in its place if it does not load.
 * @param {(img: HTMLImageElement) => void} [cargar]
 */
function imagen(caso, ruta, suplente, cargar = (img) => poner(img, { src: modelo(ruta) })) {
  if (fallidas.get(caso)?.has(ruta)) return suplente();
  const img = h("img", { alt: "", draggable: "false" });
  cargar(img);
  return poner(img, {
    onerror() {
      fallidas.set(caso, (fallidas.get(caso) ?? new Set()).add(ruta));
      img.replaceWith(suplente());
    },
  });
}

/**
 * A suspect or a weapon.
 * @param {Caso} caso
 * @param {string} id
 */
export function figura(caso, id) {
  const { clase, color, corto } = caso.tablero.cartas[id];
  return clase === "arma"
    ? imagen(caso, `clue/a_${id}.webp`, () => armaDibujada(id))
    : imagen(caso, `clue/s_${id}.webp`, () => munecoDibujado(color, corto.slice(0, 3)));
}

/**
 * @param {Caso} caso
 * @param {number} asiento
 * @param {"figura" | "retrato"} toma
 */
export function muneco(caso, asiento, toma) {
  const quien = caso.ctx.asientos[asiento];
  const suplente = () => munecoDibujado(quien.color, [...quien.nombre][0] ?? "");
  return imagen(caso, `${quien.muneco}/${toma}`, suplente, (img) => deAsiento(quien, toma, img));
}

/**
 * A seat's face in a ring of its colour.
 * @param {Caso} caso
 * @param {number} asiento
 */
export function retrato(caso, asiento) {
  const { color } = caso.ctx.asientos[asiento];
  return h("span", { class: "cara", "--color": color }, muneco(caso, asiento, "retrato"));
}

/**
 * A suspect's face in a ring of its colour.
 * @param {Caso} caso
 * @param {string} id
 */
export function rostro(caso, id) {
  return h(
    "span",
    { class: "cara de-sospechoso", "--color": caso.tablero.cartas[id].color },
    figura(caso, id),
  );
}

/**
 * A square of the board's picture.
 * @param {Caso} caso
 * @param {string} id A room, or "sotano".
 */
export function recorte({ tablero }, id) {
  const caja = tablero.cuartos[id]?.caja ?? tablero.sotano;
  const [dx, dy, lado] = RECORTES[id];
  /** @type {(desde: number, total: number) => string} */
  const desfase = (desde, total) => `${(100 * (desde + MARCO)) / (total - lado)}%`;
  const total = { ancho: tablero.ancho + 2 * MARCO, alto: tablero.alto + 2 * MARCO };
  const el = h("span", { class: "recorte" });
  el.style.backgroundImage = `url("${modelo("clue/tablero.webp")}")`;
  el.style.backgroundSize = `${(100 * total.ancho) / lado}% ${(100 * total.alto) / lado}%`;
  el.style.backgroundPosition = `${desfase(caja.x + dx, total.ancho)} ${desfase(caja.y + dy, total.alto)}`;
  return el;
}

/**
 * A card's square picture.
 * @param {Caso} caso
 * @param {string} id
 */
export function estampa(caso, id) {
  const { clase, color } = caso.tablero.cartas[id];
  const el = h("span", { class: `estampa de-${clase}`, "--color": color });
  if (clase === "cuarto") {
    el.append(recorte(caso, id));
  } else {
    el.append(figura(caso, id));
  }
  return el;
}

/**
 * A card, face up; or face down, holding nothing of what it is, for null.
 * @param {Caso} caso
 * @param {string | null} id
 * @param {"nombre" | "corto"} [rotulo]
 */
export function naipe(caso, id, rotulo = "nombre") {
  if (id === null) return h("span", { class: "naipe dorso" }, icono("duda"));
  const carta = caso.tablero.cartas[id];
  const titulo = h("span", { class: "titulo" }, carta[rotulo]);
  return h("span", { class: `naipe de-${carta.clase}` }, estampa(caso, id), titulo);
}

/**
 * Turns a card over: `cara` takes the place of `dorso` while both are edge-on.
 * @param {Caso} caso
 * @param {Element} dorso
 * @param {Element} cara
 */
export async function voltear({ ritmo }, dorso, cara, ms = 440) {
  /** @type {(grados: number) => Keyframe} */
  const girado = (grados) => ({
    transform: `perspective(600px) rotateY(${grados}deg) scale(${grados ? 1.1 : 1})`,
  });
  await ritmo.animar(dorso, [girado(0), girado(90)], { duration: ms / 2, easing: "ease-in" });
  dorso.replaceWith(cara);
  await ritmo.animar(cara, [girado(-90), girado(0)], { duration: ms / 2, easing: "ease-out" });
}
