// The stage: every seat's doll, with its name and score, reacting to the match.

import { h, llenar, poner } from "../comun/dom.js";
import { SIN_MOVIMIENTO, trasElCuadro } from "../comun/ritmo.js";

import { crearGuion } from "./guion.js";
import { crearMuneco, traerCosas } from "./muneco.js";
import { REACCIONES } from "./reacciones.js";

/** @import { Asiento, Ritmo } from "../comun/tipos.js" */
/** @import { Papel } from "./guion.js" */

const MS_HASTA_LA_RESPUESTA = 420;
const MS_ENTRE_RESPUESTAS = 110;
/** @param {string} frase */
const msDeLectura = (frase) => 1500 + 40 * frase.length;

/** @type {Keyframe[]} */
const GLOBO = [
  { opacity: 0, transform: "scale(0.5)", easing: "cubic-bezier(0.3, 1.5, 0.5, 1)" },
  { opacity: 1, transform: "scale(1)", offset: 0.1 },
  { opacity: 1, transform: "scale(1)", offset: 0.93 },
  { opacity: 0, transform: "scale(0.9)" },
];

/**
 * One seat's place on the stage.
 * @param {Asiento} asiento
 * @param {number} lugar From the left.
 * @param {number} total
 */
function crearPuesto(asiento, lugar, total) {
  const lado = lugar < total / 2 ? 1 : -1;
  const muneco = crearMuneco(asiento, lado);
  const puntos = h("b", { class: "e-puntos" });
  const estado = h("span", { class: "solo-lectores" });
  const nombre = h("span", { class: "e-nombre" }, h("bdi", {}, asiento.nombre));
  const cuenta = h("span", { class: "e-cuenta" }, puntos, asiento.ia && h("small", { class: "e-ia" }, "IA"));
  const el = h(
    "li",
    { class: "e-puesto", "--color": asiento.color, "--lado": lado, "--lugar": lugar },
    h("div", { class: "e-tarima" }, muneco.el, h("span", { class: "e-piensa" }, h("i"), h("i"), h("i"))),
    h("p", { class: "e-etiqueta" }, nombre, cuenta, estado),
  );
  /** @type {{peso: number, queda?: import("./hojas.js").Cara}} */
  const animo = { peso: 0 };
  return { el, asiento, muneco, puntos, estado, lugar, lado, animo };
}

/**
 * @param {HTMLElement} raiz A size container, which the stage fills.
 * @param {{asientos: Asiento[], yo: number | null, neutro: boolean, juego: string, ritmo: Ritmo}} opciones
 */
