// «Reto del día»: one position and one try, the same on every phone. docs/aprender.md describes its data.

import { avisar } from "../comun/aviso.js";
import { h } from "../comun/dom.js";
import { figura } from "../comun/figura.js";
import { irAlMenu } from "../comun/historial.js";
import { abrirHoja } from "../comun/hoja.js";
import { iguales } from "../comun/huella.js";
import { nombreDe, ROLES } from "../comun/nombres.js";
import { copiar } from "../comun/portapapeles.js";
import { SITIO } from "../comun/sitio.js";
import { sonar } from "../comun/sonido.js";
import { miRol } from "../guardado/ajustes.js";
import { perfilDe } from "../libro/perfil.js";
import { anotarReto, comoLeFue, hoy, rachaDeRetos } from "../libro/retos.js";
import { OTRO_TELEFONO } from "../mesa/jugadores.js";
import { libro } from "../partida/telefono.js";
import { crearTarjeta, mesaDePractica, traer } from "./aula.js";

/** @import {Movimiento} from "../comun/tipos.js" */
/** @import {Jugador} from "../mesa/jugadores.js" */
/** @import {Apertura, Mesa} from "../mesa/mesa.js" */

/**
 * @typedef {object} Reto
 * @property {string} juego
 * @property {Record<string, any>} opciones
 * @property {Movimiento[]} antes
 * @property {number} yo
 * @property {string} pregunta
 * @property {Movimiento[]} respuestas Ways of making the one right move.
 * @property {string[]} explica
 */

const FECHA = new Intl.DateTimeFormat("es-CO", { day: "numeric", month: "long" });

/** @returns {Promise<Apertura>} */
export async function prepararReto() {
  const [dia, fecha, rol] = [hoy(), FECHA.format(new Date()), miRol()];
  const lineas = (await (await traer(SITIO.retos)).text()).trim().split("\n");
  /** @type {Reto} */
  const reto = JSON.parse(lineas[dia % lineas.length]);
  const practica = mesaDePractica(reto);
  const tipo = reto.respuestas[0].t;
  const acierto = () => comoLeFue(libro, rol, dia);
  const esRespuesta = (/** @type {Movimiento} */ jugada) =>
    reto.respuestas.some((respuesta) => iguales(respuesta, jugada));
  let [porExplicar, avisoDeTipo] = [false, false];

  /** @type {Jugador} */
  const retado = {
    // A move of another kind is no answer. It is offered only if it shows something, as a box does its points.
    posibles: ({ posibles }) => posibles.filter(({ jugada, previa }) => jugada.t === tipo || previa),
    admite(jugada) {
      avisoDeTipo = jugada.t !== tipo;
      if (avisoDeTipo) return false;
      anotarReto(libro, rol, dia, esRespuesta(jugada));
      porExplicar = true;
      return esRespuesta(jugada);
    },
  };

  /** @param {Mesa} mesa */
  function retar(mesa) {
    const tarjeta = crearTarjeta();
    const porQue = h("button", { class: "boton principal", onclick: () => explicar(mesa) }, "¿Por qué?");
    tarjeta.decir(`Reto del ${fecha}`, "Poniendo la mesa…");
    mesa.narrar(tarjeta.el);
    mesa.al("reposo", ({ posibles, posicion }) => {
      mesa.vista?.despejar?.();
      mesa.escenario.pensar(null);
      if (acierto() === null)
        return tarjeta.decir(
          avisoDeTipo ? "Eso no cuenta: sigues con tu intento" : `Reto del ${fecha} · un intento`,
          reto.pregunta,
        );
      const jugada = posicion.n > reto.antes.length;
      tarjeta.decir(
        acierto() ? "¡Acertaste!" : "Hoy no fue",
        jugada ? "Esa era. Mañana hay otro reto." : "La respuesta es la señalada. Mañana hay otro reto.",
        porQue,
      );
      if (!jugada) mesa.vista?.senalar(posibles.find((posible) => esRespuesta(posible.jugada)) ?? null);
      if (!porExplicar) return;
      porExplicar = false;
      mesa.escenario.reaccionar({ tipo: jugada ? "fiesta" : "casi", asiento: reto.yo });
      sonar(jugada ? "gana" : "no");
      explicar(mesa);
    });
  }

  /** @param {Mesa} mesa */
  function explicar({ nombrar }) {
    const racha = rachaDeRetos(libro, rol, dia);
    const seguidos = racha > 1 ? ` 🔥 ${racha} días seguidos` : "";
    const resumen = `La Mesa · Reto del ${fecha} · ${nombreDe(reto.juego)}: ${acierto() ? "✅ ¡Lo saqué!" : "❌ Hoy no fue"}${seguidos}`;
    abrirHoja(
      acierto() ? "¡Acertaste!" : "Hoy no fue",
      [
        h(
          "ul",
          { class: "explicacion" },
          reto.explica.map((frase) => h("li", {}, nombrar(frase))),
        ),
        h(
          "div",
          { class: "retados" },
          ROLES.map((cual) => comoVa(cual, dia)),
        ),
        h(
          "div",
          { class: "botones" },
          h(
            "button",
            { class: "boton", onclick: (toque) => compartir(resumen, toque.currentTarget) },
            "Compartir",
          ),
          h("button", { class: "boton principal", onclick: () => irAlMenu() }, "Volver al menú"),
        ),
      ],
      { clase: "reto" },
    );
  }

  return {
    ...practica,
    reto: true,
    reparto: ({ posicion }) => (posicion.n === reto.antes.length ? retado : OTRO_TELEFONO),
    capacidades: [retar],
  };
}

/** @param {import("../comun/tipos.js").Rol} rol @param {number} dia */
function comoVa(rol, dia) {
  const [perfil, acierto, racha] = [
    perfilDe(libro, rol),
    comoLeFue(libro, rol, dia),
    rachaDeRetos(libro, rol, dia),
  ];
  // The partner's result may only be on its way.
  const como = acierto === null ? "Sin noticias" : acierto ? "✅ Lo sacó" : "❌ No fue";
  return h(
    "p",
    {},
    figura(perfil, "retrato"),
    h(
      "span",
      {},
      h("bdi", {}, perfil.nombre),
      h("small", {}, ` ${como}`),
      racha > 0 && h("small", {}, ` 🔥 ${racha} ${racha === 1 ? "día" : "días"}`),
    ),
  );
}

/** @param {string} resumen @param {HTMLElement} boton */
async function compartir(resumen, boton) {
  const text = `${resumen} ${new URL("?reto=1", location.href)}`;
  if (navigator.share) return navigator.share({ text }).catch(() => {});
  const campo = h("input", { class: "campo", readonly: true, value: text, "aria-label": "Tu resultado" });
  boton.replaceWith(campo);
  if (await copiar(campo)) avisar("Quedó copiado, sin la respuesta.");
}
