// Runs en_pyodide.py in the interpreter that the page starts: bytecode belongs to one Python.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { paquetes, interprete, montajes } = JSON.parse(process.argv[2]);
const dePyodide = (/** @type {string} */ nombre) => join(paquetes, "pyodide", nombre);
const { abrirInterprete, BIBLIOTECA } = await import(pathToFileURL(interprete).href);

globalThis.require = createRequire(dePyodide("pyodide.asm.js"));
globalThis.require(dePyodide("pyodide.asm.js"));

try {
  const python = await abrirInterprete({
    crearModulo: globalThis._createPyodideModule,
    binario: readFile(dePyodide("pyodide.asm.wasm")).then(WebAssembly.compile),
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
  for (const [dentro, root] of Object.entries(montajes)) {
    python.FS.mkdirTree(dentro);
    python.FS.mount(python.FS.filesystems.NODEFS, { root }, dentro);
  }
  console.log(python.funcion("en_pyodide", "construir")(""));
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
