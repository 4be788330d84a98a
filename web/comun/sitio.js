// What the build tells the page. It is written into each page, so a new image changes no script.

/** @typedef {{url: string, bytes: number}} Descarga */
/** @typedef {{nombre: string, valores: any[], etiquetas: string[], defecto: any}} Opcion */

/**
 * A game's `Ficha` (reglas/tipos.py), and where its files are.
 * @typedef {object} Ficha
 * @property {string} nombre
 * @property {string} lema
 * @property {string} variante
 * @property {string} marcador
 * @property {number} meta
 * @property {string} secretos
 * @property {Record<string, Opcion>} opciones
 * @property {string} carpeta
 * @property {number} reglas The version of its rules.
 * @property {{opciones: Record<string, any>, asientos: number}[]} mesas Every valid set of options.
 * @property {string[]} vista Its view's module, then what that imports.
 * @property {string} estilo
 * @property {string} inicios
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
 * @property {string} tramoya The script of the dolls' worker.
 * @property {{obrero: string, guion: Descarga, binario: Descarga, python: Record<string, Descarga>}} motor
 */

/** @type {Sitio} */
export const SITIO = /** @type {any} */ (globalThis).__sitio;
