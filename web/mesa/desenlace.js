// What the ending has to tell, in words and figures that are true of the match.

import { enumerar, ROLES } from "../comun/nombres.js";
import { SITIO } from "../comun/sitio.js";
import { contarApuesta } from "../libro/apuestas.js";
import { bolsa, marcador } from "../libro/cuentas.js";
import { perfilDe } from "../libro/perfil.js";
import { premioDe } from "../partida/partidas.js";
import { libro } from "../partida/telefono.js";

/** @import {Desenlace} from "../comun/tipos.js" */
/** @import {Guardada} from "../partida/formato.js" */
/** @import {Cartel} from "./vistas.js" */

/**
 * @typedef {object} Final
 * @property {"gana" | "empata" | "pierde"} animo For the people at this phone; «gana» where they have no side.
 * @property {string} titulo
 * @property {string} resumen The figures, or who gave up; it may be "".
 * @property {{asiento: number, puesto: number, nombre: string, marca: string, gana: boolean}[]} puestos
 *   Everyone, the best first. A seat that the AI finished is named so.
 * @property {number} premio This phone's coins.
 * @property {{antes: number, despues: number} | null} bolsa Online it gains the partner's prize too.
 * @property {string} tanteo The couple's running score in this game, if they played each other; else "".
 * @property {string} apuesta How the stake stands; else "".
 */

/** @param {Guardada} guardada @param {Desenlace} desenlace @param {Cartel} cartel @returns {Final} */
export function contarDesenlace(guardada, desenlace, { juego, asientos, aqui }) {
  const { resultados, puestos, marcas, suplidos, rendido, bandos } = desenlace;
  const { id, fin, apuesta } = guardada.partida;
  const ganadores = fin?.ganadores ?? [];
  const nombres = asientos.map(({ nombre }, a) => (suplidos.includes(a) ? `la IA, por ${nombre}` : nombre));
  const mios = aqui.map((asiento) => resultados[asiento]);
  const empate = rendido === null && bandos.filter(([a]) => ganadores.includes(a)).length > 1;
  const animo = mios.length && mios.every((mio) => mio === "pierde") ? "pierde" : empate ? "empata" : "gana";

  const unidad = SITIO.juegos[juego].marcador;
  const cifras = marcas.map((marca, a) => `${asientos[a].nombre}\u00a0${marca}`).join("\u00a0· ");
  const cuentas =
    unidad && asientos.length === 2 ? `${unidad[0].toUpperCase()}${unidad.slice(1)}: ${cifras}` : "";

  const fila = libro.filaDe(id);
  const despues = bolsa(libro);
  const [deEl, deElla] = marcador(libro, [juego]);
  const [el, ella] = ROLES.map((rol) => perfilDe(libro, rol).nombre);
  return {
    animo,
    titulo: titular(),
    resumen: rendido === null ? cuentas : `${asientos[rendido].nombre} se rindió`,
    puestos: nombres
      .map((nombre, asiento) => ({
        asiento,
        nombre,
        puesto: puestos[asiento],
        marca: marcas[asiento],
        gana: ganadores.includes(asiento),
      }))
      .sort((a, b) => a.puesto - b.puesto),
    premio: fila ? premioDe(guardada, fila) : 0,
    bolsa: fila && { antes: Math.max(0, despues - fila[4]), despues },
    tanteo: fila?.[2] === "pareja" ? `${el} ${deEl} – ${deElla} ${ella}` : "",
    apuesta: apuesta ? contarApuesta(libro, apuesta.id) : "",
  };

  function titular() {
    // An AI may wear the partner's doll and name.
    const llamar = (/** @type {number} */ a) =>
      asientos[a].ia && ROLES.some((rol) => rol === asientos[a].muneco) ? `${nombres[a]} (IA)` : nombres[a];
    const quienes = enumerar(ganadores.map(llamar));
    if (empate) return ganadores.length === asientos.length ? "¡Empate!" : `Empataron ${quienes}`;
    if (aqui.length === 1 && animo === "gana")
      return bandos.length < asientos.length ? "¡Ganaron!" : "¡Ganaste!";
    const frase = `${ganadores.length > 1 ? "Ganaron" : "Ganó"} ${quienes}`;
    return animo === "pierde" ? frase : `¡${frase}!`;
  }
}
