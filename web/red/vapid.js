// The couple's identity before a push service (RFC 8292). Both phones derive the same key from their secret,
// so one subscribes with it, the other signs with it, and the mailbox never has it.

import { p256 } from "@noble/curves/nist.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { aBase64 } from "./base64.js";
import { derivar } from "./sello.js";

/** Apple refuses a token that lasts over a day. Half of one forgives a wrong clock either way. */
const VIGENCIA_S = 12 * 3600;

/** @param {string} secreto */
const privadaDe = (secreto) => p256.utils.randomSecretKey(derivar(secreto, "vapid", 48));

/** @param {string} secreto */
export const clavePublica = (secreto) => p256.getPublicKey(privadaDe(secreto), false);

/**
 * The Authorization header of a push.
 * @param {string} secreto @param {string} destino A subscription's endpoint. @param {string} contacto The site's https address.
 */
export function firmar(secreto, destino, contacto) {
  const datos = {
    aud: new URL(destino).origin,
    exp: Math.floor(Date.now() / 1000) + VIGENCIA_S,
    sub: contacto,
  };
  const texto = [{ typ: "JWT", alg: "ES256" }, datos]
    .map((parte) => aBase64(utf8ToBytes(JSON.stringify(parte))))
    .join(".");
  const firma = p256.sign(utf8ToBytes(texto), privadaDe(secreto));
  return `vapid t=${texto}.${aBase64(firma)}, k=${aBase64(clavePublica(secreto))}`;
}
