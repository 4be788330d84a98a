// Which line a finger or an arrow key means. Everything is measured in boxes from the top left dot.

/** @typedef {[number, number]} Punto */
/** @typedef {{de: Punto, a: Punto, nombre: string}} Linea */
/** @typedef {{lado: number, lineas: Linea[], cajas: string[]}} Tablero */

/** A tap this near a drawn line, and away from its dots, is meant for that line. */
const GROSOR = 0.13;
/** A tap farther than this from every free line is meant for none. */
const ALCANCE = 0.8;
/** A drag must start this near a dot. */
const AGARRE = 0.34;

/**
 * @param {Punto} p
 * @param {Punto} q
 */
export function distancia([x, y], [x2, y2]) {
  return Math.hypot(x - x2, y - y2);
}

/**
 * @param {Linea} linea
 * @returns {Punto}
 */
export function centro({ de, a }) {
  return [(de[0] + a[0]) / 2, (de[1] + a[1]) / 2];
}

/**
 * Distance to a line's middle stretch, so that a tap beside a dot still has one nearest line.
 * @param {Linea} linea
 * @param {Punto} punto
 */
function separacion(linea, punto) {
  const medio = centro(linea);
  const [dx, dy] = [0, 1].map((eje) =>
    Math.max(0, Math.abs(punto[eje] - medio[eje]) - 0.25 * (linea.a[eje] - linea.de[eje])),
  );
  return Math.hypot(dx, dy);
}

/**
 * @param {Linea[]} lineas
 * @param {Punto} punto
 * @param {(linea: number) => boolean} vale
 * @param {number} [alcance]
 * @returns {number | null}
 */
export function masCercana(lineas, punto, vale, alcance = Infinity) {
  let mejor = null;
  let menor = alcance;
  for (const [n, linea] of lineas.entries()) {
    if (vale(n) && separacion(linea, punto) < menor) [mejor, menor] = [n, separacion(linea, punto)];
  }
  return mejor;
}

/**
 * The line that a tap means: the nearest free one, unless it fell right on a drawn one.
 * @param {Linea[]} lineas
 * @param {Punto} punto
 * @param {(linea: number) => boolean} libre
 */
export function tocada(lineas, punto, libre) {
  return masCercana(lineas, punto, () => true, GROSOR) ?? masCercana(lineas, punto, libre, ALCANCE);
}

/**
 * The dot that a press holds, if any.
 * @param {number} lado
 * @param {Punto} punto
 * @returns {Punto | null}
 */
export function agarrado(lado, punto) {
  const [x, y] = punto.map((v) => Math.min(lado, Math.max(0, Math.round(v))));
  return distancia([x, y], punto) < AGARRE ? [x, y] : null;
}

/**
 * The line from a dot towards the finger, once that is past halfway to the next dot and not beyond reach.
 * @param {Linea[]} lineas
 * @param {Punto} origen
 * @param {Punto} punto
 */
export function arrastrada(lineas, [x, y], punto) {
  const [dx, dy] = [punto[0] - x, punto[1] - y];
  const [px, py] = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
  if (distancia([x + px * 1.25, y + py * 1.25], punto) > 0.75) return null;
  return masCercana(lineas, [x + px / 2, y + py / 2], () => true, GROSOR);
}

/**
 * The line that an arrow key leads to. Left and right keep to the row; up and down step between
 * the rows of lying and of standing lines, and undo each other.
 * @param {Linea[]} lineas
 * @param {number} desde
 * @param {Punto} flecha
 */
export function vecina(lineas, desde, [dx, dy]) {
  const [x, y] = centro(lineas[desde]);
  const sesgo = Number.isInteger(x) ? 0.1 : -0.1;
  const enFila = (/** @type {number} */ n) => centro(lineas[n])[1] === y + dy / 2;
  return masCercana(lineas, [x + (dx || sesgo), y + dy / 2], enFila) ?? desde;
}
