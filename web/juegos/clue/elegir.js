// The sheets on which cards are chosen: to suspect, to accuse, to refute and to look at the third hand.

import { h } from "../../comun/dom.js";
import { leerActa } from "./acta.js";
import { porQueLoTrajeron } from "./cinta.js";
import { icono } from "./dibujos.js";
import { botonDeCerrar } from "./hoja.js";
import { botonDeCuaderno } from "./mandos.js";
import { estampa, naipe, retrato } from "./naipes.js";
import { apunte, CLASES, cartasDe, enumerar, nombre, objeto, PREGUNTAS, teoria } from "./palabras.js";
import { solucion } from "./saber.js";

/** @import { Hijo } from "../../comun/dom.js" */
/** @import { Hoja } from "./hoja.js" */
/** @import { Caso, Clase, Sospecha } from "./tipos.js" */

/** @param {Hijo[]} cartas */
const opciones = (cartas) => h("div", { class: `opciones de-a-${cartas.length}` }, cartas);

/**
 * @param {Caso} caso
 * @param {Hoja} hoja
 * @param {() => void} abrirCuaderno
 */
export function crearElecciones(caso, hoja, abrirCuaderno) {
  const { ctx, tablero } = caso;
  /** Draws the open page again. */
  let repetir = () => {};

  /** @type {(izquierda: Hijo, titulo: string, frase: string, derecha?: Hijo) => HTMLElement} */
  const cabecera = (izquierda, titulo, frase, derecha = botonDeCuaderno(abrirCuaderno)) =>
    h("header", {}, izquierda, h("div", {}, h("h2", {}, titulo), h("p", {}, frase)), derecha);

  /** @param {() => void} volver */
  const botonDeVolver = (volver) =>
    h("button", { class: "redondo", "aria-label": "Volver", onclick: volver }, icono("volver"));

  /**
   * A large card to tap.
   * @param {string | null} carta
   * @param {{nombre?: string, nota: string, senalada: boolean, apagada?: boolean, tocar: (el: HTMLElement) => void}} como
   * @param {...Hijo} adornos
   */
  function opcion(
    carta,
    { nombre = carta ? tablero.cartas[carta].nombre : "", nota, senalada, apagada, tocar },
    ...adornos
  ) {
    const el = h(
      "button",
      {
        class: "opcion",
        "aria-label": nota ? `${nombre}. ${nota}` : nombre,
        "aria-disabled": apagada || null,
        "data-senalada": senalada,
        onclick: () => tocar(el),
      },
      naipe(caso, carta),
      adornos,
      h("span", { class: "nota" }, nota),
    );
    return el;
  }

  /** @type {(carta: string) => Hijo} The rival whom naming that suspect would bring here. */
  function aQuienTrae(carta) {
    const { lugares, activo, fuera } = caso.vista;
    const asiento = tablero.clases.sospechoso.indexOf(carta);
    const viene = asiento in lugares && !fuera[asiento] && lugares[asiento] !== lugares[activo];
    return viene && h("span", { class: "arrastra" }, "trae a", retrato(caso, asiento));
  }

  /**
   * Asks for one card of each kind in turn.
   * @param {"sospechar" | "acusar"} tipo
   * @param {string[]} elegidas
   */
  function preguntar(tipo, elegidas) {
    repetir = () => preguntar(tipo, elegidas);
    const acusa = tipo === "acusar";
    const clase = CLASES[elegidas.length];
    const [quien, arma] = elegidas.map((carta) => tablero.cartas[carta]);
    const aqui = tablero.cartas[String(caso.vista.lugares[caso.vista.activo])];
    const frase = acusa
      ? `Acuso ${quien?.a ?? "a…"}${quien ? ` con${arma ? ` ${arma.la} en…` : "…"}` : ""}`
      : `En ${aqui.la}, sospecho ${quien ? `${quien.de} con…` : "de…"}`;

    /** @param {string} carta */
    function escoger(carta) {
      ctx.sonar("carta");
      if (clase === "cuarto") confirmar([...elegidas, carta]);
      else if (acusa || clase === "sospechoso") preguntar(tipo, [...elegidas, carta]);
      else ctx.jugar({ t: tipo, sospechoso: elegidas[0], arma: carta });
    }

    const cartas = tablero.clases[clase].map((carta) => {
      const { marca } = caso.saber[carta];
      const el = opcion(
        carta,
        {
          nota: apunte(caso, carta) || "Pudo ser",
          senalada: caso.pista?.t === tipo && caso.pista[clase] === carta,
          tocar: () => escoger(carta),
        },
        marca && h("span", { class: "sello" }, icono(marca)),
        !acusa && aQuienTrae(carta),
      );
      el.dataset.marca = marca ?? "";
      return el;
    });
    const salir = quien
      ? botonDeVolver(() => preguntar(tipo, elegidas.slice(0, -1)))
      : botonDeCerrar(hoja.cerrar);
    hoja.abrir(
      { tipo, titulo: `${frase} ${PREGUNTAS[clase]}` },
      cabecera(salir, PREGUNTAS[clase], frase),
      acusa && !quien && !ctx.reto && atajos(),
      opciones(cartas),
    );
  }

  /** Whole trios to accuse in one tap: the notebook's answer, and the last suspicion that nobody refuted. */
  function atajos() {
    const sinRefutar = leerActa(caso).findLast(
      ({ asiento, refuta }) => asiento === ctx.yo && refuta === null,
    );
    const deducido = solucion(caso.saber, tablero.clases);
    const trios = [
      { motivo: "Lo que dice tu cuaderno", cartas: deducido },
      { motivo: "La última que nadie te refutó", cartas: sinRefutar && cartasDe(sinRefutar) },
    ];
    if (String(trios[0].cartas) === String(trios[1].cartas)) trios.shift();
    const botones = trios.map(
      ({ motivo, cartas }) =>
        cartas &&
        h(
          "button",
          {
            class: "listo",
            "aria-label": `${motivo}: ${teoria(caso, cartas, "la")}`,
            onclick: () => confirmar(cartas, () => preguntar("acusar", [])),
          },
          h("span", { class: "estampas" }, ...cartas.map((carta) => estampa(caso, carta))),
          h(
            "span",
            {},
            h("small", {}, motivo),
            h("b", {}, cartas.map((carta) => tablero.cartas[carta].corto).join(" · ")),
          ),
          icono("seguir"),
        ),
    );
    return botones.some(Boolean) && h("div", { class: "listos" }, botones);
  }

  /** @param {string[]} cartas */
  function confirmar(cartas, volver = () => preguntar("acusar", cartas.slice(0, -1))) {
    repetir = () => confirmar(cartas, volver);
    const [sospechoso, arma, cuarto] = cartas;
    const descartadas = cartas.filter((carta) => caso.saber[carta].marca === "no");
    const quedan = caso.vista.fuera.filter((fuera) => !fuera).length;
    const riesgo = descartadas.length
      ? `Ojo: tu cuaderno descarta ${enumerar(descartadas.map((carta) => objeto(caso, carta)))}.`
      : "Solo puedes acusar una vez.";
    const frase = `Fue ${teoria(caso, cartas, "la")}.`;
    hoja.abrir(
      { tipo: "acusar", titulo: `¿Abrimos el sobre? ${frase}` },
      cabecera(botonDeVolver(volver), "¿Abrimos el sobre?", frase),
      opciones(cartas.map((carta) => naipe(caso, carta))),
      h(
        "p",
        { class: "advertencia" },
        `${riesgo} Si fallas, ${quedan > 2 ? "quedas por fuera" : "pierdes"}.`,
      ),
      h(
        "footer",
        {},
        h("button", { class: "boton", onclick: hoja.cerrar }, "Todavía no"),
        h(
          "button",
          { class: "boton peligro", onclick: () => ctx.jugar({ t: "acusar", sospechoso, arma, cuarto }) },
          "¡Sí, acusar!",
        ),
      ),
    );
  }

  function refutar() {
    repetir = refutar;
    const { mostradas, traidos } = caso.vista;
    const sospecha = /** @type {Sospecha} */ (caso.vista.sospecha);
    const quien = nombre(caso, sospecha.asiento);
    const cartas = cartasDe(sospecha).map((carta) => {
      const jugada = caso.jugadas.find((jugada) => jugada.carta === carta);
      const repetida = mostradas.some((otra) => otra.carta === carta && otra.a === sospecha.asiento);
      return opcion(carta, {
        nota: jugada ? (repetida ? "Ya la vio" : "Mostrar esta") : "No la tienes",
        senalada: caso.pista?.carta === carta,
        apagada: !jugada,
        tocar: (el) => (jugada ? ctx.jugar(jugada) : ctx.rechazar(el, "Esa no la tienes: muestra una tuya.")),
      });
    });
    const yo = /** @type {number} */ (sospecha.refuta);
    const traido = traidos[yo] && sospecha.sospechoso === tablero.clases.sospechoso[yo];
    const frase = `${quien} sospecha ${teoria(caso, cartasDe(sospecha), "de")}.`;
    hoja.abrir(
      { tipo: "mostrar", titulo: `Muestra una carta. ${frase}`, obligatoria: true },
      cabecera(retrato(caso, sospecha.asiento), "Muéstrale una carta", frase),
      opciones(cartas),
      traido && h("p", { class: "pie" }, porQueLoTrajeron(caso, yo, sospecha.cuarto)),
    );
  }

  function mirar() {
    repetir = mirar;
    const cartas = caso.vista.resto.map((carta, cual) =>
      opcion(carta, {
        nombre: `Carta ${cual + 1}${carta ? `: ${tablero.cartas[carta].nombre}` : ""}`,
        nota: carta ? "Ya la viste" : "Sin ver",
        senalada: caso.pista?.cual === cual,
        tocar: () => ctx.jugar({ t: "mirar", cual }),
      }),
    );
    hoja.abrir(
      { tipo: "mirar", titulo: "Mira una carta de la tercera mano", obligatoria: true },
      cabecera(null, "Mira una carta", "Nadie pudo refutar, así que destapas una de la tercera mano."),
      opciones(cartas),
    );
  }

  const estaAbierta = () => ["sospechar", "acusar", "mostrar", "mirar"].includes(hoja.tipo());

  return {
    /** @param {"sospechar" | "acusar"} tipo */
    empezar: (tipo) => preguntar(tipo, []),
    /** Shows new marks or a new hint on the open page. */
    refrescar: () => estaAbierta() && repetir(),
    /** Closes a choice that is no longer open, and opens one that is due. */
    ajustar() {
      const tipos = caso.jugadas.map(({ t }) => t);
      if (estaAbierta() && !tipos.includes(hoja.tipo())) hoja.cerrar();
      if (tipos[0] === hoja.tipo()) return;
      if (tipos[0] === "mostrar") refutar();
      else if (tipos[0] === "mirar") mirar();
    },
  };
}
