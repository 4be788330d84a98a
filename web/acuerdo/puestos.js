// Who plays each seat, and who may write an entry for it.

import { esJugada, esRenuncia } from "./copia.js";

/** @import {Movimiento, Nivel} from "../comun/tipos.js" */
/** @import {Firmada} from "../partida/tipos.js" */
/** @import {Acuerdo} from "./copia.js" */

/**
 * @typedef {object} Puesto
 * @property {string | null} persona Whose it is; null for one that was always an AI's.
 * @property {Nivel | null} ia
 * @property {string} escritor The one device that writes its moves.
 * @property {number} relevos How many times it has changed hands.
 * @property {boolean} retirado
 * @property {boolean} delega
 */

/** @param {Acuerdo} cabecera @param {Movimiento[]} jugadas @returns {Puesto[]} */
export function puestosDe({ asientos, linea }, jugadas) {
  const puestos = asientos.map(({ persona = null, ia }, asiento) => ({
    persona,
    ia,
    escritor: linea?.escritores[asiento] ?? "",
    relevos: 0,
    retirado: false,
    delega: false,
  }));
  for (const entrada of jugadas) aplicar(puestos, entrada);
  return puestos;
}

/** @param {Puesto[]} puestos @param {Movimiento} entrada */
function aplicar(puestos, { t, asiento, ia, pluma, si }) {
  const puesto = Number.isInteger(asiento) && puestos[asiento];
  if (!puesto) return;
  if (t === "relevo") Object.assign(puesto, { ia, escritor: pluma, relevos: puesto.relevos + 1 });
  if (t === "retirarse") Object.assign(puesto, { ia, retirado: true });
  if (t === "delegar") puesto.delega = Boolean(si);
}

/**
 * What a phone knows of where some entries come from. Anyone may pass on what others wrote, so an entry that
 * does not come from its author is refused when that author is in a position to deny it.
 * @typedef {object} Testigo
 * @property {{quien: string, escritor: string}} yo
 * @property {string} remitente The person who sent them.
 * @property {"reencuentro" | "al paso" | "buzon"} via
 *   From a page with which this one has yet to be in step, or has been; or from the mailbox.
 * @property {boolean} escogida A player picked that copy.
 * @property {(persona: string, entrada: Movimiento, n: number) => boolean} avala
 *   Whether that person's own copy holds the entry, which makes the log `n` long.
 * @property {(persona: string) => boolean} presente
 * @property {(escritor: string) => boolean} estuvo Whether that device is known, and is not here to be asked.
 * @property {(persona: string, alPaso: boolean) => boolean} cedible Whether their seat may be handed to the AI.
 */

/** @param {Acuerdo} cabecera @param {Movimiento[]} previas @param {Firmada[]} firmadas @param {Testigo} testigo */
export function sonDeSusAutores(cabecera, previas, firmadas, testigo) {
  const puestos = puestosDe(cabecera, previas);
  return firmadas.every((firmada, i) => {
    const vale = esDeSuAutor(firmada, puestos[firmada.asiento], previas.length + i + 1, testigo);
    aplicar(puestos, firmada.entrada);
    return vale;
  });
}

/** @param {Firmada} firmada @param {Puesto} puesto @param {number} n @param {Testigo} testigo */
function esDeSuAutor({ entrada, porEncargo }, { persona, ia, escritor }, n, testigo) {
  const { yo, remitente, via } = testigo;
  const [jugada, renuncia] = [esJugada(entrada), esRenuncia(entrada)];
  const aLaIa = entrada.t === "relevo" && entrada.ia;
  if (porEncargo || (ia && (jugada || aLaIa))) return true;
  if (persona === null) return false;
  if (persona === remitente || testigo.avala(persona, entrada, n)) return true;
  if (testigo.escogida && !renuncia) return true;
  if (aLaIa) return testigo.cedible(persona, via === "al paso");

  const autor = (!jugada && entrada.pluma) || escritor;
  // A browser that is killed can lose its last save.
  if (autor === yo.escritor) return via === "reencuentro" && !renuncia;
  if (persona !== yo.quien) return !testigo.presente(persona) || (via !== "al paso" && !renuncia);
  const dudosa = renuncia || via === "al paso" || (via === "buzon" && !jugada);
  return !dudosa || testigo.estuvo(autor);
}
