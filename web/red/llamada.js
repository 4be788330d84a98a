// One call to the mailbox, in PostgREST's form, and the cause when it fails.

/** @import {Servidor} from "./conexion.js" */

const PLAZO_MS = 15_000;
/** Browsers let requests outlive their page only while they add up to under 64 kB. */
const BYTES_QUE_SOBREVIVEN = 32_000;

/** What a player reads for each cause. */
const CAUSAS = {
  ausente: "Este sitio no tiene buzón: para que llegue una jugada, los dos deben tener La Mesa abierta.",
  caido: "El buzón no responde.",
  lento: "El buzón se está demorando en responder.",
  clave: "El servidor no acepta la clave de este sitio.",
  cuota: "El servidor ya gastó su cupo de este mes.",
  cerrado: "Este buzón no está recibiendo parejas nuevas.",
  lleno: "El buzón está lleno.",
  grande: "Esto es demasiado grande para el buzón.",
  ritmo: "El buzón recibió demasiados envíos seguidos y pide esperar un momento.",
  invalido: "El buzón no entendió el envío.",
  destino: "El buzón no sabe mandarle avisos a ese celular.",
  mudo: "Este servidor no puede mandar avisos.",
};
/** @typedef {keyof typeof CAUSAS} Causa */

/** A relay from before the mailbox answers 405. @type {Record<number, Causa>} */
const POR_ESTADO = {
  401: "clave",
  402: "cuota",
  403: "clave",
  404: "ausente",
  405: "ausente",
  413: "grande",
  429: "ritmo",
};

export class ErrorDeBuzon extends Error {
  /** @param {Causa} causa */
  constructor(causa) {
    super(CAUSAS[causa]);
    this.causa = causa;
  }
}

let bytesEnCamino = 0;

/**
 * @param {{servidor: Servidor, fetch?: typeof globalThis.fetch, plazo?: number}} via
 * @param {"dejar" | "recoger" | "timbrar" | "latir"} funcion
 * @param {object} argumentos
 * @returns {Promise<any>} Rejects only with an ErrorDeBuzon.
 */
export async function llamar({ servidor, fetch = globalThis.fetch, plazo = PLAZO_MS }, funcion, argumentos) {
  const body = JSON.stringify(argumentos);
  // A move made just before closing the app still gets out.
  const keepalive = funcion !== "recoger" && bytesEnCamino + body.length <= BYTES_QUE_SOBREVIVEN;
  const reservados = keepalive ? body.length : 0;
  const signal = AbortSignal.timeout(plazo);
  bytesEnCamino += reservados;
  try {
    const respuesta = await fetch(`${servidor.url}/rest/v1/rpc/mesa_${funcion}`, {
      method: "POST",
      // A publishable key is no JWT, so there is no Authorization.
      headers: { apikey: servidor.clave, "Content-Type": "application/json" },
      body,
      keepalive,
      signal,
    });
    if (!respuesta.ok) throw new ErrorDeBuzon(POR_ESTADO[respuesta.status] ?? "caido");
    const datos = await respuesta.json();
    if (datos.ok === true) return datos;
    throw new ErrorDeBuzon(Object.hasOwn(CAUSAS, datos.causa) ? datos.causa : "caido");
  } catch (error) {
    throw error instanceof ErrorDeBuzon ? error : new ErrorDeBuzon(signal.aborted ? "lento" : "caido");
  } finally {
    bytesEnCamino -= reservados;
  }
}
