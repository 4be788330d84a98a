// The settings' two buttons for moving to another phone.

import { avisar, mensajeDe } from "../comun/aviso.js";
import { h, llenar, poner } from "../comun/dom.js";
import { cerrarHojas } from "../comun/historial.js";
import { abrirHoja, preguntar } from "../comun/hoja.js";
import { describirPartida } from "../comun/nombres.js";
import { olvidarAjustes } from "../guardado/ajustes.js";
import { almacen } from "../guardado/local.js";
import { perfilDe } from "../libro/perfil.js";
import { CopiaInvalida, dudasDe, exportar, importar, leerCopia, MAX_BYTES } from "../partida/copia.js";
import { libro, partidas } from "../partida/telefono.js";

/** @import {Dudas, Respuestas} from "../partida/copia.js" */

const VIDA_DEL_ENLACE_MS = 60_000;

export function descargarCopia() {
  const href = URL.createObjectURL(new Blob([exportar(almacen)], { type: "application/json" }));
  h("a", { href, download: `la-mesa-${new Date().toLocaleDateString("sv")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), VIDA_DEL_ENLACE_MS);
}

/** @param {File} archivo @returns {Promise<boolean>} Whether it was imported. */
export async function traerCopia(archivo) {
  try {
    if (archivo.size > MAX_BYTES) throw new CopiaInvalida("El archivo pesa más de 5 MB, que es el límite.");
    const copia = await revisar(await comoTexto(archivo));
    const respuestas = copia && (await consultar(dudasDe(copia, partidas)));
    if (!copia || !respuestas) return false;
    importar(copia, partidas, respuestas);
    olvidarAjustes();
    cerrarHojas();
    avisar("¡Listo! Ya están aquí las partidas, las monedas y los ajustes.");
    return true;
  } catch (error) {
    avisar(`No se importó nada. ${mensajeDe(error)}`, { fijo: true });
    return false;
  }
}

/** Unlike `Blob.text`, it follows a byte order mark. @param {File} archivo @returns {Promise<string>} */
function comoTexto(archivo) {
  return new Promise((leido, fallo) => {
    const lector = new FileReader();
    lector.onload = () => leido(String(lector.result));
    lector.onerror = () => fallo(lector.error);
    lector.readAsText(archivo);
  });
}

/** With its progress on show. Closing that gives null. @param {string} texto */
async function revisar(texto) {
  const [linea, barra] = [
    h("p", { role: "status" }, "Abriendo el archivo…"),
    h("progress", { "aria-label": "Avance" }),
  ];
  const hoja = abrirHoja("Revisando la copia", [linea, barra]);
  try {
    const copia = await leerCopia(texto, partidas, (hechas, total) => {
      llenar(linea, `Partida ${hechas + 1} de ${total}…`);
      poner(barra, { value: hechas, max: total });
    });
    return hoja.el.isConnected ? copia : null;
  } finally {
    hoja.cerrar();
  }
}

/** @param {Dudas} dudas @returns {Promise<Respuestas | null>} Null if a question is closed unanswered. */
async function consultar({ rol, pareja, partidas: choques }) {
  /** @param {string} titulo @param {string} texto @param {string} deAqui @param {string} deLaCopia */
  const escoger = (titulo, texto, deAqui, deLaCopia) =>
    preguntar(titulo, texto, [
      { texto: deAqui, valor: false },
      { texto: deLaCopia, valor: true },
    ]);
  const [suyo, mio] = (rol === "el" ? ["el", "ella"] : ["ella", "el"]).map(
    (cual) => perfilDe(libro, /** @type {any} */ (cual)).nombre,
  );
  const otroRol =
    rol &&
    (await escoger(
      "¿Quién eres?",
      `La copia es del celular de ${suyo}, y en este eres ${mio}.`,
      `Sigo siendo ${mio}`,
      `Soy ${suyo}`,
    ));
  if (rol && otroRol === null) return null;
  const otraPareja =
    pareja &&
    (await escoger(
      "¿Cuál emparejamiento?",
      "La copia trae uno distinto del de este celular.",
      "El de este celular",
      "El de la copia",
    ));
  if (otraPareja === null) return null;
  const ranuras = [];
  for (const { ranura, propia, traida } of choques) {
    const cuantas = `Aquí va en la jugada ${propia.partida.jugadas.length}; la de la copia va por otro lado, en la ${traida.partida.jugadas.length}.`;
    const texto = `${describirPartida(propia.partida)}. ${cuantas} Si sigues la de la copia, la de aquí queda en «Partidas jugadas».`;
    const laOtra = await escoger("¿Cuál partida sigues?", texto, "La de este celular", "La de la copia");
    if (laOtra === null) return null;
    if (laOtra) ranuras.push(ranura);
  }
  return { rol: Boolean(otroRol), pareja: otraPareja, ranuras };
}
