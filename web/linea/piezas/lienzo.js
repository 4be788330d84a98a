import { repintar } from "../../comun/dom.js";

/** @import {Hijo} from "../../comun/dom.js" */

/**
 * Online screens are told of every beat, and a button that is replaced under a finger loses its tap.
 * So `el` is filled again only when what it shows has changed, and keeps the focus by `data-foco`.
 * @param {HTMLElement} el
 */
export function lienzo(el) {
  let pintado = "";
  /** @param {unknown} datos @param {() => Hijo | Hijo[]} contenido */
  return (datos, contenido) => {
    const texto = JSON.stringify([datos]);
    if (texto === pintado) return;
    pintado = texto;
    repintar(el, [contenido()].flat());
  };
}

/** The protocols tell of news from inside a change, and often several times. @param {() => unknown} pintar */
export function alProximoPaso(pintar) {
  let pedido = false;
  return () => {
    if (pedido) return;
    pedido = true;
    queueMicrotask(() => {
      pedido = false;
      pintar();
    });
  };
}
