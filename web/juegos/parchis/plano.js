// Where everything is. The unit is a square's short side, and the origin is the board's centre.
// blender/colcha/ renders to the same measures.

/** @import {Celda, Tablero} from "./tipos.js" */
/** @typedef {{x: number, y: number}} Punto */
/** @typedef {Punto & {escala: number}} Pose `escala` is a diameter. */

/**
 * @typedef {object} Ocupante
 * @property {number} color
 * @property {number} posicion
 * @property {number} ficha Its number, which gives its place at home and in the goal.
 * @property {boolean} [huella] Only the mark of a move: no piece shrinks or steps aside for one next door.
 */

export const ANCHO = 2.2; // a square's long side
export const CASA = 7; // a home's side
const BORDE = CASA + 1.5 * ANCHO;
export const CENTRO = BORDE - 8;
export const LADO = 2 * (BORDE + 0.36);

// From the centre of a home, which stays upright however the board turns.
export const NIDOS = [0.68, 2.33].flatMap((y) => [-0.95, 0.95].map((x) => ({ x, y })));
export const RETRATO = { x: 0, y: -1.97, escala: 1.8 };
export const TEJADO = [2.12, -2.12].map((x) => ({ x, y: -1.9, escala: 2.15 }));

const LLEGADAS = [
  { x: 0, y: CENTRO - 0.5 },
  { x: -1.05, y: CENTRO - 0.5 },
  { x: 1.05, y: CENTRO - 0.5 },
  { x: 0, y: CENTRO - 1.52 },
];
const TALLAS = { casa: 1.65, casilla: 1.55, meta: 1.05, huella: 1.15 };

/** The innermost squares of an arm's sides are cut on the slant, to meet the next arm's. */
export const esEsquina = (/** @type {Celda} */ celda) => celda.fila === 7 && celda.columna !== 0;

/** A square's centre, as if its arm were the bottom one. */
export const centroEnBrazo = (/** @type {Celda} */ celda) => ({
  x: celda.columna * (esEsquina(celda) ? ANCHO - 0.38 : ANCHO),
  y: BORDE - celda.fila - 0.5,
});

/** @type {(a: Punto, b: Punto) => number} */
const distancia = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {Tablero} tablero
 * @param {number} abajo The seat whose home is at the bottom.
 */
export function crearPlano(tablero, abajo) {
  /** Quarter turns, anticlockwise, from the bottom arm to this one. */
  const cuartos = (/** @type {number} */ brazo) => (brazo - tablero.fichas[abajo][0] + 4) % 4;

  /** @type {(punto: Punto, brazo: number) => Punto} */
  function girar({ x, y }, brazo) {
    for (let i = cuartos(brazo); i > 0; i--) [x, y] = [y, -x];
    return { x, y };
  }

  /** @type {(color: number, sitio?: Punto & {escala?: number}) => Pose} */
  function enCasa(color, { x, y, escala = TALLAS.casa } = { x: 0, y: 0, escala: CASA }) {
    const centro = girar({ x: BORDE - CASA / 2, y: BORDE - CASA / 2 }, color);
    return { x: centro.x + x, y: centro.y + y, escala };
  }

  /** The square at that position of a colour's route; undefined for home and the goal. */
  const celda = (/** @type {{color: number, posicion: number}} */ { color, posicion }) =>
    /** @type {Celda | undefined} */ (tablero.celdas[tablero.colores[color].ruta[posicion]]);

  /** Where it stands with nobody near. @type {(ocupante: Ocupante, desvio?: Punto) => Pose} */
  function pose(ocupante, desvio = { x: 0, y: 0 }) {
    const { color, posicion, ficha, huella } = ocupante;
    const suya = celda(ocupante);
    if (posicion < 0) return enCasa(color, NIDOS[ficha % NIDOS.length]);
    if (!suya) return { ...girar(LLEGADAS[ficha % LLEGADAS.length], color), escala: TALLAS.meta };
    const { x, y } = centroEnBrazo(suya);
    const escala = huella ? TALLAS.huella : TALLAS.casilla;
    return { ...girar({ x: x + desvio.x, y: y + desvio.y }, suya.brazo), escala };
  }

  /**
   * Poses that do not overlap. Those on one square stand in a row, and lone neighbours in a zigzag; then
   * each is as large as its nearest allows. Past two pieces a square, twins share a pose, as a pile.
   * @param {Ocupante[]} ocupantes
   * @returns {Pose[]}
   */
  function repartir(ocupantes) {
    /** @type {Map<Celda | Ocupante, Ocupante[]>} */
    const casillas = new Map();
    for (const ocupante of ocupantes) {
      const donde = celda(ocupante) ?? ocupante;
      casillas.set(donde, [...(casillas.get(donde) ?? []), ocupante]);
    }
    const grupos = [...casillas.values()].map((juntos) => ({
      suya: celda(juntos[0]),
      pilas: apilar(juntos),
    }));
    const puestos = grupos.flatMap(({ suya, pilas }) =>
      pilas.map((pila, i) => {
        const [{ huella }] = pila;
        const vecinos = grupos.filter(
          (otro) => sonVecinas(suya, otro.suya) && (huella || !otro.pilas[0][0].huella),
        );
        const esquiva = vecinos.length > 0 && vecinos.every((otro) => otro.pilas.length === 1);
        return { suya, pila, huella, sitio: pose(pila[0], suya && desviar(suya, i, pilas.length, esquiva)) };
      }),
    );
    /** @type {Map<Ocupante, Pose>} */
    const poses = new Map();
    for (const uno of puestos) {
      const estorban = puestos.filter(
        (otro) => otro !== uno && (uno.huella || !otro.huella || (uno.suya && otro.suya === uno.suya)),
      );
      const escala = Math.min(uno.sitio.escala, ...estorban.map(({ sitio }) => distancia(sitio, uno.sitio)));
      const suya = { ...uno.sitio, escala };
      for (const ocupante of uno.pila) poses.set(ocupante, suya);
    }
    return ocupantes.map((ocupante) => /** @type {Pose} */ (poses.get(ocupante)));
  }

  return { cuartos, girar, enCasa, celda, pose, repartir };
}

