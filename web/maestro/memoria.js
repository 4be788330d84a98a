// Reviews kept between visits, in IndexedDB: it takes none of the room that the matches have, and unlike
// the Cache API it works over a home network's plain http. Any failure only means working one out again.

/** @import {Apuntes} from "./revisor.js" */

const MAX_REPASOS = 60;
const MAX_LETRAS = 500_000;
/** A database can hang without failing. */
const PACIENCIA_MS = 5000;
const ESTANTE = "repasos";

/** @type {Promise<IDBDatabase> | undefined} */
let base;

/** @param {string} clave @returns {Promise<Apuntes | null>} */
export function leerApuntes(clave) {
  const leer = async () => JSON.parse((await hecho((await estante("readonly")).get(clave))).texto);
  const plazo = new Promise((rendirse) => setTimeout(rendirse, PACIENCIA_MS, null));
  return Promise.race([leer().catch(() => null), plazo]);
}

/** Those used longest ago make room. @param {string} clave @param {Apuntes} apuntes */
export async function guardarApuntes(clave, apuntes) {
  const texto = JSON.stringify(apuntes);
  if (texto.length > MAX_LETRAS) return;
  try {
    const repasos = await estante("readwrite");
    repasos.put({ texto, fecha: Date.now() }, clave);
    const claves = await hecho(repasos.index("fecha").getAllKeys());
    for (const vieja of claves.filter((otra) => otra !== clave).slice(0, 1 - MAX_REPASOS))
      repasos.delete(vieja);
  } catch {
    // Full, blocked or closed.
  }
}

/** @param {IDBTransactionMode} modo */
async function estante(modo) {
  base ??= abrir();
  return (await base).transaction(ESTANTE, modo).objectStore(ESTANTE);
}

function abrir() {
  const pedido = indexedDB.open("mesa:repasos");
  pedido.onupgradeneeded = () => pedido.result.createObjectStore(ESTANTE).createIndex("fecha", "fecha");
  return hecho(pedido);
}

/** @template T @param {IDBRequest<T>} pedido @returns {Promise<T>} */
function hecho(pedido) {
  return new Promise((cumplir, fallar) => {
    pedido.onsuccess = () => cumplir(pedido.result);
    pedido.onerror = () => fallar(pedido.error);
  });
}
