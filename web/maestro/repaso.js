// The review of a finished match.

import { h, llenar } from "../comun/dom.js";
import { nombrar } from "../comun/nombres.js";
import { PRIORIDAD, pedir } from "../motor/motor.js";
import { abrirComparacion } from "./comparacion.js";
import { botonCompartir } from "./compartir.js";
import { abrirDados } from "./dados.js";
import { cantidad, conSigno, desenlace, repartirMerito } from "./frases.js";
import { dibujarCarrera, dibujarVentaja, enmarcar, muestra } from "./grafica.js";
import { abrirPantalla, nota, retrato, seccion, trabajar } from "./piezas.js";
import { abrirRepeticion } from "./repeticion.js";

/** @import {Revision, Vivida} from "./tipos.js" */

const AVANCE_TOTAL = 1000;

/** By log, which is replaced whenever it changes. @type {WeakMap<object, Revision>} */
const revisadas = new WeakMap();

/** @param {Vivida} vivida */
export function abrirRepaso(vivida) {
  const { partida } = vivida;
  const { cuerpo, cierre } = abrirPantalla("Repaso", "maestro-repaso");
  trabajar(cuerpo, "Repasando jugada por jugada…", cierre, async (avanzar) => {
    const alAvanzar = (/** @type {number} */ suma) => avanzar(suma / AVANCE_TOTAL);
    const modo = { juego: partida.juego, prioridad: PRIORIDAD.fondo, senal: cierre, alAvanzar };
    /** @type {Revision} */
    const revision = revisadas.get(partida.jugadas) ?? (await pedir("maestro.revisar", { partida }, modo));
    revisadas.set(partida.jugadas, revision);
    const verla = h(
      "button",
      { class: "boton principal", onclick: () => abrirRepeticion(vivida) },
      "Ver la repetición",
    );
    llenar(
      cuerpo,
      h(
        "div",
        {},
        grafica(vivida, revision),
        revision.con_dados && suerteYJuego(vivida, revision),
        hallazgos(vivida, revision),
      ),
      h("div", {}, costosas(vivida, revision), h("div", { class: "botones" }, botonCompartir(vivida), verla)),
    );
  });
}

/** The holder of the phone first. @param {Vivida} vivida */
function enOrden({ partida, yo }) {
  return partida.asientos.map((_, i) => (i + (yo ?? 0)) % partida.asientos.length);
}

/** @param {Vivida} vivida @param {Revision} revision */
function grafica(vivida, revision) {
  const { asientos, fin, jugadas } = vivida.partida;
  const { ventaja, propio, unidad } = revision;
  const hitos = revision.costosas.flatMap((suyas, asiento) =>
    suyas.map(({ n }, i) => ({ n, asiento, texto: `${i + 1}` })),
  );
  const ir = (/** @type {number} */ desde) => abrirRepeticion(vivida, { desde });
  const titulo = desenlace(asientos, fin);
  if (propio && !ventaja.length) {
    const leyenda = asientos.map((asiento, i) => h("span", {}, muestra(asiento, i), asiento.nombre));
    const explicacion = "Cuánto del misterio había resuelto cada quien, jugada por jugada.";
    return seccion(
      titulo,
      enmarcar(dibujarCarrera(propio.curvas, asientos, hitos), explicacion, jugadas.length, ir),
      h("p", { class: "maestro-leyenda" }, leyenda),
      nota(`${explicacion} Arriba del todo, ya podía acusar.`),
    );
  }
  const [arriba, abajo] = enOrden(vivida);
  const mayores = [1, -1].map((signo) => ventaja.reduce((mayor, valor) => Math.max(mayor, signo * valor), 0));
  const rotulo = (/** @type {number} */ a) =>
    mayores[a] < 0.05
      ? `${asientos[a].nombre} nunca fue adelante`
      : `${asientos[a].nombre} llegó a ir adelante por ${cantidad(mayores[a], unidad)}`;
  const borde = (/** @type {number} */ a) =>
    h("p", { class: "maestro-borde" }, retrato(asientos[a]), rotulo(a));
  return seccion(
    titulo,
    borde(arriba),
    enmarcar(
      dibujarVentaja(ventaja, asientos, arriba, hitos),
      "Quién iba adelante, jugada por jugada.",
      jugadas.length,
      ir,
    ),
    borde(abajo),
    nota(
      `Es la ventaja que se podía esperar al final, jugando bien desde ahí${revision.exacta ? "" : " (un estimado)"}. ${revision.que_mide} Toca la gráfica para ver ese momento.`,
    ),
  );
}