/** @typedef {ReturnType<typeof crearPlano>} Plano */

/** @param {Ocupante[]} juntos */
function apilar(juntos) {
  if (juntos.length <= 2) return juntos.map((uno) => [uno]);
  /** @type {(a: Ocupante, b: Ocupante) => boolean} */
  const gemelas = (a, b) => a === b || (a.color === b.color && !a.huella && !b.huella);
  const primeras = juntos.filter((uno) => uno === juntos.find((otro) => gemelas(uno, otro)));
  return primeras.map((uno) => juntos.filter((otro) => gemelas(uno, otro)));
}

/** @type {(a?: Celda, b?: Celda) => boolean} */
const sonVecinas = (a, b) =>
  Boolean(a && b && a.brazo === b.brazo && a.columna === b.columna && Math.abs(a.fila - b.fila) === 1);

/** From a square's centre to one of its places. @type {(celda: Celda, cual: number, de: number, esquiva: boolean) => Punto} */
function desviar(celda, cual, de, esquiva) {
  const lado = (celda.fila % 2 ? -1 : 1) * (celda.columna || 1);
  if (de === 1) return { x: esquiva && !esEsquina(celda) ? 0.52 * lado : 0, y: 0 };
  const alcance = (de === 2 ? 0.6 : 0.8) * (esEsquina(celda) ? 0.8 : 1);
  return { x: alcance * ((2 * cual) / (de - 1) - 1), y: de === 2 ? 0 : cual % 2 ? 0.22 : -0.22 };
}

/** For an element `talla` units wide that rests on the board's centre. */
export const transformar = (/** @type {Pose} */ { x, y, escala }, talla = 2) =>
  `translate(${((x * 100) / talla).toFixed(1)}%, ${((y * 100) / talla).toFixed(1)}%) scale(${(escala / talla).toFixed(3)})`;

/**
 * The nearest target to a tap, if any is near enough. One that does something wins a close call.
 * @template {Punto & {activo: boolean}} T
 * @param {Punto} toque
 * @param {T[]} blancos
 */
export function masCercano(toque, blancos) {
  const ALCANCE = 2.4;
  const lejos = (/** @type {T} */ b) => distancia(b, toque) * (b.activo ? 1 : 1.6);
  return blancos.filter((b) => lejos(b) < ALCANCE).sort((a, b) => lejos(a) - lejos(b))[0] ?? null;
}
