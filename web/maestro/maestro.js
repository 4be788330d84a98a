// The coach's screens. docs/maestro.md describes them.

export { abrirArchivo, abrirCompartida, repetir } from "./archivo.js";
export { abrirDados } from "./dados.js";
export { abrirRepaso } from "./repaso.js";
