// Online play, as the app sees it. The page holds one line at a time: the couple's, or a room's.

import { avisar } from "../comun/aviso.js";
import { h } from "../comun/dom.js";
import { EnlaceRaro } from "../comun/enlace.js";
import { corregir, irAlMenu } from "../comun/historial.js";
import { abrirHoja, preguntar } from "../comun/hoja.js";
import { miRol } from "../guardado/ajustes.js";
import { almacen } from "../guardado/local.js";
import { perfilDe } from "../libro/perfil.js";
import { leerVinculo } from "../libro/vinculo.js";
import { libro } from "../partida/telefono.js";
import { buscarServidor } from "../red/servidor.js";
import { app } from "./app.js";
import { abrirEmparejar } from "./pareja/emparejar.js";
import { SesionDePareja } from "./pareja/sesion.js";
import { secretoEn, vincular } from "./pareja/vinculo.js";
import { abrirAntesala, cartel, cerrarAntesala } from "./piezas/antesala.js";
import { boton, dePie } from "./piezas/figuras.js";
import { explicarQueFalta, probarConexion as probar } from "./prueba.js";
import { abrirAmigos } from "./sala/amigos.js";
import { COMO_ES_UN_CODIGO, leerCodigo } from "./sala/codigo.js";
import { SesionDeSala } from "./sala/sesion.js";

/** @import {Enlace} from "../comun/enlace.js" */
/** @import {Rol} from "../comun/tipos.js" */
/** @import {Eleccion} from "../partida/puestos.js" */
/** @import {Servidor} from "../red/conexion.js" */

export { app };

const SIN_SERVIDOR = "Aquí no se puede jugar en línea";

/** @type {SesionDePareja | null} */
let pareja = null;
/** @type {SesionDeSala | null} */
let sala = null;
/** The menu's place for the partner. @type {HTMLElement | null} */
let lugar = null;

// A menu whose line went to another tab takes it back when the player returns to it.
addEventListener("focus", () => lugar && atenderElMenu(lugar));

/**
 * Shows what an online link asks for: a room, a pairing, a match, or the last two.
 * @param {Enlace} enlace @param {{vigente: () => boolean}} viaje
 * @throws {EnlaceRaro}
 */
export async function abrir(enlace, { vigente }) {
  const { juego } = enlace;
  const servidor = await buscarServidor();
  if (!vigente()) return;
  if (!servidor) return explicar();
  if (enlace.sala) return entrarALaSala(servidor, enlace.sala);
  await tomarSecreto(enlace);
  if (!vigente()) return;
  if (!juego) return app.volverAlMenu();
  if (enlace.modo !== "linea") return void app.enrutar();
  sesionDePareja(servidor, enlace.rol).seguirEnlace({ ...enlace, juego });
}

/** A new match, chosen in the menu over any unfinished one. @param {Eleccion} eleccion @param {{vigente: () => boolean}} viaje */
export async function invitar(eleccion, { vigente }) {
  const servidor = await buscarServidor();
  if (!vigente()) return;
  if (servidor) sesionDePareja(servidor).proponer(eleccion);
  else explicar();
}

/** Call it before any other screen shows. */
export function despejar() {
  sala?.colgar();
  sala = null;
  pareja?.despejar();
  cerrarAntesala();
}

/** Keeps a paired phone listening while the menu shows, and after. @param {HTMLElement} dondeVa */
export async function atenderElMenu(dondeVa) {
  lugar = dondeVa;
  const servidor = await buscarServidor();
  if (servidor && app.enElMenu() && leerVinculo(almacen)) sesionDePareja(servidor).enElMenu(dondeVa);
}

export async function emparejar() {
  const servidor = await buscarServidor();
  if (servidor) abrirEmparejar(sesionDePareja(servidor));
  else abrirHoja(SIN_SERVIDOR, explicarQueFalta());
}

export async function conAmigos() {
  if (await buscarServidor()) abrirAmigos();
  else abrirHoja(SIN_SERVIDOR, explicarQueFalta());
}

export function probarConexion() {
  return probar(leerVinculo(almacen)?.secreto);
}

/** A phone that is not paired gets a secret to offer. @param {Servidor} servidor @param {Rol} [rol] */
function sesionDePareja(servidor, rol) {
  const vinculo = leerVinculo(almacen) ?? vincular(rol ?? miRol()).vinculo;
  const { secreto, rol: anterior } = pareja?.vinculo ?? {};
  if (pareja?.linea.activa && secreto === vinculo.secreto && anterior === vinculo.rol) return pareja;
  pareja?.colgar();
  pareja = new SesionDePareja(servidor, vinculo);
  return pareja;
}

/** @param {Servidor} servidor @param {string} escrito */
function entrarALaSala(servidor, escrito) {
  const codigo = leerCodigo(escrito);
  if (!codigo) throw new EnlaceRaro(`El enlace dice sala=«${escrito.slice(0, 40)}». ${COMO_ES_UN_CODIGO}`);
  pareja?.colgar();
  sala = new SesionDeSala(servidor, codigo);
}

/** Pairs by the address's fragment, if it has one. @param {Enlace} enlace */
async function tomarSecreto({ rol, modo }) {
  if (!/pareja/i.test(location.hash)) return;
  const [secreto, actual] = [secretoEn(location.hash), leerVinculo(almacen)];
  if (!secreto)
    throw new EnlaceRaro("Al enlace le falta un pedazo: después de #pareja= van 32 letras y números.");
  if (secreto === actual?.secreto) {
    if (rol && rol !== actual.rol) avisar(`Ese enlace es para el celular de ${perfilDe(libro, rol).nombre}.`);
    return corregir(location.search);
  }
  if (actual?.confirmado) {
    app.volverAlMenu();
    const texto = "Este celular ya está emparejado. Cambia solo si el enlace te lo mandó tu pareja.";
    const si = await preguntar("¿Emparejar de nuevo?", texto, [
      { texto: "Dejar como está", valor: false },
      { texto: "Emparejar", valor: true, clase: "principal" },
    ]);
    if (!si) throw new EnlaceRaro("El emparejamiento quedó como estaba.");
  }
  const { aSalvo } = vincular(rol ?? miRol(), secreto);
  // The secret leaves the address bar, unless that is the only place where a reload could find it.
  if (aSalvo || modo !== "linea") corregir(location.search);
}

function explicar() {
  const dibujo = h(
    "div",
    { class: "l-escena" },
    dePie({ muneco: "el" }),
    dePie({ muneco: "ella" }, "l-ausente"),
  );
  abrirAntesala("En línea").pintar(null, () =>
    cartel(dibujo, SIN_SERVIDOR, explicarQueFalta(), boton("Jugar en este celular", irAlMenu, "principal")),
  );
}
