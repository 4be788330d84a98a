import { SITIO } from "../../comun/sitio.js";

/** A sentence for each option that is not the usual one. @param {{juego: string, opciones: Record<string, any>}} partida */
export function opcionesRaras({ juego, opciones }) {
  return Object.entries(SITIO.juegos[juego].opciones)
    .filter(
      ([clave, { defecto, valores }]) =>
        clave !== "jugadores" && opciones[clave] !== defecto && valores.includes(opciones[clave]),
    )
    .map(
      ([clave, { nombre, valores, etiquetas }]) =>
        `${nombre}: ${etiquetas[valores.indexOf(opciones[clave])]}.`,
    );
}

/** @param {{texto: string, victorias: number}} apuesta */
export function loApostado({ texto, victorias }) {
  return `Apuesta: «${texto}»${victorias > 1 ? `, a quien gane ${victorias}` : ""}.`;
}
