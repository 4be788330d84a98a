/** Those who want to hear of something. @template {unknown[]} A */
export class Oyentes {
  /** @type {Set<(...datos: A) => void>} */
  #oyentes = new Set();

  /** @param {(...datos: A) => void} oyente @param {AbortSignal} [hasta] */
  agregar = (oyente, hasta) => {
    if (hasta?.aborted) return;
    this.#oyentes.add(oyente);
    hasta?.addEventListener("abort", () => this.#oyentes.delete(oyente));
  };

  /** @param {A} datos */
  avisar(...datos) {
    for (const oyente of [...this.#oyentes]) if (this.#oyentes.has(oyente)) oyente(...datos);
  }
}
