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
export const nombre = ({ ctx }, asiento) => (asiento === ctx.yo ? "Tú" : ctx.asientos[asiento].nombre);

/**
 * The suspect whom a seat's detective tails.
 * @param {Caso} caso
 * @param {number} asiento
 */
export const sombra = ({ tablero }, asiento) => tablero.clases.sospechoso[asiento];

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
  const otros = pasaron.filter((asiento) => asiento !== caso.ctx.yo).map((asiento) => nombre(caso, asiento));
  if (pasaron.length === 1) return otros.length ? `Pasó ${otros[0]}` : "Tú pasaste";
  return `Pasaron ${enumerar(otros.length < pasaron.length ? [...otros, "tú"] : otros)}`;
}

/**
 * How a suspicion was answered, as far as this player knows.
 * @param {Caso} caso
 * @param {Sospecha} sospecha
 */
export function respuesta(caso, sospecha) {
  const { pasaron, refuta, carta } = sospecha;
  if (refuta === null) return "¡Nadie pudo refutar!";
  const pasan = pasaron.length ? ` ${quienesPasaron(caso, pasaron)}.` : "";
  const mia = refuta === caso.ctx.yo;
  if (caso.vista.fase === "mostrar" && sospecha === caso.vista.sospechas.at(-1)) {
    return (mia ? "Te toca refutar." : `${nombre(caso, refuta)} escoge una carta…`) + pasan;
  }
  const ficha = carta && caso.tablero.cartas[carta];
  const cual = ficha ? ficha[ficha.clase === "sospechoso" ? "a" : "la"] : "una carta";
  return (mia ? `Mostraste ${cual}.` : `${nombre(caso, refuta)} mostró ${cual}.`) + pasan;
}

/**
 * What the notebook knows of a card, in a few words; "" if nothing.
 * @param {Caso} caso
 * @param {string} carta
 */
export function apunte(caso, carta) {
  const { donde, marca, fuente } = caso.saber[carta];
  if (donde === caso.ctx.yo && donde !== null) return "Es tuya";
  if (typeof donde === "number") return `De ${nombre(caso, donde)}`;
  if (donde === "resto") return caso.vista.apuntes.boca_arriba ? "Boca arriba" : "Boca abajo";
  if (donde === "sobre") return "En el sobre";
  if (marca === "no") return fuente === "propia" ? "La tachaste" : "Descartada";
  return marca ? { si: "Crees que fue", duda: "En duda" }[marca] : "";
}
