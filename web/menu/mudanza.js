// The settings' two buttons for moving to another phone.

import { avisar, mensajeDe } from "../comun/aviso.js";
import { h } from "../comun/dom.js";
import { cerrarHojas } from "../comun/historial.js";
import { preguntar } from "../comun/hoja.js";
import { nombreDe } from "../comun/partida.js";
import { exportar, importar, leerCopia, sePerderian } from "../guardado/copia.js";

const VIDA_DEL_ENLACE_MS = 60_000;

export function descargarCopia() {
  const href = URL.createObjectURL(new Blob([exportar()], { type: "application/json" }));
  h("a", { href, download: `la-mesa-${new Date().toLocaleDateString("sv")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), VIDA_DEL_ENLACE_MS);
}

/** @param {File} archivo */
export async function traerCopia(archivo) {
  try {
    const copia = await leerCopia(archivo);
    const juegos = sePerderian(copia).map(nombreDe).join(", ");
    const texto = `La copia reemplaza lo que va a medias en este teléfono: ${juegos}.`;
    const respuestas = [
      { texto: "Mejor no", valor: false },
      { texto: "Importar", valor: true, clase: "peligro" },
    ];
    if (juegos && !(await preguntar("¿Importar la copia?", texto, respuestas))) return;
    importar(copia);
    cerrarHojas();
    avisar("¡Listo! Ya están aquí las partidas, las monedas y los ajustes.");
  } catch (error) {
    avisar(`No se importó nada. ${mensajeDe(error)}`, { fijo: true });
  }
}
