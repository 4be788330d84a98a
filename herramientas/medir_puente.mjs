// One start of the engine in a fresh process, up to its first answer. Prints the CPU milliseconds.
// With no `variante`, it writes the bytecode library that all the variants share.

import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { abrirInterprete, BIBLIOTECA } from "../web/motor/interprete.js";

const { paquetes, podado, carpeta, variante } = JSON.parse(process.argv[2]);
const indexURL = join(paquetes, "pyodide/");
const biblioteca = join(carpeta, "biblioteca.zip");
const require = createRequire(indexURL);
const leer = (nombre) => readFile(join(carpeta, nombre));
const PRIMERA = `
from reglas import despacho
despacho.montar("/mancala.zip")
def primera(_):
    return str(__import__("reglas.partida.servicio").JUEGOS["mancala"].inicial())
`;
const COMPILAR = `
import sys
usados = [m.__file__.split(".zip/")[1] for m in list(sys.modules.values()) if ".zip/" in (getattr(m, "__file__", "") or "")]
import marshal, zipfile, importlib.util
with zipfile.ZipFile(sys.path[1]) as fuente, zipfile.ZipFile("/salida.zip", "w") as salida:
    for nombre in set(usados) & set(fuente.namelist()):
        codigo = compile(fuente.read(nombre), nombre, "exec", optimize=1)
        salida.writestr(nombre + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(codigo))
`;

async function conPuente(opciones) {
  const python = await require("./pyodide.js").loadPyodide({ indexURL, ...opciones });
  for (const zip of ["nucleo.zip", "mancala.zip"]) python.FS.writeFile(`/${zip}`, await leer(zip));
  python.runPython(`import sys; sys.path[0] = "/nucleo.zip"\n${PRIMERA}\nprimera("")`);
  return python;
}

async function sinPuente(guion, binario) {
  globalThis.require = require;
  require(guion);
  const python = await abrirInterprete({
    crearModulo: globalThis._createPyodideModule,
    binario: readFile(binario).then(WebAssembly.compile),
    archivos: {
      [BIBLIOTECA]: readFile(biblioteca),
      "/nucleo.zip": leer("nucleo.zip"),
      "/mancala.zip": leer("mancala.zip"),
      "/primera.py": Promise.resolve(PRIMERA),
    },
    entorno: { PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/nucleo.zip:/" },
    enNode: true,
  });
  python.funcion("primera", "primera")("");
}

// Left to itself, node would quote a line of Pyodide's that is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error);
  process.exit(1);
});
const antes = process.cpuUsage();
if (!variante) {
  const python = await conPuente({});
  python.runPython(COMPILAR);
  await writeFile(biblioteca, python.FS.readFile("/salida.zip"));
} else if (variante === "fabrica") await conPuente({});
else if (variante === "puente") await conPuente({ stdLibURL: biblioteca });
else if (variante === "entero") await sinPuente("./pyodide.asm.js", join(indexURL, "pyodide.asm.wasm"));
else await sinPuente(...podado);
const { user, system } = process.cpuUsage(antes);
console.log((user + system) / 1000);
process.exit();
