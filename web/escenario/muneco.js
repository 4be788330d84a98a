// One doll, as the page has it: a canvas that titiritero.js draws on.

import { h, llenar, poner } from "../comun/dom.js";
import { figura, llevaAlgo } from "../comun/figura.js";
import { modelo } from "../comun/modelos.js";
import { averias, EN_UN_OBRERO, ordenar } from "./hilos.js";
import { REACCIONES } from "./reacciones.js";

/** @import { Quien } from "../comun/figura.js" */
/** @import { Cambios } from "./titiritero.js" */

const PIEZAS = ["pie", "cuerpo", "cabeza", "brazo"];
const MS_DE_DESFASE = 1370;

let creados = 0;

export const direccion = (/** @type {string} */ nombre) =>
  new URL(modelo(`munecos/${nombre}.webp`), document.baseURI).href;

/** The addresses of a doll's parts, with whatever it wears. @param {Quien} quien */
export async function direccionesDe(quien) {
  const propias = Object.fromEntries(PIEZAS.map((pieza) => [pieza, direccion(`${quien.muneco}/${pieza}`)]));
  const cosidas =
    llevaAlgo(quien) &&
    (await import("../comun/sastre.js").then(
      ({ coserPiezas }) => coserPiezas(quien),
      () => ({}),
    ));
  return { ...propias, ...cosidas, caras: direccion("caras") };
}

/** Fetches the props' sheet ahead of the first reaction that needs it. */
export function traerCosas() {
  ordenar({ t: "cosas", direccion: direccion("cosas") });
}

/**
 * @param {Quien & {color: string}} quien
 * @param {number} lado 1 if its companion is on its right, else -1.
 */
export function crearMuneco(quien, lado) {
  const id = ++creados;
  const cierre = new AbortController();
  const lienzo = h("canvas");
  const el = h("div", { class: "muneco", "aria-hidden": true }, lienzo);
  const cambiar = (/** @type {Partial<Cambios>} */ cambios) => ordenar({ t: "cambiar", id, cambios });
  const dejarQuieto = () => llenar(el, figura(quien));

  let vestido = "";

  /** @param {Quien["aspecto"]} aspecto */
  async function vestir(aspecto) {
    if (JSON.stringify([aspecto]) === vestido) return;
    vestido = JSON.stringify([aspecto]);
    quien = { ...quien, aspecto };
    const pedido = quien;
    const direcciones = await direccionesDe(quien);
    if (pedido !== quien) return;
    cambiar({ direcciones });
    if (!lienzo.parentNode) dejarQuieto();
  }

  const medidor = new ResizeObserver(([{ contentRect }]) => {
    const estilo = getComputedStyle(lienzo);
    const [ancho, alto, unidad, suelo] = [
      contentRect.width,
      contentRect.height,
      Number.parseFloat(estilo.fontSize),
      -Number.parseFloat(estilo.top),
    ].map((largo) => largo * devicePixelRatio);
    const aparte = Number(estilo.getPropertyValue("--aparte")) || 1;
    if (ancho)
      cambiar({ medida: { ancho: Math.round(ancho), alto: Math.round(alto), unidad, suelo, aparte } });
  });

  averias.addEventListener("error", dejarQuieto, { signal: cierre.signal });
  const cedido = EN_UN_OBRERO ? lienzo.transferControlToOffscreen() : null;
  const fijos = { lienzo: cedido ?? lienzo, color: quien.color, lado, desfase: id * MS_DE_DESFASE };
  ordenar({ t: "crear", id, fijos }, cedido ? [cedido] : []);
  vestir(quien.aspecto);
  medidor.observe(lienzo);

  let final = 0;
  let enReposo = "";

  return {
    el,
    vestir,

    /**
     * Starts a reaction in place of any other.
     * @param {string} nombre A key of REACCIONES.
     * @param {number} ms
     * @param {number} [instante] Holds it still there, from 0 to 1.
     */
    actuar(nombre, ms, instante) {
      clearTimeout(final);
      if (instante === undefined) final = setTimeout(() => poner(el, { "data-reaccion": null }), ms);
      poner(el, { "data-reaccion": nombre });
      cambiar({ acto: { reaccion: REACCIONES[nombre], ms, instante } });
    },

    /**
     * @param {import("./hojas.js").Cara} cara The face that it wears between reactions.
     * @param {import("./instante.js").Adorno} [adorno] What it keeps on its head.
     */
    reposar(cara, adorno) {
      if (`${cara} ${adorno}` === enReposo) return;
      enReposo = `${cara} ${adorno}`;
      if (adorno) traerCosas();
      cambiar({ reposo: { cara, adorno } });
    },

    destruir() {
      clearTimeout(final);
      cierre.abort();
      medidor.disconnect();
      ordenar({ t: "quitar", id });
    },
  };
}
