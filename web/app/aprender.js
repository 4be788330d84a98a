// The tables of a lesson and of the daily puzzle.

import { prepararLeccion } from "../aprender/leccion.js";
import { prepararReto } from "../aprender/reto.js";
import { EnlaceRaro } from "../comun/enlace.js";
import { irAlMenu, marca } from "../comun/historial.js";
import { nombreDe } from "../comun/nombres.js";
import { SITIO } from "../comun/sitio.js";
import { ranuraDe } from "../partida/formato.js";
import { partidas } from "../partida/telefono.js";
import { ponerPractica } from "./mesas.js";

/** @import {Eleccion} from "../partida/puestos.js" */

/** @param {string} juego @param {() => boolean} vigente @param {(eleccion: Eleccion) => void} empezar */
export async function ponerLeccion(juego, vigente, empezar) {
  if (!SITIO.juegos[juego].leccion) throw new EnlaceRaro(`${nombreDe(juego)} todavía no tiene lección.`);
  const { luego, deUnaPartida } = marca();
  // An old entry of the history must not start a match over one begun since.
  const salida =
    luego && !partidas.de(ranuraDe(luego)).aMedias
      ? { texto: "¡A jugar!", hacer: () => empezar(luego) }
      : { texto: "Listo", hacer: () => (deUnaPartida ? history.go(marca().hoja ? -2 : -1) : irAlMenu()) };
  const apertura = await prepararLeccion(juego, salida);
  if (vigente()) ponerPractica(apertura);
}

/** @param {() => boolean} vigente */
export async function ponerReto(vigente) {
  const apertura = await prepararReto();
  if (vigente()) ponerPractica(apertura);
}
