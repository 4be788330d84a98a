// The unfinished matches: whose turn each is, and since when.

import { buscar, h, llenar, poner } from "../comun/dom.js";
import { icono } from "../comun/iconos.js";
import { describirModo, nombreDe } from "../comun/nombres.js";
import { comoEstaHoy } from "../libro/perfil.js";
import { libro, partidas } from "../partida/telefono.js";

/** @import {Cabecera} from "../comun/tipos.js" */
/** @import {Partida} from "../partida/partida.js" */

const A_LA_VISTA = 3;
const HACE = new Intl.RelativeTimeFormat("es-CO", { numeric: "auto", style: "short" });

let pintadas = "";
let desplegadas = false;

/** Whether an online match waits for this phone's person. @param {Partida} partida */
export const leToca = ({ cabecera, turno, yo }) => Boolean(cabecera?.linea) && turno !== null && turno === yo;

/** @param {HTMLElement} lugar @param {(cabecera: Cabecera) => void} seguir */
export function pintarPendientes(lugar, seguir) {
  const todas = partidas.aMedias().sort((a, b) => Number(leToca(b)) - Number(leToca(a)));
  const mias = todas.filter(leToca).length;
  const vistas =
    desplegadas || todas.length <= A_LA_VISTA + 1 ? todas : todas.slice(0, Math.max(A_LA_VISTA, mias));
  poner(lugar, { hidden: !todas.length });
  poner(llenar(buscar("h2", lugar), `Te toca en ${mias} ${mias === 1 ? "partida" : "partidas"}`), {
    hidden: !mias,
  });
  // Buttons that are replaced under a finger lose its tap.
  const firma = JSON.stringify([todas.length, vistas.map((partida) => [partida.id, comoVa(partida)])]);
  if (firma === pintadas) return;
  pintadas = firma;
  const desplegar = () => {
    desplegadas = true;
    pintarPendientes(lugar, seguir);
  };
  llenar(
    buscar("#a-medias", lugar),
    vistas.map((partida) => boton(partida, seguir, mias > 0)),
    vistas.length < todas.length &&
      h("button", { class: "enlace", onclick: desplegar }, `y ${todas.length - vistas.length} más`),
  );
}

/** @param {Partida} partida @param {(cabecera: Cabecera) => void} seguir @param {boolean} hayTurnos Then only those stand out. */
function boton(partida, seguir, hayTurnos) {
  const cabecera = /** @type {Cabecera} */ (partida.cabecera);
  const espera = (hayTurnos || (cabecera.linea && partida.turno !== null)) && !leToca(partida);
  return h(
    "button",
    { class: espera ? "boton" : "boton principal", onclick: () => seguir(cabecera) },
    icono("jugar"),
    h(
      "span",
      {},
      h("i", { class: "solo-lectores" }, "Seguir "),
      `${nombreDe(cabecera.juego)} `,
      h("small", {}, comoVa(partida)),
    ),
  );
}

/** @param {Partida} partida */
function comoVa(partida) {
  const { cabecera, turno, fecha } = partida;
  if (!cabecera?.linea || turno === null) return cabecera && describirModo(cabecera);
  const { nombre } = comoEstaHoy(libro, cabecera.asientos[turno]);
  return `${leToca(partida) ? "Te toca" : `Le toca a ${nombre}`} · ${desde(fecha)}`;
}

/** @param {number} fecha */
function desde(fecha) {
  const minutos = Math.floor((Date.now() - fecha) / 60_000);
  if (minutos < 1) return "hace un momentico";
  if (minutos < 60) return HACE.format(-minutos, "minute");
  return minutos < 48 * 60
    ? HACE.format(-Math.floor(minutos / 60), "hour")
    : `hace ${Math.floor(minutos / (24 * 60))} días`;
}
