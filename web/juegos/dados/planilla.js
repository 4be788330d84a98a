// Every scorecard, side by side: a row a box, a column a seat.

import { h, llenar, poner } from "../../comun/dom.js";
import { figura } from "../../comun/figura.js";
import { modelo } from "../../comun/modelos.js";

/** @typedef {import("./tipos.js").Estado} Estado */
/** @typedef {import("./tipos.js").Premio} Premio */

/**
 * @param {import("./tipos.js").Contexto} ctx
 * @param {(casilla: number, evento: MouseEvent) => void} alTocar
 */
export function crearPlanilla(ctx, alTocar) {
  const { casillas, meta, bono } = ctx.tablero;
  const orden = ctx.asientos.map((_, n) => (n + (ctx.yo ?? 0)) % ctx.asientos.length);
  /** @type {(crear: (asiento: number) => HTMLElement) => HTMLElement[]} */
  const porAsiento = (crear) =>
    ctx.asientos.map(({ color }, asiento) => poner(crear(asiento), { "--color": color }));
  const enOrden = (/** @type {HTMLElement[]} */ piezas) => orden.map((asiento) => piezas[asiento]);

  const celdas = casillas.map(({ paga }) =>
    porAsiento(() => h("span", { class: "dp-celda", "data-paga": paga })),
  );
  const primeraJugada = casillas.findIndex(({ arriba }) => !arriba);
  const dibujar = (/** @type {number} */ i) =>
    casillas[i].arriba
      ? h("i", { class: "dp-cara", style: `background-image: url("${modelo(`dados/d_${i + 1}.webp`)}")` })
      : h("i", { class: "dp-mano", "--mano": i - primeraJugada });
  const filas = casillas.map((casilla, i) =>
    h(
      "button",
      { type: "button", class: "dp-fila", "data-casilla": casilla.id, onclick: (e) => alTocar(i, e) },
      h("span", { class: "dp-rotulo", "data-paga": casilla.paga }, dibujar(i), h("span", {}, casilla.nombre)),
      enOrden(celdas[i]),
    ),
  );
  const bonos = porAsiento(() => h("span", { class: "dp-celda dp-bono" }));
  const filaDelBono = h(
    "div",
    { class: "dp-fila dp-fila-bono", role: "img" },
    h("span", { class: "dp-rotulo" }, h("b", {}, `Bono +${bono}`), h("span", {}, `al llegar a ${meta}`)),
    enOrden(bonos),
  );

  const retrato = (/** @type {number} */ asiento) =>
    h("span", { class: "dp-retrato" }, figura(ctx.asientos[asiento], "retrato"));
  const retratos = [porAsiento(retrato), porAsiento(retrato)];
  /** @type {(titulo: string, clase: string, caras: HTMLElement[], hijos: HTMLElement[]) => HTMLElement} */
  const mitad = (titulo, clase, caras, hijos) =>
    h(
      "div",
      { class: `dp-mitad ${clase}`, role: "group", "aria-label": titulo },
      h("div", { class: "dp-cabeza", "aria-hidden": true }, h("span", {}, titulo), enOrden(caras)),
      hijos,
    );
  const el = h(
    "div",
    { class: `dp-planilla ${orden.length > 2 ? "familiar" : "de-dos"}`, "--asientos": orden.length },
    mitad("Números", "dp-numeros", retratos[0], [...filas.filter((_, i) => casillas[i].arriba), filaDelBono]),
    mitad(
      "Jugadas",
      "dp-jugadas",
      retratos[1],
      filas.filter((_, i) => !casillas[i].arriba),
    ),
  );

  /**
   * @param {Estado} vista
   * @param {{activa: boolean, conPremios: boolean, elegida: number | null}} gesto
   */
  function pintar(vista, { activa, conPremios, elegida }) {
    for (const [i, casilla] of casillas.entries()) {
      const premio = conPremios ? vista.apuntes.premios[casilla.id] : undefined;
      const dichos = orden.map((asiento) => pintarCelda(vista, i, asiento, premio));
      poner(filas[i], {
        "aria-label": `${casilla.nombre}${premio ? `, da ${leerPremio(premio)}` : ""}. ${dichos.join(". ")}`,
        "aria-disabled": !(activa && premio),
        "aria-pressed": i === elegida,
      });
      filas[i].classList.toggle("lograda", Boolean(casilla.fijo && premio?.puntos));
    }
    const porSumar = elegida !== null && casillas[elegida].arriba ? casillas[elegida].id : "";
    const dichos = orden.map((asiento) =>
      pintarBono(vista, asiento, (asiento === vista.turno && vista.apuntes.premios[porSumar]?.puntos) || 0),
    );
    poner(filaDelBono, { "aria-label": `Bono de ${bono} al llegar a ${meta}. ${dichos.join(". ")}` });
    for (const pareja of retratos) {
      for (const [asiento, cara] of pareja.entries()) cara.classList.toggle("juega", asiento === vista.turno);
    }
  }

  /**
   * Returns what a screen reader says of the cell.
   * @param {Estado} vista
   * @param {number} i
   * @param {number} asiento
   * @param {Premio | undefined} enJuego
   */
  function pintarCelda(vista, i, asiento, enJuego) {
    const hoja = vista.hojas[asiento];
    const puntos = hoja.casillas[i];
    const premio = asiento === vista.turno ? enJuego : undefined;
    const extra = casillas[i].id === "cinco_iguales" ? vista.apuntes.hojas[asiento].extra : 0;
    const encima = premio ? premio.bono + premio.extra : extra;
    const cifra = puntos ?? premio?.puntos;
    escribir(celdas[i][asiento], cifra ?? "", encima ? `+${encima}` : "");
    poner(celdas[i][asiento], {
      "data-estado": puntos !== null ? "llena" : premio ? "abierta" : "libre",
      "data-cero": cifra === 0,
      "data-ultima": hoja.ultima === i && vista.turno !== null && vista.turno !== asiento,
    });
    return `${ctx.asientos[asiento].nombre}: ${puntos ?? "libre"}${extra ? `, y ${extra} de comodines` : ""}`;
  }

  /** @type {(vista: Estado, asiento: number, porSumar: number) => string} */
  function pintarBono(vista, asiento, porSumar) {
    const { arriba, bono: suerte } = vista.apuntes.hojas[asiento];
    if (suerte === "ganado") escribir(bonos[asiento], `+${bono}`, "");
    else escribir(bonos[asiento], arriba + porSumar, `de ${meta}`);
    poner(bonos[asiento], { "data-bono": suerte, "--lleno": Math.min(1, (arriba + porSumar) / meta) });
    const dicho = {
      ganado: "lo ganó",
      posible: `lleva ${arriba}, le faltan ${meta - arriba}`,
      perdido: `lleva ${arriba}, ya no le alcanza`,
    };
    return `${ctx.asientos[asiento].nombre}: ${dicho[suerte]}`;
  }

  return { el, filas, celdas, bonos, pintar };
}

/** @type {(celda: HTMLElement, cifra: number | string, nota: string) => void} */
function escribir(celda, cifra, nota) {
  if (celda.textContent !== `${cifra}${nota}`) llenar(celda, h("b", {}, cifra), nota && h("small", {}, nota));
}

/** @param {Premio} premio */
export function leerPremio({ puntos, bono, extra }) {
  const partes = [puntos === 1 ? "1 punto" : `${puntos} puntos`];
  if (bono) partes.push(`${bono} del bono`);
  if (extra) partes.push(`${extra} del comodín`);
  return partes.join(" y ");
}
