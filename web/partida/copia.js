// Everything that this phone keeps, as one file, and back. docs/guardado.md has the format.

import * as v from "valibot";
import { iguales } from "../comun/huella.js";
import { nombreDe } from "../comun/nombres.js";
import { AJUSTES, esquemaDeAjustes } from "../guardado/ajustes.js";
import {
  APARTADO,
  comoRegistro,
  esquemaDeApartado,
  examinar,
  FORMATO,
  leerJson,
  PREFIJO,
} from "../guardado/almacen.js";
import { estaAnulada } from "../libro/entradas.js";
import { esquemaDePagina, PAGINA } from "../libro/libro.js";
import { leerSueldo, SUELDO } from "../libro/sueldo.js";
import { esquemaDeVinculo, grupoDe, leerVinculo, VINCULO } from "../libro/vinculo.js";
import { idDeTerminada, TERMINADA } from "./archivo.js";
import { esquemaDeGuardada, estaAMedias, PARTIDA, ranuraDe } from "./formato.js";
import { deFormato1 } from "./formato1.js";
import { comoCopia, nuevaSemilla } from "./partidas.js";

/** @import {Rol} from "../comun/tipos.js" */
/** @import {Almacen, Escritura} from "../guardado/almacen.js" */
/** @import {Vinculo} from "../libro/vinculo.js" */
/** @import {Guardada} from "./formato.js" */
/** @import {Partidas} from "./partidas.js" */

/** @typedef {{sueldo: number, registros: Record<string, any>}} Copia */
/** @typedef {{ranura: string, propia: Guardada, traida: Guardada}} Choque Two unfinished logs, neither of which holds the other. */
/** @typedef {{rol: Rol | null, pareja: boolean, partidas: Choque[]}} Dudas The copy's role, if it is not this phone's; whether its pairing is another. */
/** @typedef {{rol?: boolean, pareja?: boolean, ranuras?: string[]}} Respuestas What is to be taken from the copy. */

const FIRMA = "la-mesa";
export const MAX_BYTES = 5_000_000;
const MAX_REGISTROS = 500;

/** The message names the cause, for the player. */
export class CopiaInvalida extends Error {}

const esquemaDeCopia = v.object({
  sueldo: v.pipe(v.number(), v.safeInteger()),
  registros: v.custom((registros) => registros?.constructor === Object),
});

/** @param {string} clave @returns {v.GenericSchema<any> | null} Null for what has no place in a copy. */
function esquemaDe(clave) {
  if (clave === AJUSTES) return esquemaDeAjustes;
  if (clave === VINCULO) return esquemaDeVinculo;
  if (clave.startsWith(APARTADO)) return v.looseObject(esquemaDeApartado.entries);
  if (clave.startsWith(PAGINA)) return esquemaDePagina;
  if (clave.startsWith(TERMINADA))
    return v.pipe(
      esquemaDeGuardada,
      v.check(({ partida }) => partida.id === idDeTerminada(clave)),
    );
  if (!clave.startsWith(PARTIDA) || clave.startsWith(`${PARTIDA}sala:`)) return null;
  return v.pipe(
    esquemaDeGuardada,
    v.check(({ partida }) => clave === PARTIDA + ranuraDe(partida)),
  );
}

/** @param {Almacen} almacen */
export function exportar(almacen) {
  const registros = almacen.claves(PREFIJO).flatMap((clave) => {
    const [esquema, datos] = [esquemaDe(clave), leerJson(almacen.leerTexto(clave))];
    return esquema && examinar(datos, esquema).datos ? [[clave, datos]] : [];
  });
  const copia = {
    app: FIRMA,
    formato: FORMATO,
    sueldo: leerSueldo(almacen),
    registros: Object.fromEntries(registros),
  };
  return JSON.stringify(copia).replaceAll("\ufffd", "\\ufffd");
}

/**
 * Checks a file whole, replaying every match in it, and changes nothing.
 * @param {string} texto @param {Partidas} partidas @param {(hechas: number, total: number) => void} [alAvanzar]
 * @returns {Promise<Copia>}
 */
