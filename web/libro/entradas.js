// What the ledger holds, and how two copies of an entry merge. Each rule gives the same in any order.

import * as v from "valibot";
import { canonico } from "../comun/huella.js";

const cuenta = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const corto = v.pipe(v.string(), v.maxLength(64));
const MAX_DATO = 2000;

/** How a result came about. The higher outranks the lower. */
export const FINAL = { olvidado: 0, rendicion: 1, propio: 2 };

const fila = v.tuple([
  cuenta, // when, in minutes since 1970
  corto, // the game
  corto, // the rival: "pareja", the weakest AI's level for one who played alone, or ""
  v.pipe(v.string(), v.regex(/^[gep-]{2}$/)), // Él's and Ella's: gana, empata, pierde, or was not there
  v.pipe(cuenta, v.maxValue(100)), // coins for the purse
  cuenta, // a FINAL
  cuenta, // the log's length
  corto, // the start of its hash
  v.optional(
    v.object({
      // How many times the players have overruled a result of this match.
      correcciones: v.optional(cuenta),
      records: v.optional(v.tuple([v.nullable(v.number()), v.nullable(v.number())])),
      apuesta: v.optional(
        v.object({ id: corto, texto: v.pipe(v.string(), v.maxLength(240)), victorias: cuenta }),
      ),
    }),
  ),
]);

/** @typedef {[number, string, string, string, number, number, number, string, v.InferOutput<typeof fila>[8]?]} Fila A result, as it is stored. */
/** @typedef {Record<string, any>} Entradas By key, whose first letter is its kind. */

/** @param {Fila | null} fila */
export const correccionesDe = (fila) => fila?.[8]?.correcciones ?? 0;

/** Whether a row only takes back the result of a match that went on. @param {Fila} fila */
export const estaAnulada = (fila) => fila[5] === FINAL.olvidado && correccionesDe(fila) > 0;

/** @param {unknown} a @param {unknown} b */
const laMenor = (a, b) => (canonico(a) <= canonico(b) ? a : b);

/** @type {Record<string, {esquema: v.GenericSchema, unir: (a: any, b: any) => any}>} */
const CLASES = {
  // A match's result: the last correction, then the game's own ending, then the longer log, then the lower hash.
  p: {
    esquema: fila,
    unir(a, b) {
      const ventaja =
        correccionesDe(a) - correccionesDe(b) ||
        a[5] - b[5] ||
        a[6] - b[6] ||
        Number(a[7] < b[7]) - Number(a[7] > b[7]);
      return ventaja ? (ventaja > 0 ? a : b) : laMenor(a, b);
    },
  },
  // A purchase's price. Two phones that buy one thing pay once.
  c: { esquema: cuenta, unir: Math.min },
  // A value that can be changed: the highest counter and device.
  d: {
    esquema: v.pipe(
      v.tuple([cuenta, corto, v.unknown()]),
      v.check((dato) => dato.length === 3 && JSON.stringify(dato).length <= MAX_DATO),
    ),
    unir: (a, b) => (a[0] === b[0] ? (laMenor(a, b) === a ? b : a) : a[0] > b[0] ? a : b),
  },
  // A game's earlier matches, of which only totals were kept: Él's side, Ella's side and ties.
  t: {
    esquema: v.tuple([cuenta, cuenta, cuenta]),
    unir: (a, b) => a.map((/** @type {number} */ n, /** @type {number} */ i) => Math.max(n, b[i])),
  },
};

export const esquemaDeEntradas = /** @type {v.GenericSchema<Entradas>} */ (
  v.custom(
    (entradas) =>
      entradas?.constructor === Object &&
      Object.entries(/** @type {object} */ (entradas)).every(
        ([clave, valor]) => /^[pcdt]:.{1,100}$/.test(clave) && v.is(CLASES[clave[0]].esquema, valor),
      ),
  )
);

/** Adds `otras` to `propias`. @param {Entradas} propias @param {Entradas} otras @returns {Entradas} `propias` */
export function unirEntradas(propias, otras) {
  for (const [clave, valor] of Object.entries(otras)) {
    propias[clave] = clave in propias ? CLASES[clave[0]].unir(propias[clave], valor) : valor;
  }
  return propias;
}
