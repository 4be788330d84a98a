// Pyodide's Python, without its JavaScript bridge.
//
// `loadPyodide` imports asyncio, inspect, ast and eighty more modules to proxy objects between the
// two languages. Only text crosses here, so this starts the same runtime and calls CPython's C API.
// It leans on how Pyodide 0.29 sets up its Emscripten module, and the build fails if a new pin breaks that.

export const BIBLIOTECA = "/lib/python313.zip";
const CENTINELA = Symbol("error");
/** What this file and python.js take for granted in pyodide.asm.js. */
export const NOMBRES_PRIVADOS = [
  ...["runtimeEnv", "IN_NODE", "IN_BROWSER_WEB_WORKER", "lockFilePromise"],
  ...["create_sentinel", "is_sentinel", "maxTouchPoints", "_createPyodideModule"],
];

/**
 * @param {object} partes
 * @param {(ajustes: object) => Promise<any>} partes.crearModulo What pyodide.asm.js defines.
 * @param {Promise<WebAssembly.Module>} partes.binario pyodide.asm.wasm, compiled.
 * @param {Record<string, Promise<Uint8Array>>} partes.archivos What must be there when it starts, by path.
 * @param {Record<string, string>} partes.entorno
 * @param {boolean} [partes.enNode]
 */
export async function abrirInterprete({ crearModulo, binario, archivos, entorno, enNode = false }) {
  const modulo = await new Promise((listo, fallar) => {
    /** @param {any} m */
    const preparar = (m) => {
      Object.assign(m.ENV, entorno);
      m.FS.mkdirTree("/lib");
      for (const [ruta, contenido] of Object.entries(archivos)) {
        m.addRunDependency(ruta);
        contenido
          .then((bytes) => m.FS.writeFile(ruta, bytes))
          .then(() => m.removeRunDependency(ruta))
          .catch(fallar);
      }
    };
    /** @param {WebAssembly.Imports} importes @param {Function} recibir */
    const instantiateWasm = (importes, recibir) => {
      // Only the bridge calls these, so their WebAssembly form, which crashes some iPhones, is not needed.
      importes.sentinel = {
        create_sentinel: () => CENTINELA,
        is_sentinel: (/** @type {unknown} */ valor) => valor === CENTINELA,
      };
      binario
        .then(async (compilado) => recibir(await WebAssembly.instantiate(compilado, importes), compilado))
        .catch(fallar);
      return {};
    };
    crearModulo({
      API: {
        config: {},
        runtimeEnv: { IN_NODE: enNode, IN_BROWSER_WEB_WORKER: !enNode },
        lockFilePromise: new Promise(() => {}),
      },
      arguments: [],
      preRun: [preparar],
      instantiateWasm,
      noImageDecoding: true,
      noAudioDecoding: true,
      printErr: console.error,
    }).then(listo, fallar);
  });

  /** @template T @param {string} texto @param {(puntero: number) => T} usar */
  function conTexto(texto, usar) {
    const puntero = modulo.stringToNewUTF8(texto);
    const resultado = usar(puntero);
    modulo._free(puntero);
    return resultado;
  }

  /** @param {number} objeto @param {string} que */
  function comprobado(objeto, que) {
    if (objeto) return objeto;
    modulo._PyErr_Print();
    throw new Error(`Python falló en ${que}.`);
  }

  return {
    FS: modulo.FS,
    /**
     * A Python function from text to text.
     * @param {string} paquete @param {string} nombre
     * @returns {(texto: string) => string}
     */
    funcion(paquete, nombre) {
      const importado = comprobado(conTexto(paquete, modulo._PyImport_ImportModule), paquete);
      const funcion = comprobado(
        conTexto(nombre, (p) => modulo._PyObject_GetAttrString(importado, p)),
        nombre,
      );
      return (texto) => {
        const argumento = comprobado(conTexto(texto, modulo._PyUnicode_FromString), nombre);
        const respuesta = comprobado(modulo._PyObject_CallOneArg(funcion, argumento), nombre);
        const leida = modulo.UTF8ToString(comprobado(modulo._PyUnicode_AsUTF8(respuesta), nombre));
        modulo._Py_DecRef(argumento);
        modulo._Py_DecRef(respuesta);
        return leida;
      };
    },
  };
}
