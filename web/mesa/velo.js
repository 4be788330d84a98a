// What covers the board while it cannot be played: the engine loading, or something that went wrong.

import { buscar, h, llenar, poner } from "../comun/dom.js";
import { alProgresar } from "../motor/motor.js";

/** @param {HTMLElement} raiz @param {AbortSignal} hasta */
export function mostrarCarga(raiz, hasta) {
  const barra = buscar("#carga", raiz);
  alProgresar(
    (fraccion) => poner(barra, { "--parte": fraccion, "aria-valuenow": Math.round(fraccion * 100) }),
    hasta,
  );
  hasta.addEventListener("abort", () => poner(barra, { hidden: true }));
}

/**
 * @param {HTMLElement} raiz
 * @param {string} titulo
 * @param {string} texto
 * @param {{texto: string, hacer: () => void}} salida
 */
export function cubrir(raiz, titulo, texto, salida) {
  const boton = h("button", { class: "boton principal", onclick: salida.hacer }, salida.texto);
  const nota = h("div", { class: "cosido", role: "alert" }, h("h2", {}, titulo), h("p", {}, texto), boton);
  for (const tapado of ["#tablero", "#final"]) buscar(tapado, raiz).inert = true;
  poner(llenar(buscar("#velo", raiz), nota), { hidden: false });
  boton.focus({ preventScroll: true });
}
