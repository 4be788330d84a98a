// «¿Están cargados los dados?»: every face rolled, against what fair dice would give.

import { selector } from "../comun/controles.js";
import { h, llenar } from "../comun/dom.js";
import { modelo } from "../comun/modelos.js";
import { SITIO } from "../comun/sitio.js";
import { PRIORIDAD, pedir } from "../motor/motor.js";
import { MAX_TERMINADAS } from "../partida/archivo.js";
import { partidas } from "../partida/telefono.js";
import { tuteado, veredictoDe } from "./frases.js";
import { abrirPantalla, nota, trabajar } from "./piezas.js";

/** @import {Examen, Vivida} from "./tipos.js" */

const TIRADORES = { yo: "Tú", ia: "La IA", otros: "Los demás" };

/** @param {Vivida} [actual] A match that can be looked at on its own. */
export function abrirDados(actual) {
  const { cuerpo, cierre } = abrirPantalla("¿Están cargados los dados?", "maestro-dados");
  const conocidas = [
    ...partidas.archivo.todas(),
    ...partidas.aMedias().flatMap(({ guardada }) => guardada ?? []),
    ...(actual ? [actual] : []),
  ];
  // Someone else's match says nothing of this phone's dice.
  const todas = actual?.ajena
    ? []
    : [...new Map(conocidas.map((vivida) => [vivida.partida.id, vivida])).values()].filter(conDados);
  const sola = actual ? [actual] : null;
  const lugar = h("div", { class: "lista" });
  let cuenta = new AbortController();
  cierre.addEventListener("abort", () => cuenta.abort());

  /** @param {Vivida[]} vividas */
  function mostrar(vividas) {
    cuenta.abort();
    cuenta = new AbortController();
    const senal = cuenta.signal;
    trabajar(lugar, "Contando los tiros…", senal, async (avanzar) => {
      const examenes = await examinar(vividas, senal, avanzar);
      const tarjetas = Object.entries(TIRADORES)
        .filter(([tirador]) => examenes[tirador]?.esperadas)
        .map(([tirador, nombre]) =>
          tarjeta(tirador === "otros" && !examenes.yo.esperadas ? "Las personas" : nombre, examenes[tirador]),
        );
      llenar(lugar, tarjetas.length ? tarjetas : h("p", {}, "Todavía nadie ha tirado un dado en esta mesa."));
    });
  }

  const opciones = [
    { valor: sola ?? [], texto: "Esta partida" },
    { valor: todas, texto: "Todas" },
  ];
  llenar(
    cuerpo,
    sola && todas.length > 1 && selector("Qué tiros contar", opciones, sola, mostrar),
    lugar,
    nota("La línea marca lo que darían unos dados limpios, y la franja, lo que es normal que se alejen."),
    nota("La IA no escoge sus tiros ni los ve antes."),
    todas.length > 1 &&
      nota(
        `${sola ? "«Todas» son" : "Se cuentan"} las partidas a medias y las últimas ${MAX_TERMINADAS} terminadas.`,
      ),
  );
  mostrar(sola ?? todas);
}

/** @param {Vivida} vivida */
export function conDados({ partida }) {
  return Boolean(SITIO.juegos[partida.juego]?.con_dados);
}

/**
 * One game at a time, as each needs its own rules to tell who rolled.
 * @param {Vivida[]} vividas @param {AbortSignal} senal @param {(parte: number) => void} avanzar
 * @returns {Promise<Record<string, Examen>>}
 */
async function examinar(vividas, senal, avanzar) {
  let [previos, hechas] = [{}, 0];
  for (const juego of new Set(vividas.map(({ partida }) => partida.juego))) {
    const suyas = vividas
      .filter(({ partida }) => partida.juego === juego)
      .map((vivida) => ({ partida: vivida.partida, yo: tuteado(vivida) }));
    const alAvanzar = (/** @type {number} */ n) => avanzar((hechas + n) / vividas.length);
    const modo = { juego, senal, alAvanzar, prioridad: PRIORIDAD.fondo };
    previos = await pedir("maestro.examinar_dados", { vividas: suyas, previos }, modo);
    hechas += suyas.length;
  }
  return previos;
}

/** @param {string} nombre @param {Examen} examen */
function tarjeta(nombre, examen) {
  const { caras, esperadas, normal, promedio, veredicto } = examen;
  const [titulo, detalle] = veredictoDe(examen);
  const techo = Math.max(...caras, normal[1]);
  const columnas = caras.map((veces, i) =>
    h(
      "li",
      { "--alto": veces / techo, "--orden": i },
      h("img", { src: modelo(`dados/d_${i + 1}.webp`), alt: `El ${i + 1}:`, width: 256, height: 256 }),
      h("i"),
      h("b", {}, veces),
    ),
  );
  const franja = { "--justo": esperadas / techo, "--piso": normal[0] / techo, "--techo": normal[1] / techo };
  const total = caras.reduce((suma, veces) => suma + veces);
  const media = promedio.toLocaleString("es-CO", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  return h(
    "section",
    { class: "maestro-examen", "aria-label": nombre },
    h("h3", {}, nombre, " ", h("em", { class: veredicto }, titulo)),
    h("ol", franja, columnas),
    h(
      "p",
      {},
      `${total} ${total === 1 ? "dado" : "dados"}, con promedio de ${media} (lo justo es 3,5). ${detalle}`,
    ),
  );
}
