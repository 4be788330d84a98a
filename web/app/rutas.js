// From the address to a screen. The table and the other screens are fetched only when they are needed.

import { avisar, mensajeDe } from "../comun/aviso.js";
import { consultaDe, EnlaceRaro, leerEnlace } from "../comun/enlace.js";
import { cargarEstilo } from "../comun/estilos.js";
import { corregir, entrar } from "../comun/historial.js";
import { apurar } from "../comun/ritmo.js";
import { almacen, pedirPermanencia } from "../guardado/local.js";
import { leerVinculo } from "../libro/vinculo.js";
import { conMaestro } from "../maestro/puerta.js";
import { enElMenu, lugarDePresencia, mostrarMenu, pintarMenu } from "../menu/menu.js";
import { leToca } from "../menu/pendientes.js";
import { arrancar } from "../motor/motor.js";
import { partidas } from "../partida/telefono.js";
import { cargarLinea } from "./linea.js";

/** @import {Cabecera} from "../comun/tipos.js" */
/** @import {Eleccion} from "../partida/puestos.js" */
/** @import {Linea} from "./linea.js" */

/** What the app lends to a screen that has routes of its own. @typedef {typeof RUTAS} Rutas */
const RUTAS = { enrutar, enElMenu, pintarMenu, volverAlMenu, cargarMesa };

const COMPARTIDA = "#partida=";

/** @type {typeof import("./mesas.js") | undefined} */
let mesas;
/** @type {Linea | undefined} */
let linea;
let viaje = 0;

/** Shows the screen that the address names. */
export function enrutar() {
  return viajar(async (vigente) => {
    if (location.hash.startsWith(COMPARTIDA)) {
      volverAlMenu();
      return conMaestro((maestro) => maestro.abrirCompartida());
    }
    const enlace = leerEnlace(location.search);
    const { juego, modo, rapido } = enlace;
    if (rapido) apurar(rapido);
    if ((juego && modo === "linea") || enlace.sala || /pareja/i.test(location.hash)) {
      return (await traerLinea()).abrir(enlace, { vigente });
    }
    if (enlace.pendiente) return irALaPendiente();
    if (enlace.reto || (juego && enlace.leccion)) {
      const [aprender] = await Promise.all([import("./aprender.js"), cargarEstilo("aprender"), cargarMesa()]);
      return enlace.reto
        ? aprender.ponerReto(vigente)
        : aprender.ponerLeccion(String(juego), vigente, empezarPartida);
    }
    if (!juego) return volverAlMenu();
    const aqui = await traerEnUnTelefono();
    if (vigente()) await aqui.abrirEnlace({ ...enlace, juego }, volverAlMenu);
  });
}

/** Starts the match chosen in the menu. @param {Eleccion} eleccion */
export function empezarPartida(eleccion) {
  pedirPermanencia();
  return viajar(async (vigente) => {
    const [aqui, enLinea] = await Promise.all([
      traerEnUnTelefono(),
      eleccion.modo === "linea" && traerLinea(),
    ]);
    if (!vigente()) return;
    // After a lesson, the match takes its place in the history.
    if (enElMenu()) entrar(consultaDe(eleccion), { desdeElMenu: true });
    else corregir(consultaDe(eleccion), { luego: undefined });
    if (enLinea) await enLinea.invitar(eleccion, { vigente });
    else aqui.empezar(eleccion, { delMenu: true });
  });
}

/** @param {Cabecera} cabecera */
export function seguirPartida(cabecera) {
  pedirPermanencia();
  entrar(consultaDe(cabecera), { desdeElMenu: true, partida: cabecera.id });
  return enrutar();
}

/** The table's code and styles, with the engine starting beside them. */
export async function cargarMesa() {
  arrancar();
  [mesas] = await Promise.all([import("./mesas.js"), cargarEstilo("mesa"), cargarEstilo("escenario")]);
  return mesas;
}

/** A button's way into online play. @param {"conAmigos" | "emparejar" | "probarConexion"} accion */
export function pedirALaLinea(accion) {
  return traerLinea().then(
    (cargada) => cargada[accion](),
    () => avisar("No se pudo cargar el juego en línea. Revisa la conexión y recarga la página."),
  );
}

/** A paired phone listens for its partner while the menu shows. With no network it just does not. */
export function atenderALaPareja() {
  if (!leerVinculo(almacen)) return;
  traerLinea().then(
    (cargada) => cargada.atenderElMenu(lugarDePresencia()),
    () => {},
  );
}

async function traerLinea() {
  linea ??= await cargarLinea(RUTAS);
  return linea;
}

async function traerEnUnTelefono() {
  const [aqui] = await Promise.all([import("./en_un_telefono.js"), cargarMesa()]);
  return aqui;
}

/** From a notice: the one online match that waits for this person, else the menu. */
function irALaPendiente() {
  corregir("");
  volverAlMenu();
  const este = viaje;
  const busqueda = new AbortController();
  // The move that the notice told of is still in the mailbox, so the menu shows until it arrives.
  const mirar = () => {
    const [unica, otra] = partidas.aMedias().filter((partida) => partida.cabecera?.linea && leToca(partida));
    if (unica || este !== viaje) busqueda.abort();
    if (unica?.cabecera && !otra && este === viaje) seguirPartida(unica.cabecera);
  };
  addEventListener("pointerdown", () => busqueda.abort(), { signal: busqueda.signal });
  partidas.alCambiar(() => setTimeout(() => busqueda.signal.aborted || mirar()), busqueda.signal);
  mirar();
}

/** @param {{nota?: string}} [como] */
function volverAlMenu(como) {
  mesas?.cerrarMesa();
  mostrarMenu(como);
  atenderALaPareja();
}

/** @param {(vigente: () => boolean) => Promise<unknown>} ir `vigente` is false once a later trip has begun. */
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
