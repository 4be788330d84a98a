// The page's line to titiritero.js, which runs in a worker wherever that is safe.

import { SIN_MOVIMIENTO } from "../comun/ritmo.js";
import { SITIO } from "../comun/sitio.js";

/** @typedef {(orden: import("./titiritero.js").Orden, entrega?: Transferable[]) => void} Hilo */

// Only in Chromium. Drawing in a worker now and then crashes the whole page in WebKitGTK 2.50, and throws
// in Firefox 153.
export const EN_UN_OBRERO =
  navigator.userAgent.includes("Chrome/") && "transferControlToOffscreen" in HTMLCanvasElement.prototype;

/** Fires "error" if the dolls can no longer be drawn. The next doll tries again. */
export const averias = new EventTarget();

/** @type {Hilo | undefined} */
let hilo;

/** @type {Hilo} */
export function ordenar(orden, entrega) {
  if (!hilo && orden.t === "crear") {
    hilo = EN_UN_OBRERO ? haciaUnObrero() : haciaLaPagina();
    contarLaSala();
  }
  hilo?.(orden, entrega);
}

function contarLaSala() {
  ordenar({ t: "sala", oculta: document.hidden, quieta: SIN_MOVIMIENTO.matches });
}
document.addEventListener("visibilitychange", contarLaSala);
SIN_MOVIMIENTO.addEventListener("change", contarLaSala);

function romper() {
  hilo = undefined;
  averias.dispatchEvent(new Event("error"));
}

/** @returns {Hilo} */
function haciaUnObrero() {
  const obrero = new Worker(SITIO.tramoya);
  obrero.onerror = () => {
    obrero.terminate();
    romper();
  };
  return (orden, entrega = []) => obrero.postMessage(orden, entrega);
}

/** @returns {Hilo} */
function haciaLaPagina() {
  const titiritero = import("./titiritero.js").catch(romper);
  return (orden) => void titiritero.then((modulo) => modulo?.atender(orden));
}
