// Finished matches: the last ones played on this phone, and one that came in a link.

import { h, llenar } from "../comun/dom.js";
import { corregir } from "../comun/historial.js";
import { modelo } from "../comun/modelos.js";
import { describirModo, nombreDe } from "../comun/nombres.js";
import { SITIO } from "../comun/sitio.js";
import { alProgresar, PRIORIDAD, pedir } from "../motor/motor.js";
import { MAX_TERMINADAS } from "../partida/archivo.js";
import { partidas } from "../partida/telefono.js";
import { abrirDados, conDados } from "./dados.js";
import { titular } from "./frases.js";
import { abrirPantalla, FRAGMENTO, nota, retrato, trabajar } from "./piezas.js";
import { abrirRepaso } from "./repaso.js";
import { abrirRepeticion } from "./repeticion.js";

/** @import {Guardada} from "../partida/formato.js" */
/** @import {Vivida} from "./tipos.js" */

const FECHA = new Intl.DateTimeFormat("es-CO", {
  day: "numeric",
  month: "short",
});

export function abrirArchivo() {
  const terminadas = partidas.archivo.todas().filter(({ partida }) => partida.juego in SITIO.juegos);
  const { cuerpo, cierre } = abrirPantalla("Partidas jugadas", "maestro-archivo");
  llenar(
    cuerpo,
    terminadas.some(conDados) &&
      h("button", { class: "boton", onclick: () => abrirDados() }, "¿Están cargados los dados?"),
    terminadas.length
      ? h(
          "ul",
          { class: "maestro-lista" },
          terminadas.map((guardada) => renglon(guardada, cierre)),
        )
      : h("p", {}, "Todavía no hay ninguna. Cuando termines una partida, aquí la podrás ver otra vez."),
    nota(`Este celular guarda las últimas ${MAX_TERMINADAS}.`),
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
    const senal = espera.cierre;
    const { partida, yo } = await pedir(
      "maestro.desempacar",
      { codigo: hash.slice(FRAGMENTO.length) },
      { senal },
    );
    // The rules say how it ended, whatever the link claims.
    const { cuadro } = await pedir("partida.abrir", { partida, mira: yo }, { juego: partida.juego, senal });
    const vivida = {
      partida: { ...partida, fin: cuadro.posicion.fin },
      yo,
      desenlace: cuadro.desenlace,
      ajena: true,
    };
    espera.cierre.removeEventListener("abort", olvidar);
    espera.cerrar();
    repetir(vivida).cierre.addEventListener("abort", olvidar);
  });
}

/** @param {Vivida} vivida */
export function repetir(vivida) {
  return abrirRepeticion(vivida, { repasar: () => abrirRepaso(vivida) });
}

/** @param {Guardada} guardada @param {AbortSignal} cierre */
function renglon(guardada, cierre) {
  const { partida, fecha, desenlace, extra } = guardada;
  const tanteo = h("span", { class: "tanteo" });
  /** @param {string[]} marcas */
  const anotar = (marcas) =>
    llenar(
      tanteo,
      partida.asientos.map((asiento, i) =>
        h(
          "span",
          { class: partida.fin?.ganadores.includes(i) ? "gana" : null, "--color": asiento.color },
          retrato(asiento),
          h("span", { class: "solo-lectores" }, asiento.nombre),
          h("b", {}, marcas[i]),
        ),
      ),
    );
  anotar(desenlace?.marcas ?? []);
  // Format 1 kept no scores. If the rules cannot give them, opening the match says why.
  if (!desenlace?.marcas.length) {
    const modo = { juego: partida.juego, prioridad: PRIORIDAD.fondo, senal: cierre };
    pedir("partida.abrir", { partida, mira: null }, modo).then(
      ({ cuadro }) => anotar(cuadro.marcas),
      () => {},
    );
  }
  const portada = `portadas/${SITIO.juegos[partida.juego].tarjeta}.webp`;
  const boton = h(
    "button",
    { onclick: () => repetir(guardada) },
    portada in SITIO.modelos &&
      h("img", { class: "portada", src: modelo(portada), alt: "", width: 600, height: 375, loading: "lazy" }),
    h(
      "span",
      {},
      h("strong", {}, nombreDe(partida.juego)),
      tanteo,
      h("small", { class: "titular" }, extra.copia ? "Una copia que no contó" : titular(guardada)),
      h("small", {}, describirModo(partida), fecha > 0 && ` · ${FECHA.format(fecha)}`),
    ),
  );
  return h("li", {}, boton);
}
