import { h } from "./dom.js";
import { SITIO } from "./sitio.js";

/** @type {Map<string, Promise<void>>} */
const pedidos = new Map();

/**
 * Loads a style sheet once.
 * @param {string} cual A folder of web/ ("linea" is web/linea/linea.css), or a sheet's address.
 */
export function cargarEstilo(cual) {
  const pedido =
    pedidos.get(cual) ??
    new Promise((listo, fallo) => {
      const onerror = () => {
        pedidos.delete(cual);
        fallo(new Error("No se pudo descargar una parte de la página."));
      };
      const href = SITIO.estilos[cual] ?? cual;
      document.head.append(h("link", { rel: "stylesheet", href, onload: () => listo(), onerror }));
    });
  pedidos.set(cual, pedido);
  return pedido;
}
