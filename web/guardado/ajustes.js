import * as v from "valibot";
import { PREFIJO } from "./almacen.js";
import { almacen } from "./local.js";

export const AJUSTES = `${PREFIJO}ajustes`;

export const esquemaDeAjustes = v.looseObject({
  rol: v.optional(v.nullable(v.picklist(["el", "ella"])), null),
  sonido: v.optional(v.boolean(), true),
  vibracion: v.optional(v.boolean(), true),
  velocidad: v.optional(v.pipe(v.number(), v.minValue(0.1), v.maxValue(100)), 1),
  tirarSolo: v.optional(v.boolean(), false),
  // What was last chosen on each card of the menu, which corrects it as it reads it.
  elecciones: v.optional(v.record(v.string(), v.record(v.string(), v.any())), {}),
  // The games whose lesson has been taken or skipped.
  lecciones: v.optional(v.array(v.string()), []),
});

/** @typedef {v.InferOutput<typeof esquemaDeAjustes>} Ajustes */

/** @type {Ajustes | null} Every animation asks for the speed, so they are read once. */
let leidos = null;

/** @returns {Ajustes} */
export function leerAjustes() {
  leidos ??= almacen.leerRegistro(AJUSTES, "Los ajustes", esquemaDeAjustes) ?? v.parse(esquemaDeAjustes, {});
  return leidos;
}

/** Whose phone this is; Él's until they say. */
export const miRol = () => leerAjustes().rol ?? "el";

/** @param {Partial<Ajustes>} cambios */
export function cambiarAjustes(cambios) {
  leidos = { ...leerAjustes(), ...cambios };
  almacen.escribirRegistro(AJUSTES, leidos);
}

/** Call it when something else has written them. */
export function olvidarAjustes() {
  leidos = null;
}
