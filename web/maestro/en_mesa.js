// The coach's capabilities for a table. Its screens, styles and Python are fetched when one is first used.

import { avisar, mensajeDe } from "../comun/aviso.js";
import { h, poner } from "../comun/dom.js";
import { gastarToque } from "../comun/guardia.js";
import { icono } from "../comun/iconos.js";
import { SITIO } from "../comun/sitio.js";
import { callarSiNoEsDeReglas, PRIORIDAD } from "../motor/motor.js";
import { contar } from "./frases.js";
import { conMaestro } from "./puerta.js";
import { revisorDe } from "./revisores.js";

/** @import {Mesa} from "../mesa/mesa.js" */
/** @import {Guardada} from "../partida/formato.js" */
/** @import {Revision, Valoracion} from "./tipos.js" */

export { pistas } from "./pistas.js";

/** The review is worked on once the log and the fingers have been still this long: while someone thinks, and at the end. */
const CALMA_MS = 400;

/** The review, kept up during play so that it is ready at the end. @param {Mesa} mesa */
export function repaso(mesa) {
  const { partida, cartel, lugares, opciones, cierre } = mesa;
  /** @param {"abrirRepaso" | "abrirDados"} pantalla */
  const abrir = (pantalla) => () =>
    conMaestro((maestro) => {
      const { guardada } = partida;
      if (!guardada) return;
      // As the table shows them.
      const asientos = guardada.partida.asientos.map((suyo, a) => ({
        ...suyo,
        nombre: cartel.asientos[a].nombre,
        aspecto: cartel.asientos[a].aspecto,
      }));
      maestro[pantalla]({ ...guardada, partida: { ...guardada.partida, asientos } });
    });
  lugares.final.append(h("button", { class: "boton", onclick: abrir("abrirRepaso") }, "Repaso"));
  if (SITIO.juegos[cartel.juego].con_dados)
    opciones.push({ texto: "¿Están cargados los dados?", hacer: abrir("abrirDados") });

  let calma = new AbortController();
  async function adelantar() {
    calma.abort();
    calma = new AbortController();
    const [{ signal }, { guardada }] = [calma, partida];
    await new Promise((seguir) => setTimeout(seguir, CALMA_MS));
    if (signal.aborted || cierre.aborted || !guardada?.partida.jugadas.length) return;
    const revisor = revisorDe(guardada, Boolean(guardada.desenlace));
    await revisor.trabajar(signal).catch(callarSiNoEsDeReglas);
    if (guardada.desenlace && revisor.entero && revisor.revision && !signal.aborted)
      mesa.destacar(laMejor(guardada, revisor.revision));
  }
  mesa.al("reposo", adelantar);
  partida.alCambiar(() => calma.abort(), cierre);
  // A phone has few cores, and the tap needs them.
  addEventListener("pointerdown", () => calma.signal.aborted || partida.fin || adelantar(), {
    signal: cierre,
  });
  cierre.addEventListener("abort", () => calma.abort());
}

/** The best move that a person made; "" if none stood out. @param {Guardada} guardada @param {Revision} revision */
function laMejor(guardada, { jugadores }) {
  const [mejor] = jugadores
    .flatMap(({ brillante }, asiento) =>
      brillante && !guardada.partida.asientos[asiento].ia ? { brillante, asiento } : [],
    )
    .sort((a, b) => b.brillante.valoracion.margen - a.brillante.valoracion.margen);
  return mejor ? `★ La mejor jugada. ${contar(guardada, mejor.asiento, mejor.brillante)}` : "";
}

/** What the dolls think of each move. The review keeps it. @param {Mesa} mesa */
export function opinion(mesa) {
  const { partida, cartel, cierre } = mesa;
  if (SITIO.juegos[cartel.juego].secretos) return;
  /** @type {WeakMap<object, Promise<Valoracion | null | void>>} */
  const valoraciones = new WeakMap();
  let mostrados = 0;
  partida.alCambiar((cambio) => {
    const [{ base, avance, desde }, { guardada }] = [cambio, partida];
    if (!guardada || cambio.otra) return;
    const revisor = revisorDe(guardada, false);
    if (!base || avance?.jugadas.length !== 1 || !avance.escenas[0].relato || partida.fin) return;
    const [jugada] = avance.jugadas;
    const valoracion = partida.pedir(
      "opinar",
      base,
      { jugada },
      { prioridad: PRIORIDAD.opinion, senal: cierre },
    );
    revisor.guardar(desde, jugada, valoracion);
    valoraciones.set(cambio, valoracion.catch(callarSiNoEsDeReglas));
  }, cierre);
  mesa.al("mostrado", async (cambio) => {
    const este = ++mostrados;
    const tipo = (await valoraciones.get(cambio))?.opinion;
    // An opinion that comes after the next move would seem to be about that one.
    if (tipo && este === mostrados && !cierre.aborted)
      mesa.escenario.reaccionar({ tipo, asiento: cambio.avance?.autores[0] });
  });
}

/** @param {Mesa} mesa */
export function deshacer(mesa) {
  const boton = h(
    "button",
    { class: "redondo", "aria-label": "Deshacer", onclick: volver },
    icono("deshacer"),
  );
  let deshaciendo = false;
  const sePuede = () => !deshaciendo && (mesa.cuadro?.posicion.deshacer ?? null) !== null;
  const pintar = () => poner(boton, { "aria-disabled": !sePuede() });

  async function volver() {
    if (deshaciendo) return;
    if (!sePuede()) return mesa.decir(porQueNoSeDeshace(mesa));
    gastarToque();
    deshaciendo = true;
    pintar();
    await mesa.partida.deshacer().catch((error) => mesa.cierre.aborted || avisar(mensajeDe(error)));
    deshaciendo = false;
    pintar();
  }

  mesa.partida.alCambiar(pintar, mesa.cierre);
  mesa.al("reposo", pintar);
  mesa.lugares.izquierda.append(pintar());
}

/** @param {Mesa} mesa */
function porQueNoSeDeshace({ partida, cartel }) {
  if (partida.fin) return "La partida ya terminó";
  const huboAzar = SITIO.juegos[cartel.juego].con_dados && partida.jugadas.length > 0;
  return huboAzar ? "Lo que ya se tiró o se vio no se deshace" : "Todavía no hay nada que deshacer";
}
