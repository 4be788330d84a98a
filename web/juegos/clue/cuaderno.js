// The notebook: the 21 cards with a column for each player, every suspicion so far, and the assistant.

import { h, llenar, poner } from "../../comun/dom.js";
import { leerActa } from "./acta.js";
import { renglonDeTrio } from "./cinta.js";
import { icono } from "./dibujos.js";
import { botonDeCerrar } from "./hoja.js";
import { estampa, retrato } from "./naipes.js";
import { apunte, CLASES, nombre, PREGUNTAS, respuesta } from "./palabras.js";
import { girarMarca, MARCA_EN_PALABRAS } from "./saber.js";

/** @import { Hoja } from "./hoja.js" */
/** @import { Caso, Clase } from "./tipos.js" */

/**
 * @param {Caso} caso
 * @param {Hoja} hoja
 */
export function crearCuaderno(caso, hoja) {
  const { ctx, tablero } = caso;
  const PAGINAS = { Cartas: cartas, Sospechas: sospechas, Ayudante: ayudante };
  let abierta = /** @type {keyof typeof PAGINAS} */ ("Cartas");
  const pestanas = /** @type {(keyof typeof PAGINAS)[]} */ (Object.keys(PAGINAS)).map((titulo) =>
    h("button", { class: "pestana", onclick: () => pasarA(titulo) }, titulo),
  );
  const pagina = h("div", { class: "pagina", role: "group", tabindex: 0 });
  const pie = h("p", { class: "pie", "aria-live": "polite" });

  /** @param {keyof typeof PAGINAS} titulo */
  function pasarA(titulo) {
    abierta = titulo;
    for (const pestana of pestanas) poner(pestana, { "aria-pressed": pestana.textContent === titulo });
    llenar(poner(pagina, { "aria-label": titulo }), PAGINAS[titulo]()).scrollTop = 0;
    llenar(pie, leyenda()).hidden = titulo !== "Cartas";
  }

  function leyenda() {
    /** @type {[Parameters<typeof icono>[0], string][]} */
    const signos = [
      ["tiene", "la tiene"],
      ["falta", "no la tiene"],
      ["no", "no fue"],
      ["si", "fue"],
      ["duda", "de pronto"],
    ];
    return [
      ...signos.map(([signo, texto]) => h("span", {}, icono(signo), texto)),
      h("span", {}, "Toca una carta para marcarla"),
    ];
  }

  /** @param {string} carta */
  function tocar(carta) {
    const { fuente, porque } = caso.saber[carta];
    const nombreDeCarta = tablero.cartas[carta].nombre;
    if (fuente === "vista") llenar(pie, `${nombreDeCarta}: ${apunte(caso, carta)}.`);
    else if (fuente === "deducida") llenar(pie, ctx.nombrar(porque));
    else {
      ctx.sonar("toque");
      caso.anotar(girarMarca(caso.notas, carta));
      const { marca } = caso.saber[carta];
      llenar(
        pie,
        `${nombreDeCarta}: ${marca ? MARCA_EN_PALABRAS[marca] : "sin marca"}. Otro toque la cambia.`,
      );
    }
  }

  /** @param {string} carta */
  function renglon(carta) {
    const { marca, fuente, columnas } = caso.saber[carta];
    const { nombre, corto } = tablero.cartas[carta];
    const estado = [
      marca ? MARCA_EN_PALABRAS[marca] : "sin marca",
      fuente !== "propia" && apunte(caso, carta),
    ];
    const boton = h(
      "button",
      {
        "data-clave": carta,
        "aria-label": `${nombre}: ${estado.filter(Boolean).join(". ")}`,
        onclick: () => tocar(carta),
      },
      estampa(caso, carta),
      h("span", { class: "largo" }, nombre),
      h("span", { class: "corto" }, corto),
    );
    const celdas = columnas.map(({ tiene, deducida }, asiento) =>
      h(
        "td",
        { "data-deducida": deducida, "--color": ctx.asientos[asiento].color },
        tiene !== null && icono(tiene ? "tiene" : "falta"),
        h(
          "span",
          { class: "solo-lectores" },
          tiene === null ? "no se sabe" : tiene ? "la tiene" : "no la tiene",
        ),
      ),
    );
    const casilla = h(
      "td",
      { class: "casilla" },
      h("span", {}, marca && icono(marca)),
      h("span", { class: "solo-lectores" }, estado[0]),
    );
    return h(
      "tr",
      {
        "data-marca": marca,
        "data-fuente": fuente,
        onclick: (evento) => boton.contains(evento.target) || tocar(carta),
      },
      h("th", { scope: "row" }, boton),
      celdas,
      casilla,
    );
  }

  /** @param {Clase} clase */
  function tabla(clase) {
    const cabezas = ctx.asientos.map((_, asiento) =>
      h(
        "th",
        { scope: "col", title: nombre(caso, asiento), "data-fuera": caso.vista.fuera[asiento] },
        retrato(caso, asiento),
        h("span", { class: "solo-lectores" }, nombre(caso, asiento)),
      ),
    );
    const final = h(
      "th",
      { scope: "col" },
      icono("sobre"),
      h("span", { class: "solo-lectores" }, "En el sobre"),
    );
    return h(
      "table",
      {},
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, PREGUNTAS[clase]), cabezas, final)),
      h("tbody", {}, tablero.clases[clase].map(renglon)),
    );
  }

  function cartas() {
    return h(
      "div",
      { class: "tablas", "data-repetible": true, "--asientos": ctx.asientos.length },
      CLASES.map(tabla),
    );
  }

  /** Laying out all 21 rows again would hold up the tap that marks one. */
  function corregirRenglones() {
    const nuevos = cartas().querySelectorAll("tr");
    for (const [i, viejo] of pagina.querySelectorAll("tr").entries())
      if (!viejo.isEqualNode(nuevos[i])) viejo.replaceWith(nuevos[i]);
  }

  function sospechas() {
    const { acusaciones, fuera } = caso.vista;
    const renglones = [
      ...leerActa(caso).map((sospecha, i, todas) =>
        renglonDeTrio(caso, sospecha, "sospecha", respuesta(caso, sospecha, i === todas.length - 1)),
      ),
      ...acusaciones
        .filter(({ asiento }) => fuera[asiento])
        .map((trio) =>
          renglonDeTrio(
            caso,
            trio,
            "acusa",
            trio.asiento === caso.tu
              ? "Acusaste y fallaste."
              : `${nombre(caso, trio.asiento)} acusó y falló.`,
          ),
        ),
    ];
    if (!renglones.length)
      return h("p", { class: "vacia" }, "Aquí va quedando cada sospecha, con quién la refutó.");
    return h(
      "ol",
      { class: "renglones", reversed: true },
      renglones.reverse().map((renglon) => h("li", {}, renglon)),
    );
  }

  function ayudante() {
    const encendido = caso.notas.ayudante;
    const interruptor = h(
      "button",
      {
        class: "palanca",
        "aria-pressed": encendido,
        "data-clave": "ayudante",
        onclick: () => caso.anotar({ ...caso.notas, ayudante: !encendido }),
      },
      h(
        "span",
        {},
        h("b", {}, "Usar el ayudante"),
        h("small", {}, "Marca con lápiz morado lo que se deduce, y dice por qué."),
      ),
    );
    if (!encendido) return h("div", {}, interruptor);
    const razones = new Map(caso.vista.apuntes.deducciones.map(({ porque, carta }) => [porque, carta]));
    const lista = [...razones]
      .reverse()
      .map(([porque, carta]) => h("li", { class: "razon" }, estampa(caso, carta), ctx.nombrar(porque)));
    return h(
      "div",
      {},
      interruptor,
      lista.length
        ? h("ul", { class: "renglones" }, lista)
        : h("p", { class: "vacia" }, "Todavía no hay nada que deducir."),
    );
  }

  return {
    abrir() {
      ctx.sonar("carta");
      pasarA("Cartas");
      hoja.abrir(
        { tipo: "cuaderno", titulo: "Cuaderno" },
        h(
          "header",
          {},
          h("span", { class: "emoji", "aria-hidden": true }, "📒"),
          pestanas,
          botonDeCerrar(hoja.cerrar),
        ),
        pagina,
        pie,
      );
    },
    /** Brings the open page up to date, keeping the reader's place. */
    pintar() {
      if (!hoja.tipo()) return;
      const enfocado = document.activeElement?.getAttribute("data-clave");
      if (abierta === "Cartas") corregirRenglones();
      else llenar(pagina, PAGINAS[abierta]());
      const mismo = enfocado && pagina.querySelector(`[data-clave="${enfocado}"]`);
      if (mismo instanceof HTMLElement) mismo.focus({ preventScroll: true });
    },
  };
}
