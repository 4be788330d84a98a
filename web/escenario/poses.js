// Turns a reaction's poses into keyframes. Lengths are in em: a doll is 3 em tall, and its head 2 em wide.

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
const LARGO_DEL_BRAZO = 0.56;

/**
 * Each part's transform in a pose.
 * @param {Pose} pose
 * @param {number} lado 1 if the companion is on the right, else -1.
 */
export function transformar(pose, lado) {
  const { x = 0, y = 0, giro = 0, aplasta = 0, vuelta = 0, cabeza = 0, hunde = 0, estira = 1 } = pose;
  const { brazos = BRAZO_EN_REPOSO, cerca = brazos, lejos = brazos, mira = [0, 0], pies = [0, 0] } = pose;
  // An arm that only hangs keeps its length.
  const largo = (/** @type {number} */ angulo) => (Math.abs(angulo) > 50 ? estira : 1);
  return {
    figura:
      `translate(${lado * x}em, ${-y}em) rotate(${lado * giro}deg) ` +
      `scale(${1 + 0.7 * aplasta}, ${1 - 0.85 * aplasta}) rotateY(${vuelta}deg)`,
    sombra: `translateX(${lado * x}em) scale(${1 + aplasta - 0.5 * y})`,
    cabeza: `translateY(${hunde}em) rotate(${lado * cabeza}deg)`,
    rostro: `translate(${0.12 * lado * mira[0]}em, ${-0.07 * mira[1]}em)`,
    cerca: `rotate(${-lado * cerca}deg) scaleY(${largo(cerca)})`,
    lejos: `rotate(${lado * lejos}deg) scaleY(${largo(lejos)})`,
    // It follows the near arm's tip, and turns back so that what it holds stays upright.
    mano: `rotate(${-lado * cerca}deg) translateY(${LARGO_DEL_BRAZO * largo(cerca)}em) rotate(${lado * cerca}deg)`,
    pieCerca: `rotate(${-lado * pies[0]}deg)`,
    pieLejos: `rotate(${lado * pies[1]}deg)`,
  };
}

/** @typedef {keyof ReturnType<typeof transformar>} Parte */

/**
 * The keyframes of each part that a reaction moves.
 * @param {Reaccion} reaccion
 * @param {number} lado
 * @returns {[Parte, Keyframe[]][]}
 */
export function cuadros({ base, pasos }, lado) {
  const reposo = transformar({}, lado);
  const poses = [
    { offset: 0, partes: reposo },
    ...pasos.map(([offset, pose]) => ({ offset, partes: transformar({ ...base, ...pose }, lado) })),
    { offset: 1, partes: reposo },
  ];
  return /** @type {Parte[]} */ (Object.keys(reposo))
    .filter((parte) => poses.some(({ partes }) => partes[parte] !== reposo[parte]))
    .map((parte) => [
      parte,
      poses.map(({ offset, partes }) => ({ offset, transform: partes[parte], easing: "ease-in-out" })),
    ]);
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
