// The names of the rooms that the camera leaves out or cuts, at the edge of its window.

import { h, poner } from "../../comun/dom.js";
import { icono } from "./dibujos.js";
import { orillar } from "./medidas.js";

/** @import { Encuadre, Medida } from "./medidas.js" */
/** @import { Caso } from "./tipos.js" */

/**
 * @param {Caso} caso
 * @param {(cuarto: string, boton: HTMLElement) => void} tocar
 */
export function crearOrillas(caso, tocar) {
  const { tablero } = caso;
  const botones = new Map(
    Object.keys(tablero.cuartos).map((id) => {
      // The keyboard reaches the rooms themselves, and the camera follows it.
      const boton = h(
        "button",
        { class: "orilla", tabindex: -1, hidden: true, "data-orilla": id, onclick: () => tocar(id, boton) },
        h("span", {}, icono("seguir"), tablero.cartas[id].corto),
      );
      return [id, boton];
    }),
  );

  return {
    el: h("div", { class: "orillas" }, [...botones.values()]),
    /**
     * @param {Encuadre} encuadre
     * @param {Medida} ventana
     * @returns {Set<string>} The rooms that are now named here.
     */
    colocar(encuadre, ventana) {
      const { lugares, activo, apuntes } = caso.vista;
      const iluminados = apuntes.alcance.flatMap(({ a }) => (typeof a === "string" ? a : []));
      const puestas = orillar(tablero, encuadre, ventana, lugares[activo], iluminados);
      for (const [id, boton] of botones) {
        const orilla = puestas.get(id);
        boton.hidden = !orilla;
        if (!orilla) continue;
        poner(boton, { "data-hacia": orilla.hacia, "data-asoma": orilla.asoma });
        Object.assign(boton.style, { translate: `${orilla.x}px ${orilla.y}px`, width: `${orilla.ancho}px` });
      }
      return new Set(puestas.keys());
    },
    /** @param {(cuarto: string) => boolean} lleva Whether a tap on a room walks towards it now. */
    pintar(lleva) {
      const { alcance } = caso.vista.apuntes;
      for (const [id, boton] of botones) {
        const { la, corto } = tablero.cartas[id];
        poner(boton, {
          "aria-label": `${lleva(id) ? "Ir hacia" : "Ver"} ${la.includes(corto.toLowerCase()) ? la : corto}`,
          "data-iluminado": alcance.some(({ a }) => a === id),
          "data-descartado": caso.saber[id].marca === "no",
        });
      }
    },
  };
}
