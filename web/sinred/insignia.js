// The number on the app's icon, and the notice that goes with it. A push says nothing of the matches, so
// the page leaves its count where the service worker can add one.

const CACHE = "mesa-insignia";
/** Relative, so that each site on an origin has its own. */
const CUENTA = "insignia.txt";
export const ETIQUETA = "te-esperan";

/** @type {number | undefined} */
let ultima;

/** From the page, which the player is now looking at. It never fails. @param {number} cuantas Things that wait for them. */
export async function ponerInsignia(cuantas) {
  // A push may come while the page is hidden and leave its count as it was, as a result does.
  if (ultima === undefined)
    document.addEventListener("visibilitychange", () => document.hidden || ponerInsignia(ultima ?? 0));
  ultima = cuantas;
  await anotar(cuantas).catch(() => {});
  if (document.hidden) return;
  const registro = await navigator.serviceWorker?.getRegistration().catch(() => {});
  const avisos = await registro?.getNotifications?.({ tag: ETIQUETA }).catch(() => {});
  for (const aviso of avisos ?? []) aviso.close();
}

/** From the service worker. */
export async function subirInsignia() {
  const cuenta = await caches.match(CUENTA, { cacheName: CACHE });
  await anotar((Number(await cuenta?.text()) || 0) + 1);
}

/** @param {number} cuantas */
async function anotar(cuantas) {
  navigator.setAppBadge?.(cuantas).catch(() => {});
  await (await caches.open(CACHE)).put(CUENTA, new Response(String(cuantas)));
}
