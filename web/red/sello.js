// Sealing messages, so that knowing a channel's name is not enough to read it or write to it.
// It is all @noble, because a page served over plain http has no crypto.subtle.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const NONCE = 24;
const MAX_BYTES = 48_000;

/** Bytes for one use, which tell nothing of those for another. @param {string} secreto @param {string} uso @param {number} bytes */
export function derivar(secreto, uso, bytes) {
  return hkdf(sha256, utf8ToBytes(secreto), utf8ToBytes("la-mesa"), utf8ToBytes(uso), bytes);
}

/** @param {Uint8Array} llave @param {Uint8Array} claro */
export function cifrar(llave, claro) {
  const nonce = randomBytes(NONCE);
  return concatBytes(nonce, xchacha20poly1305(llave, nonce).encrypt(claro));
}

/** Throws on anything that this key did not seal. @param {Uint8Array} llave @param {Uint8Array} bytes */
export function descifrar(llave, bytes) {
  return xchacha20poly1305(llave, bytes.subarray(0, NONCE)).decrypt(bytes.subarray(NONCE));
}

/** @param {string} secreto */
export function crearSello(secreto) {
  const llave = derivar(secreto, "sello", 32);
  return {
    /** Names the channels, and tells nothing of the secret. */
    nombre: bytesToHex(derivar(secreto, "canal", 16)),

    /** @param {object} mensaje @returns {ArrayBuffer} */
    cerrar: (mensaje) => cifrar(llave, utf8ToBytes(JSON.stringify(mensaje))).buffer,

    /** @param {unknown} carga @returns {unknown} Null for anything that this secret did not seal. */
    abrir(carga) {
      if (!(carga instanceof ArrayBuffer) || carga.byteLength > MAX_BYTES) return null;
      try {
        return JSON.parse(new TextDecoder().decode(descifrar(llave, new Uint8Array(carga))));
      } catch {
        return null;
      }
    },
  };
}
