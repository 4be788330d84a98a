// Channels on Supabase Realtime, or on a relay that speaks like it, kept joined whatever the phone does.

import { RealtimeClient } from "@supabase/realtime-js";
import { llamar } from "./llamada.js";
import { esperaTras, rechazoDe, ultimo } from "./rechazo.js";

/** A first join can wait 15 s for Supabase's database to wake. */
export const PLAZO_DE_ENTRADA_MS = 20_000;
const SIN_ACUSE_MS = 6000;
/** A join that does not last this long counts as one more failure. */
const ESTABLE_MS = 10_000;
const FALLOS_PARA_PREGUNTAR = 3;

/** @typedef {{url: string, clave: string}} Servidor */

/**
 * @typedef {object} Canal
 * @property {string} nombre
 * @property {(evento: string, carga: unknown) => void} alRecibir
 * @property {() => void} [alUnirse]
 * @property {(motivo: string) => void} [alFallar] With the server's own words, if it gave any.
 * @property {{clave: string, datos: object, alCambiar: (claves: string[]) => void}} [presencia]
 * @property {boolean} [eco] Whether it hears its own broadcasts.
 */

export class Conexion {
  /** @type {RealtimeClient | null} */
  #cliente = null;
  /** @type {number | null} */
  #caidaDesde = performance.now();
  /** When the oldest broadcast that the server has not acknowledged was sent. @type {number | null} */
  #esperaDesde = null;
  #reintento = 0;
  #fallos = 0;
  #unidaDesde = Infinity;
  #oyentes = new AbortController();
  #servidor;
  #canales;

