// The service worker's half of a push: the notice, and its tap.

import { ETIQUETA, subirInsignia } from "./insignia.js";

const yo = /** @type {any} */ (self);

/** Every push must show a notice, or Safari takes the subscription away. @param {string} [icon] */
export function sonar(icon) {
  const aviso = {
    body: "Tu pareja te dejó algo. Toca para verlo.",
    lang: "es-CO",
    icon,
    tag: ETIQUETA,
    renotify: true,
  };
  return Promise.allSettled([
    yo.registration.showNotification("Te esperan en La Mesa", aviso),
    subirInsignia(),
  ]);
}

/** Reuses the table's window, if one is open: its match is saved. @param {Notification} aviso */
export async function abrirLoPendiente(aviso) {
  aviso.close();
  const mesa = new URL("mesa.html", yo.registration.scope).href;
  const destino = `${mesa}?pendiente=1`;
  /** @type {any[]} */
  const ventanas = await yo.clients.matchAll({ type: "window" });
  const abierta = ventanas.find(({ url }) => url.startsWith(mesa));
  await abierta?.focus().catch(() => {});
  const llevada = await abierta?.navigate(destino).catch(() => null);
  if (!llevada) await yo.clients.openWindow(destino);
}
