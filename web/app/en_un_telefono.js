// Matches on one phone: against the AI, or among the people around it.

import { consultaDe } from "../comun/enlace.js";
import { corregir, irAlMenu, marca } from "../comun/historial.js";
import { preguntar } from "../comun/hoja.js";
import { describirPartida, nivelMasSuave, ROLES } from "../comun/nombres.js";
import { completarOpciones, incluye } from "../comun/opciones.js";
import { leerAjustes, miRol } from "../guardado/ajustes.js";
import { alAzar } from "../guardado/azar.js";
import { apuestaQueSigue } from "../libro/apuestas.js";
import { esNovato } from "../libro/cuentas.js";
import { deshacer, pistas } from "../maestro/en_mesa.js";
import { retiro, saltoAlFinal } from "../mesa/abandonos.js";
import { cartelDe } from "../mesa/vistas.js";
import { ranuraDe } from "../partida/formato.js";
import { comoPuestos, puestosDe, sentar } from "../partida/puestos.js";
import { libro, partidas } from "../partida/telefono.js";
import { ponerMesa } from "./mesas.js";

/** @import {Enlace} from "../comun/enlace.js" */
/** @import {Cabecera, Rol} from "../comun/tipos.js" */
/** @import {Apertura, Mesa} from "../mesa/mesa.js" */
/** @import {Partida} from "../partida/partida.js" */
/** @import {Propuesta} from "../partida/partidas.js" */
/** @import {Eleccion} from "../partida/puestos.js" */

/**
 * Opens what a link asks for: the saved match if it is that one, else a new one, asking before one is lost.
 * @param {Enlace & {juego: string}} enlace
 * @param {() => void} alPreguntar Shows something behind the question.
 */
export async function abrirEnlace(enlace, alPreguntar) {
  const { juego, modo = "ia", nivel = "normal", rol = miRol(), empieza, semilla } = enlace;
  const partida = partidas.de(ranuraDe({ juego, modo }));
  const nueva = () =>
    empezar(
      { juego, modo, nivel, opciones: completarOpciones(juego, enlace.opciones) },
      { rol, empieza, semilla },
    );
  partida.refrescar();
  const { cabecera } = partida;
  if (cabecera && cabecera.id === marca().partida) return reabrir(partida);
  if (!cabecera || !partida.aMedias) return nueva();
  // An entry that already had a match, since replaced, is no request for a new one.
  if (marca().partida || esLaDelEnlace(cabecera, partida.yo, enlace)) return seguir(partida);
  alPreguntar();
  const direccion = location.href;
  const respuesta = await preguntar(
    "Tienes una partida a medias",
    `${describirPartida(cabecera)}. Este enlace empieza otra, y esa se perdería.`,
    [
      { texto: "Empezar de nuevo", valor: "nueva" },
      { texto: "Seguir", valor: "seguir", clase: "principal" },
    ],
  );
  if (respuesta === "nueva") nueva();
  else if (respuesta) seguir(partida);
  else if (location.href === direccion) corregir("");
}

/**
 * A new match, in place of whatever its slot holds.
 * @param {Eleccion} eleccion
 * @param {{rol?: Rol, empieza?: Rol | number, semilla?: string, delMenu?: boolean}} [como]
 */
export function empezar(eleccion, { rol = miRol(), empieza, semilla, delMenu = false } = {}) {
  const { juego, modo, opciones, apuesta } = eleccion;
  const asientos = sentar(juego, puestosDe(eleccion, rol), libro);
  const suyo = asientos.findIndex(({ persona }) => persona === rol);
  const yo = suyo < 0 ? asientos.findIndex(({ ia }) => !ia) : suyo;
  const primero =
    typeof empieza === "string" ? asientos.findIndex(({ muneco }) => muneco === empieza) : empieza;
  /** @type {Propuesta & {id: string}} */
  const propuesta = { id: alAzar(8), juego, modo, opciones, asientos, apuesta, semilla, empieza: primero };
  const partida = partidas.de(ranuraDe(eleccion));
  const extra = { rol: leerAjustes().rol, novato: delMenu && esNovato(libro, rol, [juego]) };
  abrir(partida, propuesta, yo, {
    novato: extra.novato,
    async preparar(cierre) {
      const cabecera = await partidas.cabecera(propuesta);
      cierre.throwIfAborted();
      await partida.empezar(cabecera, { yo, extra });
    },
  });
}

