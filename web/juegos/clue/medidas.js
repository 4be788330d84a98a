// Where things are on the board, and what the camera shows of it. No DOM.

/** @import { Caja, Lugar, Tablero, Visible } from "./tipos.js" */

/** @typedef {{x: number, y: number}} Punto */
/** @typedef {{ancho: number, alto: number}} Medida */
/** @typedef {{x: number, y: number, escala: number}} Encuadre The board's offset in the window, and its scale. */

/** Pixels a cell at scale 1. */
export const CELDA = 40;
/** Cells of frame around the floor plan. */
export const MARCO = 0.75;
const ESCALA_MAXIMA = 1.4;
/** Pixels that a target takes. */
const DEDO = 44;
/** Cells kept free beside a label, where a room that is ruled out has its tag. */
const ANCHO_DE_TACHA = 0.5;

/** @param {number} celdas */
export const pixel = (celdas) => (celdas + MARCO) * CELDA;

/** @type {(valor: number, minimo: number, maximo: number) => number} */
const entre = (valor, minimo, maximo) => Math.min(Math.max(valor, minimo), maximo);

/**
 * @param {Tablero} tablero
 * @param {Lugar} lugar
 * @returns {Caja}
 */
export function cajaDe(tablero, lugar) {
  return typeof lugar === "string"
    ? tablero.cuartos[lugar].caja
    : { x: lugar[0], y: lugar[1], ancho: 1, alto: 1 };
}

/**
 * The box around some places, with a margin.
 * @param {Tablero} tablero
 * @param {Lugar[]} lugares
 * @returns {Caja}
 */
export function abarcar(tablero, lugares) {
  const cajas = lugares.map((lugar) => cajaDe(tablero, lugar));
  const x = Math.min(...cajas.map((c) => c.x)) - MARCO;
  const y = Math.min(...cajas.map((c) => c.y)) - MARCO;
  const ancho = Math.max(...cajas.map((c) => c.x + c.ancho)) + MARCO - x;
  return { x, y, ancho, alto: Math.max(...cajas.map((c) => c.y + c.alto)) + MARCO - y };
}

/**
 * The corner of a place's box nearest to a cell, as a point on its wall: where a door opens.
 * @param {Caja} caja
 * @param {[number, number]} puerta
 * @returns {Punto}
 */
export function umbral({ x, y, ancho, alto }, puerta) {
  return { x: entre(puerta[0] + 0.5, x, x + ancho), y: entre(puerta[1] + 0.5, y, y + alto) };
}

/**
 * Where a room's name goes: on the frame below the bottom row, else on its top wall, clear of any door.
 * @param {Tablero} tablero
 * @param {string} id
 * @returns {Caja}
 */
export function cajaDelLetrero(tablero, id) {
  const { caja, puertas } = tablero.cuartos[id];
  const abajo = caja.y + caja.alto === tablero.alto;
  const puerta = abajo ? undefined : puertas.find(([, y]) => y < caja.y);
  const [ancho, alto] = [tablero.cartas[id].corto.length * 0.38 + 0.8, 0.95];
  const x = puerta ? puerta[0] + 1 : caja.x + (caja.ancho - ancho) / 2;
  const centro = abajo ? tablero.alto + 0.25 : caja.y - (caja.y ? 0 : 0.25);
  return { x, y: centro - alto / 2, ancho, alto };
}

/**
 * Whether the label over a detective's head would cover a room's name. Its size follows casona.css.
 * @param {Tablero} tablero
 * @param {Punto} puesto Where the detective has its feet.
 * @param {string} texto
 */
export function tapaUnLetrero(tablero, puesto, texto) {
  const [ancho, alto] = [Math.min(texto.length * 0.3 + 0.65, 3.25), 0.7];
  const [x, y] = [puesto.x - ancho / 2, puesto.y - 2.05 - alto];
  return Object.keys(tablero.cuartos)
    .map((id) => cajaDelLetrero(tablero, id))
    .some((letrero) => seCruzan(letrero, { x, y, ancho, alto }));
}

/** @type {(celda: [number, number]) => Punto} Where feet stand on a cell. */
export const pies = ([x, y]) => ({ x: x + 0.5, y: y + 0.8 });

