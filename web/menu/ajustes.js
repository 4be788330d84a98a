// The settings sheet. From a match it shows only what bears on play.

import { interruptor, selector } from "../comun/controles.js";
import { h, llenar } from "../comun/dom.js";
import { abrirHoja } from "../comun/hoja.js";
import { ROLES } from "../comun/partida.js";
import { SITIO } from "../comun/sitio.js";
import { cambiarAjustes, leerAjustes } from "../guardado/ajustes.js";
import { APARTADO, claves } from "../guardado/almacen.js";
import { estaInstalada, PUEDE_SIN_RED } from "../sinred/instalar.js";
import { pedirALaLinea } from "./rutas.js";

const VELOCIDADES = [
  { valor: 0.7, texto: "Con calma" },
  { valor: 1, texto: "Normal" },
  { valor: 1.8, texto: "Con afán" },
];

/** @param {{alJugar?: () => void, alCambiar?: () => void}} desde A match gives `alJugar`; the menu, `alCambiar`. */
export function abrirAjustes({ alJugar, alCambiar = () => {} }) {
  const ajustes = leerAjustes();
  const roles = ROLES.map((valor) => ({ valor, texto: SITIO.munecos[valor].nombre }));
  const deJuego = [
    interruptor("Sonido", ajustes.sonido, (sonido) => cambiarAjustes({ sonido })),
    "vibrate" in navigator &&
      interruptor("Vibración", ajustes.vibracion, (vibracion) => cambiarAjustes({ vibracion })),
    interruptor("Tirar los dados por mí", ajustes.tirarSolo, (tirarSolo) => cambiarAjustes({ tirarSolo })),
    selector("Velocidad", VELOCIDADES, ajustes.velocidad, (velocidad) => cambiarAjustes({ velocidad })),
  ];
  if (alJugar)
    return abrirHoja("Ajustes", deJuego, {
      alCerrar: () => leerAjustes().tirarSolo !== ajustes.tirarSolo && alJugar(),
    });

  const hoja = abrirHoja(
    "Ajustes",
    [
      selector("En este teléfono soy", roles, ajustes.rol, (rol) => cambiarAjustes({ rol })),
      ...deJuego,
      h(
        "div",
        { class: "botones" },
        h("button", { class: "boton", onclick: () => pedirALaLinea("emparejar") }, "Emparejar"),
        h("button", { class: "boton", onclick: () => pedirALaLinea("probarConexion") }, "Probar conexión"),
      ),
      h("div", { class: "lista" }),
      ...mudanza(),
      estadoSinRed(),
    ],
    { clase: "ajustes", alCerrar: alCambiar },
  );
  return hoja;
}

function mudanza() {
  const cargar = () => import("./mudanza.js");
  const archivo = h("input", { type: "file", hidden: true });
  archivo.addEventListener("change", async () => {
    const [elegido] = archivo.files ?? [];
    if (elegido) await (await cargar()).traerCopia(elegido);
    archivo.value = "";
  });
  const apartados = claves(APARTADO).length;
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
      "Para pasar a otro teléfono. El archivo lleva partidas, monedas, ajustes y el enlace de la pareja: no lo compartas.",
      apartados > 0 && ` También lleva lo que no se pudo abrir y quedó aparte (${apartados}).`,
    ),
  ];
}

function estadoSinRed() {
  const estado = h(
    "span",
    {},
    "Jugar sin internet y mantener la pantalla encendida necesitan https o localhost; lo demás funciona. ",
  );
  if (PUEDE_SIN_RED) {
    llenar(estado, "Guardando los juegos para cuando no haya internet… ");
    estaInstalada().then((lista) => lista && llenar(estado, "Lista para jugar sin internet. "));
  }
  return h("p", { class: "letra-menuda" }, estado, h("a", { href: "licencias.txt" }, "Licencias"));
}
