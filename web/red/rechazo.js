// Why the server turned us away, and how long to leave it alone. Supabase suspends a project whose
// clients reconnect in a loop.

/** @typedef {keyof typeof RECHAZOS} Rechazo */

/** Realtime's words for each, the least wait after it, and what a player reads. */
const RECHAZOS = {
  cuota: {
    palabras: /quota|disabled|restricted/i,
    espera: 300_000,
    frase: "El servidor ya gastó su cupo de este mes. Las partidas siguen guardadas en cada celular.",
  },
  // Its limits are averages over a minute, so coming straight back only prolongs them.
  ritmo: {
    palabras: /rate ?limit|too.?many/i,
    espera: 15_000,
    frase: "El servidor está muy ocupado y pidió esperar un momento. Seguimos intentando.",
  },
  clave: {
    palabras: /jwt|token|unauthorized|private|tenant ?not ?found/i,
    espera: 60_000,
    frase: "El servidor no acepta la clave de este sitio. Cuéntale a quien lo instaló.",
  },
};
const PRIMERA_ESPERA_MS = 200;
const MAX_ESPERA_MS = 20_000;

/** What the server last said to this page, until it lets us in. @type {{rechazo: Rechazo | null}} */
export const ultimo = { rechazo: null };

/** @param {string} motivo The server's. @returns {Rechazo | null} */
export function rechazoDe(motivo) {
  const nombres = /** @type {Rechazo[]} */ (Object.keys(RECHAZOS));
  return nombres.find((nombre) => RECHAZOS[nombre].palabras.test(motivo)) ?? null;
}

/** @param {Rechazo} rechazo */
export const fraseDe = (rechazo) => RECHAZOS[rechazo].frase;

/**
 * Up to twice the least wait, at random, so that phones which fell together do not come back together.
 * @param {number} fallos Earlier failures in a row. @param {Rechazo | null} rechazo
 */
export function esperaTras(fallos, rechazo) {
  const creciente = Math.min(PRIMERA_ESPERA_MS * 1.4 ** fallos, MAX_ESPERA_MS);
  return Math.max(creciente, rechazo ? RECHAZOS[rechazo].espera : 0) * (1 + Math.random());
}
