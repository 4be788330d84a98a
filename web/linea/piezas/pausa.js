// The pause over the board while someone is missing. It folds to their face beside the turn line, which
// leaves the board in play.

import { buscar, h, poner } from "../../comun/dom.js";
import { boton, botonDiscreto, dePie, fila, puntos, retrato } from "./figuras.js";
import { lienzo } from "./lienzo.js";

/** @import {Situacion} from "../../acuerdo/presencia.js" */
/** @import {Hijo} from "../../comun/dom.js" */
/** @import {Quien} from "../../comun/figura.js" */
/** @import {Mesa} from "../../mesa/mesa.js" */

/**
 * @typedef {object} Motivo
 * @property {string} titulo
 * @property {string} [texto]
 * @property {Quien & {color: string}} quien
 * @property {() => (Hijo | Hijo[])} [acciones]
 * @property {() => Hijo[]} [extras] Lesser actions.
 * @property {unknown} [ofrece] Whatever those depend on.
 * @property {boolean} [leve] Play goes on for now, so it starts folded.
 */

/** @param {string} nombre @param {Situacion} situacion */
export function tituloDeAusencia(nombre, situacion) {
  if (situacion === "fuera") return `${nombre} salió de la app un momentico… esperando a que vuelva`;
  return situacion === "cortado" ? `Se cortó la conexión con ${nombre}…` : `Esperando a ${nombre}…`;
}

/** @param {Mesa} mesa @param {() => void} salir */
export function crearPausa(mesa, salir) {
  const raiz = buscar("#mesa");

  const el = raiz.appendChild(h("section", { id: "pausa", "aria-label": "Pausa", hidden: true }));
  const pintar = lienzo(el);
  /** @type {Motivo | null} */
  let motivo = null;
  /** What the player chose for this pause. @type {boolean | null} */
  let plegada = null;
  mesa.cierre.addEventListener("abort", () => el.remove());

  /** @param {boolean} plegar */
  function doblar(plegar) {
    plegada = plegar;
    mostrar(motivo);
  }

  /** @param {Motivo} motivo */
  function tarjeta({ quien, titulo, texto = "La partida queda guardada.", acciones, extras }) {
    return h(
      "div",
      { class: "l-cartel cosido" },
      h("div", { class: "l-escena" }, dePie(quien, "l-ausente"), puntos()),
      h("h2", {}, titulo),
      h("p", {}, texto),
      fila(
        acciones?.(),
        boton("Ver el tablero", () => doblar(true), "", { "data-foco": "doblar" }),
      ),
      h("div", { class: "l-enlaces" }, extras?.(), botonDiscreto("Salir", salir)),
    );
  }

  /** @param {Motivo} motivo */
  function cara({ quien, titulo }) {
    const atributos = {
      "aria-expanded": false,
      "data-foco": "doblar",
      onclick: () => doblar(false),
    };
    return h("button", atributos, retrato(quien), h("span", { class: "solo-lectores" }, titulo));
  }

  /** @param {Motivo | null} nuevo */
  function mostrar(nuevo) {
    if (mesa.cierre.aborted || (!nuevo && !motivo)) return;
    // Folding a light one away says nothing of a pause that comes later.
    if (!nuevo || (motivo?.leve && !nuevo.leve)) plegada = null;
    const chica = plegada ?? Boolean(nuevo?.leve);
    if (nuevo && chica && nuevo.titulo !== motivo?.titulo) mesa.decir(nuevo.titulo);
    motivo = nuevo;
    const lugar = nuevo && chica ? mesa.lugares.izquierda : raiz;
    if (el.parentElement !== lugar) lugar.append(el);
    poner(el, { hidden: !nuevo, "aria-live": chica ? null : "polite" });
    mesa.bloquear(nuevo !== null && !chica);
    pintar([nuevo, chica], () => nuevo && (chica ? cara(nuevo) : tarjeta(nuevo)));
  }

  return mostrar;
}
