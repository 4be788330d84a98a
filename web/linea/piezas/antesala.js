// The screen between the menu and an online match.

import { h } from "../../comun/dom.js";
import { irAlMenu } from "../../comun/historial.js";
import { icono } from "../../comun/iconos.js";
import { cerrarMesa } from "../../mesa/mesa.js";
import { boton } from "./figuras.js";
import { lienzo } from "./lienzo.js";

/** @import {Hijo} from "../../comun/dom.js" */

/** @param {string} titulo @param {() => void} [salir] */
export function abrirAntesala(titulo, salir = irAlMenu) {
  cerrarMesa();
  cerrarAntesala();
  const cuerpo = h("div", { class: "l-cuerpo" });
  const casa = h(
    "button",
    { class: "redondo", "aria-label": "Volver al menú", onclick: () => salir() },
    icono("casa"),
  );
  const encabezado = h("h1", { tabindex: -1 }, titulo);
  const el = h("main", { id: "antesala" }, h("header", {}, casa, encabezado), cuerpo);
  document.body.append(el);
  document.documentElement.dataset.pantalla = "linea";
  document.title = `${titulo} · La Mesa`;
  scrollTo(0, 0);
  encabezado.focus({ preventScroll: true });
  return { pintar: lienzo(cuerpo) };
}

/** @typedef {ReturnType<typeof abrirAntesala>} Antesala */

export function cerrarAntesala() {
  document.getElementById("antesala")?.remove();
}

/** Another tab has taken the line. @param {Antesala} antesala @param {() => void} seguir */
export function cederAntesala(antesala, seguir) {
  antesala.pintar("cedida", () =>
    cartel(null, "La Mesa está abierta en otra pestaña", boton("Seguir aquí", seguir, "principal")),
  );
}

/** A card that says one thing. @param {Hijo} dibujo @param {string} titulo @param {...(Hijo | Hijo[])} resto */
export function cartel(dibujo, titulo, ...resto) {
  return h(
    "section",
    { class: "l-cartel cosido" },
    dibujo,
    h("h2", { "aria-live": "polite" }, titulo),
    ...resto,
  );
}
