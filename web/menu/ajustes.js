// The settings sheet. From a match it shows only what bears on play.

import { interruptor, selector } from "../comun/controles.js";
import { h, llenar } from "../comun/dom.js";
import { abrirHoja } from "../comun/hoja.js";
import { ROLES } from "../comun/nombres.js";
import { cambiarAjustes, leerAjustes } from "../guardado/ajustes.js";
import { APARTADO } from "../guardado/almacen.js";
import { almacen } from "../guardado/local.js";
import { perfilDe } from "../libro/perfil.js";
import { libro } from "../partida/telefono.js";
import { estaInstalada, PUEDE_SIN_RED } from "../sinred/instalar.js";

/** @import {Salidas} from "./salidas.js" */

const VELOCIDADES = [
  { valor: 0.7, texto: "Con calma" },
  { valor: 1, texto: "Normal" },
  { valor: 1.8, texto: "Con afán" },
];

/** @param {() => void} alCambiarQuienTira */
export function abrirAjustesDeJuego(alCambiarQuienTira) {
  const { tirarSolo } = leerAjustes();
  abrirHoja("Ajustes", deJuego(), {
    alCerrar: () => leerAjustes().tirarSolo !== tirarSolo && alCambiarQuienTira(),
  });
}

/** @param {Salidas} salidas @param {() => void} alCerrar */
export function abrirAjustes({ enLinea, alImportar, abrir }, alCerrar) {
  const roles = ROLES.map((valor) => ({ valor, texto: perfilDe(libro, valor).nombre }));
  // This sheet would be left showing the old name.
  const arreglarse = () => {
    hoja.cerrar();
    abrir("tienda", "Muñeco");
  };
  const contenido = [
    selector("En este celular soy", roles, leerAjustes().rol, (rol) => cambiarAjustes({ rol })),
    h("button", { class: "enlace", onclick: arreglarse }, "Cambiar nombre y muñeco"),
    ...deJuego(),
    h(
      "div",
      { class: "botones" },
      h("button", { class: "boton", onclick: () => enLinea("emparejar") }, "Emparejar"),
      h("button", { class: "boton", onclick: () => enLinea("probarConexion") }, "Probar conexión"),
    ),
    ...mudanza(alImportar),
    estadoSinRed(),
  ];
  const hoja = abrirHoja("Ajustes", contenido, { clase: "ajustes", alCerrar });
}

function deJuego() {
  const { sonido, vibracion, tirarSolo, velocidad } = leerAjustes();
  return [
    interruptor("Sonido", sonido, (sonido) => cambiarAjustes({ sonido })),
    "vibrate" in navigator &&
      interruptor("Vibración", vibracion, (vibracion) => cambiarAjustes({ vibracion })),
    interruptor("Tirar los dados por mí", tirarSolo, (tirarSolo) => cambiarAjustes({ tirarSolo })),
    selector("Velocidad", VELOCIDADES, velocidad, (velocidad) => cambiarAjustes({ velocidad })),
  ];
}

/** @param {() => void} alImportar */
function mudanza(alImportar) {
  const cargar = () => import("./mudanza.js");
  const archivo = h("input", { type: "file", hidden: true });
  archivo.addEventListener("change", async () => {
    const [elegido] = archivo.files ?? [];
    if (elegido && (await (await cargar()).traerCopia(elegido))) alImportar();
    archivo.value = "";
  });
  const apartados = almacen.claves(APARTADO).length;
  return [
    h(
      "div",
      { class: "botones" },
      h(
        "button",
        { class: "boton", onclick: async () => (await cargar()).descargarCopia() },
        "Exportar todo",
      ),
      h("button", { class: "boton", onclick: () => archivo.click() }, "Importar"),
      archivo,
    ),
    h(
      "p",
      { class: "letra-menuda" },
      "Para pasarte a otro celular. El archivo lleva partidas, monedas, ajustes y el enlace de la pareja: no lo compartas.",
      apartados > 0 && ` También lleva lo que no se pudo abrir y quedó aparte (${apartados}).`,
    ),
  ];
}

function estadoSinRed() {
  const estado = h(
    "span",
    {},
    "Desde esta dirección no se puede jugar sin internet ni dejar la pantalla prendida: haría falta https. ",
  );
  if (PUEDE_SIN_RED) {
    llenar(estado, "Guardando los juegos para cuando no haya internet… ");
    estaInstalada().then((lista) => lista && llenar(estado, "Lista para jugar sin internet. "));
  }
  return h("p", { class: "letra-menuda" }, estado, h("a", { href: "licencias.txt" }, "Licencias"));
}
