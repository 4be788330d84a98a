// Mancala's board: pits to press, the preview of a sowing, and the order in which a move is shown.

import { h, llenar, poner } from "../../comun/dom.js";
import { figura } from "../../comun/figura.js";
import { trazar } from "./plano.js";
import { alPulsar } from "./pulsar.js";
import { crearSemillas } from "./semillas.js";

/** @import {Contexto, Posible, Vista} from "../../comun/tipos.js" */
/** @import {Sitio, Tablero} from "./plano.js" */
/** @typedef {{hoyos: number[], turno: number | null}} Estado */
/**
 * @typedef {object} Siembra
 * @property {number[]} camino
 * @property {{enfrente: number, semillas: number} | null} captura
 * @property {number[]} barrida
 * @property {boolean} repite
 */

const AL_CAPTURAR = ["captura", "fiesta"];
const BRINCO = [{ scale: 1 }, { scale: 1.3 }, { scale: 1 }];
/** @type {Record<string, number>} */
const FLECHAS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** @param {number} n */
const semillas = (n) => (n === 1 ? "1 semilla" : `${n} semillas`);

/**
 * @param {Contexto<Estado, Tablero, Siembra>} ctx
 * @returns {Vista<Estado, Siembra>}
 */
export function crearVista(ctx) {
  const { filas, graneros } = ctx.tablero;
  const abajo = ctx.yo ?? 0;
  const sitios = trazar(ctx.tablero, abajo);
  let estado = ctx.vista;
  /** @type {Posible<Siembra>[]} */
  let posibles = [];
  /** @type {Posible<Siembra> | null} */
  let senalada = null;
  /** @type {Posible<Siembra> | null} */
  let mostrada = null;
  /** Raised by every cold paint, which ends the animation under way. */
  let epoca = 0;

  const cuentas = sitios.map(() => h("b", { class: "cuenta" }));
  /** @type {HTMLElement[]} */
  const hoyos = sitios.map(crearHoyo);
  const ribetes = siluetas([...sitios.keys()]);
  const montones = crearSemillas(sitios, ctx.ritmo, (hoyo, cuantas) => {
    llenar(poner(cuentas[hoyo], { "data-n": cuantas }), cuantas);
    poner(ribetes[hoyo], { hidden: !cuantas && !sitios[hoyo].granero });
  });
  const lados = filas.map((fila, asiento) =>
    h(
      "div",
      {
        class: `lado ${asiento === abajo ? "cerca" : "lejos"}`,
        role: "group",
        "aria-label": `Lado de ${ctx.asientos[asiento].nombre}`,
        "--color": ctx.asientos[asiento].color,
      },
      h(
        "div",
        { class: "ribetes" },
        [...fila, graneros[asiento]].map((hoyo) => ribetes[hoyo]),
      ),
      [...fila, graneros[asiento]].map((hoyo) => hoyos[hoyo]),
    ),
  );
  const letrero = h("div", { class: "letrero", "aria-hidden": true, hidden: true });
  const madera = h("div", { class: "madera" }, siluetas([...sitios.keys()]));
  const tabla = h("div", { class: "tabla" }, madera, lados[abajo], lados[1 - abajo], montones.capa, letrero);
  const mesa = h(
    "div",
    { class: "mancala", "data-enfrentados": ctx.enfrentados, onkeydown: moverFoco },
    tabla,
  );

  /**
   * The outlines of those hollows.
   * @param {number[]} cuales
   */
  function siluetas(cuales) {
    return cuales.map((hoyo) => {
      const { x, y, granero } = sitios[hoyo];
      return h("i", { class: granero ? "silueta larga" : "silueta", "--x": x, "--y": y });
    });
  }

  /**
   * @param {Sitio} sitio
   * @param {number} hoyo
   */
  function crearHoyo(sitio, hoyo) {
    const lugar = { "--x": sitio.x, "--y": sitio.y, "data-hoyo": hoyo };
    const partes = [h("span", { class: "cuenco" }), cuentas[hoyo]];
    if (sitio.granero) {
      const onclick = () => ctx.rechazar(hoyos[hoyo], "Lo que entra al granero ya no se siembra");
      return h(
        "div",
        { class: "granero", role: "img", onclick, ...lugar },
        partes,
        figura(ctx.asientos[sitio.asiento], "retrato"),
      );
    }
    const boton = h("button", { class: "hoyo", type: "button", ...lugar }, partes);
    alPulsar(boton, {
      mostrar: () => mostrar(posibleDe(hoyo) ?? senalada),
      ocultar: () => mostrar(senalada),
      elegir: () => elegir(hoyo),
    });
    return boton;
  }

  /** @param {number} hoyo */
  function posibleDe(hoyo) {
    return posibles.find(({ jugada }) => jugada.hoyo === hoyo);
  }

  /** @param {number} hoyo */
  function elegir(hoyo) {
    const posible = posibleDe(hoyo);
    const { asiento } = sitios[hoyo];
    if (posible) {
      ctx.jugar(posible.jugada);
      hoyos[hoyo].classList.add("sembrado");
    } else if (!posibles.length) {
      // A doubled tap is no mistake worth a nudge.
      if (!hoyos[hoyo].classList.contains("sembrado")) ctx.rechazar(hoyos[hoyo]);
    } else if (asiento === estado.turno) ctx.rechazar(hoyos[hoyo], "Ese hoyo está vacío");
    else ctx.rechazar(hoyos[hoyo], `Ese hoyo es de ${ctx.asientos[asiento].nombre}`);
  }

  /**
   * The arrows step through the pits that can be sown, the way that they lie on screen.
   * @param {KeyboardEvent} evento
   */
  function moverFoco(evento) {
    const paso = FLECHAS[evento.key];
    if (!paso || !posibles.length) return;
    evento.preventDefault();
    const botones = posibles.map(({ jugada }) => hoyos[jugada.hoyo]);
    if (estado.turno !== abajo) botones.reverse();
    const actual = botones.indexOf(/** @type {HTMLElement} */ (evento.target));
    botones.at(actual < 0 ? 0 : (actual + paso) % botones.length)?.focus();
  }

  /** @param {number} hoyo */
  function describir(hoyo) {
    const { asiento, granero, numero } = sitios[hoyo];
    const lugar = `${granero ? "Granero" : `Hoyo ${numero}`} de ${ctx.asientos[asiento].nombre}`;
    const previa = posibleDe(hoyo)?.previa;
    return `${lugar}: ${semillas(estado.hoyos[hoyo])}${previa ? `. ${desenlace(previa)}` : ""}`;
  }

  /** @param {Siembra} siembra */
  function desenlace(siembra) {
    const { asiento, granero, numero } = sitios[destino(siembra)];
    const donde = `La última cae en el ${granero ? "granero" : `hoyo ${numero}`} de ${ctx.asientos[asiento].nombre}`;
    return premio(siembra) ? `${donde}. ${premio(siembra)}` : donde;
  }

  function rotular() {
    hoyos.forEach((el, hoyo) => {
      poner(el, { "aria-label": describir(hoyo) });
      if (!sitios[hoyo].granero) poner(el, { "aria-disabled": !posibleDe(hoyo) });
    });
  }

  /**
   * Marks the way of a sowing, where it ends and what it earns.
   * @param {Posible<Siembra> | null} posible
   */
  function mostrar(posible) {
    if (posible === mostrada) return;
    mostrada = posible;
    const siembra = posible?.previa;
    hoyos.forEach((el, hoyo) => {
      el.classList.toggle("origen", hoyo === posible?.jugada.hoyo);
      el.classList.toggle("camino", !!siembra?.camino.includes(hoyo));
      el.classList.toggle("destino", !!siembra && hoyo === destino(siembra));
      el.classList.toggle("presa", !!siembra?.captura?.semillas && hoyo === siembra.captura.enfrente);
    });
    tabla.classList.toggle("con-pista", posible !== null && posible === senalada);
    letrero.hidden = !siembra || !premio(siembra);
    if (siembra) anunciar(siembra, posible.jugada.hoyo);
  }

  /**
   * @param {Siembra} siembra
   * @param {number} origen
   */
  function anunciar(siembra, origen) {
    const { y, cerca } = sitios[destino(siembra)];
    // Between two pits, so that it hides no count.
    const corrido = sitios[destino(siembra)].granero ? 0.52 * -Math.sign(y) : cerca ? 0.55 : -0.55;
    poner(letrero, {
      "--x": 0,
      "--y": y + corrido,
      class: `letrero ${sitios[origen].cerca ? "cerca" : "lejos"}`,
    });
    llenar(letrero, h("span", {}, premio(siembra)));
  }

  /** @param {Estado} vista */
  function pintar(vista) {
    epoca++;
    estado = vista;
    senalar(null);
    montones.repartir(vista.hoyos);
    for (const el of hoyos) el.classList.remove("sembrado");
    lados.forEach((lado, asiento) => {
      lado.classList.toggle("en-turno", asiento === vista.turno);
    });
    rotular();
  }

  /** @param {Posible<Siembra> | null} posible */
  function senalar(posible) {
    senalada = posible;
    hoyos.forEach((el, hoyo) => {
      el.classList.toggle("senalado", hoyo === posible?.jugada.hoyo);
    });
    mostrar(posible);
  }

  /** @type {Vista<Estado, Siembra>["animar"]} */
  async function animar(antes, { asiento, jugada, sucesos, detalle }, despues) {
    pintar(antes);
    const mia = epoca;
    const granero = graneros[asiento];
    const tintinear = () => ctx.sonar("semilla");
    const contar = (/** @type {boolean} */ deCaptura) => {
      for (const suceso of sucesos) if (AL_CAPTURAR.includes(suceso.tipo) === deCaptura) ctx.suceso(suceso);
    };

    hoyos[jugada.hoyo].classList.add("sembrado");
    await montones.sembrar(jugada.hoyo, detalle.camino, tintinear);
    hoyos[jugada.hoyo].classList.remove("sembrado");
    if (mia !== epoca) return;
    if (detalle.captura) {
      const { enfrente, semillas: robadas } = detalle.captura;
      if (robadas) ctx.sonar("captura");
      contar(true);
      await montones.guardar(robadas ? [enfrente, destino(detalle)] : [destino(detalle)], granero, tintinear);
      if (mia !== epoca) return;
    }
    if (detalle.repite) ctx.sonar("logro");
    if (detalle.repite || detalle.captura) ctx.ritmo.animar(cuentas[granero], BRINCO, 320);
    contar(false);
    if (detalle.barrida.length) {
      await ctx.ritmo.esperar(300);
      if (mia !== epoca) return;
      const suyo = graneros[sitios[detalle.barrida[0]].asiento];
      await montones.guardar(detalle.barrida, suyo, tintinear);
      if (mia !== epoca) return;
    }
    pintar(despues);
  }

  pintar(ctx.vista);
  ctx.raiz.append(mesa);

  return {
    pintar,
    animar,
    senalar,
    permitir(quien) {
      posibles = quien === null ? [] : ctx.posibles();
      mostrar(senalada);
      rotular();
    },
    destruir() {
      epoca++;
      mesa.remove();
    },
  };
}

/** @param {Siembra} siembra */
function destino({ camino }) {
  return camino[camino.length - 1];
}

/** @param {Siembra} siembra */
function premio({ captura, repite }) {
  if (captura) return captura.semillas ? `¡Capturas ${captura.semillas}!` : "La guardas";
  return repite ? "¡Repites!" : "";
}
