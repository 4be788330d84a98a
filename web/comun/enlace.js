// Reading and writing the page's URL parameters. docs/url.md describes them.

import { completarOpciones, cuantosAsientos, nivelDe, ROLES } from "./partida.js";
import { SITIO } from "./sitio.js";

/** @import {Modo, Nivel} from "./tipos.js" */
/** @import {Partida, Rol} from "./partida.js" */

/**
 * What a link asks for; whatever it leaves out is undefined.
 * @typedef {object} Enlace
 * @property {string} [juego]
 * @property {Modo} [modo]
 * @property {Nivel} [nivel]
 * @property {Rol} [rol]
 * @property {Rol} [empieza]
 * @property {string} [semilla]
 * @property {number} [rapido]
 * @property {string} [sala] As it was typed.
 * @property {Record<string, any>} opciones
 */

export class EnlaceRaro extends Error {}

const MAX_CIFRAS = 1000;
/** @type {Record<string, Nivel>} */
const NIVELES = {
  suave: "facil",
  normal: "normal",
  "sin-piedad": "dificil",
  facil: "facil",
  dificil: "dificil",
};

/**
 * Forgives case, accents and stray spaces, and ignores parameters that are not ours.
 * @param {string} consulta
 * @returns {Enlace}
 * @throws {EnlaceRaro} With a line that names the value.
 */
export function leerEnlace(consulta) {
  const dados = new Map(
    [...new URLSearchParams(consulta)].filter(([, v]) => v.trim()).map(([k, v]) => [llano(k), v.trim()]),
  );

  /** @param {string} clave @param {string} valen @param {(texto: string) => any} entender */
  function leer(clave, valen, entender) {
    const texto = dados.get(clave);
    const valor = texto && entender(texto);
    if (texto && valor === undefined) {
      const corto = texto.length > 40 ? `${texto.slice(0, 40)}…` : texto;
      throw new EnlaceRaro(`El enlace dice ${clave}=«${corto}», y eso no existe. Puede ser ${valen}.`);
    }
    return valor;
  }

  /** @param {string} clave @param {any[]} valores */
  const unoDe = (clave, valores) =>
    leer(clave, enumerar(valores), (texto) => valores.find((v) => llano(String(v)) === llano(texto)));

  /** @type {Enlace} */
  const enlace = {
    juego: unoDe("juego", Object.keys(SITIO.juegos)),
    modo: unoDe("modo", ["ia", "local", "linea"]),
    nivel: NIVELES[unoDe("nivel", Object.keys(NIVELES))],
    rol: unoDe("rol", ROLES),
    empieza: unoDe("empieza", ROLES),
    semilla: leer("semilla", `un número entero de hasta ${MAX_CIFRAS} cifras`, (texto) =>
      /^[-+]?\d+$/.test(texto) && texto.length <= MAX_CIFRAS ? BigInt(texto).toString() : undefined,
    ),
    rapido: leer("rapido", "un número de 1 a 100", (t) => (+t >= 1 && +t <= 100 ? +t : undefined)),
    sala: dados.get("sala"),
    opciones: {},
  };
  if (!enlace.juego) return enlace;

  const ficha = SITIO.juegos[enlace.juego];
  for (const [clave, { valores }] of Object.entries(ficha.opciones)) {
    if (dados.has(clave)) enlace.opciones[clave] = unoDe(clave, valores);
  }
  if (!cuantosAsientos(enlace.juego, completarOpciones(enlace.juego, enlace.opciones))) {
    const juntas = Object.entries(enlace.opciones).map(([clave, valor]) => `${clave}=«${valor}»`);
    throw new EnlaceRaro(`El enlace pide ${juntas.join(" con ")}, y ${ficha.nombre} no se juega así.`);
  }
  if (enlace.modo === "local" && ficha.secretos) throw new EnlaceRaro(ficha.secretos);
  return enlace;
}

/**
 * The query of a match opened from the menu: enough to find it again.
 * @param {Partida | import("../guardado/ajustes.js").Eleccion} partida
 */
export function consultaDe(partida) {
  const nivel = partida.modo === "ia" && ("nivel" in partida ? partida.nivel : nivelDe(partida));
  const { juego, modo, opciones } = partida;
  return `?${new URLSearchParams({ juego, modo, ...(nivel && { nivel }), ...opciones })}`;
}

/** @param {string} texto */
function llano(texto) {
  return texto
    .normalize("NFD")
    .replace(/[\p{M}\s_-]/gu, "")
    .toLowerCase();
}

/** @param {any[]} valores */
function enumerar(valores) {
  return `${valores.slice(0, -1).join(", ")} o ${valores[valores.length - 1]}`;
}
