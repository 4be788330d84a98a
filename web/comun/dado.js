// The die that every game throws. Its styles are in dado.css.

import { h, llenar, svg } from "./dom.js";
import { modelo } from "./modelos.js";

const GIROS = 8;
// The share of a throw that the die spends tumbling, before it settles on its face.
const EN_EL_AIRE = 0.68;
// Each face's pips, as cells of a 3 × 3 grid.
const PINTAS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Held for every die, so that none is fetched in the middle of a throw. @type {Map<string, HTMLImageElement>} */
const imagenes = new Map();
const estaLista = (/** @type {HTMLImageElement} */ imagen) => imagen.complete && imagen.naturalWidth > 0;

/**
 * A face's pips, for a 100 × 100 drawing.
 * @param {number} cara
 * @param {number} [radio]
 * @param {number} [paso] The distance between neighbouring pips.
 */
function pintas(cara, radio = 7.5, paso = 21) {
  return PINTAS[cara - 1].map((celda) =>
    svg("circle", {
      cx: 50 + paso * ((celda % 3) - 1),
      cy: 50 + paso * (Math.floor(celda / 3) - 1),
      r: radio,
    }),
  );
}

/**
 * @typedef {object} Tiro
 * @property {[number, number]} [desde] Where it comes from, in die widths: [0, 2] is from below.
 * @property {number} [ms] Dice thrown together look best if each takes a little longer.
 */

/**
 * @typedef {object} Dado
 * @property {HTMLElement} el A square, `--dado` wide. It is hidden from screen readers: name its parent.
 * @property {(cara: number) => void} mostrar Shows a face at once.
 * @property {(cara: number, ritmo: import("./tipos.js").Ritmo, tiro?: Tiro) => Promise<void>} rodar
 */

/**
 * @param {number} [inicial]
 * @returns {Dado}
 */
export function crearDado(inicial = 1) {
  const { caras, giros } = traerImagenes();
  const foto = h("img", { alt: "", draggable: "false" });
  const quieto = h("span", { class: "dado-quieto" });
  const tira = h("span", { class: "dado-tira" });
  tira.style.background = giros
    .map(({ src }, i) => `url("${src}") ${(100 * i) / (GIROS - 1)}% 0 / auto 100% no-repeat`)
    .join();
  const girando = h("span", { class: "dado-girando" }, tira);
  const cuerpo = h("span", { class: "dado-cuerpo" }, quieto, girando);
  const el = h("span", { class: "dado", "aria-hidden": true }, cuerpo);

  /** @param {number} cara */
  function mostrar(cara) {
    if (el.dataset.cara === String(cara)) return;
    el.dataset.cara = String(cara);
    pintar();
  }

  function pintar() {
    const cara = Number(el.dataset.cara);
    const imagen = caras[cara - 1];
    if (estaLista(imagen)) {
      foto.src = imagen.src;
      if (!foto.parentNode) llenar(quieto, foto);
      return;
    }
    const cubo = svg("rect", { x: 9, y: 9, width: 82, height: 82, rx: 19 });
    llenar(quieto, svg("svg", { viewBox: "0 0 100 100" }, cubo, pintas(cara)));
    imagen.decode().then(pintar, () => {});
  }

  /** @type {Dado["rodar"]} */
  async function rodar(cara, ritmo, { desde = [0, 2], ms = 620 } = /** @type {Tiro} */ ({})) {
    mostrar(cara);
    const conGiros = giros.every(estaLista);
    const animaciones = [ritmo.animar(cuerpo, vuelo(desde, conGiros ? 200 : 560), ms)];
    if (conGiros) {
      animaciones.push(
        ritmo.animar(tira, volteretas(), ms),
        ritmo.animar(girando, relevo(1, 0), ms),
        ritmo.animar(quieto, relevo(0, 1), ms),
      );
    }
    await Promise.all(animaciones);
  }

  mostrar(inicial);
  return { el, mostrar, rodar };
}

/** One that failed is asked for again by the next die. */
function traerImagenes() {
  // The dice from the shop that the couple has put on the table, if any.
  const { dados } = document.documentElement.dataset;
  const carpeta = dados ? `munecos/ropero/dados_${dados}` : "dados";
  /** @param {string} nombre */
  function traer(nombre) {
    const ruta = `${carpeta}/${nombre}.webp`;
    const previa = imagenes.get(ruta);
    const sirve = previa && (!previa.complete || estaLista(previa));
    const imagen = sirve ? previa : h("img", { src: modelo(ruta) });
    imagenes.set(ruta, imagen);
    return imagen;
  }
  return {
    caras: PINTAS.map((_, i) => traer(`d_${i + 1}`)),
    giros: Array.from({ length: GIROS }, (_, i) => traer(`giro_${i}`)),
  };
}

/**
 * Seen from above, a die is larger while it is higher: one long arc, a bounce, and a wobble.
 * @param {[number, number]} desde
 * @param {number} grados
 * @returns {Keyframe[]}
 */
function vuelo([x, y], grados) {
  const giro = (Math.random() < 0.5 ? -grados : grados) * (0.8 + Math.random() * 0.4);
  /** @type {(falta: number, escala: number, angulo?: number) => string} */
  const pose = (falta, escala, angulo = giro * falta) =>
    `translate(${x * falta * 100}%, ${y * falta * 100}%) rotate(${angulo}deg) scale(${escala})`;
  return [
    { offset: 0, transform: pose(1, 0.9), opacity: 0, easing: "ease-out" },
    { offset: 0.18, transform: pose(0.55, 1.3), opacity: 1, easing: "ease-in" },
    { offset: 0.38, transform: pose(0.16, 0.98), easing: "ease-out" },
    { offset: 0.53, transform: pose(0.03, 1.14), easing: "ease-in" },
    { offset: EN_EL_AIRE, transform: pose(-0.04, 0.95, -Math.sign(giro) * 13), easing: "ease-out" },
    { offset: 0.84, transform: pose(-0.01, 1.04, Math.sign(giro) * 4), easing: "ease-in-out" },
    { offset: 1, transform: pose(0, 1), opacity: 1 },
  ];
}

/** The strip of frames slides past its window, from any frame, and slows down. */
function volteretas() {
  const primero = Math.floor(Math.random() * GIROS);
  const cuadros = GIROS + 3;
  return Array.from({ length: cuadros + 1 }, (_, i) => ({
    offset: i === cuadros ? 1 : EN_EL_AIRE * (i / cuadros) ** 1.2,
    transform: `translateX(${(-100 / GIROS) * ((primero + i) % GIROS)}%)`,
    easing: "step-end",
  }));
}

/** @type {(enElAire: number, enLaMesa: number) => Keyframe[]} */
const relevo = (enElAire, enLaMesa) => [
  { opacity: enElAire, easing: "step-end" },
  { offset: EN_EL_AIRE, opacity: enLaMesa },
  { opacity: enLaMesa },
];
