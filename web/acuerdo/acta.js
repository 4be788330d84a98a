// A room's record: who is in it, who hosts, and what is to be played. Its host writes it.

import * as v from "valibot";
import { iguales } from "../comun/huella.js";
import { limpiarNombre, NIVELES, ROLES } from "../comun/nombres.js";
import { completarOpciones, cuantosAsientos } from "../comun/opciones.js";
import { ROPERO } from "../comun/ropero.js";
import { SITIO } from "../comun/sitio.js";
import { esquemaDeAcuerdo, esquemaDePerfil, MAX_ASIENTOS } from "../partida/formato.js";
import { casasDe } from "../partida/puestos.js";
import { Clave, Cuenta, lista } from "./forma.js";

/** @import {Aspecto} from "../comun/figura.js" */
/** @import {Asiento, Nivel} from "../comun/tipos.js" */

export const MAX_GENTE = 10;
export const MAX_SACADOS = 30;

const prenda = v.nullish(Clave);
export const Perfil = v.object({
  ...esquemaDePerfil.entries,
  // What Él or Ella wears at home, if they come as their own doll.
  aspecto: v.optional(
    v.object(v.entriesFromList(/** @type {(keyof Aspecto)[]} */ (Object.keys(ROPERO)), prenda)),
  ),
});

/** @typedef {v.InferOutput<typeof Perfil>} Perfil */
/** @typedef {Perfil & {id: string, ganadas: number}} Amigo */
/** @typedef {string | null} Puesto A friend's id, an AI's level, or null while it is empty. */
/** @typedef {v.InferOutput<typeof Acta>} Acta */

/** @param {Puesto} puesto @returns {puesto is Nivel} */
export const esNivel = (puesto) => typeof puesto === "string" && Object.hasOwn(NIVELES, puesto);

/** An id that cannot be taken for a level, or for one of the couple. @param {string} id */
export const esDeAmigo = (id) => !esNivel(id) && !ROLES.some((rol) => rol === id);

export const Acta = v.pipe(
  v.object({
    // Raised by each change of host.
    mandato: Cuenta,
    version: Cuenta,
    anfitrion: Clave,
    // In order of arrival, which is also the line of succession.
    gente: lista(v.object({ ...Perfil.entries, id: Clave, ganadas: Cuenta }), MAX_GENTE),
    sacados: lista(Clave, MAX_SACADOS),
    juego: esquemaDeAcuerdo.entries.juego,
    opciones: esquemaDeAcuerdo.entries.opciones,
    puestos: lista(v.nullable(Clave), MAX_ASIENTOS),
    // The id of the match being played, or of the last one.
    partida: v.nullable(Clave),
    jugando: v.boolean(),
    // How many matches have begun.
    ronda: Cuenta,
    // The name of whoever ended the last one early.
    terminadaPor: v.optional(v.nullable(esquemaDePerfil.entries.nombre), null),
  }),
  v.check(({ gente, anfitrion, puestos }) => {
    const esta = (/** @type {string} */ id) => gente.some((amigo) => amigo.id === id);
    return esta(anfitrion) && puestos.every((puesto) => puesto === null || esNivel(puesto) || esta(puesto));
  }),
);

/** A host who comes back from an earlier match has nothing newer to say. @param {Acta} a @param {Acta | null} b */
export function esMasNueva(a, b) {
  if (!b) return true;
  const ventaja = a.ronda - b.ronda || a.mandato - b.mandato;
  if (ventaja) return ventaja > 0;
  return a.anfitrion === b.anfitrion ? a.version > b.version : a.anfitrion < b.anfitrion;
}

/** @param {Perfil} perfil @returns {Perfil} */
const soloPerfil = ({ nombre, muneco, color, aspecto }) => ({
  nombre,
  muneco,
  color,
  ...(aspecto && { aspecto }),
});

/** Those seated stay, and any new seat goes to whoever was watching. @param {Acta} acta @param {string} juego @param {Acta["opciones"]} elegidas */
export function conJuego({ gente, puestos, juego: anterior }, juego, elegidas) {
  const opciones = completarOpciones(juego, elegidas);
  const ids = gente.map(({ id }) => id);
  const fila = [
    ...new Set([...puestos.filter((puesto) => puesto && !esNivel(puesto)), ...ids]),
    ...puestos.filter(esNivel),
  ];
  const length = cuantosAsientos(juego, opciones);
  // A change of rules moves nobody.
  if (length === puestos.length && juego === anterior) return { juego, opciones, puestos };
  const sentados = length === puestos.length ? puestos : Array.from({ length }, (_, a) => fila[a] ?? null);
  return { juego, opciones, puestos: aSusCasas(juego, sentados, gente) };
}

/** On a board with coloured houses, whoever chose one of those colours sits there. @param {string} juego @param {Puesto[]} sentados @param {Amigo[]} gente */
function aSusCasas(juego, sentados, gente) {
  const puestos = [...sentados];
  for (const { id, color } of gente) {
    const [de, a] = [puestos.indexOf(id), casasDe(juego, puestos.length).indexOf(color)];
    if (de >= 0 && a >= 0) [puestos[de], puestos[a]] = [puestos[a], id];
  }
  return puestos;
}

