// Sealing messages, so that knowing a channel's name is not enough to read it or write to it.
// It is all @noble, because a page served over plain http has no crypto.subtle.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const NONCE = 24;
const MAX_BYTES = 48_000;

/** @param {string} secreto */
export function crearSello(secreto) {
  /** @param {string} uso @param {number} bytes */
  const derivar = (uso, bytes) =>
    hkdf(sha256, utf8ToBytes(secreto), utf8ToBytes("la-mesa"), utf8ToBytes(uso), bytes);
  const llave = derivar("sello", 32);
  return {
    /** Names the channels, and tells nothing of the secret. */
    nombre: bytesToHex(derivar("canal", 16)),

    /** @param {object} mensaje @returns {ArrayBuffer} */
    cerrar(mensaje) {
      const nonce = randomBytes(NONCE);
      const cifrado = xchacha20poly1305(llave, nonce).encrypt(utf8ToBytes(JSON.stringify(mensaje)));
      return concatBytes(nonce, cifrado).buffer;
    },

    /** @param {unknown} carga @returns {unknown} Null for anything that this secret did not seal. */
    abrir(carga) {
      if (!(carga instanceof ArrayBuffer) || carga.byteLength > MAX_BYTES) return null;
      const bytes = new Uint8Array(carga);
      try {
        const claro = xchacha20poly1305(llave, bytes.subarray(0, NONCE)).decrypt(bytes.subarray(NONCE));
        return JSON.parse(new TextDecoder().decode(claro));
      } catch {
        return null;
      }
    },
  };
}
