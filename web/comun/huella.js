// Short hashes of JSON data, the same on every phone.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** JSON with its keys in order, which no round trip through storage or Python changes. @param {any} dato @returns {string} */
export function canonico(dato) {
  if (Array.isArray(dato)) return `[${dato.map(canonico)}]`;
  if (typeof dato !== "object" || dato === null) return JSON.stringify(dato);
  const claves = Object.keys(dato).sort();
  return `{${claves.map((clave) => `${JSON.stringify(clave)}:${canonico(dato[clave])}`)}}`;
}

/** @param {unknown} a @param {unknown} b */
export const iguales = (a, b) => canonico(a) === canonico(b);

/** The hash of a chain once `dato` joins it; "" begins one. @param {string} anterior @param {unknown} dato */
export function encadenar(anterior, dato) {
  return bytesToHex(sha256(utf8ToBytes(anterior + canonico(dato))).subarray(0, 8));
}
