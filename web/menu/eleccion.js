// The sheet that a game's card opens: variant, mode, level, seats and options, all as they were last time.

import { carita } from "../comun/asientos.js";
import { monedas, selector } from "../comun/controles.js";
import { h, repintar } from "../comun/dom.js";
import { abrirHoja, preguntar } from "../comun/hoja.js";
import { icono } from "../comun/iconos.js";
import { describirPartida, MODOS, NIVELES } from "../comun/nombres.js";
import { completarOpciones, minutosDe, valoresPara } from "../comun/opciones.js";
import { SITIO } from "../comun/sitio.js";
import { miRol } from "../guardado/ajustes.js";
import { almacen } from "../guardado/local.js";
import { PAGOS } from "../libro/premios.js";
import { grupoDe, leerVinculo } from "../libro/vinculo.js";
import { ranuraDe } from "../partida/formato.js";
import { modoDe, puestosDe, seEnfrentan } from "../partida/puestos.js";
import { partidas } from "../partida/telefono.js";
import { abrirApuesta } from "./apuesta.js";
import { acomodar, sentadosDe } from "./asientos.js";
import { abrirAyuda, ofrecerLeccion } from "./ayuda.js";
import { eleccionRecordada, faltaLaLeccion, jugable, modosDe, nivelSugerido, recordar } from "./recuerdo.js";

/** @import {Opcion} from "../comun/sitio.js" */
/** @import {Nivel} from "../comun/tipos.js" */
/** @import {Eleccion, Puesto} from "../partida/puestos.js" */
/** @import {Salidas} from "./salidas.js" */

/** @typedef {(cambios: Partial<Eleccion>) => void} Elegir */

/** @param {string[]} juegos Those that share the card. @param {Salidas} salidas @param {Eleccion} eleccion */
export function abrirEleccion(juegos, salidas, eleccion = eleccionRecordada(juegos)) {
  const { cuerpo } = abrirHoja(SITIO.juegos[juegos[0]].nombre, null, { clase: "eleccion" });
  const casa = h("details", { class: "de-la-casa" });
  casa.addEventListener("toggle", () => casa.open && casa.scrollIntoView({ block: "nearest" }));

  /** @type {Elegir} */
  function elegir(cambios) {
    eleccion = jugable({ ...eleccion, ...cambios }, juegos);
    recordar(eleccion);
    pintar();
  }

  function pintar() {
    const { juego, modo, opciones } = eleccion;
    const variantes = juegos.map((valor) => ({
      valor,
      texto: SITIO.juegos[valor].variante,
      nota: duracion(valor, opciones),
    }));
    const pagas = { ia: null, local: PAGOS.local, linea: PAGOS.linea.gana };
    const modos = modosDe(juego).map((valor) => ({
      valor,
      texto: valor === "local" && opciones.jugadores > 2 ? "Todos aquí" : MODOS[valor],
      nota: pagas[valor] && monedas(pagas[valor]),
    }));
    const puestos = puestosDe(eleccion, miRol());
    /** @param {boolean} deLaCasa */
    const selectores = (deLaCasa) =>
      Object.entries(SITIO.juegos[juego].opciones).flatMap(([clave, opcion]) =>
        Boolean(opcion.de_la_casa) === deLaCasa ? selectorDe(clave, opcion, eleccion, elegir) : [],
      );
    const reglas = selectores(true);
    const grupos = [
      !aMedias(eleccion) && ofrecerLeccion(eleccion),
      juegos.length > 1 && selector("¿Cuál?", variantes, juego, (juego) => elegir({ juego })),
      selector("¿Con quién?", modos, modo, (modo) => elegir({ modo, puestos: null })),
      puestos.some(({ quien }) => quien === "ia") && nivel(eleccion, puestos, elegir),
      ...selectores(false),
      extras(eleccion, puestos, elegir),
      reglas.length > 0 &&
        repintar(casa, [
          h("summary", {}, "Reglas de la casa", h("small", {}, cambiadas(eleccion))),
          ...reglas,
        ]),
    ];
    repintar(cuerpo, [h("div", { class: "grupos" }, grupos), botones(eleccion, puestos, salidas)]);
  }

  pintar();
}

/** An option that is one tap from the card: it plays the remembered table that way. @param {HTMLElement} tarjeta @param {string[]} juegos @param {Salidas} salidas */
export function ponerAtajo(tarjeta, juegos, salidas) {
  const [clave, opcion] =
    Object.entries(SITIO.juegos[juegos[0]].opciones).find(([, { atajo }]) => atajo) ?? [];
  if (!clave || !opcion) return;
  const texto = opcion.etiquetas[opcion.valores.indexOf(opcion.atajo)];
  const onclick = () => {
    const recordada = eleccionRecordada(juegos);
    const eleccion = jugable(
      { ...recordada, opciones: { ...recordada.opciones, [clave]: opcion.atajo } },
      juegos,
    );
    if (aMedias(eleccion) || faltaLaLeccion(eleccion.juego)) abrirEleccion(juegos, salidas, eleccion);
    else salidas.empezar(eleccion);
  };
  tarjeta.after(
    h(
      "button",
      { class: "atajo", "aria-label": `${texto}: jugar ya a ${SITIO.juegos[juegos[0]].nombre}`, onclick },
      h("span", {}, `⚡ ${texto}`),
    ),
  );
}

/** @param {string} juego @param {Record<string, any>} opciones */
function duracion(juego, opciones) {
  return `${minutosDe(juego, completarOpciones(juego, opciones))} min`;
}

