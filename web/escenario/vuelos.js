// The ways in which a prop comes and goes. Places are in units from the doll's feet: x towards the
// companion, y up.

import { interpolar } from "./interpolar.js";

/** @typedef {[cuando: number, x: number, y: number, escala: number, giro?: number]} Punto */

/**
 * @typedef {object} Camino
 * @property {"mano" | "cabeza"} [en] The part that carries it; places are then from the hand or the neck.
 * @property {boolean} [aparte] It goes to the far side of the doll when the bubble has the near one.
 * @property {number} [copias]
 * @property {(i: number) => Punto[]} puntos The path of copy `i`.
 */

/** Spreads copies over 0 to 1 so that they look scattered, and are the same every time. */
const disperso = (/** @type {number} */ i) => (i * 0.618 + 0.3) % 1;

/**
 * Pops in at a place, wobbles, and pops out.
 * @param {number} x
 * @param {number} y
 * @param {number} escala
 * @param {number} giro
 * @returns {Punto[]}
 */
const asomar = (x, y, escala, giro) => [
  [0, x, y - 0.2, 0],
  [0.12, x, y + 0.05, 1.2 * escala, giro],
  [0.24, x, y, escala, -giro / 2],
  [0.6, x, y, escala, giro / 2],
  [0.9, x, y, escala],
  [1, x, y, 0],
];

/** @satisfies {Record<string, Camino>} */
export const VUELOS = {
  mano: { en: "mano", puntos: () => asomar(0.12, 0.34, 1.1, 8) },
  ojo: { en: "mano", puntos: () => asomar(-0.25, 0.4, 1.5, 0) },
  ojos: {
    en: "cabeza",
    puntos: () => [
      [0, 0, 2.2, 0],
      [0.08, 0, 2, 1.6],
      [0.3, 0, 0.68, 1.6],
      [0.92, 0, 0.68, 1.6],
      [1, 0, 1, 0],
    ],
  },
  cabeza: {
    en: "cabeza",
    puntos: () => [
      [0, 0, 2.7, 0],
      [0.1, 0, 2.5, 1.1, 20],
      [0.2, 0.1, 1.95, 1.2, 8],
      [0.94, 0.1, 2.05, 1.2, 10],
      [1, 0.1, 2.2, 0],
    ],
  },
  encima: { puntos: () => asomar(0, 3.1, 1.4, 4) },
  lado: { aparte: true, puntos: () => asomar(1.45, 2.5, 1, 14) },
  sien: {
    en: "cabeza",
    puntos: () => [
      [0, 0.95, 1.5, 0],
      [0.15, 0.95, 1.45, 0.6],
      [0.85, 1.05, 0.9, 0.6],
      [1, 1.05, 0.8, 0],
    ],
  },
  sube: {
    aparte: true,
    copias: 3,
    puntos: (i) => [
      [0.2 * i, 1, 1.5, 0],
      [0.2 * i + 0.2, 1.5, 2, 0.55 + 0.1 * i, 15],
      [0.2 * i + 0.48, 1.3 + 0.2 * i, 2.8, 0.65 + 0.1 * i, -12],
      [0.2 * i + 0.6, 1.4 + 0.2 * i, 3.1, 0],
    ],
  },
  estalla: {
    copias: 6,
    puntos: (i) => {
      const angulo = -0.45 + (i * (Math.PI + 0.9)) / 5;
      const [x, y] = [Math.cos(angulo), Math.sin(angulo)];
      return [
        [0, 0.9 * x, 2 + 0.9 * y, 0],
        [0.3, 1.55 * x, 2 + 1.5 * y, 0.5 + 0.3 * disperso(i), 40],
        [0.75, 1.7 * x, 1.95 + 1.6 * y, 0.55, 80],
        [1, 1.75 * x, 1.7 + 1.6 * y, 0, 120],
      ];
    },
  },
  llueve: {
    copias: 9,
    puntos: (i) => {
      const [x, cuando] = [3.4 * disperso(i) - 1.7, 0.055 * i];
      return [
        [cuando, x, 3.9, 0],
        [cuando + 0.06, x, 3.6, 0.6, 40 * i],
        [cuando + 0.48, x + 0.2, 0.4, 0.6, 40 * i + 200],
        [cuando + 0.55, x + 0.2, 0.1, 0, 40 * i + 230],
      ];
    },
  },
  chorros: {
    copias: 8,
    puntos: (i) => {
      const [lado, cuando] = [i % 2 ? 1 : -1, 0.2 * Math.floor(i / 2)];
      return [
        [cuando, 0.6 * lado, 1.7, 0, -120 * lado],
        [cuando + 0.13, 1.2 * lado, 1.9, 0.42, -80 * lado],
        [cuando + 0.32, 1.6 * lado, 0.9, 0.42, -15 * lado],
        [cuando + 0.39, 1.65 * lado, 0.4, 0],
      ];
    },
  },
  orejas: {
    copias: 4,
    puntos: (i) => {
      const [lado, cuando] = [i % 2 ? 1 : -1, 0.45 * Math.floor(i / 2)];
      return [
        [cuando, lado, 2.2, 0],
        [cuando + 0.15, 1.35 * lado, 2.6, 0.75],
        [cuando + 0.42, 1.55 * lado, 3, 0.9, 25 * lado],
        [cuando + 0.55, 1.6 * lado, 3.2, 0, 40 * lado],
      ];
    },
  },
  orbita: {
    copias: 3,
    puntos: (i) =>
      Array.from({ length: 17 }, (_, paso) => {
        const angulo = (paso * Math.PI) / 4 + (i * 2 * Math.PI) / 3;
        const escala = paso % 16 ? 0.5 - 0.12 * Math.sin(angulo) : 0;
        return [paso / 16, 1.15 * Math.cos(angulo), 3.05 + 0.22 * Math.sin(angulo), escala, 25 * paso];
      }),
  },
  lanza: {
    puntos: () => [
      [0, 0.8, 1.4, 0],
      [0.2, 1.6, 1.3, 0.8, -12],
      [0.55, 2.5, 1.55, 1.05, 10],
      [0.88, 3.4, 1.2, 1.15, -8],
      [1, 3.6, 1.2, 0],
    ],
  },
  rueda: {
    puntos: () => [
      [0, 1.1, 1.5, 0.8],
      [0.3, 1.5, 1.9, 0.8, 120],
      [0.65, 1.8, 0.3, 0.7, 290],
      [0.85, 2.05, 0.55, 0.7, 350],
      [1, 2.2, 0.1, 0, 400],
    ],
  },
};

