// The shape of what comes from another phone.

import * as v from "valibot";
import { esquemaDeAcuerdo, MAX_JUGADAS } from "../partida/formato.js";

const MAX_ENTRADA = 4000;
export const MAX_DESCARTES = 32;

export const Cuenta = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Ids and hashes. */
export const Clave = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

/** @template {v.GenericSchema} E @param {E} elemento @param {number} maximo */
export const lista = (elemento, maximo) => v.pipe(v.array(elemento), v.maxLength(maximo));

/** JSON that is shallow enough to walk by recursion. @param {unknown} valor @returns {boolean} */
export const esLlano = (valor, hondura = 10) =>
  typeof valor !== "object" ||
  valor === null ||
  (hondura > 0 && Object.values(valor).every((dentro) => esLlano(dentro, hondura - 1)));

/** What a phone says of its copy of a match. */
export const Punta = v.object({
  id: Clave,
  ronda: Cuenta,
  fin: v.boolean(),
  n: v.pipe(Cuenta, v.maxValue(MAX_JUGADAS)),
  huella: Clave,
  // Entries that are moves of the game, and not the table's own.
  movidas: Cuenta,
  // How many entries another phone is known to have held.
  compartidas: Cuenta,
  // How many its table has shown.
  visto: Cuenta,
  // When its log last changed, by its own clock.
  fecha: v.optional(Cuenta),
  descartes: lista(Clave, MAX_DESCARTES),
});

/** The rules check the rest, and it is hashed as it came. */
const Entrada = /** @type {v.GenericSchema<import("../comun/tipos.js").Movimiento>} */ (
  v.custom(
    (/** @type {any} */ entrada) =>
      typeof entrada?.t === "string" &&
      (entrada.t !== "relevo" || v.is(Clave, entrada.pluma)) &&
      JSON.stringify(entrada).length <= MAX_ENTRADA,
  )
);

/** Part of a log: from its header, or else from the length at which it has the hash `previa`. */
export const Trozo = v.object({
  punta: Punta,
  desde: Cuenta,
  previa: v.optional(Clave),
  cabecera: v.optional(esquemaDeAcuerdo),
  jugadas: lista(Entrada, MAX_JUGADAS),
});

export const Pedido = v.object({ a: Clave, marcas: lista(v.tuple([Cuenta, Clave]), 64) });

/** @typedef {v.InferOutput<typeof Punta>} Punta */
/** @typedef {v.InferOutput<typeof Trozo>} Trozo */