/** @param {Partida} partida */
function seguir(partida) {
  if (partida.cabecera) corregir(consultaDe(partida.cabecera));
  reabrir(partida);
}

/** @param {Partida} partida */
function reabrir(partida) {
  const { cabecera, yo, guardada } = partida;
  if (cabecera) abrir(partida, cabecera, yo, { novato: guardada?.extra.novato });
  else irAlMenu();
}

/** @param {Partida} partida @param {Propuesta & {id: string}} cabecera @param {number | null} yo @param {Partial<Apertura>} como */
function abrir(partida, cabecera, yo, como) {
  const personas = [...cabecera.asientos.keys()].filter((asiento) => !cabecera.asientos[asiento].ia);
  corregir(location.search, { partida: cabecera.id });
  ponerMesa({
    ...como,
    partida,
    cartel: cartelDe(cabecera, yo, personas),
    capacidades: [deshacer, ...(personas.length === 1 ? [pistas] : []), retiro, saltoAlFinal, empezarDeNuevo],
    revancha: () => repetir(partida, 1),
    reabrir: () => seguir(partida),
  });
}

/** The same table again, for whoever holds the phone now. @param {Partida} partida @param {number} corrido How many seats on the start moves. */
function repetir({ guardada }, corrido) {
  if (!guardada) return;
  const { juego, modo, opciones, asientos, empieza, apuesta } = guardada.partida;
  const antes = ROLES.find((otro) => otro === asientos[guardada.yo ?? 0].persona);
  // A link may have given another role than the remembered one, and that holds until the player changes it.
  const rol = (guardada.extra.rol === leerAjustes().rol ? antes : leerAjustes().rol) ?? miRol();
  let puestos = comoPuestos(asientos);
  if (antes && rol !== antes && !puestos.some(({ quien }) => quien === rol)) {
    const doble = puestos.find(({ muneco }) => muneco === rol);
    puestos = puestos.map((puesto) => {
      if (puesto.quien === antes) return doble ? { ...doble, muneco: antes } : { quien: rol };
      return puesto === doble ? { quien: rol } : puesto;
    });
  }
  const nivel = nivelMasSuave(asientos) ?? "normal";
  const eleccion = {
    juego,
    modo,
    nivel,
    opciones: completarOpciones(juego, opciones),
    puestos,
    apuesta: apuestaQueSigue(libro, apuesta),
  };
  corregir(consultaDe(eleccion));
  empezar(eleccion, { rol, empieza: (empieza + corrido) % asientos.length });
}

/** @param {Mesa} mesa */
function empezarDeNuevo({ partida, opciones, lista }) {
  async function hacer() {
    if (!(await lista)) return;
    if (partida.fin) return repetir(partida, 1);
    const si = await preguntar("¿Empezar de nuevo?", "Esta partida se pierde, y no paga monedas.", [
      { texto: "Seguir jugando", valor: false },
      { texto: "Empezar de nuevo", valor: true, clase: "peligro" },
    ]);
    if (si) repetir(partida, 0);
  }
  opciones.push({ texto: "Empezar de nuevo", hacer });
}

/** @param {Cabecera} cabecera @param {number | null} yo @param {Enlace} enlace */
function esLaDelEnlace(cabecera, yo, { nivel, rol, empieza, semilla, opciones }) {
  const { juego, asientos } = cabecera;
  return (
    (!nivel || nivel === (nivelMasSuave(asientos) ?? nivel)) &&
    (!rol || rol === asientos[yo ?? 0].persona) &&
    (!empieza || empieza === asientos[cabecera.empieza].muneco) &&
    (!semilla || semilla === cabecera.semilla) &&
    incluye(completarOpciones(juego, cabecera.opciones), opciones)
  );
}
