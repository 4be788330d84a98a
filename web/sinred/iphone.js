// Inviting an iPhone to put La Mesa on its Home Screen. Until then it gets no notices, and Safari erases
// its storage after seven days of use without a visit.

import { h } from "../comun/dom.js";
import { abrirHoja } from "../comun/hoja.js";
import { icono } from "../comun/iconos.js";
import { modelo } from "../comun/modelos.js";
import { almacen } from "../guardado/local.js";

const APLAZADA = "mesa:instalar:aplazada";
/** Well within Safari's seven days. */
const APLAZO_MS = 3 * 86_400_000;

/** Only Apple's browsers have `standalone`; a Mac's has no touch. */
export function esIphoneSinInstalar() {
  return /** @type {any} */ (navigator).standalone === false && navigator.maxTouchPoints > 0;
}

/**
 * A card for the menu; null on any other device, and for three days after it is closed.
 * @param {() => void} [exportar] Saves the backup that the installed app will import.
 */
export function invitacionAInstalar(exportar) {
  if (!esIphoneSinInstalar() || Math.abs(Date.now() - Number(almacen.leerTexto(APLAZADA))) < APLAZO_MS)
    return null;
  const aplazar = () => {
    almacen.escribirTexto(APLAZADA, String(Date.now()));
    tarjeta.remove();
  };
  const tarjeta = h(
    "aside",
    { class: "instalar cosido", "aria-label": "Instalar La Mesa" },
    h(
      "button",
      { onclick: () => explicarComoInstalar(exportar) },
      iconoDeLaApp(),
      h("span", {}, h("b", {}, "Instala La Mesa"), "Así Safari no te borra las partidas ni las monedas."),
    ),
    h("button", { class: "redondo", "aria-label": "Ahora no", onclick: aplazar }, icono("cerrar")),
  );
  return tarjeta;
}

/** @param {() => void} [exportar] */
export function explicarComoInstalar(exportar) {
  /** @param {Node} dibujo @param {string} texto */
  const paso = (dibujo, texto) => h("li", {}, h("span", { "aria-hidden": true }, dibujo), h("p", {}, texto));
  const copia = exportar ? "guarda aquí abajo una copia" : "usa aquí «Exportar todo», en Ajustes,";
  abrirHoja(
    "Instala La Mesa",
    [
      h(
        "p",
        {},
        "Si pasas una semana sin entrar, Safari puede borrar lo que tienes guardado. A la app no le pasa.",
      ),
      h(
        "ol",
        { class: "pasos" },
        paso(icono("compartir"), "Toca «Compartir», en la barra o en el menú del navegador."),
        paso(icono("casa"), "Escoge «Agregar a inicio»."),
        paso(iconoDeLaApp(), `La app empieza vacía: ${copia} y ábrela allá con «Importar», en Ajustes.`),
      ),
      exportar && h("button", { class: "boton principal", onclick: () => exportar() }, "Guardar una copia"),
    ],
    { clase: "como-instalar" },
  );
}

function iconoDeLaApp() {
  return h("img", { src: modelo("icono_192.png"), width: 192, height: 192, alt: "" });
}
