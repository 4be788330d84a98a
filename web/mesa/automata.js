// `window.__mesa`, through which a program plays. docs/url.md describes it.

import { esLaMisma } from "./director.js";

/** @param {import("./director.js").Director} director */
export function publicar(director) {
  const { registro, vista } = director;
  const global = /** @type {any} */ (window);
  const mesa = {
    get estado() {
      return structuredClone(registro.cuadro.posicion.estado);
    },
    get partida() {
      return structuredClone(registro.partida);
    },
    get permitidos() {
      return structuredClone(director.posibles().map(({ jugada }) => jugada));
    },
    /** @param {unknown} m */
    async jugar(m) {
      const posible = director.posibles().find(({ jugada }) => esLaMisma(jugada, m));
      if (!posible) throw new Error(`${JSON.stringify(m)} no está en __mesa.permitidos.`);
      vista.despejar?.();
      await director.jugar(posible.jugada);
    },
  };
  global.__mesa = mesa;
  return () => global.__mesa === mesa && delete global.__mesa;
}
