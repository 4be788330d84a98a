// `window.__mesa`, through which a program plays. docs/url.md describes it.

import { iguales } from "../comun/huella.js";

/**
 * @param {import("../partida/partida.js").Partida} partida
 * @param {import("./director.js").Director} director
 * @param {import("../comun/tipos.js").Vista} vista
 * @returns {() => void} Takes it away.
 */
export function publicar(partida, director, vista) {
  const global = /** @type {any} */ (window);
  const { id } = partida;
  let { guardada, cuadro } = partida;
  // The slot may pass to another match, or to another tab, while this table still shows.
  const ponerAlDia = () => {
    if (partida.id === id && partida.cuadro) ({ guardada, cuadro } = partida);
  };
  const mesa = {
    get estado() {
      ponerAlDia();
      return structuredClone(cuadro?.posicion.estado);
    },
    get partida() {
      ponerAlDia();
      return structuredClone(guardada?.partida);
    },
    get permitidos() {
      return structuredClone(director.posibles.map(({ jugada }) => jugada));
    },
    /** @param {unknown} m */
    async jugar(m) {
      const posible = director.posibles.find(({ jugada }) => iguales(jugada, m));
      if (!posible) throw new Error(`${JSON.stringify(m)} no está en __mesa.permitidos.`);
      vista.despejar?.();
      const { jugadas } = partida;
      await director.jugar(posible.jugada);
      // A lesson refuses a move at once, and a program that insisted would freeze the page.
      if (partida.jugadas === jugadas) await new Promise((seguir) => setTimeout(seguir));
    },
  };
  global.__mesa = mesa;
  return () => void (global.__mesa === mesa && delete global.__mesa);
}
