// A picture of a match's result, to send or to keep.

import { h } from "../comun/dom.js";
import { abrirHoja } from "../comun/hoja.js";
import { icono } from "../comun/iconos.js";
import { quedaDe } from "../escenario/escenas.js";
import { retratar } from "../escenario/retrato.js";

/** @import {Final} from "./desenlace.js" */

const LADO = 1080;
const SUELO = 730;
const [TINTA, TINTA_SUAVE, PAPEL] = ["#3d2b27", "#715850", "#fff8ee"];

/** @param {CanvasRenderingContext2D} pincel */
function tender(pincel) {
  pincel.fillStyle = "#f7e3d3";
  pincel.fillRect(0, 0, LADO, LADO);
  pincel.fillStyle = "#e9a98f55";
  for (let i = 0; i < LADO; i += 80) {
    pincel.fillRect(i + 20, 0, 40, LADO);
    pincel.fillRect(0, i + 20, LADO, 40);
  }
  parche(pincel, [44, 44, LADO - 88, LADO - 88], PAPEL, "#d9b99f");
}

/** @param {CanvasRenderingContext2D} pincel @param {number[]} caja @param {string} tela @param {string} hilo */
function parche(pincel, [x, y, ancho, alto], tela, hilo) {
  Object.assign(pincel, { fillStyle: tela, strokeStyle: hilo, lineWidth: 4 });
  pincel.beginPath();
  pincel.roundRect(x, y, ancho, alto, 40);
  pincel.fill();
  pincel.beginPath();
  pincel.roundRect(x + 11, y + 11, ancho - 22, alto - 22, 30);
  pincel.setLineDash([14, 10]);
  pincel.stroke();
}

/** @param {Final} final */
async function pintar(final) {
  const { juego, titular, puestos, tanteo, apuesta } = final;
  const lienzo = h("canvas", { width: LADO, height: LADO });
  const pincel = /** @type {CanvasRenderingContext2D} */ (lienzo.getContext("2d"));
  /** A text too long for its place is set smaller. @type {(texto: string, x: number, y: number, talla: number, ancho?: number, color?: string) => void} */
  const escribir = (texto, x, y, talla, ancho = LADO - 170, color = TINTA) => {
    const letra = (/** @type {number} */ px) => `600 ${px}px Fredoka, Nunito, sans-serif`;
    Object.assign(pincel, { font: letra(talla), fillStyle: color, textAlign: "center" });
    pincel.font = letra(
      Math.max(talla / 2, Math.min(talla, (talla * ancho) / pincel.measureText(texto).width)),
    );
    pincel.fillText(texto, x, y, ancho);
  };
  const munecos = await Promise.all(
    puestos.map(({ asiento, quien }, i) =>
      retratar(quien, quedaDe({ ...final, dolidos: [] }, asiento), i < puestos.length / 2 ? 1 : -1),
    ),
  );

  tender(pincel);
  escribir(juego, LADO / 2, 135, 46, undefined, TINTA_SUAVE);
  escribir(titular, LADO / 2, 235, 96);
  const tallas = puestos.map(({ gana }) => (gana ? 1 : 0.72));
  const suma = tallas.reduce((total, talla) => total + talla, 0);
  const paso = Math.min(440, (LADO - 150) / suma);
  let borde = (LADO - paso * suma) / 2;
  for (const [i, { quien, marca, gana, puesto, suplido }] of puestos.entries()) {
    const ancho = paso * tallas[i];
    const x = borde + ancho / 2;
    const unidad = Math.min(116 * tallas[i], ancho / 2.8);
    borde += ancho;
    parche(
      pincel,
      [x - ancho / 2 + 4, SUELO - 14, ancho - 8, 160],
      gana ? "#ffd978" : "#f1e0cf",
      quien.color,
    );
    escribir(`${quien.nombre}${quien.ia || suplido ? " (IA)" : ""}`, x, SUELO + 56, 44, ancho - 40);
    escribir(puestos.length > 2 ? `${puesto}.º  ${marca}` : marca, x, SUELO + 114, 52, ancho - 40);
    pincel.setTransform(unidad, 0, 0, unidad, x, SUELO);
    munecos[i](pincel);
    pincel.resetTransform();
  }
  escribir([tanteo, apuesta].filter(Boolean).join("  ·  "), LADO / 2, 940, 42);
  const fecha = new Date().toLocaleDateString("es-CO", { dateStyle: "long" });
  escribir(`La Mesa · ${fecha}`, LADO / 2, 996, 30, undefined, TINTA_SUAVE);
  return lienzo;
}

/** It is shown first, since a browser shares only straight after a tap. @param {Final} final */
export async function ofrecerFoto(final) {
  const lienzo = await pintar(final);
  /** @type {Blob} */
  const datos = await new Promise((listo, fallo) =>
    lienzo.toBlob((hecho) => (hecho ? listo(hecho) : fallo()), "image/jpeg", 0.92),
  );
  if (document.querySelector(".f-foto")) return;
  const files = [new File([datos], "la-mesa.jpg", { type: datos.type })];
  const src = URL.createObjectURL(datos);
  const sePuedeEnviar = navigator.canShare?.({ files }) ?? false;
  const onclick = () => navigator.share({ files }).catch(() => {});
  const botones = h(
    "div",
    { class: "botones" },
    h(
      "a",
      { class: `boton${sePuedeEnviar ? "" : " principal"}`, href: src, download: files[0].name },
      "Guardar",
    ),
    sePuedeEnviar && h("button", { class: "boton principal", onclick }, icono("compartir"), "Enviar"),
  );
  const foto = h("img", { src, width: LADO, height: LADO, alt: `${final.juego}: ${final.titular}` });
  abrirHoja("Para el recuerdo", [foto, botones], {
    clase: "f-foto",
    alCerrar: () => URL.revokeObjectURL(src),
  });
}
