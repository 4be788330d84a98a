// Watches every change of every phone's match, and notes any that breaks a promise of docs/linea.md.

import { AQUI } from "../../../web/partida/partida.js";
import { movidasDe } from "./telefonos.js";

/** Each move, named by all those before it. */
function caminoDe(id, jugadas) {
  let camino = id;
  return movidasDe(jugadas).map(({ linea }) => {
    camino += ` ${linea}`;
    return camino;
  });
}

export class Vigilante {
  faltas = [];
  /** What the people did, which the simulation tells it. */
  escogieron = false;
  rendidos = new Set();
  /** Whether some phone has seen the game's own ending. */
  finPropio = false;
  /** The writer of each move, and the devices that have held it. */
  #autores = new Map();
  #tenedores = new Map();
  cuenta = { desplazadas: 0, escogidas: 0, arrastradas: 0, relevos: 0 };

  constructor(mundo) {
    mundo.alAbrir = (telefono) => this.#seguir(telefono);
  }

  /** No move that two devices held is lost, unless a player chose. */
  alFinal(telefono) {
    const camino = new Set(caminoDe(telefono.partida.id, telefono.jugadas));
    for (const [movida, tenedores] of this.#tenedores) {
      const perdida =
        movida.startsWith(`${telefono.partida.id} `) && tenedores.size > 1 && !camino.has(movida);
      if (perdida && !this.escogieron && !this.olvido) this.faltas.push(`lost the shared move ${movida}`);
    }
    if (
      this.finPropio &&
      !this.escogieron &&
      !this.olvido &&
      telefono.partida.guardada.desenlace.rendido !== null
    )
      this.faltas.push("a resignation outranked the game's own ending");
  }

  /** With no loss, one who has been at the table a while is seen there, whatever their other devices do. */
  mirarLaPresencia({ perdida, conectados, ahora }) {
    const sentados = conectados.filter(
      ({ sentado, sentadoDesde, pagina }) =>
        sentado === this.vigilada && ahora - Math.max(sentadoDesde, pagina.presencia.atentaDesde) > 3000,
    );
    for (const { quien, pagina } of perdida ? [] : sentados) {
      if (sentados.some((otro) => otro.quien !== quien) && pagina.situacion !== "aqui")
        this.faltas.push(`${quien} does not see the partner at ${ahora} ms`);
    }
  }

  #seguir(telefono) {
    const { partida, escritor } = telefono;
    const foto = () => ({
      id: partida.id,
      fin: partida.fin,
      jugadas: partida.jugadas,
      camino: caminoDe(partida.id, partida.jugadas),
    });
    let antes = foto();
    partida.alCambiar(({ autor, desde }) => {
      const ahora = foto();
      const falta = (texto) => this.faltas.push(`${escritor} at ${telefono.mundo.ahora} ms: ${texto}`);
      for (const movida of ahora.camino.slice(
        antes.id === ahora.id ? movidasDe(ahora.jugadas.slice(0, desde)).length : 0,
      )) {
        if (autor === AQUI) this.#autores.set(`${escritor} ${movida}`, true);
        this.#tenedores.set(movida, (this.#tenedores.get(movida) ?? new Set()).add(escritor));
      }
      const nuevas = ahora.jugadas.slice(desde);
      for (const { t, asiento } of nuevas) {
        const renuncia = t === "rendirse" || t === "retirarse";
        if (renuncia && !telefono.tramposo && !this.rendidos.has(partida.cabecera.asientos[asiento].persona))
          falta("resigned for another");
        this.cuenta.relevos += Number(t === "relevo" && autor === AQUI);
      }
      this.finPropio ||= partida.guardada?.desenlace?.rendido === null && ahora.id === this.vigilada;
      telefono.sinSitio ||= Boolean(partida.fin) && telefono.disco.lleno;
      if (telefono.sueldo() > (telefono.tope ?? 12)) falta(`paid ${telefono.sueldo()}`);
      if (antes.id === ahora.id) this.#alCambiarLaMisma(telefono, antes, ahora, falta);
      else if (antes.id === this.vigilada && !antes.fin && !telefono.libro.filaDe(antes.id))
        falta("an unfinished match gave way");
      antes = ahora;
    });
  }

  #alCambiarLaMisma(telefono, antes, ahora, falta) {
    const perdidas = antes.camino.filter((movida, i) => ahora.camino[i] !== movida);
    if (antes.fin && ahora.fin && ahora.camino.length > antes.camino.length) this.cuenta.arrastradas++;
    if (antes.fin && !ahora.fin && !this.escogieron) falta("a result was undone unasked");
    if (!perdidas.length) return;
    const guardada =
      this.escogieron &&
      telefono.copias.some(({ partida }) => partida.jugadas.length === antes.jugadas.length);
    const propias = perdidas.every((movida) => this.#autores.has(`${telefono.escritor} ${movida}`));
    const desplazado = ahora.jugadas.some(({ t, pluma }) => t === "relevo" && pluma !== telefono.escritor);
    if (guardada) this.cuenta.escogidas++;
    else if (propias && desplazado) this.cuenta.desplazadas++;
    else if (!(this.escogieron && telefono.disco.lleno)) falta(`dropped ${perdidas.length} moves unasked`);
  }
}
