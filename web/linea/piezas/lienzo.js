import { llenar } from "../../comun/dom.js";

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
    const foco = el.contains(document.activeElement) && document.activeElement?.getAttribute("data-foco");
    llenar(el, contenido());
    const mismo = foco && el.querySelector(`[data-foco="${foco}"]`);
    if (mismo instanceof HTMLElement) mismo.focus({ preventScroll: true });
  };
}
