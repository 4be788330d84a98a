// The button by which a player has their doll blow a kiss, laugh or tease, on every phone.

import { h, poner, svg } from "../../comun/dom.js";

/** @import {Mesa} from "../../mesa/mesa.js" */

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
 * @param {Mesa} mesa
 * @param {boolean} neutro Among friends, the stage plays a wave for the kiss.
 * @param {(tipo: string) => void} enviar
 * @returns {(asiento: number, tipo: unknown) => void} Plays a gesture that another phone has sent.
 */
export function ponerGestos(mesa, neutro, enviar) {
  const gestos = [
    neutro
      ? { tipo: "beso", nombre: "Saludo", hecho: "saluda", d: SALUDO }
      : { tipo: "beso", nombre: "Beso", hecho: "manda un beso", d: BESO },
    { tipo: "risa", nombre: "Risa", hecho: "se ríe", d: RISA },
    { tipo: "burla", nombre: "Burla", hecho: "saca la lengua", d: BURLA },
  ];
  /** @type {Map<number, number>} */
  const ultimos = new Map();
  const dicho = h("span", { class: "solo-lectores", role: "status" });

  /** @param {number} asiento @param {unknown} tipo */
  function hacer(asiento, tipo) {
    const gesto = gestos.find((conocido) => conocido.tipo === tipo);
    if (!gesto || performance.now() - (ultimos.get(asiento) ?? -Infinity) < ENTRE_GESTOS_MS) return false;
    ultimos.set(asiento, performance.now());
    mesa.escenario.reaccionar({ tipo: gesto.tipo, asiento });
    dicho.textContent = mesa.nombrar(`{${asiento}} ${gesto.hecho}`);
    return true;
  }

  const { yo } = mesa.guardada;
  if (yo === null) return hacer;
  const bandeja = h(
    "div",
    { class: "l-gestos cosido", hidden: true },
    gestos.map(({ tipo, nombre, d }) => {
      const onclick = () => {
        if (hacer(yo, tipo)) enviar(tipo);
        abrir(false);
        tapa.focus({ preventScroll: true });
      };
      return h("button", { "data-gesto": tipo, onclick }, dibujo(d), nombre);
    }),
  );
  /** @param {boolean} abierta */
  const abrir = (abierta) => {
    bandeja.hidden = !abierta;
    poner(tapa, { "aria-expanded": abierta });
  };
  const atributos = { class: "redondo", "aria-label": "Mandar un gesto", "aria-expanded": false };
  const tapa = h(
    "button",
    { ...atributos, onclick: () => abrir(Boolean(bandeja.hidden)) },
    dibujo(neutro ? RISA : BESO),
  );
  const grupo = h("div", { class: "l-gestual" }, tapa, bandeja, dicho);
  poner(grupo, { onkeydown: ({ key }) => key === "Escape" && abrir(false) });
  addEventListener("pointerdown", (toque) => toque.composedPath().includes(grupo) || abrir(false), {
    signal: mesa.cierre,
  });
  mesa.lugares.derecha.append(grupo);
  return hacer;
}
