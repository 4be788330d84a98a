// How a friend appears: a name, a doll and a colour.

import * as v from "valibot";
import { distinto, Perfil } from "../../acuerdo/acta.js";
import { selector } from "../../comun/controles.js";
import { h, llenar, poner } from "../../comun/dom.js";
import { limpiarNombre, ROLES } from "../../comun/nombres.js";
import { SITIO } from "../../comun/sitio.js";
import { leerAjustes } from "../../guardado/ajustes.js";
import { perfilDe } from "../../libro/perfil.js";
import { libro } from "../../partida/telefono.js";
import { anotar, leer } from "../aparato.js";
import { dePie, retrato } from "../piezas/figuras.js";

const AMIGOS = Object.keys(SITIO.munecos).filter((muneco) => !ROLES.some((rol) => rol === muneco));
/** Among friends, nobody is Él or Ella. @type {Record<string, string>} */
const SIN_NOMBRE = { el: "Muñeco", ella: "Muñeca" };

/** This phone's owner comes as their own doll, if they have named or dressed it. */
function miPerfil() {
  const { rol } = leerAjustes();
  if (!rol) return { nombre: "" };
  const { aspecto, ...propio } = perfilDe(libro, rol);
  if (propio.nombre !== SITIO.munecos[rol].nombre) return propio;
  return aspecto ? { ...propio, nombre: "" } : { nombre: "" };
}

/** Their own doll wears what it has on at home. @param {Perfil} perfil @returns {Perfil} */
function vestido({ nombre, muneco, color }) {
  const { rol } = leerAjustes();
  const aspecto = rol === muneco && perfilDe(libro, rol).aspecto;
  return { nombre, muneco, color, ...(aspecto && { aspecto }) };
}

/** @param {string} accion @param {Perfil[]} otros Those already in the room. @param {(perfil: Perfil) => void} enviar */
export function formularioDePerfil(accion, otros, enviar) {
  const recordado = leer("perfil");
  const anterior = v.is(Perfil, recordado) ? recordado : miPerfil();
  /** @type {Perfil} */
  const perfil = { ...anterior, ...distinto(otros, anterior) };
  /** What others have is not on offer, while anything else is. @param {"muneco" | "color"} que */
  const libre =
    (que) =>
    (/** @type {{valor: string}} */ { valor }) =>
      valor === perfil[que] || otros.every((otro) => otro[que] !== valor);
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
    poner(llenar(espejo, dePie(vestido(perfil))), { "--color": perfil.color });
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
    anotar("perfil", perfil);
    enviar(vestido(perfil));
  };
  const oculto = (/** @type {string} */ texto) => h("i", { class: "solo-lectores" }, texto);
  const munecos = [...AMIGOS, ...ROLES].map((valor) => {
    const { nombre, color } = SITIO.munecos[valor];
    return {
      valor,
      texto: [retrato(vestido({ nombre, muneco: valor, color })), oculto(SIN_NOMBRE[valor] ?? nombre)],
    };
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
    selector("Tu muñeco", munecos.filter(libre("muneco")), perfil.muneco, (muneco) => probarse({ muneco })),
    selector("Tu color", colores.filter(libre("color")), perfil.color, (color) => probarse({ color })),
    h("button", { class: "boton principal" }, accion),
  );
}
