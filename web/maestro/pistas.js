// The table's hints: three a match, and only one that tells something is paid for.

import { avisar, mensajeDe } from "../comun/aviso.js";
import { h, llenar, poner } from "../comun/dom.js";
import { trasElToque } from "../comun/guardia.js";
import { icono } from "../comun/iconos.js";
import { PRIORIDAD, pedir } from "../motor/motor.js";

/** @import {Mesa} from "../mesa/mesa.js" */
/** @import {Pista} from "./tipos.js" */

const PISTAS = 3;
const LETRAS_DE_UNA_LARGA = 125;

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
    pensando = new AbortController();
    const senal = pensando.signal;
    pintar();
    try {
      const argumentos = { partida: partida.cabecera, posicion: cuadro.posicion };
      const modo = { juego: mesa.cartel.juego, prioridad: PRIORIDAD.opinion, senal };
      /** @type {Pista} */
      const pista = await pedir("maestro.dar_pista", argumentos, modo);
      // Nothing shifts under a finger, and one that is already making its move pays for no hint.
      await trasElToque();
      if (senal.aborted || mesa.permitido === null) return;
      if (!pista.gratis && !leer().pagada) anotar({ pistas: leer().pistas + 1, pagada: true });
      mostrar(pista);
    } catch (error) {
      if (!senal.aborted) avisar(`No se pudo traer la pista, y no se gastó. ${mensajeDe(error)}`);
    }
    if (!senal.aborted) pensando = null;
    pintar();
  }

  /** @param {Pista} pista */
  function mostrar({ posible, porque, gratis }) {
    const texto = `${mesa.nombrar(porque)}${gratis ? " No gastaste la pista." : ""}`;
    if (posible) mesa.vista?.despejar?.();
    mesa.vista?.senalar(posible);
    const aspa = h("button", { "aria-label": "Cerrar la pista", onclick: retirar }, icono("cerrar"));
    mesa.rotular({ "data-pista": true });
    llenar(
      globo,
      h("div", { class: texto.length > LETRAS_DE_UNA_LARGA ? "larga" : null }, h("p", {}, texto), aspa),
    );
  }

  function retirar() {
    pensando?.abort();
    pensando = null;
    if (globo.firstChild) mesa.vista?.senalar(null);
    llenar(globo);
    mesa.rotular({ "data-pista": null });
    pintar();
  }

  mesa.al("ocupada", retirar);
  mesa.al("reposo", pintar);
  partida.alCambiar(() => leer().pagada && anotar({ pagada: false }), mesa.cierre);
  mesa.cierre.addEventListener("abort", () => pensando?.abort());
  mesa.lugares.derecha.append(boton, globo);
  pintar();
}
