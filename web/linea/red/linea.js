// A page's line to the other phones: it plugs a couple or a room into a sealed channel and the clock.

import { alAzar } from "../../comun/partida.js";
import { SITIO } from "../../comun/sitio.js";
import { Conexion } from "../../red/conexion.js";
import { actualizarYa } from "../../sinred/instalar.js";
import { TIC_MS } from "../acuerdo/corro.js";
import { anotar, CLAVES, leer } from "../aparato.js";

/** @import {Corro, Enchufe} from "../acuerdo/corro.js" */
/** @import {Canal, Servidor} from "../../red/conexion.js" */

/** Raise it when a message changes its meaning. A new game or a changed rule raises the version too. */
const PROTOCOLO = 1;
const VERSION = Object.values(SITIO.juegos).reduce((suma, { reglas }) => suma + reglas, PROTOCOLO * 1000);
/** A host that still serves the old build must not send the page into a loop of reloads. */
const REACTUALIZAR_MS = 60_000;
const EVENTO = "mesa";

export class Linea {
  /** @type {Conexion | null} */
  #conexion = null;
  #cierre = new AbortController();
  /** Fires when it is hung up, here or by a newer tab. */
  cierre = this.#cierre.signal;
  #actualizada = Number(leer(CLAVES.actualizada));
  #canal;
  #sello;

  /** @param {string} canal @param {ReturnType<typeof import("../../red/sello.js").crearSello>} sello */
  constructor(canal, sello) {
    this.#canal = canal;
    this.#sello = sello;
    /** @type {Enchufe} */
    this.enchufe = {
      sesion: alAzar(6),
      version: VERSION,
      ahora: () => performance.now(),
      enviar: (mensaje) => this.#conexion?.enviar(canal, EVENTO, sello.cerrar(mensaje)),
      silencio: () => this.#conexion?.silencio ?? 0,
    };
  }

  /**
   * @param {Servidor} servidor
   * @param {Corro} corro
   * @param {{presencia: object, otros?: Canal[], alCeder: () => void}} como
   */
  conectar(servidor, corro, { presencia, otros = [], alCeder }) {
    const signal = this.cierre;
    this.#tomarPestana(alCeder);
    // Leaving is heard before the client's own listener, which closes the socket.
    addEventListener("pagehide", () => corro.ausentarse(true), { signal });
    if (document.hidden) corro.ausentarse(true);
    /** @type {Canal} */
    const principal = {
      nombre: this.#canal,
      presencia: {
        clave: corro.sesion,
        datos: presencia,
        alCambiar: (sesiones) => corro.presentes(sesiones),
      },
      alUnirse: () => corro.unido(),
      alRecibir: (_, carga) => corro.recibir(this.#sello.abrir(carga)),
    };
    this.#conexion = new Conexion(servidor, [principal, ...otros]);
    // Coming back is heard once the old socket has been dropped, so it is the new one that says so:
    // whatever the others sent in between would be lost.
    addEventListener("pageshow", ({ persisted }) => persisted && corro.ausentarse(false), { signal });
    document.addEventListener("visibilitychange", () => corro.ausentarse(document.hidden), { signal });
    const reloj = setInterval(() => {
      corro.tic();
      if (corro.desfase > 0) this.#actualizar();
    }, TIC_MS);
    signal.addEventListener("abort", () => clearInterval(reloj));
  }

  /** Unsealed, for whoever listens there. @param {string} canal @param {string} evento @param {object} datos */
  pregonar(canal, evento, datos) {
    return this.#conexion?.enviar(canal, evento, datos) ?? false;
  }

  colgar() {
    this.#cierre.abort();
    this.#conexion?.cerrar();
    this.#conexion = null;
  }

  /** Tabs share their saves, so only the newest may write what other phones send. @param {() => void} alCeder */
  #tomarPestana(alCeder) {
    const clave = CLAVES.pestana + this.#canal.split("-")[0];
    const { sesion } = this.enchufe;
    anotar(clave, sesion);
    const comprobar = () => {
      if ([null, sesion].includes(leer(clave))) return;
      this.colgar();
      alCeder();
    };
    for (const evento of ["storage", "pageshow"])
      addEventListener(evento, comprobar, { signal: this.cierre });
  }

  #actualizar() {
    if (Math.abs(Date.now() - this.#actualizada) < REACTUALIZAR_MS) return;
    this.#actualizada = Date.now();
    anotar(CLAVES.actualizada, this.#actualizada);
    actualizarYa();
  }
}
