// The stored pairing, and the id under which its matches and entries are kept.

import * as v from "valibot";
import { encadenar } from "../comun/huella.js";
import { PREFIJO } from "../guardado/almacen.js";

/** @import {Almacen} from "../guardado/almacen.js" */

export const VINCULO = `${PREFIJO}linea:pareja`;

export const esquemaDeVinculo = v.looseObject({
  secreto: v.pipe(v.string(), v.regex(/^[0-9a-f]{32,512}$/)),
  // It is fixed by pairing, so a stray tap on the menu cannot swap seats.
  rol: v.picklist(["el", "ella"]),
  // Whether the other phone has been heard.
  confirmado: v.optional(v.boolean(), false),
});

/** @typedef {v.InferOutput<typeof esquemaDeVinculo>} Vinculo */

/** @param {Almacen} almacen @returns {Vinculo | null} */
export function leerVinculo(almacen) {
  return almacen.leerRegistro(VINCULO, "El emparejamiento", esquemaDeVinculo);
}

/** It tells nothing of the secret, nor of the channel. @param {string} secreto */
export function grupoDe(secreto) {
  return encadenar("grupo", secreto);
}
