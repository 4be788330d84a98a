// The pause over the board while someone is missing. It folds to a banner, which leaves the board in play.

import { buscar, h, poner } from "../../comun/dom.js";
import { porQueNoResponde } from "../../red/servidor.js";
import { boton, botonDiscreto, figura, fila, puntos, retrato } from "./figuras.js";
import { lienzo } from "./lienzo.js";

/** @import {Hijo} from "../../comun/dom.js" */
/** @import {Asiento} from "../../comun/tipos.js" */
/** @import {Mesa} from "../../mesa/mesa.js" */
/** @import {Corro, Situacion} from "../acuerdo/corro.js" */
/** @import {Replica} from "../acuerdo/replica.js" */

/**
 * @typedef {object} Motivo
 * @property {string} titulo
 * @property {string} [texto]
 * @property {Pick<Asiento, "muneco" | "color">} quien
 * @property {() => (Hijo | Hijo[])} [acciones]
 * @property {boolean} [leve] Play goes on for now, so it starts folded.
 */

/** @param {string} nombre @param {Situacion} situacion */
export function tituloDeAusencia(nombre, situacion) {
  if (situacion === "fuera") return `${nombre} salió de la app un momentico… esperando a que vuelva`;
  return situacion === "cortado" ? `Se cortó la conexión con ${nombre}…` : `Esperando a ${nombre}…`;
}

/**
 * What stops a match whoever is there: this phone's connection, its build, or its copy of the log.
 * @param {Corro} corro @param {Replica} replica @param {Motivo["quien"]} quien
 * @param {number | null} asiento The seat that may settle a dispute.
 * @returns {Motivo | null}
 */
export function motivoPropio(corro, replica, quien, asiento) {
  if (corro.caido)
    return { quien, titulo: "Se cayó tu conexión… intentando volver", texto: porQueNoResponde() };
  if (corro.desfase > 0) {
    return {
      quien,
      titulo: "Hay una versión nueva de La Mesa…",
      texto: "Ya la traemos, y la partida sigue donde iba.",
    };
  }
  if (!replica.enDisputa) return null;
  return {
    quien,
    titulo: "Los teléfonos no tienen las mismas jugadas",
    texto: "Paramos para no inventar nada. Comparen los tableros y sigan desde el que esté bien.",
    acciones: () =>
      asiento !== null &&
      boton(
        "Seguir con este tablero",
        () => replica.relevar(asiento, replica.puestos[asiento].ia),
        "principal",
      ),
  };
}

/** @param {Mesa} mesa @param {() => void} salir */
export function crearPausa(mesa, salir) {
  const raiz = buscar("#mesa");
  const tablero = buscar("#tablero", raiz);
  const el = raiz.appendChild(
    h("section", { id: "pausa", "aria-label": "Pausa", "aria-live": "polite", hidden: true }),
  );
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
  function tarjeta({ quien, titulo, texto = "La partida queda guardada.", acciones }) {
    return h(
      "div",
      { class: "l-cartel cosido" },
      h("div", { class: "l-escena" }, figura(quien.muneco, "l-ausente"), puntos()),
      h("h2", {}, titulo),
      h("p", {}, texto),
      fila(
        acciones?.(),
        boton("Ver el tablero", () => doblar(true), "", { "data-foco": "doblar" }),
      ),
      botonDiscreto("Salir", salir),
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
    motivo = nuevo;
    if (!nuevo) plegada = null;
    const chica = plegada ?? Boolean(nuevo?.leve);
    poner(el, { hidden: !nuevo, class: chica ? "plegada" : null });
    tablero.inert = nuevo !== null && !chica;
    pintar([nuevo, chica], () => nuevo && (chica ? cinta(nuevo) : tarjeta(nuevo)));
  }

  return mostrar;
}
