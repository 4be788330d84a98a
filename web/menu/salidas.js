/**
 * The menu's ways out, which the app gives it.
 * @typedef {object} Salidas
 * @property {(eleccion: import("../partida/puestos.js").Eleccion) => void} empezar
 * @property {(cabecera: import("../comun/tipos.js").Cabecera) => void} seguir
 * @property {(accion: "conAmigos" | "emparejar" | "probarConexion") => void} enLinea
 * @property {(pantalla: string, parte?: string) => void} abrir A screen that opens over the menu, by its folder.
 * @property {() => void} alImportar
 */

export {};
