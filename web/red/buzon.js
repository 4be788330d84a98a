// The mailbox's client: a couple's box, in which each device has slots of its own. See docs/buzon.md.
// There are no cursors: it says which fingerprints it has and gets the rest, so a box that was wiped or
// rolled back needs no special case.

import { aBase64 } from "./base64.js";
import { ErrorDeBuzon, llamar } from "./llamada.js";
import { derivar } from "./sello.js";
import { crearSobres, huellaDe } from "./sobres.js";

/** @import {Servidor} from "./conexion.js" */
/** @typedef {import("./sobres.js").Contenido & {huella: string}} Recibido */
/** @typedef {{destino: string, contacto: string}} Timbre Where a device is rung, and the site that it subscribed on. */
/** @typedef {ReturnType<typeof crearBuzon>} Buzon */

const MAX_LETRAS = 128_000;
/** More than the fullest box takes. */
const MAX_TANDAS = 16;

/** What opens the couple's box. @param {string} secreto */
export const llaveDe = (secreto) => aBase64(derivar(secreto, "buzon", 32));

/**
 * Every method rejects only with an ErrorDeBuzon, and none retries.
 * @param {object} como
 * @param {Servidor} como.servidor
 * @param {string} como.secreto The pairing's.
 * @param {string} como.aparato This device's id.
 * @param {string[]} [como.conocidos] Fingerprints of envelopes that need not be fetched again.
 * @param {typeof fetch} [como.fetch]
 * @param {number} [como.plazo] Milliseconds that a call may take.
 */
export function crearBuzon({ secreto, aparato, conocidos = [], ...via }) {
  const sobres = crearSobres(secreto);
  const llave = llaveDe(secreto);
  const yo = sobres.ocultar(aparato);
  /** Fingerprints of the other devices' envelopes that the caller has. */
  let leidos = new Set(conocidos);
  /** What the box is known to hold in this device's slots. @type {Map<string, string>} */
  const guardados = new Map();
  /** The last thing asked for each slot, how many writes are under way, and the last of those. @type {Map<string, Casilla>} */
  const casillas = new Map();
  /** @typedef {{id: string, sobre: ReturnType<typeof sobres.preparar> | null, enCurso: number, cola: Promise<void>, cuando: number}} Casilla */
  let reloj = 0;
  /** @type {Promise<unknown>} */
  let recogida = Promise.resolve();

  /** A slot's writes go one at a time, and each sends the newest contents. @param {string} nombre @param {Casilla["sobre"]} sobre */
  function escribir(nombre, sobre) {
    const casilla = casillas.get(nombre) ?? {
      id: sobres.ocultar(nombre),
      sobre,
      enCurso: 0,
      cola: Promise.resolve(),
      cuando: 0,
    };
    casillas.set(nombre, casilla);
    casilla.sobre = sobre;
    casilla.enCurso++;
    const envio = casilla.cola.then(() => enviar(casilla)).finally(() => casilla.enCurso--);
    casilla.cola = envio.catch(() => {});
    return envio;
  }

  /** @param {Casilla} casilla */
  async function enviar(casilla) {
    const { id, sobre } = casilla;
    if (sobre && guardados.get(id) === sobre.huella) return;
    const texto = sobre?.cerrar() ?? null;
    if (texto && texto.length > MAX_LETRAS) throw new ErrorDeBuzon("grande");
    // A write whose answer is lost may have landed, or not.
    guardados.delete(id);
    casilla.cuando = Infinity;
    try {
      await llamar(via, "dejar", { llave, aparato: yo, casilla: id, sobre: texto });
    } finally {
      casilla.cuando = ++reloj;
    }
    if (sobre) guardados.set(id, sobre.huella);
  }

  /** @param {Recibido[]} recibidos @returns {Promise<boolean>} Whether there is more. */
  async function traerTanda(recibidos) {
    const pedida = ++reloj;
    const tanda = await llamar(via, "recoger", { llave, aparato: yo, tengo: [...leidos] });
    const textos = (/** @type {unknown} */ lista) =>
      Array.isArray(lista) && lista.every((x) => typeof x === "string");
    if (!textos(tanda.sobres) || !textos(tanda.sobran) || !tanda.mios) throw new ErrorDeBuzon("caido");
    leidos = new Set([...leidos].filter((huella) => !tanda.sobran.includes(huella)));
    for (const sobre of tanda.sobres) {
      const [huella, contenido] = [huellaDe(sobre), sobres.abrir(sobre)];
      if (contenido && contenido.aparato !== aparato) recibidos.push({ ...contenido, huella });
      leidos.add(huella);
    }
    // The answer says nothing sure of a slot that was written while it was on its way.
    const dudosas = new Set(
      [...casillas.values()].filter(({ cuando }) => cuando > pedida).map(({ id }) => id),
    );
    for (const id of guardados.keys()) if (!dudosas.has(id)) guardados.delete(id);
    for (const [id, huella] of Object.entries(tanda.mios)) if (!dudosas.has(id)) guardados.set(id, huella);
    return tanda.mas === true;
  }

  async function traerTodo() {
    /** @type {Recibido[]} */
    const recibidos = [];
    let mas = await traerTanda(recibidos);
    // What has arrived is handed over even if the rest fails: the next call brings that.
    for (let n = 1; mas && n < MAX_TANDAS; n++) mas = await traerTanda(recibidos).catch(() => false);
    const faltan = [...casillas]
      .filter(([, { id, sobre, enCurso }]) => sobre && !enCurso && guardados.get(id) !== sobre.huella)
      .map(([nombre]) => nombre);
    return { sobres: recibidos, faltan };
  }

  return {
    /**
     * Resolves once the box holds this, or something left later under that name. It costs no request if
     * the box is known to hold it already.
     * @param {string} nombre @param {unknown} datos JSON data.
     */
    dejar: (nombre, datos) => escribir(nombre, sobres.preparar({ aparato, nombre, datos })),

    /** @param {string} nombre */
    quitar: (nombre) => escribir(nombre, null),

    /** The other devices' envelopes that are new, and the names left through this client that the box lacks. */
    recoger() {
      const esta = recogida.then(traerTodo);
      recogida = esta.catch(() => {});
      return esta;
    },

    /** Asks the mailbox to wake a closed phone. @param {Timbre} timbre */
    async timbrar({ destino, contacto }) {
      const vapid = await import("./vapid.js").catch(() => null);
      if (!vapid) throw new ErrorDeBuzon("caido");
      let firma;
      try {
        firma = vapid.firmar(secreto, destino, contacto);
      } catch {
        throw new ErrorDeBuzon("destino");
      }
      await llamar(via, "timbrar", { llave, destino, firma });
    },
  };
}
