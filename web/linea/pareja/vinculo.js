// The secret that pairs two phones, and the links that carry it.

import { ROLES } from "../../comun/nombres.js";
import { cambiarAjustes } from "../../guardado/ajustes.js";
import { alAzar } from "../../guardado/azar.js";
import { almacen } from "../../guardado/local.js";
import { VINCULO } from "../../libro/vinculo.js";
import { libro } from "../../partida/telefono.js";
import { anotar } from "../aparato.js";
import { enlaceCon } from "../piezas/compartir.js";

/** @import {Rol} from "../../comun/tipos.js" */
/** @import {Vinculo} from "../../libro/vinculo.js" */

/** The ledger joins it only once the other phone has been heard. @param {Rol} rol @param {string} [secreto] */
export function vincular(rol, secreto = alAzar(16)) {
  const vinculo = { secreto, rol, confirmado: false };
  desvincular();
  cambiarAjustes({ rol });
  return { vinculo, aSalvo: almacen.escribirRegistro(VINCULO, vinculo) };
}

/** @param {Vinculo} vinculo */
export function confirmar(vinculo) {
  vinculo.confirmado = true;
  almacen.escribirRegistro(VINCULO, vinculo);
}

export function desvincular() {
  almacen.escribirTexto(VINCULO, null);
  anotar("invitaciones", null);
  libro.emparejar(null);
}

/** The secret in a link, or in a whole message that holds one. @param {string} texto */
export function secretoEn(texto) {
  return /#(?:\s|%20)*pareja=(?:\s|%20)*([0-9a-f]{32,512})(?!\w)/i.exec(texto)?.[1].toLowerCase() ?? null;
}

/**
 * For the other phone: it pairs it, and opens a game if one is given.
 * @param {Vinculo} vinculo @param {{juego: string, opciones: Record<string, any>}} [partida]
 */
export function enlaceDe({ secreto, rol }, partida) {
  const destino = partida && { juego: partida.juego, modo: "linea", ...partida.opciones };
  return `${enlaceCon({ ...destino, rol: ROLES[1 - ROLES.indexOf(rol)] })}#pareja=${secreto}`;
}
