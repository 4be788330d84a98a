// The menu. Its page comes rendered; this adds what the phone remembers.

import { monedas } from "../comun/controles.js";
import { buscar, h, llenar, poner } from "../comun/dom.js";
import { figura } from "../comun/figura.js";
import { navegar } from "../comun/historial.js";
import { ROLES } from "../comun/nombres.js";
import { SITIO } from "../comun/sitio.js";
import { cambiarAjustes, leerAjustes, miRol } from "../guardado/ajustes.js";
import { anteriores, bolsa, marcador } from "../libro/cuentas.js";
import { perfilDe } from "../libro/perfil.js";
import { comoLeFue, hoy, rachaDeRetos } from "../libro/retos.js";
import { libro, partidas } from "../partida/telefono.js";
import { invitacionAInstalar } from "../sinred/iphone.js";
import { abrirAjustes } from "./ajustes.js";
import { abrirEleccion, ponerAtajo } from "./eleccion.js";
import { pintarPendientes } from "./pendientes.js";
import { pintarVales } from "./vales.js";

/** @import {Salidas} from "./salidas.js" */

const raiz = buscar("#menu");
/** @type {Salidas} */
let salidas;

/** @param {Salidas} dadas */
export function prepararMenu(dadas) {
  salidas = dadas;
  for (const tarjeta of todos("[data-tarjeta]")) {
    poner(tarjeta, { onclick: () => abrirEleccion(juegosDe(tarjeta), salidas) });
    ponerAtajo(tarjeta, juegosDe(tarjeta), salidas);
  }
  for (const rol of ROLES) {
    const elegir = () => {
      cambiarAjustes({ rol });
      pintarMenu();
    };
    poner(buscar(`[data-rol=${rol}]`, raiz), { onclick: elegir });
  }
  for (const boton of todos("[data-abre]"))
    poner(boton, { onclick: () => salidas.abrir(String(boton.dataset.abre)) });
  poner(buscar("#reto", raiz), { onclick: () => navegar("?reto=1") });
  poner(buscar("#amigos", raiz), { onclick: () => salidas.enLinea("conAmigos") });
  poner(buscar("#ajustes", raiz), { onclick: () => abrirAjustes(salidas, pintarMenu) });
  for (const evento of ["storage", "pageshow", "focus"]) addEventListener(evento, pintarMenu);
  libro.alCambiar(pintarLuego);
  partidas.alCambiar(pintarLuego);
}

/** @param {{nota?: string}} [como] */
export function mostrarMenu({ nota = "" } = {}) {
  document.documentElement.dataset.pantalla = "menu";
  document.title = "La Mesa";
  poner(llenar(buscar("#nota", raiz), nota), { hidden: !nota });
  pintarMenu();
  const hayQuePerder = Object.keys(libro.entradas).length > 0 || partidas.aMedias().length > 0;
  const exportar = async () => (await import("./mudanza.js")).descargarCopia();
  llenar(buscar("#instalar", raiz), hayQuePerder && invitacionAInstalar(exportar));
  dispatchEvent(new Event("mesa:menu"));
  ponerPortadas();
}

/** They are asked for only now, so that the menu is usable without them. One that fails is asked for again. */
function ponerPortadas() {
  for (const marco of todos("[data-portada]:empty")) {
    const imagen = h("img", { alt: "", fetchpriority: "low", decoding: "async", draggable: "false" });
    marco.append(poner(imagen, { src: marco.dataset.portada, onerror: () => imagen.remove() }));
  }
}

export function enElMenu() {
  return document.documentElement.dataset.pantalla === "menu";
}

/** Free for where the partner is, and their invitations. */
export function lugarDePresencia() {
  return buscar("#presencia", raiz);
}

export function pintarMenu() {
  if (!enElMenu()) return;
  const { rol } = leerAjustes();
  const perfiles = ROLES.map((cual) => perfilDe(libro, cual));
  poner(document.documentElement, { "data-soy": rol ?? "nadie" });
  for (const perfil of perfiles) {
    const boton = buscar(`[data-rol=${perfil.muneco}]`, raiz);
    poner(boton, { "aria-pressed": perfil.muneco === rol, "aria-label": `Soy ${perfil.nombre}` });
    llenar(buscar("bdi", boton), perfil.nombre);
    figura(perfil, "figura", /** @type {HTMLImageElement} */ (buscar("img", boton)));
  }
  const hay = bolsa(libro);
  poner(llenar(buscar("#sueldo", raiz), monedas(hay)), { "aria-label": `Tienda: ${hay} monedas` });
  llenar(buscar("#total", raiz), marcador(libro).slice(0, 2).join(" – "));
  const deAntes = anteriores(libro, Object.keys(SITIO.juegos));
  llenar(buscar("#anteriores", raiz), deAntes.some(Boolean) && `Anteriores: ${deAntes[0]} – ${deAntes[1]}`);
  for (const tarjeta of todos("[data-tarjeta]")) {
    const ganadas = marcador(libro, juegosDe(tarjeta));
    const [el, ella] = perfiles.map(({ muneco, nombre }, i) =>
      h("b", { class: `de-${muneco}` }, h("bdi", {}, nombre.split(" ")[0]), ` ${ganadas[i]}`),
    );
    poner(llenar(buscar(".marcador", tarjeta), el, " ", ella), { hidden: !ganadas[0] && !ganadas[1] });
  }
  const [hecho, racha] = [comoLeFue(libro, miRol(), hoy()) !== null, rachaDeRetos(libro, miRol(), hoy())];
  poner(buscar("#reto", raiz), { "data-nuevo": !hecho });
  llenar(buscar("#reto small", raiz), racha > 0 && `🔥\u00a0${racha}`);
  pintarVales(buscar("#vales", raiz));
  pintarPendientes(buscar("#pendientes", raiz), salidas.seguir);
}

let porPintar = false;

/** Many changes may arrive at once, and from inside the match or the ledger. */
function pintarLuego() {
  if (porPintar || !enElMenu()) return;
  porPintar = true;
  queueMicrotask(() => {
    porPintar = false;
    pintarMenu();
  });
}

/** @param {string} selector */
function todos(selector) {
  return /** @type {NodeListOf<HTMLElement>} */ (raiz.querySelectorAll(selector));
}

/** @param {HTMLElement} tarjeta */
function juegosDe(tarjeta) {
  return Object.keys(SITIO.juegos).filter((juego) => SITIO.juegos[juego].tarjeta === tarjeta.dataset.tarjeta);
}
