// What the coach's screens have in common.

import { mensajeDe } from "../comun/aviso.js";
import { h, llenar, poner } from "../comun/dom.js";
import { figura } from "../comun/figura.js";
import { abrirHoja } from "../comun/hoja.js";
import { modelo } from "../comun/modelos.js";
import { comoEstaHoy } from "../libro/perfil.js";
import { libro } from "../partida/telefono.js";

/** @import {Asiento} from "../comun/tipos.js" */

/**
 * A sheet, with a signal that fires when it closes.
 * @param {string} titulo
 * @param {string} clase
 */
export function abrirPantalla(titulo, clase) {
  const cerrada = new AbortController();
  const hoja = abrirHoja(titulo, [], { clase: `maestro ${clase}`, alCerrar: () => cerrada.abort() });
  return { ...hoja, cierre: cerrada.signal };
}

/**
 * Shows progress in `lugar` until `trabajo` fills it, or says why it could not and offers another try.
 * @param {HTMLElement} lugar
 * @param {string} texto
 * @param {AbortSignal} cierre
 * @param {(avanzar: (parte: number) => void) => Promise<void>} trabajo
 */
export async function trabajar(lugar, texto, cierre, trabajo) {
  const barra = h("div", { class: "maestro-barra", role: "progressbar", "aria-label": texto }, h("i"));
  /** @param {number} parte */
  const avanzar = (parte) =>
    void poner(barra, { "--parte": parte, "aria-valuenow": Math.round(100 * parte) });
  const pareja = h("img", { src: modelo("munecos/pareja.webp"), alt: "", width: 448, height: 352 });
  llenar(lugar, h("div", { class: "maestro-espera" }, pareja, h("p", {}, texto), barra));
  try {
    await trabajo(avanzar);
  } catch (error) {
    if (cierre.aborted) return;
    const otraVez = () => trabajar(lugar, texto, cierre, trabajo);
    // A match that cannot be read will not improve on a second try.
    const boton =
      Object(error).name !== "PartidaIlegible" &&
      h("button", { class: "boton", onclick: otraVez }, "Reintentar");
    llenar(lugar, h("div", { class: "maestro-espera" }, h("p", { role: "alert" }, mensajeDe(error)), boton));
  }
}

/** @param {Asiento} asiento */
export function retrato(asiento) {
  return poner(figura(comoEstaHoy(libro, asiento), "retrato"), {
    class: "maestro-retrato",
    "--color": asiento.color,
  });
}

/** @param {string} titulo @param {...(import("../comun/dom.js").Hijo | import("../comun/dom.js").Hijo[])} hijos */
export function seccion(titulo, ...hijos) {
  return h("section", { class: "maestro-seccion" }, h("h3", {}, titulo), ...hijos);
}

/** @param {string} texto */
export function nota(texto) {
  return h("p", { class: "letra-menuda" }, texto);
}

/** How the fragment of a shared match's link begins. */
export const FRAGMENTO = "#partida=";
