// Everything that this phone keeps, as one file, and back. docs/guardado.md has the format.

import { FORMATO, nombreDe } from "../comun/partida.js";
import { pedir } from "../motor/motor.js";
import { AJUSTES, olvidarAjustes, sonAjustes } from "./ajustes.js";
import { APARTADO, claves, defectoDe, escribirJuntos, leerTexto, PREFIJO } from "./almacen.js";
import { CUENTAS, esSueldo, leerCuentas, leerSueldo, MAX_PAGADAS, SUELDO, sonCuentas } from "./cuentas.js";
import { esGuardada, estaAMedias, MAX_TERMINADAS, PARTIDA, ranuraDe, TERMINADA } from "./partidas.js";

/** @typedef {{sueldo: number, registros: Record<string, any>}} Copia */

const FIRMA = "la-mesa";
const MAX_BYTES = 5_000_000;
const MAX_REGISTROS = 500;
const PAREJA = `${PREFIJO}linea:pareja`;

/** The message names the cause, for the player. */
export class CopiaInvalida extends Error {}

/** @returns {string} */
export function exportar() {
  const registros = Object.fromEntries(
    claves(PREFIJO).flatMap((clave) => {
      const datos = leerJson(leerTexto(clave) ?? "");
      return defectoDeRegistro(clave, datos) ? [] : [[clave, datos]];
    }),
  );
  return JSON.stringify({ app: FIRMA, formato: FORMATO, sueldo: leerSueldo(), registros });
}

/**
 * Checks a file whole, replaying its matches, and changes nothing.
 * @param {Blob} archivo
 * @returns {Promise<Copia>}
 */
export async function leerCopia(archivo) {
  if (archivo.size > MAX_BYTES) throw new CopiaInvalida("El archivo pesa más de 5 MB, que es el límite.");
  if (!archivo.size) throw new CopiaInvalida("El archivo está vacío.");
  const texto = decodificar(new Uint8Array(await archivo.arrayBuffer()));
  const copia = leerJson(texto);
  if (copia === undefined && texto.includes(`"${FIRMA}"`))
    throw new CopiaInvalida("La copia está cortada o dañada.");
  if (copia?.app !== FIRMA) throw new CopiaInvalida("Ese archivo no es una copia de La Mesa.");
  const defecto = defectoDe(copia, tieneForma);
  if (defecto) throw new CopiaInvalida(defecto);
  const registros = Object.entries(copia.registros);
  if (registros.length > MAX_REGISTROS) throw new CopiaInvalida(`Trae más de ${MAX_REGISTROS} registros.`);
  for (const [clave, datos] of registros) {
    const suyo = defectoDeRegistro(clave, datos);
    if (suyo) throw new CopiaInvalida(`No se puede leer «${clave.slice(0, 60)}». ${suyo}`);
  }
  for (const [clave, { partida }] of registros) {
    if (!clave.startsWith(PARTIDA)) continue;
    await pedir("partida.abrir", { partida, mira: null }, { juego: partida.juego }).catch((error) => {
      throw new CopiaInvalida(`No se puede abrir la partida de ${nombreDe(partida.juego)}. ${error.message}`);
    });
  }
  return copia;
}

/** This phone's unfinished matches that the copy would replace. @param {Copia} copia @returns {string[]} Their games. */
export function sePerderian({ registros }) {
  return Object.entries(registros).flatMap(([clave, traida]) => {
    const propia = aMediasEn(clave);
    return propia && estaAMedias(traida) && propia.partida.id !== traida.partida.id
      ? [propia.partida.juego]
      : [];
  });
}

/**
 * Adds a copy to what this phone has, all or nothing. Counts take the larger figure, never the sum,
 * so importing twice is the same as importing once.
 * @param {Copia} copia
 */
