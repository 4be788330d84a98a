// Handing a link to another phone: by QR, by the share sheet or WhatsApp, or copied.

import { encode } from "uqr";
import { h, llenar, svg } from "../../comun/dom.js";
import { icono } from "../../comun/iconos.js";
import { copiar } from "../../comun/portapapeles.js";
import { esLocal, origen } from "../../red/servidor.js";
import { boton } from "./figuras.js";

/** This page's address, with these parameters. @param {Record<string, any>} parametros */
export function enlaceCon(parametros) {
  return `${origen}${location.pathname}?${new URLSearchParams(parametros)}`;
}

/** @param {string} enlace */
export function qr(enlace) {
  const { data, size } = encode(enlace, { ecc: "M", border: 4 });
  const d = data
    .flatMap((celdas, y) => celdas.map((oscura, x) => (oscura ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  const atributos = {
    class: "l-qr",
    viewBox: `0 0 ${size} ${size}`,
    role: "img",
    "aria-label": "Código QR del enlace",
  };
  return svg("svg", atributos, svg("path", { d }));
}

/** @param {string} rotulo @param {string} mensaje @param {string} enlace */
export function botonDeCompartir(rotulo, mensaje, enlace, clase = "principal") {
  const contenido = [icono("compartir"), rotulo];
  // It rejects when the sheet is dismissed.
  if (navigator.share)
    return boton(contenido, () => navigator.share({ text: mensaje, url: enlace }).catch(() => {}), clase);
  const href = `https://wa.me/?text=${encodeURIComponent(`${mensaje} ${enlace}`)}`;
  return h("a", { class: `boton ${clase}`, href, target: "_blank", rel: "noreferrer" }, contenido);
}

/** The link as text, which is also what lets it be copied over plain http. @param {string} enlace */
export function enlaceCopiable(enlace) {
  const campo = h("input", { type: "text", readonly: true, value: enlace, "aria-label": "El enlace" });
  campo.addEventListener("focus", () => campo.select());
  const copia = boton("Copiar", async () => (await copiar(campo)) && llenar(copia, "¡Copiado!"));
  const soloAqui = esLocal(enlace);
  const nota = "Ojo: este enlace solo abre en este computador, no en otro celular.";
  return h("div", { class: "l-formulario" }, campo, copia, soloAqui && h("p", { class: "l-menuda" }, nota));
}
