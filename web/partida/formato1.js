// Format 1's records, as format 2's. Two phones that migrate one online match get the same hashes.

import * as v from "valibot";
import { esDeSala, ROLES } from "../comun/nombres.js";
import {
  APARTADO,
  comoRegistro,
  examinar,
  FORMATO,
  leerJson,
  MAS_NUEVA,
  PREFIJO,
} from "../guardado/almacen.js";
import { FINAL } from "../libro/entradas.js";
import { SIN_GRUPO } from "../libro/libro.js";
import { filaDe, PAGOS } from "../libro/premios.js";
import { grupoDe, leerVinculo, VINCULO } from "../libro/vinculo.js";
import { TERMINADA } from "./archivo.js";
import { esquemaDeGuardada, huellaTras, PARTIDA, primeraHuella, ranuraDe } from "./formato.js";
import { premioDe } from "./partidas.js";

/** @import {Desenlace} from "../comun/tipos.js" */
/** @import {Almacen, Escritura} from "../guardado/almacen.js" */
/** @import {Entradas} from "../libro/entradas.js" */
/** @import {Libro, Pagina} from "../libro/libro.js" */
/** @import {Guardada} from "./formato.js" */

const CUENTAS = `${PREFIJO}cuentas`;
/** What the purse gets for a match of which only the id was kept. */
const POR_OLVIDADA = 2;

const cuenta = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const esquemaDeCuentas = v.object({
  pagadas: v.array(v.pipe(v.string(), v.maxLength(64), v.minLength(1))),
  marcador: v.record(v.pipe(v.string(), v.regex(/^\w{1,64}$/)), v.tuple([cuenta, cuenta, cuenta])),
});

/**
 * @param {Record<string, any>} registros Of format 1, by key.
 * @param {{secreto: string, confirmado?: boolean} | null} vinculo The pairing that they were stored under.
 * @returns {{registros: Record<string, any>, cuentas: Pagina, claves: Record<string, string>, defectos: Record<string, string>}}
 *   `claves` has each record's new key; `defectos`, why some could not be read.
 */
export function deFormato1(registros, vinculo) {
  const grupo = typeof vinculo?.secreto === "string" ? grupoDe(vinculo.secreto) : SIN_GRUPO;
  /** @type {ReturnType<typeof deFormato1>} */
  const salida = { registros: {}, cuentas: { grupos: {}, pagado: {} }, claves: {}, defectos: {} };
  /** @type {Map<string, Guardada>} */
  const terminadas = new Map();
  for (const [clave, registro] of Object.entries(registros)) {
    if (clave === CUENTAS) continue;
    let [nueva, datos] = [clave, { ...registro, formato: FORMATO }];
    if (clave.startsWith(PARTIDA) || clave.startsWith(TERMINADA)) {
      const sala = clave.startsWith(`${PARTIDA}sala:`) && clave.slice(PARTIDA.length).replace(":", "-");
      const lectura = examinar(migrarPartida(registro, sala || grupo), esquemaDeGuardada);
      if (!lectura.datos) {
        salida.defectos[clave] = lectura.defecto;
        continue;
      }
      datos = { formato: FORMATO, ...lectura.datos };
      if (clave.startsWith(PARTIDA) && datos.partida.linea) nueva = PARTIDA + ranuraDe(datos.partida);
      // The archive's copy has the better date, and the slot's the header that the phones agreed on.
      if (datos.desenlace && (datos.partida.linea || !terminadas.has(datos.partida.id)))
        terminadas.set(datos.partida.id, datos);
    }
    salida.claves[clave] = nueva;
    salida.registros[nueva] = datos;
  }
  if (CUENTAS in registros) {
    const { datos, defecto } = examinar({ ...registros[CUENTAS], formato: FORMATO }, esquemaDeCuentas);
    if (datos) salida.cuentas = migrarCuentas(datos, terminadas, vinculo?.confirmado ? grupo : SIN_GRUPO);
    else salida.defectos[CUENTAS] = defecto;
  }
  return salida;
}

/** Brings a phone's storage up to date, all or nothing. Doing it again changes nothing. @param {Almacen} almacen @param {Libro} libro */
export function migrar(almacen, libro) {
  devolverApartados(almacen);
  convertir(almacen, libro);
  libro.refrescar();
  // At every start, since the ledger's own note of its pairing may be damaged or never have been written.
  const vinculo = leerVinculo(almacen);
  if (vinculo?.confirmado) libro.emparejar(grupoDe(vinculo.secreto), vinculo.rol);
}

/** @param {Almacen} almacen @param {Libro} libro */
function convertir(almacen, libro) {
  const viejos = almacen.claves(PREFIJO).flatMap((clave) => {
    const texto = almacen.leerTexto(clave);
    const registro = texto?.startsWith(`{"formato":${FORMATO},`) ? null : leerJson(texto);
    return registro?.formato === 1 ? [[clave, registro]] : [];
  });
  if (!viejos.length) return;
  const vinculo = leerJson(almacen.leerTexto(VINCULO)) ?? null;
  const { registros, cuentas, claves, defectos } = deFormato1(Object.fromEntries(viejos), vinculo);
  for (const [clave, defecto] of Object.entries(defectos)) almacen.apartar(clave, "Algo guardado", defecto);
  /** @type {Escritura[]} */
  const cambios = libro.alRecibir([cuentas]).cambios;
  for (const [vieja, nueva] of Object.entries(claves)) {
    if (vieja === nueva || almacen.leerTexto(nueva) === null)
      cambios.push([nueva, comoRegistro(registros[nueva])]);
  }
  // What is removed goes last, in case the browser is killed on the way.
  for (const vieja of [...Object.keys(claves), CUENTAS])
    if (claves[vieja] !== vieja) cambios.push([vieja, null]);
  if (!almacen.escribirJuntos(cambios)) almacen.recordar(cambios);
}

