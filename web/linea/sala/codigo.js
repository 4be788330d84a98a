// A room's code: short enough to say aloud, with no I, L, O, 0 or 1.

const LETRAS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const LARGO = 5;

export const COMO_ES_UN_CODIGO = "Un código tiene cinco letras o números, sin I, L, O, 0 ni 1.";

export function nuevoCodigo() {
  return Array.from(crypto.getRandomValues(new Uint32Array(LARGO)), (n) => LETRAS[n % LETRAS.length]).join(
    "",
  );
}

/** Forgives case, spaces and punctuation, and takes a pasted link. @param {string} texto @returns {string | null} */
export function leerCodigo(texto) {
  const codigo = (/[?&]sala=(\w+)/i.exec(texto)?.[1] ?? texto).replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  return codigo.length === LARGO && [...codigo].every((letra) => LETRAS.includes(letra)) ? codigo : null;
}
