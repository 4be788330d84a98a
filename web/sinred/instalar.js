// The page's side of the service worker: installing it, and letting a new version take over.

import { SITIO } from "../comun/sitio.js";

const REVISAR_CADA_MS = 10 * 60_000;
/** A reload that reaches the old worker just as it is swapped out can hang, so the swap is given time. */
const RELEVO_MS = 2000;

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registro;
let revisado = Date.now();

/** Browsers offer service workers, and keeping the screen awake, only over https or on localhost. */
export const PUEDE_SIN_RED = window.isSecureContext && "serviceWorker" in navigator;

/** @param {() => boolean} esBuenMomento Whether the page may reload now: no match is open, and no sheet. */
export async function instalar(esBuenMomento) {
  const registrado = await registrar();
  if (!registrado) return;
  const { serviceWorker } = navigator;
  const ponerseAlDia = async () => {
    if (document.hidden) return;
    if (Date.now() - revisado > REVISAR_CADA_MS) {
      revisado = Date.now();
      registrado.update().catch(() => {});
    }
    if (!esBuenMomento()) return;
    if (registrado.waiting) await relevar(registrado.waiting);
    if ((await esOtraVersion(serviceWorker.controller)) && esBuenMomento()) location.reload();
  };
  const vigilar = () => registrado.installing?.addEventListener("statechange", ponerseAlDia);
  registrado.addEventListener("updatefound", vigilar);
  serviceWorker.addEventListener("controllerchange", ponerseAlDia);
  document.addEventListener("visibilitychange", ponerseAlDia);
  addEventListener("mesa:menu", ponerseAlDia);
  vigilar();
  ponerseAlDia();
}

/** Takes the newest build now, past every cache, and reloads. Saved matches resume from their logs. */
export async function actualizarYa() {
  const registrado = await registrar();
  await registrado?.update().catch(() => {});
  const nuevo = registrado?.installing ?? registrado?.waiting;
  if (nuevo?.state === "installing") await cambioDe(nuevo);
  if (nuevo?.state === "installed") await relevar(nuevo);
  location.reload();
}

/** Whether every game is stored for playing with no network. */
export async function estaInstalada() {
  return Boolean((await registro)?.active);
}

export function registrar() {
  registro ??= PUEDE_SIN_RED
    ? navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }).catch(() => undefined)
    : Promise.resolve(undefined);
  return registro;
}

/** Resolves once a reload would bring that worker's pages. @param {ServiceWorker} nuevo */
function relevar(nuevo) {
  const esperar = () => new Promise((seguir) => setTimeout(seguir, RELEVO_MS));
  return Promise.race([consultar(nuevo, "relevar").then(esperar), cambioDe(nuevo)]);
}

/** @param {ServiceWorker | null} servidor */
async function esOtraVersion(servidor) {
  return servidor !== null && (await consultar(servidor, "version")) !== SITIO.version;
}

/** @param {ServiceWorker} servidor */
function cambioDe(servidor) {
  return new Promise((seguir) => servidor.addEventListener("statechange", seguir, { once: true }));
}

/** @param {ServiceWorker} servidor @param {"relevar" | "version"} pedido @returns {Promise<unknown>} */
function consultar(servidor, pedido) {
  return new Promise((responder) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => responder(data);
    servidor.postMessage(pedido, [port2]);
  });
}
