// «Con amigos»: open a room, or enter one by its code.

import { MAX_GENTE } from "../../acuerdo/acta.js";
import { ultimaSala } from "../../acuerdo/sala.js";
import { h } from "../../comun/dom.js";
import { entrar } from "../../comun/historial.js";
import { abrirHoja } from "../../comun/hoja.js";
import { almacen } from "../../guardado/local.js";
import { miIdDeAmigo } from "../aparato.js";
import { app } from "../app.js";
import { boton, dePie, formulario } from "../piezas/figuras.js";
import { COMO_ES_UN_CODIGO, leerCodigo, nuevoCodigo } from "./codigo.js";
import { formularioDePerfil } from "./perfil.js";

/** The room that the next visit to it founds. @type {{codigo: string, perfil: import("../../acuerdo/acta.js").Perfil} | null} */
let reserva = null;

/** @param {string} codigo @returns Its founder, if this phone has just opened it. */
export function tomarReserva(codigo) {
  const perfil = reserva?.codigo === codigo ? reserva.perfil : null;
  reserva = null;
  return perfil;
}

/** @param {string} codigo */
function irALaSala(codigo) {
  entrar(`?sala=${codigo}`, { desdeElMenu: !location.search });
  app.enrutar();
}

export function formularioDeCodigo() {
  const atributos = { class: "l-codigo", autocapitalize: "characters" };
  return formulario("Código de la sala", atributos, "Entrar", (texto) => {
    const codigo = leerCodigo(texto);
    return codigo ? irALaSala(codigo) : COMO_ES_UN_CODIGO;
  });
}

export function abrirAmigos() {
  const { codigo, acta } = ultimaSala(almacen).datos;
  const ultima = acta?.sacados.includes(miIdDeAmigo()) ? null : leerCodigo(codigo);
  abrirHoja("Con amigos", [
    h(
      "div",
      { class: "l-escena l-combo" },
      ["crespos", "rana", "trenzas", "michi"].map((muneco) => dePie({ muneco })),
    ),
    h("p", {}, `Una sala para hasta ${MAX_GENTE}, cada quien en su celular y sin crear cuenta.`),
    ultima && boton(`Volver a la sala ${ultima}`, () => irALaSala(ultima), "principal"),
    boton("Abrir una sala", abrirSala, ultima ? "" : "principal"),
    formularioDeCodigo(),
  ]);
}

function abrirSala() {
  const formulario = formularioDePerfil("Abrir la sala", [], (perfil) => {
    const codigo = nuevoCodigo();
    reserva = { codigo, perfil };
    irALaSala(codigo);
  });
  abrirHoja("¿Quién eres?", formulario, { clase: "l-ancha" });
}
