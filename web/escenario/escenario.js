// The stage: every seat's doll, with its name and score, reacting to the match.

import { h, llenar, poner } from "../comun/dom.js";
import { SIN_MOVIMIENTO, trasElCuadro } from "../comun/ritmo.js";

import { escenaFinal, quedaDe } from "./escenas.js";
import { crearGestos } from "./gestos.js";
import { crearGuion } from "./guion.js";
import { lugares } from "./lugares.js";
import { traerCosas } from "./muneco.js";
import { crearPuesto } from "./puesto.js";
import { REACCIONES } from "./reacciones.js";

/** @import { Asiento, Ritmo } from "../comun/tipos.js" */
/** @import { Papel } from "./guion.js" */

const MS_HASTA_LA_RESPUESTA = 420;
const MS_ENTRE_RESPUESTAS = 110;
/** @param {string} frase */
const msDeLectura = (frase) => 1500 + 40 * frase.length;

const LLEGADA = { duration: 650, easing: "cubic-bezier(0.3, 1.2, 0.5, 1)" };

/** @type {Keyframe[]} */
const GLOBO = [
  { opacity: 0, transform: "scale(0.5)", easing: "cubic-bezier(0.3, 1.5, 0.5, 1)" },
  { opacity: 1, transform: "scale(1)", offset: 0.1 },
  { opacity: 1, transform: "scale(1)", offset: 0.93 },
  { opacity: 0, transform: "scale(0.9)" },
];

/**
 * @param {HTMLElement} raiz A size container, which the stage fills.
 * @param {object} opciones
 * @param {(Asiento & {relevado?: boolean})[]} opciones.asientos
 * @param {number | null} opciones.yo
 * @param {number[]} [opciones.aqui] The seats that people at this phone play, whose dolls can be given gestures.
 * @param {number[][]} [opciones.bandos]
 * @param {boolean} opciones.neutro
 * @param {string} opciones.juego
 * @param {Ritmo} opciones.ritmo
 */
