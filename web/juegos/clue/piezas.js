// What stands on the board: suspects, weapons, detectives and the face-down cards.

import { h, llenar, poner } from "../../comun/dom.js";
import { icono } from "./dibujos.js";
import { CELDA, pies, pixel, puestos, tapaUnLetrero } from "./medidas.js";
import { figura, muneco, naipe, rostro } from "./naipes.js";
import { nombre, sitio, sombra } from "./palabras.js";
import { rincones } from "./plano.js";

/** @import { Punto } from "./medidas.js" */
/** @import { Caso, Lugar, Visible } from "./tipos.js" */

export const MS_POR_PASO = 150;

/** @type {(punto: Punto, altura?: number, mas?: string) => {transform: string}} */
const en = ({ x, y }, altura = 0, mas = "") => ({
  transform: `translate(${pixel(x)}px, ${pixel(y) - altura * CELDA}px) ${mas || "rotate(0deg) scale(1)"}`,
});

/** @type {(a: Punto, b: Punto) => Punto} */
const mitad = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** @param {Caso} caso */
export function crearPiezas(caso) {
  const { ctx, tablero, ritmo } = caso;
  /** @type {Map<string | number, HTMLElement>} */
  const piezas = new Map();
  for (const id of [...tablero.clases.sospechoso, ...tablero.clases.arma]) {
    const { clase, color } = tablero.cartas[id];
    piezas.set(
      id,
      h("span", { class: `pieza de-${clase}`, inert: true, "--color": color }, figura(caso, id)),
    );
  }
  for (const [asiento, { color }] of ctx.asientos.entries()) {
    const partes = [muneco(caso, asiento, "figura"), rostro(caso, sombra(caso, asiento))];
    const rotulo = h("span", { class: "rotulo" }, nombre(caso, asiento));
    piezas.set(
      asiento,
      h("span", { class: "pieza detective", role: "img", "--color": color }, partes, rotulo),
    );
  }
  const tapadas = h("div", { inert: true });
  const el = h("div", { class: "piezas" }, tapadas, [...piezas.values()]);
  /** @type {Map<string | number, Punto>} */
  let donde = new Map();
  let tapadasPintadas = "";

  const pieza = (/** @type {string | number} */ id) => /** @type {HTMLElement} */ (piezas.get(id));
  const puesto = (/** @type {string | number} */ id) => /** @type {Punto} */ (donde.get(id));

  /** @param {Pick<Visible, "figuras" | "lugares">} vista */
  function colocar(vista) {
    donde = puestos(tablero, vista);
    for (const [id, el] of piezas) {
      const punto = donde.get(id);
      el.hidden = !punto;
      if (punto) Object.assign(el.style, en(punto), { zIndex: Math.round(punto.y * 10) });
      if (punto && typeof id === "number") {
        poner(el, { "data-estorba": tapaUnLetrero(tablero, punto, nombre(caso, id)) });
      }
    }
  }

  /**
   * Moves every piece to its place in `vista`. `viaje` gives the motion of those that change room;
   * the others slide over to make way.
   * @param {Pick<Visible, "figuras" | "lugares">} vista
   * @param {(id: string | number, desde: Punto, hasta: Punto) => Promise<void> | false} viaje
   */
  async function mudar(vista, viaje) {
    const antes = donde;
    colocar(vista);
    const movidas = [...antes].filter(([id, { x, y }]) => x !== puesto(id).x || y !== puesto(id).y);
    await Promise.all(
      movidas.map(
        ([id, desde]) =>
          viaje(id, desde, puesto(id)) ||
          ritmo.animar(pieza(id), [en(desde), en(puesto(id))], { duration: 300, easing: "ease-in-out" }),
      ),
    );
  }

  /** @param {Visible} vista */
  function pintarTapadas({ apuntes: { esquinas }, resto }) {
    const clave = String([esquinas, resto.map(Boolean)]);
    if (clave === tapadasPintadas) return;
    tapadasPintadas = clave;
    const cartas = esquinas.map((cuarto, cual) => {
      const carta = h("span", { class: "tapada" }, naipe(caso, null), resto[cual] && icono("si"));
      Object.assign(carta.style, en(rincones(tablero, cuarto).carta, 0, "rotate(-8deg)"));
      return carta;
    });
    llenar(tapadas, cartas);
  }

  /** @type {(id: string | number, cuadros: Keyframe[], opciones: KeyframeAnimationOptions) => Promise<void>} */
  function porEncima(id, cuadros, opciones) {
    pieza(id).style.zIndex = "300";
    return ritmo.animar(pieza(id), cuadros, opciones);
  }

  return {
    el,
    pintar() {
      const { vista } = caso;
      colocar(vista);
      for (const [asiento, lugar] of vista.lugares.entries()) {
        const sigue = vista.fuera[asiento]
          ? "por fuera del caso"
          : `tras la pista ${tablero.cartas[sombra(caso, asiento)].de}`;
        poner(pieza(asiento), {
          "aria-label": `${nombre(caso, asiento)}: en ${sitio(caso, lugar)}, ${sigue}`,
          "data-activo": asiento === vista.activo && vista.fase !== "fin",
          "data-fuera": vista.fuera[asiento],
        });
      }
      pintarTapadas(vista);
    },
    /**
     * @param {number} asiento
     * @param {Lugar[]} camino
     * @param {Visible} despues
     */
    caminar(asiento, camino, despues) {
      return mudar(despues, (id, desde, hasta) => {
        if (id !== asiento) return false;
        const paradas = [desde, ...camino.map((lugar) => (typeof lugar === "string" ? hasta : pies(lugar)))];
        // Crossing a room takes a few hops, so the doll keeps one pace.
        const saltos = paradas.slice(1).flatMap((fin, i) => {
          const inicio = paradas[i];
          const n = Math.max(1, Math.round(Math.hypot(fin.x - inicio.x, fin.y - inicio.y) / 1.6));
          return Array.from({ length: n }, (_, k) => ({
            x: inicio.x + ((fin.x - inicio.x) * (k + 1)) / n,
            y: inicio.y + ((fin.y - inicio.y) * (k + 1)) / n,
          }));
        });
        const cuadros = saltos.flatMap((punto, i) => [
          en(mitad(saltos[i - 1] ?? desde, punto), 0.28, `rotate(${i % 2 ? 7 : -7}deg) scale(1)`),
          en(punto),
        ]);
        return porEncima(id, [en(desde), ...cuadros], { duration: saltos.length * MS_POR_PASO });
      });
    },
    /**
     * Down one trapdoor and up the other.
     * @param {number} asiento
     * @param {string} entrada
     * @param {Visible} despues
     */
    colarse(asiento, entrada, despues) {
      const [baja, sube] = [entrada, String(despues.lugares[asiento])].map(
        (id) => rincones(tablero, id).trampilla,
      );
      const escondido = "rotate(200deg) scale(0)";
      return mudar(despues, (id, desde, hasta) => {
        if (id !== asiento) return false;
        const cuadros = [
          en(desde),
          { ...en(baja, 0.4), offset: 0.16 },
          { ...en(baja, 0, escondido), offset: 0.34 },
          { ...en(sube, 0, escondido), offset: 0.68 },
          { ...en(sube, 0.6), offset: 0.84 },
          en(hasta),
        ];
        return porEncima(id, cuadros, { duration: 1500 });
      });
    },
    /**
     * @param {(string | number)[]} viajeros
     * @param {Pick<Visible, "figuras" | "lugares">} despues
     */
    volar(viajeros, despues) {
      return mudar(despues, (id, desde, hasta) => {
        if (!viajeros.includes(id)) return false;
        const cuadros = [en(desde), en(mitad(desde, hasta), 1.8, "rotate(14deg) scale(1.7)"), en(hasta)];
        const delay = 140 * viajeros.indexOf(id);
        return porEncima(id, cuadros, { duration: 850, delay, fill: "backwards", easing: "ease-in-out" });
      });
    },
    /**
     * A face-down card goes from one detective to another.
     * @param {number} de
     * @param {number} para
     */
    async pasarCarta(de, para) {
      const carta = h("span", { class: "tapada al-vuelo" }, naipe(caso, null));
      const [desde, hasta] = [puesto(de), puesto(para)];
      el.append(carta);
      const cuadros = [
        en(desde, 0.7, "rotate(-20deg) scale(.4)"),
        en(mitad(desde, hasta), 2, "rotate(0deg) scale(1.8)"),
        en(hasta, 0.7, "rotate(20deg) scale(.6)"),
      ];
      await ctx.ritmo.animar(carta, cuadros, { duration: 650, easing: "ease-in-out" });
      carta.remove();
    },
  };
}
