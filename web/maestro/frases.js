// The coach's figures, in words.

/** @import {Asiento} from "../comun/tipos.js" */
/** @import {Balance, Examen} from "./tipos.js" */

/** One decimal while it matters. @param {number} valor */
export function cifra(valor) {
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

/** @param {Asiento[]} asientos @param {{ganadores: number[]} | null} fin */
export function desenlace(asientos, fin) {
  if (!fin) return "Sin terminar";
  if (fin.ganadores.length === asientos.length) return "Empate";
  const nombres = fin.ganadores.map((asiento) => asientos[asiento]?.nombre);
  return `${nombres.length > 1 ? "Ganaron" : "Ganó"} ${new Intl.ListFormat("es").format(nombres)}`;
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
