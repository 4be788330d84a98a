import { escribirRegistro, leerRegistro, PREFIJO } from "./almacen.js";

/** @import {Modo, Nivel} from "../comun/tipos.js" */

/** @typedef {{juego: string, modo: Modo, nivel: Nivel, opciones: Record<string, any>}} Eleccion */

/**
 * @typedef {object} Ajustes
 * @property {import("../comun/partida.js").Rol | null} rol
 * @property {boolean} sonido
 * @property {boolean} vibracion
 * @property {number} velocidad
 * @property {boolean} tirarSolo
 * @property {Record<string, Partial<Eleccion>>} elecciones What was last chosen on each card of the menu.
 */

export const AJUSTES = `${PREFIJO}ajustes`;

/** @type {Ajustes} */
const DE_FABRICA = {
  rol: null,
  sonido: true,
  vibracion: true,
  velocidad: 1,
  tirarSolo: false,
  elecciones: {},
};

/** @type {Ajustes | null} Every animation asks for the speed, so they are read once. */
let leidos = null;
addEventListener("storage", olvidarAjustes);

/** @returns {Ajustes} */
export function leerAjustes() {
  leidos ??= { ...DE_FABRICA, ...leerRegistro(AJUSTES, "Los ajustes", sonAjustes) };
  return /** @type {Ajustes} */ (leidos);
}

/** @param {Partial<Ajustes>} cambios */
export function cambiarAjustes(cambios) {
  leidos = { ...leerAjustes(), ...cambios };
  escribirRegistro(AJUSTES, leidos);
}

export function olvidarAjustes() {
  leidos = null;
}

/** @param {any} datos */
export function sonAjustes(datos) {
  const { rol, velocidad, sonido, vibracion, tirarSolo, elecciones } = { ...DE_FABRICA, ...datos };
  return (
    [null, "el", "ella"].includes(rol) &&
    velocidad >= 0.1 &&
    velocidad <= 100 &&
    [sonido, vibracion, tirarSolo].every((valor) => typeof valor === "boolean") &&
    Object.values(elecciones).every((eleccion) => eleccion && typeof eleccion === "object")
  );
}
