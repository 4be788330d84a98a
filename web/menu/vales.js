// What a lost stake leaves owed, until whoever won it marks it paid.

import { h, llenar } from "../comun/dom.js";
import { preguntar } from "../comun/hoja.js";
import { leerAjustes } from "../guardado/ajustes.js";
import { almacen } from "../guardado/local.js";
import { cobrarVale, vales } from "../libro/apuestas.js";
import { perfilDe } from "../libro/perfil.js";
import { leerVinculo } from "../libro/vinculo.js";
import { libro } from "../partida/telefono.js";

/** @import {Serie} from "../libro/apuestas.js" */

let pintados = "";

/** @param {HTMLElement} lugar */
export function pintarVales(lugar) {
  const vinculo = leerVinculo(almacen);
  // A couple that shares one phone takes turns with it.
  const puedeCobrar = (/** @type {Serie} */ { gana }) =>
    !vinculo?.confirmado || gana === (vinculo.rol ?? leerAjustes().rol);
  const filas = vales(libro).map((vale) => ({
    ...vale,
    deudor: perfilDe(libro, vale.debe ?? "el").nombre,
    acreedor: perfilDe(libro, vale.gana ?? "el").nombre,
    cobra: puedeCobrar(vale),
  }));
  if (JSON.stringify(filas) === pintados) return;
  pintados = JSON.stringify(filas);
  llenar(
    lugar,
    filas.map(({ id, texto, deudor, acreedor, cobra }) => {
      const cobrar = async () => {
        const si = await preguntar(
          `¿${deudor} ya pagó?`,
          `«${texto}». Esto lo marca ${acreedor}, que ganó la apuesta.`,
          [
            { texto: "Todavía no", valor: false },
            { texto: "Sí, ya pagó", valor: true, clase: "principal" },
          ],
        );
        if (si) cobrarVale(libro, id);
      };
      return h(
        "div",
        { class: "vale" },
        h(
          "p",
          {},
          h("small", {}, h("bdi", {}, deudor), " le debe a ", h("bdi", {}, acreedor)),
          " ",
          h("bdi", {}, texto),
        ),
        cobra &&
          h("button", { class: "enlace", "aria-label": `Ya pagó: ${texto}`, onclick: cobrar }, "Ya pagó"),
      );
    }),
  );
}
