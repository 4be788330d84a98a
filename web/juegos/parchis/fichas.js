// The pieces on the board, their barriers, and the marks of the moves on offer.

import { h, llenar, poner, svg } from "../../comun/dom.js";
import { dibujarCerca, dibujarFicha, dibujarHuella, dibujarMira, MARCO, situar } from "./dibujo.js";
import { transformar } from "./plano.js";

/** @import {Ocupante, Plano, Pose} from "./plano.js" */
/** @import {Contexto, Cual, Estado, Posible} from "./tipos.js" */

/**
 * Something on the board that answers a tap.
 * @typedef {{el: HTMLElement, x: number, y: number, activo: boolean, tocar: () => void}} Blanco
 */

/**
 * @typedef {object} Oferta
 * @property {Posible[]} directas What a tap on a piece, or on where it lands, would play.
 * @property {Posible[]} capturas What only a tap on the victim would play.
 * @property {Posible | null} senalada A move to point at.
 * @property {(el: HTMLElement, cual: Cual) => void} negar Answers a tap that plays nothing.
 */

/**
 * @param {Contexto} ctx
 * @param {Plano} plano
 */
export function crearFichas(ctx, plano) {
  const { tablero } = ctx;
  const piezas = tablero.fichas.map((suyas, asiento) =>
    suyas.map((color, ficha) => ({
      asiento,
      ficha,
      color,
      pose: { x: 0, y: 0, escala: 1 },
      el: h("button", { type: "button", class: "ficha" }, dibujarFicha(tablero, asiento, color)),
    })),
  );
  const todas = piezas.flat();
  const rastros = svg("svg", { class: "rastros", viewBox: MARCO, "aria-hidden": true });
  const barreras = h("div");
  const destinos = h("div");
  const grupos = piezas.map((suyas, asiento) =>
    h(
      "div",
      { role: "group", "aria-label": ctx.nombrar(`Fichas de {${asiento}}`) },
      suyas.map(({ el }) => el),
    ),
  );
  /** @type {Map<unknown, HTMLElement>} */
  let cercas = new Map();

  const piezaDe = (/** @type {Cual} */ { asiento, ficha }) => piezas[asiento][ficha];
  /** @type {(vista: Estado, posible: Posible) => (typeof todas)[number]} */
  const movida = (vista, { jugada }) => piezas[vista.apuntes.dueno][jugada.ficha];
  /** @type {(pieza: (typeof todas)[number], posicion: number) => Ocupante} */
  const en = ({ color, ficha }, posicion) => ({ color, ficha, posicion });
  /** @type {(vista: Estado, cual: Cual) => number} */
  const posicionDe = (vista, { asiento, ficha }) => vista.fichas[asiento][ficha];

  /**
   * Stands every piece in its place, leaving room beside it for those that would land there.
   * @param {Estado} vista
   * @param {Posible[]} llegadas
   * @param {boolean} deslizar
   * @returns {Pose[]} Where each of `llegadas` lands.
   */
  function colocar(vista, llegadas, deslizar) {
    const pacificas = llegadas.filter(({ previa }) => !previa.comidas.length);
    const poses = plano.repartir([
      ...todas.map((pieza) => en(pieza, posicionDe(vista, pieza))),
      ...pacificas.map((p) => ({ ...en(movida(vista, p), p.previa.hasta), huella: true })),
    ]);
    for (const [i, pieza] of todas.entries()) {
      const [antes, ahora] = [transformar(pieza.pose), transformar(poses[i])];
      const pila = poses.filter((pose) => pose === poses[i]).length;
      pieza.pose = poses[i];
      poner(pieza.el, { "data-pila": pila > 1 && pila });
      if (antes === ahora) continue;
      pieza.el.style.transform = ahora;
      if (deslizar) ctx.ritmo.animar(pieza.el, [{ transform: antes }, { transform: ahora }], 120);
    }
    return llegadas.map((p) =>
      p.previa.comidas.length
        ? piezaDe(p.previa.comidas[0]).pose
        : poses[todas.length + pacificas.indexOf(p)],
    );
  }

  /**
   * @param {Estado} vista
   * @param {Estado} [tambien] Keeps only the barriers that this state has too.
   */
  function pintarBarreras(vista, tambien = vista) {
    const anteriores = cercas;
    cercas = new Map();
    for (const pieza of todas) {
      const lugar = en(pieza, posicionDe(vista, pieza));
      const celda = plano.celda(lugar);
      const firme = (/** @type {Estado} */ e) =>
        e.apuntes.barreras[pieza.asiento][pieza.ficha] && posicionDe(e, pieza) === lugar.posicion;
      if (!celda || cercas.has(celda) || !firme(vista) || !firme(tambien)) continue;
      const clase = plano.cuartos(celda.brazo) % 2 ? "barrera de-canto" : "barrera";
      const pose = { ...plano.pose(lugar), escala: 2 };
      cercas.set(celda, anteriores.get(celda) ?? situar(h("span", { class: clase }, dibujarCerca()), pose));
    }
    llenar(barreras, [...cercas.values()]);
  }

  /** @type {(vista: Estado, oferta: Oferta, deslizar: boolean) => Blanco[]} */
  function pintar(vista, { directas, capturas, senalada, negar }, deslizar) {
    /** @type {(a: Posible, b: Posible) => boolean} */
    const gemelas = (a, b) => {
      const [una, otra] = [movida(vista, a), movida(vista, b)];
      const juntas = una.color === otra.color && posicionDe(vista, una) === posicionDe(vista, otra);
      return juntas && a.jugada.pasos === b.jugada.pasos;
    };
    /** @type {(a: Posible, b: Posible) => boolean} */
    const mismaPresa = ({ previa: a }, { previa: b }) =>
      a.comidas.length > 0 && b.comidas.length > 0 && piezaDe(a.comidas[0]) === piezaDe(b.comidas[0]);
    const ofrecidas = [...directas, ...capturas];
    const candidatas = (senalada ? [senalada, ...ofrecidas] : ofrecidas).filter(
      (p) => p.jugada.t === "mover",
    );
    const marcadas = candidatas.filter(
      (p, i) => i === candidatas.findIndex((otra) => gemelas(p, otra) || mismaPresa(p, otra)),
    );
    const poses = colocar(vista, marcadas, deslizar);
    pintarBarreras(vista);

    const { soplo } = vista.apuntes;
    const blancos = todas.map((pieza) => {
      const { asiento, ficha, el, pose } = pieza;
      const posible = directas.find((p) => movida(vista, p) === pieza);
      const nombre = ctx.nombrar(vista.apuntes.fichas[asiento][ficha]);
      // Twins share one stop for the Tab key.
      const parada = posible && posible === directas.find((otra) => gemelas(posible, otra));
      el.classList.toggle("senalada", senalada !== null && movida(vista, senalada) === pieza);
      el.classList.toggle("amenazada", soplo !== null && piezaDe(soplo) === pieza);
      el.classList.toggle("en-casa", posicionDe(vista, pieza) < 0);
      poner(el, {
        "aria-label": posible ? `${nombre}: ${ctx.nombrar(posible.previa.texto)}` : nombre,
        "aria-disabled": !posible,
        tabindex: parada ? 0 : -1,
      });
      const tocar = () => (posible ? ctx.jugar(posible.jugada) : negar(el, pieza));
      return { el, ...pose, activo: Boolean(posible), tocar };
    });

    const marcas = marcadas.map((posible, i) => {
      const activo = ofrecidas.some((otra) => gemelas(posible, otra));
      const el = situar(marca(vista, posible, activo), poses[i]);
      el.classList.toggle("senalada", posible === senalada);
      return {
        el,
        ...poses[i],
        activo,
        tocar: () => (activo ? ctx.jugar(posible.jugada) : ctx.rechazar(el)),
      };
    });
    llenar(
      destinos,
      marcas.map(({ el }) => el),
    );
    llenar(rastros, marcadas.map((p, i) => rastro(vista, p, poses[i], p === senalada)).reverse());
    return [...marcas, ...blancos];
  }

  /** @type {(vista: Estado, posible: Posible, activo: boolean) => HTMLElement} */
  function marca(vista, posible, activo) {
    const [{ jugada, previa }, { asiento, color }] = [posible, movida(vista, posible)];
    return h(
      "button",
      {
        type: "button",
        class: previa.soplo ? "destino con-soplo" : "destino",
        tabindex: -1,
        "aria-label": `Con ${jugada.pasos}, ${ctx.nombrar(previa.texto)}`,
        "aria-disabled": !activo,
        "--tono": tablero.colores[color].tono,
      },
      previa.comidas.length ? dibujarMira() : dibujarHuella(tablero, asiento, jugada.pasos),
    );
  }

  /** @type {(vista: Estado, posible: Posible, fin: Pose, senalada: boolean) => SVGElement} */
  function rastro(vista, posible, fin, senalada) {
    const pieza = movida(vista, posible);
    const puntos = [pieza.pose];
    for (let p = posicionDe(vista, pieza) + 1; p < posible.previa.hasta; p++)
      puntos.push(plano.pose(en(pieza, p)));
    const points = [...puntos, fin].map(({ x, y }) => `${x},${y}`).join(" ");
    return svg("polyline", {
      points,
      class: senalada && "senalada",
      "--tono": tablero.colores[pieza.color].tono,
    });
  }

  /**
   * Takes a piece through those positions, rising between each and the next.
   * @param {Cual} cual
   * @param {number[]} camino
   * @param {number} ms
   */
  async function llevar(cual, camino, ms) {
    const pieza = piezaDe(cual);
    const cuadros = [{ transform: transformar(pieza.pose), easing: "ease-out" }];
    for (const posicion of camino) {
      const [desde, hasta] = [pieza.pose, plano.pose(en(pieza, posicion))];
      const altura = Math.min(0.2 + Math.hypot(hasta.x - desde.x, hasta.y - desde.y) / 8, 1.2);
      const cima = {
        x: (desde.x + hasta.x) / 2,
        y: (desde.y + hasta.y) / 2 - altura,
        escala: ((1 + 0.7 * altura) * (desde.escala + hasta.escala)) / 2,
      };
      cuadros.push(
        { transform: transformar(cima), easing: "ease-in" },
        { transform: transformar(hasta), easing: "ease-out" },
      );
      pieza.pose = hasta;
    }
    poner(situar(pieza.el, pieza.pose), { "data-pila": null }).classList.add("en-el-aire");
    await ctx.ritmo.animar(pieza.el, cuadros, ms);
    pieza.el.classList.remove("en-el-aire");
  }

  return {
    capas: [rastros, barreras, ...grupos, destinos],
    pintar,
    pintarBarreras,
    llevar,
    poseDe: (/** @type {Cual} */ cual) => piezaDe(cual).pose,
  };
}
