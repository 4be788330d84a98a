// The tray: the dice land on its felt, and those that are held sit on its rail.

import { crearDado } from "../../comun/dado.js";
import { h, poner } from "../../comun/dom.js";

const DADOS = 5;
const ROCE = 45;

/**
 * From -1 to 1, and the same for the same roll, so that a repaint moves nothing.
 * @type {(caras: number[], sal: number) => string}
 */
const desorden = (caras, sal) => Math.sin(Number(caras.join("")) * 12.9898 * (sal + 1)).toFixed(2);

/**
 * @param {import("./tipos.js").Contexto} ctx
 * @param {(dado: number, evento: MouseEvent) => void} alTocar
 */
export function crearBandeja(ctx, alTocar) {
  const dados = Array.from({ length: DADOS }, () => crearDado());
  // A die's button is its whole lane, from the rail to the far rim, so it never moves from under a finger.
  const puestos = dados.map((dado, i) =>
    h("button", { type: "button", class: "dp-puesto", onclick: (e) => alTocar(i, e), "--n": i - 2 }, dado.el),
  );
  const el = h("div", { class: "dp-bandeja", role: "group", "aria-label": "Dados" }, puestos);

  /** @type {(caras: number[], guardados: Set<number>, activa: boolean) => void} */
  function pintar(caras, guardados, activa) {
    el.classList.toggle("vacia", caras.length === 0);
    for (const [i, puesto] of puestos.entries()) {
      if (caras[i]) {
        dados[i].mostrar(caras[i]);
        poner(dados[i].el, { "--corrido": desorden(caras, i), "--torcido": desorden(caras, i + DADOS) });
      }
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
