// Puntos y Cajas: a quilt with pins, yarn for lines and felt patches for boxes.

import { h, llenar, poner } from "../../comun/dom.js";
import { figura } from "../../comun/figura.js";
import { alTocar } from "./gestos.js";
import { marca } from "./marcas.js";
import { centro, distancia, masCercana, vecina } from "./plano.js";

/** @import {Contexto, Posible, Vista} from "../../comun/tipos.js" */
/** @import {Punto, Tablero} from "./plano.js" */
/**
 * @typedef {object} Estado
 * @property {(number | null)[]} lineas
 * @property {(number | null)[]} cajas
 * @property {number | null} turno
 * @property {number | null} ultima
 * @property {{faltan: number[]}} apuntes
 */
/** @typedef {{cajas: number[], abre: boolean}} Previa */

/** @type {Record<string, Punto>} */
const FLECHAS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const COSER = [{ transform: "scaleX(0.1)" }, { transform: "none" }];
const BROTAR = [
  { transform: "scale(0.2) rotate(-18deg)", opacity: 0, easing: "ease-out" },
  { transform: "scale(1.14) rotate(3deg)", opacity: 1, offset: 0.55, easing: "ease-in-out" },
  { transform: "none" },
];

/**
 * @param {Contexto<Estado, Tablero, Previa>} ctx
 * @returns {Vista<Estado, {cajas: number[]}>}
 */
