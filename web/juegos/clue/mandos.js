// The buttons under the board, and the dice. The large button is always the usual next step.

import { crearDado } from "../../comun/dado.js";
import { h, llenar, poner } from "../../comun/dom.js";
import { icono } from "./dibujos.js";
import { retrato } from "./naipes.js";
import { nombre, pasos } from "./palabras.js";
import { solucion } from "./saber.js";

/** @import { Caso } from "./tipos.js" */

/** @type {Record<string, [Parameters<typeof icono>[0], string]>} By kind of move, the most usual first. */
const ACCIONES = {
  sospechar: ["lupa", "Sospechar aquí"],
  tirar: ["dados", "Tirar los dados"],
  pasadizo: ["pasadizo", "Pasadizo"],
  terminar: ["seguir", "Terminar turno"],
};

/** @param {() => void} abrir */
export function botonDeCuaderno(abrir) {
  const dibujo = h("span", { class: "emoji", "aria-hidden": true }, "📒");
  return h("button", { class: "boton cuadrado abre-cuaderno", onclick: abrir }, dibujo, "Cuaderno");
}

/**
 * @param {Caso} caso
 * @param {(tipo: string) => void} actuar
 * @param {() => void} abrirCuaderno
 */
export function crearMandos(caso, actuar, abrirCuaderno) {
  const { ctx, tablero } = caso;
  const dados = [crearDado(), crearDado()];
  const tiro = h("span", { class: "tiro", role: "img" }, ...dados.map((dado) => dado.el));
  const leyenda = h("span", { class: "leyenda" });
  const espera = h("div", { class: "espera" }, tiro, leyenda);
  const centro = h("div", { class: "centro" }, espera);
  const extras = h("div", { class: "extras" });
  const cuaderno = botonDeCuaderno(abrirCuaderno);
  const acusar = h("button", { class: "boton cuadrado acusar", onclick: tocarAcusar });
  const el = h("div", { class: "mandos" }, centro, cuaderno, caso.tu !== null && acusar);

  const puede = (/** @type {string} */ tipo) => caso.jugadas.some(({ t }) => t === tipo);

  const estoyFuera = () => caso.tu !== null && caso.vista.fuera[caso.tu];

  function tocarAcusar() {
    if (puede("acusar")) actuar("acusar");
    else ctx.rechazar(acusar, estoyFuera() ? "Ya acusaste, y solo se acusa una vez." : undefined);
  }

  /** @type {(tipo: string, principal: boolean) => HTMLElement} */
  function boton(tipo, principal) {
    const [dibujo, usual] = ACCIONES[tipo];
    const texto = tipo === "terminar" && !principal ? "Terminar sin sospechar" : usual;
    const salida =
      tipo === "pasadizo" && tablero.cuartos[String(caso.vista.lugares[caso.vista.activo])].pasadizo;
    const el = h(
      "button",
      {
        class: principal ? "boton principal" : "boton",
        "aria-label": salida ? `${texto} ${tablero.cartas[salida].a}` : null,
        "data-senalada": caso.pista?.t === tipo,
        onclick: () => (puede(tipo) ? actuar(tipo) : ctx.rechazar(el)),
      },
      icono(dibujo),
      h("span", {}, texto, salida && h("small", {}, `→ ${tablero.cartas[salida].corto}`)),
    );
    return el;
  }

  /** What stands in for the large button while there is none. */
  function esperar() {
    const { fase, activo, dados: caras } = caso.vista;
    tiro.hidden = fase !== "andar";
    if (fase === "andar") {
      for (const [i, dado] of dados.entries()) dado.mostrar(caras[i]);
      poner(tiro, { "aria-label": `Dados: ${caras.join(" y ")}` });
      const quien = activo === caso.tu ? "Toca un cuarto" : nombre(caso, activo);
      llenar(leyenda, h("span", {}, h("b", {}, pasos(caras[0] + caras[1])), h("small", {}, quien)));
    } else if (fase === "fin" || fase === "repartir") llenar(leyenda);
    else
      llenar(
        leyenda,
        retrato(caso, activo),
        h(
          "span",
          {},
          h("small", {}, activo === caso.tu ? "Investigas" : "Investiga"),
          h("b", {}, nombre(caso, activo)),
        ),
      );
  }

  return {
    el,
    extras,
    cuaderno,
    pintar() {
      const [principal, ...otras] = Object.keys(ACCIONES).filter(puede);
      centro.querySelector(".boton")?.remove();
      espera.hidden = Boolean(principal);
      if (principal) centro.append(boton(principal, true));
      else esperar();
      llenar(extras, ...otras.map((tipo) => boton(tipo, false)));
      const rotulo = estoyFuera() ? "Por fuera" : "Acusar";
      if (acusar.textContent !== rotulo) llenar(acusar, icono(estoyFuera() ? "no" : "sobre"), rotulo);
      poner(acusar, {
        "aria-disabled": !puede("acusar"),
        "data-senalada":
          caso.pista?.t === "acusar" || (puede("acusar") && Boolean(solucion(caso.saber, tablero.clases))),
      });
    },
    /** The buttons dim where they are, until the move that one of them made begins to play. */
    apagar() {
      for (const boton of [
        ...centro.querySelectorAll("button"),
        ...extras.querySelectorAll("button"),
        acusar,
      ])
        poner(boton, { "aria-disabled": true });
    },
    /** @param {number[]} caras */
    async rodar(caras) {
      llenar(leyenda);
      poner(tiro, { hidden: false, "aria-label": "Los dados ruedan" });
      ctx.sonar("dados");
      await Promise.all(
        dados.map((dado, i) => dado.rodar(caras[i], caso.ritmo, { desde: [1 - i, -3], ms: 600 + 110 * i })),
      );
    },
  };
}
