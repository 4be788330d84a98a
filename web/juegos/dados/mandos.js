// «Tirar» and «Jugar».

import { h, llenar, poner } from "../../comun/dom.js";
import { figura } from "../../comun/figura.js";
import { leerPremio } from "./planilla.js";

/**
 * @param {import("./tipos.js").Contexto} ctx
 * @param {{tirar: () => void, jugar: (evento: MouseEvent) => void}} al
 */
export function crearMandos(ctx, al) {
  const tiros = h("small", { class: "dp-tiros" });
  // At a full table, so that nobody rolls for somebody else.
  const caras = ctx.asientos.length > 2 ? ctx.asientos.map((quien) => figura(quien, "retrato")) : [];
  const tirar = h(
    "button",
    { type: "button", class: "boton dp-tirar", onclick: al.tirar },
    caras,
    "Tirar",
    tiros,
  );
  const cifra = h("span", { class: "dp-cifra" });
  const jugar = h(
    "button",
    { type: "button", class: "boton principal dp-jugar", onclick: al.jugar },
    "Jugar",
    cifra,
  );
  // A joker cannot be rolled again, so its explanation takes the place of «Tirar».
  const comodin = h("p", { class: "dp-comodin", role: "status" });
  const el = h("div", { class: "dp-mandos" }, h("div", { class: "dp-hueco" }, tirar, comodin), jugar);

  /**
   * @param {object} gesto
   * @param {number | null} gesto.turno
   * @param {number} gesto.quedan
   * @param {boolean} gesto.puedeTirar
   * @param {boolean} gesto.puedeJugar
   * @param {string} gesto.aviso
   * @param {{nombre: string, premio: import("./tipos.js").Premio} | null} gesto.elegida
   */
  function pintar({ turno, quedan, puedeTirar, puedeJugar, aviso, elegida }) {
    for (const [asiento, cara] of caras.entries()) poner(cara, { hidden: asiento !== turno });
    llenar(tiros, quedan === 1 ? "queda 1" : `quedan ${quedan}`);
    poner(tirar, {
      "aria-label": `Tirar: ${quedan === 1 ? "queda 1 tiro" : `quedan ${quedan} tiros`}`,
      "aria-disabled": !puedeTirar,
    });
    poner(jugar, {
      "aria-label": elegida ? `Jugar ${elegida.nombre}: ${leerPremio(elegida.premio)}` : "Jugar",
      "aria-disabled": !puedeJugar,
    });
    llenar(cifra, elegida && `+${elegida.premio.puntos + elegida.premio.bono + elegida.premio.extra}`);
    if (comodin.textContent !== aviso) llenar(comodin, aviso || null);
  }

  return { el, tirar, jugar, pintar };
}
