// Matches for tests, begun as the app begins them.

import "./sitio.js";
import { completarOpciones } from "../../../web/comun/opciones.js";
import { ranuraDe } from "../../../web/partida/formato.js";
import { puestosDe, sentar } from "../../../web/partida/puestos.js";
import { jugarHasta } from "./telefono.js";

export async function empezar(telefono, como = {}) {
  const {
    juego = "mancala",
    modo = "ia",
    nivel = "facil",
    rol = "el",
    semilla = "7",
    puestos,
    ...resto
  } = como;
  const opciones = completarOpciones(juego, como.opciones);
  const asientos = sentar(juego, puestosDe({ juego, modo, nivel, opciones, puestos }, rol), telefono.libro);
  const cabecera = await telefono.partidas.cabecera({
    empieza: 0,
    ...resto,
    juego,
    modo,
    opciones,
    asientos,
    semilla,
  });
  const partida = telefono.partidas.de(ranuraDe(cabecera));
  await partida.empezar(cabecera, {
    yo: Math.max(
      0,
      asientos.findIndex(({ persona }) => persona === rol),
    ),
  });
  return partida;
}

export async function jugarEntera(telefono, como) {
  return jugarHasta(await empezar(telefono, como));
}

export const tras = (n) => (partida) => partida.jugadas.length >= n;

/** A «Los dos aquí» that that seat wins at once. */
export async function ganar(telefono, asiento, como = {}) {
  const partida = await empezar(telefono, { modo: "local", ...como });
  await partida.anexar(partida.huella(), [{ t: "rendirse", asiento: 1 - asiento }]);
  return partida;
}