export function crearEscenario(
  raiz,
  { asientos, yo, aqui = yo === null ? [] : [yo], bandos = [], neutro, juego, ritmo },
) {
  const guion = crearGuion({ neutro, juego, asientos: asientos.length });
  const cierre = new AbortController();
  const gestos = crearGestos(guion.neutro, gesticular, cierre.signal);
  const elenco = h("ul", { class: "e-elenco", "aria-label": "Marcador" });
  const globo = h("p", { class: "e-globo", "aria-hidden": true });
  const el = h("div", { class: "escenario" }, elenco, globo, gestos.elementos);
  /** By seat. @type {ReturnType<typeof crearPuesto>[]} */
  let puestos = [];
  /** @type {import("./lugares.js").Lugar[]} */
  let sitios = [];
  /** @type {number[]} */
  let eliminados = [];
  /** @type {(string | number)[]} */
  let marcadores = [];
  /** @type {number | null} */
  let turno = null;
  /** @type {number | null} */
  let pensando = null;
  /** @type {{peso: number, animacion: Animation} | undefined} */
  let dicho;
  /** @type {import("./escenas.js").Premiacion | null} */
  let premiacion = null;
  let porPintar = false;

  /** The turn changes along with the board, and both in one frame are too much for a slow phone. */
  function pintarLuego() {
    if (porPintar) return;
    porPintar = true;
    trasElCuadro(pintar);
  }

  function pintar() {
    porPintar = false;
    for (const [i, puesto] of puestos.entries())
      puesto.pintar({
        marca: marcadores[i],
        leToca: i === turno,
        piensa: i === pensando,
        fuera: eliminados.includes(i),
      });
  }

  /** @param {number} asiento @param {string} tipo */
  function gesticular(asiento, tipo) {
    reaccionar({ tipo, asiento });
    return puestos[asiento]?.asiento.nombre;
  }

  /** Any doll is ticklish, and one's own also offers its gestures. @param {number} asiento @param {Asiento} quien */
  function crearMando(asiento, { nombre, ia }) {
    const mando =
      aqui.includes(asiento) && !ia
        ? gestos.tapa(asiento, aqui.length > 1 ? `Mandar un gesto de ${nombre}` : "Mandar un gesto")
        : h("span", { "data-tocable": true });
    return poner(mando, { class: "e-mando", onclick: () => reaccionar({ tipo: "toque", asiento }) });
  }

  /** @param {typeof asientos} nuevos @param {number[]} [deAqui] */
  function sentar(nuevos, deAqui = aqui) {
    const total = nuevos.length;
    const antes = puestos;
    aqui = deAqui;
    gestos.cerrar();
    for (const { muneco } of antes) muneco.destruir();
    sitios = lugares(total, yo ?? 0, bandos);
    puestos = nuevos.map((asiento, i) => {
      const eraDeAlguien = i in antes && (antes[i].relevado || !antes[i].asiento.ia);
      const puesto = crearPuesto(asiento, sitios[i], {
        relevado: asiento.relevado ?? Boolean(asiento.ia && eraDeAlguien),
        companeros: sitios[i].companeros.map((otro) => nuevos[otro].nombre),
        mando: crearMando(i, asiento),
      });
      poner(puesto.el, { "data-asiento": i });
      return puesto;
    });
    poner(el, { "data-grupo": total > 2 ? total : null, "--total": total });
    formar();
  }

  /** Lines the dolls up: as they sit, or on the podium as they came. */
  function formar() {
    const filas = premiacion?.puestos ?? [];
    const ganan = filas.filter(({ gana }) => gana).length;
    for (const [i, puesto] of puestos.entries()) {
      const fila = filas.find(({ asiento }) => asiento === i);
      puesto.animo.queda = premiacion ? quedaDe(premiacion, i) : undefined;
      poner(puesto.el, { "data-gano": fila?.gana });
      llenar(puesto.orden, fila && puestos.length > 2 && `${fila.puesto}.º`);
    }
    poner(el, { "--ganan": ganan, "--resto": Math.max(1, puestos.length - ganan), "data-parejo": ganan > 1 });
    const enPodio = el.className === "podio" && puestos.length > 2;
    const fila = enPodio
      ? filas.map(({ asiento }) => puestos[asiento])
      : [...puestos].sort((a, b) => a.lugar - b.lugar);
    llenar(
      elenco,
      fila.map((puesto) => puesto.el),
    );
    pintar();
  }

  /** Takes the dolls to the ending's podium, or with null back to the table. @param {HTMLElement | null} podio */
  function mudar(podio) {
    const antes = puestos.map((puesto) => puesto.el.getBoundingClientRect());
    el.className = podio ? "podio" : "escenario";
    (podio ?? raiz).append(el);
    gestos.cerrar();
    formar();
    for (const [i, puesto] of podio ? puestos.entries() : []) {
      const [de, a] = [antes[i], puesto.el.getBoundingClientRect()];
      const translate = `${de.x + de.width / 2 - a.x - a.width / 2}px ${de.y + de.height / 2 - a.y - a.height / 2}px`;
      if (de.height && a.height)
        ritmo.animar(puesto.el, [{ translate, scale: de.height / a.height, offset: 0 }], LLEGADA);
    }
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
    const actor = asiento ?? yo ?? 0;
    if (!puestos[actor]) return;
    // The answers are a rival's, and a seat that is out has dozed off.
    const { companeros } = sitios[actor];
    const rivales = puestos
      .map((_, i) => (actor + i) % puestos.length)
      .filter((otro) => otro !== actor && !companeros.includes(otro) && !eliminados.includes(otro));
    representar(tipo, [actor, ...companeros], rivales);
  }

  /** @param {string} tipo @param {number[]} actores The speaker first. @param {number[]} rivales */
  function representar(tipo, [actor, ...companeros], rivales) {
    const escena = guion.escena(tipo);
    if (!escena || !libre(actor, escena.peso)) return;
    const { peso } = escena;
    // The greeting needs no prop, so their sheet stays out of the way of the match's start.
    if (tipo !== "inicio") traerCosas();

    const [papel, ...respuestas] = guion.repartir(tipo, rivales.length);
    actuar(actor, papel, peso);
    if (escena.juntos) for (const otro of companeros) actuar(otro, papel, peso - 0.5);
    decir(actor, papel.frase, peso);
    for (const [i, respuesta] of respuestas.entries()) {
      const otro = rivales[i];
      ritmo.esperar(MS_HASTA_LA_RESPUESTA + i * MS_ENTRE_RESPUESTAS).then(async () => {
        // An answer yields to a doll's own doing in a scene of the same weight.
        if (!actuar(otro, respuesta, peso - 0.5) || !respuesta.frase) return;
        if (papel.frase) await ritmo.esperar(msDeLectura(papel.frase));
        decir(otro, respuesta.frase, peso);
      });
    }
  }

  const alOcultarse = () => poner(el, { "data-oculto": document.hidden });
  document.addEventListener("visibilitychange", alOcultarse, { signal: cierre.signal });
  alOcultarse();
  sentar(asientos);
  raiz.append(el);

  return {
    reaccionar,
    sentar,
    /** A player's own words, which nothing that the dolls say interrupts. @param {number} asiento @param {string} frase */
    hablar: (asiento, frase) => decir(asiento, frase, Infinity),
    /** Calls back with each gesture made at this phone. */
    alGesto: gestos.oir,
    /** Shows a gesture that another phone has sent. */
    gesto: gestos.mostrar,

    mudar,

    /** @param {typeof premiacion} como How the match came out; null once that no longer holds. */
    premiar(como) {
      premiacion = como;
      formar();
      if (!como) return;
      const { tipo, actores, otros } = escenaFinal(como);
      for (const { animo } of puestos) animo.peso = 0;
      dicho?.animacion.cancel();
      representar(tipo, actores, otros);
    },

    /**
     * @param {(string | number)[]} nuevos A short text for each seat's score.
     * @param {number | null} deQuien Whose turn it is.
     * @param {number[]} [fuera] The seats that are out of the match.
     */
    marcar(nuevos, deQuien, fuera = []) {
      [marcadores, turno, eliminados] = [nuevos, deQuien, fuera];
      pintarLuego();
    },

    /** @param {number | null} asiento The AI that is thinking. */
    pensar(asiento) {
      if (asiento !== pensando) pintarLuego();
      pensando = asiento;
    },

    destruir() {
      cierre.abort();
      for (const { muneco } of puestos) muneco.destruir();
      dicho?.animacion.cancel();
      puestos = [];
      el.remove();
    },
  };
}

/** @typedef {ReturnType<typeof crearEscenario>} Escenario */
