// Sharing a match as a link that holds all of it.

import { avisar } from "../comun/aviso.js";
import { h, llenar } from "../comun/dom.js";
import { icono } from "../comun/iconos.js";
import { nombreDe } from "../comun/nombres.js";
import { copiar } from "../comun/portapapeles.js";
import { pedir } from "../motor/motor.js";
import { abrirPantalla, FRAGMENTO, nota, trabajar } from "./piezas.js";

/** @import {Vivida} from "./tipos.js" */

/** @param {Vivida} vivida */
export function botonCompartir(vivida) {
  return h("button", { class: "boton", onclick: () => compartir(vivida) }, icono("compartir"), "Compartir");
}

/** @param {Vivida} vivida */
function compartir({ partida, yo }) {
  const { cuerpo, cierre } = abrirPantalla("Compartir la partida", "maestro-compartir");
  trabajar(cuerpo, "Empacando la partida…", cierre, async () => {
    const codigo = await pedir("maestro.empacar", { partida, yo }, { senal: cierre });
    const url = new URL(`mesa.html${FRAGMENTO}${codigo}`, document.baseURI).href;
    const campo = h("input", { readonly: true, value: url, "aria-label": "Enlace de la partida" });
    campo.addEventListener("focus", () => campo.select());

    const onclick = async () =>
      avisar((await copiar(campo)) ? "Enlace copiado." : "Cópialo a mano: ya está seleccionado.");
    const enviar = () =>
      navigator.share({ title: `Una partida de ${nombreDe(partida.juego)}`, url }).catch(() => {});
    const puedeEnviar = "share" in navigator;
    llenar(
      cuerpo,
      h("p", {}, "Quien abra este enlace puede ver la partida jugada por jugada, con su repaso."),
      campo,
      nota(
        "Toda la partida va dentro del enlace, con los nombres de quienes jugaron. No pasa por ningún servidor.",
      ),
      h(
        "div",
        { class: "botones" },
        h("button", { class: `boton${puedeEnviar ? "" : " principal"}`, onclick }, "Copiar enlace"),
        puedeEnviar && h("button", { class: "boton principal", onclick: enviar }, "Enviar"),
      ),
    );
  });
}
