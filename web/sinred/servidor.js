// The service worker. The build puts `self.LISTA`, this version's files, in front of it.
//
// Files with a hash in their address share one cache, so a new version downloads only what changed.
// Each version has its own cache of pages, and pages name their files, so old and new never mix.
//
// A browser can keep a new worker waiting for minutes: Chromium does if a request comes while it is stopping
// the old one. So a worker that is told to take over leaves a note, and the old one serves its pages meanwhile.

import { abrirLoPendiente, sonar } from "./timbre.js";

const yo = /** @type {any} */ (self);
/** @type {{version: string, paginas: string[], archivos: string[]}} */
const LISTA = yo.LISTA;
// Several sites may share an origin, as they do on GitHub Pages.
const PREFIJO = `mesa:${yo.registration.scope}:`;
const ARCHIVOS = `${PREFIJO}archivos`;
const paginasDe = (/** @type {string} */ version) => `${PREFIJO}paginas:${version}`;
const PAGINAS = paginasDe(LISTA.version);
const RELEVO = "relevo.txt";
const ANTERIOR = "anterior.json";
const A_LA_VEZ = 4;
const ICONO = LISTA.archivos.find((ruta) => ruta.startsWith("modelos/icono_192"));

/** @param {string} ruta */
const absoluta = (ruta) => new URL(ruta, yo.registration.scope).href;

yo.addEventListener("install", (/** @type {any} */ evento) => evento.waitUntil(instalar()));
yo.addEventListener("activate", (/** @type {any} */ evento) => evento.waitUntil(activar()));
yo.addEventListener("push", (/** @type {any} */ evento) => evento.waitUntil(sonar(ICONO)));
yo.addEventListener("notificationclick", (/** @type {any} */ evento) =>
  evento.waitUntil(abrirLoPendiente(evento.notification)),
);
yo.addEventListener("message", (/** @type {any} */ evento) => {
  const contestar = (/** @type {unknown} */ respuesta) => evento.ports[0]?.postMessage(respuesta);
  if (evento.data === "relevar") evento.waitUntil(relevar().then(contestar));
  if (evento.data === "version") evento.waitUntil(versionVigente().then(contestar));
});
yo.addEventListener("fetch", (/** @type {any} */ evento) => {
  const { method, url } = evento.request;
  if (method !== "GET" || !url.startsWith(yo.registration.scope)) return;
  const ruta = url.slice(yo.registration.scope.length).split(/[?#]/)[0] || "index.html";
  if (LISTA.paginas.includes(ruta)) evento.respondWith(responderPagina(ruta, evento.request));
  else if (/^(recursos|modelos)\//.test(ruta)) evento.respondWith(responder(ARCHIVOS, url, evento.request));
});

/** @param {string} cacheName @param {string} url @param {Request} pedido */
async function responder(cacheName, url, pedido) {
  return (await caches.match(url, { cacheName, ignoreVary: true }).catch(() => null)) ?? fetch(pedido);
}

/** @param {string} ruta @param {Request} pedido */
async function responderPagina(ruta, pedido) {
  return responder(paginasDe(await versionVigente()), absoluta(ruta), pedido);
}

async function versionVigente() {
  const nota = await caches.match(RELEVO, { cacheName: ARCHIVOS }).catch(() => null);
  return nota?.text() ?? LISTA.version;
}

/** The note lasts until a worker activates. With no room for it, the swap alone does the job. */
async function relevar() {
  const archivos = await caches.open(ARCHIVOS);
  await archivos.put(RELEVO, new Response(LISTA.version)).catch(() => {});
  yo.skipWaiting();
}

async function instalar() {
  const archivos = await caches.open(ARCHIVOS);
  const guardados = new Set((await archivos.keys()).map(({ url }) => url));
  const faltan = LISTA.archivos.map(absoluta).filter((url) => !guardados.has(url));
  const bajar = async () => {
    for (let url = faltan.pop(); url; url = faltan.pop()) await archivos.add(url);
  };
  await Promise.all(Array.from({ length: A_LA_VEZ }, bajar));

  const paginas = await caches.open(PAGINAS);
  for (const ruta of LISTA.paginas) {
    const respuesta = await fetch(`${absoluta(ruta)}?v=${LISTA.version}`, { cache: "no-cache" });
    const texto = await respuesta.text();
    // A host in the middle of a deployment may still hand out the other version's page.
    const ajena = texto.includes("__sitio") && !texto.includes(LISTA.version);
    if (!respuesta.ok || ajena) throw new Error(`${ruta} is not of version ${LISTA.version}`);
    // A copy, since a redirected response may not answer a navigation.
    const headers = { "Content-Type": respuesta.headers.get("Content-Type") ?? "" };
    await paginas.put(absoluta(ruta), new Response(texto, { headers }));
  }
}

/** Keeps the previous version's files too: another tab may be in the middle of a match on it. */
async function activar() {
  const archivos = await caches.open(ARCHIVOS);
  const anteriores = (await (await archivos.match(ANTERIOR))?.json()) ?? [];
  const vigentes = new Set([...LISTA.archivos, ...anteriores].map(absoluta));
  for (const pedido of await archivos.keys()) if (!vigentes.has(pedido.url)) await archivos.delete(pedido);
  await archivos.put(ANTERIOR, new Response(JSON.stringify(LISTA.archivos)));
  for (const nombre of await caches.keys()) {
    if (nombre.startsWith(PREFIJO) && ![ARCHIVOS, PAGINAS].includes(nombre)) await caches.delete(nombre);
  }
  await yo.clients.claim();
}
