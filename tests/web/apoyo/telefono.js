// A phone with no screen: the real storage layer, ledger and matches, over a disk in memory.

import "./sitio.js";
import { Almacen, discoEnMemoria } from "../../../web/guardado/almacen.js";
import { Libro } from "../../../web/libro/libro.js";
import { leerSueldo } from "../../../web/libro/sueldo.js";
import { migrar } from "../../../web/partida/formato1.js";
import { Partidas } from "../../../web/partida/partidas.js";
import { pedir as alMotor } from "./motor.js";

/** As a browser's: once `lleno`, it takes only what fits in the room that it had then. */
export function crearDisco(textos = {}) {
  const disco = discoEnMemoria();
  const { setItem } = disco;
  const peso = (todo) => Object.entries(todo).flat().join("").length;
  let cupo = Infinity;
  Object.defineProperty(disco, "lleno", {
    get: () => cupo < Infinity,
    set(si) {
      cupo = si ? peso(disco.copiar()) : Infinity;
    },
  });
  disco.setItem = (clave, texto) => {
    if (disco.lleno && peso({ ...disco.copiar(), [clave]: texto }) > cupo)
      throw new DOMException("", "QuotaExceededError");
    setItem(clave, texto);
  };
  disco.copiar = () =>
    Object.fromEntries(
      Array.from({ length: disco.length }, (_, i) => [disco.key(i), disco.getItem(disco.key(i))]),
    );
  for (const [clave, valor] of Object.entries(textos))
    setItem(clave, typeof valor === "string" ? valor : JSON.stringify(valor));
  return disco;
}

/** A page that has just loaded. Call it again with the same `disco` for a reload, or for another tab. */
export function abrirTelefono({ disco = crearDisco(), ahora = Date.now, pedir = alMotor } = {}) {
  const almacen = new Almacen(() => disco);
  const avisos = [];
  almacen.avisar = (texto) => avisos.push(texto);
  const libro = new Libro(almacen);
  migrar(almacen, libro);
  const partidas = new Partidas({ almacen, libro, pedir, ahora });
  return { disco, almacen, libro, partidas, avisos, sueldo: () => leerSueldo(almacen) };
}

/** Plays on until `parar(partida)` or the end. People play as the AI does, through the rules. */
export async function jugarHasta(partida, parar = () => false, nivel = "facil") {
  await partida.cargar();
  while (!partida.fin && !parar(partida)) {
    const { cuadro } = partida;
    const asientos = cuadro.posicion.asientos.map((asiento) => ({ ...asiento, ia: asiento.ia ?? nivel }));
    await partida.jugar(await partida.pensar({ posicion: { ...cuadro.posicion, asientos } }), cuadro);
  }
  return partida;
}
