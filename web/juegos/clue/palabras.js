// The sentences that more than one part of the view says.

/** @import { Caso, Clase, Lugar, Sospecha, Trio } from "./tipos.js" */

/** @type {Clase[]} */
export const CLASES = ["sospechoso", "arma", "cuarto"];

export const PREGUNTAS = { sospechoso: "¿Quién?", arma: "¿Con qué?", cuarto: "¿Dónde?" };

const Y = new Intl.ListFormat("es");

/** @param {string[]} partes */
export const enumerar = (partes) => Y.format(partes);

/** @param {number} n */
export const pasos = (n) => (n === 1 ? "1 paso" : `${n} pasos`);

/** @param {Record<Clase, string>} trio */
export const cartasDe = (trio) => CLASES.map((clase) => trio[clase]);

/**
 * @param {Caso} caso
 * @param {number} asiento
 */
export const nombre = ({ ctx, tu }, asiento) => (asiento === tu ? "Tú" : ctx.asientos[asiento].nombre);

/**
 * The suspect whom a seat's detective tails.
 * @param {Caso} caso
 * @param {number} asiento
 */
export const sombra = ({ tablero }, asiento) => tablero.clases.sospechoso[asiento];

/**
 * A card as a direct object, where a person takes «a».
 * @param {Caso} caso
 * @param {string} carta
 */
export function objeto({ tablero }, carta) {
  const { clase, a, la } = tablero.cartas[carta];
  return clase === "sospechoso" ? a : la;
}

/**
 * «con la olla en el patio», after the suspect in the given form.
 * @param {Caso} caso
 * @param {string[]} cartas
 * @param {"la" | "a" | "de"} forma
 */
export function teoria({ tablero: { cartas } }, [sospechoso, arma, cuarto], forma) {
  return `${cartas[sospechoso][forma]} con ${cartas[arma].la} en ${cartas[cuarto].la}`;
}

/**
 * @param {Caso} caso
 * @param {Lugar} lugar
 */
export function sitio(caso, lugar) {
  if (typeof lugar === "string") return caso.tablero.cartas[lugar].la;
  return `el pasillo, columna ${lugar[0] + 1}, fila ${lugar[1] + 1}`;
}

/** @param {Caso} caso @param {number[]} pasaron */
function quienesPasaron(caso, pasaron) {
  const otros = pasaron.filter((asiento) => asiento !== caso.tu).map((asiento) => nombre(caso, asiento));
  if (pasaron.length === 1) return otros.length ? `Pasó ${otros[0]}` : "Tú pasaste";
  return `Pasaron ${enumerar(otros.length < pasaron.length ? [...otros, "tú"] : otros)}`;
}

/**
 * How a suspicion was answered, as far as this player knows.
 * @param {Caso} caso
 * @param {Sospecha} sospecha
 * @param {boolean} [esLaUltima]
 */
export function respuesta(caso, sospecha, esLaUltima = false) {
  const { pasaron, refuta, carta } = sospecha;
  if (refuta === null) return "¡Nadie pudo refutar!";
  const pasan = pasaron.length ? ` ${quienesPasaron(caso, pasaron)}.` : "";
  const mia = refuta === caso.tu;
  if (esLaUltima && caso.vista.fase === "mostrar") {
    return (mia ? "Te toca refutar." : `${nombre(caso, refuta)} escoge una carta…`) + pasan;
  }
  const cual = carta ? objeto(caso, carta) : "una carta";
  return (mia ? `Mostraste ${cual}.` : `${nombre(caso, refuta)} mostró ${cual}.`) + pasan;
}

/**
 * What the asker learns when nobody refutes.
 * @param {Caso} caso
 * @param {Sospecha} sospecha
 */
export function loQueNadieTiene(caso, sospecha) {
  const { apuntes, resto } = caso.vista;
  const sinVer = cartasDe(sospecha).filter((carta) => apuntes.cuaderno[carta].donde === null);
  if (!sinVer.length) return "Nadie pudo refutar, pero esas tres cartas ya las conocías.";
  const cuales = enumerar(sinVer.map((carta) => objeto(caso, carta)));
  const estan = sinVer.length > 1 ? "cada carta está" : "está";
  return `Nadie tiene ${cuales.replace(" y ", " ni ")}: ${estan} en el sobre${resto.includes(null) ? " o boca abajo" : ""}.`;
}

/**
 * What the notebook knows of a card, in a few words; "" if nothing.
 * @param {Caso} caso
 * @param {string} carta
 */
export function apunte(caso, carta) {
  const { donde, marca, fuente } = caso.saber[carta];
  if (donde === caso.tu && donde !== null) return "Es tuya";
  if (typeof donde === "number") return `De ${nombre(caso, donde)}`;
  if (donde === "resto") return caso.vista.apuntes.boca_arriba ? "Boca arriba" : "Boca abajo";
  if (donde === "sobre") return "En el sobre";
  if (marca === "no") return fuente === "propia" ? "La tachaste" : "Descartada";
  return marca ? { si: "Crees que fue", duda: "En duda" }[marca] : "";
}