export function crearEscenario(raiz, { asientos, yo, neutro, juego, ritmo }) {
  const guion = crearGuion({ neutro, juego, asientos: asientos.length });
  const elenco = h("ul", { class: "e-elenco", "aria-label": "Marcador" });
  const globo = h("p", { class: "e-globo", "aria-hidden": true });
  const el = h("div", { class: "escenario" }, elenco, globo);
  /** By seat. @type {ReturnType<typeof crearPuesto>[]} */
  let puestos = [];
  /** @type {(string | number)[]} */
  let marcadores = [];
  /** @type {number | null} */
  let turno = null;
  /** @type {number | null} */
  let pensando = null;
  /** @type {{peso: number, animacion: Animation} | undefined} */
  let dicho;
  let porPintar = false;

  /** The turn changes along with the board, and both in one frame are too much for a slow phone. */
  function pintarLuego() {
    if (porPintar) return;
    porPintar = true;
    trasElCuadro(pintar);
  }

  function pintar() {
    porPintar = false;
    for (const [asiento, puesto] of puestos.entries()) {
      const [leToca, piensa] = [asiento === turno, asiento === pensando];
      poner(puesto.el, { "aria-current": leToca || null, "data-piensa": piensa });
      llenar(puesto.puntos, marcadores[asiento]);
      llenar(puesto.estado, leToca && ", tiene el turno");
      puesto.muneco.reposar(puesto.animo.queda ?? (piensa ? "piensa" : "normal"));
    }
  }

  /** @param {Asiento[]} nuevos */
  function sentar(nuevos) {
    const total = nuevos.length;
    const antes = puestos;
    for (const { muneco } of antes) muneco.destruir();
    // This phone's doll stands first, and the rest follow in the order of play.
    puestos = nuevos.map((asiento, i) => crearPuesto(asiento, (i - (yo ?? 0) + total) % total, total));
    for (const [i, puesto] of puestos.entries()) {
      poner(puesto.el, { "data-asiento": i });
      puesto.animo.queda = antes[i]?.animo.queda;
    }
    poner(el, { "data-grupo": total > 2 ? total : null, "--total": total });
    llenar(
      elenco,
      [...puestos].sort((a, b) => a.lugar - b.lugar).map((puesto) => puesto.el),
    );
    pintar();
  }

  /**
   * @param {number} asiento
   * @param {string | undefined} frase
   * @param {number} peso
   */
  function decir(asiento, frase, peso) {
    if (!frase || !puestos[asiento] || document.hidden) return;
    // A line is left to be read unless something as weighty happens.
    if (dicho?.animacion.playState === "running" && dicho.peso > peso) return;
    dicho?.animacion.cancel();
    const { asiento: quien, lugar, lado } = puestos[asiento];
    llenar(globo, h("bdi", {}, quien.nombre), frase);
    poner(globo, { "--lugar": lugar, "--lado": lado, "--color": quien.color });
    const cuadros = SIN_MOVIMIENTO.matches ? { opacity: [1, 1] } : GLOBO;
    dicho = { peso, animacion: globo.animate(cuadros, ritmo.ms(msDeLectura(frase))) };
  }

  /** @type {(asiento: number, peso: number) => boolean} */
  const libre = (asiento, peso) =>
    asiento in puestos &&
    (!puestos[asiento].muneco.el.dataset.reaccion || puestos[asiento].animo.peso <= peso);

  /**
   * @param {number} asiento
   * @param {Papel} papel
   * @param {number} peso
   */
  function actuar(asiento, { reaccion }, peso) {
    if (!libre(asiento, peso) || document.hidden) return false;
    const { muneco, animo } = puestos[asiento];
    animo.peso = peso;
    muneco.actuar(reaccion, ritmo.ms(REACCIONES[reaccion].ms));
    return true;
  }

  /** @param {{tipo: string, asiento?: number | null}} suceso */
  function reaccionar({ tipo, asiento }) {
    const escena = guion.escena(tipo);
    const actor = asiento ?? yo ?? 0;
    if (!escena || !puestos[actor]) return;
    const { peso, quedan } = escena;
    if (!libre(actor, peso) && !quedan) return;
    // The greeting needs no prop, so their sheet stays out of the way of the match's start.
    if (tipo !== "inicio") traerCosas();

    const [papel, ...respuestas] = guion.repartir(tipo, puestos.length - 1);
    if (quedan) {
      for (const [i, { animo }] of puestos.entries()) animo.queda = quedan[i === actor ? 0 : 1];
      pintar();
    }
    actuar(actor, papel, peso);
    decir(actor, papel.frase, peso);
    for (const [i, respuesta] of respuestas.entries()) {
      const otro = (actor + 1 + i) % puestos.length;
      ritmo.esperar(MS_HASTA_LA_RESPUESTA + i * MS_ENTRE_RESPUESTAS).then(async () => {
        // An answer yields to a doll's own doing in a scene of the same weight.
        if (!actuar(otro, respuesta, peso - 0.5) || !respuesta.frase) return;
        if (papel.frase) await ritmo.esperar(msDeLectura(papel.frase));
        decir(otro, respuesta.frase, peso);
      });
    }
  }

  const alOcultarse = () => poner(el, { "data-oculto": document.hidden });
  document.addEventListener("visibilitychange", alOcultarse);
  alOcultarse();
  sentar(asientos);
  raiz.append(el);

  return {
    reaccionar,
    sentar,

    /**
     * @param {(string | number)[]} nuevos A short text for each seat's score.
     * @param {number | null} deQuien Whose turn it is.
     */
    marcar(nuevos, deQuien) {
      [marcadores, turno] = [nuevos, deQuien];
      // A turn after the end is an undo or a replay: the winner's and losers' faces no longer hold.
      if (turno !== null) for (const { animo } of puestos) animo.queda = undefined;
      pintarLuego();
    },

    /** @param {number | null} asiento The AI that is thinking. */
    pensar(asiento) {
      if (asiento !== pensando) pintarLuego();
      pensando = asiento;
    },

    destruir() {
      document.removeEventListener("visibilitychange", alOcultarse);
      for (const { muneco } of puestos) muneco.destruir();
      dicho?.animacion.cancel();
      puestos = [];
      el.remove();
    },
  };
}

/** @typedef {ReturnType<typeof crearEscenario>} Escenario */