/** @param {Eleccion} eleccion @param {Puesto[]} puestos @param {Elegir} elegir */
function nivel(eleccion, puestos, elegir) {
  const niveles = /** @type {Nivel[]} */ (Object.keys(NIVELES)).map((valor) => ({
    valor,
    texto: NIVELES[valor],
    nota: eleccion.modo === "ia" && monedas(PAGOS.ia.gana[valor]),
  }));
  const deTodas = [
    ...new Set(puestos.flatMap((puesto) => (puesto.quien === "ia" ? (puesto.nivel ?? "normal") : []))),
  ];
  /** @param {Nivel} nivel */
  const poner = (nivel) =>
    elegir({
      nivel,
      puestos: eleccion.puestos?.map((puesto) => (puesto.quien === "ia" ? { ...puesto, nivel } : puesto)),
    });
  const sugerido =
    eleccion.modo === "ia" && deTodas.length === 1 && nivelSugerido({ ...eleccion, nivel: deTodas[0] });
  const grupo = selector(
    "Nivel",
    niveles,
    deTodas.length === 1 ? deTodas[0] : null,
    (valor) => valor && poner(valor),
  );
  if (sugerido)
    grupo.append(
      h("p", { class: "sugerencia" }, `¡Ya van tres seguidas! ¿Te le mides a ${NIVELES[sugerido]}?`),
    );
  return grupo;
}

/** @param {string} clave @param {Opcion} opcion @param {Eleccion} eleccion @param {Elegir} elegir */
function selectorDe(clave, opcion, { juego, opciones }, elegir) {
  const valores = valoresPara(opcion, opciones.jugadores);
  if (valores.length < 2) return [];
  const tiempos = valores.map((valor) => duracion(juego, { ...opciones, [clave]: valor }));
  const posibles = valores.map((valor, i) => ({
    valor,
    texto: opcion.etiquetas[opcion.valores.indexOf(valor)],
    nota: new Set(tiempos).size > 1 && tiempos[i],
  }));
  const grupo = selector(opcion.nombre, posibles, opciones[clave], (valor) =>
    elegir({ opciones: { ...opciones, [clave]: valor } }),
  );
  const ayuda = opcion.ayudas?.[opcion.valores.indexOf(opciones[clave])];
  if (ayuda) grupo.append(h("p", {}, ayuda));
  return [grupo];
}

/** @param {Eleccion} eleccion */
function cambiadas({ juego, opciones }) {
  const { length } = Object.entries(SITIO.juegos[juego].opciones).filter(
    ([clave, opcion]) => opcion.de_la_casa && opciones[clave] !== opcion.defecto,
  );
  return length ? ` ${length} ${length === 1 ? "cambiada" : "cambiadas"}` : "";
}

/** The way to the seating sheet, and to a stake. @param {Eleccion} eleccion @param {Puesto[]} puestos @param {Elegir} elegir */
function extras(eleccion, puestos, elegir) {
  const { juego, modo, apuesta } = eleccion;
  const sentarse = () =>
    acomodar(eleccion, puestos, (nuevos) =>
      elegir({ puestos: nuevos, modo: modo === "linea" ? modo : modoDe(nuevos) }),
    );
  const apostar = () => abrirApuesta(apuesta, (apuesta) => elegir({ apuesta }));
  const serie = apuesta?.victorias === 2 ? " (dos de tres)" : "";
  return h(
    "div",
    { class: "extras" },
    h(
      "button",
      { class: "boton", "data-foco": "asientos", onclick: sentarse },
      h("span", { class: "caritas" }, sentadosDe(juego, puestos).map(carita)),
      "¿Quién juega?",
    ),
    seEnfrentan(eleccion, puestos) &&
      h(
        "button",
        { class: "boton", "data-foco": "apuesta", onclick: apostar },
        apuesta ? `Apuesta: ${apuesta.texto}${serie}` : "Apostar",
      ),
  );
}

/** The unfinished match that this choice would replace. @param {Eleccion} eleccion */
function aMedias({ juego, modo }) {
  const vinculo = leerVinculo(almacen);
  const partida = partidas.de(
    ranuraDe({
      juego,
      modo,
      linea: modo === "linea" && vinculo ? { grupo: grupoDe(vinculo.secreto) } : null,
    }),
  );
  return partida.aMedias ? partida.cabecera : null;
}

/** @param {Eleccion} eleccion @param {Puesto[]} puestos @param {Salidas} salidas */
function botones(eleccion, puestos, salidas) {
  const { juego, opciones } = eleccion;
  const guardada = aMedias(eleccion);
  const empezar = () => {
    recordar(eleccion);
    salidas.empezar({ ...eleccion, apuesta: seEnfrentan(eleccion, puestos) ? eleccion.apuesta : null });
  };
  const deNuevo = async () => {
    const texto = guardada && `Se pierde la que va a medias: ${describirPartida(guardada)}.`;
    const si = await preguntar("¿Empezar de nuevo?", texto, [
      { texto: "Mejor no", valor: false },
      { texto: "Empezar de nuevo", valor: true, clase: "peligro" },
    ]);
    if (si) empezar();
  };
  const cuanto = `Una partida dura unos ${minutosDe(juego, opciones)} minutos.`;
  return h(
    "div",
    { class: "botones" },
    h(
      "p",
      { id: "cual-sigue", class: "letra-menuda" },
      guardada ? `A medias: ${describirPartida(guardada)}.` : cuanto,
    ),
    h(
      "button",
      { class: "enlace", onclick: () => abrirAyuda(juego, guardada ? undefined : eleccion) },
      icono("ayuda"),
      "Cómo se juega",
    ),
    guardada
      ? [
          h("button", { class: "boton", onclick: deNuevo }, "Nueva"),
          h(
            "button",
            {
              class: "boton principal",
              "aria-describedby": "cual-sigue",
              onclick: () => salidas.seguir(guardada),
            },
            "Seguir",
          ),
        ]
      : h("button", { class: "boton principal", onclick: empezar }, "¡A jugar!"),
  );
}
