// The cards in front of the player: their hand, and whatever was left over from the deal.

import { h, llenar, poner } from "../../comun/dom.js";
import { naipe } from "./naipes.js";
import { enumerar } from "./palabras.js";

/** @import { Caso } from "./tipos.js" */

/**
 * The groups of cards to lay out; null is a card face down.
 * @param {Caso} caso
 * @returns {{clase: string, titulo: string, cartas: (string | null)[]}[]}
 */
export function montones({ ctx, tu, vista }) {
  const propias = vista.fase === "repartir" ? Array(vista.por_mano).fill(null) : vista.mano;
  const titulo =
    tu === null && ctx.yo !== null ? `Las cartas de ${ctx.asientos[ctx.yo].nombre}` : "Tus cartas";
  const grupos = [
    { clase: "propias", titulo, cartas: ctx.yo === null ? [] : propias },
    { clase: "abiertas", titulo: "Boca arriba", cartas: vista.apuntes.boca_arriba ? vista.resto : [] },
    { clase: "aparte", titulo: "Tercera mano", cartas: vista.variante === "tercera_mano" ? vista.resto : [] },
  ];
  return grupos.filter(({ cartas }) => cartas.length);
}

/**
 * @param {Caso} caso
 * @param {(string | null)[]} cartas
 */
export function leerCartas({ tablero }, cartas) {
  const vistas = cartas.flatMap((carta) => (carta ? tablero.cartas[carta].nombre : []));
  const tapadas = cartas.length - vistas.length;
  return enumerar(tapadas ? [...vistas, `${tapadas} boca abajo`] : vistas);
}

/**
 * @param {Caso} caso
 * @param {() => void} ampliar
 */
export function crearMano(caso, ampliar) {
  const el = h("button", { class: "mano", onclick: ampliar });

  return {
    el,
    pintar() {
      const grupos = montones(caso);
      const leido = grupos.map(({ titulo, cartas }) => `${titulo}: ${leerCartas(caso, cartas)}`).join(". ");
      el.hidden = !grupos.length;
      if (el.getAttribute("aria-label") === leido) return;
      llenar(
        poner(el, { "aria-label": leido }),
        grupos.map(({ clase, titulo, cartas }) =>
          h(
            "span",
            { class: `monton ${clase}`, "data-titulo": titulo, inert: true },
            cartas.map((carta) => naipe(caso, carta, "corto")),
          ),
        ),
      );
    },
  };
}
