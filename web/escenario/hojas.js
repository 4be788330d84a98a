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
]);

/** Props that would read backwards in a mirror. */
export const SIN_ESPEJO = ["carta", "nota", "reloj", "zeta", "pregunta"];

/** @typedef {(typeof CARAS)[number]} Cara */
/** @typedef {(typeof COSAS)[number]} Cosa */

/**
 * The CSS `background-position` and `background-size` that show one cell of a sheet.
 * @template {string} N
 * @param {readonly N[]} hoja
 * @param {N} nombre
 */
export function celda(hoja, nombre) {
  const i = hoja.indexOf(nombre);
  const filas = hoja.length / COLUMNAS;
  const [x, y] = [(i % COLUMNAS) / (COLUMNAS - 1), Math.floor(i / COLUMNAS) / (filas - 1)];
  return { sitio: `${100 * x}% ${100 * y}%`, tamano: `${100 * COLUMNAS}% ${100 * filas}%` };
}
