// A sheet of paper that slides over the board and takes the focus until it closes.

import { h, llenar, poner } from "../../comun/dom.js";
import { apilarHoja } from "../../comun/historial.js";
import { icono } from "./dibujos.js";

/** @import { Hijo } from "../../comun/dom.js" */
/** @import { Caso } from "./tipos.js" */

const MS_DE_ENTRADA = 240;

/** @param {() => void} cerrar */
export const botonDeCerrar = (cerrar) =>
  h("button", { class: "redondo", "aria-label": "Cerrar", onclick: cerrar }, icono("no"));

/**
 * @param {Caso} caso
 * @param {() => void} alCambiar Called after it opens, changes page or closes.
 */
export function crearHoja({ ctx }, alCambiar) {
  const papel = h("div", { role: "dialog", tabindex: -1 });
  const el = h("div", { class: "telon", hidden: true }, papel);
  let tipo = "";
  let obligatoria = false;
  /** @type {(() => void) | undefined} Set while Back closes it. */
  let desapilar;

  /** Gives Back its usual meaning again. */
  function retirar() {
    desapilar?.();
    desapilar = undefined;
  }

  function cerrar() {
    if (!tipo) return;
    tipo = "";
    retirar();
    el.hidden = true;
    llenar(papel);
    alCambiar();
  }

  poner(el, { onclick: (evento) => evento.target === el && !obligatoria && cerrar() });

  return {
    el,
    papel,
    cerrar,
    retirar,
    /** What it shows; "" while it is closed. */
    tipo: () => tipo,
    /** Closes it, unless it holds a move that is due. */
    descartar: () => obligatoria || cerrar(),
    /** Lets the open page be dismissed from now on. */
    soltar() {
      obligatoria = false;
    },
    /**
     * @param {{tipo: string, titulo: string, obligatoria?: boolean, deEntrada?: boolean}} pagina Back leaves the match from one that is `deEntrada`.
     * @param {...(Hijo | Hijo[])} contenido
     */
    abrir(pagina, ...contenido) {
      const nueva = !tipo;
      tipo = pagina.tipo;
      obligatoria = pagina.obligatoria ?? false;
      if (obligatoria || pagina.deEntrada) retirar();
      else desapilar ??= apilarHoja(cerrar);
      el.hidden = false;
      llenar(poner(papel, { class: `papel cosido hoja-${tipo}`, "aria-label": pagina.titulo }), ...contenido);
      const [que, desde] = nueva ? [papel, "0 60px"] : [papel.querySelector(".opciones") ?? papel, "30px 0"];
      const cuadros = [
        { translate: desde, opacity: 0 },
        { translate: "0 0", opacity: 1 },
      ];
      ctx.ritmo.animar(que, cuadros, { duration: MS_DE_ENTRADA, easing: "ease-out" });
      alCambiar();
    },
  };
}

/** @typedef {ReturnType<typeof crearHoja>} Hoja */
