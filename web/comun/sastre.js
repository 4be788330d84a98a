// Sews a dressed doll's layers into pictures, once each. It is fetched only when a doll has something on.

import { h } from "./dom.js";
import { CADERA, CUELLO, GRADO, HOMBRO, MARCO_DE_CARA, MARCOS } from "./marcos.js";
import { modelo } from "./modelos.js";
import { capasDe } from "./ropero.js";

/** @import { Quien } from "./figura.js" */
/** @import { Pieza } from "./marcos.js" */
/** @import { Capa } from "./ropero.js" */

const PIXELES_POR_UNIDAD = 112;
const BRAZO_EN_REPOSO = 28 * GRADO;
/** The first cell of the sheet of faces, in pixels. */
const CARA_NORMAL = /** @type {const} */ ([0, 0, 182, 130]);

/** @type {Map<string, Promise<string>>} */
const cosidas = new Map();

/** @param {string} ruta @returns {Promise<HTMLImageElement>} */
const traer = (ruta) =>
  new Promise((listo, onerror) => {
    const imagen = h("img", { src: modelo(`munecos/${ruta}.webp`), onload: () => listo(imagen), onerror });
  });

/** @param {number} width @param {number} height */
const lienzo = (width, height) =>
  // Kept off the graphics card: it is drawn once, and then read.
  /** @type {CanvasRenderingContext2D} */ (
    h("canvas", { width, height }).getContext("2d", { willReadFrequently: true })
  );

/** One that fails is tried again the next time. @param {unknown} receta @param {() => Promise<HTMLCanvasElement>} coser */
function unaVez(receta, coser) {
  const clave = JSON.stringify(receta);
  const direccion =
    cosidas.get(clave) ??
    coser()
      .then((tela) => new Promise((listo) => tela.toBlob(listo, "image/webp", 0.95)))
      .then(URL.createObjectURL);
  cosidas.set(clave, direccion);
  direccion.catch(() => cosidas.delete(clave));
  return direccion;
}

/** @param {HTMLImageElement} imagen @param {Capa} capa */
function preparar(imagen, { tinte, aplastada }) {
  const { width, height } = imagen;
  const pincel = lienzo(width, height);
  if (aplastada) {
    // A dome that every hat covers the top of.
    const u = PIXELES_POR_UNIDAD;
    pincel.ellipse(width / 2, 2.5 * u, 1.5 * u, 1.42 * u, 0, Math.PI, 0);
    pincel.rect(0, 2.5 * u, width, height);
    pincel.clip();
  }
  pincel.drawImage(imagen, 0, 0);
  if (!tinte) return pincel.canvas;
  // Not the canvas's own "multiply", which would leave a halo of dye on the fuzzy rim.
  const pixeles = pincel.getImageData(0, 0, width, height);
  const { data } = pixeles;
  for (const canal of [0, 1, 2]) {
    const factor = Number.parseInt(tinte.slice(1 + 2 * canal, 3 + 2 * canal), 16) / 255;
    for (let i = canal; i < data.length; i += 4) data[i] *= factor;
  }
  pincel.putImageData(pixeles, 0, 0);
  return pincel.canvas;
}

/** @param {Capa[]} capas */
async function apilar(capas) {
  const imagenes = await Promise.all(capas.map(({ ruta }) => traer(ruta)));
  const pincel = lienzo(imagenes[0].width, imagenes[0].height);
  for (const [i, capa] of capas.entries()) {
    const tela = preparar(imagenes[i], capa);
    if (capa.sombra) {
      pincel.save();
      Object.assign(pincel, { globalCompositeOperation: "source-atop", shadowColor: "#4a1c0880" });
      Object.assign(pincel, { shadowBlur: 12, shadowOffsetY: 5 });
      pincel.drawImage(tela, 0, 0);
      pincel.restore();
    }
    pincel.drawImage(tela, 0, 0);
  }
  return pincel.canvas;
}

/**
 * The address of each part that differs from the doll's own render. One that cannot be made is left out.
 * @param {Quien} quien
 * @returns {Promise<Partial<Record<Pieza, string>>>}
 */
export async function coserPiezas(quien) {
  const piezas = Object.entries(capasDe(quien)).map(([pieza, capas]) =>
    unaVez(capas, () => apilar(capas)).then(
      (direccion) => [[pieza, direccion]],
      () => [],
    ),
  );
  return Object.fromEntries((await Promise.all(piezas)).flat());
}

/** A doll at rest, 3 units by 4, framed as its `figura`. @param {Quien} quien @param {boolean} entera Else only its head. */
async function posar(quien, entera) {
  const capas = capasDe(quien);
  const parte = (/** @type {Pieza} */ pieza) =>
    apilar(capas[pieza] ?? [{ ruta: `${quien.muneco}/${pieza}` }]);
  const [caras, cabeza, gafas, pie, cuerpo, brazo] = await Promise.all([
    traer("caras"),
    parte("cabeza"),
    capas.gafas && parte("gafas"),
    ...(entera ? [parte("pie"), parte("cuerpo"), parte("brazo")] : []),
  ]);
  const u = PIXELES_POR_UNIDAD;
  const pincel = lienzo(3 * u, 4 * u);
  /** @type {(tela: HTMLCanvasElement | undefined, pieza: Pieza, x: number, y: number, giro?: number) => void} */
  const pegar = (tela, pieza, x, y, giro = 0) => {
    pincel.setTransform(u, 0, 0, u, (1.5 + x) * u, (3.885 + y) * u);
    pincel.rotate(giro);
    const [izquierda, arriba, ancho, alto] = MARCOS[pieza];
    if (tela) pincel.drawImage(tela, izquierda, arriba, ancho, alto);
  };
  for (const lado of [1, -1]) pegar(pie, "pie", lado * CADERA.x, CADERA.y);
  pegar(cuerpo, "cuerpo", 0, 0);
  for (const lado of [1, -1]) pegar(brazo, "brazo", lado * HOMBRO.x, HOMBRO.y, -lado * BRAZO_EN_REPOSO);
  pegar(cabeza, "cabeza", 0, CUELLO);
  pincel.drawImage(caras, ...CARA_NORMAL, ...MARCO_DE_CARA);
  pegar(gafas, "gafas", 0, CUELLO);
  return pincel;
}

/** The tightest centred square that holds all that is drawn. @param {CanvasRenderingContext2D} pincel */
function recortar({ canvas }) {
  const { width, height } = canvas;
  const { data } = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(
    0,
    0,
    width,
    height,
  );
  let [arriba, abajo, ancho] = [height, 0, 0];
  for (let i = 0; i < width * height; i++) {
    if (data[4 * i + 3] < 128) continue;
    abajo = Math.floor(i / width);
    arriba = Math.min(arriba, abajo);
    ancho = Math.max(ancho, Math.abs(2 * (i % width) - width));
  }
  const lado = Math.round(1.07 * Math.max(ancho, abajo - arriba));
  const retrato = lienzo(lado, lado);
  retrato.drawImage(canvas, Math.round((lado - width) / 2), Math.round((lado - arriba - abajo) / 2));
  return retrato.canvas;
}

/**
 * The address of a dressed doll's still picture; null if it looks as it was rendered.
 * @param {Quien} quien
 * @param {"figura" | "retrato"} toma
 */
export function coserFigura(quien, toma) {
  const capas = capasDe(quien);
  if (!Object.keys(capas).length) return null;
  return unaVez([quien.muneco, toma, capas], async () =>
    toma === "figura" ? (await posar(quien, true)).canvas : recortar(await posar(quien, false)),
  );
}
