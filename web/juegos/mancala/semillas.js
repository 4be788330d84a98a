// The seeds: each is one element that keeps its kind as it travels from heap to heap.

import { h } from "../../comun/dom.js";
import { enMano, reposo } from "./plano.js";

/** @import {Ritmo} from "../../comun/tipos.js" */
/** @import {Punto, Sitio} from "./plano.js" */
/** @typedef {{el: HTMLElement, giro: number, lugar: Punto}} Semilla */

/** The kinds of fríjol and coffee bean in semillas.webp. */
const CLASES = 6;
const ALZADA = 1.3;
const MS_ALZAR = 140;
const MS_CAER = 150;
const MS_LLEVAR = 460;

/**
 * @param {Semilla} semilla
 * @param {Punto} punto
 * @param {number} [escala]
 */
function pose(semilla, { x, y }, escala = 1) {
  return `translate(${x.toFixed(3)}em, ${y.toFixed(3)}em) rotate(${semilla.giro}deg) scale(${escala})`;
}

/**
 * @param {Sitio[]} sitios
 * @param {Ritmo} ritmo
 * @param {(hoyo: number, cuantas: number) => void} contar Told whenever a heap is seen to change.
 */
export function crearSemillas(sitios, ritmo, contar) {
  const capa = h("div", { class: "semillas", "aria-hidden": true });
  /** @type {Semilla[][]} */
  const montones = sitios.map(() => []);
  /** The seeds that have landed in each heap; `montones` also holds those on their way. */
  let caidas = sitios.map(() => 0);
  let hechas = 0;

  /** @returns {Semilla} */
  function nueva() {
    const n = hechas++;
    const el = capa.appendChild(h("i", { "--clase": n % CLASES }));
    return { el, giro: ((n * 47) % 100) - 50, lugar: { x: 0, y: 0 } };
  }

  /**
   * @param {Semilla} semilla
   * @param {number} hoyo
   */
  function posar(semilla, hoyo) {
    const n = montones[hoyo].push(semilla) - 1;
    semilla.lugar = reposo(sitios[hoyo], n);
    semilla.el.style.transform = pose(semilla, semilla.lugar);
    semilla.el.style.zIndex = String(n);
  }

  /** @param {number} hoyo */
  function recoger(hoyo) {
    caidas[hoyo] = 0;
    contar(hoyo, 0);
    return montones[hoyo].splice(0);
  }

  /**
   * Lifts a seed, carries it through `escalas` (a point, and the ms at which it is there) and drops it.
   * @param {Semilla} semilla
   * @param {[Punto, number][]} escalas
   * @param {number} hoyo
   * @returns {Promise<boolean>} False if the board was repainted on the way.
   */
  async function volar(semilla, escalas, hoyo) {
    const cuenta = caidas;
    const salida = semilla.lugar;
    const duration = escalas[escalas.length - 1][1] + MS_CAER;
    posar(semilla, hoyo);
    semilla.el.classList.add("vuela");
    const cuadros = [
      { transform: pose(semilla, salida), easing: "ease-out" },
      ...escalas.map(([punto, ms]) => ({
        transform: pose(semilla, punto, ALZADA),
        offset: ms / duration,
        easing: "cubic-bezier(0.4, 0.1, 0.6, 0.9)",
      })),
      { transform: pose(semilla, semilla.lugar, 0.92), offset: 1 - 40 / duration },
      { transform: pose(semilla, semilla.lugar) },
    ];
    await ritmo.animar(semilla.el, cuadros, duration);
    semilla.el.classList.remove("vuela");
    if (cuenta !== caidas) return false;
    contar(hoyo, ++caidas[hoyo]);
    return true;
  }

  return {
    capa,

    /**
     * Makes the heaps these sizes at once, moving as few seeds as it can.
     * @param {number[]} hoyos
     */
    repartir(hoyos) {
      for (const el of capa.querySelectorAll(".vuela")) el.getAnimations()[0]?.finish();
      const sueltas = montones.flatMap((monton, hoyo) => monton.splice(hoyos[hoyo]));
      montones.forEach((monton, hoyo) => {
        while (monton.length < hoyos[hoyo]) posar(sueltas.pop() ?? nueva(), hoyo);
        contar(hoyo, hoyos[hoyo]);
      });
      for (const semilla of sueltas) semilla.el.remove();
      caidas = [...hoyos];
    },

    /**
     * The handful travels along `camino` and lets one seed fall in each place.
     * @param {number} origen
     * @param {number[]} camino
     * @param {() => void} alCaer
     */
    async sembrar(origen, camino, alCaer) {
      const paso = Math.max(115, 190 - 6 * camino.length);
      const vuelos = recoger(origen).map(async (semilla, n) => {
        const ruta = [origen, ...camino.slice(0, camino.length - n)];
        /** @type {[Punto, number][]} */
        const escalas = ruta.map((hoyo, k) => [enMano(sitios[hoyo], n), MS_ALZAR + k * paso]);
        if (await volar(semilla, escalas, ruta[ruta.length - 1])) alCaer();
      });
      await Promise.all(vuelos);
    },

    /**
     * Gathers whole heaps over the first of them, and carries them to a store.
     * @param {number[]} hoyos
     * @param {number} granero
     * @param {() => void} alCaer
     */
    async guardar(hoyos, granero, alCaer) {
      const vuelos = hoyos.flatMap(recoger).map(async (semilla, n) => {
        const reunidas = 2 * MS_ALZAR;
        /** @type {[Punto, number][]} */
        const escalas = [
          [enMano(sitios[hoyos[0]], n), reunidas],
          [enMano(sitios[hoyos[0]], n), reunidas + 60 + n * 35],
          [enMano(sitios[granero], n % 6), reunidas + MS_LLEVAR + n * 35],
        ];
        if (await volar(semilla, escalas, granero)) alCaer();
      });
      await Promise.all(vuelos);
    },
  };
}
