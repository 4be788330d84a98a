// Where things lie on the board. It is drawn standing on end, measured from its centre in ems
// (one em is the step from pit to pit); the stylesheet turns it for a wide screen.

/** @typedef {{x: number, y: number}} Punto */
/** @typedef {{filas: number[][], graneros: number[]}} Tablero */
/** @typedef {Punto & {asiento: number, cerca: boolean, granero: boolean, numero: number}} Sitio */

const COLUMNA = 0.86;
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
 * Where the nth seed of a heap rests: a sunflower's spiral, which starts a new layer when the bed is full.
 * @param {Sitio} sitio
 * @param {number} n
 * @returns {Punto}
 */
export function reposo(sitio, n) {
  const [cabida, ancho, alto] = sitio.granero ? [28, 1.1, 0.29] : [11, 0.52, 0.27];
  const capa = Math.floor(n / cabida);
  const radio = Math.sqrt(((n % cabida) + 0.4) / cabida) * 0.8 ** capa;
  const angulo = n * ANGULO_AUREO + sitio.y * 5 + sitio.x;
  return { x: sitio.x + Math.cos(angulo) * radio * ancho, y: sitio.y + Math.sin(angulo) * radio * alto };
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
