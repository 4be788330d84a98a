// The tray that the five dice land in.

import { crearDado } from "../../comun/dado.js";
import { h, poner, svg } from "../../comun/dom.js";

// Stitched on the five places, and seen while they are empty.
const LETRAS = "PARTY";
const CANDADO = "M7 11V8a5 5 0 0 1 10 0v3h2v10H5V11zm3 0h4V8a2 2 0 0 0-4 0z";
const ROCE = 45;

/**
 * @param {import("./tipos.js").Contexto} ctx
 * @param {(dado: number) => void} alTocar
 */
export function crearBandeja(ctx, alTocar) {
  const dados = [...LETRAS].map(() => crearDado());
  const puestos = dados.map((dado, i) =>
    h(
      "button",
      { type: "button", class: "dp-puesto", "data-letra": LETRAS[i], onclick: () => alTocar(i) },
      dado.el,
      svg(
        "svg",
        { class: "dp-candado", viewBox: "0 0 24 24", "aria-hidden": true },
        svg("path", { d: CANDADO }),
      ),
    ),
  );
  const el = h("div", { class: "dp-bandeja cosido", role: "group", "aria-label": "Dados" }, puestos);

  /** @type {(caras: number[], guardados: Set<number>, activa: boolean) => void} */
  function pintar(caras, guardados, activa) {
    el.classList.toggle("vacia", caras.length === 0);
    for (const [i, puesto] of puestos.entries()) {
      if (caras[i]) dados[i].mostrar(caras[i]);
      poner(puesto, {
        "aria-label": `Dado ${i + 1}: ${caras[i] ?? "sin tirar"}`,
        "aria-pressed": guardados.has(i),
        "aria-disabled": !activa,
      });
    }
  }

  /**
   * Throws the dice that are not held, from the thrower's side.
   * @param {number[]} caras
   * @param {Set<number>} guardados
   * @param {boolean} desdeEnfrente
   */
  async function rodar(caras, guardados, desdeEnfrente) {
    const sueltos = [...dados.keys()].filter((i) => !guardados.has(i));
    await Promise.all(
      sueltos.map((i, n) =>
        dados[i].rodar(caras[i], ctx.ritmo, {
          desde: [(2 - i) * 0.55, desdeEnfrente ? -2.4 : 1.3],
          ms: 540 + n * ROCE,
        }),
      ),
    );
  }

  return { el, puestos, dados: dados.map((dado) => dado.el), pintar, rodar };
}
