// The view's own timing on top of the table's: a brisker pace, time to read, and dropping an animation.

/** @import { Contexto, Ritmo } from "../../comun/tipos.js" */

/**
 * @param {Pick<Contexto, "ritmo" | "leccion">} ctx
 * @param {() => boolean} hayQueLeer Whether something is on screen only to be read.
 */
export function crearCompas({ ritmo: base, leccion }, hayQueLeer) {
  let prisa = 1;
  let corte = new AbortController();
  /** @type {{fin: Promise<void>, acabar: () => void} | null} */
  let lectura = null;

  /** @type {(paso: Promise<void>) => Promise<void>} After a cut, whatever awaited the step never resumes. */
  function vigente(paso) {
    const { signal } = corte;
    return new Promise((seguir) => paso.then(() => signal.aborted || seguir()));
  }

  /** @type {Ritmo} */
  const ritmo = {
    ms: (ms) => base.ms(ms / prisa),
    esperar: (ms) => vigente(base.esperar(ms / prisa)),
    animar(el, cuadros, opciones) {
      const {
        duration,
        delay = 0,
        ...resto
      } = typeof opciones === "number" ? { duration: opciones } : opciones;
      return vigente(
        base.animar(el, cuadros, { ...resto, duration: Number(duration) / prisa, delay: delay / prisa }),
      );
    },
  };

  return {
    ritmo,
    /**
     * Runs an animation `veces` times as fast. It resolves when that ends or is cut.
     * @param {number} veces
     * @param {() => Promise<void>} animacion
     */
    async tocar(veces, animacion) {
      corte = new AbortController();
      const cortada = new Promise((seguir) => corte.signal.addEventListener("abort", seguir));
      prisa = veces;
      await Promise.race([animacion(), cortada]);
      prisa = 1;
    },
    /** Drops the animation under way, so that it cannot paint over a newer state. */
    cortar() {
      corte.abort();
      corte = new AbortController();
    },
    /** @param {number} ms How long something just shown takes to read. */
    darTiempo(ms) {
      if (!hayQueLeer()) return;
      let acabar = () => {};
      /** @type {Promise<void>} */
      const fin = new Promise((seguir) => {
        acabar = seguir;
        if (!leccion) base.esperar(ms).then(seguir);
      });
      lectura = { fin, acabar };
    },
    /** Ends that time if the player has dismissed it. */
    revisarLectura: () => hayQueLeer() || lectura?.acabar(),
    /** Resolves when it has been dismissed or its time is up. */
    esperarLectura: () => vigente(lectura?.fin ?? Promise.resolve()),
  };
}
