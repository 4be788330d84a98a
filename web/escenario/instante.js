// All that a doll looks like at one instant: its breath, glances and blinks, and any reaction over them.

import { interpolar, suave } from "./interpolar.js";
import { caras, EN_REPOSO, posturaEn } from "./poses.js";
import { cosasEn } from "./vuelos.js";

/** @import { Cara } from "./hojas.js" */
/** @import { Reaccion } from "./poses.js" */

const ALIENTO = { ms: 3400, pasos: 10 };
const PARPADEO = { ms: 4300, desde: 0.96 };
const OJOS_CERRADOS = ["feliz", "contenta"];
const MS_DE_MIRADAS = 9000;
const [AL_TABLERO, AL_LADO, DE_VUELTA] = [
  { x: 0, y: 0.04 },
  { x: 0.1, y: 0 },
  { x: 0.05, y: 0.06 },
];
/** @type {[number, {x: number, y: number}][]} */
const MIRADAS = [
  [0, AL_TABLERO],
  [0.4, AL_TABLERO],
  [0.43, AL_LADO],
  [0.58, AL_LADO],
  [0.61, DE_VUELTA],
  [0.97, DE_VUELTA],
  [1, AL_TABLERO],
];

/** What a doll can keep on its head through every reaction, placed from its neck. */
const ADORNOS = {
  corona: { x: 0.1, y: 2.1, escala: 1.3, giro: 10 },
  nube: { x: 0, y: 2.55, escala: 1.5, giro: 0 },
  antena: { x: -0.15, y: 2.25, escala: 1, giro: -8 },
};
/** @typedef {keyof typeof ADORNOS} Adorno */

/**
 * @param {{cara: Cara, adorno?: Adorno}} reposo The face that it wears between reactions, and what it keeps on.
 * @param {{reaccion: Reaccion, instante: number} | null} acto
 * @param {number} ms The doll's own clock.
 * @param {boolean} quieto Only the face changes, for reduced motion.
 */
export function estampa({ cara, adorno }, acto, ms, quieto) {
  const fase = (/** @type {number} */ periodo) => (quieto ? 0 : (ms % periodo) / periodo);
  const parpadea = fase(PARPADEO.ms) >= PARPADEO.desde && !OJOS_CERRADOS.includes(cara);
  const gesto = acto && caras(acto.reaccion).findLast(({ desde }) => desde <= acto.instante);
  const seMueve = acto && !quieto;
  return {
    cara: gesto?.cara ?? (parpadea ? "parpadeo" : cara),
    postura: seMueve ? posturaEn(acto.reaccion, acto.instante) : EN_REPOSO,
    cosas: [
      ...(seMueve ? cosasEn(acto.reaccion, acto.instante).filter(({ nombre }) => nombre !== adorno) : []),
      ...(adorno
        ? [{ nombre: adorno, en: /** @type {const} */ ("cabeza"), aparte: false, ...ADORNOS[adorno] }]
        : []),
    ],
    mirada: interpolar(MIRADAS, fase(MS_DE_MIRADAS), suave),
    // Steps too fine to see, so that a doll at rest is redrawn a few times a second and not sixty.
    aliento: Math.round(ALIENTO.pasos * (1 - Math.abs(1 - 2 * fase(ALIENTO.ms)))) / ALIENTO.pasos,
  };
}

/** @typedef {ReturnType<typeof estampa>} Estampa */
