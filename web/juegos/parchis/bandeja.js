// The tray of whoever plays at this phone: the button to roll, then the dice to choose from.

import { interruptor } from "../../comun/controles.js";
import { crearDado } from "../../comun/dado.js";
import { buscar, h, llenar, poner } from "../../comun/dom.js";
import { anotarDado } from "./casas.js";
import { dibujarFicha } from "./dibujo.js";
import { enJuego, pasosJugables } from "./oferta.js";

/** @import {Contexto, Estado, Posible} from "./tipos.js" */

/**
 * @param {Contexto} ctx
 * @param {() => number[]} duenos The seats that share it.
 * @param {(pasos: number) => void} elegir
 */
export function crearBandeja(ctx, duenos, elegir) {
  const { tablero } = ctx;
  /** What each control does now. @type {Map<HTMLElement, () => void>} */
  const acciones = new Map();
  /** @type {(clase: string, ...hijos: HTMLElement[]) => HTMLElement} */
  function control(clase, ...hijos) {
    const el = h("button", { type: "button", class: clase, onclick: () => acciones.get(el)?.() }, hijos);
    return el;
  }

  const muestras = h("span", { class: "muestras" });
  const rotulo = h("span", { class: "rotulo" });
  const tirar = control("tirar cosido", muestras, rotulo);
  const dados = Array.from({ length: tablero.dados }, () => {
    const dado = crearDado();
    return { dado, el: control("tirado", dado.el) };
  });
  const suma = control("suma");
  const nota = h("span", { class: "nota" });
  const mano = h(
    "div",
    { class: "mano", role: "group", "aria-label": "La tirada", hidden: true },
    dados.map(({ el }) => el),
    suma,
    nota,
  );
  const solo = interruptor("Tirar por mí", ctx.tirarSolo.leer(), (si) => ctx.tirarSolo.cambiar(si));
  const casilla = /** @type {HTMLInputElement} */ (buscar("input", solo));
  const el = h("div", { class: "bandeja" }, solo, h("div", { class: "fuente" }, mano, tirar));
  let asiento = -1;
  let deQuien = -1;

  /** It goes to the first of its seats to have the turn, and shows the pawns that that seat moves. @param {Estado} vista */
  function entregar({ turno, apuntes }) {
    const asientos = duenos();
    asiento = asientos.find((uno) => uno >= turno) ?? asientos[0];
    const dueno = asiento === turno ? apuntes.dueno : asiento;
    if (dueno === deQuien) return;
    deQuien = dueno;
    const colores = [...new Set(tablero.fichas[dueno])];
    poner(el, { "--tono": tablero.colores[colores[0]].tono });
    llenar(
      muestras,
      colores.map((color) => dibujarFicha(tablero, dueno, color)),
    );
  }

  /** @type {(vista: Estado, posibles: Posible[], elegido: number, senalada: Posible | null) => void} */
  function pintar(vista, posibles, elegido, senalada) {
    el.hidden = !duenos().length;
    if (el.hidden) return;
    entregar(vista);
    casilla.checked = ctx.tirarSolo.leer();
    const suya = vista.apuntes.quien === asiento;
    const tirada = suya ? posibles.find(({ jugada }) => jugada.t === "tirar") : undefined;
    const motivo = posibles.length
      ? suya
        ? "Ahora toca una ficha."
        : "Esa es la bandeja del otro lado."
      : undefined;
    const { nombre } = ctx.asientos[asiento];
    const cuantos = suya ? vista.apuntes.dados : tablero.dados;
    llenar(rotulo, "Tirar", duenos().length > 1 && h("small", {}, nombre));
    poner(tirar, {
      "aria-label": `Tirar ${cuantos > 1 ? "los dados" : "el dado"}: ${nombre}`,
      "aria-disabled": !tirada,
      tabindex: tirada ? 0 : -1,
    });
    tirar.classList.toggle("senalada", suya && senalada?.jugada.t === "tirar");
    acciones.set(tirar, () => (tirada ? ctx.jugar(tirada.jugada) : ctx.rechazar(tirar, motivo)));
    mano.hidden = !suya || !enJuego(vista);
    if (!mano.hidden) pintarMano(vista, posibles, elegido);
  }

  /** @type {(vista: Estado, posibles: Posible[], elegido: number) => void} */
  function pintarMano(vista, posibles, elegido) {
    const { premio, pendientes, apuntes } = vista;
    const jugables = pasosJugables(vista, posibles);

    /** @type {(el: HTMLElement, pasos: number, nombre: string) => void} */
    function ofrecer(el, pasos, nombre) {
      const sirve = jugables.includes(pasos);
      const activo = sirve && jugables.length > 1;
      poner(el, {
        "aria-label": nombre,
        "aria-pressed": tablero.dados > 1 && sirve ? pasos === elegido : null,
        "aria-disabled": !activo,
        "data-trancado": posibles.length > 0 && pasos > 0 && !sirve,
        tabindex: activo ? 0 : -1,
      });
      const motivo = () => {
        if (!posibles.length) return undefined;
        if (premio) return `Primero cuenta ${premio}: toca una ficha.`;
        if (!pasos && !apuntes.coronar) return "Ese dado ya se jugó.";
        return sirve || !jugables.length
          ? "Ahora toca una ficha."
          : `Por ahora ninguna ficha puede con el ${pasos}.`;
      };
      acciones.set(el, () => (activo ? elegir(pasos) : ctx.rechazar(el, motivo())));
    }

    for (const [i, { dado, el }] of dados.entries()) {
      const [cara, pasos] = [vista.dados[i], pendientes[i]];
      el.hidden = !cara;
      if (!cara) continue;
      dado.mostrar(cara);
      anotarDado(el, vista, i);
      ofrecer(
        el,
        pasos,
        `Dado: ${cara}${!pasos ? ", ya jugado" : pasos === cara ? "" : `, cuenta ${pasos}`}`,
      );
    }
    const total = pendientes[0] + pendientes[1];
    suma.hidden = !tablero.carcel || !pendientes.every(Boolean);
    ofrecer(llenar(suma, total), total, `Los dos dados: ${total}`);
    llenar(nota, premio ? `+${premio}` : apuntes.coronar ? "👑" : null);
    nota.hidden = !nota.firstChild;
  }

  return {
    el,
    pintar,
    es: (/** @type {number} */ quien) => !el.hidden && quien === asiento,

    /** @param {number[]} caras @param {number} ms */
    lanzar(caras, ms) {
      [mano.hidden, suma.hidden, nota.hidden] = [false, true, true];
      for (const [i, { dado, el }] of dados.entries()) {
        el.hidden = !caras[i];
        anotarDado(el, null, i);
        poner(el, {
          "aria-label": "Dado",
          "aria-disabled": true,
          "aria-pressed": null,
          "data-trancado": null,
        });
        acciones.delete(el);
        if (caras[i]) dado.rodar(caras[i], ctx.ritmo, { desde: [-1.2, 0.15], ms: ms - 40 * i });
      }
    },
  };
}
