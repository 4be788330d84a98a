// What games, modes, levels and people are called.

import { SITIO } from "./sitio.js";

/** @import {Asiento, Modo, Nivel, Rol} from "./tipos.js" */

/** @type {Rol[]} In the order of their seats at a table of two. */
export const ROLES = ["el", "ella"];
/** @type {Record<Modo, string>} */
export const MODOS = { ia: "Contra la IA", local: "Los dos aquí", linea: "En línea" };
/** @type {Record<Nivel, string>} The weakest first. */
export const NIVELES = { facil: "Suave", normal: "Normal", dificil: "Sin piedad" };

const MAX_LETRAS = 20;
/** Room for twenty emoji of several code points each, and no more for a tower of combining marks. */
export const MAX_UNIDADES = 240;

/** @param {string} juego */
export function nombreDe(juego) {
  const { nombre, variante } = SITIO.juegos[juego];
  return variante && variante !== nombre ? `${nombre} (${variante})` : nombre;
}

/** Puts the seats' names in place of "{0}", "{1}"… @param {string} texto @param {{asientos: Asiento[]}} mesa */
export function nombrar(texto, { asientos }) {
  return texto.replace(/\{(\d)\}/g, (hueco, asiento) => asientos[asiento]?.nombre ?? hueco);
}

/** «Él, Ella y Michi». @param {string[]} cosas @param {"y" | "o"} [union] */
export function enumerar(cosas, union = "y") {
  return new Intl.ListFormat("es", { type: union === "y" ? "conjunction" : "disjunction" }).format(cosas);
}

/** The level of the weakest AI among these seats. @param {Asiento[]} asientos @returns {Nivel | null} */
export function nivelMasSuave(asientos) {
  const niveles = /** @type {Nivel[]} */ (Object.keys(NIVELES));
  return niveles.find((nivel) => asientos.some(({ ia }) => ia === nivel)) ?? null;
}

/** Whether it is played among friends, which pays nothing and stays out of the ledger. @param {{modo: Modo, asientos: Asiento[]}} cabecera */
export function esDeSala({ modo, asientos }) {
  return modo === "linea" && !asientos.some(({ persona }) => persona === ROLES[0]);
}

/** "Contra la IA · Normal". @param {{modo: Modo, asientos: Asiento[]}} cabecera */
export function describirModo({ modo, asientos }) {
  const nivel = nivelMasSuave(asientos);
  const personas = asientos.filter(({ ia }) => !ia).length;
  const enSala = esDeSala({ modo, asientos });
  return [
    enSala ? "Con amigos" : modo === "local" && personas > 2 ? "En un celular" : MODOS[modo],
    modo === "ia" && nivel && NIVELES[nivel],
    asientos.length > 2 && `${asientos.length} puestos`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** With the options that are not the usual ones. @param {{juego: string, modo: Modo, asientos: Asiento[], opciones: Record<string, any>}} cabecera */
export function describirPartida(cabecera) {
  const elegidas = Object.entries(SITIO.juegos[cabecera.juego].opciones).flatMap(([clave, opcion]) => {
    const valor = cabecera.opciones[clave] ?? opcion.defecto;
    if (clave === "jugadores" || valor === opcion.defecto) return [];
    return `${opcion.nombre}: ${opcion.etiquetas[opcion.valores.indexOf(valor)]}`;
  });
  return [nombreDe(cabecera.juego), describirModo(cabecera), ...elegidas].join(" · ");
}

/** A typed text as it is shown: one line of at most `letras` characters, an emoji counting as one. @param {string} texto */
export function limpiarNombre(texto, letras = MAX_LETRAS) {
  const linea = texto
    .slice(0, MAX_UNIDADES)
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\s]+/gu, " ")
    .trim();
  const partes = Intl.Segmenter ? [...new Intl.Segmenter().segment(linea)].map((s) => s.segment) : [...linea];
  return partes.slice(0, letras).join("").trim();
}
