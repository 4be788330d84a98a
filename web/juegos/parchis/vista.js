// Parchís, with one colour or two, and Parqués.

import { h, llenar, poner } from "../../comun/dom.js";
import { crearBandeja } from "./bandeja.js";
import { crearCasas } from "./casas.js";
import { alAndar, LECTURA_MS, REGRESO_MS, SALIDA_MS, TIRO_MS, trasTirar } from "./compas.js";
import { dibujarTablero } from "./dibujo.js";
import { crearFichas } from "./fichas.js";
import { ofrecer, pasosDeEntrada, pasosJugables } from "./oferta.js";
import { crearPlano, LADO, masCercano, transformar } from "./plano.js";

/** @import {Blanco} from "./fichas.js" */
/** @import {Contexto, Cual, Detalle, Estado, Posible, Relato} from "./tipos.js" */

/**
 * @param {Contexto} ctx
 * @returns {import("../../comun/tipos.js").Vista<Estado, Detalle>}
 */
export function crearVista(ctx) {
  const abajo = ctx.yo ?? 0;
  const plano = crearPlano(ctx.tablero, abajo);
  const fichas = crearFichas(ctx, plano);
  const casas = crearCasas(ctx, plano);
  const { pano, rejas } = dibujarTablero(ctx, plano);
  const encima = h("div", { class: "encima" }, casas.capas, fichas.capas, rejas);
  const tabla = h(
    "div",
    { class: "tabla", "--unidades": LADO, "data-tocable": true, onclick: alTocar },
    pano,
    encima,
  );
  const bandejas = ctx.enfrentados
    ? [abajo, 1 - abajo].map((asiento) => crearBandeja(ctx, () => [asiento], elegirDado))
    : [crearBandeja(ctx, () => ctx.aqui, elegirDado)];
  const [cercana, lejana] = bandejas.map(({ el }) => el);
  lejana?.classList.add("lejana");
  const raiz = h("div", { class: "parchis" }, lejana, tabla, cercana);

  let vista = ctx.vista;
  /** @type {Posible[]} */
  let posibles = [];
  /** @type {Posible | null} */
  let senalada = null;
  /** @type {Blanco[]} */
  let blancos = [];
  let elegido = 0; // the steps of the chosen die, or of both
  let escogida = false; // whether a person here was asked for the move that comes next
  let escena = 0; // changes when a state is painted cold, so that an animation under way gives up

  function refrescar(deslizar = true) {
    if (!pasosJugables(vista, posibles).includes(elegido)) elegido = pasosDeEntrada(vista, posibles);
    const oferta = {
      ...ofrecer(vista, posibles, elegido),
      senalada: senalada?.previa ? senalada : null,
      negar,
    };
    blancos = fichas.pintar(vista, oferta, deslizar);
    casas.pintar(vista);
    for (const bandeja of bandejas) bandeja.pintar(vista, posibles, elegido, senalada);
    poner(raiz, { "data-bandejas": cercana.hidden ? 0 : bandejas.length });
  }

  /** @param {number} pasos */
  function elegirDado(pasos) {
    elegido = pasos;
    ctx.sonar("toque");
    refrescar();
  }

  /** @type {(el: HTMLElement, cual: Cual) => void} */
  function negar(el, { asiento, ficha }) {
    if (!posibles.length) return ctx.rechazar(el);
    if (posibles[0].jugada.t === "tirar") return ctx.rechazar(el, "Primero hay que tirar.");
    const { frenos, dueno } = vista.apuntes;
    if (asiento !== dueno) return ctx.rechazar(el, ctx.nombrar(`Esa ficha es de {${asiento}}.`));
    const freno = (frenos[vista.premio || elegido] ?? Object.values(frenos)[0])?.[ficha];
    const otra = posibles.find(({ jugada }) => jugada.ficha === ficha);
    ctx.rechazar(
      el,
      otra ? `${freno} Prueba con el ${otra.jugada.pasos}.` : freno || "Esa ficha ya llegó a la meta.",
    );
  }

  /** A finger takes the nearest target; a key or a screen reader, the one that it is on. */
  function alTocar(/** @type {MouseEvent} */ evento) {
    const caja = tabla.getBoundingClientRect();
    const toque = {
      x: ((evento.clientX - caja.left) / caja.width - 0.5) * LADO,
      y: ((evento.clientY - caja.top) / caja.height - 0.5) * LADO,
    };
    const directo = blancos.find(({ el }) => el.contains(/** @type {Node} */ (evento.target)));
    (evento.detail ? masCercano(toque, blancos) : directo)?.tocar();
  }

  /** Whoever plays with the keyboard finds the focus on the next thing to press. */
  function llevarFoco() {
    const siguiente = raiz.querySelector('.ficha[tabindex="0"], .tirar[tabindex="0"]');
    if (raiz.querySelector("button:focus-visible") && siguiente instanceof HTMLElement) siguiente.focus();
  }

  /** @type {(relato: Relato, escogida: boolean, sigue: () => boolean) => Promise<void>} */
  async function animarTirada({ asiento, jugada, sucesos, detalle }, escogida, sigue) {
    const [tiro, ...resto] = sucesos;
    const { dueno } = detalle;
    const reintenta = vista.apuntes.intentos > 0 && !detalle.liberadas.length;
    const ms = reintenta && !escogida ? TIRO_MS / 2 : TIRO_MS;
    const bandeja = bandejas.find((una) => una.es(asiento));
    ctx.suceso(tiro);
    ctx.sonar("dados");
    if (bandeja) {
      casas.despejar();
      bandeja.lanzar(jugada.dados, ms);
    } else casas.lanzar(asiento, jugada.dados, ms);
    await ctx.ritmo.esperar(trasTirar(detalle, { escogida, propia: Boolean(bandeja), reintenta }));
    if (!sigue()) return;
    anunciar(resto, detalle);
    if (detalle.liberadas.length) ctx.sonar("logro");
    await Promise.all(
      detalle.liberadas.map((ficha) => fichas.llevar({ asiento: dueno, ficha }, [0], SALIDA_MS)),
    );
  }

  /** @type {(relato: Relato, despues: Estado, escogida: boolean, sigue: () => boolean) => Promise<void>} */
  async function animarJugada({ jugada, sucesos, detalle }, despues, escogida, sigue) {
    const { camino, premio } = detalle;
    const cual = { asiento: detalle.dueno, ficha: jugada.ficha };
    const ms = detalle.corona ? REGRESO_MS : alAndar(camino, { escogida, dados: ctx.tablero.dados });
    const pisadas = Math.min(camino.length, Math.floor(ms / 60));
    for (let i = 1; i <= pisadas; i++)
      ctx.ritmo.esperar((ms * i) / pisadas).then(() => sigue() && ctx.sonar("paso"));
    fichas.pintarBarreras(vista, despues);
    await fichas.llevar(cual, camino, ms);
    if (!sigue()) return;
    anunciar(sucesos, detalle);
    const llego = camino.at(-1) === ctx.tablero.colores[0].ruta.length;
    if (llego) ctx.sonar("logro");
    if (premio || llego) celebrar(premio ? `+${premio}` : "👑", cual);
    if (detalle.soplo) celebrar("💨", detalle.soplo);
    if (detalle.perdida && !detalle.devueltas.length) await ctx.ritmo.esperar(LECTURA_MS);
  }

  /** @type {(sucesos: Relato["sucesos"], detalle: Detalle) => void} */
  function anunciar(sucesos, { aviso }) {
    for (const suceso of sucesos) ctx.suceso(suceso);
    if (aviso) ctx.decir(aviso);
  }

  /** @type {(texto: string, cual: Cual) => Promise<void>} */
  async function celebrar(texto, cual) {
    const { x, y } = fichas.poseDe(cual);
    const alReves = ctx.enfrentados && cual.asiento !== abajo;
    const el = h("span", { class: "premio", "aria-hidden": true }, texto);
    /** @type {(cerca: number, escala: number) => string} */
    const pose = (cerca, escala) =>
      `${transformar({ x: x * cerca, y: y * cerca - (1 - cerca), escala })} rotate(${alReves ? 172 : -8}deg)`;
    encima.append(el);
    const cuadros = [
      { transform: pose(1, 0.6), opacity: 0, easing: "ease-out" },
      { transform: pose(0.86, 2.3), opacity: 1, offset: 0.2 },
      { transform: pose(0.8, 2), opacity: 1, offset: 0.75 },
      { transform: pose(0.76, 2), opacity: 0 },
    ];
    await ctx.ritmo.animar(el, cuadros, 1000);
    el.remove();
  }

  /** @type {(nueva: Estado, deslizar: boolean) => void} */
  function mostrar(nueva, deslizar) {
    [vista, senalada, elegido, escogida] = [nueva, null, 0, false];
    posibles = [];
    refrescar(deslizar);
  }

  llenar(ctx.raiz, raiz);
  refrescar(false);

  return {
    permitir(quien) {
      posibles = quien === null ? [] : ctx.posibles();
      escogida ||= quien !== null;
      refrescar();
      if (quien !== null) llevarFoco();
    },
    async animar(antes, relato, despues) {
      const [mia, pedida] = [++escena, escogida];
      const sigue = () => mia === escena;
      const { soplo, devueltas: comidas } = relato.detalle;
      const devueltas = soplo ? [...comidas, soplo] : comidas;
      mostrar(antes, true);
      await (relato.jugada.t === "tirar"
        ? animarTirada(relato, pedida, sigue)
        : animarJugada(relato, despues, pedida, sigue));
      if (sigue() && devueltas.length) {
        ctx.sonar("captura");
        await Promise.all(devueltas.map((cual) => fichas.llevar(cual, [-1], REGRESO_MS)));
      }
      if (sigue()) mostrar(despues, true);
    },
    pintar(nueva) {
      escena++;
      casas.despejar();
      mostrar(nueva, false);
    },
    senalar(posible) {
      if (!posible && !senalada) return;
      senalada = posible;
      elegido = posible?.jugada.pasos ?? elegido;
      refrescar();
    },
    destruir() {
      escena++;
      raiz.remove();
    },
  };
}
