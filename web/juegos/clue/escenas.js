// What is shown only to be read: a card turning over, and the envelope. Neither ever waits for a tap.

import { h, llenar } from "../../comun/dom.js";
import { icono } from "./dibujos.js";
import { naipe, voltear } from "./naipes.js";
import { cartasDe, nombre, teoria } from "./palabras.js";

/** @import { Caso, Trio, Visible } from "./tipos.js" */

const APARECE = [
  { opacity: 0, scale: 0.7 },
  { opacity: 1, scale: 1 },
];

/**
 * A card that the player gets to see, over the board until they tap it or play on.
 * @param {Caso} caso
 * @param {() => void} alCerrar
 */
export function crearRevelacion(caso, alCerrar) {
  const el = h("div", { class: "revelacion", role: "group", hidden: true, onclick: cerrar });

  function cerrar() {
    if (el.hidden) return;
    llenar(el).hidden = true;
    alCerrar();
  }

  return {
    el,
    cerrar,
    /**
     * @param {string} carta
     * @param {string} titulo
     */
    async mostrar(carta, titulo) {
      const dorso = naipe(caso, null);
      const { clase, la } = caso.tablero.cartas[carta];
      const leccion = `No fue ${{ sospechoso: "", arma: "con ", cuarto: "en " }[clase]}${la}.`;
      const pie = h(
        "span",
        { class: "leccion" },
        h("b", {}, leccion),
        h("small", {}, "Ya quedó en el cuaderno"),
      );
      const entendido = h("button", { class: "boton entendido" }, "Entendido");
      llenar(el, h("span", { class: "encabezado" }, titulo), dorso, pie, entendido).hidden = false;
      el.setAttribute("aria-label", `${titulo}: ${la}`);
      pie.style.visibility = "hidden";
      await caso.ritmo.animar(dorso, APARECE, { duration: 300, easing: "ease-out" });
      caso.ctx.sonar("carta");
      await voltear(caso, dorso, naipe(caso, carta));
      pie.style.visibility = "";
    },
  };
}

/** @param {Caso} caso */
export function crearSobre(caso) {
  const { ctx, ritmo } = caso;
  const titulo = h("h2");
  const frase = h("p");
  const cartas = h("div", { class: "solucion", "aria-hidden": true });
  const solapa = h("span", { class: "solapa" }, h("span", { class: "lacre" }, icono("duda")));
  const sobre = h("div", { class: "sobre", "aria-hidden": true }, solapa);
  const el = h(
    "section",
    { class: "desenlace", hidden: true },
    h("header", {}, titulo, frase),
    h("div", { class: "escena" }, sobre, cartas),
  );

  /** @type {(encabezado: string, texto: string, solucion: (string | null)[]) => void} */
  function mostrar(encabezado, texto, solucion) {
    llenar(titulo, encabezado);
    llenar(frase, texto);
    llenar(cartas, ...solucion.map((carta) => naipe(caso, carta)));
    sobre.classList.toggle("abierto", solucion.length > 0);
    el.hidden = false;
  }

  /** @type {(asiento: number, yo: string, otro: string) => string} */
  const segun = (asiento, yo, otro) =>
    asiento === caso.tu ? yo : otro.replace("…", () => nombre(caso, asiento));

  const fallo = (/** @type {number} */ asiento) => segun(asiento, "¡Uy, no era así!", "¡… se equivocó!");

  const quienFue = () => (caso.vista.fase === "fin" ? `Fue ${teoria(caso, caso.vista.sobre, "la")}.` : "");

  return {
    el,
    quienFue,
    pintar() {
      const { fase, acusaciones, fuera, sobre: solucion } = caso.vista;
      el.hidden = fase !== "fin";
      if (fase !== "fin") return;
      const { asiento } = /** @type {Trio} */ (acusaciones.at(-1));
      const encabezado = fuera[asiento]
        ? fallo(asiento)
        : segun(asiento, "¡Resolviste el caso!", "¡… resolvió el caso!");
      mostrar(encabezado, quienFue(), solucion);
    },
    /**
     * Plays out the last accusation of `despues`. The envelope shows its cards only if that ends the game.
     * @param {Visible} despues
     */
    async abrir(despues) {
      const acusacion = /** @type {Trio} */ (despues.acusaciones.at(-1));
      const { asiento } = acusacion;
      const [encabezado, texto] = [
        segun(asiento, "Tú acusas…", "¡… acusa!"),
        `…${teoria(caso, cartasDe(acusacion), "a")}.`,
      ];
      mostrar(encabezado, texto, []);
      await ritmo.animar(sobre, APARECE, { duration: 350, easing: "ease-out" });
      const temblor = [0, -3, 3, -5, 5, -7, 7, 0].map((grados) => ({ rotate: `${grados}deg` }));
      await ritmo.animar(sobre, temblor, { duration: 900, delay: asiento === caso.tu ? 100 : 900 });
      ctx.sonar("carta");
      mostrar(encabezado, texto, [null, null, null]);
      await Promise.all([
        ritmo.animar(solapa, [{ transform: "scaleY(1)" }, { transform: "scaleY(-1)" }], 300),
        ritmo.animar(cartas, [{ translate: "0 25%", scale: 0.3, opacity: 0 }, {}], {
          duration: 450,
          delay: 200,
          fill: "backwards",
          easing: "ease-out",
        }),
      ]);
      for (const [i, carta] of despues.sobre.entries()) {
        ctx.sonar("carta");
        await voltear(caso, cartas.children[i], naipe(caso, carta), 520);
      }
      if (despues.sobre.length) return;
      llenar(titulo, fallo(asiento));
      llenar(frase, `${segun(asiento, "Quedas", "Queda")} por fuera, y el sobre guarda su secreto.`);
    },
  };
}
