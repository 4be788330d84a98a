// The screen of whoever has invited. The first time, it is also how the phones pair.

import { h } from "../../comun/dom.js";
import { irAlMenu } from "../../comun/historial.js";
import { nombreDe } from "../../comun/nombres.js";
import { porQueNoResponde } from "../../red/servidor.js";
import { quiereAvisos } from "../avisos.js";
import { cartel } from "../piezas/antesala.js";
import { botonDeCompartir, enlaceCopiable, qr } from "../piezas/compartir.js";
import { loApostado } from "../piezas/describir.js";
import { boton, botonDiscreto, dePie, fila, puntos } from "../piezas/figuras.js";
import { abrirAvisos } from "./buzon.js";
import { abrirEmparejar, abrirPegar, avisoDeRol, tieneGemelo } from "./emparejar.js";
import { abrirInvitacion } from "./invitacion.js";
import { enlaceDe } from "./vinculo.js";

/** @import {Invitacion} from "../../acuerdo/invitaciones.js" */
/** @import {Antesala} from "../piezas/antesala.js" */
/** @import {SesionDePareja} from "./sesion.js" */

/** Until it is known where a link leads. @param {Antesala} antesala @param {SesionDePareja} sesion @param {Invitacion | null} recibida */
export function pintarBusqueda(antesala, sesion, recibida) {
  antesala.pintar(["busqueda", recibida?.id], () =>
    cartel(
      h("div", { class: "l-escena" }, dePie(sesion.yo, "l-brinca"), puntos(), dePie(sesion.otro)),
      recibida ? `${sesion.otro.nombre} te invita` : "Buscando la partida…",
      recibida && boton("Contestar", () => abrirInvitacion(sesion, recibida), "principal"),
    ),
  );
}

/** @param {Antesala} antesala @param {SesionDePareja} sesion @param {Invitacion} invitacion */
export function pintarEspera(antesala, sesion, invitacion) {
  const { pareja, vinculo, yo, otro, juntos } = sesion;
  const { caido, desfase } = pareja.presencia;
  const [gemelo, texto] = [tieneGemelo(sesion), comoVa(sesion)];
  const ofreceAvisos = !juntos && !pareja.correo.cartero.ausente && !quiereAvisos();
  // The QR stays still under a camera.
  const datos = vinculo.confirmado && [juntos, texto, ofreceAvisos, yo, otro];
  antesala.pintar([invitacion.id, datos, caido, desfase, gemelo], () => {
    const enlace = enlaceDe(vinculo, invitacion);
    const avisar = botonDeCompartir(
      "Avisar",
      `¿Jugamos ${nombreDe(invitacion.juego)}? Te espero en La Mesa:`,
      enlace,
    );
    const cancelar = boton("Cancelar", () => {
      pareja.invitaciones.cancelar(invitacion.juego);
      irAlMenu();
    });
    const versiones = "Los celulares tienen versiones distintas: el más viejo se está actualizando.";
    const problemas = [
      caido && h("p", { class: "l-error", role: "alert" }, `El servidor no responde. ${porQueNoResponde()}`),
      desfase !== 0 && h("p", { class: "l-error" }, versiones),
      gemelo && avisoDeRol(sesion),
    ];
    if (!vinculo.confirmado) {
      return cartel(
        h(
          "div",
          { class: "l-escena" },
          dePie(yo, "l-al-lado"),
          qr(enlace),
          dePie(otro, "l-al-lado l-ausente"),
        ),
        "Emparejen los celulares",
        h("p", {}, `Que ${otro.nombre} apunte su cámara aquí, o avísale con el enlace. Es solo esta vez.`),
        problemas,
        enlaceCopiable(enlace),
        fila(cancelar, avisar),
        botonDiscreto("Ya tengo un enlace", abrirPegar),
      );
    }
    return cartel(
      h(
        "div",
        { class: "l-escena" },
        dePie(yo, "l-brinca"),
        puntos(),
        dePie(otro, juntos ? "" : "l-ausente"),
      ),
      `Esperando a ${otro.nombre}…`,
      invitacion.apuesta && h("p", {}, h("b", {}, loApostado(invitacion.apuesta))),
      h("p", {}, texto),
      problemas,
      fila(cancelar, avisar),
      h(
        "div",
        { class: "l-enlaces" },
        botonDiscreto("Mostrar el QR", () => abrirEmparejar(sesion)),
        ofreceAvisos && botonDiscreto("Avisarme si acepta", () => abrirAvisos(sesion)),
      ),
    );
  });
}

/** @param {SesionDePareja} sesion */
function comoVa({ pareja: { correo }, juntos }) {
  const { ausente, error } = correo.cartero;
  if (juntos) return "Está en la mesa y ya le llegó tu invitación.";
  if (ausente)
    return "No está en la mesa. Avísale: la invitación solo le llega si los dos tienen La Mesa abierta.";
  if (correo.notaDejada)
    return "No está en la mesa. Ya puedes cerrar: la invitación espera hasta que conteste.";
  return error
    ? `La invitación todavía no sale de este celular. ${error.message}`
    : "No está en la mesa. Enviando la invitación…";
}
