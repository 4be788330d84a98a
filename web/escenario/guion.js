// Chooses the reactions and the lines for an event. It knows nothing of the page.

import { ESCENAS } from "./escenas.js";
import { FRASES } from "./frases.js";
import { REACCIONES } from "./reacciones.js";

/** The share of a scene's bubbles that go to the doll that answers. */
const REPLICAS = 0.4;

/**
 * One doll's part in a scene.
 * @typedef {{reaccion: string, frase?: string}} Papel
 */

/**
 * A script for one match: it remembers what has been said.
 * @param {{neutro: boolean, juego: string, asientos?: number}} opciones
 * @param {() => number} [azar]
 */
export function crearGuion({ juego, asientos = 2, ...opciones }, azar = Math.random) {
  // Any doll may say any line, and the couple's are not for their friends' dolls.
  const neutro = opciones.neutro || asientos > 2;
  /** Each line said, oldest first. @type {Set<string>} */
  const dichas = new Set();
  /** @type {Map<string[], string>} */
  const ultimas = new Map();
  const elegir = (/** @type {string[]} */ lista) => lista[Math.floor(azar() * lista.length)];

  /**
   * A line not said yet. With none left the doll keeps quiet, or if it must speak says the oldest.
   * @param {string} tema
   * @param {boolean} obligada
   */
  function frase(tema, obligada) {
    const { todos, pareja = [], juegos = {} } = FRASES[tema];
    const propias = Object.entries(juegos).flatMap(([nombre, suyas]) =>
      juego.startsWith(nombre) ? suyas : [],
    );
    const validas = [...todos, ...propias, ...(neutro ? [] : pareja)];
    const nueva = elegir(validas.filter((texto) => !dichas.has(texto)));
    const texto = nueva ?? (obligada ? [...dichas].find((dicha) => validas.includes(dicha)) : undefined);
    if (texto) {
      dichas.delete(texto);
      dichas.add(texto);
    }
    return texto;
  }

  /** One of a scene's reactions, and not the same as last time. @param {string[]} lista */
  function reaccion(lista) {
    const nombre = elegir(lista.filter((otra) => otra !== ultimas.get(lista))) ?? lista[0];
    ultimas.set(lista, nombre);
    return (neutro && REACCIONES[nombre].neutra) || nombre;
  }

  /** The name of an event's scene in this mode, if it has one. @param {string} tipo */
  function nombrar(tipo) {
    return Object.hasOwn(ESCENAS, tipo) ? (neutro && ESCENAS[tipo].neutra) || tipo : undefined;
  }

  return {
    neutro,

    /** @param {string} tipo */
    escena(tipo) {
      const nombre = nombrar(tipo);
      return nombre ? ESCENAS[nombre] : undefined;
    },

    /**
     * The parts of the seat's doll and of those that answer, in the order of play.
     * @param {string} tipo An event that has a scene.
     * @param {number} otros How many other dolls there are.
     * @returns {Papel[]}
     */
    repartir(tipo, otros) {
      const nombre = nombrar(tipo) ?? tipo;
      const { hace, responde, habla, replica, todos } = ESCENAS[nombre];
      const cuantos = todos ? otros : Math.min(otros, responde.length, 1);
      /** @type {Papel[]} */
      const papeles = [
        { reaccion: reaccion(hace) },
        ...Array.from({ length: cuantos }, () => ({ reaccion: reaccion(responde) })),
      ];
      if (azar() < habla) {
        if (replica && cuantos && (todos || azar() < REPLICAS)) papeles[1].frase = frase(replica, false);
        if (todos || !papeles[1]?.frase) papeles[0].frase = frase(nombre, habla === 1);
      }
      return papeles;
    },
  };
}
