// The screen of whoever has invited. The first time, it is also how the phones pair.

import { h } from "../../comun/dom.js";
import { irAlMenu } from "../../comun/historial.js";
import { nombreDe } from "../../comun/partida.js";
import { porQueNoResponde } from "../../red/servidor.js";
import { cartel } from "../piezas/antesala.js";
import { botonDeCompartir, enlaceCopiable, qr } from "../piezas/compartir.js";
import { boton, botonDiscreto, figura, fila, puntos } from "../piezas/figuras.js";
import { abrirEmparejar, abrirPegar, avisoDeRol, tieneGemelo } from "./emparejar.js";
import { enlaceDe } from "./vinculo.js";

/** @import {Invitacion} from "../acuerdo/pareja.js" */
/** @import {Antesala} from "../piezas/antesala.js" */
/** @import {Casa} from "./casa.js" */

/** @param {Antesala} antesala @param {Casa} casa @param {Invitacion} invitacion */
export function pintarEspera(antesala, casa, invitacion) {
  const { pareja, vinculo, yo, otro } = casa;
  const { caido, desfase } = pareja.corro;
  const aqui = Boolean(pareja.corro.de(pareja.otro));
  const gemelo = tieneGemelo(casa);
  antesala.pintar([invitacion.id, vinculo.confirmado, aqui, caido, desfase, gemelo], () => {
    const enlace = enlaceDe(vinculo, invitacion);
    const avisar = botonDeCompartir(
      "Avisar",
      `¿Jugamos ${nombreDe(invitacion.juego)}? Te espero en La Mesa:`,
      enlace,
    );
    const cancelar = boton("Cancelar", () => {
      pareja.cancelar();
      irAlMenu();
    });
    const problemas = [
      caido && h("p", { class: "l-error", role: "alert" }, `El servidor no responde. ${porQueNoResponde()}`),
      desfase !== 0 &&
        h(
          "p",
          { class: "l-error" },
          "Los teléfonos tienen versiones distintas: el más viejo se está actualizando.",
        ),
      gemelo && avisoDeRol(casa),
    ];
    if (!vinculo.confirmado) {
      return cartel(
        h(
          "div",
          { class: "l-escena" },
          figura(yo.muneco, "l-al-lado"),
          qr(enlace),
          figura(otro.muneco, "l-al-lado l-ausente"),
        ),
        "Emparejen los teléfonos",
        h("p", {}, `Que ${otro.nombre} apunte su cámara aquí, o avísale con el enlace. Es solo esta vez.`),
        problemas,
        enlaceCopiable(enlace),
        fila(cancelar, avisar),
        botonDiscreto("Ya tengo un enlace", abrirPegar),
      );
    }
    const texto = aqui
      ? "Está en la mesa y ya le llegó tu invitación."
      : "No está en la mesa. Avísale: la invitación espera hasta que conteste.";
    return cartel(
      h(
        "div",
        { class: "l-escena" },
        figura(yo.muneco, "l-brinca"),
        puntos(),
        figura(otro.muneco, aqui ? "" : "l-ausente"),
      ),
      `Esperando a ${otro.nombre}…`,
      h("p", {}, texto),
      problemas,
      fila(cancelar, avisar),
      botonDiscreto("Mostrar el QR", () => abrirEmparejar(casa)),
    );
  });
}
