// The pause over the board while someone is missing. It folds to a banner, which leaves the board in play.
// Once read, the banner shrinks to a face beside the turn line, so that it hides no doll.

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

const CINTA_MS = 5000;

/** @param {string} nombre @param {Situacion} situacion */
export function tituloDeAusencia(nombre, situacion) {
  if (situacion === "fuera") return `${nombre} salió de la app un momentico… esperando a que vuelva`;
  return situacion === "cortado" ? `Se cortó la conexión con ${nombre}…` : `Esperando a ${nombre}…`;
}

/** @param {Mesa} mesa @param {() => void} salir */
export function crearPausa(mesa, salir) {
  const raiz = buscar("#mesa");

  const el = raiz.appendChild(
    h("section", { id: "pausa", "aria-label": "Pausa", "aria-live": "polite", hidden: true }),
  );
  const pintar = lienzo(el);
  /** @type {Motivo | null} */
  let motivo = null;
  /** What the player chose for this pause. @type {boolean | null} */
  let plegada = null;
  /** What the banner says, and since when. */
  let aviso = { titulo: "", desde: 0 };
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
  function cinta({ quien, titulo }) {
    const atributos = {
      class: "l-cinta",
      "aria-expanded": false,
      "data-foco": "doblar",
      onclick: () => doblar(false),
    };
    return h("button", atributos, retrato(quien), h("span", {}, titulo));
  }

  /** @param {Motivo | null} nuevo */
  function mostrar(nuevo) {
    if (mesa.cierre.aborted || (!nuevo && !motivo)) return;
    // Folding a banner's card away says nothing of a pause that comes later.
    if (!nuevo || (motivo?.leve && !nuevo.leve)) plegada = null;
    motivo = nuevo;
    const chica = plegada ?? Boolean(nuevo?.leve);
    const titulo = nuevo && chica ? nuevo.titulo : "";
    if (titulo !== aviso.titulo) aviso = { titulo, desde: performance.now() };
    const leida = titulo !== "" && performance.now() - aviso.desde > CINTA_MS;
    const lugar = leida ? mesa.lugares.izquierda : raiz;
    if (el.parentElement !== lugar) lugar.append(el);
    poner(el, { hidden: !nuevo, class: chica ? "plegada" : null });
    mesa.bloquear(nuevo !== null && !chica);
    pintar([nuevo, chica], () => nuevo && (chica ? cinta(nuevo) : tarjeta(nuevo)));
  }

  return mostrar;
}
