// Where things lie on the board. It is drawn standing on end, measured from its centre in ems
// (one em is the step from pit to pit); the stylesheet turns it for a wide screen.
// The picture, blender/juegos/mancala.py, is carved to the same measures.

/** @typedef {{x: number, y: number}} Punto */
/** @typedef {{filas: number[][], graneros: number[]}} Tablero */
/** @typedef {Punto & {asiento: number, cerca: boolean, granero: boolean, numero: number}} Sitio */

const COLUMNA = 1.13;
const PUNTA = 3.56;
const ANGULO_AUREO = 2.39996;

/**
 * Each pit and store, by its index. The near seat sows down the left into the bottom store.
 * @param {Tablero} tablero
 * @param {number} abajo The near seat.
 * @returns {Sitio[]}
 */
export function trazar(tablero, abajo) {
  /** @type {Sitio[]} */
  const sitios = [];
  tablero.filas.forEach((fila, asiento) => {
    const cerca = asiento === abajo;
    const signo = cerca ? 1 : -1;
    fila.forEach((hoyo, n) => {
      sitios[hoyo] = {
        x: -signo * COLUMNA,
        y: signo * (n - 2.5),
        asiento,
        cerca,
        granero: false,
        numero: n + 1,
      };
    });
    sitios[tablero.graneros[asiento]] = { x: 0, y: signo * PUNTA, asiento, cerca, granero: true, numero: 0 };
  });
  return sitios;
}

/**
 * The places of one layer of seeds, packed like a honeycomb so that they can be counted, from the middle out.
 * @param {number} ancho How many fit in the middle row.
 * @returns {Punto[]}
 */
function panal(ancho) {
  return [0, -1, 1]
    .flatMap((fila) => {
      const cuantas = ancho - Math.abs(fila);
      return Array.from({ length: cuantas }, (_, n) => ({
        x: (n - (cuantas - 1) / 2) * 0.325,
        y: fila * 0.235,
      }));
    })
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
}

const PANAL_DE_HOYO = panal(4);
const PANAL_DE_GRANERO = panal(8);

/**
 * Where the nth seed of a heap rests. Each layer is tighter than the one below, and no two heaps lie alike.
 * @param {Sitio} sitio
 * @param {number} n
 * @returns {Punto}
 */
export function reposo(sitio, n) {
  const lugares = sitio.granero ? PANAL_DE_GRANERO : PANAL_DE_HOYO;
  const capa = Math.floor(n / lugares.length);
  const { x, y } = lugares[(n * (capa ? 3 : 1)) % lugares.length];
  const desorden = n * ANGULO_AUREO + sitio.y * 5 + sitio.x;
  const espejo = sitio.numero % 2 ? 1 : -1;
  return {
    x: sitio.x + espejo * x * 0.85 ** capa + 0.03 * Math.cos(desorden),
    y: sitio.y + espejo * y * 0.6 ** capa + 0.02 * Math.sin(desorden),
  };
}

/**
 * Where the nth seed of a handful hangs over a pit.
 * @param {Punto} centro
 * @param {number} n
 * @returns {Punto}
 */
export function enMano(centro, n) {
  const radio = 0.13 * Math.sqrt(n + 0.3);
  return {
    x: centro.x + Math.cos(n * ANGULO_AUREO) * radio,
    y: centro.y + Math.sin(n * ANGULO_AUREO) * radio - 0.14,
  };
}
