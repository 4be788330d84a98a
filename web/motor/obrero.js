// The worker: a queue of jobs, each run a slice at a time so that a move never waits for a search.

import { arrancarPython } from "./python.js";

/** @typedef {{id: number, prioridad: number, informa: boolean, suma: number, listo: boolean}} Trabajo */

const TANDA_MS = 8;

/** @type {Map<number, Trabajo>} */
const trabajos = new Map();
/** @type {(binario: WebAssembly.Module) => void} */
let recibirBinario;
/** @type {Promise<WebAssembly.Module>} */
const binario = new Promise((recibir) => {
  recibirBinario = recibir;
});
// Unlike a timer, a message to oneself lets the page's messages in without being throttled.
const { port1: timbre, port2: pulsador } = new MessageChannel();
let llamado = false;

/** @param {object} mensaje */
const decir = (mensaje) => self.postMessage(mensaje);
/** @param {unknown} error */
const caer = (error) => decir({ t: "caida", causa: error instanceof Error ? error.message : String(error) });

// Before its downloads, which may hold it up for long.
decir({ t: "latido" });
const python = arrancarPython(JSON.parse(self.name), binario);
python.despacho.then(() => decir({ t: "listo" }), caer);

timbre.onmessage = () => trabajar().catch(caer);

self.onmessage = ({ data }) => {
  if (data.t === "binario") {
    recibirBinario(data.binario);
  } else if (data.t === "encargo") {
    encargar(data).catch(caer);
  } else if (data.t === "soltar") {
    trabajos.delete(data.id);
    python.despacho.then((despacho) => despacho.soltar(String(data.id)), caer);
  } else {
    decir({ t: "latido" });
  }
};

/** @param {Trabajo & {nombre: string, json: string, paquetes: string[]}} encargo */
async function encargar({ id, nombre, json, paquetes, prioridad, informa }) {
  const trabajo = { id, prioridad, informa, suma: 0, listo: false };
  trabajos.set(id, trabajo);
  try {
    await Promise.all(paquetes.map(python.cargar));
  } catch (error) {
    trabajos.delete(id);
    return decir({ t: "falta", id, causa: /** @type {Error} */ (error).message });
  }
  const despacho = await python.despacho;
  if (!trabajos.has(id)) return;
  despacho.encargar(`${id} ${nombre} ${json}`);
  trabajo.listo = true;
  llamar();
}

function llamar() {
  if (!llamado) pulsador.postMessage(null);
  llamado = true;
}

async function trabajar() {
  const despacho = await python.despacho;
  llamado = false;
  const [trabajo] = [...trabajos.values()].filter((t) => t.listo).sort((a, b) => a.prioridad - b.prioridad);
  if (!trabajo) return;
  llamar();
  for (const hasta = performance.now() + TANDA_MS; performance.now() < hasta; ) {
    const rodaja = despacho.avanzar(String(trabajo.id));
    if (rodaja.startsWith("{")) {
      trabajos.delete(trabajo.id);
      return decir({ t: "respuesta", id: trabajo.id, json: rodaja });
    }
    trabajo.suma += Number(rodaja);
  }
  if (trabajo.informa) decir({ t: "avance", id: trabajo.id, suma: trabajo.suma });
}
