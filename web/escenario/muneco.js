// One doll: its rendered parts, hinged, and the playing of a reaction on them.

import { h, poner } from "../comun/dom.js";
import { modelo } from "../comun/modelos.js";
import { CARAS, COSAS, celda, SIN_ESPEJO } from "./hojas.js";
import { caras, cuadros, transformar } from "./poses.js";
import { REACCIONES } from "./reacciones.js";
import { trazar, VUELOS } from "./vuelos.js";

/** @import { Cara, Cosa } from "./hojas.js" */
/** @import { Parte, Reaccion } from "./poses.js" */

const hoja = (/** @type {string} */ nombre) => modelo(`munecos/${nombre}.webp`);
/**
 * WebKit hands a lone background image straight to its compositor, which shows the wrong cell.
 * @type {(nombre: string, cual: ReturnType<typeof celda>) => string}
 */
const fondo = (nombre, { sitio, tamano }) =>
  `background: url("${hoja(nombre)}") ${sitio} / ${tamano}, linear-gradient(#0000, #0000)`;
const fondoDeCara = (/** @type {Cara} */ cara) => fondo("caras", celda(CARAS, cara));
const fondoDeCosa = (/** @type {Cosa} */ cosa) => fondo("cosas", celda(COSAS, cosa));

/** Holding the image keeps it decoded for the next prop. @type {HTMLImageElement | undefined} */
let hojaDeCosas;

/** Fetches the props' sheet ahead of the first reaction that needs it. */
export function traerCosas() {
  hojaDeCosas ??= h("img", { src: hoja("cosas") });
  return hojaDeCosas;
}

/** @type {(clase: string, cara: Cara) => HTMLElement} */
const crearCara = (clase, cara) => h("i", { class: `m-cara ${clase}`, style: fondoDeCara(cara) });

/**
 * @param {string} id A folder of public/modelos/munecos/.
 * @param {number} lado 1 if its companion is on its right, else -1.
 */
export function crearMuneco(id, lado) {
  /** @type {(nombre: string, clase?: string) => HTMLElement} */
  const pieza = (nombre, clase = "") => {
    const img = h("img", { src: modelo(`munecos/${id}/${nombre}.webp`), alt: "" });
    const marco = h("div", { class: `m-${nombre} ${clase}` }, img);
    poner(img, { onerror: () => img.replaceWith(h("i", { class: "m-suplente" })) });
    return marco;
  };
  const abierta = crearCara("m-abierta", "normal");
  const reposo = h("div", { class: "m-reposo" }, abierta, crearCara("m-cerrada", "parpadeo"));
  const rostro = h("div", { class: "m-rostro" }, reposo);
  /** @type {Record<Parte, HTMLElement>} */
  const partes = {
    sombra: h("div", { class: "m-sombra" }),
    figura: h("div", { class: "m-figura" }),
    cabeza: h("div", { class: "m-cuello" }, pieza("cabeza"), rostro),
    rostro,
    cerca: pieza("brazo", "m-cerca"),
    lejos: pieza("brazo", "m-lejos"),
    mano: h("div", { class: "m-mano m-cerca" }),
    pieCerca: pieza("pie", "m-cerca"),
    pieLejos: pieza("pie", "m-lejos"),
  };
  const { sombra, figura, cabeza, cerca, lejos, mano, pieCerca, pieLejos } = partes;
  figura.append(
    h("div", { class: "m-aliento" }, pieCerca, pieLejos, pieza("cuerpo"), cabeza, lejos, mano, cerca),
  );
  const el = h("div", { class: "muneco", "aria-hidden": true, "--lado": lado }, sombra, figura);

  /** @param {import("./poses.js").Pose} pose */
  function posar(pose) {
    for (const [parte, transform] of Object.entries(transformar(pose, lado))) {
      partes[/** @type {Parte} */ (parte)].style.transform = transform;
    }
  }
  posar({});

  /** @type {Animation[]} */
  let animaciones = [];
  /** The props of the reaction under way. @type {HTMLElement[]} */
  let prestados = [];

  function parar() {
    for (const animacion of animaciones) animacion.cancel();
    for (const prestado of prestados) prestado.remove();
    [animaciones, prestados] = [[], []];
    poner(el, { "data-reaccion": null });
  }

  /**
   * @param {Reaccion} reaccion
   * @param {number} ms
   */
  function mover(reaccion, ms) {
    for (const [nombre, vuelo, desde = 0, hasta = 1] of reaccion.cosas ?? []) {
      /** @type {import("./vuelos.js").Camino} */
      const { en, aparte, copias = 1, puntos } = VUELOS[vuelo];
      const sentido = aparte ? `${lado} * var(--aparte, 1)` : `${lado}`;
      const espejo = SIN_ESPEJO.includes(nombre) ? 1 : lado;
      for (let i = 0; i < copias; i++) {
        const cosa = h("i", { class: "m-cosa", style: fondoDeCosa(nombre) });
        (en ? partes[en] : el).append(cosa);
        prestados.push(cosa);
        const tiempos = { delay: desde * ms, duration: (hasta - desde) * ms };
        animaciones.push(cosa.animate(trazar(puntos(i), sentido, espejo), tiempos));
      }
    }
    // An empty hand has no layer, so the page itself would have to move it on every frame.
    for (const [parte, fotogramas] of cuadros(reaccion, lado))
      if (parte !== "mano" || mano.firstChild) animaciones.push(partes[parte].animate(fotogramas, ms));
  }

  return {
    el,
    parar,

    /**
     * Starts a reaction in place of any other, and returns its animations.
     * @param {string} nombre A key of REACCIONES.
     * @param {number} ms
     * @param {boolean} [quieto] Changes only the face, for reduced motion.
     */
    actuar(nombre, ms, quieto = false) {
      const reaccion = REACCIONES[nombre];
      parar();
      poner(el, { "data-reaccion": nombre });
      // Each change is an instant: one animation through them all would wake the page on every frame.
      const final = abierta.animate(null, { delay: ms });
      final.onfinish = () => animaciones.includes(final) && parar();
      animaciones.push(final);
      for (const { cara, desde } of caras(reaccion)) {
        const { sitio } = celda(CARAS, cara);
        const tiempos = /** @type {const} */ ({ delay: desde * ms, fill: "forwards" });
        animaciones.push(abierta.animate({ backgroundPosition: [sitio, sitio] }, tiempos));
      }
      if (!quieto) mover(reaccion, ms);
      return animaciones;
    },

    /** The face that it wears between reactions. @param {Cara} cara */
    reposar(cara) {
      if (cara === el.dataset.cara) return;
      poner(abierta, { style: fondoDeCara(cara) });
      poner(el, { "data-cara": cara });
    },
  };
}

/** @typedef {ReturnType<typeof crearMuneco>} Muneco */
