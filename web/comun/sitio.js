// What the build tells the page. It is written into each page, so a new image changes no script.

/** @typedef {{url: string, bytes: number}} Descarga */

/**
 * @typedef {object} Opcion
 * @property {string} nombre
 * @property {any[]} valores
 * @property {string[]} etiquetas
 * @property {any} defecto
 * @property {string[]} [ayudas]
 * @property {boolean} [de_la_casa]
 * @property {number[]} [asientos]
 * @property {number[]} [dura]
 * @property {any} [novato]
 * @property {any} [atajo]
 */

/**
 * A game's `Ficha` (reglas/tipos.py), and where its files are.
 * @typedef {object} Ficha
 * @property {string} nombre
 * @property {string} lema
 * @property {string} variante
 * @property {string} marcador
 * @property {string} secretos
 * @property {boolean} con_dados
 * @property {number[]} asientos
 * @property {number[]} minutos
 * @property {Record<string, Opcion>} opciones `jugadores` comes first.
 * @property {string[][]} [casas]
 * @property {{nombre: string, unidad: string, menor: boolean}} [record]
 * @property {string} carpeta
 * @property {string} tarjeta The first of the games that share its name, and so its card in the menu.
 * @property {number} reglas The version of its rules.
 * @property {string[]} vista Its view's module, then what that imports.
 * @property {string} estilo
 * @property {string} inicios
 * @property {string | null} leccion
 */

/**
 * @typedef {object} Sitio
 * @property {string} version
 * @property {{url: string, clave: string} | null} supabase
 * @property {Record<string, {nombre: string, color: string}>} munecos
 * @property {Record<string, string>} colores
 * @property {Record<string, string>} modelos The hash of each image.
 * @property {Record<string, string>} estilos The sheet of each folder of web/.
 * @property {Record<string, Ficha>} juegos
 * @property {string} retos The daily puzzles, one a line.
 * @property {string} tramoya The script of the dolls' worker.
 * @property {{obrero: string, guion: Descarga, binario: Descarga, python: Record<string, Descarga>}} motor
 */

/** @type {Sitio} */
export const SITIO = /** @type {any} */ (globalThis).__sitio;
