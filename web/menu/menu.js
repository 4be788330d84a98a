// The menu. Its page comes rendered; this adds what the phone remembers.

import { monedas } from "../comun/controles.js";
import { buscar, h, llenar, poner } from "../comun/dom.js";
import { icono } from "../comun/iconos.js";
import { nombreDe, ROLES } from "../comun/partida.js";
import { SITIO } from "../comun/sitio.js";
import { cambiarAjustes, leerAjustes } from "../guardado/ajustes.js";
import { leerTexto, PREFIJO } from "../guardado/almacen.js";
import { leerCuentas, leerSueldo } from "../guardado/cuentas.js";
import { partidasAMedias } from "../guardado/partidas.js";
import { conMaestro } from "../maestro/puerta.js";
import { abrirAjustes } from "./ajustes.js";
import { describirModo } from "./describir.js";
import { abrirEleccion } from "./eleccion.js";
import { cargarLinea, pedirALaLinea, seguirPartida } from "./rutas.js";

const raiz = buscar("#menu");

export function prepararMenu() {
  for (const tarjeta of tarjetas()) poner(tarjeta, { onclick: () => abrirEleccion(juegosDe(tarjeta)) });
  for (const rol of ROLES) {
    const elegir = () => {
      cambiarAjustes({ rol });
      pintar();
    };
    poner(buscar(`[data-rol=${rol}]`, raiz), { onclick: elegir });
  }
  poner(buscar("#jugadas", raiz), { onclick: () => conMaestro((maestro) => maestro.abrirArchivo()) });
  poner(buscar("#amigos", raiz), { onclick: () => pedirALaLinea("conAmigos") });
  poner(buscar("#ajustes", raiz), { onclick: () => abrirAjustes({ alCambiar: pintar }) });
  for (const evento of ["storage", "pageshow", "focus"])
    addEventListener(evento, () => enElMenu() && pintar());
}

/** @param {{nota?: string}} [como] */
export function mostrarMenu({ nota = "" } = {}) {
  document.documentElement.dataset.pantalla = "menu";
  document.title = "La Mesa";
  poner(llenar(buscar("#nota", raiz), nota), { hidden: !nota });
  pintar();
  dispatchEvent(new Event("mesa:menu"));
  // A paired phone listens for its partner. With no network it just does not.
  if (leerTexto(`${PREFIJO}linea:pareja`))
    cargarLinea().then(
      (linea) => linea.atenderElMenu(),
      () => {},
    );
}

export function enElMenu() {
  return document.documentElement.dataset.pantalla === "menu";
}

export function pintar() {
  const { rol } = leerAjustes();
  poner(document.documentElement, { "data-soy": rol ?? "nadie" });
  for (const cual of ROLES) poner(buscar(`[data-rol=${cual}]`, raiz), { "aria-pressed": cual === rol });
  llenar(buscar("#sueldo", raiz), monedas(leerSueldo()));

  const { marcador } = leerCuentas();
  /** @param {string[]} juegos */
  const sumar = (juegos) => [0, 1].map((i) => juegos.reduce((suma, j) => suma + (marcador[j]?.[i] ?? 0), 0));
  llenar(buscar("#total", raiz), sumar(Object.keys(SITIO.juegos)).join(" – "));
  for (const tarjeta of tarjetas()) {
    const [el, ella] = sumar(juegosDe(tarjeta));
    const cifras = [
      h("b", { class: "de-el" }, `Él ${el}`),
      " ",
      h("b", { class: "de-ella" }, `Ella ${ella}`),
    ];
    poner(llenar(buscar(".marcador", tarjeta), cifras), { hidden: !el && !ella });
  }
  pintarAMedias();
}

let aMediasPintadas = "";

function pintarAMedias() {
  const partidas = partidasAMedias().map(({ partida }) => partida);
  // Buttons that are replaced under a finger lose its tap.
  const ids = String(partidas.map(({ id }) => id));
  if (ids === aMediasPintadas) return;
  aMediasPintadas = ids;
  const botones = partidas.map((partida) =>
    h(
      "button",
      { class: "boton principal", onclick: () => seguirPartida(partida) },
      icono("jugar"),
      h("span", {}, `Seguir ${nombreDe(partida.juego)} `, h("small", {}, describirModo(partida))),
    ),
  );
  llenar(buscar("#a-medias", raiz), botones);
}

function tarjetas() {
  return /** @type {NodeListOf<HTMLElement>} */ (raiz.querySelectorAll("[data-carpeta]"));
}

/** @param {HTMLElement} tarjeta */
function juegosDe(tarjeta) {
  return Object.keys(SITIO.juegos).filter((juego) => SITIO.juegos[juego].carpeta === tarjeta.dataset.carpeta);
}
