// A sheet of paper that slides over the board and takes the focus until it closes.

import { h, llenar, poner } from "../../comun/dom.js";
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
  let entrando = 0;

  function cerrar() {
    if (!tipo) return;
    tipo = "";
    el.hidden = true;
    llenar(papel);
    alCambiar();
  }

  poner(el, { onclick: (evento) => evento.target === el && !obligatoria && cerrar() });
  // The second half of a double tap must not pick whatever slid under the finger.
  el.addEventListener("click", (evento) => entrando && evento.detail > 1 && evento.stopPropagation(), true);

  return {
    el,
    papel,
    cerrar,
    /** What it shows; "" while it is closed. */
    tipo: () => tipo,
    /** Closes it, unless it holds a move that is due. */
    descartar: () => obligatoria || cerrar(),
    /** Lets the open page be dismissed from now on. */
    soltar() {
      obligatoria = false;
    },
    /**
     * @param {{tipo: string, titulo: string, obligatoria?: boolean}} pagina
     * @param {...(Hijo | Hijo[])} contenido
     */
    abrir(pagina, ...contenido) {
      const nueva = !tipo;
      tipo = pagina.tipo;
      obligatoria = pagina.obligatoria ?? false;
      el.hidden = false;
      llenar(poner(papel, { class: `papel cosido hoja-${tipo}`, "aria-label": pagina.titulo }), ...contenido);
      const [que, desde] = nueva ? [papel, "0 60px"] : [papel.querySelector(".opciones") ?? papel, "30px 0"];
      entrando++;
      ctx.ritmo
        .animar(
          que,
          [
            { translate: desde, opacity: 0 },
            { translate: "0 0", opacity: 1 },
          ],
          {
            duration: MS_DE_ENTRADA,
            easing: "ease-out",
          },
        )
        .then(() => entrando--);
      alCambiar();
    },
  };
}

/** @typedef {ReturnType<typeof crearHoja>} Hoja */
