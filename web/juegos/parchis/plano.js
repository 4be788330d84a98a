// Where everything is. The unit is a square's short side, and the origin is the board's centre.

/** @import {Celda, Tablero} from "./tipos.js" */
/** @typedef {{x: number, y: number}} Punto */
/** @typedef {Punto & {escala: number}} Pose */
/** @typedef {{color: number, posicion: number, puesto: number}} Ocupante `puesto` is its socket, at home or in the goal. */

export const ANCHO = 2.2; // a square's long side
export const CASA = 7; // a home's side
export const BORDE = CASA + 1.5 * ANCHO;
export const CENTRO = BORDE - 8;
export const LADO = 2 * (BORDE + 0.28);
export const CENTRO_DE_CASA = BORDE - CASA / 2;

export const NIDOS = [-1.12, 1.12].flatMap((y) =>
  [-1.12, 1.12].map((x) => ({ x: CENTRO_DE_CASA + x, y: CENTRO_DE_CASA + y })),
);
const LLEGADAS = [
  { x: 0, y: CENTRO - 0.52 },
  { x: -1, y: CENTRO - 0.52 },
  { x: 1, y: CENTRO - 0.52 },
  { x: 0, y: CENTRO - 1.42 },
];

/** The innermost squares of an arm's sides are cut on the slant, to meet the next arm's. */
export const esEsquina = (/** @type {Celda} */ celda) => celda.fila === 7 && celda.columna !== 0;

/** A square's centre, as if its arm were the bottom one. */
export const centroEnBrazo = (/** @type {Celda} */ celda) => ({
  x: celda.columna * (esEsquina(celda) ? ANCHO - 0.27 : ANCHO),
  y: BORDE - celda.fila - 0.5,
});

/**
 * @param {Tablero} tablero
 * @param {number} abajo The seat whose homes are at the bottom.
 */
export function crearPlano(tablero, abajo) {
  /** Quarter turns, anticlockwise, from the bottom arm to this one. */
  const cuartos = (/** @type {number} */ brazo) => (brazo - tablero.fichas[abajo][0] + 4) % 4;

  /** @type {(punto: Punto, brazo: number) => Punto} */
  function girar({ x, y }, brazo) {
    for (let i = cuartos(brazo); i > 0; i--) [x, y] = [y, -x];
    return { x, y };
  }

  /** The square at that position of a colour's route; undefined for home and the goal. */
  const celda = (/** @type {number} */ color, /** @type {number} */ posicion) =>
    /** @type {Celda | undefined} */ (tablero.celdas[tablero.colores[color].ruta[posicion]]);

  /**
   * @param {Ocupante} ocupante
   * @param {number} [lado] From -1 to 1, along a square that is shared.
   * @returns {Pose}
   */
  function pose({ color, posicion, puesto }, lado = 0) {
    const suya = celda(color, posicion);
    if (!suya) {
      const enCasa = posicion < 0;
      return { ...girar((enCasa ? NIDOS : LLEGADAS)[puesto], color), escala: enCasa ? 1.75 : 0.95 };
    }
    const { x, y } = centroEnBrazo(suya);
    const hueco = esEsquina(suya) ? 0.45 : 0.55;
    return { ...girar({ x: x + lado * hueco, y }, suya.brazo), escala: lado ? 2.05 * hueco : 1.3 };
  }

  /**
   * The pose of each occupant, side by side where they share a square.
   * @param {Ocupante[]} ocupantes
   */
  function repartir(ocupantes) {
    const celdas = ocupantes.map(({ color, posicion }) => celda(color, posicion));
    return ocupantes.map((ocupante, i) => {
      const juntos = celdas.flatMap((otra, j) => (otra && otra === celdas[i] ? [j] : []));
      return pose(ocupante, juntos.length > 1 ? (2 * juntos.indexOf(i)) / (juntos.length - 1) - 1 : 0);
    });
  }

  return { cuartos, girar, celda, pose, repartir };
}

/** @typedef {ReturnType<typeof crearPlano>} Plano */

/** For an element one unit wide that rests on the board's centre. */
export const transformar = (/** @type {Pose} */ { x, y, escala }) =>
  `translate(${(x * 100).toFixed(1)}%, ${(y * 100).toFixed(1)}%) scale(${escala.toFixed(3)})`;

/**
 * The nearest target to a tap, if any is near enough. One that does something wins a close call.
 * @template {Punto & {activo: boolean}} T
 * @param {Punto} toque
 * @param {T[]} blancos
 */
export function masCercano(toque, blancos) {
  const ALCANCE = 2.4;
  const lejos = (/** @type {T} */ b) => Math.hypot(b.x - toque.x, b.y - toque.y) * (b.activo ? 1 : 1.6);
  return blancos.filter((b) => lejos(b) < ALCANCE).sort((a, b) => lejos(a) - lejos(b))[0] ?? null;
}
