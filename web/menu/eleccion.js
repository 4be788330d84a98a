// The sheet that a game's card opens: variant, mode, level and options, all as they were last time.

import { monedas, selector } from "../comun/controles.js";
import { buscar, h, llenar } from "../comun/dom.js";
import { abrirHoja, preguntar } from "../comun/hoja.js";
import { icono } from "../comun/iconos.js";
import { completarOpciones, cuantosAsientos, MODOS, NIVELES } from "../comun/partida.js";
import { SITIO } from "../comun/sitio.js";
import { cambiarAjustes, leerAjustes } from "../guardado/ajustes.js";
import { PAGOS } from "../guardado/cuentas.js";
import { estaAMedias, leerGuardada, ranuraDe } from "../guardado/partidas.js";
import { abrirAyuda } from "./ayuda.js";
import { describirPartida } from "./describir.js";
import { empezarPartida, seguirPartida } from "./rutas.js";

/** @import {Modo, Nivel} from "../comun/tipos.js" */
/** @import {Eleccion} from "../guardado/ajustes.js" */

/** @param {string[]} juegos Those that share the card. */
export function abrirEleccion(juegos) {
  const { nombre, carpeta } = SITIO.juegos[juegos[0]];
  let eleccion = corregir(leerAjustes().elecciones[carpeta] ?? {}, juegos);
  const { cuerpo } = abrirHoja(nombre, null, { clase: "eleccion" });

  /** @param {Partial<Eleccion>} cambios */
  function elegir(cambios) {
    eleccion = corregir({ ...eleccion, ...cambios }, juegos);
    cambiarAjustes({ elecciones: { ...leerAjustes().elecciones, [carpeta]: eleccion } });
    const grupo = document.activeElement?.closest("fieldset")?.firstElementChild?.textContent;
    pintar();
    const mismo = [...cuerpo.querySelectorAll("fieldset")].find(
      (f) => f.firstElementChild?.textContent === grupo,
    );
    if (mismo) buscar(":checked", mismo).focus();
  }

  function pintar() {
    const variantes = juegos.map((valor) => ({ valor, texto: SITIO.juegos[valor].variante }));
    const grupos = [
      juegos.length > 1 && selector("¿Cuál?", variantes, eleccion.juego, (juego) => elegir({ juego })),
      selector("¿Con quién?", modos(eleccion.juego), eleccion.modo, (modo) => elegir({ modo })),
      eleccion.modo === "ia" && selector("Nivel", niveles(), eleccion.nivel, (nivel) => elegir({ nivel })),
      ...selectoresDeOpciones(eleccion, elegir),
    ];
    llenar(cuerpo, h("div", { class: "grupos" }, grupos), botones(eleccion));
  }

  pintar();
}

/** A choice that can be played, as near as may be to the one given. @param {Partial<Eleccion>} dada @param {string[]} juegos */
function corregir(dada, juegos) {
  const juego = juegos.find((j) => j === dada.juego) ?? juegos[0];
  const modo = modos(juego).find(({ valor }) => valor === dada.modo)?.valor ?? "ia";
  const nivel = niveles().find(({ valor }) => valor === dada.nivel)?.valor ?? "normal";
  let opciones = completarOpciones(juego);
  for (const [clave, valor] of Object.entries(completarOpciones(juego, dada.opciones ?? {}))) {
    if (caben({ juego, modo }, { ...opciones, [clave]: valor })) opciones = { ...opciones, [clave]: valor };
  }
  return { juego, modo, nivel, opciones };
}

/** Only the AI fills more seats than the couple's two. @param {{juego: string, modo: Modo}} donde @param {Record<string, any>} opciones */
function caben({ juego, modo }, opciones) {
  const asientos = cuantosAsientos(juego, opciones);
  return modo === "ia" ? asientos > 0 : asientos === 2;
}

/** @param {string} juego */
function modos(juego) {
  const pagas = { ia: null, local: PAGOS.local, linea: PAGOS.linea.gana };
  return /** @type {Modo[]} */ (Object.keys(MODOS))
    .filter((modo) => modo !== "local" || !SITIO.juegos[juego].secretos)
    .map((valor) => ({ valor, texto: MODOS[valor], nota: pagas[valor] && monedas(pagas[valor]) }));
}

function niveles() {
  return /** @type {Nivel[]} */ (Object.keys(NIVELES)).map((valor) => ({
    valor,
    texto: NIVELES[valor],
    nota: monedas(PAGOS.ia.gana[valor]),
  }));
}

/** Each option offers the values that go with the options before it. @param {Eleccion} eleccion @param {(cambios: Partial<Eleccion>) => void} elegir */
function selectoresDeOpciones(eleccion, elegir) {
  const anteriores = completarOpciones(eleccion.juego);
  return Object.entries(SITIO.juegos[eleccion.juego].opciones).map(
    ([clave, { nombre, valores, etiquetas }]) => {
      const posibles = valores
        .map((valor, i) => ({ valor, texto: etiquetas[i] }))
        .filter(({ valor }) => caben(eleccion, { ...anteriores, [clave]: valor }));
      anteriores[clave] = eleccion.opciones[clave];
      const alElegir = (/** @type {any} */ valor) =>
        elegir({ opciones: { ...eleccion.opciones, [clave]: valor } });
      return posibles.length > 1 && selector(nombre, posibles, eleccion.opciones[clave], alElegir);
    },
  );
}

/** @param {Eleccion} eleccion */
function botones(eleccion) {
  const guardada = leerGuardada(ranuraDe(eleccion));
  const ayuda = h(
    "button",
    { class: "enlace", onclick: () => abrirAyuda(eleccion.juego) },
    icono("ayuda"),
    "Cómo se juega",
  );
  if (!estaAMedias(guardada)) {
    const jugar = h(
      "button",
      { class: "boton principal", onclick: () => empezarPartida(eleccion) },
      "¡A jugar!",
    );
    return h("div", { class: "botones" }, ayuda, jugar);
  }
  const deNuevo = async () => {
    const texto = `Se pierde la que va a medias: ${describirPartida(guardada.partida)}.`;
    const si = await preguntar("¿Empezar de nuevo?", texto, [
      { texto: "Mejor no", valor: false },
      { texto: "Empezar de nuevo", valor: true, clase: "peligro" },
    ]);
    if (si) empezarPartida(eleccion);
  };
  return h(
    "div",
    { class: "botones" },
    ayuda,
    h("button", { class: "boton", onclick: deNuevo }, "Nueva"),
    h("button", { class: "boton principal", onclick: () => seguirPartida(guardada.partida) }, "Seguir"),
  );
}