/**
 * Where every piece has its feet, by card or by seat: figures in two rows at a room's lower left,
 * detectives at its right. A crowded row closes up.
 * @param {Tablero} tablero
 * @param {Pick<Visible, "figuras" | "lugares">} vista
 * @returns {Map<string | number, Punto>}
 */
export function puestos(tablero, { figuras, lugares }) {
  /** @type {Map<string | number, Punto>} */
  const todos = new Map();
  /** @type {(piezas: (string | number)[], desde: Punto, paso: number, largo: number) => void} */
  const enFila = (piezas, desde, paso, largo) => {
    const apretado = Math.sign(paso) * Math.min(Math.abs(paso), largo / (piezas.length - 1));
    for (const [i, pieza] of piezas.entries()) todos.set(pieza, { x: desde.x + i * apretado, y: desde.y });
  };
  for (const [id, { caja }] of Object.entries(tablero.cuartos)) {
    const suelo = caja.y + caja.alto;
    const aqui = (/** @type {string[]} */ cartas) => cartas.filter((carta) => figuras[carta] === id);
    const detectives = [...lugares.keys()].filter((asiento) => lugares[asiento] === id);
    const largo = caja.ancho / 2 - 0.7;
    enFila(aqui(tablero.clases.sospechoso), { x: caja.x + 0.8, y: suelo - 0.95 }, 1, largo);
    enFila(aqui(tablero.clases.arma), { x: caja.x + 1.2, y: suelo - 0.3 }, 1, largo - 0.4);
    enFila(detectives, { x: caja.x + caja.ancho - 0.85, y: suelo - 0.4 }, -1.2, largo - 0.4);
  }
  for (const [asiento, lugar] of lugares.entries())
    if (typeof lugar !== "string") todos.set(asiento, pies(lugar));
  return todos;
}

/** @type {(mundo: Medida, ventana: Medida) => number} The scale that shows the whole board. */
export const escalaEntera = (mundo, ventana) =>
  Math.min(ventana.ancho / mundo.ancho, ventana.alto / mundo.alto);

/**
 * Puts a point of the board (in pixels) under a point of the window, as far as the board's edges allow.
 * @param {Punto} punto
 * @param {Punto} bajo
 * @param {number} pedida The scale, which is kept within bounds.
 * @param {Medida} mundo
 * @param {Medida} ventana
 * @returns {Encuadre}
 */
export function anclar(punto, bajo, pedida, mundo, ventana) {
  const escala = entre(pedida, escalaEntera(mundo, ventana), ESCALA_MAXIMA);
  /** @type {(desfase: number, sobra: number) => number} */
  const dentro = (desfase, sobra) => (sobra >= 0 ? sobra / 2 : entre(desfase, sobra, 0));
  return {
    x: dentro(bajo.x - punto.x * escala, ventana.ancho - mundo.ancho * escala),
    y: dentro(bajo.y - punto.y * escala, ventana.alto - mundo.alto * escala),
    escala,
  };
}

/**
 * Centres the first box of cells, and then shifts as little as it takes to hold each of the others.
 * @param {Caja[]} cajas
 * @param {number} pedida The scale.
 * @param {Medida} mundo
 * @param {Medida} ventana
 */
export function encuadrar(cajas, pedida, mundo, ventana) {
  const escala = entre(pedida, escalaEntera(mundo, ventana), ESCALA_MAXIMA);
  /** @type {(eje: "x" | "y", lado: keyof Medida) => number} */
  const centrar = (eje, lado) =>
    cajas.reduce((centro, caja, i) => {
      const suyo = pixel(caja[eje] + caja[lado] / 2);
      const holgura = i ? Math.max(0, ventana[lado] / escala - caja[lado] * CELDA) / 2 : 0;
      return entre(centro, suyo - holgura, suyo + holgura);
    }, 0);
  const centro = { x: centrar("x", "ancho"), y: centrar("y", "alto") };
  return anclar(centro, { x: ventana.ancho / 2, y: ventana.alto / 2 }, escala, mundo, ventana);
}