  /** @param {Servidor} servidor @param {Canal[]} canales The first one decides whether we are connected. */
  constructor(servidor, canales) {
    this.#servidor = servidor;
    this.#canales = canales;
    // A socket that slept through any of these may look open and be dead.
    const { signal } = this.#oyentes;
    const despertar = () => {
      this.#fallos = 0;
      this.#conectar();
    };
    addEventListener("online", despertar, { signal });
    addEventListener("offline", () => this.#soltar(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && despertar(), { signal });
    // The old socket goes before the page's own listeners hear of the return. The new one is made on
    // `window`, where the client listens too: made any earlier, it would hear this same event and abort.
    document.addEventListener("visibilitychange", () => document.hidden || this.#soltar(), { signal });
    addEventListener("visibilitychange", () => document.hidden || despertar(), { signal });
    this.#conectar();
  }

  /** For how many milliseconds the server has not been answering; 0 while it does. */
  get silencio() {
    const desde = this.#caidaDesde ?? this.#esperaDesde;
    return desde === null ? 0 : performance.now() - desde;
  }

  /**
   * Dropped unless the channel is joined, since the client would fall back to HTTP.
   * @param {string} nombre @param {string} evento @param {object} carga
   * @returns {boolean} Whether it went out.
   */
  enviar(nombre, evento, carga) {
    const cliente = this.#cliente;
    const canal = cliente?.getChannels().find(({ subTopic }) => subTopic === nombre);
    if (canal?.state !== "joined" || !cliente?.isConnected()) return false;
    this.#esperaDesde ??= performance.now();
    if (performance.now() - this.#esperaDesde > SIN_ACUSE_MS) {
      this.#reintentar();
      return false;
    }
    canal.send({ type: "broadcast", event: evento, payload: carga }).then((respuesta) => {
      if (respuesta === "ok" && cliente === this.#cliente) this.#esperaDesde = null;
    });
    return true;
  }

  cerrar() {
    this.#oyentes.abort();
    this.#soltar();
  }

  #conectar() {
    this.#soltar();
    /** @type {RealtimeClient} */
    const cliente = new RealtimeClient(`${this.#servidor.url.replace(/^http/, "ws")}/realtime/v1`, {
      params: { apikey: this.#servidor.clave },
      heartbeatIntervalMs: 15_000,
      timeout: PLAZO_DE_ENTRADA_MS,
      // Retrying is ours, with a new client each time. The client's own forgets its back-off as soon as a
      // socket opens, and never rejoins a channel that the server closed.
      reconnectAfterMs() {
        queueMicrotask(() => cliente.disconnect());
        return PLAZO_DE_ENTRADA_MS;
      },
      decode(trama, seguir) {
        try {
          cliente.serializer.decode(trama, seguir);
        } catch {
          // The client throws on a frame that a stranger has malformed. Our own handlers run later.
        }
      },
    });
    this.#cliente = cliente;
    for (const canal of this.#canales) this.#unir(cliente, canal);
  }

  /** @param {RealtimeClient} cliente @param {Canal} oyente */
  #unir(cliente, oyente) {
    const { nombre, presencia, eco = false } = oyente;
    const principal = oyente === this.#canales[0];
    /** @param {() => void} tarea */
    const luego = (tarea) => queueMicrotask(() => cliente === this.#cliente && tarea());
    const canal = cliente.channel(nombre, {
      config: { broadcast: { ack: true, self: eco }, presence: { key: presencia?.clave ?? "" } },
    });
    canal.on("broadcast", { event: "*" }, ({ event, payload }) =>
      luego(() => oyente.alRecibir(event, payload)),
    );
    if (presencia) {
      const avisar = () => presencia.alCambiar(Object.keys(canal.presenceState()));
      canal.on("presence", { event: "sync" }, () => luego(avisar));
    }
    // The reason for closing a channel comes just before the closing.
    let aviso = "";
    canal.on("system", {}, ({ status, message }) => {
      if (status === "error") aviso = String(message);
    });
    canal.subscribe((estado, error) =>
      luego(() => {
        if (estado !== "SUBSCRIBED") {
          // Unless it refused the join or closed with a reason, the error's words are the client's own.
          const hablo = cliente.isConnected() || Object(error?.cause).reason;
          const motivo = aviso || (hablo && error?.message) || "";
          // Being busy passes by itself; a spent quota or a bad key lasts until we are let in.
          ultimo.rechazo = rechazoDe(motivo) ?? (ultimo.rechazo === "ritmo" ? null : ultimo.rechazo);
          this.#reintentar();
          oyente.alFallar?.(motivo);
          return;
        }
        if (principal) {
          this.#caidaDesde = this.#esperaDesde = ultimo.rechazo = null;
          this.#unidaDesde = performance.now();
        }
        // Once for each join and never again: a sixth call in 30 s closes the channel.
        if (presencia) canal.track(presencia.datos);
        oyente.alUnirse?.();
      }),
    );
  }

  #reintentar() {
    this.#soltar();
    // A hidden page waits for its return.
    const volver = () => document.hidden || this.#conectar();
    this.#reintento = setTimeout(volver, esperaTras(this.#fallos++, ultimo.rechazo));
    if (this.#fallos === FALLOS_PARA_PREGUNTAR) this.#preguntarPorQue();
  }

  /** A page never sees why a socket was refused, but any other request gets the same 402 or 401. */
  async #preguntarPorQue() {
    if (new URL(this.#servidor.url).origin === location.origin) return;
    const causa = await llamar({ servidor: this.#servidor }, "latir", {}).catch((error) => error.causa);
    if (this.#caidaDesde !== null && (causa === "cuota" || causa === "clave")) ultimo.rechazo = causa;
  }

  #soltar() {
    const cliente = this.#cliente;
    this.#cliente = null;
    this.#caidaDesde ??= this.#esperaDesde ?? performance.now();
    if (performance.now() - this.#unidaDesde > ESTABLE_MS) this.#fallos = 0;
    this.#unidaDesde = Infinity;
    clearTimeout(this.#reintento);
    for (const canal of cliente?.getChannels() ?? []) canal.teardown();
    cliente?.disconnect();
  }
}
