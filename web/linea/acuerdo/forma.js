// Checks of shape, for whatever comes from another phone.

/** @param {unknown} valor @returns {valor is Record<string, any>} */
export const esObjeto = (valor) => typeof valor === "object" && valor !== null && !Array.isArray(valor);

/** @param {unknown} valor @returns {valor is number} */
export const esCuenta = (valor) => Number.isSafeInteger(valor) && Number(valor) >= 0;

/** Ids and hashes. @param {unknown} valor @returns {valor is string} */
export const esClave = (valor) => typeof valor === "string" && /^[\w-]{1,64}$/.test(valor);

/**
 * @param {unknown} valor @param {number} maximo @param {(elemento: any) => boolean} cumple
 * @returns {valor is any[]}
 */
export const esLista = (valor, maximo, cumple) =>
  Array.isArray(valor) && valor.length <= maximo && valor.every((elemento) => cumple(elemento));

/** JSON that is shallow enough to walk by recursion. @param {unknown} valor @returns {boolean} */
export const esLlano = (valor, hondura = 8) =>
  typeof valor !== "object" ||
  valor === null ||
  (hondura > 0 && Object.values(valor).every((dentro) => esLlano(dentro, hondura - 1)));

/** It goes into a style, where anything else could fetch a URL. @param {unknown} valor */
export const esColor = (valor) => typeof valor === "string" && /^#[0-9a-f]{6}$/i.test(valor);

const MAX_LETRAS = 20;
// Room for twenty emoji of several code points each, and no more for a tower of combining marks.
const MAX_UNIDADES = 240;

/** A name as it is shown: one line of at most twenty characters, an emoji counting as one. @param {string} texto */
export function limpiarNombre(texto) {
  const linea = texto
    .slice(0, MAX_UNIDADES)
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\s]+/gu, " ")
    .trim();
  const letras = Intl.Segmenter ? [...new Intl.Segmenter().segment(linea)].map((s) => s.segment) : [...linea];
  return letras.slice(0, MAX_LETRAS).join("").trim();
}

/** How someone appears. @param {unknown} valor */
export const esPerfil = (valor) =>
  esObjeto(valor) &&
  typeof valor.nombre === "string" &&
  valor.nombre.length > 0 &&
  valor.nombre.length <= MAX_UNIDADES &&
  esClave(valor.muneco) &&
  esColor(valor.color);
