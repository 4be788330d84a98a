// From the address to a screen. The table and online play are fetched only when they are needed.

import { avisar, mensajeDe } from "../comun/aviso.js";
import { consultaDe, EnlaceRaro, leerEnlace } from "../comun/enlace.js";
import { cargarEstilo } from "../comun/estilos.js";
import { corregir, entrar } from "../comun/historial.js";
import { apurar } from "../comun/ritmo.js";
import { pedirPermanencia } from "../guardado/almacen.js";
import { conMaestro, FRAGMENTO } from "../maestro/puerta.js";
import { arrancar } from "../motor/motor.js";
import { mostrarMenu } from "./menu.js";

/** @import {Eleccion} from "../guardado/ajustes.js" */

/** @type {typeof import("../mesa/mesa.js") | undefined} */
let mesa;
/** @type {typeof import("../linea/entrada.js") | undefined} */
let linea;
let viaje = 0;

/** Shows the screen that the address names. */
export function enrutar() {
  return viajar(async (vigente) => {
    if (location.hash.startsWith(FRAGMENTO)) {
      volverAlMenu();
      return conMaestro((maestro) => maestro.abrirCompartida());
    }
    const enlace = leerEnlace(location.search);
    const { juego, modo, rapido } = enlace;
    if (rapido) apurar(rapido);
    if ((juego && modo === "linea") || enlace.sala || /pareja/i.test(location.hash)) {
      return (await cargarLinea()).abrir(enlace, { vigente, mostrarMenu: volverAlMenu });
    }
    if (!juego) return volverAlMenu();
    const casa = await cargarCasa();
    if (vigente()) await casa.abrirEnlace({ ...enlace, juego }, volverAlMenu);
  });
}

/** Starts the match chosen in the menu. @param {Eleccion} eleccion */
export function empezarPartida(eleccion) {
  pedirPermanencia();
  return viajar(async (vigente) => {
    const [casa, enLinea] = await Promise.all([cargarCasa(), eleccion.modo === "linea" && cargarLinea()]);
    if (!vigente()) return;
    entrar(consultaDe(eleccion), { desdeElMenu: true });
    if (enLinea) await enLinea.abrir(eleccion, { vigente, mostrarMenu: volverAlMenu, nueva: true });
    else casa.empezar(eleccion);
  });
}

/** @param {import("../comun/partida.js").Partida} partida */
export function seguirPartida(partida) {
  pedirPermanencia();
  entrar(consultaDe(partida), { desdeElMenu: true, partida: partida.id });
  return enrutar();
}

/** The table's code and styles, with the engine starting beside them. */
export async function cargarMesa() {
  arrancar();
  [mesa] = await Promise.all([import("../mesa/mesa.js"), cargarEstilo("mesa"), cargarEstilo("escenario")]);
  return mesa;
}

export async function cargarLinea() {
  [linea] = await Promise.all([import("../linea/entrada.js"), cargarEstilo("linea"), cargarMesa()]);
  return linea;
}

/** A button's way into online play. @param {"conAmigos" | "emparejar" | "probarConexion"} accion */
export function pedirALaLinea(accion) {
  return cargarLinea().then(
    (cargada) => cargada[accion](),
    () => avisar("No se pudo cargar el juego en línea. Revisa la conexión y recarga la página."),
  );
}

async function cargarCasa() {
  const [casa] = await Promise.all([import("../mesa/en_casa.js"), cargarMesa()]);
  return casa;
}

/** @param {{nota?: string}} [como] */
function volverAlMenu(como) {
  mesa?.cerrarMesa();
  mostrarMenu(como);
}

/** @param {(vigente: () => boolean) => Promise<void>} ir `vigente` is false once a later trip has begun. */
async function viajar(ir) {
  const este = ++viaje;
  linea?.despejar();
  try {
    await ir(() => este === viaje);
  } catch (error) {
    if (este !== viaje) return;
    const raro = error instanceof EnlaceRaro;
    if (raro) corregir("");
    volverAlMenu({ nota: raro ? error.message : "" });
    if (!raro)
      avisar(`No se pudo abrir la mesa. Revisa la conexión y recarga la página. (${mensajeDe(error)})`, {
        fijo: true,
      });
  }
}
