// The two sheets that every doll shares. Their cells are in the order that blender/elenco/ renders them.

const COLUMNAS = 5;

export const CARAS = /** @type {const} */ ([
  ...["normal", "parpadeo", "contenta", "feliz", "risa"],
  ...["guino", "estrellas", "corazones", "beso", "picara"],
  ...["lengua", "sorpresa", "nervios", "piensa", "plana"],
  ...["triste", "llanto", "rabia", "dormida", "mareo"],
]);

export const COSAS = /** @type {const} */ ([
  ...["lupa", "carta", "dado", "trofeo", "tinto"],
  ...["maraca", "bandera", "regalo", "corona", "gafas"],
  ...["corazon", "estrella", "nota", "trebol", "confeti"],
  ...["nube", "gota", "humo", "bombillo", "reloj"],
  ...["zeta", "pregunta", "admiracion", "costal", "crispetas"],
  "antena",
]);

/** Props that would read backwards in a mirror. */
export const SIN_ESPEJO = ["carta", "nota", "reloj", "zeta", "pregunta"];

/** @typedef {(typeof CARAS)[number]} Cara */
/** @typedef {(typeof COSAS)[number]} Cosa */

/**
 * One cell of a sheet, in the pixels of its image.
 * @template {string} N
 * @param {readonly N[]} hoja
 * @param {N} nombre
 * @param {{width: number, height: number}} imagen
 * @returns {[x: number, y: number, ancho: number, alto: number]}
 */
export function celda(hoja, nombre, { width, height }) {
  const i = hoja.indexOf(nombre);
  const [ancho, alto] = [width / COLUMNAS, height / Math.ceil(hoja.length / COLUMNAS)];
  return [(i % COLUMNAS) * ancho, Math.floor(i / COLUMNAS) * alto, ancho, alto];
}
