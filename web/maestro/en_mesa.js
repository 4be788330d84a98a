// The coach's capabilities for a table. Its screens, styles and Python are fetched when one is first used.

import { avisar, mensajeDe } from "../comun/aviso.js";
import { h, llenar, poner } from "../comun/dom.js";
import { icono } from "../comun/iconos.js";
import { SITIO } from "../comun/sitio.js";
import { callarSiNoEsDeReglas, PRIORIDAD, pedir } from "../motor/motor.js";
import { conMaestro } from "./puerta.js";

/** @import {Mesa} from "../mesa/mesa.js" */

const PISTAS = 3;

/** @param {Mesa} mesa */
export function repaso({ partida, cartel, lugares, opciones }) {
  /** @param {"abrirRepaso" | "abrirDados"} pantalla */
  const abrir = (pantalla) => () =>
    conMaestro((maestro) => partida.guardada && maestro[pantalla](partida.guardada));
  lugares.final.append(h("button", { class: "boton", onclick: abrir("abrirRepaso") }, "Repaso"));
  if (SITIO.juegos[cartel.juego].con_dados)
    opciones.push({ texto: "¿Están cargados los dados?", hacer: abrir("abrirDados") });
}

/** What the dolls think of each move. @param {Mesa} mesa */
export function opinion(mesa) {
  const { partida, cierre } = mesa;
  /** @type {WeakMap<object, Promise<string | null>>} */
  const opiniones = new WeakMap();
  let mostrados = 0;
  partida.alCambiar((cambio) => {
    const { base, avance } = cambio;
    if (!base || avance?.jugadas.length !== 1 || !avance.escenas[0].relato || partida.fin) return;
    const modo = { prioridad: PRIORIDAD.opinion, senal: cierre };
    opiniones.set(
      cambio,
      partida.pedir("opinar", base, { jugada: avance.jugadas[0] }, modo).catch(callarSiNoEsDeReglas),
    );
  }, cierre);
  mesa.al("mostrado", async (cambio) => {
    const este = ++mostrados;
    const tipo = await opiniones.get(cambio);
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

/** @param {Mesa} mesa */
export function pistas(mesa) {
  const { partida } = mesa;
  // `pagada` while the log stands where the last hint was given, so that seeing it again is free.
  const leer = () => ({ pistas: 0, pagada: false, ...(mesa.cuadro && partida.guardada?.extra.maestro) });
  const cuenta = h("b", { "aria-hidden": true });
  const boton = h("button", { class: "redondo maestro-pista", onclick: pedirPista }, icono("pista"), cuenta);
  const globo = h("div", { class: "maestro-globo", role: "status" });
  /** @type {AbortController | null} */
  let pensando = null;

  const agotadas = () => leer().pistas >= PISTAS && !leer().pagada;

  function pintar() {
    const quedan = Math.max(0, PISTAS - leer().pistas);
    llenar(cuenta, quedan);
    poner(boton, {
      "aria-label": `Pista (${quedan === 1 ? "queda" : "quedan"} ${quedan})`,
      "aria-disabled": mesa.permitido === null || agotadas(),
      "aria-busy": Boolean(pensando),
    });
  }

  /** @param {{pistas?: number, pagada: boolean}} cambios */
  function anotar(cambios) {
    partida.anotar({ extra: { maestro: { ...leer(), ...cambios } } });
  }

  async function pedirPista() {
    const { cuadro } = mesa;
    if (pensando) return;
    if (cuadro?.desenlace) return mesa.decir("La partida ya terminó: mira el repaso");
    if (agotadas()) return mesa.decir(`Ya usaste las ${PISTAS} pistas de esta partida`);
    if (!cuadro || mesa.permitido === null) return mesa.decir("La pista es para cuando te toque");
    if (cuadro.posibles.length === 1) return mesa.decir("Solo hay una jugada: guarda la pista para después");
    pensando = new AbortController();
    const senal = pensando.signal;
    pintar();
    try {
      const argumentos = { partida: partida.cabecera, posicion: cuadro.posicion };
      const { posible, porque } = await pedir("maestro.dar_pista", argumentos, {
        juego: mesa.cartel.juego,
        senal,
      });
      if (!leer().pagada) anotar({ pistas: leer().pistas + 1, pagada: true });
      mesa.vista?.despejar?.();
      mesa.vista?.senalar(posible);
      const aspa = h("button", { "aria-label": "Cerrar la pista", onclick: retirar }, icono("cerrar"));
      llenar(globo, h("div", { class: "cosido" }, h("p", {}, mesa.nombrar(porque)), aspa));
    } catch (error) {
      if (!senal.aborted) avisar(`No se pudo traer la pista, y no se gastó. ${mensajeDe(error)}`);
    }
    if (!senal.aborted) pensando = null;
    pintar();
  }

  function retirar() {
    pensando?.abort();
    pensando = null;
    if (globo.firstChild) mesa.vista?.senalar(null);
    llenar(globo);
    pintar();
  }

  mesa.al("ocupada", retirar);
  mesa.al("reposo", pintar);
  partida.alCambiar(() => leer().pagada && anotar({ pagada: false }), mesa.cierre);
  mesa.cierre.addEventListener("abort", () => pensando?.abort());
  mesa.lugares.derecha.append(boton, globo);
  pintar();
}
