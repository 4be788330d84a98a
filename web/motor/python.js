// Starting Pyodide in the worker, from the site's own hashed files.

/** @import {Descarga, Sitio} from "../comun/sitio.js" */

/**
 * reglas/despacho.py.
 * @typedef {object} Despacho
 * @property {(id: number, nombre: string, json: string) => void} encargar
 * @property {(id: number) => number | string} avanzar
 * @property {(id: number) => void} soltar
 * @property {(archivo: string) => void} montar
 */

const global = /** @type {any} */ (self);
const traerDeLaRed = self.fetch.bind(self);
const PARTE_DE_LA_DESCARGA = 0.95;

/**
 * @param {{motor: Sitio["motor"], base: string, dedos: number}} datos
 * @param {(fraccion: number) => void} alProgresar
 */
export function arrancarPython({ motor, base, dedos }, alProgresar) {
  const { runtime, python } = motor;
  const wasm = runtime["pyodide.asm.wasm"];
  const total = wasm.bytes + python.biblioteca.bytes;
  let [llegado, anunciado] = [0, 0];

  /** @param {Descarga} descarga */
  async function traer({ url }) {
    const respuesta = await traerDeLaRed(new URL(url, base)).catch(() => null);
    if (!respuesta?.ok) throw new Error(`No se pudo descargar ${url}.`);
    return respuesta;
  }

  /** @param {Descarga} descarga */
  async function traerContando(descarga) {
    const respuesta = await traer(descarga);
    const copia = /** @type {ReadableStream<Uint8Array>} */ (respuesta.clone().body);
    const write = (/** @type {Uint8Array} */ trozo) => {
      llegado += trozo.length;
      if (llegado - anunciado < total / 50) return;
      anunciado = llegado;
      if (!enMarcha) alProgresar((llegado / total) * PARTE_DE_LA_DESCARGA);
    };
    copia.pipeTo(new WritableStream({ write })).catch(() => {});
    return respuesta;
  }

  async function arrancar() {
    const binario = traerContando(wasm);
    const archivos = Promise.all([
      traerContando(python.biblioteca).then(inflar),
      traer(python.nucleo).then(inflar),
    ]);
    // Pyodide asks for fixed names, and hangs if one fails: it gets these downloads, and we watch them.
    global.fetch = (/** @type {URL} */ url) =>
      String(url).endsWith(".wasm") ? binario : archivos.then(([biblioteca]) => new Response(biblioteca));
    const fallo = Promise.all([binario, archivos]).then(() => new Promise(() => {}));
    const sinInstancia = vigilarInstancia();
    // Its guard against a crash on iPads reads this, which workers lack.
    if (!("maxTouchPoints" in navigator))
      Object.defineProperty(navigator, "maxTouchPoints", { value: dedos });
    try {
      global.importScripts(...["pyodide.js", "pyodide.asm.js"].map((n) => new URL(runtime[n].url, base)));
    } catch {
      fallo.catch(() => {});
      throw new Error("No se pudo descargar Pyodide.");
    }
    const cargando = global.loadPyodide({
      indexURL: base,
      lockFileContents: { info: motor.candado, packages: {} },
      env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/nucleo.zip" },
      fsInit: async (/** @type {any} */ FS) => FS.writeFile("/nucleo.zip", (await archivos)[1]),
    });
    const pyodide = await Promise.race([cargando, fallo, sinInstancia]);
    const { encargar, avanzar, soltar, montar } = pyodide.pyimport("reglas.despacho");
    enMarcha = true;
    return { FS: pyodide.FS, despacho: /** @type {Despacho} */ ({ encargar, avanzar, soltar, montar }) };
  }

  let enMarcha = false;
  const arranque = arrancar();
  /** @type {Map<string, Promise<void>>} */
  const cargados = new Map();

  /** @param {string} paquete */
  async function montar(paquete) {
    const archivo = await traer(python[paquete]).then(inflar);
    // If Python itself fails to start, that is reported once, as the worker's fall.
    const { FS, despacho } = await arranque.catch(
      () => /** @type {Promise<never>} */ (new Promise(() => {})),
    );
    FS.writeFile(`/${paquete}.zip`, archivo);
    despacho.montar(`/${paquete}.zip`);
  }

  return {
    despacho: arranque.then(({ despacho }) => despacho),
    /** Fetches a folder of reglas/ once, if it is not part of the core. @param {string} paquete */
    cargar(paquete) {
      if (paquete in python && !cargados.has(paquete)) {
        const carga = montar(paquete);
        cargados.set(paquete, carga);
        carga.catch(() => cargados.delete(paquete));
      }
      return cargados.get(paquete);
    },
  };
}

/** @param {Response} respuesta */
async function inflar(respuesta) {
  const flujo = respuesta.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(flujo).arrayBuffer());
}

/**
 * Makes streaming compilation work on hosts that do not know WebAssembly's media type.
 * @returns {Promise<never>} Rejects if the module cannot be instantiated, which Pyodide only logs.
 */
function vigilarInstancia() {
  const enFlujo = WebAssembly.instantiateStreaming;
  return new Promise((_, fallar) => {
    WebAssembly.instantiateStreaming = async (fuente, importes) => {
      const respuesta = await fuente;
      const instancia =
        respuesta.headers.get("Content-Type") === "application/wasm"
          ? enFlujo(respuesta, importes)
          : respuesta.arrayBuffer().then((bytes) => WebAssembly.instantiate(bytes, importes));
      instancia.catch(fallar);
      return instancia;
    };
  });
}
