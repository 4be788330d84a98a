// A room between matches: its code, its people, and the host's choice of game and seats.

import { conSitioPara } from "../../acuerdo/acta.js";
import { h, llenar } from "../../comun/dom.js";
import { abrirHoja } from "../../comun/hoja.js";
import { nombreDe } from "../../comun/nombres.js";
import { completarOpciones, minutosDe, valoresPara } from "../../comun/opciones.js";
import { SITIO } from "../../comun/sitio.js";
import { porQueNoResponde } from "../../red/servidor.js";
import { app } from "../app.js";
import { botonDeCompartir, enlaceCon, enlaceCopiable, qr } from "../piezas/compartir.js";
import { opcionesRaras } from "../piezas/describir.js";
import { boton, botonDiscreto, fila } from "../piezas/figuras.js";
import { lienzo } from "../piezas/lienzo.js";
import { crearAsientos, NIVEL_USUAL, quienesMiran } from "./asientos.js";
import { crearGente } from "./gente.js";

/** @import {Acta} from "../../acuerdo/acta.js" */
/** @import {Sala} from "../../acuerdo/sala.js" */
/** @import {Antesala} from "../piezas/antesala.js" */
/** @import {SesionDeSala} from "./sesion.js" */

/** Whether the house rules are unfolded, which outlives each repainting. */
let casaAbierta = false;

/** @param {Antesala} antesala @param {SesionDeSala} sesion */
export function crearVestibulo(antesala, { sala, codigo }) {
  const gente = crearGente(sala);
  const asientos = crearAsientos(sala);
  const nota = h("p", { class: "l-nota", role: "status" });
  const plan = h("div", { class: "l-plan" });
  const pie = h("div", { class: "l-pie" });
  const [pintarPlan, pintarPie] = [lienzo(plan), lienzo(pie)];
  antesala.pintar("vestibulo", () =>
    h(
      "div",
      { class: "l-vestibulo" },
      h("section", { class: "cosido", "aria-label": "La sala" }, rotulo(codigo), gente.el),
      h("section", { class: "cosido", "aria-label": "La próxima partida" }, nota, plan, pie),
    ),
  );

  /** @param {Acta} acta */
  return (acta) => {
    const { mando, presencia } = sala;
    const { juego, opciones, puestos, jugando } = acta;
    gente.pintar();
    llenar(nota, !mando && acta.terminadaPor && `${acta.terminadaPor} terminó la partida, sin ganador.`);
    pintarPlan([mando, juego, opciones, puestos, acta.gente], () => planDe(sala, acta, asientos()));
    const anfitrion = sala.amigo(acta.anfitrion)?.nombre;
    const libres = puestos.includes(null);
    pintarPie([mando, libres, jugando, anfitrion, presencia.caido], () => {
      if (presencia.caido)
        return h("p", { class: "l-error", role: "alert" }, `Se cayó tu conexión. ${porQueNoResponde()}`);
      if (jugando)
        return [
          h("p", { role: "status" }, "Trayendo la partida…"),
          mando && botonDiscreto("Terminar la partida", () => sala.suspender()),
        ];
      if (!mando) return h("p", { role: "status" }, "Esperando a que ", h("bdi", {}, anfitrion), " empiece…");
      if (!libres) return boton("¡A jugar!", () => sala.empezar(), "principal");
      const completar = () => {
        for (const [asiento, puesto] of sala.acta?.puestos.entries() ?? [])
          if (puesto === null) sala.sentar(asiento, NIVEL_USUAL);
      };
      return [h("p", {}, "Hay puestos libres. ¿Esperan a alguien?"), boton("Completar con la IA", completar)];
    });
  };
}