export async function leerCopia(texto, { pedir }, alAvanzar) {
  const copia = leerForma(texto);
  const guardadas = /** @type {Guardada[]} */ (
    Object.values(copia.registros).filter((registro) => registro.partida)
  );
  for (const [i, guardada] of guardadas.entries()) {
    alAvanzar?.(i, guardadas.length);
    const { partida } = guardada;
    const cual = `No se puede abrir la partida de ${nombreDe(partida.juego)}.`;
    const { cuadro } = await pedir("partida.abrir", { partida, mira: null }, { juego: partida.juego }).catch(
      (error) => {
        throw new CopiaInvalida(`${cual} ${error.message}`);
      },
    );
    if (!iguales(cuadro.posicion.fin, partida.fin))
      throw new CopiaInvalida(`${cual} El resultado no es el de sus jugadas.`);
    Object.assign(guardada, { turno: cuadro.turno, desenlace: cuadro.desenlace });
  }
  return copia;
}

/** @param {string} texto @returns {Copia} */
function leerForma(texto) {
  if (!texto.trim()) throw new CopiaInvalida("El archivo está vacío.");
  // What a decoder puts in place of bytes that it cannot read. An export never holds it unescaped.
  if (texto.includes("\ufffd"))
    throw new CopiaInvalida("Ese archivo no es una copia de La Mesa: no es texto en UTF-8.");
  const copia = leerJson(texto);
  if (copia === undefined && texto.includes(`"${FIRMA}"`))
    throw new CopiaInvalida("La copia está cortada o dañada.");
  if (copia?.app !== FIRMA) throw new CopiaInvalida("Ese archivo no es una copia de La Mesa.");
  const { defecto } = examinar(
    { ...copia, formato: copia.formato === 1 ? FORMATO : copia.formato },
    esquemaDeCopia,
  );
  if (defecto) throw new CopiaInvalida(defecto);
  const todos = Object.entries(copia.registros);
  if (todos.length > MAX_REGISTROS) throw new CopiaInvalida(`Trae más de ${MAX_REGISTROS} registros.`);

  /** @param {string} clave @param {string} porque */
  const ilegible = (clave, porque) =>
    new CopiaInvalida(`No se puede leer «${clave.slice(0, 60)}». ${porque}`);
  const viejos = deFormato1(
    Object.fromEntries(todos.filter(([, datos]) => datos?.formato === 1)),
    copia.registros[VINCULO],
  );
  for (const [clave, porque] of Object.entries(viejos.defectos)) throw ilegible(clave, porque);
  const actuales = [
    ...todos.filter(([, datos]) => datos?.formato !== 1),
    ...Object.entries(viejos.registros),
  ];
  const registros = actuales.map(([clave, registro]) => {
    const esquema = esquemaDe(clave);
    const { datos, defecto } = esquema
      ? examinar(registro, esquema)
      : { datos: null, defecto: "No es de La Mesa." };
    if (defecto) throw ilegible(clave, defecto);
    return [clave, datos];
  });
  return {
    sueldo: copia.sueldo,
    registros: { ...Object.fromEntries(registros), [`${PAGINA}anterior`]: viejos.cuentas },
  };
}

/** What only the player can settle. @param {Copia} copia @param {Partidas} partidas @returns {Dudas} */
export function dudasDe(copia, partidas) {
  const { almacen } = partidas;
  const [propio, traido] = [
    leerVinculo(almacen),
    /** @type {Vinculo | undefined} */ (copia.registros[VINCULO]),
  ];
  const miRol = leerJson(almacen.leerTexto(AJUSTES))?.rol;
  const suRol = copia.registros[AJUSTES]?.rol ?? traido?.rol;
  return {
    rol: miRol && suRol && miRol !== suRol ? suRol : null,
    pareja: Boolean(propio?.confirmado && traido?.confirmado && propio.secreto !== traido.secreto),
    partidas: aMediasNuevas(copia, partidas).flatMap(({ ranura, propia, traida }) =>
      propia && estaAMedias(propia.partida) && !continua(traida, propia) ? [{ ranura, propia, traida }] : [],
    ),
  };
}

/**
 * Adds a copy to what this phone has, all or nothing. Importing twice is the same as importing once.
 * @param {Copia} copia @param {Partidas} partidas @param {Respuestas} [respuestas]
 */
