import { nombreDe } from "../../comun/nombres.js";
import { SITIO } from "../../comun/sitio.js";

/** A game, and those of its options that are not the usual ones. @param {{juego: string, opciones: Record<string, any>}} partida */
export function describir({ juego, opciones }) {
  const raras = Object.entries(SITIO.juegos[juego].opciones)
    .filter(
      ([clave, { defecto, valores }]) =>
        clave !== "jugadores" && opciones[clave] !== defecto && valores.includes(opciones[clave]),
    )
    .map(
      ([clave, { nombre, valores, etiquetas }]) =>
        `${nombre}: ${etiquetas[valores.indexOf(opciones[clave])]}`,
    );
  return [nombreDe(juego), ...raras].join(" · ");
}
