// What the screens say of the mailbox, and the switches that go with playing apart.

import { interruptor } from "../../comun/controles.js";
import { h } from "../../comun/dom.js";
import { abrirHoja } from "../../comun/hoja.js";
import { anotar, leer } from "../aparato.js";
import { controlDeAvisos } from "../avisos.js";

/** @import {SesionDePareja} from "./sesion.js" */

export const SIN_BUZON = "Aquí las jugadas solo llegan si los dos tienen La Mesa abierta.";

/** @param {SesionDePareja} sesion */
export function abrirAvisos({ vinculo, pareja }) {
  const control = controlDeAvisos({
    secreto: vinculo.secreto,
    alCambiar(timbre) {
      pareja.correo.timbre = timbre;
    },
  });
  abrirHoja(
    "Avisos",
    pareja.correo.cartero.ausente ? h("p", {}, `Este sitio no manda avisos. ${SIN_BUZON}`) : control,
  );
}

/** Whether this player lets the asker's phone show a card for them. It is remembered from match to match. */
export const muestraPorMi = () => leer("muestra") === true;

export const conoceMuestraPorMi = () => leer("muestra") !== null;

/** @param {SesionDePareja} sesion @param {() => void} alCambiar */
export function abrirMuestraPorMi({ otro }, alCambiar) {
  anotar("muestra", muestraPorMi());
  abrirHoja("Muestra por mí", [
    interruptor("Muestra por mí", muestraPorMi(), (si) => {
      anotar("muestra", si);
      alCambiar();
    }),
    h(
      "p",
      { class: "letra-menuda" },
      `Cuando te toque mostrar una carta, ${otro.nombre} no tiene que esperarte: se muestra sola, y se repite una que ya mostraste si se puede.`,
    ),
  ]);
}
