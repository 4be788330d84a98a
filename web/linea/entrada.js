// Online play, as the menu sees it. The page holds one line at a time: the couple's, or a room's.

import { avisar } from "../comun/aviso.js";
import { h } from "../comun/dom.js";
import { EnlaceRaro } from "../comun/enlace.js";
import { corregir, irAlMenu } from "../comun/historial.js";
import { abrirHoja, preguntar } from "../comun/hoja.js";
import { completarOpciones } from "../comun/partida.js";
import { SITIO } from "../comun/sitio.js";
import { leerAjustes } from "../guardado/ajustes.js";
import { enElMenu } from "../menu/menu.js";
import { enrutar } from "../menu/rutas.js";
import { buscarServidor } from "../red/servidor.js";
import { asientosDe } from "./casilla.js";
import { Casa } from "./pareja/casa.js";
import { abrirEmparejar } from "./pareja/emparejar.js";
import { leerVinculo, secretoEn, vincular } from "./pareja/vinculo.js";
import { abrirAntesala, cartel, cerrarAntesala } from "./piezas/antesala.js";
import { boton, figura } from "./piezas/figuras.js";
import { explicarQueFalta } from "./prueba.js";
import { abrirAmigos } from "./sala/amigos.js";
import { COMO_ES_UN_CODIGO, leerCodigo } from "./sala/codigo.js";
import { Reunion } from "./sala/reunion.js";

/** @import {Enlace} from "../comun/enlace.js" */
/** @import {Servidor} from "../red/conexion.js" */

export { probarConexion } from "./prueba.js";

const SIN_SERVIDOR = "Aquí no se puede jugar en línea";

/** @type {Casa | null} */
let casa = null;
/** @type {Reunion | null} */
let reunion = null;

// A menu whose line went to another tab takes it back when the player returns to it.
addEventListener("focus", () => enElMenu() && atenderElMenu());

/**
 * Shows what an online link asks for: a room, a pairing, a match, or the last two.
 * @param {Enlace} enlace
 * @param {{vigente: () => boolean, mostrarMenu: () => void, nueva?: boolean}} como
 *   `nueva`: the player has chosen a new match over any unfinished one.
 * @throws {EnlaceRaro}
 */
export async function abrir(enlace, { vigente, mostrarMenu, nueva = false }) {
  const { juego, sala } = enlace;
  const servidor = await buscarServidor();
  if (!vigente()) return;
  if (!servidor) return explicar();
  if (sala) return entrarALaSala(servidor, sala);
  await tomarSecreto(enlace, mostrarMenu);
  if (!vigente()) return;
  if (!juego) return mostrarMenu();
  if (enlace.modo !== "linea") return void enrutar();
  if (asientosDe(juego, completarOpciones(juego, enlace.opciones)) !== 2) {
    throw new EnlaceRaro("En línea juegan dos. Para más, abre una sala en «Con amigos».");
  }
  casaDe(servidor, enlace).ir({ ...enlace, juego }, nueva);
}

/** Call it before any other screen shows. */
export function despejar() {
  reunion?.colgar();
  reunion = null;
  casa?.despejar();
  cerrarAntesala();
}

/** Keeps a paired phone listening while the menu shows, and after. */
export async function atenderElMenu() {
  const servidor = await buscarServidor();
  if (servidor && enElMenu() && leerVinculo()) casaDe(servidor).pintar();
}

export async function emparejar() {
  const servidor = await buscarServidor();
  if (servidor) abrirEmparejar(casaDe(servidor));
  else abrirHoja(SIN_SERVIDOR, explicarQueFalta());
}

export async function conAmigos() {
  if (await buscarServidor()) abrirAmigos();
  else abrirHoja(SIN_SERVIDOR, explicarQueFalta());
}

/** The couple's line; a phone that is not paired gets a secret to offer. @param {Servidor} servidor @param {Pick<Enlace, "rol">} [enlace] */
function casaDe(servidor, enlace) {
  if (!leerVinculo()) vincular(enlace?.rol ?? leerAjustes().rol ?? "el");
  const vinculo = /** @type {NonNullable<ReturnType<typeof leerVinculo>>} */ (leerVinculo());
  if (casa?.activa && casa.vinculo.secreto === vinculo.secreto && casa.vinculo.rol === vinculo.rol)
    return casa;
  casa?.colgar();
  casa = new Casa(servidor, vinculo);
  return casa;
}

/** @param {Servidor} servidor @param {string} escrito */
function entrarALaSala(servidor, escrito) {
  const codigo = leerCodigo(escrito);
  if (!codigo) throw new EnlaceRaro(`El enlace dice sala=«${escrito.slice(0, 40)}». ${COMO_ES_UN_CODIGO}`);
  casa?.colgar();
  reunion = new Reunion(servidor, codigo);
}

/** Pairs by the address's fragment, if it has one. @param {Enlace} enlace @param {() => void} mostrarMenu */
async function tomarSecreto({ rol, modo }, mostrarMenu) {
  if (!/pareja/i.test(location.hash)) return;
  const [secreto, actual] = [secretoEn(location.hash), leerVinculo()];
  if (!secreto)
    throw new EnlaceRaro("Al enlace le falta un pedazo: después de #pareja= van 32 letras y números.");
  if (secreto === actual?.secreto) {
    if (rol && rol !== actual.rol) avisar(`Ese enlace es para el teléfono de ${SITIO.munecos[rol].nombre}.`);
    return corregir(location.search);
  }
  if (actual?.confirmado) {
    mostrarMenu();
    const texto = "Este teléfono ya está emparejado. Cambia solo si el enlace te lo mandó tu pareja.";
    const si = await preguntar("¿Emparejar de nuevo?", texto, [
      { texto: "Dejar como está", valor: false },
      { texto: "Emparejar", valor: true, clase: "principal" },
    ]);
    if (!si) throw new EnlaceRaro("El emparejamiento quedó como estaba.");
  }
  const guardado = vincular(rol ?? leerAjustes().rol ?? "el", secreto);
  // The secret leaves the address bar, unless that is the only place where a reload could find it.
  if (guardado || modo !== "linea") corregir(location.search);
}

function explicar() {
  const dibujo = h("div", { class: "l-escena" }, figura("el"), figura("ella", "l-ausente"));
  abrirAntesala("En línea").pintar(null, () =>
    cartel(dibujo, SIN_SERVIDOR, explicarQueFalta(), boton("Jugar en este teléfono", irAlMenu, "principal")),
  );
}
