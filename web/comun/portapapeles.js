/**
 * Copies a field's text. Over plain http, as on a home network, there is no clipboard API.
 * @param {HTMLInputElement} campo
 * @returns {Promise<boolean>} Whether it could.
 */
export async function copiar(campo) {
  campo.select();
  const copiado = await navigator.clipboard?.writeText(campo.value).then(
    () => true,
    () => false,
  );
  return copiado || document.execCommand("copy");
}
