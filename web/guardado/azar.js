/** @param {number} bytes @returns {string} Hex digits. */
export function alAzar(bytes) {
  const azar = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(azar, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
