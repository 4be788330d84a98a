// The board: its rooms and lit cells, what a tap on them plays, and what a screen reader hears of them.

import { h, llenar, poner, svg } from "../../comun/dom.js";
import { crearCamara } from "./camara.js";
import { CELDA, cajaDe, pixel } from "./medidas.js";
import { crearOrillas } from "./orillas.js";
import { enumerar, nombre, pasos, sitio } from "./palabras.js";
import { crearPiezas } from "./piezas.js";
import { capa, contorno, flechas, fondo, letrero } from "./plano.js";

/** @import { Caja, Caso, Celda, Lugar } from "./tipos.js" */

/** How far from a lit cell, in cells, a tap still takes it. */
const IMAN = 1.3;

/** @type {Record<string, Celda>} */
const FLECHAS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(el: HTMLElement, caja: Caja) => HTMLElement} */
function situar(el, { x, y, ancho, alto }) {
  const medidas = { left: pixel(x), top: pixel(y), width: ancho * CELDA, height: alto * CELDA };
  for (const [lado, px] of Object.entries(medidas)) el.style.setProperty(lado, `${px}px`);
  return el;
}

/** @param {Caso} caso */
export function crearCasona(caso) {
  const { ctx, tablero } = caso;
  const cuartos = Object.keys(tablero.cuartos).map((id) => ({
    id,
    rotulo: letrero(tablero, id),
    boton: situar(h("button", { class: "cuarto", "data-cuarto": id }), cajaDe(tablero, id)),
  }));
  const velo = svg("path", { class: "velo" });
  const luces = svg("path", { class: "luces" });
  const botones = h("div", {
    role: "group",
    "aria-label": "Casillas del pasillo; recórrelas con las flechas",
  });
  const diana = h("span", { class: "diana", hidden: true });
  const piezas = crearPiezas(caso);
  const mundo = h(
    "div",
    { class: "mundo", role: "group", "aria-label": "La casona", onclick: tocarPasillo },
    // Drawings are always inert, so that a sheet which makes the board so does not restyle them.
    h("div", { inert: true }, fondo(tablero), capa(tablero, "impreso", flechas(tablero), velo, luces)),
    cuartos.map(({ boton }) => boton),
    diana,
    h("div", { inert: true }, capa(tablero, "letreros", ...cuartos.map(({ rotulo }) => rotulo))),
    botones,
    piezas.el,
  );
  const orillas = crearOrillas(caso, (id, boton) =>
    puedeAndar() ? tocarCuarto(id, boton) : camara.asomar(id),
  );
  const camara = crearCamara(caso, mundo, (encuadre, ventana) => {
    const aLaOrilla = orillas.colocar(encuadre, ventana);
    for (const { id, rotulo } of cuartos) rotulo.classList.toggle("cortado", aLaOrilla.has(id));
  });
  camara.el.append(orillas.el);
  /** @type {{celda: Celda, boton: HTMLElement}[]} */
  let celdas = [];

  const puedeAndar = () => caso.jugadas.some(({ t }) => t === "ir");
  const lleva = (/** @type {string} */ id) => puedeAndar() && id in caso.vista.apuntes.rumbos;

  /** @param {Lugar} a */
  function ir(a) {
    ctx.sonar("toque");
    ctx.jugar({ t: "ir", a });
  }

  /** @type {(boton: HTMLElement, lugar: Lugar, tocar: () => void) => void} */
  function atender(boton, lugar, tocar) {
    poner(boton, {
      onclick(/** @type {MouseEvent} */ evento) {
        evento.stopPropagation();
        tocar();
      },
      onfocus: () => boton.matches(":focus-visible") && camara.asomar(lugar),
    });
  }

  /** @type {(id: string, boton: HTMLElement) => void} */
  function tocarCuarto(id, boton) {
    const { apuntes, fase } = caso.vista;
    if (lleva(id)) ir(apuntes.rumbos[id].a);
    else if (puedeAndar()) ctx.rechazar(boton, "Escoge otro cuarto o una casilla iluminada.");
    else ctx.rechazar(boton, caso.jugadas.length && fase === "abrir" ? "Primero tira los dados." : undefined);
  }

  for (const { id, boton } of cuartos) atender(boton, id, () => tocarCuarto(id, boton));

  /** @type {(distancia: (celda: Celda) => number, tope: number) => (typeof celdas)[number] | undefined} */
  function masCercana(distancia, tope) {
    return celdas
      .filter(({ celda }) => distancia(celda) < tope)
      .sort((a, b) => distancia(a.celda) - distancia(b.celda))[0];
  }

  /** @param {MouseEvent} evento */
  function tocarPasillo(evento) {
    if (!puedeAndar()) return;
    const { x, y } = camara.tocado(evento);
    const cercana = masCercana((celda) => Math.hypot(celda[0] + 0.5 - x, celda[1] + 0.5 - y), IMAN);
    if (cercana) ir(cercana.celda);
    else ctx.rechazar(camara.el, "Hasta allá no llegas: toca un cuarto o una casilla iluminada.");
  }

  /**
   * The arrows go to the next lit cell that way, across any gap.
   * @param {KeyboardEvent} evento
   * @param {Celda} desde
   */
  function recorrer(evento, desde) {
    if (!(evento.key in FLECHAS)) return;
    evento.preventDefault();
    const [dx, dy] = FLECHAS[evento.key];
    const siguiente = masCercana(([x, y]) => {
      const avance = (x - desde[0]) * dx + (y - desde[1]) * dy;
      return avance > 0 ? avance + 3 * Math.abs((x - desde[0]) * dy + (y - desde[1]) * dx) : Infinity;
    }, Infinity);
    if (!siguiente) return;
    for (const { boton } of celdas) boton.tabIndex = boton === siguiente.boton ? 0 : -1;
    siguiente.boton.focus({ preventScroll: true });
  }

  /** @param {string} id */
  function describir(id) {
    const { apuntes, figuras, lugares, resto } = caso.vista;
    const { pasadizo } = tablero.cuartos[id];
    const rumbo = apuntes.rumbos[id];
    const esquina = apuntes.esquinas.indexOf(id);
    const presentes = [
      ...[...lugares.keys()].filter((asiento) => lugares[asiento] === id).map((a) => nombre(caso, a)),
      ...Object.keys(figuras).flatMap((carta) => (figuras[carta] === id ? tablero.cartas[carta].la : [])),
    ];
    const frases = [
      tablero.cartas[id].nombre,
      rumbo && (rumbo.faltan ? `No alcanza: queda a ${pasos(rumbo.faltan)} de entrar` : "Al alcance"),
      caso.saber[id].marca === "no" && "Descartado",
      esquina >= 0 && `Carta boca abajo, ${resto[esquina] ? "ya vista" : "sin ver"}`,
      pasadizo && `Pasadizo ${tablero.cartas[pasadizo].a}`,
      presentes.length && `Aquí: ${enumerar(presentes)}`,
    ];
    return frases.filter(Boolean).join(". ");
  }

  /** @param {Lugar[]} lugares The places to light; the rest of the house dims. */
  function iluminar(lugares) {
    const casa = { x: -1, y: -1, ancho: tablero.ancho + 2, alto: tablero.alto + 2 };
    const huecos = lugares.map((lugar) => contorno(cajaDe(tablero, lugar))).join("");
    const puntos = lugares.map((lugar) =>
      typeof lugar === "string" ? "" : `M${lugar[0] + 0.5} ${lugar[1] + 0.5}h0`,
    );
    poner(velo, { d: huecos && contorno(casa) + huecos });
    poner(luces, { d: puntos.join("") });
    for (const { id, boton, rotulo } of cuartos) {
      for (const el of [boton, rotulo]) el.classList.toggle("iluminado", lugares.includes(id));
    }
  }

  function ofrecer() {
    const { alcance } = caso.vista.apuntes;
    const anda = puedeAndar();
    for (const { id, boton } of cuartos) poner(boton, { "aria-disabled": !lleva(id) });
    orillas.pintar(lleva);
    celdas = (anda ? alcance : []).flatMap(({ a: celda, pasos: cuantos }) => {
      if (typeof celda === "string") return [];
      const boton = h("button", {
        class: "celda",
        tabindex: -1,
        "aria-label": `Ir por ${sitio(caso, celda)}, a ${pasos(cuantos)}`,
        onkeydown: (evento) => recorrer(evento, celda),
      });
      atender(boton, celda, () => ir(celda));
      return { celda, boton: situar(boton, cajaDe(tablero, celda)) };
    });
    if (celdas.length) celdas[0].boton.tabIndex = 0;
    llenar(botones, ...celdas.map(({ boton }) => boton)).hidden = !celdas.length;
  }

  return {
    camara,
    piezas,
    iluminar,
    ofrecer,
    pintar() {
      for (const { id, boton, rotulo } of cuartos) {
        poner(boton, { "aria-label": describir(id) });
        rotulo.classList.toggle("descartado", caso.saber[id].marca === "no");
      }
      orillas.pintar(lleva);
      iluminar(caso.vista.apuntes.alcance.map(({ a }) => a));
      piezas.pintar();
    },
    /** @param {Lugar | null} lugar */
    senalar(lugar) {
      diana.hidden = !lugar;
      if (lugar) situar(diana, cajaDe(tablero, lugar));
    },
  };
}
