// The review of a finished match. It shows what is known, and fills in as the rest is worked out.

import { h, llenar, poner } from "../comun/dom.js";
import { nombrar } from "../comun/nombres.js";
import { SITIO } from "../comun/sitio.js";
import { abrirComparacion } from "./comparacion.js";
import { botonCompartir } from "./compartir.js";
import { abrirDados } from "./dados.js";
import {
  cantidad,
  conSigno,
  contar,
  costo,
  enOrden,
  llamar,
  nombreDelBando,
  repartirMerito,
  titular,
} from "./frases.js";
import { dibujarCarrera, dibujarVentaja, enmarcar, muestra } from "./grafica.js";
import { abrirPantalla, nota, retrato, seccion, trabajar } from "./piezas.js";
import { abrirRepeticion } from "./repeticion.js";
import { revisorDe } from "./revisores.js";
import { desdeElPuesto } from "./visor.js";

/** @import {Hijo} from "../comun/dom.js" */
/** @import {Comentario, Propio, Punto, Revision, Vivida} from "./tipos.js" */

const ESTRELLA = "★";

/** @param {Vivida} vivida */
export function abrirRepaso(vivida) {
  const { partida } = vivida;
  const { cuerpo, cierre } = abrirPantalla("Repaso", "maestro-repaso");
  const revisor = revisorDe(vivida, true);
  const lugares = { grafica: lugar(), suerte: lugar(), hallazgos: lugar() };
  const jugadores = partida.asientos.map(lugar);
  const verla = h(
    "button",
    { class: "boton principal", onclick: () => abrirRepeticion(vivida) },
    "Ver la repetición",
  );
  const columnas = [
    h(
      "div",
      {},
      Object.values(lugares).map(({ el }) => el),
    ),
    h(
      "div",
      {},
      seccion(
        "Lo mejor y lo más caro",
        enOrden(vivida).map((asiento) => jugadores[asiento].el),
      ),
      h("div", { class: "botones" }, botonCompartir(vivida), verla),
    ),
  ];

  function pintar() {
    const { revision, propio, medido } = revisor;
    if (!revision && !propio) return;
    if (!columnas[0].isConnected) llenar(cuerpo, columnas);
    poner(cuerpo, { "aria-busy": !revisor.entero });
    lugares.grafica.mostrar(revision ?? propio, () => grafica(vivida, revision, propio ?? null, medido));
    lugares.hallazgos.mostrar(propio, () => propio && hallazgos(vivida, propio));
    lugares.suerte.mostrar(medido, () => medido && revision && suerteYJuego(vivida, revision));
    for (const [asiento, { mostrar }] of jugadores.entries()) {
      const listo = medido && revision && !revision.jugadores[asiento].faltan.length ? revision : null;
      mostrar(Boolean(listo), () => jugador(vivida, asiento, listo));
    }
  }

  revisor.alAvanzar(pintar, cierre);
  trabajar(cuerpo, "Repasando jugada por jugada…", cierre, () => {
    pintar();
    return revisor.trabajar(cierre);
  });
}

/** A part of the sheet, drawn again only when its `clave` changes, so that the rest stays under the finger. */
function lugar() {
  const el = h("div", { class: "maestro-parte" });
  /** @type {unknown} */
  let pintada = el;
  /** @param {unknown} clave @param {() => Hijo} dibujar */
  const mostrar = (clave, dibujar) => {
    if (clave !== pintada) llenar(el, dibujar());
    pintada = clave;
  };
  return { el, mostrar };
}

