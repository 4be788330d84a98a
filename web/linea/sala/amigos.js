// «Con amigos»: open a room, or enter one by its code.

import { h } from "../../comun/dom.js";
import { entrar } from "../../comun/historial.js";
import { abrirHoja } from "../../comun/hoja.js";
import { enrutar } from "../../menu/rutas.js";
import { MAX_GENTE } from "../acuerdo/sala.js";
import { CLAVES, leer } from "../aparato.js";
import { boton, figura, formulario } from "../piezas/figuras.js";
import { COMO_ES_UN_CODIGO, leerCodigo, nuevoCodigo } from "./codigo.js";
import { formularioDePerfil } from "./perfil.js";
import { reservar } from "./reunion.js";

/** @param {string} codigo */
export function irALaSala(codigo) {
  entrar(`?sala=${codigo}`, { desdeElMenu: !location.search });
  enrutar();
}

export function formularioDeCodigo() {
  const atributos = { class: "l-codigo", autocapitalize: "characters" };
  return formulario("Código de la sala", atributos, "Entrar", (texto) => {
    const codigo = leerCodigo(texto);
    return codigo ? irALaSala(codigo) : COMO_ES_UN_CODIGO;
  });
}

export function abrirAmigos() {
  const ultima = leerCodigo(String(leer(CLAVES.sala)?.codigo));
  abrirHoja("Con amigos", [
    h(
      "div",
      { class: "l-escena l-combo" },
      ["crespos", "rana", "trenzas", "michi"].map((muneco) => figura(muneco)),
    ),
    h("p", {}, `Una sala para hasta ${MAX_GENTE}, cada quien en su teléfono y sin crear cuenta.`),
    ultima && boton(`Volver a la sala ${ultima}`, () => irALaSala(ultima), "principal"),
    boton("Abrir una sala", abrirSala, ultima ? "" : "principal"),
    formularioDeCodigo(),
  ]);
}

function abrirSala() {
  const formulario = formularioDePerfil("Abrir la sala", [], (perfil) => {
    const codigo = nuevoCodigo();
    reservar(codigo, perfil);
    irALaSala(codigo);
  });
  abrirHoja("¿Quién eres?", formulario, { clase: "l-ancha" });
}
