// What a finished match is worth, as a row of the ledger.

import { nivelMasSuave, ROLES } from "../comun/nombres.js";
import { FINAL } from "./entradas.js";

/** @import {Cabecera, Desenlace, Rol} from "../comun/tipos.js" */
/** @import {Fila} from "./entradas.js" */

export const PAGOS = {
  ia: { gana: { facil: 8, normal: 15, dificil: 25 }, empata: 4, pierde: 2 },
  local: 10,
  linea: { gana: 12, resto: 6 },
};

/** What an online match gives one of the couple. @param {Fila} fila @param {Rol} rol */
export function premioEnLinea(fila, rol) {
  return fila[3][ROLES.indexOf(rol)] === "g" ? PAGOS.linea.gana : PAGOS.linea.resto;
}

/**
 * @param {Cabecera} cabecera
 * @param {Desenlace} desenlace
 * @param {{n: number, huella: string, fecha: number}} bitacora Its log's length and hash, and when it ended.
 * @returns {Fila}
 */
export function filaDe({ juego, modo, asientos, apuesta }, desenlace, { n, huella, fecha }) {
  const { resultados, bandos, rendido } = desenlace;
  const suyos = ROLES.map((rol) => asientos.findIndex(({ persona }) => persona === rol));
  const bandoDe = (/** @type {number} */ asiento) => bandos.find((bando) => bando.includes(asiento));
  const solo = asientos.findIndex(({ ia }) => !ia);
  const nivel =
    nivelMasSuave(asientos.filter((_, asiento) => bandoDe(asiento) !== bandoDe(solo))) ?? "normal";
  const enfrentados = !suyos.includes(-1) && bandoDe(suyos[0]) !== bandoDe(suyos[1]);

  const rival = modo === "ia" ? nivel : enfrentados ? "pareja" : "";
  const como = suyos.map((asiento) => resultados[asiento]?.[0] ?? "-").join("");
  const final = rendido === null ? FINAL.propio : FINAL.rendicion;
  /** @type {Fila} */
  const fila = [
    Math.max(0, Math.floor(fecha / 60_000)),
    juego,
    rival,
    como,
    PAGOS.local,
    final,
    n,
    huella.slice(0, 8),
  ];
  if (modo === "linea") fila[4] = premioEnLinea(fila, "el") + premioEnLinea(fila, "ella");
  if (modo === "ia")
    fila[4] = resultados[solo] === "gana" ? PAGOS.ia.gana[nivel] : PAGOS.ia[resultados[solo] ?? "pierde"];

  const [deEl, deElla] = suyos.map((asiento) => desenlace.records[asiento] ?? null);
  const hayRecords = deEl !== null || deElla !== null;
  if (hayRecords || apuesta)
    fila[8] = { ...(hayRecords && { records: [deEl, deElla] }), ...(apuesta && { apuesta }) };
  return fila;
}
