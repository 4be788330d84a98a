// Who sits where: from a choice of seats to a header's, and back.

import { limpiarNombre, nivelMasSuave, ROLES } from "../comun/nombres.js";
import { cuantosAsientos, enParejas } from "../comun/opciones.js";
import { SITIO } from "../comun/sitio.js";
import { perfilDe } from "../libro/perfil.js";

/** @import {Apuesta, Asiento, Modo, Nivel, Rol} from "../comun/tipos.js" */
/** @import {Libro} from "../libro/libro.js" */

/** @typedef {{quien: Rol | "invitado" | "ia", nivel?: Nivel, nombre?: string, muneco?: string}} Puesto */

/**
 * A match as it is chosen, in the menu or by a link.
 * @typedef {object} Eleccion
 * @property {string} juego
 * @property {Modo} modo
 * @property {Nivel} nivel
 * @property {Record<string, any>} opciones All of the game's.
 * @property {Puesto[] | null} [puestos] Else the usual ones of its mode.
 * @property {Apuesta | null} [apuesta]
 */

/** Each seat's colour on the board, in a game that has them. @param {string} juego @param {number} cuantos */
export function casasDe(juego, cuantos) {
  const { casas, asientos } = SITIO.juegos[juego];
  return casas?.[cuantos - asientos[0]] ?? [];
}

/** Where Él and Ella sit: first, but opposite as partners, and each at a house of their colour. @param {Pick<Eleccion, "juego" | "opciones">} eleccion */
function asientosDeLaPareja({ juego, opciones }) {
  const rosado = casasDe(juego, cuantosAsientos(juego, opciones)).indexOf(SITIO.munecos.ella.color);
  return [0, enParejas(opciones) ? 2 : Math.max(1, rosado)];
}

/** @param {Eleccion} eleccion @param {Rol} rol Whose phone it is. @returns {Puesto[]} */
export function puestosDe(eleccion, rol) {
  const { juego, modo, nivel, opciones, puestos } = eleccion;
  const pareja = asientosDeLaPareja(eleccion);
  return (
    puestos ??
    Array.from({ length: cuantosAsientos(juego, opciones) }, (_, asiento) => {
      const suyo = ROLES[pareja.indexOf(asiento)];
      if (suyo && (modo !== "ia" || suyo === rol)) return { quien: suyo };
      return modo === "local" ? { quien: "invitado" } : { quien: "ia", nivel, ...(suyo && { muneco: suyo }) };
    })
  );
}

/** Gives each seat a name, a colour and a doll that no other has. @param {string} juego @param {Puesto[]} puestos @param {Libro} libro @returns {Asiento[]} */
export function sentar(juego, puestos, libro) {
  const casas = casasDe(juego, puestos.length);
  const tomados = puestos.map(({ quien }) => ROLES.find((rol) => rol === quien));
  /** @type {(string | undefined)[]} */
  const munecos = [...tomados];
  /** @param {(asiento: number, libres: string[]) => string | undefined} escoger */
  const repartir = (escoger) => {
    for (const asiento of munecos.keys()) {
      munecos[asiento] ??= escoger(
        asiento,
        Object.keys(SITIO.munecos).filter((muneco) => !munecos.includes(muneco)),
      );
    }
  };
  const esDeAmigo = (/** @type {string} */ muneco) => !ROLES.some((rol) => rol === muneco);
  repartir((asiento, libres) => libres.find((muneco) => muneco === puestos[asiento].muneco));
  repartir((asiento, libres) =>
    libres.filter(esDeAmigo).find((muneco) => SITIO.munecos[muneco].color === casas[asiento]),
  );
  repartir((_, libres) => libres.find(esDeAmigo));

  return puestos.map(({ quien, nivel = "normal", nombre = "" }, asiento) => {
    const [persona, muneco] = [tomados[asiento] ?? null, munecos[asiento] ?? ""];
    const usual = persona ? perfilDe(libro, persona) : SITIO.munecos[muneco];
    return {
      nombre: (quien === "invitado" && limpiarNombre(nombre)) || usual.nombre,
      muneco,
      color: casas[asiento] ?? usual.color,
      ia: quien === "ia" ? nivel : null,
      persona,
    };
  });
}

/** @param {Asiento[]} asientos @returns {Puesto[]} */
export function comoPuestos(asientos) {
  return asientos.map(({ nombre, muneco, ia, persona }) => {
    const rol = ROLES.find((otro) => otro === persona);
    return rol
      ? { quien: rol }
      : ia
        ? { quien: "ia", nivel: ia, muneco }
        : { quien: "invitado", nombre, muneco };
  });
}

/** The entry by which someone leaves a table of three or more to the AI. @param {Asiento[]} asientos @param {number} asiento */
export function retirada(asientos, asiento) {
  return { t: "retirarse", asiento, ia: nivelMasSuave(asientos) ?? "normal" };
}

/** The mode of a table on one phone. @param {Puesto[]} puestos @returns {Modo} */
export function modoDe(puestos) {
  return puestos.filter(({ quien }) => quien !== "ia").length > 1 ? "local" : "ia";
}

/** Whether Él and Ella both play, on different sides. @param {Eleccion} eleccion @param {Puesto[]} puestos */
export function seEnfrentan({ opciones }, puestos) {
  const [el, ella] = ROLES.map((rol) => puestos.findIndex(({ quien }) => quien === rol));
  return el >= 0 && ella >= 0 && !(enParejas(opciones) && el % 2 === ella % 2);
}