export function importar({ sueldo, registros }) {
  const propias = claves(TERMINADA);
  const nuevos = Object.entries(registros).filter(([clave, traida]) => !sobra(clave, traida, propias));
  const cambios = new Map(
    nuevos.map(([clave, datos]) => [clave, /** @type {string | null} */ (JSON.stringify(datos))]),
  );
  if (registros[CUENTAS]) cambios.set(CUENTAS, JSON.stringify(unirCuentas(registros[CUENTAS])));
  // Coins of matches that this phone already knows of may have been collected by the house since.
  const { pagadas } = leerCuentas();
  const traeNovedad =
    !pagadas.length || registros[CUENTAS]?.pagadas.some((/** @type {string} */ id) => !pagadas.includes(id));
  if (traeNovedad) cambios.set(SUELDO, String(Math.max(sueldo, leerSueldo())));
  const terminadas = [...new Set([...propias, ...cambios.keys()])]
    .filter((c) => c.startsWith(TERMINADA))
    .sort();
  for (const clave of terminadas.slice(0, -MAX_TERMINADAS)) cambios.set(clave, null);
  if (!escribirJuntos([...cambios]))
    throw new CopiaInvalida("El almacenamiento de este teléfono está lleno o bloqueado.");
  olvidarAjustes();
}

/** Whether this phone already has that record, or a later state of it. @param {string} clave @param {any} traida @param {string[]} terminadas */
function sobra(clave, traida, terminadas) {
  if (clave === PAREJA) return leerTexto(PAREJA) !== null;
  if (!clave.startsWith(PARTIDA) && !clave.startsWith(TERMINADA)) return false;
  const { id, jugadas } = traida.partida;
  if (terminadas.some((otra) => otra.endsWith(`:${id}`))) return true;
  const propia = aMediasEn(clave)?.partida;
  return Boolean(
    propia && (propia.id === id ? propia.jugadas.length >= jugadas.length : !estaAMedias(traida)),
  );
}

/** @param {import("./cuentas.js").Cuentas} traidas */
function unirCuentas(traidas) {
  const { pagadas, marcador } = leerCuentas();
  const filas = Object.entries(traidas.marcador).map(([juego, fila]) => [
    juego,
    fila.map((n, i) => Math.max(n, marcador[juego]?.[i] ?? 0)),
  ]);
  return {
    formato: FORMATO,
    pagadas: [...new Set([...traidas.pagadas, ...pagadas])].slice(-MAX_PAGADAS),
    marcador: { ...marcador, ...Object.fromEntries(filas) },
  };
}

/** @param {string} clave */
function aMediasEn(clave) {
  const propia = clave.startsWith(PARTIDA) ? leerJson(leerTexto(clave) ?? "") : null;
  return !defectoDe(propia, esGuardada) && estaAMedias(propia) ? propia : null;
}

/** @param {string} clave @param {any} datos @returns {string} Why it has no place in a copy, or "". */
function defectoDeRegistro(clave, datos) {
  if (clave === AJUSTES) return defectoDe(datos, sonAjustes);
  if (clave === CUENTAS) return defectoDe(datos, sonCuentas);
  if (clave === PAREJA || clave.startsWith(APARTADO)) return defectoDe(datos, () => true);
  if (clave.startsWith(TERMINADA)) return defectoDe(datos, esGuardada);
  if (!clave.startsWith(PARTIDA)) return "No es de La Mesa.";
  return defectoDe(
    datos,
    (guardada) => esGuardada(guardada) && clave === PARTIDA + ranuraDe(guardada.partida),
  );
}

/** @param {any} copia */
function tieneForma({ sueldo, registros }) {
  return typeof sueldo === "number" && esSueldo(String(sueldo)) && registros.constructor === Object;
}

/** An editor may have saved the file with a byte order mark, or as UTF-16. @param {Uint8Array} bytes */
function decodificar(bytes) {
  const codificacion =
    { "255,254": "utf-16le", "254,255": "utf-16be" }[String(bytes.subarray(0, 2))] ?? "utf-8";
  try {
    return new TextDecoder(codificacion, { fatal: true }).decode(bytes);
  } catch {
    throw new CopiaInvalida("Ese archivo no es una copia de La Mesa: no es texto en UTF-8.");
  }
}

/** @param {string} texto */
function leerJson(texto) {
  try {
    return JSON.parse(texto);
  } catch {
    return undefined;
  }
}
