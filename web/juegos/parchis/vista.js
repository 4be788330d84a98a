// Parchís, with one colour or two.

import { h, llenar } from "../../comun/dom.js";
import { crearBandeja, crearCentro, pasosJugables, TIRO_MS } from "./dados.js";
import { dibujarTablero } from "./dibujo.js";
import { crearFichas } from "./fichas.js";
import { crearPlano, LADO, masCercano, transformar } from "./plano.js";

/** @import {Blanco} from "./fichas.js" */
/** @import {Contexto, Detalle, Estado, Posible, Relato} from "./tipos.js" */

const SALTO_MS = 105;
const SALIDA_MS = 280;
const LECTURA_MS = 550; // the pause on something that could not be played

/**
 * @param {Contexto} ctx
 * @returns {import("../../comun/tipos.js").Vista<Estado, Detalle>}
 */
export function crearVista(ctx) {
  const abajo = ctx.yo ?? 0;
  const colores = new Set(ctx.tablero.fichas[0]).size;
  const plano = crearPlano(ctx.tablero, abajo);
  const fichas = crearFichas(ctx, plano);
  const centro = crearCentro(ctx, colores, elegirDado);
  const bandejas = [0, 1].map((asiento) => crearBandeja(ctx, asiento, fichas.tintes));
  const tabla = h(
    "div",
    { class: "tabla", "--unidades": LADO, "data-tocable": true, onclick: alTocar },
    dibujarTablero(ctx, plano),
    h("div", { class: "encima" }, centro.el, fichas.capas),
  );
  bandejas[1 - abajo].el.classList.add("lejana");
  const raiz = h(
    "div",
    { class: "parchis", "data-modo": ctx.aqui.length > 1 ? "local" : "ia" },
    bandejas[1 - abajo].el,
    tabla,
    bandejas[abajo].el,
  );

  let vista = ctx.vista;
  /** @type {Posible[]} */
  let posibles = [];
  /** @type {Posible | null} */
  let senalada = null;
  /** @type {Blanco[]} */
  let blancos = [];
  let elegido = 0; // the steps of the chosen die
  let escena = 0; // changes when a state is painted cold, so that an animation under way gives up

  function refrescar(deslizar = true) {
    const jugadas = posibles.filter(({ jugada }) => jugada.t === "mover");
    const jugables = pasosJugables(jugadas);
    if (!jugables.includes(elegido)) elegido = jugables[0] ?? 0;
    // A way out of home is on offer whichever die is chosen: a tap there can mean nothing else.
    const ofrecidas = jugadas.filter(
      ({ jugada }) => vista.premio || jugada.pasos === elegido || vista.fichas[vista.turno][jugada.ficha] < 0,
    );
    const oferta = { posibles: ofrecidas, senalada: senalada?.previa ? senalada : null, negar };
    blancos = [...fichas.pintar(vista, oferta, deslizar), ...centro.pintar(vista, posibles, elegido)];
    for (const bandeja of bandejas) bandeja.pintar(vista, posibles, elegido, senalada);
  }

  /** @param {number} pasos */
  function elegirDado(pasos) {
    elegido = pasos;
    ctx.sonar("toque");
    refrescar();
  }

  /** @type {(el: HTMLElement, asiento: number, ficha: number) => void} */
  function negar(el, asiento, ficha) {
    if (!posibles.length) return ctx.rechazar(el);
    if (posibles[0].jugada.t === "tirar") return ctx.rechazar(el, "Primero hay que tirar.");
    if (asiento !== vista.turno) return ctx.rechazar(el, ctx.nombrar(`Esa ficha es de {${asiento}}.`));
    const { frenos } = vista.apuntes;
    const freno = (frenos[vista.premio || elegido] ?? Object.values(frenos)[0])[ficha];
    const otra = posibles.find(({ jugada }) => jugada.ficha === ficha);
    ctx.rechazar(el, otra ? `${freno} Prueba con el ${otra.jugada.pasos}.` : freno);
  }

  /** A finger takes the nearest target; a key or a screen reader, the one that it is on. */
  function alTocar(/** @type {MouseEvent} */ evento) {
    const caja = tabla.getBoundingClientRect();
    const toque = {
      x: ((evento.clientX - caja.left) / caja.width - 0.5) * LADO,
      y: ((evento.clientY - caja.top) / caja.height - 0.5) * LADO,
    };
    const directo = blancos.find(({ el }) => el.contains(/** @type {Node} */ (evento.target)));
    const aCiegas = !evento.detail || directo?.el.matches(".tirado");
    (aCiegas ? directo : masCercano(toque, blancos))?.tocar();
  }

  /** Whoever plays with the keyboard finds the focus on the next thing to press. */
  function llevarFoco() {
    const siguiente = raiz.querySelector('.ficha[tabindex="0"], .bandeja[tabindex="0"]');
    if (raiz.querySelector(":focus-visible") && siguiente instanceof HTMLElement) siguiente.focus();
  }

  /** @param {Relato} relato */
  async function animarTirada({ asiento, jugada, sucesos, detalle }) {
    const mia = escena;
    const [tiro, ...resto] = sucesos;
    ctx.suceso(tiro);
    ctx.sonar("dados");
    bandejas[asiento].vaciar();
    const vuelo = centro.lanzar(jugada.dados, asiento === abajo);
    // The table pauses before an AI's move, and the dice can settle during that pause.
    await (ctx.asientos[asiento].ia && !detalle.perdida ? ctx.ritmo.esperar(TIRO_MS * 0.8) : vuelo);
    if (mia !== escena) return;
    anunciar(resto, detalle);
    if (detalle.devuelta) {
      await ctx.ritmo.esperar(LECTURA_MS);
      if (mia !== escena) return;
      ctx.sonar("captura");
      await fichas.devolver(asiento, detalle.devuelta.ficha);
    }
  }

  /** @type {(relato: Relato, despues: Estado) => Promise<void>} */
  async function animarJugada({ asiento, jugada, sucesos, detalle }, despues) {
    const mia = escena;
    const { camino, devuelta, premio } = detalle;
    // An AI hurries, so that its whole turn stays under two seconds.
    const tope = camino.length > 7 ? 900 : ctx.asientos[asiento].ia ? 480 / colores : 620;
    const ms = Math.min(camino[0] === 0 ? SALIDA_MS : SALTO_MS * camino.length + 40, tope);
    const pisadas = Math.min(camino.length, Math.floor(ms / 60));
    for (let i = 1; i <= pisadas; i++)
      ctx.ritmo.esperar((ms * i) / pisadas).then(() => mia === escena && ctx.sonar("paso"));
    fichas.pintarBarreras(vista, despues);
    await fichas.caminar(asiento, jugada.ficha, camino, ms);
    if (mia !== escena) return;
    anunciar(sucesos, detalle);
    if (devuelta || premio) ctx.sonar(devuelta ? "captura" : "logro");
    if (premio) celebrar(premio, asiento, jugada.ficha);
    if (devuelta) await fichas.devolver(devuelta.asiento, devuelta.ficha);
  }

  /** @type {(sucesos: Relato["sucesos"], detalle: Detalle) => void} */
  function anunciar(sucesos, { aviso }) {
    for (const suceso of sucesos) ctx.suceso(suceso);
    if (aviso) ctx.decir(aviso);
  }

  /** @type {(premio: number, asiento: number, ficha: number) => Promise<void>} */
  async function celebrar(premio, asiento, ficha) {
    const { x, y } = fichas.poseDe(asiento, ficha);
    const alReves = ctx.enfrentados && asiento !== abajo;
    const el = h("span", { class: "premio", "aria-hidden": true }, `+${premio}`);
    /** @type {(cerca: number, escala: number) => string} */
    const pose = (cerca, escala) =>
      `${transformar({ x: x * cerca, y: y * cerca - (1 - cerca), escala })} rotate(${alReves ? 172 : -8}deg)`;
    tabla.lastElementChild?.append(el);
    const cuadros = [
      { transform: pose(1, 0.3), opacity: 0, easing: "ease-out" },
      { transform: pose(0.86, 1.15), opacity: 1, offset: 0.2 },
      { transform: pose(0.8, 1), opacity: 1, offset: 0.75 },
      { transform: pose(0.76, 1), opacity: 0 },
    ];
    await ctx.ritmo.animar(el, cuadros, 1000);
    el.remove();
  }

  /** @type {(nueva: Estado, deslizar: boolean) => void} */
  function mostrar(nueva, deslizar) {
    [vista, senalada, elegido] = [nueva, null, 0];
    posibles = [];
    refrescar(deslizar);
  }

  llenar(ctx.raiz, raiz);
  refrescar(false);

  return {
    permitir(quien) {
      posibles = quien === null ? [] : ctx.posibles();
      refrescar();
      if (quien !== null) llevarFoco();
    },
    async animar(antes, relato, despues) {
      const mia = ++escena;
      mostrar(antes, true);
      await (relato.jugada.t === "tirar" ? animarTirada(relato) : animarJugada(relato, despues));
      if (relato.detalle.perdida) await ctx.ritmo.esperar(LECTURA_MS);
      if (mia === escena) mostrar(despues, true);
    },
    pintar(nueva) {
      escena++;
      mostrar(nueva, false);
    },
    senalar(posible) {
      if (!posible && !senalada) return;
      senalada = posible;
      if (posible?.previa?.gasta.length === 1) elegido = posible.jugada.pasos;
      refrescar();
    },
    destruir() {
      escena++;
      raiz.remove();
    },
  };
}
