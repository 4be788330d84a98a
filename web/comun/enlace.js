// Reading and writing the page's URL parameters. docs/url.md describes them.

import { enumerar, nivelMasSuave, ROLES } from "./nombres.js";
import { completarOpciones } from "./opciones.js";
import { SITIO } from "./sitio.js";

/** @import {Asiento, Modo, Nivel, Rol} from "./tipos.js" */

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
 * @property {boolean} [pendiente] It comes from a notice.
 * @property {boolean} [leccion]
 * @property {boolean} [reto]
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
 * Forgives case, accents, stray spaces, `&amp;` and the punctuation of a sentence after it, and ignores parameters that are not ours.
 * @param {string} consulta
 * @returns {Enlace}
 * @throws {EnlaceRaro} With a line that names the value.
 */
export function leerEnlace(consulta) {
  const dados = new Map(
    [...new URLSearchParams(consulta.replace(/&(amp;|amp%3B|#0*38;)+/gi, "&"))]
      .map(([clave, valor]) => /** @type {const} */ ([llano(clave), valor.trim()]))
      .filter(([, valor]) => sinPuntuacion(valor)),
  );

  /** @param {string} clave @param {string} valen @param {(texto: string) => any} entender */
  function leer(clave, valen, entender) {
    const texto = dados.get(clave);
    const valor = texto && entender(sinPuntuacion(texto));
    if (texto && valor === undefined) {
      const corto = texto.length > 40 ? `${texto.slice(0, 40)}…` : texto;
      throw new EnlaceRaro(`El enlace dice ${clave}=«${corto}», y eso no existe. Puede ser ${valen}.`);
    }
    return valor;
  }

  /** @param {string} clave @param {any[]} valores */
  const unoDe = (clave, valores) =>
    leer(clave, enumerar(valores.map(String), "o"), (texto) =>
      valores.find((v) => llano(String(v)) === llano(texto)),
    );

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
    sala: sinPuntuacion(dados.get("sala") ?? "") || undefined,
    pendiente: dados.has("pendiente"),
    leccion: dados.has("leccion"),
    reto: dados.has("reto"),
    opciones: {},
  };
  if (!enlace.juego) return enlace;

  const ficha = SITIO.juegos[enlace.juego];
  for (const [clave, { valores }] of Object.entries(ficha.opciones)) {
    if (dados.has(clave)) enlace.opciones[clave] = unoDe(clave, valores);
  }
  const { jugadores } = completarOpciones(enlace.juego, enlace.opciones);
  for (const [clave, valor] of Object.entries(enlace.opciones)) {
    const { valores, asientos } = ficha.opciones[clave];
    const exige = asientos?.[valores.indexOf(valor)];
    if (exige && exige !== jugadores)
      throw new EnlaceRaro(`El enlace pide ${clave}=«${valor}», y eso solo se juega con jugadores=${exige}.`);
  }
  if (enlace.modo === "local" && ficha.secretos) throw new EnlaceRaro(ficha.secretos);
  return enlace;
}

/**
 * The query of a match opened from the menu: enough to find it again.
 * @param {{juego: string, modo: Modo, opciones: Record<string, any>, nivel?: Nivel, asientos?: Asiento[]}} partida
 */
export function consultaDe(partida) {
  const nivel = partida.modo === "ia" && (partida.nivel ?? nivelMasSuave(partida.asientos ?? []));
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

/** Less what a sentence, a bracket or a chat's bold leaves stuck to the end of a link. @param {string} texto */
function sinPuntuacion(texto) {
  let fin = texto.length;
  while (fin && /[\s.,;:!?…)\]}>»"'”’*]/.test(texto[fin - 1])) fin--;
  return texto.slice(0, fin).trim();
}