/** @param {Vivida} vivida @param {Revision | null} revision @param {Propio | null} propio @param {boolean} medido */
function grafica(vivida, revision, propio, medido) {
  const { asientos, jugadas } = vivida.partida;
  const bandos = revision?.bandos ?? asientos.map((_, asiento) => [asiento]);
  const colores = bandos.map(([asiento]) => asientos[asiento].color);
  const nombres = bandos.map((bando) => nombreDelBando(bando, asientos));
  const titulo = titular(vivida);
  // At a large table, only the people's moves are marked.
  const hitos = (revision?.jugadores ?? []).flatMap(({ costosas, brillante, faltan }, asiento) => {
    if (faltan.length || !medido || (asientos.length > 2 && asientos[asiento].ia)) return [];
    const suyo = {
      bando: bandos.findIndex((bando) => bando.includes(asiento)),
      color: asientos[asiento].color,
    };
    const caras = costosas.map(({ n }, i) => ({ ...suyo, n, texto: `${i + 1}` }));
    return brillante ? [...caras, { ...suyo, n: brillante.n, texto: ESTRELLA }] : caras;
  });
  /** @param {SVGElement[]} dibujo @param {string} texto */
  const marco = (dibujo, texto) =>
    enmarcar(dibujo, texto, jugadas.length, (desde) => abrirRepeticion(vivida, { desde }));
  const leyenda = h(
    "p",
    { class: "maestro-leyenda" },
    nombres.map((nombre, i) => h("span", {}, muestra(colores[i], i), nombre)),
  );

  if (propio || !revision?.curvas.length) {
    const curvas = (propio?.curvas ?? []).map((curva) => /** @type {Punto[]} */ ([...curva.entries()]));
    const explicacion = "Cuánto del misterio había resuelto cada quien, jugada por jugada.";
    const dibujo = dibujarCarrera(curvas, colores, jugadas.length, propio ? hitos : [], true);
    return seccion(
      titulo,
      marco(dibujo, explicacion),
      leyenda,
      nota(`${explicacion} En la línea de arriba ya podía acusar.`),
    );
  }

  const { curvas, unidad, exacta, que_mide } = revision;
  const descripcion = "Quién tenía el pronóstico a favor, jugada por jugada.";
  const pie = nota(
    `Es la ventaja que se podía esperar al final, jugando bien desde ahí${exacta ? "" : " (un estimado)"}. ${que_mide} Toca la gráfica para ver ese momento.`,
  );
  if (bandos.length > 2) {
    return seccion(
      titulo,
      marco(dibujarCarrera(curvas, colores, jugadas.length, hitos), descripcion),
      leyenda,
      pie,
    );
  }
  const arriba = Number(bandos[1].includes(vivida.yo ?? 0));
  const borde = (/** @type {number} */ i) => {
    const mayor = curvas[i].reduce((tope, [, valor]) => Math.max(tope, valor), 0);
    const tuvo = `${bandos[i].length > 1 ? "tuvieron" : "tuvo"} el pronóstico a favor`;
    const texto = mayor < 0.05 ? `nunca ${tuvo}` : `${tuvo}, hasta por ${cantidad(mayor, unidad)}`;
    const caras = bandos[i].map((asiento) => retrato(asientos[asiento]));
    return h("p", { class: "maestro-borde" }, caras, medido ? `${nombres[i]} ${texto}` : nombres[i]);
  };
  const dibujo = dibujarVentaja(
    curvas[arriba],
    [colores[arriba], colores[1 - arriba]],
    jugadas.length,
    hitos,
  );
  return seccion(titulo, borde(arriba), marco(dibujo, descripcion), borde(1 - arriba), pie);
}

/** @param {Vivida} vivida @param {Revision} revision */
function suerteYJuego(vivida, { balances, bandos, unidad, exacta }) {
  const { asientos, juego } = vivida.partida;
  if (!balances.length || !SITIO.juegos[juego].con_dados) return null;
  const fila = (/** @type {number[]} */ bando, /** @type {number} */ i) =>
    h("tr", {}, [
      h("th", { scope: "row" }, h("span", {}, retrato(asientos[bando[0]]), nombreDelBando(bando, asientos))),
      h("td", {}, conSigno(balances[i].suerte)),
      h("td", {}, conSigno(-balances[i].errores)),
    ]);
  const encabezados = ["Quién", "Por los dados", "Por errores"].map((texto) =>
    h("th", { scope: "col" }, texto),
  );
  return seccion(
    "¿Suerte o buen juego?",
    bandos.length === 2 &&
      balanza(
        bandos.map((bando) => nombreDelBando(bando, asientos)),
        balances,
        unidad,
      ),
    h(
      "table",
      { class: "maestro-tabla" },
      h("thead", {}, h("tr", {}, encabezados)),
      h("tbody", {}, bandos.map(fila)),
    ),
    nota(`En ${unidad}, frente a unos dados promedio y a la mejor jugada.${exacta ? "" : " Son estimados."}`),
    h("button", { class: "enlace", onclick: () => abrirDados(vivida) }, "¿Están cargados los dados?"),
  );
}

