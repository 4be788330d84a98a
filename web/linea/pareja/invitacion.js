// The sheet that rings when the partner invites.

import { h } from "../../comun/dom.js";
import { abrirHoja } from "../../comun/hoja.js";
import { enumerar, NIVELES, nombreDe } from "../../comun/nombres.js";
import { sonar } from "../../comun/sonido.js";
import { comoPuestos } from "../../partida/puestos.js";
import { app } from "../app.js";
import { loApostado, opcionesRaras } from "../piezas/describir.js";
import { boton, dePie, fila } from "../piezas/figuras.js";

/** @import {Invitacion} from "../../acuerdo/invitaciones.js" */
/** @import {Hoja} from "../../comun/hoja.js" */
/** @import {SesionDePareja} from "./sesion.js" */

/** @param {SesionDePareja} sesion @param {Invitacion} invitacion */
export function abrirInvitacion(sesion, invitacion) {
  const { pareja, otro, vinculo } = sesion;
  const { juego, opciones, empieza, asientos, apuesta } = invitacion;
  /** @param {() => void} responder */
  const cerrando = (responder) => () => {
    hoja.cerrar();
    responder();
  };
  const aMedias = pareja.pendiente(juego) && pareja.replica(juego).punta?.movidas;
  const ias = asientos.flatMap(({ nombre, ia }) => (ia ? `${nombre} (${NIVELES[ia]})` : []));
  const { persona, nombre } = asientos[empieza];
  // The partner's doll says these.
  const detalles = [
    ...opcionesRaras(invitacion),
    ias.length > 0 && `Con ${enumerar(ias)}.`,
    apuesta && loApostado(apuesta),
    persona === vinculo.rol ? "Empiezas tú." : persona === pareja.otro ? "Empiezo yo." : `Empieza ${nombre}.`,
  ].flatMap((texto) => (texto ? h("span", {}, texto) : []));
  const hoja = abrirHoja(`¡${otro.nombre} te invita!`, [
    h(
      "div",
      { class: "l-convite" },
      dePie(otro, "l-brinca"),
      h("p", {}, h("strong", {}, nombreDe(juego)), detalles),
    ),
    aMedias
      ? h("p", { class: "l-error" }, "Si aceptas, se pierde la partida de este juego que tienen a medias.")
      : // Choosing the same table, as the lesson's last button does, accepts the invitation.
        app.ofrecerLeccion({
          juego,
          modo: "linea",
          nivel: "normal",
          opciones,
          puestos: comoPuestos(asientos),
          apuesta,
        }),
    fila(
      boton(
        "Ahora no",
        cerrando(() => pareja.invitaciones.rechazar(invitacion)),
      ),
      boton(
        "Aceptar",
        cerrando(() => sesion.aceptar(invitacion)),
        "principal",
      ),
    ),
  ]);
  return hoja;
}

/**
 * Rings once for an invitation, and stops when it is withdrawn. One closed unanswered stays on the menu, as
 * do those that came with it.
 * @param {SesionDePareja} sesion
 */
export function crearTimbre(sesion) {
  /** @type {{id: string, hoja: Hoja} | null} */
  let sonando = null;
  /** @type {Set<string>} */
  const sonadas = new Set();
  /** @param {Invitacion[]} invitaciones */
  return (invitaciones) => {
    if (sonando && invitaciones.every(({ id }) => id !== sonando?.id)) {
      // It may only be held back while a move arrives.
      if (sonando.hoja.el.isConnected) sonadas.delete(sonando.id);
      sonando.hoja.cerrar();
      sonando = null;
    }
    const nueva = invitaciones.find(({ id }) => !sonadas.has(id));
    for (const { id } of invitaciones) sonadas.add(id);
    if (!nueva || sonando?.hoja.el.isConnected) return;
    sonando = { id: nueva.id, hoja: abrirInvitacion(sesion, nueva) };
    sonar("logro");
  };
}
