// Runs a module's `tomar_muestra` inside Pyodide, and prints its answer with the size of Python's memory.

import { createRequire } from "node:module";
import { join } from "node:path";

const { paquetes, raiz, modulo, encargo } = JSON.parse(process.argv[2]);
const { loadPyodide } = createRequire(import.meta.url)(join(paquetes, "pyodide"));

// Left uncaught, an error is buried under a megabyte of Pyodide's source.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.FS.mkdir("/fuente");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: raiz }, "/fuente");

// This thread's alone: node compiles WebAssembly on others.
const reloj = () => {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e6;
};
const tomar = pyodide.runPython(`
import json, sys
sys.path.insert(0, "/fuente")
from ${modulo} import tomar_muestra
lambda encargo, reloj: json.dumps(tomar_muestra(*json.loads(encargo), reloj))
`);
const muestra = JSON.parse(tomar(encargo, reloj));
console.log(JSON.stringify({ muestra, memoria: pyodide._module.HEAP8.length }));
