// A reaction's poses, and where they leave a doll at any instant. A doll is 3 units tall, and its head 2 wide.

import { interpolar, suave } from "./interpolar.js";

/** @import { Cara, Cosa } from "./hojas.js" */
/** @import { Vuelo } from "./vuelos.js" */

/**
 * Written for a doll whose companion is on its right; it is mirrored for the others.
 * @typedef {object} Pose
 * @property {number} [x] Towards the companion.
 * @property {number} [y] Up.
 * @property {number} [giro] Degrees of lean towards the companion.
 * @property {number} [aplasta] Squash: 0.2 is short and wide, -0.2 tall and thin.
 * @property {number} [vuelta] Degrees of spin on the spot.
 * @property {number} [cabeza] Degrees of tilt.
 * @property {number} [hunde] How far the head sinks.
 * @property {[number, number]} [mira] Where the face turns, from -1 to 1: towards the companion, and up.
 * @property {number} [brazos] Degrees from hanging: 90 is straight out, negative is across the belly.
 * @property {number} [cerca] The arm by the companion, instead of `brazos`. It holds the props.
 * @property {number} [lejos] The other arm.
 * @property {number} [estira] The length of a raised arm; 1 at rest.
 * @property {[number, number]} [pies] Degrees of kick outwards: the near foot, the far foot.
 * @property {Cara} [cara] The face from this pose on.
 */

/** @typedef {[cuando: number, pose: Pose]} Paso `cuando` runs from 0 to 1, in order. */
/** @typedef {[cosa: Cosa, vuelo: Vuelo, desde?: number, hasta?: number]} Utileria */

/**
 * @typedef {object} Reaccion
 * @property {number} ms
 * @property {Cara} cara The face that it starts with.
 * @property {Pose} [base] Held through all the steps.
 * @property {Paso[]} pasos The doll leaves its rest before the first and is back after the last.
 * @property {Utileria[]} [cosas]
 * @property {string} [neutra] Marks it as for the couple only, and names what friends do instead.
 */

const BRAZO_EN_REPOSO = 24;

/** Every joint of a pose as a number, so that two poses can be blended. @param {Pose} pose */
function articular(pose) {
  const { x = 0, y = 0, giro = 0, aplasta = 0, vuelta = 0, cabeza = 0, hunde = 0, estira = 1 } = pose;
  const { brazos = BRAZO_EN_REPOSO, cerca = brazos, lejos = brazos } = pose;
  const [[miraX, miraY], [pieCerca, pieLejos]] = [pose.mira ?? [0, 0], pose.pies ?? [0, 0]];
  // An arm that only hangs keeps its length.
  const [largoCerca, largoLejos] = [cerca, lejos].map((angulo) => (Math.abs(angulo) > 50 ? estira : 1));
  return {
    ...{ x, y, giro, aplasta, vuelta, cabeza, hunde, miraX, miraY },
    ...{ cerca, lejos, largoCerca, largoLejos, pieCerca, pieLejos },
  };
}

/** @typedef {ReturnType<typeof articular>} Postura */

export const EN_REPOSO = articular({});

/** @param {Reaccion} reaccion @param {number} instante From 0 to 1. @returns {Postura} */
export function posturaEn({ base, pasos }, instante) {
  /** @type {[number, Postura][]} */
  const claves = pasos.map(([cuando, pose]) => [cuando, articular({ ...base, ...pose })]);
  return interpolar([[0, EN_REPOSO], ...claves, [1, EN_REPOSO]], instante, suave);
}

/**
 * The faces of a reaction, each with the instant when it comes.
 * @param {Reaccion} reaccion
 */
export function caras({ cara, pasos }) {
  return [
    { cara, desde: 0 },
    ...pasos.flatMap(([desde, pose]) => (pose.cara ? [{ cara: pose.cara, desde }] : [])),
  ];
}

/**
 * `veces` steps that go to and fro between two poses.
 * @param {number} desde
 * @param {number} hasta
 * @param {number} veces
 * @param {Pose} una
 * @param {Pose} otra
 * @returns {Paso[]}
 */
export function vaiven(desde, hasta, veces, una, otra) {
  return Array.from({ length: veces }, (_, i) => [
    desde + ((hasta - desde) * i) / (veces - 1),
    i % 2 ? otra : una,
  ]);
}

/**
 * A jump: the crouch before it, the stretch, a pose at the top, and the squash of landing.
 * @param {number} desde
 * @param {number} hasta
 * @param {Pose} arriba
 * @returns {Paso[]}
 */
export function brinco(desde, hasta, arriba) {
  const { y = 0.5, cara, ...resto } = arriba;
  const en = (/** @type {number} */ parte) => desde + (hasta - desde) * parte;
  return [
    [desde, { aplasta: 0.16, hunde: 0.08, brazos: 8 }],
    [en(0.35), { ...resto, y: 0.85 * y, aplasta: -0.1, cara }],
    [en(0.6), { ...resto, y }],
    [hasta, { aplasta: 0.13, brazos: 55 }],
  ];
}
