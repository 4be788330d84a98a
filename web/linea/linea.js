// A page's line to the other phones: it plugs a couple or a room into a sealed channel and the clock.

import { TIC_MS } from "../acuerdo/presencia.js";
import { SITIO } from "../comun/sitio.js";
import { alAzar } from "../guardado/azar.js";
import { Conexion } from "../red/conexion.js";
import { actualizarYa } from "../sinred/instalar.js";
import { anotar, leer } from "./aparato.js";

/** @import {Presencia, Transporte} from "../acuerdo/presencia.js" */
/** @import {Canal, Servidor} from "../red/conexion.js" */

/** Raise it when a message changes its meaning. A new game or a changed rule raises the version too. */
const PROTOCOLO = 2;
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
  #actualizada = Number(leer("actualizada"));
  #canal;
  #sello;

  /** @param {string} canal @param {ReturnType<typeof import("../red/sello.js").crearSello>} sello */
  constructor(canal, sello) {
    this.#canal = canal;
    this.#sello = sello;
    /** @type {Transporte} */
    this.transporte = {
      sesion: alAzar(6),
      version: VERSION,
      ahora: () => performance.now(),
      enviar: (mensaje) => this.#conexion?.enviar(canal, EVENTO, sello.cerrar(mensaje)),
      silencio: () => this.#conexion?.silencio ?? 0,
    };
  }

  get activa() {
    return !this.cierre.aborted;
  }

  /**
   * @param {Servidor} servidor
   * @param {{presencia: Presencia<any>, ausentarse: (fuera: boolean) => void}} protocolo
   * @param {{datos?: object, otros?: Canal[], alUnirse?: () => void, alCeder: () => void}} como
   */
  conectar(servidor, protocolo, { datos = {}, otros = [], alUnirse, alCeder }) {
    const [{ presencia }, signal] = [protocolo, this.cierre];
    this.#tomarPestana(alCeder);
    // Leaving is heard before the client's own listener, which closes the socket.
    addEventListener("pagehide", () => protocolo.ausentarse(true), { signal });
    if (document.hidden) presencia.ausentarse(true);
    /** @type {Canal} */
    const principal = {
      nombre: this.#canal,
      presencia: { clave: presencia.sesion, datos, alCambiar: (sesiones) => presencia.presentes(sesiones) },
      alUnirse() {
        presencia.unido();
        alUnirse?.();
      },
      alRecibir: (_, carga) => presencia.recibir(this.#sello.abrir(carga)),
    };
    this.#conexion = new Conexion(servidor, [principal, ...otros]);
    // Coming back is heard once the old socket has been dropped, so it is the new one that says so:
    // whatever the others sent in between would be lost.
    addEventListener("pageshow", ({ persisted }) => persisted && protocolo.ausentarse(false), { signal });
    document.addEventListener("visibilitychange", () => protocolo.ausentarse(document.hidden), { signal });
    const reloj = setInterval(() => {
      presencia.tic();
      if (presencia.desfase > 0) this.actualizar();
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

  /** Takes the newest build, unless that was tried in the last `ms`. */
  actualizar(ms = REACTUALIZAR_MS) {
    if (Math.abs(Date.now() - this.#actualizada) < ms) return;
    this.#actualizada = Date.now();
    anotar("actualizada", this.#actualizada);
    actualizarYa();
  }

  /** Tabs share their saves, so only the newest may write what other phones send. @param {() => void} alCeder */
  #tomarPestana(alCeder) {
    const clave = `pestana:${this.#canal.split("-")[0]}`;
    const { sesion } = this.transporte;
    anotar(clave, sesion);
    const comprobar = () => {
      if ([null, sesion].includes(leer(clave))) return;
      this.colgar();
      alCeder();
    };
    for (const evento of ["storage", "pageshow"])
      addEventListener(evento, comprobar, { signal: this.cierre });
  }
}
