// The secret that pairs two phones, and the links that carry it.

import { alAzar, FORMATO, ROLES } from "../../comun/partida.js";
import { cambiarAjustes } from "../../guardado/ajustes.js";
import { anotar, CLAVES, leer } from "../aparato.js";
import { enlaceCon } from "../piezas/compartir.js";

/** @import {Rol} from "../../comun/partida.js" */

/**
 * @typedef {object} Vinculo
 * @property {string} secreto
 * @property {Rol} rol This phone's. It is fixed by pairing, so a stray tap on the menu cannot swap seats.
 * @property {boolean} confirmado The other phone has been heard.
 */

/** @returns {Vinculo | null} */
export function leerVinculo() {
  const vinculo = leer(CLAVES.pareja);
  return typeof vinculo?.secreto === "string" && ROLES.includes(vinculo.rol) ? vinculo : null;
}

/** @param {Rol} rol @param {string} [secreto] @returns {boolean} Whether it will outlive this page. */
export function vincular(rol, secreto = alAzar(16)) {
  anotar(CLAVES.invitaciones, null);
  cambiarAjustes({ rol });
  return anotar(CLAVES.pareja, { formato: FORMATO, secreto, rol, confirmado: false });
}

/** @param {Vinculo} vinculo */
export function confirmar(vinculo) {
  vinculo.confirmado = true;
  anotar(CLAVES.pareja, vinculo);
}

export function desvincular() {
  for (const clave of [CLAVES.pareja, CLAVES.invitaciones]) anotar(clave, null);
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
