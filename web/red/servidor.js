import { SITIO } from "../comun/sitio.js";
import { fraseDe, ultimo } from "./rechazo.js";

/** @import {Servidor} from "./conexion.js" */

const PROPIO = { url: new URL(".", location.href).href.slice(0, -1), clave: "la-mesa" };

/** @type {Promise<Servidor | null> | undefined} */
let buscado;
/** This site as other phones can reach it: on the computer that serves it, that is not "localhost". */
export let origen = location.origin;

/** Whether an address opens only on the computer that serves it. @param {string} direccion */
export const esLocal = (direccion) => ["localhost", "127.0.0.1"].includes(new URL(direccion).hostname);

/** Where phones meet: the Supabase given at build time, else this site's own relay; null if it has neither. */
export function buscarServidor() {
  buscado ??= SITIO.supabase ? Promise.resolve(SITIO.supabase) : preguntarPorElRele();
  return buscado;
}

async function preguntarPorElRele() {
  // With no network there is no telling, and a saved match must open and wait for it.
  const respuesta = await fetch("rele.json", { cache: "no-store" }).catch(() => null);
  if (!respuesta) {
    buscado = undefined;
    return PROPIO;
  }
  const datos = await respuesta.json().catch(() => null);
  // Behind a proxy, the relay may take every phone for its own computer.
  if (typeof datos?.red === "string" && esLocal(location.href)) origen = datos.red;
  return datos?.rele === true ? PROPIO : null;
}

/** The likeliest reason why the server does not answer. */
export function porQueNoResponde() {
  if (!navigator.onLine) return "Este celular está sin red. Revisa el wifi o los datos.";
  if (ultimo.rechazo) return fraseDe(ultimo.rechazo);
  return SITIO.supabase
    ? "Si tienes internet, puede que el servidor esté en pausa: quien instaló La Mesa lo reanuda en Supabase."
    : "Revisa que sigas en el mismo wifi y que La Mesa siga abierta en el computador.";
}
