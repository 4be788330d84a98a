// Downloading Python and the rules, from the site's own hashed files, and starting them in the worker.

import { abrirInterprete, BIBLIOTECA } from "./interprete.js";

/** @import {Descarga, Sitio} from "../comun/sitio.js" */

/**
 * reglas/despacho.py.
 * @typedef {Record<"encargar" | "avanzar" | "soltar" | "montar", (texto: string) => string>} Despacho
 */

const global = /** @type {any} */ (self);

/**
 * @param {{motor: Sitio["motor"], base: string, dedos: number}} datos
 * @param {Promise<WebAssembly.Module>} binario
 */
export function arrancarPython({ motor, base, dedos }, binario) {
  const { guion, python } = motor;

  /** @param {Descarga} descarga */
  async function traer({ url }) {
    const respuesta = await fetch(new URL(url, base)).catch(() => null);
    if (!respuesta?.ok) throw new Error(`No se pudo descargar ${url}.`);
    return respuesta;
  }

  async function arrancar() {
    const [biblioteca, nucleo] = [python.biblioteca, python.nucleo].map((zip) => traer(zip).then(inflar));
    Promise.allSettled([biblioteca, nucleo]); // each is awaited below, where a failure is reported
    // Pyodide's guard against a crash on iPads reads this, which workers lack.
    if (!("maxTouchPoints" in navigator))
      Object.defineProperty(navigator, "maxTouchPoints", { value: dedos });
    try {
      // As a module, whose compiled code a browser keeps; that of `importScripts` it does not.
      await import(new URL(guion.url, base).href);
    } catch {
      throw new Error(`No se pudo descargar ${guion.url}.`);
    }
    const { FS, funcion } = await abrirInterprete({
      crearModulo: global._createPyodideModule,
      binario,
      archivos: { [BIBLIOTECA]: biblioteca, "/nucleo.zip": nucleo },
      entorno: { PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/nucleo.zip" },
    });
    const [encargar, avanzar, soltar, montar] = ["encargar", "avanzar", "soltar", "montar"].map((nombre) =>
      funcion("reglas.despacho", nombre),
    );
    return { FS, despacho: { encargar, avanzar, soltar, montar } };
  }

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
    /** @type {Promise<Despacho>} */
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
