// Each seat's corner: its portrait in the round window, and its last roll on the roof, where no piece stands.

import { crearDado } from "../../comun/dado.js";
import { h, poner } from "../../comun/dom.js";
import { figura } from "../../comun/figura.js";
import { fijar } from "./dibujo.js";
import { enJuego } from "./oferta.js";
import { RETRATO, TEJADO } from "./plano.js";

/** @import {Plano} from "./plano.js" */
/** @import {Contexto, Estado} from "./tipos.js" */

/** Marks a die of the roll in play as spent, or as counting more than it shows. @type {(el: HTMLElement, vista: Estado | null, cual: number) => void} */
export function anotarDado(el, vista, cual) {
  const pasos = vista?.pendientes[cual];
  poner(el, {
    "data-gastado": pasos === 0,
    "data-cuenta": vista && Number(pasos) > vista.dados[cual] && pasos,
  });
}

/**
 * @param {Contexto} ctx
 * @param {Plano} plano
 */
export function crearCasas(ctx, plano) {
  const casas = ctx.tablero.fichas.map((suyas, asiento) => {
    const retratos = [...new Set(suyas)].map((color) => {
      const retrato = figura(ctx.asientos[asiento], "retrato");
      retrato.addEventListener("error", () => retrato.remove());
      const pose = plano.enCasa(color, RETRATO);
      const clase = ctx.enfrentados && pose.y < 0 && asiento !== ctx.yo ? "retrato al-reves" : "retrato";
      return fijar(h("span", { class: clase }, retrato), pose);
    });
    const dados = TEJADO.slice(0, ctx.tablero.dados).map((sitio) => {
      const dado = crearDado();
      return { dado, el: fijar(h("span", { class: "en-tejado" }, dado.el), plano.enCasa(suyas[0], sitio)) };
    });
    const tirada = h(
      "span",
      { role: "img", hidden: true },
      dados.map(({ el }) => el),
    );
    return { retratos, dados, tirada, caras: /** @type {number[]} */ ([]) };
  });

  /** @type {(asiento: number, caras: number[], enCurso: Estado | null) => void} */
  function mostrar(asiento, caras, enCurso) {
    const casa = casas[asiento];
    casa.caras = caras;
    const nombre = ctx.nombrar(`{${asiento}} sacó ${caras.join(" y ")}`);
    poner(casa.tirada, { hidden: !caras.length, "aria-label": nombre });
    for (const [i, { dado, el }] of casa.dados.entries()) {
      el.hidden = !caras[i];
      if (caras[i]) dado.mostrar(caras[i]);
      anotarDado(el, enCurso, i);
    }
  }

  return {
    capas: casas.flatMap(({ retratos, tirada }) => [...retratos, tirada]),

    /** @param {Estado} vista */
    pintar(vista) {
      for (const [asiento, { retratos, caras, tirada }] of casas.entries()) {
        const ultima = asiento === vista.lanzador;
        const enCurso = ultima && enJuego(vista);
        const enBandeja = enCurso && ctx.aqui.includes(asiento);
        mostrar(asiento, enBandeja ? [] : ultima ? vista.dados : caras, enCurso ? vista : null);
        tirada.classList.toggle("pasada", !enCurso);
        for (const el of retratos) el.classList.toggle("en-turno", asiento === vista.apuntes.quien);
      }
    },

    /** The roofs keep the rolls made since a person here last rolled. */
    despejar() {
      for (const asiento of casas.keys()) mostrar(asiento, [], null);
    },

    /** @type {(asiento: number, caras: number[], ms: number) => void} */
    lanzar(asiento, caras, ms) {
      const { dados, tirada } = casas[asiento];
      mostrar(asiento, caras, null);
      tirada.classList.remove("pasada");
      for (const [i, cara] of caras.entries())
        dados[i].dado.rodar(cara, ctx.ritmo, { desde: [i ? 0.9 : -0.9, -0.1], ms: ms - 40 * i });
    },
  };
}
