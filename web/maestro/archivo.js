// Finished matches: the last ones played on this phone, and one that came in a link.

import { h, llenar } from "../comun/dom.js";
import { corregir } from "../comun/historial.js";
import { modelo } from "../comun/modelos.js";
import { describirModo, nombreDe, ROLES } from "../comun/nombres.js";
import { SITIO } from "../comun/sitio.js";
import { resultados } from "../libro/cuentas.js";
import { perfilDe } from "../libro/perfil.js";
import { alProgresar, PRIORIDAD, pedir } from "../motor/motor.js";
import { MAX_TERMINADAS } from "../partida/archivo.js";
import { libro, partidas } from "../partida/telefono.js";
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

const VERBOS = { g: ["Ganó", "Ganaron"], e: ["Empató", "Empataron"], p: ["Perdió", "Perdieron"] };

export function abrirArchivo() {
  const terminadas = partidas.archivo.todas().filter(({ partida }) => partida.juego in SITIO.juegos);
  const { cuerpo, cierre } = abrirPantalla("Partidas jugadas", "maestro-archivo");
  const renglones = terminadas.map((guardada) => ({
    fecha: guardada.fecha,
    el: renglon(vestida(guardada), cierre),
  }));
  // The ledger travels and the moves do not: a new phone, or the partner's, knows only how those ended.
  for (const resultado of resultados(libro).slice(-MAX_TERMINADAS)) {
    const { id, juego, fecha } = resultado;
    if (!(juego in SITIO.juegos) || terminadas.some(({ partida }) => partida.id === id)) continue;
    const lugar = renglones.findIndex((otro) => otro.fecha < fecha);
    renglones.splice(lugar < 0 ? renglones.length : lugar, 0, { fecha, el: sinJugadas(resultado) });
  }
  llenar(
    cuerpo,
    terminadas.some(conDados) &&
      h("button", { class: "boton", onclick: () => abrirDados() }, "¿Están cargados los dados?"),
    renglones.length
      ? h(
          "ul",
          { class: "maestro-lista" },
          renglones.map(({ el }) => el),
        )
      : h("p", {}, "Todavía no hay ninguna. Cuando termines una partida, aquí la podrás ver otra vez."),
    nota(`Este celular guarda, jugada por jugada, las últimas ${MAX_TERMINADAS} que terminaron en él.`),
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

/** With what a room's dolls wore. @param {Guardada} guardada @returns {Guardada} */
function vestida(guardada) {
  const { partida, extra } = guardada;
  const asientos = partida.asientos.map((asiento, i) => ({ ...asiento, aspecto: extra.ropa?.[i] }));
  return { ...guardada, partida: { ...partida, asientos } };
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
  const boton = h(
    "button",
    { onclick: () => repetir(guardada) },
    portada(partida.juego),
    h(
      "span",
      {},
      h("strong", {}, nombreDe(partida.juego)),
      tanteo,
      h("small", { class: "titular" }, extra.copia ? "Una copia que no contó" : titular(guardada)),
      h("small", {}, describirModo(partida), cuando(fecha)),
    ),
  );
  return h("li", {}, boton);
}

/** @param {import("../libro/cuentas.js").Resultado} resultado */
function sinJugadas({ juego, como, fecha }) {
  const dichos = Object.entries(VERBOS).flatMap(([letra, verbos]) => {
    const quienes = ROLES.filter((_, i) => como[i] === letra).map((rol) => perfilDe(libro, rol).nombre);
    return quienes.length ? `${verbos[quienes.length - 1]} ${quienes.join(" y ")}` : [];
  });
  const texto = h(
    "span",
    {},
    h("strong", {}, nombreDe(juego)),
    h("small", { class: "titular" }, dichos[0]),
    h("small", {}, "Sin repetición aquí", cuando(fecha)),
  );
  return h("li", {}, h("div", {}, portada(juego), texto));
}

/** @param {number} fecha */
const cuando = (fecha) => fecha > 0 && ` · ${FECHA.format(fecha).replaceAll(" ", "\u00a0")}`;

/** @param {string} juego */
function portada(juego) {
  const ruta = `portadas/${SITIO.juegos[juego].tarjeta}.webp`;
  const medidas = { width: 600, height: 375, loading: "lazy" };
  return ruta in SITIO.modelos && h("img", { class: "portada", src: modelo(ruta), alt: "", ...medidas });
}
