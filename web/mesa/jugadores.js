// Who plays a seat, as far as this table knows: a person here, an AI here, another phone, or a script.

import { leerAjustes } from "../guardado/ajustes.js";

/** @import {Movimiento, Posible} from "../comun/tipos.js" */
/** @import {Partida} from "../partida/partida.js" */
/** @import {Cuadro} from "../partida/tipos.js" */

/**
 * @typedef {object} Jugador
 * @property {(cuadro: Cuadro) => Posible[]} [posibles] The moves that may be tapped.
 * @property {(jugada: Movimiento) => boolean} [admite] Whether a tapped move is played; else the turn begins again.
 * @property {(cuadro: Cuadro) => Movimiento | null} [sola] One that the table plays instead of waiting for a tap.
 * @property {(partida: Partida, cuadro: Cuadro, senal: AbortSignal) => Promise<Movimiento>} [decidir]
 *   Asked as soon as the log reaches its turn, while the move before is still being shown.
 */

/** @typedef {(cuadro: Cuadro) => Jugador} Reparto Who plays the seat whose turn it is. */

/** @type {Jugador} */
export const PERSONA = {
  posibles: ({ posibles }) => posibles,
  sola: ({ automatica, solo_azar, posibles }) =>
    automatica ?? (solo_azar && leerAjustes().tirarSolo ? posibles[0]?.jugada : null),
};

/** @type {Jugador} */
export const IA = { decidir: (partida, cuadro, senal) => partida.pensar(cuadro, senal) };

/** @type {Jugador} This phone, for a seat that has allowed it. */
export const POR_ENCARGO = { decidir: async (_, { por_encargo }) => /** @type {Movimiento} */ (por_encargo) };

/** @type {Jugador} Its moves arrive in the log. */
export const OTRO_TELEFONO = {};

/** @type {Reparto} Every seat is played here. */
export const todosAqui = ({ turno, posicion }) => (posicion.asientos[turno ?? 0].ia ? IA : PERSONA);
