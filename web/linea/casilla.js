// An online match's saved slot. Entries go through the table while it is open, and else straight to the rules.

import { completarOpciones, cuantosAsientos, nuevaPartida } from "../comun/partida.js";
import { SITIO } from "../comun/sitio.js";
import { escribirGuardada, leerGuardada, sinEstrenar } from "../guardado/partidas.js";
import { ErrorDelMotor, ErrorDeReglas, pedir } from "../motor/motor.js";
import { esCabecera } from "./acuerdo/cadena.js";
import { esObjeto } from "./acuerdo/forma.js";
import { olvidarPluma } from "./aparato.js";

/** @import {Movimiento} from "../comun/tipos.js" */
/** @import {Guardada} from "../guardado/partidas.js" */
/** @import {Mesa} from "../mesa/mesa.js" */
/** @import {Cabecera} from "./acuerdo/cadena.js" */
/** @import {Replica} from "./acuerdo/replica.js" */

/** @param {string} muneco */
export const hayMuneco = (muneco) => Object.hasOwn(SITIO.munecos, muneco);

/** How many seats a game has with exactly these options; 0 if this site cannot play that. @param {string} juego @param {unknown} opciones */
export function asientosDe(juego, opciones) {
  if (!Object.hasOwn(SITIO.juegos, juego) || !esObjeto(opciones)) return 0;
  const sobran = Object.keys(opciones).some((clave) => !Object.hasOwn(SITIO.juegos[juego].opciones, clave));
  return sobran ? 0 : cuantosAsientos(juego, opciones);
}

/** @param {string} juego @param {number} personas */
export function conSitioPara(juego, personas) {
  const usuales = completarOpciones(juego);
  if (cuantosAsientos(juego, usuales) === personas) return usuales;
  return SITIO.juegos[juego].mesas.find(({ asientos }) => asientos === personas)?.opciones ?? null;
}

/** @param {Cabecera} cabecera */
const sePuedeJugar = ({ juego, opciones, asientos, empieza }) =>
  asientosDe(juego, opciones) === asientos.length &&
  empieza < asientos.length &&
  asientos.every(({ muneco }) => hayMuneco(muneco));

export class Casilla {
  /** For the next match to begin here; else it is drawn. @type {string | undefined} */
  semilla;
  /** @type {Mesa | null} */
  #mesa = null;
  #persona;
  #alGuardar;

  /**
   * @param {string} ranura
   * @param {string} persona Whose phone this is, as a header's `personas` names them.
   * @param {(guardada: Guardada) => void} alGuardar Called when the match changes with no table open.
   */
  constructor(ranura, persona, alGuardar) {
    this.ranura = ranura;
    this.#persona = persona;
    this.#alGuardar = alGuardar;
    this.guardada = this.#cargar();
  }

  leer() {
    if (!this.guardada) return null;
    const { extra, partida } = this.guardada;
    return { cabecera: extra.linea, jugadas: partida.jugadas, fin: partida.fin };
  }

  /** @param {Mesa} mesa Opened on `this.guardada`. @param {Replica} replica */
  conMesa(mesa, replica) {
    this.#mesa = mesa;
    /** @type {number | null} */
    let turno = null;
    const anotarTurno = () => {
      turno = mesa.cuadro?.turno ?? null;
    };
    mesa.lista.then(anotarTurno);
    mesa.al("anotada", ({ aSalvo }) => {
      const propia = turno !== null && replica.mios.includes(turno);
      anotarTurno();
      if (!aSalvo) olvidarPluma();
      if (propia) replica.anotada();
    });
    mesa.cierre.addEventListener("abort", () => {
      if (this.#mesa !== mesa) return;
      this.#mesa = null;
      // A table that was overtaken may hold a move that it could not save, and that must never be sent.
      this.guardada = this.#cargar();
      replica.releer();
    });
  }

  /** @param {Cabecera} cabecera @param {number} desde @param {Movimiento[]} jugadas @param {number[]} vetados */
  async escribir(cabecera, desde, jugadas, vetados) {
    if (!sePuedeJugar(cabecera)) return false;
    const mesa = this.#mesa?.guardada.extra.linea === cabecera ? this.#mesa : null;
    try {
      if (!mesa) return await this.#escribirSinMesa(cabecera, desde, jugadas, vetados);
      await mesa.recibir(desde, jugadas, vetados);
      return true;
    } catch (error) {
      if (error instanceof ErrorDeReglas) return false;
      if (error instanceof ErrorDelMotor || mesa?.cierre.aborted) return null;
      throw error;
    }
  }

  /** @param {Cabecera} cabecera @param {number} desde @param {Movimiento[]} jugadas @param {number[]} vetados */
  async #escribirSinMesa(cabecera, desde, jugadas, vetados) {
    const [antes, mesa] = [this.guardada, this.#mesa];
    const base = antes && antes.extra.linea === cabecera ? antes : this.#estrenar(cabecera);
    const partida = { ...base.partida, jugadas: base.partida.jugadas.slice(0, desde) };
    if (jugadas.length) {
      const modo = { juego: partida.juego };
      const { posicion } = (await pedir("partida.abrir", { partida, mira: null }, modo)).cuadro;
      const avance = await pedir("partida.seguir", { partida, posicion, jugadas, mira: null, vetados }, modo);
      partida.jugadas = partida.jugadas.concat(avance.jugadas);
      partida.fin = avance.escenas.at(-1).cuadro.posicion.fin;
    }
    // A table that opened or closed meanwhile may have moved on. The other phone will offer these again.
    if (this.guardada !== antes || this.#mesa !== mesa) return null;
    this.guardada = { ...base, partida };
    if (!escribirGuardada(this.ranura, this.guardada)) olvidarPluma();
    this.#alGuardar(this.guardada);
    return true;
  }

  /** @param {Cabecera} cabecera @returns {Guardada} */
  #estrenar(cabecera) {
    const partida = nuevaPartida({ ...cabecera, modo: "linea", semilla: this.semilla });
    this.semilla = undefined;
    return { ...sinEstrenar(partida, this.#asiento(cabecera)), extra: { linea: cabecera } };
  }

  #cargar() {
    const guardada = leerGuardada(this.ranura);
    const cabecera = guardada?.extra.linea;
    return guardada && esCabecera(cabecera) ? { ...guardada, yo: this.#asiento(cabecera) } : null;
  }

  /** @param {Cabecera} cabecera */
  #asiento({ personas }) {
    return personas.includes(this.#persona) ? personas.indexOf(this.#persona) : null;
  }
}
