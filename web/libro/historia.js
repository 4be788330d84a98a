// The couple's story, worked out from the ledger's results: by month, streaks and records.

import { ROLES } from "../comun/nombres.js";
import { SITIO } from "../comun/sitio.js";
import { ganadorDe, tanteo } from "./cuentas.js";

/** @import {Rol} from "../comun/tipos.js" */
/** @import {Resultado} from "./cuentas.js" */

/** @param {Resultado[]} lista */
const entreLosDos = (lista) =>
  lista.filter((resultado) => resultado.rival === "pareja" && ganadorDe(resultado) >= 0);

/** @param {Resultado[]} lista The oldest first. @returns {{mes: Date, tanteo: number[]}[]} The latest first, by the local calendar. */
export function porMes(lista) {
  /** @type {Map<number, Resultado[]>} */
  const meses = new Map();
  for (const resultado of entreLosDos(lista)) {
    const dia = new Date(resultado.fecha);
    const mes = new Date(dia.getFullYear(), dia.getMonth()).getTime();
    if (!meses.get(mes)?.push(resultado)) meses.set(mes, [resultado]);
  }
  return [...meses].reverse().map(([mes, suyos]) => ({ mes: new Date(mes), tanteo: tanteo(suyos) }));
}

/** Wins running between the two, for Él and for Ella. A tie ends both. @param {Resultado[]} lista The oldest first. */
export function rachas(lista) {
  const [actual, mejor] = [0, 1].map(() => [0, 0]);
  for (const resultado of entreLosDos(lista)) {
    for (const i of [0, 1]) {
      actual[i] = ganadorDe(resultado) === i ? actual[i] + 1 : 0;
      mejor[i] = Math.max(mejor[i], actual[i]);
    }
  }
  return { actual, mejor };
}

/**
 * Each one's best figure in each game that has a record. The first to reach a figure keeps it.
 * @param {Resultado[]} lista The oldest first.
 * @returns {{juego: string, rol: Rol, cifra: number, id: string, fecha: number}[]} A game's best first.
 */
export function records(lista) {
  return Object.entries(SITIO.juegos).flatMap(([juego, { record }]) => {
    const signo = record?.menor ? 1 : -1;
    const mejores = ROLES.flatMap((rol, i) =>
      lista
        .flatMap(({ id, fecha, records, juego: suyo }) => {
          const cifra = records?.[i];
          return record && suyo === juego && typeof cifra === "number"
            ? { juego, rol, cifra, id, fecha }
            : [];
        })
        .sort((a, b) => signo * (a.cifra - b.cifra))
        .slice(0, 1),
    );
    return mejores.sort((a, b) => signo * (a.cifra - b.cifra));
  });
}
