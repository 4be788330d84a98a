// A table of two on one phone turns to face whoever plays, unless they sit side by side.

import { h, poner, svg } from "../../comun/dom.js";

const FLECHAS = "M5 10a7.5 7.5 0 0 1 13.5-2M19 3.5V8.5h-5M19 14a7.5 7.5 0 0 1-13.5 2M5 20.5v-5h5";

/**
 * @param {import("./tipos.js").Contexto} ctx
 * @param {HTMLElement} mesa
 */
export function crearOrientacion(ctx, mesa) {
  const cerca = ctx.yo ?? 0;
  const esDeDos = ctx.aqui.length === 2 && ctx.asientos.length === 2;
  let gira = ctx.notas.leer()?.gira ?? ctx.enfrentados;
  let quienMira = cerca;

  const boton = h(
    "button",
    {
      type: "button",
      class: "boton dp-girar",
      "aria-label": "Girar la mesa hacia quien juega",
      "aria-pressed": gira,
      onclick: alternar,
    },
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: FLECHAS })),
  );

  const alReves = () => esDeDos && gira && quienMira !== cerca;

  function alternar() {
    gira = !gira;
    ctx.notas.guardar({ gira });
    poner(boton, { "aria-pressed": gira });
    ctx.decir(gira ? "La mesa gira hacia quien juega." : "La mesa se queda quieta.");
    orientar();
  }

  function orientar() {
    if (mesa.classList.contains("al-reves") === alReves()) return;
    mesa.classList.toggle("al-reves");
    const cuadros = [
      { transform: "rotate(-25deg) scale(0.8)", opacity: 0 },
      { transform: "none", opacity: 1 },
    ];
    ctx.ritmo.animar(mesa, cuadros, { duration: 300, easing: "cubic-bezier(0.2, 0.9, 0.3, 1)" });
  }

  return {
    boton: esDeDos ? boton : null,
    alReves,
    /** @param {number | null} asiento Null faces the near seat again. */
    mirarA(asiento) {
      quienMira = asiento ?? cerca;
      orientar();
    },
    /** Whether a seat throws from the far edge of the table as it now lies. */
    estaEnfrente: (/** @type {number} */ asiento) => !ctx.aqui.includes(asiento) && asiento !== cerca,
  };
}
