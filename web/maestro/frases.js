// The coach's figures, in words.

import { enumerar, nombrar, ROLES } from "../comun/nombres.js";

/** @import {Asiento} from "../comun/tipos.js" */
/** @import {Balance, Comentario, Examen, Valoracion, Vivida} from "./tipos.js" */

/** One decimal while it matters. @param {number} valor */
function cifra(valor) {
  return valor.toLocaleString("es-CO", { maximumFractionDigits: Math.abs(valor) < 10 ? 1 : 0 });
}

/** @param {number} valor @param {string} unidad In the plural. */
export function cantidad(valor, unidad) {
  const texto = cifra(valor);
  return `${texto} ${texto === "1" ? unidad.replace(/s\b/, "") : unidad}`;
}

/** @param {number} valor */
export function conSigno(valor) {
  const texto = cifra(Math.abs(valor));
  return texto === "0" ? texto : `${valor < 0 ? "−" : "+"}${texto}`;
}

/** An AI may wear the partner's doll and name. @param {Asiento} asiento */
export function llamar({ nombre, ia, muneco }) {
  return ia && ROLES.some((rol) => rol === muneco) ? `${nombre} (IA)` : nombre;
}

/** @param {number[]} bando @param {Asiento[]} asientos */
export function nombreDelBando(bando, asientos) {
  return enumerar(bando.map((asiento) => llamar(asientos[asiento])));
}

/** Who won. @param {Vivida} vivida */
export function titular({ partida: { asientos, fin }, desenlace }) {
  if (!fin || !desenlace) return "Sin terminar";
  const { ganadores } = fin;
  if (ganadores.length === asientos.length) return "Empate";
  // «La IA, por Rosa» goes last, or it would seem to stand in for whoever is named after it.
  const suplido = (/** @type {number} */ a) => Number(desenlace.suplidos.includes(a));
  const nombres = [...ganadores]
    .sort((a, b) => suplido(a) - suplido(b))
    .map((a) => (suplido(a) ? `la IA, por ${asientos[a].nombre}` : llamar(asientos[a])));
  const verbo = desenlace.resultados.includes("empata")
    ? "Empataron"
    : nombres.length > 1
      ? "Ganaron"
      : "Ganó";
  return `${verbo} ${enumerar(nombres)}`;
}

/** The seat that may be called «tú»: the watcher's own, unless the phone was shared. @param {Vivida} vivida */
export function tuteado({ partida: { asientos, modo }, yo, ajena }) {
  const compartido = modo !== "linea" && asientos.filter(({ ia }) => !ia).length > 1;
  return ajena || compartido || yo === null || asientos[yo].ia ? null : yo;
}

/** What was played, in the past tense. @param {Vivida} vivida @param {number} asiento @param {Comentario} comentario */
export function contar(vivida, asiento, { hiciste, hizo }) {
  return nombrar(asiento === tuteado(vivida) ? hiciste : hizo, vivida.partida);
}

/** @param {Valoracion} valoracion @param {string} unidad */
export function costo({ mejor, hecha, exacta }, unidad) {
  return `Costó ${exacta ? "" : "cerca de "}${cantidad(mejor - hecha, unidad)}`;
}

/**
 * What each of the two causes added to the lead of seat 0, and the share that was luck.
 * @param {Balance[]} balances
 */
export function repartirMerito([uno, otro]) {
  const [suerte, juego] = [uno.suerte - otro.suerte, otro.errores - uno.errores];
  const total = Math.abs(suerte) + Math.abs(juego);
  return { suerte, juego, parteDeSuerte: total ? Math.round((100 * Math.abs(suerte)) / total) : 50 };
}

/** @param {Examen} examen @returns {[titulo: string, detalle: string]} */
export function veredictoDe({ veredicto, chance }) {
  const veces = Math.round(1 / Math.max(chance, 1e-6)).toLocaleString("es-CO");
  const rareza = `Con dados limpios, algo así de disparejo sale ${chance < 1e-6 ? "menos de " : ""}1 de cada ${veces} veces.`;
  if (veredicto === "pocos") return ["Faltan tiros", "Con menos de 30 dados todavía no se puede saber."];
  if (veredicto === "limpios") return ["Limpios", "Las diferencias son las normales de unos dados limpios."];
  return [veredicto === "racha" ? "Una racha" : "Muy raro", rareza];
}

/** The seat that is watched first, then the other people. @param {Vivida} vivida */
export function enOrden({ partida: { asientos }, yo }) {
  const orden = (/** @type {number} */ asiento) => (asiento === yo ? 0 : asientos[asiento].ia ? 2 : 1);
  return [...asientos.keys()].sort((a, b) => orden(a) - orden(b));
}