/** A tab that still runs an older build sets aside whatever this one writes. @param {Almacen} almacen */
function devolverApartados(almacen) {
  for (const apartado of almacen.claves(APARTADO)) {
    const { clave, motivo, texto } = leerJson(almacen.leerTexto(apartado)) ?? {};
    const vuelve =
      motivo === MAS_NUEVA && String(clave).startsWith(PREFIJO) && leerJson(texto)?.formato === FORMATO;
    if (vuelve && almacen.leerTexto(clave) === null) {
      almacen.escribirJuntos([
        [apartado, null],
        [clave, texto],
      ]);
    }
  }
}

/** @param {any} guardada @param {string} grupo @returns {unknown} Anything, if it was damaged. */
function migrarPartida(guardada, grupo) {
  const { partida, yo, extra } = guardada;
  if (!Array.isArray(partida?.asientos) || !Array.isArray(partida.jugadas)) return null;
  const { linea, ...resto } = extra ?? {};
  // An archived online match kept no list of who sat where; the couple's is told by its dolls.
  const esDeLaPareja =
    partida.modo !== "linea" ||
    String(partida.asientos.map((/** @type {any} */ a) => a?.nombre + a?.muneco)) === "Élel,Ellaella";
  const asientos = partida.asientos.map((/** @type {any} */ asiento, /** @type {number} */ i) => ({
    ...asiento,
    persona: linea ? linea.personas?.[i] : esDeLaPareja && !asiento?.ia ? (ROLES[i] ?? null) : null,
  }));
  return {
    ...guardada,
    formato: FORMATO,
    partida: {
      ...partida,
      formato: FORMATO,
      asientos,
      linea: linea ? { grupo, ronda: linea.ronda, escritores: linea.plumas } : null,
      apuesta: null,
    },
    yo,
    extra: resto,
    fecha: Number(guardada.fecha) || 0,
    turno: null,
    visto: partida.jugadas.length,
    desenlace: Array.isArray(partida.fin?.ganadores) ? desenlaceDe(partida) : null,
  };
}

/** As much as can be told without the rules. @param {any} partida @returns {Desenlace} */
function desenlaceDe({ asientos, jugadas, fin: { ganadores } }) {
  const todos = /** @type {number[]} */ ([...asientos.keys()]);
  const relevos = jugadas.filter((/** @type {any} */ entrada) => entrada?.t === "relevo");
  const suplidos = todos.filter(
    (a) => !asientos[a]?.ia && relevos.findLast((/** @type {any} */ r) => r.asiento === a)?.ia,
  );
  const gana = ganadores.length > 1 ? "empata" : "gana";
  return {
    resultados: todos.map((a) => (ganadores.includes(a) && !suplidos.includes(a) ? gana : "pierde")),
    puestos: todos.map((a) => (ganadores.includes(a) ? 1 : ganadores.length + 1)),
    bandos: todos.map((a) => [a]),
    marcas: [],
    records: [],
    rendido: jugadas.at(-1)?.t === "rendirse" ? jugadas.at(-1).asiento : null,
    suplidos,
  };
}

/** @param {v.InferOutput<typeof esquemaDeCuentas>} cuentas @param {Map<string, Guardada>} terminadas @param {string} grupo @returns {Pagina} */
function migrarCuentas({ pagadas, marcador }, terminadas, grupo) {
  /** @type {Entradas} */
  const entradas = {};
  /** @type {Pagina["pagado"]} */
  const pagado = {};
  for (const id of pagadas) {
    const guardada = terminadas.get(id);
    if (!guardada?.desenlace || esDeSala(guardada.partida)) {
      entradas[`p:${id}`] = [0, "", "", "--", POR_OLVIDADA, FINAL.olvidado, 0, ""];
      // Its prize is not known, so it counts as the most that any paid.
      pagado[id] = PAGOS.ia.gana.dificil;
      continue;
    }
    const { partida, desenlace, fecha } = guardada;
    // Without its agreed header, an online match has no hash that the partner would share.
    const huella = partida.linea ? huellaTras(primeraHuella(partida), partida.jugadas) : "z";
    entradas[`p:${id}`] = filaDe(partida, desenlace, { n: partida.jugadas.length, huella, fecha });
    pagado[id] = premioDe(guardada, entradas[`p:${id}`]);
    const ganadores = partida.fin?.ganadores ?? [];
    const [fila, columna] = [
      marcador[partida.juego],
      ganadores.length > 1 ? 2 : [0, 1].indexOf(ganadores[0]),
    ];
    if (fila?.[columna]) fila[columna]--;
  }
  for (const [juego, fila] of Object.entries(marcador)) if (fila.some(Boolean)) entradas[`t:${juego}`] = fila;
  return { grupos: { [grupo]: entradas }, pagado };
}
