// The seating sheet, for every game and every mode. Whoever opens it says who may sit where.

import { selector } from "./controles.js";
import { h, repintar } from "./dom.js";
import { figura } from "./figura.js";
import { abrirHoja } from "./hoja.js";
import { NIVELES } from "./nombres.js";

/** @import {Hijo} from "./dom.js" */
/** @import {Quien} from "./figura.js" */
/** @import {Nivel} from "./tipos.js" */

/** @typedef {Quien & {nombre: string, color: string, ia?: Nivel | null}} Sentado */
/** @typedef {{sentados: (Sentado | null)[], parejas: boolean}} Ronda A free seat is null. */

/**
 * @template Q Who takes a seat.
 * @typedef {object} Acomodo
 * @property {() => Ronda} ronda
 * @property {(asiento: number) => Q} quien
 * @property {(asiento: number) => {valor: Q, texto: Hijo | Hijo[]}[]} candidatos
 * @property {(asiento: number, quien: Q) => void} sentar
 * @property {(asiento: number, nivel: Nivel) => void} nivelar
 * @property {(asiento: number, pintarRonda: () => void) => Hijo[]} detalle What else is asked or said of a seat.
 * @property {() => void} alCerrar
 */

/** A face in a ring of its colour, or an empty ring. @param {Sentado | null} sentado */
export function carita(sentado) {
  return h("span", { class: "carita", "--color": sentado?.color }, sentado && figura(sentado, "retrato"));
}

/** The seats in a row. @param {Ronda} ronda @param {((asiento: number) => void) | null} abrir @param {number} [abierto] */
export function verRonda({ sentados, parejas }, abrir, abierto) {
  const puestos = sentados.map((sentado, i) => {
    const nombre = sentado?.nombre ?? "Libre";
    const notas = [sentado?.ia && `IA ${NIVELES[sentado.ia]}`, parejas && `Pareja ${(i % 2) + 1}`];
    const hijos = [
      carita(sentado),
      h("bdi", { "--letras": Math.max(...nombre.split(" ").map(({ length }) => length)) }, nombre),
      ...notas.map((texto) => texto && h("small", {}, ` ${texto}`)),
    ];
    if (!abrir) return h("div", {}, hijos);
    const estado = abierto === undefined ? { "aria-haspopup": "dialog" } : { "aria-pressed": i === abierto };
    return h("button", { ...estado, "data-foco": `puesto-${i}`, onclick: () => abrir(i) }, hijos);
  });
  return h(
    "div",
    { class: "ronda", role: "group", "aria-label": "Los puestos, en el orden en que juegan" },
    puestos,
  );
}

/** @template Q @param {Acomodo<Q>} acomodo @param {number} [abierto] */
export function abrirAsientos(acomodo, abierto = 0) {
  const [mesa, detalle] = [h("div"), h("div", { class: "puesto" })];
  const listo = h("button", { class: "boton principal", onclick: () => cerrar() }, "Listo");
  const { cerrar } = abrirHoja("¿Quién juega?", [mesa, detalle, h("div", { class: "botones" }, listo)], {
    clase: "asientos",
    alCerrar: acomodo.alCerrar,
  });
  const niveles = /** @type {Nivel[]} */ (Object.keys(NIVELES)).map((valor) => ({
    valor,
    texto: NIVELES[valor],
  }));

  function pintarRonda() {
    repintar(mesa, [verRonda(acomodo.ronda(), pintar, abierto)]);
  }

  function pintar(asiento = abierto) {
    const { sentados } = acomodo.ronda();
    abierto = Math.min(asiento, sentados.length - 1);
    const nivel = sentados[abierto]?.ia;
    const titulo = `En el puesto ${abierto + 1} se sienta`;
    pintarRonda();
    repintar(detalle, [
      selector(titulo, acomodo.candidatos(abierto), acomodo.quien(abierto), (quien) => {
        acomodo.sentar(abierto, quien);
        pintar();
      }),
      nivel &&
        selector("Nivel", niveles, nivel, (otro) => {
          acomodo.nivelar(abierto, otro);
          pintarRonda();
        }),
      ...acomodo.detalle(abierto, pintarRonda),
    ]);
  }

  pintar();
  return { pintar, cerrar };
}
