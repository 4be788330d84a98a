// The dice: in each seat's tray until they are thrown, then in the centre until they are played.

import { crearDado } from "../../comun/dado.js";
import { h, llenar, poner } from "../../comun/dom.js";
import { dibujarFicha } from "./dibujo.js";
import { transformar } from "./plano.js";

/** @import {Blanco} from "./fichas.js" */
/** @import {Contexto, Estado, Posible} from "./tipos.js" */

export const TIRO_MS = 520;

/** Whether a roll is being played, as opposed to awaited. */
const enJuego = (/** @type {Estado} */ vista) =>
  vista.apuntes.quien !== null && (vista.premio > 0 || vista.pendientes.some(Boolean));

/** The steps that single dice can play now, highest first. */
export function pasosJugables(/** @type {Posible[]} */ posibles) {
  const sueltos = posibles.filter(({ previa }) => previa?.gasta.length === 1);
  return [...new Set(sueltos.map(({ jugada }) => Number(jugada.pasos)))].sort((a, b) => b - a);
}

/**
 * @param {Contexto} ctx
 * @param {number} cuantos
 * @param {(pasos: number) => void} elegir
 */
export function crearCentro(ctx, cuantos, elegir) {
  const dados = Array.from({ length: cuantos }, (_, i) => {
    const dado = crearDado();
    const pose = { x: (i - (cuantos - 1) / 2) * 2.36, y: 0, escala: 1 };
    const sitio = h("span", { class: "sitio" }, h("button", { type: "button", class: "tirado" }, dado.el));
    sitio.style.transform = transformar(pose);
    return { dado, pose, sitio, el: /** @type {HTMLElement} */ (sitio.firstElementChild) };
  });
  const el = h(
    "div",
    { class: "centro", role: "group", "aria-label": "La tirada" },
    dados.map(({ sitio }) => sitio),
  );

  /**
   * @param {Estado} vista
   * @param {Posible[]} posibles
   * @param {number} elegido The chosen steps, or 0.
   * @returns {Blanco[]}
   */
  function pintar(vista, posibles, elegido) {
    el.hidden = !enJuego(vista);
    if (el.hidden) return [];
    const jugables = pasosJugables(posibles);
    return dados.map(({ dado, pose, el }, i) => {
      const [cara, pasos] = [vista.dados[i], vista.pendientes[i]];
      const activo = jugables.length > 1 && pasos > 0;
      const nota = !pasos ? ", ya jugado" : pasos === cara ? "" : `, cuenta ${pasos}`;
      dado.mostrar(cara);
      poner(el, {
        class: `tirado${pasos ? "" : " gastado"}`,
        "aria-label": `Dado: ${cara}${nota}`,
        "aria-pressed": cuantos > 1 ? pasos > 0 && pasos === elegido : null,
        "aria-disabled": !activo,
        tabindex: activo ? 0 : -1,
        "data-cuenta": pasos > cara && pasos,
      });
      const motivo = () => {
        if (!posibles.length) return undefined;
        if (vista.premio) return `Primero cuenta ${vista.premio}: toca una ficha.`;
        if (!pasos) return "Ese dado ya se jugó.";
        return jugables.includes(pasos)
          ? "Ahora toca una ficha."
          : `Por ahora ninguna ficha puede con el ${pasos}.`;
      };
      return { el, ...pose, activo, tocar: () => (activo ? elegir(pasos) : ctx.rechazar(el, motivo())) };
    });
  }

  /** @type {(caras: number[], desdeAbajo: boolean) => Promise<unknown>} */
  function lanzar(caras, desdeAbajo) {
    el.hidden = false;
    return Promise.all(
      dados.map(({ dado, el }, i) => {
        poner(el, {
          class: "tirado",
          "aria-label": "Dado",
          "aria-disabled": true,
          "aria-pressed": null,
          "data-cuenta": null,
        });
        const desde = /** @type {[number, number]} */ ([i ? 0.8 : -0.5, desdeAbajo ? 4 : -4]);
        return dado.rodar(caras[i], ctx.ritmo, { desde, ms: TIRO_MS - 50 * i });
      }),
    );
  }

  return { el, pintar, lanzar };
}

/**
 * A seat's side of the table: its pieces, its name and its last roll. It is also its button to roll.
 * @param {Contexto} ctx
 * @param {number} asiento
 * @param {(asiento: number, color: number) => Record<string, string>} tintes
 */
export function crearBandeja(ctx, asiento, tintes) {
  const colores = [...new Set(ctx.tablero.fichas[asiento])];
  const { nombre } = ctx.asientos[asiento];
  const dados = colores.map(() => crearDado(5));
  const rotulo = h("span", { class: "rotulo" });
  const mano = h(
    "span",
    { class: "mano" },
    dados.map(({ el }) => el),
  );
  const muestras = colores.map((color) => h("span", tintes(asiento, color), dibujarFicha(asiento)));
  /** @type {Posible | undefined} */
  let tirada;
  const el = h(
    "button",
    {
      type: "button",
      class: "bandeja cosido",
      ...tintes(asiento, colores[0]),
      onclick: () => (tirada ? ctx.jugar(tirada.jugada) : ctx.rechazar(el, motivo)),
    },
    h("span", { class: "muestras" }, muestras),
    rotulo,
    mano,
  );
  /** @type {string | undefined} */
  let motivo;

  /**
   * @param {Estado} vista
   * @param {Posible[]} posibles
   * @param {number} elegido The chosen steps, or 0.
   * @param {Posible | null} senalada
   */
  function pintar(vista, posibles, elegido, senalada) {
    const suya = vista.apuntes.quien === asiento;
    tirada = suya ? posibles.find(({ jugada }) => jugada.t === "tirar") : undefined;
    motivo =
      posibles.length && !tirada
        ? suya
          ? "Ahora toca una ficha."
          : "Esa es la bandeja del otro lado."
        : undefined;
    if (vista.lanzador === asiento) for (const [i, cara] of vista.dados.entries()) dados[i].mostrar(cara);
    const premio = suya && vista.premio > 0;
    const texto = tirada
      ? "Tirar"
      : premio
        ? `¡Cuenta ${vista.premio}!`
        : suya && elegido
          ? `Juega el ${elegido}`
          : nombre;
    if (rotulo.textContent !== texto) llenar(rotulo, texto);
    mano.classList.toggle("vacia", suya && enJuego(vista));
    el.classList.toggle("en-turno", suya);
    el.classList.toggle("con-premio", premio);
    el.classList.toggle("senalada", suya && senalada?.jugada.t === "tirar");
    const accion = `Tirar ${dados.length > 1 ? "los dados" : "el dado"}`;
    poner(el, {
      "aria-label": `${accion}: ${nombre}`,
      "aria-disabled": !tirada,
      tabindex: tirada ? 0 : -1,
    });
  }

  return { el, pintar, vaciar: () => mano.classList.add("vacia") };
}
