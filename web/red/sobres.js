// What the mailbox holds: envelopes that only the couple can open, under names that tell it nothing.
// An envelope is text: a keyed fingerprint of its contents, and then those, compressed and sealed.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { aBase64, deBase64 } from "./base64.js";
import { cifrar, derivar, descifrar } from "./sello.js";

const LETRAS_DE_HUELLA = 16;

/** @typedef {{aparato: string, nombre: string, datos: any}} Contenido */

/** @param {string} sobre */
export const huellaDe = (sobre) => sobre.slice(0, LETRAS_DE_HUELLA);

/** @param {string} secreto */
export function crearSobres(secreto) {
  const [llave, sal] = ["buzon-sello", "buzon-huella"].map((uso) => derivar(secreto, uso, 32));
  /** @param {string} texto */
  const ocultar = (texto) => huellaDe(aBase64(hmac(sha256, sal, strToU8(texto))));
  return {
    ocultar,

    /** The fingerprint is cheap, so that what the box already holds is never sealed again. @param {Contenido} contenido */
    preparar(contenido) {
      const texto = JSON.stringify(contenido);
      const huella = ocultar(texto);
      return { huella, cerrar: () => huella + aBase64(cifrar(llave, deflateSync(strToU8(texto)))) };
    },

    /** @param {string} sobre @returns {Contenido | null} Null for anything that this secret did not seal. */
    abrir(sobre) {
      try {
        return JSON.parse(strFromU8(inflateSync(descifrar(llave, deBase64(sobre.slice(LETRAS_DE_HUELLA))))));
      } catch {
        return null;
      }
    },
  };
}
