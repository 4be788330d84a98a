// Draws one doll from its rendered parts. The origin is between its feet, and 1 is one unit of blender/elenco/.

import { CADERA, CUELLO, GRADO, HOMBRO, MARCO_DE_CARA, MARCOS } from "../comun/marcos.js";
import { CARAS, COSAS, celda, SIN_ESPEJO } from "./hojas.js";
import { suplir } from "./suplente.js";

/** @typedef {OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D} Pincel */
/** @typedef {import("../comun/marcos.js").Pieza} Pieza */
/**
 * @typedef {object} Figura
 * @property {Partial<Record<Pieza | "caras" | "cosas", ImageBitmap | HTMLImageElement>>} imagenes Those that have loaded.
 * @property {string} color
 * @property {number} lado 1 if its companion is on its right, else -1.
 * @property {number} aparte -1 sends floating props to the far side, clear of the bubble.
 */

const MARCO_DE_COSA = /** @type {const} */ ([-0.6, -0.6, 1.2, 1.2]);
const LARGO_DEL_BRAZO = 0.56;

/** @param {Pincel} pincel @param {Figura} figura @param {import("./instante.js").Estampa} estampa */
export function dibujar(
  pincel,
  { imagenes, color, lado, aparte },
  { postura, cara, cosas, mirada, aliento },
) {
  /** @type {(x: number, y: number, grados: number, ancho: number, alto: number, pintar: () => void) => void} */
  function en(x, y, grados, ancho, alto, pintar) {
    pincel.save();
    pincel.translate(lado * x, y);
    pincel.rotate(lado * grados * GRADO);
    pincel.scale(ancho, alto);
    pintar();
    pincel.restore();
  }

  /** @param {Pieza} nombre */
  function pieza(nombre) {
    const [imagen, [x, y, ancho, alto]] = [imagenes[nombre], MARCOS[nombre]];
    if (imagen) pincel.drawImage(imagen, x, y, ancho, alto);
    else suplir(pincel, nombre, color);
  }

  /** @param {"mano" | "cabeza"} [parte] The part that carries them. */
  function utileria(parte) {
    const hoja = imagenes.cosas;
    if (!hoja) return;
    for (const cosa of cosas.filter((otra) => otra.en === parte)) {
      const espejo = SIN_ESPEJO.includes(cosa.nombre) ? 1 : lado;
      const x = cosa.aparte ? aparte * cosa.x : cosa.x;
      en(x, -cosa.y, espejo * lado * cosa.giro, espejo * cosa.escala, cosa.escala, () =>
        pincel.drawImage(hoja, ...celda(COSAS, cosa.nombre, hoja), ...MARCO_DE_COSA),
      );
    }
  }

  function cabeza() {
    const hoja = imagenes.caras;
    pieza("cabeza");
    en(0.12 * postura.miraX + mirada.x, mirada.y - 0.07 * postura.miraY, 0, 1, 1, () => {
      if (hoja) pincel.drawImage(hoja, ...celda(CARAS, cara, hoja), ...MARCO_DE_CARA);
      else suplir(pincel, "cara", color);
      if (imagenes.gafas) pieza("gafas");
    });
    utileria("cabeza");
  }

  function cuerpo() {
    const { cerca, lejos, largoCerca, largoLejos } = postura;
    en(CADERA.x, CADERA.y, -postura.pieCerca, 1, 1, () => pieza("pie"));
    en(-CADERA.x, CADERA.y, postura.pieLejos, 1, 1, () => pieza("pie"));
    pieza("cuerpo");
    en(0, CUELLO + postura.hunde, postura.cabeza, 1, 1, cabeza);
    en(-HOMBRO.x, HOMBRO.y, lejos, 1, largoLejos, () => pieza("brazo"));
    // What the near hand holds follows the arm's tip, and stays upright.
    const largo = LARGO_DEL_BRAZO * largoCerca;
    const mano = [HOMBRO.x + largo * Math.sin(cerca * GRADO), HOMBRO.y + largo * Math.cos(cerca * GRADO)];
    en(mano[0], mano[1], 0, 1, 1, () => utileria("mano"));
    en(HOMBRO.x, HOMBRO.y, -cerca, 1, largoCerca, () => pieza("brazo"));
  }

  const { x, y, giro, aplasta, vuelta } = postura;
  const sombra = 1 + aplasta - 0.5 * y;
  en(x, 0, 0, 0.8 * sombra, 0.2 * sombra, () => sombrear(pincel));
  const ancho = (1 + 0.7 * aplasta) * (1 - 0.012 * aliento) * Math.cos(vuelta * GRADO);
  en(x, -y, giro, ancho, (1 - 0.85 * aplasta) * (1 + 0.022 * aliento), cuerpo);
  utileria();
}

/** @param {Pincel} pincel */
function sombrear(pincel) {
  const sombra = pincel.createRadialGradient(0, 0, 0, 0, 0, 1);
  sombra.addColorStop(0.35, "#3d1c1059");
  sombra.addColorStop(1, "#3d1c1000");
  pincel.fillStyle = sombra;
  pincel.fillRect(-1, -1, 2, 2);
}