/** Options that seat as near to so many as the game allows. @param {string} juego @param {Acta["opciones"]} opciones @param {number} personas */
export function conSitioPara(juego, opciones, personas) {
  const [menos, mas] = SITIO.juegos[juego].asientos;
  return completarOpciones(juego, { ...opciones, jugadores: Math.max(menos, Math.min(mas, personas)) });
}

/** The friends' dolls come first. */
const munecos = () => Object.keys(SITIO.munecos).sort((a, b) => Number(esDeAmigo(b)) - Number(esDeAmigo(a)));

/** A doll and a colour as near to those wanted as can be without being anyone else's. @param {Perfil[]} otros @param {Partial<Perfil>} [quiere] */
export function distinto(otros, quiere = {}) {
  /** @param {"muneco" | "color"} que @param {(string | undefined)[]} candidatos */
  const libre = (que, candidatos) => {
    const todos = candidatos.filter((candidato) => candidato !== undefined);
    return todos.find((candidato) => otros.every((otro) => otro[que] !== candidato)) ?? todos[0];
  };
  const muneco = libre("muneco", [quiere.muneco, ...munecos()]);
  return {
    muneco,
    color: libre("color", [quiere.color, SITIO.munecos[muneco].color, ...Object.values(SITIO.colores)]),
  };
}

/** What lets someone in, or changes how they look; null if nothing does. @param {Acta} acta @param {string} id @param {Perfil} pedido @returns {Partial<Acta> | null} */
export function conAmigo(acta, id, pedido) {
  const { gente, puestos, sacados, jugando, juego, opciones } = acta;
  const amigo = gente.find((otro) => otro.id === id);
  const otros = gente.filter((otro) => otro !== amigo);
  const perfil = soloPerfil({ ...pedido, ...distinto(otros, pedido) });
  // Someone whose choice was taken keeps what they were given instead.
  for (const que of /** @type {const} */ (["muneco", "color"]))
    if (amigo && otros.some((otro) => otro[que] === pedido[que])) perfil[que] = amigo[que];
  if (perfil.muneco !== pedido.muneco) delete perfil.aspecto;
  if (amigo && iguales(soloPerfil(amigo), perfil)) return null;
  if (!pedido.nombre || pedido.nombre !== limpiarNombre(pedido.nombre) || !esDeAmigo(id)) return null;
  if (amigo) return { gente: gente.with(gente.indexOf(amigo), { ...perfil, id, ganadas: amigo.ganadas }) };
  if (gente.length >= MAX_GENTE || sacados.includes(id)) return null;

  const todos = { gente: [...gente, { ...perfil, id, ganadas: 0 }] };
  if (jugando) return todos;
  const casa = casasDe(juego, puestos.length).indexOf(perfil.color);
  const libre = puestos[casa] === null ? casa : puestos.indexOf(null);
  if (libre >= 0) return { ...todos, puestos: puestos.with(libre, id) };
  // A game that seats more draws up a chair, unless the host has left someone watching.
  if (!gente.every((otro) => puestos.includes(otro.id))) return todos;
  return {
    ...todos,
    ...conJuego({ ...acta, ...todos }, juego, conSitioPara(juego, opciones, puestos.length + 1)),
  };
}

/** @param {Acta} acta @param {string} id */
export function sinAmigo({ gente, puestos }, id) {
  return {
    gente: gente.filter((amigo) => amigo.id !== id),
    puestos: puestos.map((p) => (p === id ? null : p)),
  };
}

/** The match has ended. @param {Acta} acta @param {(string | null)[]} ganan */
export function conGanadores({ gente }, ganan) {
  return {
    jugando: false,
    gente: gente.map((amigo) => ({ ...amigo, ganadas: amigo.ganadas + Number(ganan.includes(amigo.id)) })),
  };
}

/** The next match's seats; an empty one gets the doll that an AI would. A board with coloured houses gives each seat its own. @param {Acta} acta @returns {Asiento[]} */
export function asientosDe({ juego, puestos, gente }) {
  /** @type {Asiento[]} */
  const asientos = [];
  for (const [asiento, puesto] of puestos.entries()) {
    const amigo = gente.find(({ id }) => id === puesto);
    const { muneco, color } = amigo
      ? distinto(asientos, amigo)
      : distinto([...gente.filter(({ id }) => puestos.includes(id)), ...asientos]);
    asientos.push({
      nombre: amigo?.nombre ?? SITIO.munecos[muneco].nombre,
      muneco,
      color: casasDe(juego, puestos.length)[asiento] ?? color,
      ia: esNivel(puesto) ? puesto : null,
      persona: amigo?.id ?? null,
    });
  }
  return asientos;
}

/** A seat as it is shown: a header holds no clothes. @param {Acta | null} acta @param {Asiento} asiento @returns {Asiento} */
export function conSuRopa(acta, asiento) {
  const amigo = acta?.gente.find(({ id, muneco }) => id === asiento.persona && muneco === asiento.muneco);
  return { ...asiento, aspecto: amigo?.aspecto };
}
