// What a card offers: what was chosen last time, or for a newcomer the gentlest table.

import * as v from "valibot";
import { MODOS, NIVELES } from "../comun/nombres.js";
import { completarOpciones, cuantosAsientos, enParejas } from "../comun/opciones.js";
import { SITIO } from "../comun/sitio.js";
import { cambiarAjustes, leerAjustes, miRol } from "../guardado/ajustes.js";
import { contraLaIa, esNovato } from "../libro/cuentas.js";
import { modoDe } from "../partida/puestos.js";
import { libro } from "../partida/telefono.js";

/** @import {Modo, Nivel} from "../comun/tipos.js" */
/** @import {Eleccion} from "../partida/puestos.js" */

const RACHA_PARA_SUBIR = "ggg";
const niveles = /** @type {Nivel[]} */ (Object.keys(NIVELES));
const esquemaDePuestos = v.array(
  v.object({
    quien: v.picklist(["el", "ella", "invitado", "ia"]),
    nivel: v.optional(v.picklist(niveles)),
    nombre: v.optional(v.string()),
    muneco: v.optional(v.string()),
  }),
);

/** @param {string[]} juegos Those that share a card. */
export function eleccionRecordada(juegos) {
  const { tarjeta, opciones } = SITIO.juegos[juegos[0]];
  const deNovato = {
    nivel: "facil",
    opciones: Object.fromEntries(Object.entries(opciones).map(([clave, { novato }]) => [clave, novato])),
  };
  return jugable(
    leerAjustes().elecciones[tarjeta] ?? (esNovato(libro, miRol(), juegos) ? deNovato : {}),
    juegos,
  );
}

/** @param {string} juego */
export const faltaLaLeccion = (juego) =>
  esNovato(libro, miRol(), [juego]) && !leerAjustes().lecciones.includes(juego);

/** A stake is for one match, and is not remembered. @param {Eleccion} eleccion */
export function recordar({ apuesta: _, ...eleccion }) {
  cambiarAjustes({
    elecciones: { ...leerAjustes().elecciones, [SITIO.juegos[eleccion.juego].tarjeta]: eleccion },
  });
}

/** @param {string} juego */
export function modosDe(juego) {
  return /** @type {Modo[]} */ (Object.keys(MODOS)).filter(
    (modo) => modo !== "local" || !SITIO.juegos[juego].secretos,
  );
}

/** A choice that can be played, as near as may be to the one given. @param {Record<string, any>} dada @param {string[]} juegos @returns {Eleccion} */
export function jugable(dada, juegos) {
  const juego = juegos.find((otro) => otro === dada.juego) ?? juegos[0];
  const modo = modosDe(juego).find((otro) => otro === dada.modo) ?? "ia";
  const opciones = completarOpciones(juego, dada.opciones ?? {});
  const puestos = v.is(esquemaDePuestos, dada.puestos) ? dada.puestos : [];
  const pareja = puestos.flatMap(({ quien }, asiento) => (quien === "ia" ? [] : asiento % 2));
  const caben =
    puestos.length === cuantosAsientos(juego, opciones) &&
    (modo === "linea"
      ? pareja.length === 2 && (!enParejas(opciones) || pareja[0] === pareja[1])
      : pareja.length > 0 && modoDe(puestos) === modo);
  const nivel = niveles.find((otro) => otro === dada.nivel) ?? "normal";
  return { juego, modo, nivel, opciones, puestos: caben ? puestos : null, apuesta: dada.apuesta ?? null };
}

/** The level to suggest after three wins running at this one. @param {Eleccion} eleccion @returns {Nivel | null} */
export function nivelSugerido({ juego, nivel }) {
  const enRacha = contraLaIa(libro, miRol(), nivel, [juego]).endsWith(RACHA_PARA_SUBIR);
  return (enRacha && niveles[niveles.indexOf(nivel) + 1]) || null;
}
