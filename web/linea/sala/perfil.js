// How a friend appears: a name, a doll and a colour.

import { selector } from "../../comun/controles.js";
import { h, llenar, poner } from "../../comun/dom.js";
import { ROLES } from "../../comun/partida.js";
import { SITIO } from "../../comun/sitio.js";
import { esPerfil, limpiarNombre } from "../acuerdo/forma.js";
import { anotar, CLAVES, leer } from "../aparato.js";
import { hayMuneco } from "../casilla.js";
import { figura, retrato } from "../piezas/figuras.js";

/** @import {Asiento, Nivel} from "../../comun/tipos.js" */
/** @import {Perfil} from "../acuerdo/sala.js" */

const AMIGOS = Object.keys(SITIO.munecos).filter((muneco) => !ROLES.some((rol) => rol === muneco));
const COLORES = Object.values(SITIO.colores);
/** Among friends, nobody is Él or Ella. @type {Record<string, string>} */
const SIN_NOMBRE = { el: "Muñeco", ella: "Muñeca" };

/** A doll, and a colour, that none of these has. @param {Perfil[]} otros */
function libre(otros) {
  const muneco = AMIGOS.find((candidato) => otros.every((otro) => otro.muneco !== candidato)) ?? AMIGOS[0];
  return { muneco, color: colorLibre(SITIO.munecos[muneco].color, otros) };
}

/** @param {string} preferido @param {Perfil[]} otros */
function colorLibre(preferido, otros) {
  return [preferido, ...COLORES].find((color) => otros.every((otro) => otro.color !== color)) ?? preferido;
}

/** A match's seats. Pieces are told apart by colour, so no two seats share one. @param {(Perfil | Nivel)[]} sentados */
export function vestir(sentados) {
  const personas = sentados.filter((sentado) => typeof sentado !== "string");
  /** @type {Asiento[]} */
  const asientos = [];
  for (const sentado of sentados) {
    const ocupados = [...personas, ...asientos];
    if (typeof sentado === "string") {
      const { muneco, color } = libre(ocupados);
      asientos.push({ nombre: SITIO.munecos[muneco].nombre, muneco, color, ia: sentado });
    } else {
      const repetido = asientos.some(({ color }) => color === sentado.color);
      asientos.push({
        ...sentado,
        color: repetido ? colorLibre(sentado.color, ocupados) : sentado.color,
        ia: null,
      });
    }
  }
  return asientos;
}

/** @param {string} accion @param {Perfil[]} otros Those already in the room. @param {(perfil: Perfil) => void} enviar */
export function formularioDePerfil(accion, otros, enviar) {
  const recordado = leer(CLAVES.perfil);
  /** @type {Perfil} */
  const perfil =
    esPerfil(recordado) && hayMuneco(recordado.muneco) ? recordado : { nombre: "", ...libre(otros) };
  const campo = h("input", {
    type: "text",
    value: perfil.nombre,
    autocomplete: "given-name",
    enterkeyhint: "go",
  });
  const error = h("p", { class: "l-error", role: "alert" });
  const espejo = h("div", { class: "l-tarima" });
  /** @param {Partial<Perfil>} cambios */
  const probarse = (cambios) => {
    Object.assign(perfil, cambios);
    poner(llenar(espejo, figura(perfil.muneco)), { "--color": perfil.color });
  };
  probarse({});
  // `maxlength` would count an emoji as two characters or more.
  campo.addEventListener("input", (evento) => {
    const cabe = limpiarNombre(campo.value);
    const sobra = cabe.length < campo.value.trim().replace(/\s+/g, " ").length;
    if (sobra && !Object(evento).isComposing) campo.value = cabe;
  });

  /** @param {Event} evento */
  const onsubmit = (evento) => {
    evento.preventDefault();
    perfil.nombre = limpiarNombre(campo.value);
    error.textContent = perfil.nombre ? "" : "Escribe tu nombre, para que sepan quién eres.";
    if (!perfil.nombre) return campo.focus();
    anotar(CLAVES.perfil, perfil);
    enviar({ ...perfil });
  };
  const oculto = (/** @type {string} */ texto) => h("i", { class: "solo-lectores" }, texto);
  const munecos = [...AMIGOS, ...ROLES].map((valor) => {
    const { nombre, color } = SITIO.munecos[valor];
    return { valor, texto: [retrato({ muneco: valor, color }), oculto(SIN_NOMBRE[valor] ?? nombre)] };
  });
  const colores = Object.entries(SITIO.colores).map(([nombre, valor]) => ({
    valor,
    texto: [h("i", { class: "l-ovillo", "--color": valor }), oculto(nombre)],
  }));
  return h(
    "form",
    { class: "l-perfil", onsubmit },
    h(
      "div",
      { class: "l-quien" },
      espejo,
      h("div", {}, h("label", { class: "l-campo" }, h("span", {}, "Tu nombre"), campo), error),
    ),
    selector("Tu muñeco", munecos, perfil.muneco, (muneco) => probarse({ muneco })),
    selector("Tu color", colores, perfil.color, (color) => probarse({ color })),
    h("button", { class: "boton principal" }, accion),
  );
}
