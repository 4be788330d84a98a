// Matches on one phone: against the AI, and «Los dos aquí».

import { consultaDe } from "../comun/enlace.js";
import { corregir, irAlMenu, marca } from "../comun/historial.js";
import { preguntar } from "../comun/hoja.js";
import {
  asientosDeCasa,
  completarOpciones,
  incluye,
  nivelDe,
  nuevaPartida,
  ROLES,
} from "../comun/partida.js";
import { leerAjustes } from "../guardado/ajustes.js";
import { estaAMedias, leerGuardada, ranuraDe, sinEstrenar } from "../guardado/partidas.js";
import { describirPartida } from "../menu/describir.js";
import { abrirMesa } from "./mesa.js";

/** @import {Enlace} from "../comun/enlace.js" */
/** @import {Guardada} from "../guardado/partidas.js" */

/**
 * Opens what a link asks for: the saved match if it is that one, else a new one, asking before one is lost.
 * @param {Enlace & {juego: string}} enlace
 * @param {() => void} alPreguntar Shows something behind the question.
 */
export async function abrirEnlace(enlace, alPreguntar) {
  const ranura = ranuraDe({ juego: enlace.juego, modo: enlace.modo ?? "ia" });
  const guardada = leerGuardada(ranura);
  if (guardada && guardada.partida.id === marca().partida) return jugar(guardada);
  if (!estaAMedias(guardada)) return empezar(enlace);
  // An entry that already had a match, since replaced, is no request for a new one.
  if (marca().partida || esLaDelEnlace(guardada, enlace)) return seguir(guardada);
  alPreguntar();
  const texto = `${describirPartida(guardada.partida)}. Este enlace empieza otra, y esa se perdería.`;
  const direccion = location.href;
  const respuesta = await preguntar("Tienes una partida a medias", texto, [
    { texto: "Empezar de nuevo", valor: "nueva" },
    { texto: "Seguir", valor: "seguir", clase: "principal" },
  ]);
  if (respuesta === "nueva") empezar(enlace);
  else if (respuesta) seguir(leerGuardada(ranura) ?? guardada);
  else if (location.href === direccion) corregir("");
}

/** A new match, in place of whatever its slot holds. @param {Enlace & {juego: string}} enlace */
export function empezar({ juego, modo = "ia", nivel = "normal", rol, empieza, semilla, opciones: elegidas }) {
  const yo = ROLES.indexOf(rol ?? leerAjustes().rol ?? "el");
  const opciones = completarOpciones(juego, elegidas);
  const asientos = asientosDeCasa(juego, opciones, (asiento) =>
    modo === "ia" && asiento !== yo ? nivel : null,
  );
  const partida = nuevaPartida({
    juego,
    modo,
    opciones,
    asientos,
    semilla,
    empieza: empieza && ROLES.indexOf(empieza),
  });
  jugar(sinEstrenar(partida, yo));
}

/** @param {Guardada} guardada */
export function seguir(guardada) {
  corregir(consultaDe(guardada.partida));
  jugar(guardada);
}

/** @param {Guardada} guardada */
function jugar(guardada) {
  const { partida, yo } = guardada;
  const { juego, modo, opciones, asientos } = partida;
  const otra = (/** @type {number} */ empieza) =>
    seguir(sinEstrenar(nuevaPartida({ juego, modo, opciones, asientos, empieza }), yo));
  const revancha = () => otra((partida.empieza + 1) % asientos.length);
  const reabrir = () => {
    const ultima = leerGuardada(ranuraDe(partida));
    ultima ? seguir(ultima) : irAlMenu();
  };
  const deNuevo = async () => {
    if (partida.fin) return revancha();
    const si = await preguntar("¿Empezar de nuevo?", "Esta partida se pierde, y no paga monedas.", [
      { texto: "Seguir jugando", valor: false },
      { texto: "Empezar de nuevo", valor: true, clase: "peligro" },
    ]);
    if (si) otra(partida.empieza);
  };
  corregir(location.search, { partida: partida.id });
  const mesa = abrirMesa({ guardada, revancha, reabrir });
  mesa.opciones.push({ texto: "Empezar de nuevo", hacer: deNuevo });
}

/** @param {Guardada} guardada @param {Enlace} enlace */
function esLaDelEnlace({ partida, yo }, { nivel, rol, empieza, semilla, opciones }) {
  return (
    (!nivel || partida.modo !== "ia" || nivel === nivelDe(partida)) &&
    (!rol || ROLES.indexOf(rol) === yo) &&
    (!empieza || ROLES.indexOf(empieza) === partida.empieza) &&
    (!semilla || semilla === partida.semilla) &&
    incluye(partida.opciones, opciones)
  );
}