/** @type {(caja: Caja, encuadre: Encuadre) => Caja} A box of cells, in the window's pixels. */
export const enPantalla = (caja, { x, y, escala }) => ({
  x: x + pixel(caja.x) * escala,
  y: y + pixel(caja.y) * escala,
  ancho: caja.ancho * CELDA * escala,
  alto: caja.alto * CELDA * escala,
});

/** @type {(a: Caja, b: Caja) => boolean} */
const seCruzan = (a, b) =>
  a.x < b.x + b.ancho && b.x < a.x + a.ancho && a.y < b.y + b.alto && b.y < a.y + a.alto;

/**
 * A place at the window's edge, in pixels, for the name of each room whose own label is not wholly in view.
 * They keep clear of each other, of the other labels, of the magnifier and of a detective in a corridor.
 * @param {Tablero} tablero
 * @param {Encuadre} encuadre
 * @param {Medida} ventana
 * @param {Lugar} detective
 * @param {string[]} iluminados The rooms within reach, which another's name covers only if its edge is full.
 */
export function orillar(tablero, encuadre, ventana, detective, iluminados = []) {
  /** @type {(caja: Caja) => boolean} */
  const cabe = ({ x, y, ancho, alto }) =>
    x >= -1 && y >= -1 && x + ancho <= ventana.ancho + 1 && y + alto <= ventana.alto + 1;
  const letreros = Object.keys(tablero.cuartos).map((id) => {
    const caja = cajaDelLetrero(tablero, id);
    return { id, letrero: enPantalla({ ...caja, ancho: caja.ancho + ANCHO_DE_TACHA }, encuadre) };
  });
  const ocupado = [
    { x: ventana.ancho - DEDO, y: 0, ancho: DEDO, alto: DEDO },
    ...letreros.map(({ letrero }) => letrero).filter(cabe),
  ];
  if (typeof detective !== "string") {
    ocupado.push(enPantalla({ x: detective[0], y: detective[1] - 1, ancho: 1, alto: 2 }, encuadre));
  }
  /** @type {Map<string, Caja & {hacia: string, asoma: boolean}>} */
  const orillas = new Map();
  for (const { id, letrero } of letreros.filter(({ letrero }) => !cabe(letrero))) {
    const cuarto = enPantalla(tablero.cuartos[id].caja, encuadre);
    const ancho = 34 + 7 * tablero.cartas[id].corto.length;
    const deLado = letrero.x < 0 ? "izquierda" : letrero.x + letrero.ancho > ventana.ancho && "derecha";
    const x = entre(letrero.x + (deLado === "derecha" ? ventana.ancho : 0), 0, ventana.ancho - ancho);
    // A room that shows in part keeps its name off its floor.
    const asoma = seCruzan(cuarto, { x: 0, y: 0, ...ventana });
    const centro = asoma ? letrero.y + letrero.alto / 2 : cuarto.y + cuarto.alto / 2;
    const ideal = entre(centro - DEDO / 2, 0, ventana.alto - DEDO);
    const caja = { x, y: ideal, ancho, alto: DEDO };
    const ajenos = iluminados
      .filter((otro) => otro !== id)
      .map((otro) => enPantalla(tablero.cuartos[otro].caja, encuadre));
    const sitio =
      buscarSitio(caja, ventana, [...ocupado, ...ajenos]) ??
      buscarSitio(caja, ventana, ocupado) ??
      buscarSitio({ ...caja, x: (ventana.ancho - ancho) / 2 }, ventana, ocupado) ??
      caja;
    ocupado.push(sitio);
    orillas.set(id, { ...sitio, asoma, hacia: deLado || (letrero.y < 0 ? "arriba" : "abajo") });
  }
  return orillas;
}

/**
 * The nearest free place above or below; null if there is none.
 * @param {Caja} ideal
 * @param {Medida} ventana
 * @param {Caja[]} ocupado
 */
function buscarSitio(ideal, ventana, ocupado) {
  for (let desvio = 0; desvio < ventana.alto; desvio += 4) {
    for (const y of [ideal.y + desvio, ideal.y - desvio]) {
      const caja = { ...ideal, y: entre(y, 0, ventana.alto - ideal.alto) };
      if (!ocupado.some((otra) => seCruzan(caja, otra))) return caja;
    }
  }
  return null;
}
