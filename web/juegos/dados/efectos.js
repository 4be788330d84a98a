// Flourishes. Each leaves the page as it found it.

import { h } from "../../comun/dom.js";

/** @typedef {import("../../comun/tipos.js").Ritmo} Ritmo */

const PAPELITOS = 36;
const COLORES = ["--oro", "--el", "--ella", "--hoja", "--tomate", "--papel"];

/** @type {(ritmo: Ritmo, el: Element, desde: number) => Promise<void>} */
export const rebotar = (ritmo, el, desde) =>
  ritmo.animar(el, [{ transform: `scale(${desde})` }, { transform: "scale(1)" }], {
    duration: 320,
    easing: "cubic-bezier(0.3, 1.6, 0.5, 1)",
  });

/**
 * The dice shrink into the cell that scores them.
 * @param {Ritmo} ritmo
 * @param {HTMLElement[]} dados
 * @param {HTMLElement} celda
 * @param {boolean} alReves Whether the table is turned towards the far player.
 */
export async function recoger(ritmo, dados, celda, alReves) {
  const meta = centro(celda);
  const sentido = alReves ? -1 : 1;
  const viajes = dados.map(centro).map(([x, y]) => [sentido * (meta[0] - x), sentido * (meta[1] - y)]);
  await Promise.all(
    viajes.map(([x, y], i) => {
      const llegada = { transform: `translate(${x}px, ${y}px) scale(0.3) rotate(90deg)` };
      const cuadros = [
        { transform: "none", opacity: 1 },
        { transform: "none", offset: i * 0.07, easing: "cubic-bezier(0.5, -0.2, 0.6, 1)" },
        { ...llegada, opacity: 1, offset: 0.66 + i * 0.07 },
        { ...llegada, opacity: 0 },
      ];
      return ritmo.animar(dados[i], cuadros, 420);
    }),
  );
}

/**
 * Five alike: the dice dance, a banner drops and felt confetti bursts.
 * @param {Ritmo} ritmo
 * @param {HTMLElement} mesa
 * @param {HTMLElement[]} dados
 */
export async function festejar(ritmo, mesa, dados) {
  const ms = 1500;
  const cartel = h("p", { class: "dp-cartel cosido" }, "¡Cinco iguales!");
  const papelitos = Array.from({ length: PAPELITOS }, (_, i) =>
    h("i", { "--color": `var(${COLORES[i % COLORES.length]})` }),
  );
  const fiesta = h("div", { class: "dp-fiesta", "aria-hidden": true }, papelitos, cartel);
  mesa.append(fiesta);
  const entrada = [
    { transform: "scale(0.2) rotate(-20deg)", opacity: 0, easing: "cubic-bezier(0.3, 1.7, 0.5, 1)" },
    { transform: "rotate(-4deg)", opacity: 1, offset: 0.25 },
    { transform: "scale(1.06) rotate(2deg)", opacity: 1, offset: 0.88 },
    { transform: "scale(1.3)", opacity: 0 },
  ];
  await Promise.all([
    ritmo.animar(cartel, entrada, ms),
    ...papelitos.map((papelito, i) => ritmo.animar(papelito, estallido(i / PAPELITOS), ms)),
    ...dados.map((dado, i) => ritmo.animar(dado, baile(i), ms)),
  ]);
  fiesta.remove();
}

/** @type {(vuelta: number) => Keyframe[]} */
function estallido(vuelta) {
  const radio = 5 + Math.random() * 7;
  const [x, y] = [radio * Math.cos(vuelta * 2 * Math.PI), radio * Math.sin(vuelta * 2 * Math.PI)];
  const giro = Math.random() * 900 - 450;
  return [
    { transform: "translate(0, 0) rotate(0)", opacity: 1, easing: "cubic-bezier(0.1, 0.8, 0.3, 1)" },
    {
      transform: `translate(${x}em, ${y}em) rotate(${giro}deg)`,
      opacity: 1,
      offset: 0.45,
      easing: "ease-in",
    },
    { transform: `translate(${x * 1.15}em, ${y + 7}em) rotate(${giro * 2}deg)`, opacity: 0 },
  ];
}

/**
 * Two hops, each die a little after its neighbour.
 * @type {(lugar: number) => Keyframe[]}
 */
function baile(lugar) {
  const saltos = [0.02, 0.42].flatMap((inicio, n) => {
    const offset = inicio + lugar * 0.06;
    return [
      { transform: "none", offset, easing: "ease-out" },
      {
        transform: `translateY(-45%) rotate(${n ? 16 : -16}deg) scale(1.15)`,
        offset: offset + 0.13,
        easing: "ease-in",
      },
      { transform: "none", offset: offset + 0.26 },
    ];
  });
  return [{ transform: "none" }, ...saltos, { transform: "none" }];
}

/** @param {HTMLElement} el */
function centro(el) {
  const { x, y, width, height } = el.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
