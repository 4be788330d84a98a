// Base64 for URLs, without padding.

/** @param {Uint8Array} bytes */
export function aBase64(bytes) {
  const letras = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(letras).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} texto */
export function deBase64(texto) {
  return Uint8Array.from(atob(texto.replaceAll("-", "+").replaceAll("_", "/")), (letra) =>
    letra.charCodeAt(0),
  );
}
