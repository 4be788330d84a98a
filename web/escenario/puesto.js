// One seat's place on the stage: its doll, on a rug, over its name and score.

import { h, llenar, poner } from "../comun/dom.js";
import { crearMuneco } from "./muneco.js";

/** @import { Asiento } from "../comun/tipos.js" */
/** @import { Lugar } from "./lugares.js" */

/**
 * @typedef {object} Estado
 * @property {string | number} marca
 * @property {boolean} leToca
 * @property {boolean} piensa
 * @property {boolean} fuera
 */

/**
 * @param {Asiento} asiento
 * @param {Lugar} sitio
 * @param {object} opciones
 * @param {boolean} opciones.relevado The AI plays in a person's place.
 * @param {string[]} opciones.companeros The names of its partners.
 * @param {HTMLElement} opciones.mando What a finger on the doll touches.
 */
export function crearPuesto(asiento, { lugar, lado, equipo }, { relevado, companeros, mando }) {
  const muneco = crearMuneco(asiento, lado);
  const puntos = h("b", { class: "e-puntos" });
  const estado = h("span", { class: "solo-lectores" });
  const nombre = h(
    "span",
    { class: "e-nombre", "--letras": asiento.nombre.split(" ")[0].length },
    h("bdi", {}, asiento.nombre),
  );
  const orden = h("span", { class: "e-lugar" });
  const cuenta = h("span", { class: "e-cuenta" }, puntos, asiento.ia && h("small", { class: "e-ia" }, "IA"));
  const piensa = h("span", { class: "e-piensa" }, h("i"), h("i"), h("i"));
  const el = h(
    "li",
    { class: "e-puesto", "--color": asiento.color, "--lado": lado, "--lugar": lugar },
    h("div", { class: "e-tarima" }, muneco.el, piensa, mando, orden),
    h("p", { class: "e-etiqueta" }, nombre, cuenta, estado),
  );
  poner(el, { "data-equipo": equipo, "data-relevado": relevado });
  /** The weight of what it is doing, and how the match's end left it. @type {{peso: number, queda?: import("./escenas.js").Queda}} */
  const animo = { peso: 0 };

  /** @param {Estado} como */
  function pintar({ marca, leToca, piensa, fuera }) {
    poner(el, { "aria-current": leToca || null, "data-piensa": piensa, "data-fuera": fuera });
    llenar(puntos, marca);
    const notas = [
      companeros.length > 0 && `, en equipo con ${companeros.join(" y ")}`,
      relevado && ", la IA juega en su puesto",
      fuera && ", quedó por fuera",
      leToca && ", tiene el turno",
    ];
    llenar(estado, notas.filter(Boolean).join(""));
    const cara = fuera ? "dormida" : piensa ? "piensa" : "normal";
    const queda = animo.queda ?? { cara, adorno: relevado ? "antena" : undefined };
    muneco.reposar(queda.cara, queda.adorno);
  }

  return { el, asiento, muneco, lugar, lado, relevado, animo, orden, pintar };
}
