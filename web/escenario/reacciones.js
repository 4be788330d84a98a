// Everything that a doll can do. docs/munecos.md explains the fields; galeria.html plays them.

import { brinco, vaiven } from "./poses.js";

/** @type {Record<string, import("./poses.js").Reaccion>} */
export const REACCIONES = {
  // Glad
  saludo: {
    ms: 1500,
    cara: "feliz",
    base: { cabeza: -7, giro: -3, estira: 1.35, lejos: 15 },
    pasos: [[0.08, { aplasta: 0.08, cerca: 10 }], ...vaiven(0.22, 0.86, 6, { cerca: 135 }, { cerca: 95 })],
  },
  asiente: {
    ms: 900,
    cara: "contenta",
    pasos: vaiven(
      0.18,
      0.8,
      4,
      { hunde: 0.12, mira: [0, -1], aplasta: 0.04 },
      { hunde: -0.03, mira: [0, 0.5] },
    ),
  },
  brinco: {
    ms: 1000,
    cara: "contenta",
    pasos: brinco(0.2, 0.8, { y: 0.6, brazos: 120, estira: 1.4, pies: [30, 30], cara: "feliz" }),
  },
  rebote: {
    ms: 1400,
    cara: "guino",
    pasos: [
      ...brinco(0.1, 0.42, { y: 0.35, giro: -10, lejos: 125, estira: 1.4, pies: [45, 0] }),
      ...brinco(0.5, 0.86, { y: 0.45, giro: 10, cerca: 125, estira: 1.4, pies: [0, 45], cara: "feliz" }),
    ],
  },
  pirueta: {
    ms: 1600,
    cara: "contenta",
    pasos: [
      [0.14, { aplasta: 0.2, vuelta: -30, brazos: -20 }],
      [0.42, { y: 0.6, aplasta: -0.08, vuelta: 360, brazos: 90, cara: "estrellas" }],
      [0.55, { aplasta: 0.15, vuelta: 360, brazos: 70 }],
      [0.68, { vuelta: 360, brazos: 120, estira: 1.5, giro: -6, pies: [35, 0] }],
      [0.86, { vuelta: 360, brazos: 115, estira: 1.5, giro: -6, pies: [35, 0] }],
      [1, { vuelta: 360 }],
    ],
    cosas: [["estrella", "estalla", 0.38]],
  },
  aplauso: {
    ms: 1300,
    cara: "feliz",
    base: { mira: [1, 0], cabeza: 5 },
    pasos: vaiven(0.12, 0.88, 8, { brazos: -15, y: 0.06 }, { brazos: -72, estira: 0.85, aplasta: 0.04 }),
  },
  cumbia: {
    ms: 2200,
    cara: "contenta",
    base: { estira: 1.3 },
    pasos: vaiven(
      0.1,
      0.9,
      7,
      { x: 0.18, giro: -9, cabeza: 12, cerca: 110, lejos: 45, pies: [0, 35] },
      { x: -0.18, giro: 9, cabeza: -12, cerca: 65, lejos: 120, pies: [35, 0], aplasta: 0.05 },
    ),
    cosas: [
      ["maraca", "mano"],
      ["nota", "sube"],
    ],
  },
  idea: {
    ms: 1600,
    cara: "piensa",
    pasos: [
      [0.12, { cabeza: -8, cerca: -125, aplasta: 0.05 }],
      [0.28, { cabeza: -10, cerca: -125, aplasta: 0.12 }],
      [0.38, { y: 0.25, aplasta: -0.1, cerca: 135, estira: 1.5, cara: "estrellas" }],
      [0.52, { cerca: 130, estira: 1.5, cabeza: -6 }],
      [0.85, { cerca: 130, estira: 1.5, cabeza: -8 }],
    ],
    cosas: [["bombillo", "lado", 0.32]],
  },
  chevere: {
    ms: 2000,
    cara: "picara",
    base: { brazos: -68 },
    pasos: [
      [0.2, { aplasta: -0.05 }],
      [0.32, { aplasta: 0.08 }],
      ...vaiven(0.45, 0.88, 4, { giro: -8, cabeza: -6 }, { giro: -8, cabeza: 3, hunde: 0.07 }),
    ],
    cosas: [["gafas", "ojos"]],
  },
  campeon: {
    ms: 3000,
    cara: "estrellas",
    base: { cerca: 100, estira: 1.55 },
    pasos: [
      ...brinco(0.07, 0.27, { y: 0.45, lejos: 120, pies: [35, 35] }),
      ...brinco(0.33, 0.53, { y: 0.45, lejos: 120, pies: [35, 35], cara: "risa" }),
      [0.6, { lejos: 110, cara: "feliz" }],
      ...vaiven(0.68, 0.92, 3, { giro: 7, lejos: 125 }, { giro: -7, lejos: 90 }),
    ],
    cosas: [
      ["trofeo", "mano"],
      ["corona", "cabeza"],
      ["confeti", "llueve"],
    ],
  },
  rumba: {
    ms: 2100,
    cara: "risa",
    pasos: [0.08, 0.36, 0.64].flatMap((cuando, i) =>
      brinco(cuando, cuando + 0.23, { giro: i % 2 ? 12 : -12, brazos: 125, estira: 1.5, pies: [45, 45] }),
    ),
    cosas: [["confeti", "llueve"]],
  },
  trebol: {
    ms: 1600,
    cara: "sorpresa",
    pasos: [
      [0.14, { aplasta: -0.08, cerca: 85, estira: 1.4, mira: [1, 0] }],
      [0.3, { aplasta: 0.1, cerca: 85, estira: 1.4, mira: [1, 0] }],
      [0.44, { y: 0.3, giro: -8, cerca: 115, estira: 1.6, pies: [0, 40], cara: "guino" }],
      ...vaiven(0.58, 0.86, 3, { cerca: 110, estira: 1.6, cabeza: -9 }, { cerca: 100, estira: 1.6 }),
    ],
    cosas: [["trebol", "mano"]],
  },
  bandera: {
    ms: 1700,
    cara: "feliz",
    base: { estira: 1.5, lejos: -30 },
    pasos: [
      [0.1, { x: -0.15, aplasta: 0.12, cerca: 70 }],
      ...vaiven(
        0.24,
        0.86,
        6,
        { x: 0.2, y: 0.12, cerca: 118, pies: [40, 0] },
        { x: 0.2, cerca: 88, pies: [0, 20] },
      ),
    ],
    cosas: [["bandera", "mano"]],
  },

  // Cheeky
  botin: {
    ms: 1700,
    cara: "picara",
    pasos: [
      [0.12, { x: -0.2, giro: -10, aplasta: 0.12, mira: [1, 0] }],
      [0.26, { x: 0.55, giro: 16, aplasta: -0.08, cerca: 95, estira: 1.6, pies: [0, 45] }],
      [0.42, { x: -0.2, giro: -8, cerca: 80, estira: 1.3, cara: "risa" }],
      ...vaiven(
        0.52,
        0.88,
        5,
        { y: 0.1, cerca: 85, lejos: -45, estira: 1.2 },
        { aplasta: 0.06, cerca: 75, lejos: -45, estira: 1.2 },
      ),
    ],
    cosas: [["costal", "mano", 0.24]],
  },
  burla: {
    ms: 1700,
    cara: "lengua",
    base: { x: 0.2, giro: 7, estira: 1.5, mira: [1, 0] },
    pasos: [
      [0.08, { x: -0.1, giro: -6, aplasta: 0.1, estira: 1 }],
      ...vaiven(0.2, 0.88, 7, { brazos: 142, cabeza: 11, pies: [0, 30] }, { brazos: 120, cabeza: -11 }),
    ],
  },
  carcajada: {
    ms: 1800,
    cara: "risa",
    base: { brazos: -40 },
    pasos: [
      [0.1, { giro: 8, aplasta: 0.1 }],
      ...vaiven(
        0.22,
        0.88,
        9,
        { giro: -15, cabeza: -10, y: 0.1, pies: [50, 0] },
        { giro: -10, aplasta: 0.08, pies: [25, 0] },
      ),
    ],
  },
  risita: {
    ms: 1100,
    cara: "contenta",
    base: { cerca: -140, cabeza: -8, mira: [1, 0] },
    pasos: vaiven(0.16, 0.84, 7, { aplasta: 0.06 }, { aplasta: -0.02, hunde: 0.05 }),
  },
  crispetas: {
    ms: 2200,
    cara: "picara",
    base: { cerca: 45, mira: [1, 0] },
    pasos: vaiven(0.12, 0.88, 7, { lejos: -75, estira: 1.2 }, { lejos: -140, aplasta: 0.05, cabeza: -4 }),
    cosas: [["crispetas", "mano"]],
  },

  // Fond
  beso: {
    ms: 1900,
    cara: "contenta",
    neutra: "saludo",
    pasos: [
      [0.14, { giro: -7, aplasta: 0.08, cerca: -135 }],
      [0.26, { giro: -9, aplasta: 0.1, cerca: -140, cara: "beso" }],
      [0.4, { x: 0.3, giro: 13, aplasta: -0.06, cerca: 100, estira: 1.5, mira: [1, 0], pies: [0, 55] }],
      [0.82, { x: 0.3, giro: 11, cerca: 95, estira: 1.4, mira: [1, 0], pies: [0, 50], cara: "guino" }],
    ],
    cosas: [["corazon", "lanza", 0.3, 0.92]],
  },
  flechazo: {
    ms: 2100,
    cara: "sorpresa",
    neutra: "aplauso",
    base: { brazos: -125 },
    pasos: [
      [0.1, { aplasta: -0.1, brazos: 70 }],
      [0.24, { aplasta: 0.1, cara: "corazones" }],
      ...vaiven(
        0.38,
        0.88,
        4,
        { giro: -8, cabeza: -9, y: 0.15, pies: [25, 0] },
        { giro: 8, cabeza: 9, y: 0.05 },
      ),
    ],
    cosas: [["corazon", "sube", 0.2]],
  },
  venia: {
    ms: 1500,
    cara: "contenta",
    pasos: [
      [0.16, { aplasta: -0.07, brazos: 85, estira: 1.3 }],
      [
        0.4,
        {
          giro: 14,
          aplasta: 0.12,
          cabeza: 14,
          hunde: 0.2,
          mira: [0.5, -1],
          cerca: -65,
          lejos: 100,
          pies: [0, 25],
        },
      ],
      [
        0.75,
        {
          giro: 15,
          aplasta: 0.12,
          cabeza: 16,
          hunde: 0.22,
          mira: [0.5, -1],
          cerca: -65,
          lejos: 105,
          pies: [0, 25],
        },
      ],
    ],
  },
  entrega: {
    ms: 1700,
    cara: "sorpresa",
    pasos: [
      [0.16, { aplasta: 0.1, cerca: 60 }],
      [0.34, { x: 0.25, giro: 10, cerca: 95, estira: 1.5, mira: [1, 0] }],
      [0.58, { x: 0.1, cerca: 90, estira: 1.5, mira: [1, 0], cara: "nervios" }],
      [0.85, { aplasta: 0.07, brazos: -145, estira: 1.1 }],
    ],
    cosas: [["regalo", "lanza", 0.1, 0.85]],
  },

  // Busy
  tiro: {
    ms: 950,
    cara: "parpadeo",
    pasos: [
      ...vaiven(
        0.1,
        0.4,
        4,
        { cerca: 85, giro: -6, aplasta: 0.05, estira: 1.3 },
        { cerca: 55, giro: -8, estira: 1.3 },
      ),
      [0.54, { x: 0.15, giro: 11, cerca: 115, estira: 1.5, pies: [0, 35], mira: [1, -1], cara: "normal" }],
      [0.82, { x: 0.1, giro: 7, cerca: 70, mira: [1, -1] }],
    ],
    cosas: [
      ["dado", "mano", 0, 0.5],
      ["dado", "rueda", 0.5],
    ],
  },
  ojeada: {
    ms: 1200,
    cara: "normal",
    base: { brazos: 5 },
    pasos: [
      [0.12, { aplasta: 0.05 }],
      [0.35, { x: 0.12, giro: 8, cabeza: 9, aplasta: -0.05, mira: [1, -1] }],
      [0.75, { x: 0.12, giro: 9, cabeza: 12, aplasta: -0.05, mira: [0.6, -1] }],
    ],
  },
  duda: {
    ms: 1600,
    cara: "piensa",
    base: { cabeza: 11, estira: 1.6, cerca: 10, mira: [0.5, 1] },
    pasos: vaiven(0.18, 0.84, 6, { lejos: 152 }, { lejos: 140, aplasta: 0.02 }),
    cosas: [["pregunta", "lado"]],
  },
  lupa: {
    ms: 2200,
    cara: "picara",
    base: { cerca: 152, estira: 0.9, lejos: -20 },
    pasos: [
      [0.12, { aplasta: 0.08 }],
      [0.3, { x: 0.35, giro: 12, pies: [0, 30] }],
      [0.45, { x: 0.38, giro: 14, pies: [0, 35] }],
      [0.65, { x: -0.25, giro: -9, aplasta: 0.06 }],
      [0.88, { x: 0.1, giro: 5 }],
    ],
    cosas: [["lupa", "ojo"]],
  },
  muestra: {
    ms: 1600,
    cara: "picara",
    pasos: [
      [0.14, { giro: -7, aplasta: 0.07, cerca: -40 }],
      [0.32, { x: 0.2, giro: 7, cerca: 100, estira: 1.6, lejos: -35, mira: [1, 0] }],
      [0.82, { x: 0.2, giro: 6, cerca: 96, estira: 1.6, lejos: -35, mira: [1, 0], cara: "guino" }],
    ],
    cosas: [["carta", "mano"]],
  },
  tinto: {
    ms: 2800,
    cara: "normal",
    pasos: [
      [0.14, { cerca: 60, mira: [1, -1] }],
      [0.32, { cerca: -30, aplasta: 0.04, cara: "parpadeo" }],
      [0.55, { cerca: -48, cabeza: -8, giro: -4 }],
      [0.7, { cerca: 65, aplasta: 0.07, cara: "contenta" }],
      [0.9, { cerca: 65, cabeza: 6 }],
    ],
    cosas: [["tinto", "mano"]],
  },
  reloj: {
    ms: 2300,
    cara: "plana",
    base: { cerca: 85, estira: 1.35, lejos: -45, cabeza: 6, mira: [1, 0] },
    pasos: vaiven(0.12, 0.9, 10, { pies: [0, 35] }, { aplasta: 0.025 }),
    cosas: [["reloj", "mano"]],
  },
  siesta: {
    ms: 3200,
    cara: "dormida",
    base: { brazos: 6 },
    pasos: [
      [0.22, { cabeza: -14, giro: -4, hunde: 0.1, aplasta: 0.05 }],
      [0.42, { cabeza: -11, giro: -5, aplasta: -0.02 }],
      [0.78, { cabeza: -22, giro: -13, hunde: 0.16, aplasta: 0.06 }],
      [0.84, { y: 0.2, aplasta: -0.1, brazos: 80, cara: "sorpresa" }],
    ],
    cosas: [["zeta", "sube", 0.05, 0.8]],
  },

  // Startled
  susto: {
    ms: 1300,
    cara: "sorpresa",
    pasos: [
      [0.08, { aplasta: 0.14 }],
      [0.22, { x: -0.25, y: 0.45, giro: -11, aplasta: -0.16, brazos: 115, estira: 1.4, pies: [45, 25] }],
      [0.42, { x: -0.3, aplasta: 0.12, brazos: 80 }],
      [0.55, { x: -0.3, giro: -5, brazos: 170, estira: 0.85 }],
      [0.85, { x: -0.25, giro: -5, brazos: 170, estira: 0.85 }],
    ],
    cosas: [["admiracion", "lado", 0.1]],
  },
  tembleque: {
    ms: 1400,
    cara: "nervios",
    base: { brazos: -115, aplasta: 0.06, hunde: 0.07 },
    pasos: vaiven(0.1, 0.9, 14, { x: 0.05, pies: [-10, -10] }, { x: -0.05 }),
    cosas: [["gota", "sien"]],
  },
  uy: {
    ms: 1600,
    cara: "sorpresa",
    pasos: [
      [0.2, { giro: 12, aplasta: -0.1, brazos: 90, mira: [1, -1], pies: [0, 45] }],
      [0.36, { giro: 17, aplasta: -0.1, brazos: 110, mira: [1, -1], pies: [0, 60] }],
      [0.5, { giro: -5, aplasta: 0.15, brazos: 155, estira: 1.6, cara: "nervios" }],
      ...vaiven(
        0.62,
        0.86,
        3,
        { brazos: 155, estira: 1.6, cabeza: 7 },
        { brazos: 155, estira: 1.6, cabeza: -7 },
      ),
    ],
  },
  alivio: {
    ms: 1500,
    cara: "nervios",
    pasos: [
      [0.2, { aplasta: -0.1, cerca: 185, estira: 1.7 }],
      [0.45, { cerca: 125, estira: 1.5, cabeza: -6, cara: "contenta" }],
      [0.72, { aplasta: 0.14, hunde: 0.1, brazos: 8 }],
    ],
    cosas: [["gota", "sien", 0, 0.6]],
  },
  mareo: {
    ms: 2000,
    cara: "mareo",
    base: { brazos: 65 },
    pasos: [
      [0.1, { x: 0.5, giro: -16, aplasta: -0.1, pies: [45, 0] }],
      ...vaiven(
        0.26,
        0.88,
        5,
        { x: -0.15, giro: -9, cabeza: -12 },
        { x: 0.15, giro: 9, cabeza: 12, pies: [0, 25] },
      ),
    ],
    cosas: [["estrella", "orbita", 0.1]],
  },

  // Put out
  hombros: {
    ms: 1200,
    cara: "plana",
    pasos: [
      [0.15, { aplasta: 0.06, brazos: 10 }],
      [0.38, { aplasta: -0.05, hunde: 0.14, brazos: 98, estira: 1.25, cabeza: 9 }],
      [0.75, { aplasta: -0.04, hunde: 0.14, brazos: 92, estira: 1.25, cabeza: 11 }],
    ],
  },
  tapado: {
    ms: 1700,
    cara: "sorpresa",
    pasos: [
      [0.14, { aplasta: -0.1, brazos: 70 }],
      [0.28, { aplasta: 0.1, brazos: 180, estira: 1.35, hunde: 0.1, cara: "nervios" }],
      ...vaiven(
        0.42,
        0.86,
        4,
        { brazos: 180, estira: 1.35, hunde: 0.1, giro: 6 },
        { brazos: 180, estira: 1.35, hunde: 0.1, giro: -6 },
      ),
    ],
    cosas: [["gota", "sien", 0.3]],
  },
  nubarron: {
    ms: 2100,
    cara: "triste",
    base: { brazos: 4 },
    pasos: [
      [0.16, { mira: [0, 1], aplasta: -0.03 }],
      [0.42, { aplasta: 0.13, hunde: 0.14, mira: [0, -1], cabeza: 6 }],
      [0.86, { aplasta: 0.15, hunde: 0.16, mira: [0, -1], cabeza: -5 }],
    ],
    cosas: [["nube", "encima"]],
  },
  puchero: {
    ms: 1600,
    cara: "rabia",
    base: { brazos: -70 },
    pasos: [
      [0.14, { giro: 7, mira: [1, 0], aplasta: 0.07 }],
      [0.3, { x: -0.15, giro: -7, cabeza: -14, mira: [-1, 1], aplasta: -0.06 }],
      [0.62, { x: -0.15, giro: -6, cabeza: -12, mira: [-1, 1] }],
      [0.82, { x: -0.15, giro: -5, cabeza: -4, mira: [1, 0], cara: "triste" }],
    ],
    cosas: [["humo", "lado", 0.25, 0.8]],
  },
  pataleta: {
    ms: 2200,
    cara: "rabia",
    pasos: [
      [0.1, { aplasta: 0.2, brazos: 5, hunde: 0.1 }],
      ...vaiven(
        0.2,
        0.88,
        11,
        { y: 0.2, giro: 7, cerca: 125, lejos: 30, estira: 1.3, pies: [55, 0] },
        { aplasta: 0.09, giro: -7, cerca: 30, lejos: 125, estira: 1.3, pies: [0, 55] },
      ),
    ],
    cosas: [["humo", "orejas", 0.12]],
  },
  llanto: {
    ms: 2600,
    cara: "triste",
    pasos: [
      [0.14, { aplasta: -0.08, mira: [0, 1], brazos: 10 }],
      [0.24, { aplasta: 0.14, brazos: 70, cara: "llanto" }],
      ...vaiven(
        0.34,
        0.9,
        8,
        { brazos: 85, cabeza: -5, mira: [0, 1] },
        { brazos: 55, cabeza: 5, aplasta: 0.08 },
      ),
    ],
    cosas: [["gota", "chorros", 0.22]],
  },
  desmayo: {
    ms: 2600,
    cara: "sorpresa",
    pasos: [
      [0.12, { aplasta: -0.1, cerca: 175, estira: 1.6 }],
      [0.26, { giro: 9, cerca: 175, estira: 1.6, cara: "mareo" }],
      [0.42, { x: 1.1, y: 0.3, giro: -68, aplasta: 0.06, brazos: 90, pies: [50, 0] }],
      [0.5, { x: 1.1, y: 0.4, giro: -58, brazos: 60, pies: [70, 10] }],
      [0.58, { x: 1.1, y: 0.3, giro: -68, brazos: 100, pies: [35, 0] }],
      [0.82, { x: 1.1, y: 0.3, giro: -68, brazos: 95, pies: [55, 0] }],
      [0.93, { giro: 6, aplasta: 0.08 }],
    ],
  },
};
