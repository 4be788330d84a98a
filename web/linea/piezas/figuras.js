import { h, poner } from "../../comun/dom.js";
import { figura } from "../../comun/figura.js";

/** @import {Atributos, Hijo} from "../../comun/dom.js" */
/** @import {Quien} from "../../comun/figura.js" */

/** @param {Quien} quien @param {string} [clase] */
export function dePie(quien, clase = "") {
  return poner(figura(quien), { class: `l-figura ${clase}` });
}

/** @param {Quien & {color: string}} quien */
export function retrato(quien) {
  return poner(figura(quien, "retrato"), { class: "l-retrato", "--color": quien.color });
}

/** Three buttons on a thread, hopping while we wait. */
export function puntos() {
  return h("span", { class: "l-puntos", "aria-hidden": true }, h("i"), h("i"), h("i"));
}

/** @param {Hijo | Hijo[]} texto @param {() => void} onclick @param {string} [clase] @param {Atributos} [mas] */
export function boton(texto, onclick, clase = "", mas = {}) {
  return h("button", { type: "button", class: `boton ${clase}`, onclick: () => onclick(), ...mas }, texto);
}

/** @param {Hijo | Hijo[]} texto @param {() => void} onclick @param {Atributos} [mas] */
export function botonDiscreto(texto, onclick, mas = {}) {
  return h("button", { type: "button", class: "enlace", onclick: () => onclick(), ...mas }, texto);
}

/** @param {...(Hijo | Hijo[])} botones */
export function fila(...botones) {
  return h("div", { class: "botones" }, ...botones);
}

/**
 * One field and its button.
 * @param {string} titulo @param {Atributos} atributos @param {string} accion
 * @param {(texto: string) => string | void} enviar Returns what is wrong with the text, if anything.
 */
export function formulario(titulo, atributos, accion, enviar) {
  const sinAyudas = { autocomplete: "off", autocorrect: "off", spellcheck: "false", enterkeyhint: "go" };
  const campo = h("input", { type: "text", ...sinAyudas, ...atributos });
  const error = h("p", { class: "l-error", role: "alert" });
  /** @param {Event} evento */
  const onsubmit = (evento) => {
    evento.preventDefault();
    error.textContent = enviar(campo.value) ?? "";
  };
  const etiqueta = h("label", { class: "l-campo" }, h("span", {}, titulo), campo);
  return h(
    "form",
    { class: "l-formulario", onsubmit },
    etiqueta,
    h("button", { class: "boton" }, accion),
    error,
  );
}
