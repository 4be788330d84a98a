// Moves the dolls, each on its own canvas. As animated elements they would cost the page a restyle of
// every limb on each frame and each touch.

import { dibujar } from "./dibujo.js";
import { estampa } from "./instante.js";

/** @import { Figura } from "./dibujo.js" */
/**
 * What the page may change in a doll.
 * @typedef {object} Cambios
 * @property {Parameters<typeof estampa>[0]} reposo
 * @property {Record<string, string>} direcciones Of its images, by part.
 * @property {{reaccion: import("./poses.js").Reaccion, ms: number, instante?: number} | null} acto
 *   With an `instante`, it is held still there.
 * @property {{ancho: number, alto: number, unidad: number, suelo: number, aparte: number}} medida In pixels.
 */
/**
 * @typedef {object} Fijos
 * @property {OffscreenCanvas | HTMLCanvasElement} lienzo
 * @property {string} color
 * @property {number} lado
 * @property {number} desfase Milliseconds, so that no two breathe or blink together.
 */
/**
 * @typedef {{t: "crear", id: number, fijos: Fijos} | {t: "cambiar", id: number, cambios: Partial<Cambios>}
 *   | {t: "quitar", id: number} | {t: "cosas", direccion: string} | {t: "sala", oculta: boolean, quieta: boolean}} Orden
 */
/** @typedef {Fijos & Partial<Cambios> & {imagenes?: Figura["imagenes"], desde?: number, dibujado?: string}} Titere */

/** The wait before asking for another frame. A reaction runs at about 30 a second, like a cartoon. */
const PAUSA_MS = { actuando: 22, enReposo: 85 };

/** @type {Map<number, Titere>} */
const titeres = new Map();
/** @type {Map<string, Promise<ImageBitmap | undefined>>} */
const imagenes = new Map();
/** @type {ImageBitmap | undefined} */
let cosas;
let sala = { oculta: false, quieta: false };
let reloj = 0;
let pedido = false;

/** @param {Orden} orden */
export function atender(orden) {
  if (orden.t === "crear") titeres.set(orden.id, orden.fijos);
  else if (orden.t === "cambiar") cambiar(orden.id, orden.cambios);
  else if (orden.t === "quitar") quitar(orden.id);
  else if (orden.t === "cosas") traerCosas(orden.direccion);
  else {
    sala = orden;
    // A phone may empty the canvases of a hidden page.
    for (const titere of titeres.values()) titere.dibujado = "";
  }
  pedirCuadro();
}

/** @param {number} id @param {Partial<Cambios>} cambios */
function cambiar(id, cambios) {
  const titere = titeres.get(id);
  if (!titere) return;
  Object.assign(titere, cambios, cambios.acto && { desde: performance.now() });
  if (cambios.direcciones) vestir(titere, cambios.direcciones);
}

/** It keeps its old parts until all the new ones are here. @param {Titere} titere @param {Cambios["direcciones"]} direcciones */
async function vestir(titere, direcciones) {
  const partes = Object.entries(direcciones).map(async ([parte, url]) => [parte, await traer(url)]);
  const nuevas = Object.fromEntries(await Promise.all(partes));
  if (titere.direcciones !== direcciones) return;
  Object.assign(titere, { imagenes: nuevas, dibujado: "" });
  // What was sewn for a doll that has changed clothes would pile up.
  const enUso = [...titeres.values()].flatMap((otro) => Object.values(otro.direcciones ?? {}));
  for (const url of imagenes.keys())
    if (url.startsWith("blob:") && !enUso.includes(url)) imagenes.delete(url);
  pedirCuadro();
}

/** @param {number} id */
function quitar(id) {
  // Safari counts a canvas against its limit until it is collected, unless it has no size.
  Object.assign(titeres.get(id)?.lienzo ?? {}, { width: 0, height: 0 });
  titeres.delete(id);
}

/** @param {string} direccion */
async function traerCosas(direccion) {
  cosas = await traer(direccion);
  pedirCuadro();
}

/** One that fails is asked for again the next time. @param {string} direccion */
function traer(direccion) {
  const imagen =
    imagenes.get(direccion) ??
    fetch(direccion)
      .then((respuesta) => respuesta.blob())
      .then((datos) => createImageBitmap(datos))
      .catch(() => void imagenes.delete(direccion));
  imagenes.set(direccion, imagen);
  return imagen;
}

function pedirCuadro() {
  clearTimeout(reloj);
  if (sala.oculta || pedido) return;
  pedido = true;
  requestAnimationFrame(pintarTodos);
}

function pintarTodos() {
  pedido = false;
  const ahora = performance.now();
  for (const titere of titeres.values()) {
    const { acto, desde = 0 } = titere;
    if (acto && acto.instante === undefined && ahora >= desde + acto.ms) titere.acto = null;
    pintar(titere, ahora);
  }
  const vivos = [...titeres.values()].filter(({ acto }) => acto?.instante === undefined);
  const actuan = vivos.some(({ acto }) => acto);
  if (!actuan && (sala.quieta || !vivos.length)) return;
  reloj = setTimeout(pedirCuadro, actuan && !sala.quieta ? PAUSA_MS.actuando : PAUSA_MS.enReposo);
}

/** @param {Titere} titere @param {number} ahora */
function pintar(titere, ahora) {
  const { lienzo, medida, imagenes, acto, color, lado, reposo = { cara: "normal" }, desde = 0 } = titere;
  if (!medida || !imagenes) return;
  const enCurso = acto ? { ...acto, instante: acto.instante ?? (ahora - desde) / acto.ms } : null;
  const congelado = acto?.instante !== undefined;
  const como = estampa(reposo, enCurso, congelado ? 0 : ahora + titere.desfase, sala.quieta && !congelado);
  const firma = JSON.stringify([como, medida, !cosas]);
  if (firma === titere.dibujado) return;
  const pincel = /** @type {import("./dibujo.js").Pincel | null} */ (lienzo.getContext("2d"));
  if (!pincel) return;
  titere.dibujado = firma;
  const { ancho, alto, unidad, suelo, aparte } = medida;
  if (lienzo.width !== ancho || lienzo.height !== alto) Object.assign(lienzo, { width: ancho, height: alto });
  pincel.resetTransform();
  pincel.clearRect(0, 0, ancho, alto);
  pincel.setTransform(unidad, 0, 0, unidad, ancho / 2, suelo);
  pincel.imageSmoothingQuality = "medium";
  dibujar(pincel, { imagenes: { ...imagenes, cosas }, color, lado, aparte }, como);
}
