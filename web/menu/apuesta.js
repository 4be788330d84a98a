// The sheet that puts a stake on a match, or on a best of three.

import { selector } from "../comun/controles.js";
import { h } from "../comun/dom.js";
import { abrirHoja } from "../comun/hoja.js";
import { limpiarNombre } from "../comun/nombres.js";
import { alAzar } from "../guardado/azar.js";

/** @import {Apuesta} from "../comun/tipos.js" */

const MAX_LETRAS = 40;
const USUALES = [
  "Lavar la loza",
  "Hacer el desayuno",
  "Dar un masaje",
  "Sacar la basura",
  "Gastar el helado",
  "Hacer el tinto",
];
const SERIES = [
  { valor: 1, texto: "A una partida" },
  { valor: 2, texto: "Dos de tres" },
];

/** @param {Apuesta | null | undefined} actual @param {(apuesta: Apuesta | null) => void} alApostar */
export function abrirApuesta(actual, alApostar) {
  let victorias = actual?.victorias ?? 1;
  const campo = h("input", {
    class: "campo",
    value: actual?.texto,
    maxlength: MAX_LETRAS,
    placeholder: "O escribe otra cosa",
    "aria-label": "Lo que paga quien pierda",
  });
  /** @param {string} escrito */
  const apostar = (escrito) => {
    const texto = limpiarNombre(escrito, MAX_LETRAS);
    hoja.cerrar();
    alApostar(texto ? { id: alAzar(6), texto, victorias } : null);
  };
  const alEnviar = (/** @type {Event} */ evento) => {
    evento.preventDefault();
    apostar(campo.value);
  };
  const hoja = abrirHoja("¿Qué apuestan?", [
    selector("¿A cuántas?", SERIES, victorias, (valor) => {
      victorias = valor;
    }),
    h("p", {}, "A quien pierda le toca…"),
    h(
      "div",
      { class: "sugerencias" },
      USUALES.map((texto) => h("button", { class: "boton", onclick: () => apostar(texto) }, texto)),
    ),
    h(
      "form",
      { class: "renglon-de-campo", onsubmit: alEnviar },
      campo,
      h("button", { class: "boton principal" }, "Apostar"),
    ),
    actual && h("button", { class: "enlace", onclick: () => apostar("") }, "Mejor sin apuesta"),
  ]);
}
