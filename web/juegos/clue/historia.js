// The opening sheet: what happened to Don Cuervo, the player's cards, and whom they tail.

import { h } from "../../comun/dom.js";
import { leerCartas, montones } from "./mano.js";
import { naipe, recorte, rostro, voltear } from "./naipes.js";
import { sombra } from "./palabras.js";

/** @import { Hoja } from "./hoja.js" */
/** @import { Caso } from "./tipos.js" */

const HISTORIA =
  "A Don Cuervo lo encontraron en el sótano con un chichón del tamaño de una arepa. Está bien, pero no para de quejarse.";
const COMO_SE_GANA = "Gana quien primero acierte quién fue, con qué y dónde. Solo se acusa una vez.";

/**
 * @param {Caso} caso
 * @param {Hoja} hoja
 */
export function crearHistoria(caso, hoja) {
  const { ctx, tablero } = caso;
  const cartas = h("div", { class: "reparto" });
  const seguir = h("button", { class: "boton principal", onclick: tocarSeguir });

  function tocarSeguir() {
    if (caso.vista.fase === "repartir") ctx.rechazar(seguir, "Un momentico, estamos barajando.");
    else hoja.cerrar();
  }

  /** @param {boolean} tapadas */
  function pintar(tapadas) {
    const baraja = caso.vista.fase === "repartir";
    seguir.setAttribute("aria-disabled", String(baraja));
    seguir.textContent = baraja ? "Barajando…" : "¡A investigar!";
    const grupos = montones(caso).filter(({ clase }) => clase !== "aparte");
    cartas.replaceChildren(
      ...grupos.map(({ clase, titulo, cartas }) =>
        h(
          "section",
          {},
          h("h3", {}, clase === "propias" ? `${titulo}: estas no fueron` : `${titulo}, para todos`),
          h(
            "div",
            { role: "img", "aria-label": leerCartas(caso, cartas) },
            cartas.map((carta) => naipe(caso, tapadas ? null : carta)),
          ),
        ),
      ),
    );
    return grupos.flatMap((grupo) => grupo.cartas);
  }

  /** @param {boolean} [deEntrada] It opens by itself, as the match begins. */
  function abrir(deEntrada = false) {
    const seguido = caso.tu !== null && sombra(caso, caso.tu);
    pintar(false);
    hoja.abrir(
      {
        tipo: "historia",
        titulo: "El caso de Don Cuervo",
        obligatoria: caso.vista.fase === "repartir",
        deEntrada,
      },
      h(
        "header",
        {},
        h("span", { class: "foto" }, recorte(caso, "sotano")),
        h("div", {}, h("h2", {}, "El caso de Don Cuervo"), h("p", {}, HISTORIA)),
      ),
      h("p", { class: "meta" }, COMO_SE_GANA),
      cartas,
      h(
        "footer",
        {},
        seguido &&
          h(
            "p",
            { class: "sigues" },
            rostro(caso, seguido),
            `Le sigues la pista ${tablero.cartas[seguido].a}: si un rival dice ese nombre, te lleva a su cuarto.`,
          ),
        seguir,
      ),
    );
  }

  return {
    abrir,
    /** Turns the dealt cards face up, one after another. */
    async repartir() {
      if (!hoja.tipo()) abrir(true);
      hoja.soltar();
      const caras = pintar(true);
      ctx.sonar("carta");
      await Promise.all(
        [...cartas.querySelectorAll(".dorso")].map(async (dorso, i) => {
          await caso.ritmo.esperar(90 * i);
          await voltear(caso, dorso, naipe(caso, caras[i]), 360);
        }),
      );
    },
  };
}
