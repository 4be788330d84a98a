// What someone sees until they are in a room: the way in, or why there is none.

import { MAX_GENTE } from "../../acuerdo/acta.js";
import { h } from "../../comun/dom.js";
import { porQueNoResponde } from "../../red/servidor.js";
import { cartel } from "../piezas/antesala.js";
import { dePie, puntos } from "../piezas/figuras.js";
import { formularioDeCodigo } from "./amigos.js";
import { formularioDePerfil } from "./perfil.js";

/** @import {Sala} from "../../acuerdo/sala.js" */
/** @import {Antesala} from "../piezas/antesala.js" */
/** @import {SesionDeSala} from "./sesion.js" */

/** @param {Sala} sala */
function estadoDe({ acta, presencia, yo, perfil }) {
  if (acta?.sacados.includes(yo)) return "sacado";
  if (acta && acta.gente.length >= MAX_GENTE) return "llena";
  if (acta && !perfil) return acta.jugando ? "jugando" : "abierta";
  if (presencia.caido) return "caido";
  if (acta) return "llamando";
  return presencia.asentado && !presencia.desfase ? "desconocida" : "buscando";
}

/** @param {Antesala} antesala @param {SesionDeSala} sesion */
export function pintarPuerta(antesala, { sala, codigo }) {
  const estado = estadoDe(sala);
  /** @param {string} titulo @param {string} texto */
  const cerrada = (titulo, texto) =>
    cartel(
      h("div", { class: "l-escena" }, dePie({ muneco: "michi" }, "l-ausente")),
      titulo,
      h("p", {}, texto),
      formularioDeCodigo(),
    );
  /** @param {string} titulo @param {string} [texto] */
  const esperando = (titulo, texto) =>
    cartel(
      h("div", { class: "l-escena" }, dePie({ muneco: "rana" }, "l-brinca"), puntos()),
      titulo,
      texto && h("p", {}, texto),
    );
  /** @param {string} titulo @param {string | null} texto @param {string} accion */
  const abierta = (titulo, texto, accion) => {
    const formulario = formularioDePerfil(accion, sala.acta?.gente ?? [], (perfil) =>
      sala.presentarse(perfil),
    );
    return cartel(null, titulo, texto && h("p", {}, texto), formulario);
  };
  const carteles = {
    buscando: () => esperando(`Buscando la sala ${codigo}…`),
    llamando: () => esperando("Tocando la puerta…", "Entras apenas abra quien tiene la sala."),
    caido: () => esperando("El servidor no responde", porQueNoResponde()),
    desconocida: () =>
      cerrada(
        `No encontramos la sala ${codigo}`,
        "Revisa el código. Si quien la abrió salió de la app, espera aquí: entras apenas vuelva.",
      ),
    llena: () =>
      cerrada(
        `La sala ${codigo} está llena`,
        `Caben ${MAX_GENTE}. Si alguien sale, aquí mismo puedes entrar.`,
      ),
    sacado: () => cerrada(`Te sacaron de la sala ${codigo}`, "Puedes entrar a otra con su código."),
    abierta: () => abierta(`Sala ${codigo}`, null, "Entrar a la sala"),
    jugando: () =>
      abierta(
        `En la sala ${codigo} ya están jugando`,
        "Puedes mirar, y jugar en la que sigue.",
        "Entrar a mirar",
      ),
  };
  antesala.pintar(estado, carteles[estado]);
}
