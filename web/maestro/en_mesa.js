// The coach's buttons at the table. Its screens, styles and Python are fetched when one is first used.

import { avisar, mensajeDe } from "../comun/aviso.js";
import { h, llenar, poner } from "../comun/dom.js";
import { icono } from "../comun/iconos.js";
import { pedir } from "../motor/motor.js";
import { conMaestro } from "./puerta.js";

/** @import {Mesa} from "../mesa/mesa.js" */

const PISTAS = 3;

/** @param {Mesa} mesa */
export function acompanar(mesa) {
  const { guardada } = mesa;
  if (guardada.partida.modo !== "linea") ponerDeshacer(mesa);
  if (guardada.partida.modo === "ia") ponerPista(mesa);
  const repasar = () => conMaestro((maestro) => maestro.abrirRepaso(guardada));
  mesa.lugares.final.append(h("button", { class: "boton", onclick: repasar }, "Repaso"));
  mesa.opciones.push({
    texto: "¿Están cargados los dados?",
    hacer: () => conMaestro((m) => m.abrirDados(guardada)),
  });
}

/** @param {Mesa} mesa */
function ponerDeshacer(mesa) {
  const boton = h(
    "button",
    { class: "redondo", "aria-label": "Deshacer", onclick: deshacer },
    icono("deshacer"),
  );
  let deshaciendo = false;
  const sePuede = () => !deshaciendo && (mesa.cuadro?.posicion.deshacer ?? null) !== null;
  const pintar = () => poner(boton, { "aria-disabled": !sePuede() });

  async function deshacer() {
    if (deshaciendo) return;
    if (!sePuede()) return mesa.decir(porQueNoSeDeshace(mesa));
    deshaciendo = true;
    pintar();
    await mesa.deshacer().catch((error) => mesa.cierre.aborted || avisar(mensajeDe(error)));
    deshaciendo = false;
    pintar();
  }

  mesa.al("anotada", pintar);
  mesa.al("reposo", pintar);
  mesa.lugares.izquierda.append(pintar());
}

/** @param {Mesa} mesa */
function porQueNoSeDeshace({ guardada: { partida } }) {
  if (partida.fin) return "La partida ya terminó";
  const huboAzar = partida.jugadas.some((jugada) => "dados" in jugada);
  return huboAzar ? "Lo que ya se tiró o se vio no se deshace" : "Todavía no hay nada que deshacer";
}

/** @param {Mesa} mesa */
function ponerPista(mesa) {
  const { guardada } = mesa;
  // `pagada` while the log stands where the last hint was given, so that seeing it again is free.
  const leer = () => ({ pistas: 0, pagada: false, ...guardada.extra.maestro });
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
    guardada.extra.maestro = { ...leer(), ...cambios };
    mesa.guardar();
  }

  async function pedirPista() {
    const { cuadro } = mesa;
    if (pensando) return;
    if (guardada.partida.fin) return mesa.decir("La partida ya terminó: mira el repaso");
    if (agotadas()) return mesa.decir(`Ya usaste las ${PISTAS} pistas de esta partida`);
    if (!cuadro || mesa.permitido === null) return mesa.decir("La pista es para cuando te toque");
    if (cuadro.posibles.length === 1) return mesa.decir("Solo hay una jugada: guarda la pista para después");
    pensando = new AbortController();
    const senal = pensando.signal;
    pintar();
    try {
      const { partida } = guardada;
      const argumentos = { partida: { ...partida, jugadas: [] }, posicion: cuadro.posicion };
      const { posible, porque } = await pedir("maestro.dar_pista", argumentos, {
        juego: partida.juego,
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
  mesa.al("anotada", () => leer().pagada && anotar({ pagada: false }));
  mesa.cierre.addEventListener("abort", () => pensando?.abort());
  mesa.lugares.derecha.append(boton, globo);
  pintar();
}
