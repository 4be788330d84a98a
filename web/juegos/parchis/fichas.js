// The pieces on the board, their barriers, and the marks of the moves on offer.

import { h, llenar, poner, svg } from "../../comun/dom.js";
import { dibujarFicha, dibujarHuella, dibujarMira, MARCO } from "./dibujo.js";
import { NIDOS, transformar } from "./plano.js";

/** @import {Ocupante, Plano, Pose} from "./plano.js" */
/** @import {Contexto, Estado, Posible} from "./tipos.js" */

/**
 * Something on the board that answers a tap.
 * @typedef {{el: HTMLElement, x: number, y: number, activo: boolean, tocar: () => void}} Blanco
 */

/**
 * @param {Contexto} ctx
 * @param {Plano} plano
 */
export function crearFichas(ctx, plano) {
  const { colores, fichas: colorDe } = ctx.tablero;
  const tintes = (/** @type {number} */ asiento, /** @type {number} */ color) => ({
    "--tono": colores[color].tono,
    "--dueno": colores[colorDe[asiento][0]].tono,
  });
  const piezas = colorDe.map((suyas, asiento) =>
    suyas.map((color, ficha) => ({
      asiento,
      ficha,
      color,
      pose: { x: 0, y: 0, escala: 1 },
      el: h(
        "button",
        { type: "button", class: "ficha", ...tintes(asiento, color) },
        h("span", {}, dibujarFicha(asiento)),
      ),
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

  /** @type {(asiento: number, ficha: number, posicion: number) => Ocupante} */
  const ocupante = (asiento, ficha, posicion) => ({
    color: colorDe[asiento][ficha],
    posicion,
    puesto: ficha % NIDOS.length,
  });

  /**
   * Stands every piece in its place, leaving room beside it for those that would land there.
   * @param {Estado} vista
   * @param {Posible[]} llegadas
   * @param {boolean} deslizar
   * @returns {Pose[]} Where each of `llegadas` lands.
   */
  function colocar(vista, llegadas, deslizar) {
    const pacificas = llegadas.filter(({ previa }) => previa.come === null);
    const poses = plano.repartir([
      ...todas.map(({ asiento, ficha }) => ocupante(asiento, ficha, vista.fichas[asiento][ficha])),
      ...pacificas.map(({ jugada, previa }) => ocupante(vista.turno, jugada.ficha, previa.hasta)),
    ]);
    for (const [i, pieza] of todas.entries()) {
      const [antes, ahora] = [transformar(pieza.pose), transformar(poses[i])];
      pieza.pose = poses[i];
      pieza.el.style.transform = ahora;
      if (deslizar && antes !== ahora)
        ctx.ritmo.animar(pieza.el, [{ transform: antes }, { transform: ahora }], 120);
    }
    return llegadas.map((llegada) =>
      llegada.previa.come === null
        ? poses[todas.length + pacificas.indexOf(llegada)]
        : piezas[1 - vista.turno][llegada.previa.come].pose,
    );
  }

  /**
   * @param {Estado} vista
   * @param {Estado} [tambien] Keeps only the barriers that this state has too.
   */
  function pintarBarreras(vista, tambien = vista) {
    /** @type {Map<unknown, HTMLElement>} */
    const vallas = new Map();
    for (const { asiento, ficha, color } of todas) {
      const posicion = vista.fichas[asiento][ficha];
      const celda = plano.celda(color, posicion);
      const sigue = tambien.apuntes.barreras[asiento][ficha] && tambien.fichas[asiento][ficha] === posicion;
      if (!celda || !vista.apuntes.barreras[asiento][ficha] || !sigue) continue;
      const valla = h("span", { class: "barrera" });
      const pose = { ...plano.pose(ocupante(asiento, ficha, posicion)), escala: 1 };
      valla.style.transform = `${transformar(pose)} rotate(${90 * plano.cuartos(celda.brazo)}deg)`;
      vallas.set(celda, valla);
    }
    llenar(barreras, [...vallas.values()]);
  }

  /**
   * @typedef {object} Oferta
   * @property {Posible[]} posibles What a tap would play.
   * @property {Posible | null} senalada A move to point at.
   * @property {(el: HTMLElement, asiento: number, ficha: number) => void} negar Answers a tap that plays nothing.
   */

  /**
   * @param {Estado} vista
   * @param {Oferta} oferta
   * @param {boolean} deslizar
   * @returns {Blanco[]}
   */
  function pintar(vista, { posibles, senalada, negar }, deslizar) {
    const mias = vista.fichas[vista.turno];
    const clave = (/** @type {Posible} */ { jugada }) =>
      [colorDe[vista.turno][jugada.ficha], mias[jugada.ficha], jugada.pasos].join();
    const candidatas = senalada ? [senalada, ...posibles] : posibles;
    // Twins share one mark, and one stop for the Tab key.
    const distintas = candidatas.filter((p) => p === candidatas.find((otra) => clave(otra) === clave(p)));
    const poses = colocar(vista, distintas, deslizar);
    pintarBarreras(vista);

    const blancos = todas.map(({ asiento, ficha, el, pose }) => {
      const esta = (/** @type {Posible | null} */ p) => asiento === vista.turno && p?.jugada.ficha === ficha;
      const posible = posibles.find(esta);
      const nombre = ctx.nombrar(vista.apuntes.fichas[asiento][ficha]);
      const posicion = vista.fichas[asiento][ficha];
      el.classList.toggle("senalada", esta(senalada));
      el.classList.toggle("en-meta", posicion > 0 && !plano.celda(colorDe[asiento][ficha], posicion));
      poner(el, {
        "aria-label": posible ? `${nombre}: ${posible.previa.texto}` : nombre,
        "aria-disabled": !posible,
        tabindex: posible && distintas.some(esta) ? 0 : -1,
      });
      const tocar = () => (posible ? ctx.jugar(posible.jugada) : negar(el, asiento, ficha));
      return { el, ...pose, activo: Boolean(posible), tocar };
    });

    const marcas = distintas.map((posible, i) => {
      const activo = posibles.some((otra) => clave(otra) === clave(posible));
      const el = marca(vista.turno, posible, activo);
      el.classList.toggle("senalada", posible === senalada);
      el.style.transform = transformar(poses[i]);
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
    llenar(rastros, distintas.map((p, i) => rastro(vista, p, poses[i], p === senalada)).reverse());
    return [...marcas, ...blancos];
  }

  /** @type {(asiento: number, posible: Posible, activo: boolean) => HTMLElement} */
  const marca = (asiento, { jugada, previa }, activo) =>
    h(
      "button",
      {
        type: "button",
        class: "destino",
        tabindex: -1,
        "aria-label": `Con ${jugada.pasos}, ${previa.texto}`,
        "aria-disabled": !activo,
        ...tintes(asiento, colorDe[asiento][jugada.ficha]),
      },
      previa.come === null ? dibujarHuella(asiento, jugada.pasos) : dibujarMira(),
    );

  /** @type {(vista: Estado, posible: Posible, fin: Pose, senalada: boolean) => SVGElement} */
  function rastro({ turno, fichas }, { jugada, previa }, fin, senalada) {
    const { pose, color } = piezas[turno][jugada.ficha];
    const puntos = [pose];
    for (let p = fichas[turno][jugada.ficha] + 1; p < previa.hasta; p++)
      puntos.push(plano.pose(ocupante(turno, jugada.ficha, p)));
    const points = [...puntos, fin].map(({ x, y }) => `${x},${y}`).join(" ");
    return svg("polyline", { points, class: senalada && "senalada", ...tintes(turno, color) });
  }

  /**
   * Takes a piece through those poses, rising between each and the next.
   * @param {(typeof todas)[number]} pieza
   * @param {Pose[]} poses
   * @param {number} ms
   * @param {number} altura How much larger it looks at the top of a hop.
   */
  async function saltar(pieza, poses, ms, altura) {
    const cuadros = [{ transform: transformar(pieza.pose), easing: "ease-out" }];
    for (const pose of poses) {
      const { x, y, escala } = pieza.pose;
      const cima = {
        x: (x + pose.x) / 2,
        y: (y + pose.y) / 2 - 0.25,
        escala: (altura * (escala + pose.escala)) / 2,
      };
      cuadros.push(
        { transform: transformar(cima), easing: "ease-in" },
        { transform: transformar(pose), easing: "ease-out" },
      );
      pieza.pose = pose;
    }
    pieza.el.style.transform = transformar(pieza.pose);
    pieza.el.classList.add("en-el-aire");
    await ctx.ritmo.animar(pieza.el, cuadros, ms);
    pieza.el.classList.remove("en-el-aire");
  }

  return {
    capas: [rastros, barreras, ...grupos, destinos],
    tintes,
    pintar,
    pintarBarreras,
    /** @type {(asiento: number, ficha: number) => Pose} */
    poseDe: (asiento, ficha) => piezas[asiento][ficha].pose,
    /** @type {(asiento: number, ficha: number, camino: number[], ms: number) => Promise<void>} */
    caminar: (asiento, ficha, camino, ms) =>
      saltar(
        piezas[asiento][ficha],
        camino.map((posicion) => plano.pose(ocupante(asiento, ficha, posicion))),
        ms,
        1.3,
      ),
    /** @type {(asiento: number, ficha: number) => Promise<void>} */
    devolver: (asiento, ficha) =>
      saltar(piezas[asiento][ficha], [plano.pose(ocupante(asiento, ficha, -1))], 560, 2.1),
  };
}
