// A lesson: a few scripted moves on the real board. docs/aprender.md describes its data.

import { h } from "../comun/dom.js";
import { iguales } from "../comun/huella.js";
import { SITIO } from "../comun/sitio.js";
import { sonar } from "../comun/sonido.js";
import { cambiarAjustes, leerAjustes } from "../guardado/ajustes.js";
import { OTRO_TELEFONO } from "../mesa/jugadores.js";
import { crearTarjeta, mesaDePractica, traer } from "./aula.js";

/** @import {Movimiento} from "../comun/tipos.js" */
/** @import {Jugador} from "../mesa/jugadores.js" */
/** @import {Apertura, Mesa} from "../mesa/mesa.js" */

/** @typedef {{jugada: Movimiento, tambien?: Movimiento[], dice?: string}} Paso One with `dice` is the learner's to tap. */
/** @typedef {{opciones: Record<string, any>, antes: Movimiento[], pasos: Paso[], cierre: string}} Leccion */

/** @param {string} juego @param {{texto: string, hacer: () => void}} salida Where it leads. @returns {Promise<Apertura>} */
export async function prepararLeccion(juego, salida) {
  /** @type {Leccion} */
  const { opciones, antes, pasos, cierre } = await (await traer(SITIO.juegos[juego].leccion)).json();
  const pasoEn = (/** @type {number} */ n) => pasos[n - antes.length];
  /** Whether a move is that step's, less its chance. @param {Movimiento} jugada @param {Paso} paso */
  const esLaDel = (jugada, paso) => iguales({ ...paso.jugada, ...jugada }, paso.jugada);
  const practica = mesaDePractica({ juego, opciones, antes, yo: 0 }, (_, n) => pasoEn(n).jugada);
  const suyos = pasos.filter(({ dice }) => dice);
  let fallada = false;

  /** @type {Jugador} */
  const guion = { decidir: async (_, { posicion }) => pasoEn(posicion.n).jugada };
  /** @type {Jugador} */
  const aprendiz = {
    posibles: ({ posibles }) => posibles,
    admite(jugada) {
      const paso = pasoEn(practica.partida.jugadas.length);
      fallada = !esLaDel(jugada, paso) && !paso.tambien?.some((otra) => iguales(otra, jugada));
      return !fallada;
    },
  };

  const darPorVista = () => cambiarAjustes({ lecciones: [...new Set([...leerAjustes().lecciones, juego])] });

  function salir() {
    darPorVista();
    salida.hacer();
  }

  /** @param {Mesa} mesa */
  function ensenar(mesa) {
    const tarjeta = crearTarjeta();
    const saltar = h("button", { class: "enlace", onclick: salir }, "Saltar");
    tarjeta.decir("Aprende jugando", "Poniendo la mesa…", saltar);
    mesa.narrar(tarjeta.el);
    mesa.al("reposo", ({ posicion, posibles, turno }) => {
      const paso = pasoEn(posicion.n);
      if (!paso) {
        darPorVista();
        mesa.escenario.pensar(null);
        mesa.escenario.reaccionar({ tipo: "fiesta", asiento: 0 });
        return tarjeta.decir(
          "¡Ya sabes jugar!",
          cierre,
          h("button", { class: "boton principal", onclick: salir }, salida.texto),
        );
      }
      if (!paso.dice)
        return tarjeta.decir(
          "Aprende jugando",
          mesa.nombrar(turno ? "Ahora juega {1}…" : "Mira lo que pasa…"),
          saltar,
        );
      if (fallada) sonar("no");
      const titulo = fallada
        ? "Esa vale, pero prueba la señalada"
        : `Paso ${suyos.indexOf(paso) + 1} de ${suyos.length}`;
      tarjeta.decir(titulo, mesa.nombrar(paso.dice), saltar);
      mesa.vista?.senalar(posibles.find(({ jugada }) => esLaDel(jugada, paso)) ?? null);
    });
  }

  return {
    ...practica,
    leccion: true,
    reparto: ({ posicion }) =>
      pasoEn(posicion.n) ? (pasoEn(posicion.n).dice ? aprendiz : guion) : OTRO_TELEFONO,
    capacidades: [ensenar],
  };
}
