// The shape of a saved match. The rules check the rest when it is opened. docs/guardado.md describes it.

import * as v from "valibot";
import { encadenar } from "../comun/huella.js";
import { MAX_UNIDADES, MODOS, NIVELES } from "../comun/nombres.js";
import { SITIO } from "../comun/sitio.js";
import { FORMATO, PREFIJO } from "../guardado/almacen.js";

/** @import {Bitacora, Cabecera, Desenlace, Movimiento} from "../comun/tipos.js" */

/**
 * @typedef {object} Guardada
 * @property {Bitacora} partida
 * @property {number | null} yo The seat of whoever holds this phone.
 * @property {any} notas The view's own JSON.
 * @property {Record<string, any>} extra What the table's capabilities keep, each under its key.
 * @property {number} fecha When its log last changed, in ms since 1970.
 * @property {number | null} turno Whose turn it is, for the menu, which has no rules; null if not known.
 * @property {number} visto How much of the log a table has shown here.
 * @property {Desenlace | null} desenlace
 */

export const PARTIDA = `${PREFIJO}partida:`;
export const MAX_JUGADAS = 50_000;
export const MAX_ASIENTOS = 6;

const cuenta = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const cuentas = v.array(cuenta);
const clave = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const texto = v.pipe(v.string(), v.maxLength(MAX_UNIDADES));
/** @param {() => object} conocidos @param {string} que */
const unoDe = (conocidos, que) =>
  v.pipe(
    v.string(),
    v.check(
      (valor) => Object.hasOwn(conocidos(), valor),
      ({ input }) => `Esta mesa no tiene ${que} «${input.slice(0, 40)}».`,
    ),
  );

/** How someone appears. The colour goes into a style, where anything else could fetch a URL. */
export const esquemaDePerfil = v.object({
  nombre: texto,
  muneco: unoDe(() => SITIO.munecos, "el muñeco"),
  color: v.pipe(
    v.string(),
    v.regex(/^#[0-9a-f]{6}$/i, ({ input }) => `«${input.slice(0, 40)}» no es un color.`),
  ),
});

const asiento = v.object({
  ...esquemaDePerfil.entries,
  ia: v.nullable(unoDe(() => NIVELES, "el nivel")),
  persona: v.nullable(clave),
});

/** What all the phones of a match agree on: its header, less `formato` and each one's own seed. */
export const esquemaDeAcuerdo = v.object({
  id: clave,
  juego: unoDe(() => SITIO.juegos, "el juego"),
  reglas: cuenta,
  modo: unoDe(() => MODOS, "el modo"),
  opciones: v.record(v.string(), v.union([v.string(), v.number()])),
  empieza: cuenta,
  asientos: v.pipe(v.array(asiento), v.minLength(2), v.maxLength(MAX_ASIENTOS)),
  linea: v.nullable(v.object({ grupo: clave, ronda: cuenta, escritores: v.array(clave) })),
  apuesta: v.nullable(v.object({ id: clave, texto, victorias: cuenta })),
});

const desenlace = v.object({
  resultados: v.array(v.picklist(["gana", "empata", "pierde"])),
  puestos: cuentas,
  bandos: v.array(cuentas),
  marcas: v.array(v.string()),
  records: v.array(v.nullable(v.number())),
  rendido: v.nullable(cuenta),
  suplidos: cuentas,
});

export const esquemaDeGuardada = /** @type {v.GenericSchema<Guardada>} */ (
  /** @type {unknown} */ (
    v.pipe(
      v.object({
        partida: v.object({
          formato: v.literal(FORMATO),
          ...esquemaDeAcuerdo.entries,
          semilla: v.string(),
          jugadas: v.custom(Array.isArray),
          fin: v.nullable(v.object({ ganadores: cuentas })),
        }),
        yo: v.nullable(cuenta),
        notas: v.optional(v.any(), null),
        extra: v.record(v.string(), v.any()),
        fecha: v.number(),
        turno: v.nullable(cuenta),
        visto: cuenta,
        desenlace: v.nullable(desenlace),
      }),
      v.check(({ partida, yo, turno }) =>
        [partida.empieza, yo ?? 0, turno ?? 0].every((a) => a in partida.asientos),
      ),
    )
  )
);

/** Where a match is saved. @param {Pick<Cabecera, "juego" | "modo"> & {linea?: {grupo: string} | null}} cabecera */
export function ranuraDe({ juego, modo, linea }) {
  if (linea?.grupo.startsWith("sala-")) return linea.grupo.replace("-", ":");
  return linea ? `${juego}:${modo}:${linea.grupo}` : `${juego}:${modo}`;
}

/** @param {Cabecera} cabecera @returns {Omit<Cabecera, "formato" | "semilla">} */
export function acuerdoDe({ id, juego, reglas, modo, opciones, empieza, asientos, linea, apuesta }) {
  return { id, juego, reglas, modo, opciones, empieza, asientos, linea, apuesta };
}

/** The hash of a match with no entries. @param {Omit<Cabecera, "formato" | "semilla">} acuerdo */
export const primeraHuella = (acuerdo) => encadenar("", acuerdoDe(/** @type {Cabecera} */ (acuerdo)));

/** @param {string} previa @param {Movimiento[]} entradas */
export const huellaTras = (previa, entradas) => entradas.reduce(encadenar, previa);

/** Whether there is anything to lose. @param {Pick<Bitacora, "jugadas" | "fin" | "modo"> | undefined} partida */
export const estaAMedias = (partida) =>
  Boolean(partida && !partida.fin && (partida.jugadas.length || partida.modo === "linea"));