/** The code in large letters, and the ways to pass it on. @param {string} codigo */
export function rotulo(codigo) {
  const enlace = enlaceCon({ sala: codigo });
  const invitar = (/** @type {string} */ clase) =>
    botonDeCompartir("Invitar", `Ven a jugar a La Mesa. La sala es ${codigo}:`, enlace, clase);
  const mostrarQr = () =>
    abrirHoja(`Sala ${codigo}`, [qr(enlace), enlaceCopiable(enlace), fila(invitar("principal"))], {
      clase: "l-emparejar",
    });
  const letras = [...codigo].map((letra) => h("span", {}, letra));
  return h(
    "div",
    { class: "l-rotulo" },
    h(
      "p",
      { class: "l-letras", role: "img", "aria-label": `Código de la sala: ${[...codigo].join(" ")}` },
      letras,
    ),
    fila(boton("Ver el QR", mostrarQr), invitar("")),
  );
}

/**
 * @template T
 * @param {string} titulo @param {[T, string][]} valores @param {T} elegido @param {(valor: T) => void} alElegir
 */
function desplegable(titulo, valores, elegido, alElegir) {
  const lista = h(
    "select",
    { "aria-label": titulo, "data-foco": titulo, onchange: () => alElegir(valores[lista.selectedIndex][0]) },
    valores.map(([valor, texto]) => h("option", { selected: valor === elegido }, texto)),
  );
  return lista;
}

/** @param {Sala} sala @param {Acta} acta @param {import("../../comun/dom.js").Hijo[]} asientos */
function planDe(sala, acta, asientos) {
  const { juego, opciones } = acta;
  const notas = [
    quienesMiran(acta, sala.yo),
    ...(sala.mando ? [] : opcionesRaras(acta)),
    `Dura como ${minutosDe(juego, completarOpciones(juego, opciones))} min.`,
    SITIO.juegos[juego].casas && "Aquí cada puesto tiene su color.",
  ];
  return [
    ...(sala.mando ? mandos(sala, acta) : [h("h2", {}, nombreDe(juego))]),
    ...asientos,
    h("p", { class: "l-menuda" }, notas.filter(Boolean).join(" ")),
    botonDiscreto("Cómo se juega", () => app.abrirAyuda(juego)),
  ];
}

/** The host's choice of game and options. @param {Sala} sala @param {Acta} acta */
function mandos(sala, acta) {
  const { juego, gente } = acta;
  const opciones = completarOpciones(juego, acta.opciones);
  /** @param {string} titulo @param {HTMLElement} control @param {string} [ayuda] */
  const campo = (titulo, control, ayuda) =>
    h("label", { class: "l-campo" }, h("span", {}, titulo), control, ayuda && h("small", {}, ayuda));
  /** @type {[string, string][]} */
  const juegos = Object.keys(SITIO.juegos).map((id) => [id, nombreDe(id)]);
  const cambiarJuego = (/** @type {string} */ otro) =>
    sala.elegir(otro, conSitioPara(otro, {}, gente.length));
  /** @param {boolean} deLaCasa */
  const campos = (deLaCasa) =>
    Object.entries(SITIO.juegos[juego].opciones).flatMap(([clave, opcion]) => {
      const { nombre, valores, etiquetas, ayudas } = opcion;
      /** @type {[any, string][]} */
      const posibles = valoresPara(opcion, opciones.jugadores).map((valor) => [
        valor,
        etiquetas[valores.indexOf(valor)],
      ]);
      if (posibles.length < 2 || Boolean(opcion.de_la_casa) !== deLaCasa) return [];
      const lista = desplegable(nombre, posibles, opciones[clave], (valor) =>
        sala.elegir(juego, { ...opciones, [clave]: valor }),
      );
      const rara = deLaCasa || opciones[clave] !== opcion.defecto;
      return campo(nombre, lista, rara ? ayudas?.[valores.indexOf(opciones[clave])] : "");
    });
  const deLaCasa = campos(true);
  const plegable = h(
    "details",
    {
      open: casaAbierta,
      ontoggle: () => {
        casaAbierta = plegable.open;
      },
    },
    h("summary", {}, "Reglas de la casa"),
    h("div", { class: "l-casa" }, deLaCasa),
  );
  return [
    h(
      "div",
      { class: "l-mandos" },
      campo("Juego", desplegable("Juego", juegos, juego, cambiarJuego)),
      campos(false),
    ),
    deLaCasa.length > 0 && plegable,
  ];
}
