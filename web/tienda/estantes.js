// The shop's shelves. Each is built once, and then painted from the Vitrina.

import { monedas } from "../comun/controles.js";
import { h, llenar, poner } from "../comun/dom.js";
import { figura } from "../comun/figura.js";
import { PELOS, PIELES } from "../comun/ropero.js";
import { fondoDeMantel } from "./ambiente.js";
import { CATALOGO, ESTANTES, RASGOS } from "./catalogo.js";
import { fotoDeDado } from "./probador.js";

/** @import { Aspecto } from "../comun/figura.js" */
/** @import { Ranura } from "./catalogo.js" */
/** @import { Vitrina } from "./vitrina.js" */
/** @typedef {{el: HTMLElement, pintar: () => void}} Estante */

/** @param {string} titulo @param {string} clase @param {Estante[]} cosas @returns {Estante} */
function estante(titulo, clase, cosas) {
  const fila = h(
    "div",
    { class: clase },
    cosas.map(({ el }) => el),
  );
  return {
    el: h("section", { "aria-label": titulo }, h("h3", {}, titulo), fila),
    pintar() {
      for (const { pintar } of cosas) pintar();
    },
  };
}

/** The doll being dressed, with something changed. @param {Vitrina} vitrina @param {Aspecto} cambio */
function conCambio(vitrina, cambio) {
  const { muneco, aspecto } = vitrina.quien();
  return { muneco, aspecto: { ...aspecto, ...cambio } };
}

/** @param {Vitrina} vitrina @param {Ranura} ranura @param {(id: string | null) => void} alEscoger */
export function estanteDeCosas(vitrina, ranura, alEscoger) {
  const [titulo, nada] = ESTANTES[ranura];
  const cosas = [null, ...Object.keys(CATALOGO[ranura])].map((id) => {
    const [nombre, precio] = id ? CATALOGO[ranura][id] : [nada, 0];
    const foto = h("img", { alt: "", src: ranura === "dados" && fotoDeDado(id, 5) });
    const tela = ranura === "mantel" ? fondoDeMantel(id) : null;
    const pie = h("small");
    const el = h(
      "button",
      { "data-cosa": `${ranura}:${id ?? ""}`, onclick: () => alEscoger(id) },
      h("span", { class: "t-foto", "--tela": tela }, ranura !== "mantel" && foto),
      h("span", {}, nombre),
      pie,
    );
    function pintar() {
      const [suya, puesta] = [vitrina.tienen(ranura, id), vitrina.puesto(ranura) === id];
      poner(el, { "aria-pressed": puesta, "data-suya": suya });
      llenar(pie, suya ? id && (puesta ? "En uso" : "Ya es de ustedes") : monedas(precio));
      if (ranura === "dados" || ranura === "mantel") return;
      figura(conCambio(vitrina, { [ranura]: id }), ranura === "ropa" ? "figura" : "retrato", foto);
    }
    return { el, pintar };
  });
  return estante(titulo, `t-cosas t-de-${ranura}`, cosas);
}

/** The skin that each dye gives, since the render under it is not quite white. */
const sobreLaPiel = (/** @type {string} */ tinte) => `linear-gradient(${tinte} 0 0), #ffe6d2`;

/** @param {Vitrina} vitrina @param {(rasgo: keyof typeof RASGOS, id: string) => void} alEscoger */
export function estantesDeRasgos(vitrina, alEscoger) {
  /** @param {keyof typeof RASGOS} rasgo */
  const botones = (rasgo) =>
    Object.entries(RASGOS[rasgo]).map(([id, nombre]) => {
      const foto = rasgo === "peinado" && h("img", { alt: "" });
      const el = h("button", { "data-cosa": `${rasgo}:${id}`, onclick: () => alEscoger(rasgo, id) });
      if (foto) llenar(el, h("span", { class: "t-foto" }, foto), h("span", {}, nombre));
      else
        poner(el, {
          "aria-label": nombre,
          "--tinte": rasgo === "piel" ? sobreLaPiel(PIELES[id]) : PELOS[id],
        });
      function pintar() {
        poner(el, { "aria-pressed": vitrina.puesto(rasgo) === id });
        if (foto) figura(conCambio(vitrina, { peinado: id, sombrero: null, gafas: null }), "retrato", foto);
      }
      return { el, pintar };
    });
  return [
    estante("Tono de piel", "t-tintes", botones("piel")),
    estante("Peinado", "t-cosas t-peinados", botones("peinado")),
    estante("Color del pelo", "t-tintes", botones("pelo")),
  ];
}
