// Boots Pyodide and runs en_pyodide.py in it: bytecode belongs to the Python that will run it.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const { paquetes, montajes } = JSON.parse(process.argv[2]);
const { loadPyodide } = createRequire(import.meta.url)(join(paquetes, "pyodide"));

const pyodide = await loadPyodide({
  // No docstrings in the bytecode, and no date or hash order either.
  env: { PYTHONOPTIMIZE: "2", SOURCE_DATE_EPOCH: "0", PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
  stdout: console.error,
});
for (const [dentro, root] of Object.entries(montajes)) {
  pyodide.FS.mkdirTree(dentro);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, dentro);
}
try {
  pyodide.runPython(readFileSync(new URL("en_pyodide.py", import.meta.url), "utf-8"));
  console.log("null");
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
