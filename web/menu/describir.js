import { MODOS, NIVELES, nivelDe, nombreDe } from "../comun/partida.js";

/** @import {Partida} from "../comun/partida.js" */

/** "Contra la IA · Normal". @param {Partida} partida */
export function describirModo(partida) {
  const nivel = partida.modo === "ia" && nivelDe(partida);
  return nivel ? `${MODOS.ia} · ${NIVELES[nivel]}` : MODOS[partida.modo];
}

/** @param {Partida} partida */
export function describirPartida(partida) {
  return `${nombreDe(partida.juego)} · ${describirModo(partida)}`;
}