/** @param {Vivida} vivida @param {Revision} revision */
function suerteYJuego(vivida, { balances, unidad, exacta }) {
  const { asientos } = vivida.partida;
  const { suerte, juego, parteDeSuerte } = repartirMerito(balances);
  /** @param {string} causa @param {number} valor */
  const efecto = (causa, valor) =>
    Math.abs(valor) < 0.05
      ? `${causa} no hicieron diferencia.`
      : `${causa} le dieron a ${asientos[valor > 0 ? 0 : 1].nombre} ${cantidad(Math.abs(valor), unidad)} de ventaja.`;
  const fila = (/** @type {number} */ a) =>
    h("tr", {}, [
      h("th", { scope: "row" }, retrato(asientos[a]), asientos[a].nombre),
      h("td", {}, conSigno(balances[a].suerte)),
      h("td", {}, conSigno(-balances[a].errores)),
    ]);
  const encabezados = ["Quién", "Por los dados", "Por errores"].map((texto) =>
    h("th", { scope: "col" }, texto),
  );
  return seccion(
    "¿Suerte o buen juego?",
    h("p", { class: "maestro-balanza", "--parte": `${parteDeSuerte}%` }, [
      h("span", {}, `${parteDeSuerte} % suerte`),
      h("span", {}, `${100 - parteDeSuerte} % juego`),
    ]),
    h("p", {}, `${efecto("Los dados", suerte)} ${efecto("Las decisiones", juego)}`),
    h(
      "table",
      { class: "maestro-tabla" },
      h("thead", {}, h("tr", {}, encabezados)),
      h("tbody", {}, enOrden(vivida).map(fila)),
    ),
    nota(`En ${unidad}, frente a unos dados promedio y a la mejor jugada.${exacta ? "" : " Son estimados."}`),
    h("button", { class: "enlace", onclick: () => abrirDados(vivida) }, "¿Están cargados los dados?"),
  );
}

/** @param {Vivida} vivida @param {Revision} revision */
function hallazgos(vivida, { propio }) {
  if (!propio) return null;
  const { partida } = vivida;
  const suyos = enOrden(vivida).flatMap((a) => propio.hallazgos.filter(({ asiento }) => asiento === a));
  const bloques = suyos.map(({ asiento, jugada, titulo, pasos }, i) => {
    const ver = () => abrirRepeticion({ partida, yo: asiento }, { desde: jugada });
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
  return seccion("Lo que se podía saber", bloques);
}

/** @param {Vivida} vivida @param {Revision} revision */
function costosas(vivida, revision) {
  const { partida } = vivida;
  const bloques = enOrden(vivida).map((a) => {
    const { decisiones, aciertos } = revision.balances[a];
    const botones = revision.costosas[a].map((costosa, i) => {
      const onclick = () => abrirComparacion(vivida, a, costosa, revision.unidad);
      const costo = `Costó ${costosa.exacta ? "" : "≈ "}${cantidad(costosa.perdida, revision.unidad)}`;
      const texto = h(
        "span",
        {},
        h("strong", {}, costo, h("i", {}, ` · jugada ${costosa.n + 1}`)),
        h("small", {}, nombrar(costosa.reparo, partida)),
      );
      return h("li", {}, h("button", { onclick }, h("b", { class: "puesto" }, i + 1), texto));
    });
    const acierto = decisiones > 0 && h("small", {}, `${aciertos} de ${decisiones} bien jugadas`);
    return h(
      "div",
      { class: "maestro-jugador", "--color": partida.asientos[a].color },
      h("h4", {}, retrato(partida.asientos[a]), h("span", {}, partida.asientos[a].nombre), acierto),
      botones.length
        ? h("ol", { class: "maestro-lista" }, botones)
        : nota("Ninguna que valga la pena mencionar."),
    );
  });
  const estimadas = revision.costosas.flat().some(({ exacta }) => !exacta);
  return seccion("Las jugadas más caras", bloques, estimadas && nota("≈ quiere decir que es un estimado."));
}
