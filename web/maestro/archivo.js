// Finished matches: the last ones played on this phone, and one that came in a link.

import { h, llenar } from "../comun/dom.js";
import { corregir } from "../comun/historial.js";
import { describirModo, nombreDe } from "../comun/nombres.js";
import { alProgresar, pedir } from "../motor/motor.js";
import { MAX_TERMINADAS } from "../partida/archivo.js";
import { partidas } from "../partida/telefono.js";
import { abrirDados } from "./dados.js";
import { desenlace } from "./frases.js";
import { abrirPantalla, FRAGMENTO, nota, retrato, trabajar } from "./piezas.js";
import { abrirRepaso } from "./repaso.js";
import { abrirRepeticion } from "./repeticion.js";

/** @import {Guardada} from "../partida/formato.js" */
/** @import {Vivida} from "./tipos.js" */

const FECHA = new Intl.DateTimeFormat("es-CO", {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

export function abrirArchivo() {
  const terminadas = partidas.archivo.todas();
  llenar(
    abrirPantalla("Partidas jugadas", "maestro-archivo").cuerpo,
    h("button", { class: "boton", onclick: () => abrirDados() }, "¿Están cargados los dados?"),
    terminadas.length
      ? h("ul", { class: "maestro-lista" }, terminadas.map(renglon))
      : h("p", {}, "Todavía no hay ninguna. Cuando termines una partida, aquí la podrás ver otra vez."),
    nota(`Este teléfono guarda las últimas ${MAX_TERMINADAS}.`),
  );
}

/** Opens the match in the address's fragment. */
export function abrirCompartida() {
  const { hash } = location;
  const olvidar = () => location.hash === hash && corregir("");
  const espera = abrirPantalla("Una partida compartida", "maestro-compartida");
  espera.cierre.addEventListener("abort", olvidar);
  trabajar(espera.cuerpo, "Desempacando la partida…", espera.cierre, async (avanzar) => {
    alProgresar(avanzar, espera.cierre);
    /** @type {Vivida} */
    const vivida = await pedir(
      "maestro.desempacar",
      { codigo: hash.slice(FRAGMENTO.length) },
      { senal: espera.cierre },
    );
    espera.cierre.removeEventListener("abort", olvidar);
    espera.cerrar();
    repetir(vivida).cierre.addEventListener("abort", olvidar);
  });
}

/** @param {Vivida} vivida */
function repetir(vivida) {
  return abrirRepeticion(vivida, { repasar: () => abrirRepaso(vivida) });
}

/** @param {Guardada} guardada */
function renglon(guardada) {
  const { partida, fecha } = guardada;
  const ganadores = partida.asientos.filter((_, asiento) => partida.fin?.ganadores.includes(asiento));
  const boton = h(
    "button",
    { onclick: () => repetir(guardada) },
    h("span", { class: "caras" }, ganadores.slice(0, 2).map(retrato)),
    h(
      "span",
      {},
      h("strong", {}, `${nombreDe(partida.juego)} · ${desenlace(partida.asientos, partida.fin)}`),
      h("small", {}, describirModo(partida), Number.isFinite(fecha) && ` · ${FECHA.format(fecha)}`),
    ),
  );
  return h("li", {}, boton);
}
