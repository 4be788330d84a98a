// Downloading and compiling Pyodide's WebAssembly. The page does it, off its own thread, while the worker
// is still reading Pyodide's script.

import { SITIO } from "../comun/sitio.js";

const PASO_DEL_PROGRESO = 0.02;

/** @param {(fraccion: number) => void} alProgresar @returns {Promise<WebAssembly.Module>} */
export async function compilarBinario(alProgresar) {
  const { url } = SITIO.motor.binario;
  const respuesta = await fetch(url).catch(() => null);
  if (!respuesta?.ok) throw new Error(`No se pudo descargar ${url}.`);

  // From the phone's own store there is no download to show, and counting would copy it all.
  if (!navigator.serviceWorker?.controller) contar(respuesta, alProgresar);

  // It compiles while it downloads, unless the host does not know the media type.
  return respuesta.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(respuesta)
    : WebAssembly.compile(await respuesta.arrayBuffer());
}

/** @param {Response} respuesta @param {(fraccion: number) => void} alProgresar */
function contar(respuesta, alProgresar) {
  let [llegado, anunciado] = [0, 0];
  const write = (/** @type {Uint8Array} */ trozo) => {
    llegado += trozo.length / SITIO.motor.binario.bytes;
    if (llegado - anunciado < PASO_DEL_PROGRESO) return;
    anunciado = llegado;
    alProgresar(llegado);
  };
  respuesta
    .clone()
    .body?.pipeTo(new WritableStream({ write }))
    .catch(() => {});
}
