// Runs en_pyodide.py in the interpreter that the page starts: bytecode belongs to one Python.
// So every build also proves that the page's way of starting Pyodide works with the pinned version.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { paquetes, interprete, guion, binario, montajes } = JSON.parse(process.argv[2]);
const dePyodide = (/** @type {string} */ nombre) => join(paquetes, "pyodide", nombre);
const { abrirInterprete, BIBLIOTECA, NOMBRES_PRIVADOS } = await import(pathToFileURL(interprete).href);
const { version } = JSON.parse(await readFile(dePyodide("package.json"), "utf8"));

let arranco = false;
// A start that goes wrong may throw from anywhere, or just never end.
process.on("uncaughtException", (error) => {
  console.error(error);
  process.exit(1);
});
process.on("exit", () => {
  if (arranco) return;
  console.error(
    `Pyodide ${version} no arranca como lo espera web/motor/interprete.js, que usa partes privadas suyas.`,
    "Vuelve a la versión anterior en package.json, o adapta ese archivo y mesa/construccion/poda.py.",
  );
});

// Some of these matter only in a browser, so running here would not miss them.
const texto = await readFile(guion, "utf8");
const perdidos = NOMBRES_PRIVADOS.filter((/** @type {string} */ nombre) => !texto.includes(nombre));
if (perdidos.length) throw new Error(`pyodide.asm.js ya no nombra ${perdidos.join(", ")}.`);

globalThis.require = createRequire(dePyodide("pyodide.asm.js"));
globalThis.require(guion);

const python = await abrirInterprete({
  crearModulo: globalThis._createPyodideModule,
  binario: readFile(binario).then(WebAssembly.compile),
  archivos: {
    [BIBLIOTECA]: readFile(dePyodide("python_stdlib.zip")),
    "/en_pyodide.py": readFile(new URL("en_pyodide.py", import.meta.url)),
  },
  // No docstrings in the bytecode, and no date or hash order either.
  entorno: {
    PYTHONOPTIMIZE: "2",
    SOURCE_DATE_EPOCH: "0",
    PYTHONHASHSEED: "0",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONPATH: "/",
  },
  enNode: true,
});
if (python.funcion("builtins", "str")("ñ") !== "ñ") throw new Error("El texto no cruza entero a Python.");
arranco = true;

for (const [dentro, root] of Object.entries(montajes)) {
  python.FS.mkdirTree(dentro);
  python.FS.mount(python.FS.filesystems.NODEFS, { root }, dentro);
}
console.log(python.funcion("en_pyodide", "construir")(""));
