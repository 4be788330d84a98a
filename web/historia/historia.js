// «Nuestra historia»: the score by game and by month, streaks, records and the standing against the AI.

import { h } from "../comun/dom.js";
import { figura } from "../comun/figura.js";
import { abrirHoja } from "../comun/hoja.js";
import { icono } from "../comun/iconos.js";
import { NIVELES, nombreDe, ROLES } from "../comun/nombres.js";
import { SITIO } from "../comun/sitio.js";
import { anteriores, contraLaIa, marcador, resultados } from "../libro/cuentas.js";
import { porMes, rachas, records } from "../libro/historia.js";
import { perfilDe } from "../libro/perfil.js";
import { libro, partidas } from "../partida/telefono.js";

/** @import {Hijo} from "../comun/dom.js" */
/** @import {Nivel} from "../comun/tipos.js" */
/** @import {Guardada} from "../partida/formato.js" */

const MESES_A_LA_VISTA = 6;
const MES = new Intl.DateTimeFormat("es-CO", { month: "long", year: "numeric" });
const DIA = new Intl.DateTimeFormat("es-CO", { day: "numeric", month: "short", year: "numeric" });

const perfiles = () => ROLES.map((rol) => perfilDe(libro, rol));
/** @param {number} n @param {string} una @param {string} varias */
const contar = (n, una, varias) => `${n} ${n === 1 ? una : varias}`;

/** @param {(guardada: Guardada) => void} repetir Opens a replay. */
export function abrirHistoria(repetir) {
  const lista = resultados(libro);
  const juegos = Object.keys(SITIO.juegos);
  const meses = porMes(lista).map(({ mes, tanteo }) => pulso(MES.format(mes), tanteo));
  const deAntes = juegos.flatMap((juego) => pulso(nombreDe(juego), anteriores(libro, [juego])));
  abrirHoja(
    "Nuestra historia",
    [
      portada(rachas(lista)),
      seccion(
        "Por juego",
        juegos.flatMap((juego) => pulso(nombreDe(juego), marcador(libro, [juego]))),
      ),
      seccion(
        "Por mes",
        meses.slice(0, MESES_A_LA_VISTA).flat(),
        meses.length > MESES_A_LA_VISTA &&
          h("details", {}, h("summary", {}, "Los meses anteriores"), meses.slice(MESES_A_LA_VISTA).flat()),
      ),
      seccion(
        "Récords",
        records(lista).map((record) => medalla(record, repetir)),
      ),
      seccion("Contra la IA", contraLaMaquina()),
      seccion(
        "Partidas anteriores",
        deAntes,
        h(
          "p",
          { class: "letra-menuda" },
          "De estas solo quedó el total, y ahí van revueltas las que ganó la IA.",
        ),
      ),
    ],
    { clase: "historia" },
  );
}

/** @param {string} titulo @param {Hijo[]} filas @param {Hijo} [pie] */
function seccion(titulo, filas, pie) {
  return filas.length > 0 && h("section", {}, h("h3", {}, titulo), filas, pie);
}

/** @param {ReturnType<typeof rachas>} rachas */
function portada({ actual, mejor }) {
  const [deEl, deElla, empates] = marcador(libro);
  const lados = perfiles().map((perfil, i) =>
    h(
      "div",
      {},
      figura(perfil),
      h("bdi", {}, perfil.nombre),
      mejor[i] > 1 && h("small", {}, `Mejor racha: ${mejor[i]}`),
    ),
  );
  const enRacha = actual.findIndex((seguidas) => seguidas > 1);
  let linea = enRacha < 0 ? "" : `🔥 ${perfiles()[enRacha].nombre} lleva ${actual[enRacha]} seguidas`;
  if (!deEl && !deElla && !empates) linea = "Aquí se va a contar cada partida que jueguen entre los dos.";
  return h(
    "header",
    {},
    lados[0],
    h(
      "p",
      { class: "total" },
      h("b", {}, `${deEl} – ${deElla}`),
      empates > 0 && h("small", {}, contar(empates, "empate", "empates")),
    ),
    lados[1],
    linea && h("p", { class: "racha" }, linea),
  );
}

/** A tug of war between the two; nothing if they have not played. @param {string} titulo @param {number[]} tanteo */
function pulso(titulo, [deEl, deElla, empates]) {
  if (!deEl && !deElla && !empates) return [];
  const [el, ella] = perfiles();
  const dicho = `${titulo}: ${el.nombre} ${deEl}, ${ella.nombre} ${deElla}, ${contar(empates, "empate", "empates")}`;
  const tramos = [deEl, empates, deElla].map((parte) => h("i", { "--parte": parte, hidden: !parte }));
  return [
    h(
      "div",
      { class: "pulso", role: "img", "aria-label": dicho },
      h("b", {}, deEl),
      h("span", {}, titulo),
      h("b", {}, deElla),
      h("div", {}, tramos),
    ),
  ];
}

/** @param {ReturnType<typeof records>[number]} record @param {(guardada: Guardada) => void} repetir */
function medalla({ juego, rol, cifra, id, fecha }, repetir) {
  const [{ record }, perfil, guardada] = [SITIO.juegos[juego], perfilDe(libro, rol), partidas.archivo.de(id)];
  const contenido = [
    figura(perfil, "retrato"),
    h(
      "span",
      {},
      h("small", {}, `${record?.nombre} `),
      h("b", {}, `${cifra} ${record?.unidad} `),
      h("small", {}, h("bdi", {}, perfil.nombre), ` · ${DIA.format(fecha)}`),
    ),
  ];
  if (!guardada) return h("div", { class: "medalla" }, contenido);
  return h(
    "button",
    { class: "medalla", onclick: () => repetir(guardada) },
    contenido,
    icono("jugar"),
    h("i", { class: "solo-lectores" }, " Ver la repetición"),
  );
}

function contraLaMaquina() {
  const niveles = /** @type {Nivel[]} */ (Object.keys(NIVELES));
  const filas = ROLES.map((rol) => niveles.map((nivel) => contraLaIa(libro, rol, nivel)));
  if (!filas.flat().some(Boolean)) return [];
  /** @param {string} jugadas */
  const celda = (jugadas) =>
    h("td", {}, jugadas ? [h("b", {}, jugadas.split("g").length - 1), ` de ${jugadas.length}`] : "–");
  return [
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          ["Ganadas", ...Object.values(NIVELES)].map((titulo) => h("th", { scope: "col" }, titulo)),
        ),
      ),
      h(
        "tbody",
        {},
        perfiles().map(({ nombre }, i) =>
          h("tr", {}, h("th", { scope: "row" }, h("bdi", {}, nombre)), filas[i].map(celda)),
        ),
      ),
    ),
  ];
}
