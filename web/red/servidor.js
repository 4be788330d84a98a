import { SITIO } from "../comun/sitio.js";

/** @import {Servidor} from "./conexion.js" */

const PROPIO = { url: new URL(".", location.href).href.slice(0, -1), clave: "la-mesa" };

/** @type {Promise<Servidor | null> | undefined} */
let buscado;
/** This site as other phones can reach it: on the computer that serves it, that is not "localhost". */
export let origen = location.origin;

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
  if (typeof datos?.red === "string") origen = datos.red;
  return datos?.rele === true ? PROPIO : null;
}

/** The likeliest reason why the server does not answer. */
export function porQueNoResponde() {
  if (!navigator.onLine) return "Este teléfono está sin red. Revisa el wifi o los datos.";
  return SITIO.supabase
    ? "Si tienes internet, puede que el proyecto de Supabase esté en pausa: se reanuda desde su panel."
    : "Revisa que sigas en el mismo wifi y que «mesa» siga abierto en el computador.";
}
