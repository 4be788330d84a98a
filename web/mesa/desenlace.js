// What the ending has to tell, in words and figures that are true of the match.

import { enumerar, NIVELES, nombreDe, ROLES } from "../comun/nombres.js";
import { SITIO } from "../comun/sitio.js";
import { contarApuesta } from "../libro/apuestas.js";
import { bolsa, contraLaIa, marcador } from "../libro/cuentas.js";
import { comoVan, perfilDe } from "../libro/perfil.js";
import { premioDe } from "../partida/partidas.js";
import { libro } from "../partida/telefono.js";

/** @import {Asiento, Desenlace, Nivel} from "../comun/tipos.js" */
/** @import {Guardada} from "../partida/formato.js" */
/** @import {Cartel} from "./vistas.js" */

/**
 * @typedef {object} Final
 * @property {"gana" | "empata" | "pierde"} animo For the people at this phone; «gana» where they have no side.
 * @property {string} juego Its name.
 * @property {string} titulo For the people at this phone.
 * @property {string} titular The same, for anyone.
 * @property {string} resumen Who gave up; else the view's last word, if any.
 * @property {string} cifras The scores, for a screen reader.
 * @property {{asiento: number, quien: Asiento, puesto: number, marca: string, gana: boolean, suplido: boolean}[]} puestos
 *   Everyone, the best first. `suplido` is a person's seat that the AI finished.
 * @property {boolean} empate
 * @property {number[]} dolidos The seats of the people at this phone, if they all lost.
 * @property {number} premio This phone's coins.
 * @property {string} ajeno The partner's, which online go to the same purse; else "".
 * @property {{antes: number, despues: number} | null} bolsa
 * @property {string} tanteo The running score in this game, between the couple or against this level of the AI; else "".
 * @property {string} apuesta How the stake stands; else "".
 */

/** @param {Guardada} guardada @param {Desenlace} desenlace @param {Cartel} cartel @param {string} [epilogo] @returns {Final} */
export function contarDesenlace(guardada, desenlace, { juego, asientos, aqui }, epilogo = "") {
  const { resultados, puestos, marcas, suplidos, rendido, bandos } = desenlace;
  const { id, fin, apuesta } = guardada.partida;
  const ganadores = fin?.ganadores ?? [];
  const nombres = asientos.map(({ nombre }, a) => (suplidos.includes(a) ? `la IA, por ${nombre}` : nombre));
  const mios = aqui.map((asiento) => resultados[asiento]);
  const empate = rendido === null && bandos.filter(([a]) => ganadores.includes(a)).length > 1;
  const animo = mios.length && mios.every((mio) => mio === "pierde") ? "pierde" : empate ? "empata" : "gana";

  // An AI may wear the partner's doll and name.
  const llamar = (/** @type {number} */ a) =>
    asientos[a].ia && ROLES.some((rol) => rol === asientos[a].muneco) ? `${nombres[a]} (IA)` : nombres[a];
  // A stand-in goes last, or «la IA, por Ana y Luis» would read as playing for both.
  const suplido = (/** @type {number} */ a) => Number(suplidos.includes(a));
  const quienes = enumerar(ganadores.toSorted((a, b) => suplido(a) - suplido(b)).map(llamar));
  const victoria = `${ganadores.length > 1 ? "Ganaron" : "Ganó"} ${quienes}`;
  const tablas = ganadores.length === asientos.length ? "¡Empate!" : `Empataron ${quienes}`;
  const titular = empate ? tablas : `¡${victoria}!`;
  const propio = bandos.length < asientos.length ? "¡Ganó tu equipo!" : "¡Ganaste!";

  const fila = libro.filaDe(id);
  const despues = bolsa(libro);
  const premio = fila ? premioDe(guardada, fila) : 0;
  const pareja = asientos.find(({ persona }, a) => persona && !aqui.includes(a));
  return {
    animo,
    juego: nombreDe(juego),
    titulo: empate ? tablas : animo === "pierde" ? victoria : aqui.length === 1 ? propio : titular,
    titular,
    resumen: rendido === null ? epilogo : `${asientos[rendido].nombre} se rindió`,
    cifras:
      SITIO.juegos[juego].marcador && marcas.map((marca, a) => `${asientos[a].nombre}: ${marca}`).join(", "),
    puestos: asientos
      .map((quien, asiento) => ({
        asiento,
        quien,
        puesto: puestos[asiento],
        marca: marcas[asiento] ?? "",
        gana: ganadores.includes(asiento),
        suplido: suplidos.includes(asiento),
      }))
      .sort((a, b) => a.puesto - b.puesto),
    empate,
    dolidos: animo === "pierde" ? aqui : [],
    premio,
    ajeno: fila && pareja && fila[4] > premio ? `y ${fila[4] - premio} de ${pareja.nombre}` : "",
    bolsa: fila && { antes: Math.max(0, despues - fila[4]), despues },
    tanteo: fila ? contarTanteo(fila) : "",
    apuesta: apuesta ? contarApuesta(libro, apuesta.id) : "",
  };
}

/** @param {import("../libro/entradas.js").Fila} fila */
function contarTanteo([, juego, rival, como]) {
  if (rival === "pareja")
    return `En partidas de ${nombreDe(juego)}, ${comoVan(libro, marcador(libro, [juego]))}`;
  const rol = ROLES[como.search(/[gep]/)];
  if (!rol || !Object.hasOwn(NIVELES, rival)) return "";
  const nivel = /** @type {Nivel} */ (rival);
  const jugadas = contraLaIa(libro, rol, nivel, [juego]);
  const [ganadas, perdidas] = ["g", "p"].map((letra) => jugadas.split(letra).length - 1);
  return `${perfilDe(libro, rol).nombre} va ${ganadas}\u00a0–\u00a0${perdidas} en nivel ${NIVELES[nivel]}`;
}