/** @typedef {keyof typeof VUELOS} Vuelo */

/**
 * Where each prop of a reaction is at an instant; those out of sight are left out.
 * @param {import("./poses.js").Reaccion} reaccion
 * @param {number} instante From 0 to 1.
 */
export function cosasEn({ cosas = [] }, instante) {
  return cosas.flatMap(([nombre, vuelo, desde = 0, hasta = 1]) => {
    /** @type {Camino} */
    const { en, aparte, copias = 1, puntos } = VUELOS[vuelo];
    if (instante < desde || instante >= hasta) return [];
    const parte = (instante - desde) / (hasta - desde);
    const todas = Array.from({ length: copias }, (_, i) => lugarEn(puntos(i), parte));
    return todas.filter(({ escala }) => escala > 0).map((lugar) => ({ nombre, en, aparte, ...lugar }));
  });
}

/** A prop has no size before its path or after it. @param {Punto[]} puntos @param {number} parte */
function lugarEn(puntos, parte) {
  const [, x0, y0] = puntos[0];
  const [, x1, y1] = puntos[puntos.length - 1];
  const todos = [[0, x0, y0, 0], ...puntos, [1, x1, y1, 0]];
  return interpolar(
    todos.map(([cuando, x, y, escala, giro = 0]) => [Math.min(cuando, 1), { x, y, escala, giro }]),
    parte,
  );
}
