// What a lost stake leaves owed, until whoever won it marks it paid.

import { h, llenar } from "../comun/dom.js";
import { preguntar } from "../comun/hoja.js";
import { almacen } from "../guardado/local.js";
import { cobrarVale, vales } from "../libro/apuestas.js";
import { perfilDe } from "../libro/perfil.js";
import { leerVinculo } from "../libro/vinculo.js";
import { libro } from "../partida/telefono.js";

let pintados = "";

/** @param {HTMLElement} lugar */
export function pintarVales(lugar) {
  const vinculo = leerVinculo(almacen);
  // A couple that shares one phone takes turns with it, so neither is «tú».
  const yo = vinculo?.confirmado ? vinculo.rol : null;
  const filas = vales(libro).map((vale) => ({
    ...vale,
    deudor: perfilDe(libro, vale.debe ?? "el").nombre,
    acreedor: perfilDe(libro, vale.gana ?? "el").nombre,
    cobra: yo !== vale.debe,
    yo,
  }));
  if (JSON.stringify(filas) === pintados) return;
  pintados = JSON.stringify(filas);
  llenar(
    lugar,
    filas.map(({ id, texto, deudor, acreedor, cobra }) => {
      const cobrar = async () => {
        const si = await preguntar(
          `¿${deudor} ya pagó?`,
          yo ? `«${texto}».` : `«${texto}». Esto lo marca ${acreedor}, que ganó la apuesta.`,
          [
            { texto: "Todavía no", valor: false },
            { texto: "Sí, ya pagó", valor: true, clase: "principal" },
          ],
        );
        if (si) cobrarVale(libro, id);
      };
      const [quien, aQuien] = [deudor, acreedor].map((nombre) => h("bdi", {}, nombre));
      const dicho = cobra ? [quien, " te debe"] : ["Le debes a ", aQuien];
      return h(
        "div",
        { class: "vale" },
        h("p", {}, h("small", {}, yo ? dicho : [quien, " le debe a ", aQuien]), " ", h("bdi", {}, texto)),
        cobra &&
          h("button", { class: "enlace", "aria-label": `Ya pagó: ${texto}`, onclick: cobrar }, "Ya pagó"),
      );
    }),
  );
}