export function importar(copia, partidas, { rol: cambiaDeRol, pareja, ranuras = [] } = {}) {
  const { almacen, libro, archivo } = partidas;
  const [dudas, { registros }] = [dudasDe(copia, partidas), copia];
  /** @param {string} prefijo */
  const bajo = (prefijo) => Object.entries(registros).filter(([clave]) => clave.startsWith(prefijo));
  /** @type {Escritura[]} */
  const cambios = bajo(APARTADO).map(([clave, datos]) => [clave, comoRegistro(datos)]);

  const misAjustes = leerJson(almacen.leerTexto(AJUSTES));
  const rol = (cambiaDeRol ? dudas.rol : misAjustes?.rol) ?? registros[AJUSTES]?.rol ?? null;
  if (registros[AJUSTES] || cambiaDeRol)
    cambios.push([AJUSTES, comoRegistro({ ...misAjustes, ...registros[AJUSTES], rol })]);
  let vinculo = leerVinculo(almacen);
  const traido = registros[VINCULO];
  if (traido && (dudas.pareja ? pareja : !vinculo?.confirmado && (traido.confirmado || !vinculo))) {
    vinculo = { ...traido, rol: dudas.rol && !cambiaDeRol ? rol : traido.rol };
  } else if (vinculo && cambiaDeRol) vinculo = { ...vinculo, rol };
  if (vinculo) cambios.push([VINCULO, comoRegistro(vinculo)]);

  const guardadas = new Set(almacen.claves(TERMINADA).map(idDeTerminada));
  /** @type {[string, Guardada][]} */
  const archivadas = bajo(TERMINADA).filter(([clave]) => !guardadas.has(idDeTerminada(clave)));
  for (const { ranura, propia, traida } of aMediasNuevas(copia, partidas)) {
    const choca = dudas.partidas.some((choque) => choque.ranura === ranura);
    if (choca && !ranuras.includes(ranura)) continue;
    if (choca && propia) {
      const dejada = comoCopia(propia);
      archivadas.push([archivo.claveNueva(dejada), dejada]);
    }
    cambios.push([PARTIDA + ranura, comoRegistro(paraEsteTelefono(traida, propia, vinculo))]);
  }
  cambios.push(...archivo.alAgregar(archivadas));

  const cuentas = libro.alRecibir(bajo(PAGINA).map(([, pagina]) => pagina));
  const monedas = Math.min(cuentas.sinPagar, copia.sueldo);
  cambios.push(...cuentas.cambios);
  if (monedas > 0) cambios.push([SUELDO, String(leerSueldo(almacen) + monedas)]);

  if (!almacen.escribirJuntos(cambios))
    throw new CopiaInvalida("El almacenamiento de este celular está lleno o bloqueado.");
  if (vinculo?.confirmado) libro.emparejar(grupoDe(vinculo.secreto), vinculo.rol);
  partidas.refrescar();
}

/** The copy's unfinished matches, less those of which this phone has as much, or the end. @param {Copia} copia @param {Partidas} partidas */
function aMediasNuevas({ registros }, partidas) {
  partidas.refrescar();
  return Object.entries(registros).flatMap(([clave, /** @type {Guardada} */ traida]) => {
    if (!clave.startsWith(PARTIDA) || !estaAMedias(traida.partida)) return [];
    const ranura = clave.slice(PARTIDA.length);
    const propia = partidas.de(ranura).guardada;
    const fila = partidas.libro.filaDe(traida.partida.id);
    const sabida = (fila && !estaAnulada(fila)) || (propia && continua(propia, traida));
    return sabida ? [] : [{ ranura, propia, traida: /** @type {Guardada} */ (traida) }];
  });
}

/** Whether the first is the second's match, with all of its entries. @param {Guardada} larga @param {Guardada} corta */
function continua({ partida: larga }, { partida: corta }) {
  return larga.id === corta.id && iguales(larga.jugadas.slice(0, corta.jugadas.length), corta.jugadas);
}

/** The copy may be the partner's, whose seat, notes and dice are their own. @param {Guardada} traida @param {Guardada | null} propia @param {Vinculo | null} vinculo */
function paraEsteTelefono(traida, propia, vinculo) {
  const { partida } = traida;
  const yo =
    partida.linea && vinculo ? partida.asientos.findIndex(({ persona }) => persona === vinculo.rol) : -1;
  if (yo < 0 || yo === traida.yo) return traida;
  const misma = propia?.partida.id === partida.id ? propia : null;
  return {
    ...traida,
    yo,
    notas: misma?.notas ?? null,
    partida: { ...partida, semilla: misma?.partida.semilla ?? nuevaSemilla() },
  };
}
