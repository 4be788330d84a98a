// A room between matches: its code, its people, and the host's choice of game and seats.

import { h } from "../../comun/dom.js";
import { abrirHoja } from "../../comun/hoja.js";
import { alAzar, completarOpciones, cuantosAsientos, NIVELES, nombreDe } from "../../comun/partida.js";
import { SITIO } from "../../comun/sitio.js";
import { abrirAyuda } from "../../menu/ayuda.js";
import { porQueNoResponde } from "../../red/servidor.js";
import { MAX_ASIENTOS } from "../acuerdo/cadena.js";
import { esNivel } from "../acuerdo/sala.js";
import { conSitioPara } from "../casilla.js";
import { botonDeCompartir, enlaceCon, enlaceCopiable, qr } from "../piezas/compartir.js";
import { describir } from "../piezas/describir.js";
import { boton, botonDiscreto, fila, retrato } from "../piezas/figuras.js";
import { lienzo } from "../piezas/lienzo.js";
import { crearGente } from "./gente.js";

/** @import {Acta, Puesto, Sala} from "../acuerdo/sala.js" */
/** @import {Antesala} from "../piezas/antesala.js" */
/** @import {Reunion} from "./reunion.js" */

/** @param {Antesala} antesala @param {Reunion} reunion */
export function crearVestibulo(antesala, { sala, codigo }) {
  const gente = crearGente(sala);
  const [plan, pie] = [h("div", { class: "l-plan" }), h("div", { class: "l-pie" })];
  const [pintarPlan, pintarPie] = [lienzo(plan), lienzo(pie)];
  antesala.pintar("vestibulo", () =>
    h(
      "div",
      { class: "l-vestibulo" },
      h("section", { class: "cosido", "aria-label": "La sala" }, rotulo(codigo), gente.el),
      h("section", { class: "cosido", "aria-label": "La próxima partida" }, plan, pie),
    ),
  );

  /** @param {Acta} acta */
  return (acta) => {
    const { mando, corro } = sala;
    const { juego, opciones, puestos, jugando } = acta;
    gente.pintar();
    pintarPlan([mando, juego, opciones, puestos, acta.gente], () => planDe(sala, acta));
    const anfitrion = sala.amigo(acta.anfitrion)?.nombre;
    const libres = puestos.includes(null);
    pintarPie([mando, libres, jugando, anfitrion, corro.caido], () => {
      if (corro.caido)
        return h("p", { class: "l-error", role: "alert" }, `Se cayó tu conexión. ${porQueNoResponde()}`);
      if (jugando)
        return [
          h("p", { role: "status" }, "Trayendo la partida…"),
          mando && botonDiscreto("Terminar la partida", () => sala.suspender()),
        ];
      if (!mando) return h("p", { role: "status" }, "Esperando a que ", h("bdi", {}, anfitrion), " empiece…");
      const empezar = boton("¡A jugar!", () => sala.empezar(alAzar(8)), "principal", {
        "aria-disabled": libres,
      });
      return [libres && h("p", {}, "Hay puestos libres: espera a alguien o sienta a la IA."), empezar];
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

/** @param {Sala} sala @param {Acta} acta */
function planDe(sala, acta) {
  const { juego, opciones, puestos, gente } = acta;
  /** @type {[Puesto, string][]} */
  const candidatos = [[null, "Libre"]];
  for (const { id, nombre } of gente) {
    const tocayos = gente.filter((amigo) => amigo.nombre === nombre).map((amigo) => amigo.id);
    candidatos.push([id, tocayos.length > 1 ? `${nombre} (${tocayos.indexOf(id) + 1})` : nombre]);
  }
  for (const [nivel, nombre] of Object.entries(NIVELES)) candidatos.push([nivel, `IA · ${nombre}`]);

  const sillas = puestos.map((puesto, asiento) => {
    const amigo = sala.amigo(puesto);
    return h(
      "li",
      {},
      amigo
        ? retrato(amigo)
        : h("i", { class: "l-retrato", "aria-hidden": true }, esNivel(puesto) ? "IA" : ""),
      sala.mando
        ? desplegable(`Puesto ${asiento + 1}`, candidatos, puesto, (nuevo) => sala.sentar(asiento, nuevo))
        : h("bdi", {}, new Map(candidatos).get(puesto)),
    );
  });
  const miran = gente.filter(({ id }) => !puestos.includes(id)).map(({ nombre }) => nombre);
  return [
    ...(sala.mando ? mandos(sala, acta) : [h("h2", {}, describir({ juego, opciones }))]),
    h("ol", { class: "l-sillas", "aria-label": "Puestos" }, sillas),
    miran.length > 0 &&
      h("p", { class: "l-menuda" }, `${miran.length > 1 ? "Miran" : "Mira"}: ${miran.join(", ")}`),
    botonDiscreto("Cómo se juega", () => abrirAyuda(juego)),
  ];
}

/** The host's choice of game and options. @param {Sala} sala @param {Acta} acta */
function mandos(sala, { juego, opciones, gente }) {
  /** @param {string} titulo @param {HTMLElement} control */
  const campo = (titulo, control) => h("label", { class: "l-campo" }, h("span", {}, titulo), control);
  /** @type {[string, string][]} */
  const juegos = Object.keys(SITIO.juegos).map((id) => [id, nombreDe(id)]);
  /** @param {string} otro */
  const cambiarJuego = (otro) =>
    sala.elegir(otro, conSitioPara(otro, Math.min(gente.length, MAX_ASIENTOS)) ?? completarOpciones(otro));
  const deOpciones = Object.entries(SITIO.juegos[juego].opciones).map(
    ([clave, { nombre, valores, etiquetas }]) => {
      /** @param {any} valor */
      const cambiar = (valor) => {
        const juntas = { ...opciones, [clave]: valor };
        // A value that does not go with the other options puts those back to their defaults.
        sala.elegir(
          juego,
          cuantosAsientos(juego, juntas) ? juntas : completarOpciones(juego, { [clave]: valor }),
        );
      };
      return campo(
        nombre,
        desplegable(
          nombre,
          valores.map((valor, i) => [valor, etiquetas[i]]),
          opciones[clave],
          cambiar,
        ),
      );
    },
  );
  return [
    h(
      "div",
      { class: "l-mandos" },
      campo("Juego", desplegable("Juego", juegos, juego, cambiarJuego)),
      deOpciones,
    ),
  ];
}
