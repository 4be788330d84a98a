// The strip with the latest suspicion, and the notices that lie over the board.

import { h, llenar } from "../../comun/dom.js";
import { estampa, retrato, rostro } from "./naipes.js";
import { cartasDe, nombre, respuesta, sombra, teoria } from "./palabras.js";

/** @import { Caso, Sospecha, Trio } from "./tipos.js" */

/**
 * Three cards that a seat named, and what came of it.
 * @param {Caso} caso
 * @param {Trio & Partial<Sospecha>} trio
 * @param {"sospecha" | "acusa"} verbo
 * @param {string} resultado
 */
export function renglonDeTrio(caso, trio, verbo, resultado) {
  const cartas = cartasDe(trio);
  const quien = `${nombre(caso, trio.asiento)} ${verbo}${trio.asiento === caso.tu ? "s" : ""}`;
  const cortos = cartas.map((carta) => caso.tablero.cartas[carta].corto).join(" · ");
  const titulo = verbo === "acusa" ? `¡${cortos}!` : `¿${cortos}?`;
  return h(
    "div",
    { class: "trio", "data-sin-respuesta": trio.refuta === null },
    retrato(caso, trio.asiento),
    h(
      "p",
      {},
      h(
        "span",
        { class: "solo-lectores" },
        `${quien} ${teoria(caso, cartas, verbo === "acusa" ? "a" : "de")}.`,
      ),
      h("b", { "aria-hidden": true, "--letras": titulo.length }, titulo),
      h("span", { class: "resultado", "--letras": resultado.length }, resultado),
    ),
    h(
      "span",
      { class: "estampas" },
      cartas.map((carta) => h("span", { "data-mostrada": carta === trio.carta }, estampa(caso, carta))),
    ),
  );
}

/** @param {Caso} caso */
export function crearCinta(caso) {
  const el = h("div", { class: "cinta", "data-grupo": caso.ctx.asientos.length > 2 });
  let pintada = "";
  let fresca = true;

  /** @type {(clave: string, contenido: () => Node) => void} */
  function poner(clave, contenido) {
    if (clave !== pintada) llenar(el, contenido());
    pintada = clave;
  }

  function sombras() {
    const parejas = caso.ctx.asientos.map((_, asiento) => {
      const seguido = caso.tablero.cartas[sombra(caso, asiento)];
      const texto = `${nombre(caso, asiento)} ${asiento === caso.tu ? "sigues" : "sigue"} a ${seguido.corto}`;
      const caras = [retrato(caso, asiento), rostro(caso, sombra(caso, asiento))];
      return h(
        "li",
        {},
        caras,
        h("span", { class: caso.ctx.asientos.length > 2 ? "solo-lectores" : null }, texto),
      );
    });
    return h("ul", { class: "sombras", "aria-label": "A quién sigue cada detective" }, parejas);
  }

  /** @type {(sospecha: Sospecha, resultado: string) => void} */
  const decir = (sospecha, resultado) =>
    poner(JSON.stringify([sospecha, resultado]), () => renglonDeTrio(caso, sospecha, "sospecha", resultado));

  return {
    el,
    pintar() {
      const { sospecha, fase } = caso.vista;
      if (sospecha) decir(sospecha, respuesta(caso, sospecha, true));
      else poner("sombras", sombras);
      // On an upright phone it folds away once someone sets off again.
      if (fase === "andar" || fase === "sospechar" || !sospecha) fresca = false;
      el.toggleAttribute("data-fresca", fresca);
    },
    /**
     * Shows a suspicion that is still unanswered.
     * @param {Sospecha} sospecha
     */
    preguntar(sospecha) {
      const { asiento } = sospecha;
      fresca = true;
      el.toggleAttribute("data-fresca", true);
      decir(
        { ...sospecha, refuta: asiento },
        asiento === caso.tu ? "Tú sospechas…" : `${nombre(caso, asiento)} sospecha…`,
      );
      return caso.ritmo.animar(
        el,
        [{ scale: 0.9, opacity: 0.3 }, { scale: 1.04 }, { scale: 1, opacity: 1 }],
        350,
      );
    },
  };
}

/**
 * Why a detective is suddenly in another room.
 * @param {Caso} caso
 * @param {number} asiento
 * @param {string} cuarto
 */
export function porQueLoTrajeron(caso, asiento, cuarto) {
  const [seguido, destino] = [sombra(caso, asiento), cuarto].map((carta) => caso.tablero.cartas[carta]);
  if (asiento === caso.tu) return `Le sigues la pista ${seguido.a}, así que te trajeron ${destino.a}.`;
  return `${nombre(caso, asiento)} le sigue la pista ${seguido.a}, así que viene ${destino.a}.`;
}

/** A move of several cards, which no ring on the board can point at; else "". @param {Caso} caso */
export function pistaEnPalabras(caso) {
  const { pista, tablero } = caso;
  if (pista?.t === "sospechar")
    return `💡 Sospechar ${tablero.cartas[pista.sospechoso].de} con ${tablero.cartas[pista.arma].la}`;
  if (pista?.t !== "acusar") return "";
  return `💡 Acusar ${teoria(caso, [pista.sospechoso, pista.arma, pista.cuarto], "a")}`;
}

/**
 * The notice that the painted state calls for; "" if none.
 * @param {Caso} caso
 */
export function avisoFijo(caso) {
  const { tu, vista } = caso;
  if (tu === null || vista.fase === "fin") return "";
  if (vista.fuera[tu]) return "Quedaste por fuera: ya no juegas, pero sigues mostrando tus cartas.";
  const vigente = vista.traidos[tu] && (vista.activo !== tu || vista.fase === "abrir");
  return vigente ? porQueLoTrajeron(caso, tu, String(vista.lugares[tu])) : "";
}
