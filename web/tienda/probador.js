// The shop's mirror: both dolls, live, on the tablecloth and beside the dice that are being tried.

import { h, llenar, poner } from "../comun/dom.js";
import { modelo } from "../comun/modelos.js";
import { ROLES } from "../comun/nombres.js";
import { crearMuneco, traerCosas } from "../escenario/muneco.js";
import { REACCIONES } from "../escenario/reacciones.js";
import { fondoDeMantel } from "./ambiente.js";

/** @import { Rol } from "../comun/tipos.js" */
/** @import { Vitrina } from "./vitrina.js" */

/** @param {string | null} pinta @param {number} cara */
export const fotoDeDado = (pinta, cara) =>
  modelo(pinta ? `munecos/ropero/dados_${pinta}/d_${cara}.webp` : `dados/d_${cara}.webp`);

/** @param {Vitrina} vitrina @param {(rol: Rol) => void} alEscoger */
export function crearProbador(vitrina, alEscoger) {
  const puestos = ROLES.map((rol, i) => {
    const quien = vitrina.quien(rol);
    const muneco = crearMuneco(quien, i ? -1 : 1);
    const nombre = h("bdi");
    const el = h(
      "button",
      { class: "t-muneco", "--color": quien.color, onclick: () => alEscoger(rol) },
      h("span", { class: "t-tarima" }, muneco.el),
      nombre,
    );
    return { rol, muneco, nombre, el };
  });
  const dados = [5, 1].map((cara) => ({ cara, el: h("img", { alt: "" }) }));
  const enMedio = h(
    "span",
    { class: "t-dados" },
    dados.map(({ el }) => el),
  );
  const el = h("div", { class: "t-probador" }, puestos[0].el, enMedio, puestos[1].el);
  traerCosas();

  return {
    el,

    pintar() {
      for (const { rol, muneco, nombre, el } of puestos) {
        const quien = vitrina.quien(rol);
        muneco.vestir(quien.aspecto);
        llenar(nombre, quien.nombre);
        poner(el, { "aria-label": `Vestir a ${quien.nombre}`, "aria-pressed": rol === vitrina.rol });
      }
      for (const { cara, el } of dados) poner(el, { src: fotoDeDado(vitrina.puesto("dados"), cara) });
      poner(el, { "--tela": fondoDeMantel(vitrina.puesto("mantel")) });
    },

    /** @param {string} suya The reaction of the doll being dressed. @param {string} ajena That of the other. */
    actuar(suya, ajena) {
      for (const { rol, muneco } of puestos) {
        const reaccion = rol === vitrina.rol ? suya : ajena;
        muneco.actuar(reaccion, REACCIONES[reaccion].ms);
      }
    },

    destruir() {
      for (const { muneco } of puestos) muneco.destruir();
    },
  };
}
