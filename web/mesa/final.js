// The end panel: who won, the coins, and another go.

import { monedas } from "../comun/controles.js";
import { buscar, h, llenar, poner } from "../comun/dom.js";
import { SITIO } from "../comun/sitio.js";
import { sonar } from "../comun/sonido.js";

/** @import {Pantalla} from "./pantalla.js" */
/** @import {Cuadro} from "./tipos.js" */

const CONTEO_MS = 900;

/**
 * @param {Pantalla} pantalla
 * @param {Cuadro} cuadro
 * @param {number} premio
 */
export async function mostrarFinal(pantalla, cuadro, premio) {
  const { raiz, partida, yo, escenario, ritmo } = pantalla;
  const ganadores = partida.fin?.ganadores ?? [];
  const mio = partida.modo !== "local" && yo !== null;
  const titulo = titular(ganadores, mio ? yo : null, pantalla);
  const resumen = resumir(pantalla, cuadro);
  const cuenta = monedas(premio);

  llenar(buscar("#final h2", raiz), titulo);
  llenar(buscar("#final .resumen", raiz), resumen);
  llenar(buscar("#final .premio", raiz), premio ? cuenta : null);
  poner(buscar("#final", raiz), { hidden: false, class: "cosido" });
  buscar("#final h2", raiz).focus({ preventScroll: true });
  pantalla.callar();
  pantalla.fijar(titulo);
  pantalla.anunciar(`${titulo} ${resumen}.${premio ? ` ${premio} monedas para la casa.` : ""}`);
  escenario.reaccionar({ tipo: ganadores.length > 1 ? "empate" : "gana", asiento: ganadores[0] });
  sonar(mio && !ganadores.includes(yo) ? "pierde" : "gana");

  for (let contadas = 0; contadas <= premio; contadas++) {
    llenar(cuenta, h("span", {}, `+${contadas}`));
    if (contadas) sonar("moneda");
    await ritmo.esperar(contadas ? CONTEO_MS / Math.max(premio, 8) : 600);
  }
  ritmo.animar(cuenta, [{ scale: 1 }, { scale: 1.3 }, { scale: 1 }], 300);
}

/** @param {number[]} ganadores @param {number | null} yo @param {Pantalla} pantalla */
function titular(ganadores, yo, pantalla) {
  if (ganadores.length > 1) return "¡Empate!";
  if (ganadores[0] === yo) return "¡Ganaste!";
  return pantalla.nombrar(yo === null ? `¡Ganó {${ganadores[0]}}!` : `Ganó {${ganadores[0]}}`);
}

/** @param {Pantalla} pantalla @param {Cuadro} cuadro */
function resumir({ partida, nombrar }, { marcas: cifras }) {
  const ultima = partida.jugadas.at(-1);
  if (ultima?.t === "rendirse") return nombrar(`{${ultima.asiento}} se rindió`);
  const { marcador } = SITIO.juegos[partida.juego];
  if (!marcador) return "";
  const unidad = marcador[0].toUpperCase() + marcador.slice(1);
  return nombrar(`${unidad}: ${cifras.map((cifra, i) => `{${i}}\u00a0${cifra}`).join("\u00a0· ")}`);
}
