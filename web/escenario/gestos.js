// The tray from which a player has their doll blow a kiss, laugh or tease.

import { h, poner, svg } from "../comun/dom.js";

const CARA = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";
const RISA = `${CARA}M7.5 10l1.3-1.3L10 10M14 10l1.3-1.3L16.5 10M8 13.5h8a4 4 0 0 1-8 0`;
const BESO = "M12 20S4 15 4 9.5a4.2 4.2 0 0 1 8-1.7 4.2 4.2 0 0 1 8 1.7C20 15 12 20 12 20";
const SALUDO = "M7 13V7.5m3.3 3.5V4.5m3.4 6.5V5.5M17 13V8M7 13l-2.5-1.5L7 18a5.3 5.3 0 0 0 10-2.5V13";
const BURLA = `${CARA}M8.5 9v1M14 9.7h2.5M8 13.5h8m-6 0V16a2 2 0 0 0 4 0v-2.5`;
const ENTRE_GESTOS_MS = 500;

/** @param {string} d */
const dibujo = (d) =>
  svg("svg", { class: "icono", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));

/**
 * @param {boolean} neutro Among friends, the stage plays a wave for the kiss.
 * @param {(asiento: number, tipo: string) => string | undefined} actuar Returns the seat's name, if it has a doll.
 * @param {AbortSignal} cierre
 */
export function crearGestos(neutro, actuar, cierre) {
  const gestos = [
    neutro
      ? { tipo: "beso", nombre: "Saludo", hecho: "saluda", d: SALUDO }
      : { tipo: "beso", nombre: "Beso", hecho: "manda un beso", d: BESO },
    { tipo: "risa", nombre: "Risa", hecho: "se ríe", d: RISA },
    { tipo: "burla", nombre: "Burla", hecho: "saca la lengua", d: BURLA },
  ];
  /** @type {Map<number, number>} */
  const ultimos = new Map();
  /** @type {Set<(asiento: number, tipo: string) => void>} */
  const oyentes = new Set();
  /** @type {{asiento: number, tapa: HTMLElement} | null} */
  let abierta = null;
  const dicho = h("span", { class: "solo-lectores", role: "status" });
  const bandeja = h(
    "div",
    { class: "e-gestos cosido", hidden: true },
    gestos.map(({ tipo, nombre, d }) =>
      h("button", { "data-gesto": tipo, onclick: () => escoger(tipo) }, dibujo(d), nombre),
    ),
  );

  /** Anything but a known gesture, at a person's pace, is dropped. @param {number} asiento @param {unknown} tipo */
  function mostrar(asiento, tipo) {
    const gesto = gestos.find((conocido) => conocido.tipo === tipo);
    if (!gesto || performance.now() - (ultimos.get(asiento) ?? -Infinity) < ENTRE_GESTOS_MS) return false;
    const nombre = actuar(asiento, gesto.tipo);
    if (nombre === undefined) return false;
    ultimos.set(asiento, performance.now());
    dicho.textContent = `${nombre} ${gesto.hecho}`;
    return true;
  }

  /** @param {string} tipo */
  function escoger(tipo) {
    if (!abierta) return;
    const { asiento, tapa } = abierta;
    abrir(null);
    tapa.focus({ preventScroll: true });
    if (mostrar(asiento, tipo)) for (const oyente of oyentes) oyente(asiento, tipo);
  }

  /** @param {typeof abierta} nueva */
  function abrir(nueva) {
    if (abierta) poner(abierta.tapa, { "aria-expanded": false });
    abierta = nueva;
    bandeja.hidden = !nueva;
    if (!nueva) return;
    poner(nueva.tapa, { "aria-expanded": true });
    bandeja.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Event} toque */
  function cerrarSiEsFuera(toque) {
    if (abierta && !toque.composedPath().some((el) => el === bandeja || el === abierta?.tapa)) abrir(null);
  }
  addEventListener("pointerdown", cerrarSiEsFuera, { signal: cierre });
  bandeja.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    abierta?.tapa.focus({ preventScroll: true });
    abrir(null);
  });

  return {
    elementos: [bandeja, dicho],
    mostrar,
    cerrar: () => abrir(null),

    /** @param {(asiento: number, tipo: string) => void} oyente @returns {() => void} Stops listening. */
    oir(oyente) {
      oyentes.add(oyente);
      return () => oyentes.delete(oyente);
    },

    /** The button that lies over a seat's own doll. @param {number} asiento @param {string} nombre */
    tapa(asiento, nombre) {
      const tapa = h(
        "button",
        { "aria-label": nombre, "aria-expanded": false },
        dibujo(neutro ? RISA : BESO),
      );
      return poner(tapa, { onclick: () => abrir(abierta?.tapa === tapa ? null : { asiento, tapa }) });
    },
  };
}