export function crearVista(ctx) {
  const { lado, lineas } = ctx.tablero;
  let estado = ctx.vista;
  /** @type {Map<number, Posible<Previa>>} */
  let posibles = new Map();
  /** The board is one tab stop: this line. */
  let parada = 0;
  /** Raised by every paint, which ends the animation under way. */
  let epoca = 0;

  const botones = lineas.map((linea, n) => {
    const [x, y] = centro(linea);
    const clase = Number.isInteger(x) ? "linea de-pie" : "linea";
    return h("button", { class: clase, type: "button", tabindex: -1, "data-linea": n, "--x": x, "--y": y });
  });
  const cajas = ctx.tablero.cajas.map((_, n) =>
    h("div", { class: "caja", role: "img", "--x": (n % lado) + 0.5, "--y": Math.floor(n / lado) + 0.5 }),
  );
  const hebra = h("i", { class: "hebra", hidden: true });
  const rejilla = h(
    "div",
    { class: "rejilla", "data-tocable": true },
    enOrdenDeLectura([...botones, ...cajas]),
    hebra,
  );
  const pano = h(
    "div",
    { class: "pano", role: "group", "aria-label": "Tablero: recórrelo con las flechas", onkeydown: teclear },
    h("i", { class: "colcha" }),
    rejilla,
  );
  // They only say whose each sign is: names and scores are on the stage.
  const placas = ctx.asientos.map((quien, asiento) =>
    h("div", { class: "placa", "--color": quien.color }, figura(quien, "retrato"), marca(asiento)),
  );
  const mesa = h(
    "div",
    { class: "cajas", "data-lado": lado, "--lado": lado },
    pano,
    h("div", { class: "placas", "aria-hidden": true }, placas),
  );

  const libre = (/** @type {number} */ linea) => estado.lineas[linea] === null;
  // It is set only where it shows: on the cloth, it would restyle and redraw every line at each turn.
  const colorDelTurno = () => (estado.turno === null ? null : ctx.asientos[estado.turno].color);
  const apuntar = resaltador("apuntada");
  const resaltarPista = resaltador("senalada");
  alTocar(pano, rejilla, ctx.tablero, {
    libre,
    elegir,
    estirar,
    apuntar: (linea) => apuntar(linea === null ? null : posibles.get(linea)),
  });

  /**
   * Gives a class to one move's line, and the boxes that it would close, at a time.
   * @param {string} clase
   */
  function resaltador(clase) {
    /** @type {HTMLElement[]} */
    let resaltados = [];
    return (/** @type {Posible<Previa> | null | undefined} */ posible) => {
      for (const el of resaltados) el.classList.remove(clase);
      resaltados = posible
        ? [botones[posible.jugada.linea], ...posible.previa.cajas.map((n) => cajas[n])]
        : [];
      for (const el of resaltados) poner(el, { "--turno": colorDelTurno() }).classList.add(clase);
    };
  }

  const resaltarElegida = resaltador("elegida");

  /**
   * @param {Punto | null} de
   * @param {Punto} a
   */
  function estirar(de, a) {
    hebra.hidden = !de || !posibles.size;
    if (!de) return;
    const angulo = Math.atan2(a[1] - de[1], a[0] - de[0]);
    hebra.style.transform = `translate(${de[0]}em, ${de[1]}em) rotate(${angulo}rad) scaleX(${distancia(de, a)})`;
  }

  /** @param {number | null} linea */
  function elegir(linea) {
    const posible = linea === null ? null : posibles.get(linea);
    if (posible) {
      resaltarElegida(posible);
      ctx.jugar(posible.jugada);
    } else if (linea === null) {
      ctx.rechazar(rejilla, posibles.size ? "Toca cerca de una línea libre" : undefined);
    } else {
      ctx.rechazar(botones[linea], posibles.size ? "Esa línea ya está trazada" : undefined);
    }
  }

  /** @param {KeyboardEvent} evento */
  function teclear(evento) {
    const flecha = FLECHAS[evento.key];
    // The focus moves on to a free line, so a held Enter would play the whole game.
    if (flecha || (evento.repeat && evento.key === "Enter")) evento.preventDefault();
    const desde = botones.indexOf(/** @type {HTMLButtonElement} */ (evento.target));
    if (flecha && desde >= 0) pararEn(vecina(lineas, desde, flecha)).focus();
  }

  /** @param {number} linea */
  function pararEn(linea) {
    botones[parada].tabIndex = -1;
    parada = linea;
    return poner(botones[linea], { tabindex: 0 });
  }

  function pararEnLibre() {
    const conTeclado = botones[parada].matches(":focus-visible");
    const boton = pararEn(masCercana(lineas, centro(lineas[parada]), libre) ?? parada);
    if (conTeclado) boton.focus();
  }

  /** @param {number} linea */
  function describir(linea) {
    const dueno = estado.lineas[linea];
    const nombre = `Línea ${lineas[linea].nombre}`;
    if (dueno !== null) {
      return `${nombre}: de ${ctx.asientos[dueno].nombre}${linea === estado.ultima ? ", la última" : ""}`;
    }
    const previa = posibles.get(linea)?.previa;
    if (previa?.cajas.length) return `${nombre}: cierra ${previa.cajas.length === 1 ? "1 caja" : "2 cajas"}`;
    return `${nombre}: libre${previa?.abre ? ", deja una caja con tres lados" : ""}`;
  }

  function rotular() {
    botones.forEach((boton, n) => {
      poner(boton, { "aria-label": describir(n), "aria-disabled": !posibles.has(n) });
    });
    cajas.forEach((caja, n) => {
      const dueno = estado.cajas[n];
      const faltan = estado.apuntes.faltan[n];
      const abierta = faltan === 1 ? "le falta 1 lado" : `le faltan ${faltan} lados`;
      const como = dueno === null ? abierta : `de ${ctx.asientos[dueno].nombre}`;
      poner(caja, { "aria-label": `Caja ${ctx.tablero.cajas[n]}: ${como}` });
    });
  }

  /**
   * Sews on, or takes off, a line's yarn or a box's patch.
   * @param {HTMLElement} el
   * @param {number | null} dueno
   */
  function vestir(el, dueno) {
    if (el.dataset.dueno === dueno?.toString()) return;
    poner(el, { "data-dueno": dueno, "--color": dueno === null ? null : ctx.asientos[dueno].color });
    // The yarn wears no sign, so that chains stand out.
    llenar(el, dueno !== null && h("span", {}, !el.dataset.linea && marca(dueno)));
  }

  /** @param {Estado} vista */
  function pintar(vista) {
    epoca++;
    estado = vista;
    for (const resaltar of [apuntar, resaltarPista, resaltarElegida]) resaltar(null);
    botones.forEach((boton, n) => {
      vestir(boton, vista.lineas[n]);
      boton.classList.toggle("ultima", n === vista.ultima);
    });
    cajas.forEach((caja, n) => {
      vestir(caja, vista.cajas[n]);
    });
    placas.forEach((placa, asiento) => {
      placa.classList.toggle("en-turno", asiento === vista.turno);
    });
    rotular();
  }

  /** @type {Vista<Estado, {cajas: number[]}>["animar"]} */
  async function animar(_antes, { jugada, sucesos, detalle }, despues) {
    pintar(despues);
    const mia = epoca;
    ctx.sonar("linea");
    const [lana] = botones[jugada.linea].children;
    for (const caja of detalle.cajas) ctx.ritmo.animar(cajas[caja].children[0], BROTAR, 380);
    // Only the yarn is waited for: the patches finish growing while the next box of a chain is taken.
    await ctx.ritmo.animar(lana, COSER, { duration: detalle.cajas.length ? 90 : 190, easing: "ease-out" });
    if (mia !== epoca) return;
    if (detalle.cajas.length) ctx.sonar("captura");
    for (const suceso of sucesos) ctx.suceso(suceso);
  }

  pararEn(0);
  pintar(ctx.vista);
  ctx.raiz.append(mesa);

  return {
    pintar,
    animar,
    senalar: resaltarPista,
    permitir(quien) {
      posibles = new Map(quien === null ? [] : ctx.posibles().map((p) => [p.jugada.linea, p]));
      if (posibles.size) {
        resaltarElegida(null);
        pararEnLibre();
      }
      rotular();
    },
    destruir() {
      epoca++;
      mesa.remove();
    },
  };
}

/** @param {HTMLElement[]} piezas */
function enOrdenDeLectura(piezas) {
  const en = (/** @type {HTMLElement} */ el, /** @type {string} */ eje) =>
    Number(el.style.getPropertyValue(eje));
  return piezas.sort((a, b) => en(a, "--y") - en(b, "--y") || en(a, "--x") - en(b, "--x"));
}
