// Lays the tablecloth and the dice that the couple has chosen. It is the only part of the shop in the first load.

import { poner } from "../comun/dom.js";
import { modelo } from "../comun/modelos.js";
import { SITIO } from "../comun/sitio.js";

/** A whole `background`; null for a cloth that this build lacks. @param {unknown} id */
export function fondoDeMantel(id) {
  const ruta = `munecos/ropero/mantel_${id}.webp`;
  return ruta in SITIO.modelos
    ? `url("${new URL(modelo(ruta), document.baseURI)}") 50% 25% / 160px #f4e6cb`
    : null;
}

/** Now, and whenever either phone changes them. @param {import("../libro/libro.js").Libro} libro */
export function ambientar(libro) {
  function tender() {
    const [mantel, dados] = ["mantel", "dados"]
      .map((clave) => libro.dato(clave))
      .map((id) => typeof id === "string" && id);
    poner(document.documentElement, {
      "--mantel": fondoDeMantel(mantel),
      "data-dados": `munecos/ropero/dados_${dados}/d_1.webp` in SITIO.modelos && dados,
    });
  }
  libro.alCambiar(tender);
  tender();
}