/** @param {string[]} nombres @param {Revision["balances"]} balances @param {string} unidad */
function balanza(nombres, balances, unidad) {
  const { suerte, juego, parteDeSuerte } = repartirMerito(balances);
  /** @param {string} causa @param {number} valor */
  const efecto = (causa, valor) =>
    Math.abs(valor) < 0.05
      ? `${causa} no hicieron diferencia.`
      : `${causa} favorecieron a ${nombres[valor > 0 ? 0 : 1]} por ${cantidad(Math.abs(valor), unidad)}.`;
  return [
    h("p", { class: "maestro-balanza", "--parte": `${parteDeSuerte}%` }, [
      h("span", {}, `${parteDeSuerte} % suerte`),
      h("span", {}, `${100 - parteDeSuerte} % juego`),
    ]),
    h("p", {}, `${efecto("Los dados", suerte)} ${efecto("Las decisiones", juego)}`),
  ];
}

/** @param {Vivida} vivida @param {Propio} propio */
function hallazgos(vivida, propio) {
  const { partida } = vivida;
  const suyos = enOrden(vivida).flatMap((a) => propio.hallazgos.filter(({ asiento }) => asiento === a));
  const bloques = suyos.map(({ asiento, jugada, titulo, pasos }, i) => {
    const ver = () => abrirRepeticion(desdeElPuesto(vivida, asiento), { desde: jugada });
    return h(
      "details",
      { class: "maestro-hallazgo", open: i === 0 },
      h("summary", {}, retrato(partida.asientos[asiento]), nombrar(titulo, partida)),
      pasos.length > 0 &&
        h(
          "ol",
          {},
          pasos.map((paso) => h("li", {}, nombrar(paso, partida))),
        ),
      h("button", { class: "enlace", onclick: ver }, "Ver ese momento"),
    );
  });
  return bloques.length > 0 && seccion("Lo que se podía saber", bloques);
}

/** @param {Vivida} vivida @param {number} asiento @param {Revision | null} revision Null until this seat's part is ready. */
function jugador(vivida, asiento, revision) {
  const sentado = vivida.partida.asientos[asiento];
  /** @param {Hijo} cuenta @param {Hijo} cuerpo */
  const bloque = (cuenta, cuerpo) =>
    h(
      "div",
      { class: "maestro-jugador", "--color": sentado.color },
      h("h4", {}, retrato(sentado), h("span", {}, llamar(sentado)), cuenta),
      cuerpo,
    );
  if (!revision) return bloque(null, h("p", { class: "maestro-pensando" }, "Mirando sus jugadas…"));

  const { costosas, brillante, decisiones, aciertos } = revision.jugadores[asiento];
  /** @param {Comentario} comentario @param {string} marca @param {string} titulo */
  const renglon = (comentario, marca, titulo) => {
    const esBrillante = comentario === brillante;
    const texto = h(
      "span",
      {},
      h("strong", {}, titulo, " ", h("i", {}, `(jugada ${comentario.n + 1})`)),
      h("small", {}, contar(vivida, asiento, comentario)),
      !esBrillante && h("small", { class: "mejor" }, nombrar(comentario.era_mejor, vivida.partida)),
    );
    const onclick = () => abrirComparacion(vivida, asiento, comentario, titulo, esBrillante);
    return h(
      "li",
      { class: esBrillante ? "brillante" : null },
      h("button", { onclick }, h("b", { class: "puesto" }, marca), texto),
    );
  };
  const renglones = [
    brillante && renglon(brillante, ESTRELLA, "La mejor"),
    ...costosas.map((costosa, i) => renglon(costosa, `${i + 1}`, costo(costosa.valoracion, revision.unidad))),
  ].filter(Boolean);
  return bloque(
    decisiones > 0 && h("small", {}, `${aciertos} de ${decisiones} bien jugadas`),
    renglones.length
      ? h("ol", { class: "maestro-lista" }, renglones)
      : nota(decisiones ? "Ninguna jugada hizo mucha diferencia." : "No hubo nada que decidir."),
  );
}
