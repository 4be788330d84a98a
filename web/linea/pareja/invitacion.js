// The sheet that rings when the partner invites.

import { h } from "../../comun/dom.js";
import { abrirHoja } from "../../comun/hoja.js";
import { ROLES } from "../../comun/partida.js";
import { sonar } from "../../comun/sonido.js";
import { describir } from "../piezas/describir.js";
import { boton, figura, fila } from "../piezas/figuras.js";

/** @import {Hoja} from "../../comun/hoja.js" */
/** @import {Invitacion} from "../acuerdo/pareja.js" */
/** @import {Casa} from "./casa.js" */

/** @param {Casa} casa @param {Invitacion} invitacion */
export function abrirInvitacion(casa, invitacion) {
  const { pareja, otro, vinculo } = casa;
  const { juego, empieza } = invitacion;
  /** @param {() => void} responder */
  const cerrando = (responder) => () => {
    hoja.cerrar();
    responder();
  };
  const aMedias = pareja.pendiente(juego) && casa.casillas[juego].guardada?.partida.jugadas.length;
  const hoja = abrirHoja(`¡${otro.nombre} te invita!`, [
    h(
      "div",
      { class: "l-convite" },
      figura(otro.muneco, "l-brinca"),
      h(
        "p",
        {},
        h("strong", {}, describir(invitacion)),
        ROLES[empieza] === vinculo.rol ? "Empiezas tú." : `Empieza ${otro.nombre}.`,
      ),
    ),
    aMedias
      ? h("p", { class: "l-error" }, "Si aceptas, se pierde la partida de este juego que tienen a medias.")
      : null,
    fila(
      boton(
        "Ahora no",
        cerrando(() => pareja.rechazar(invitacion)),
      ),
      boton(
        "Aceptar",
        cerrando(() => casa.aceptar(invitacion)),
        "principal",
      ),
    ),
  ]);
  return hoja;
}

/**
 * Rings once for an invitation, and stops when it is withdrawn. One closed unanswered stays on the menu.
 * @param {Casa} casa
 */
export function crearTimbre(casa) {
  /** @type {{id: string, hoja: Hoja} | null} */
  let sonando = null;
  /** @param {Invitacion | null} invitacion */
  return (invitacion) => {
    if (sonando?.id === invitacion?.id) return;
    sonando?.hoja.cerrar();
    sonando = invitacion && { id: invitacion.id, hoja: abrirInvitacion(casa, invitacion) };
    if (invitacion) sonar("logro");
  };
}
