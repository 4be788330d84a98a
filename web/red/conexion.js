// Channels on Supabase Realtime, or on a relay that speaks like it, kept joined whatever the phone does.

import { RealtimeClient } from "@supabase/realtime-js";

const REINTENTOS_MS = [250, 1000, 2000, 3000];
const REINTENTO_MS = 5000;
const SIN_ACUSE_MS = 6000;

/** @typedef {{url: string, clave: string}} Servidor */

/**
 * @typedef {object} Canal
 * @property {string} nombre
 * @property {(evento: string, carga: unknown) => void} alRecibir
 * @property {() => void} [alUnirse]
 * @property {(causa: unknown) => void} [alFallar]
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
  #oyentes = new AbortController();
  #servidor;
  #canales;

  /** @param {Servidor} servidor @param {Canal[]} canales The first one decides whether we are connected. */
  constructor(servidor, canales) {
    this.#servidor = servidor;
    this.#canales = canales;
    // A socket that slept through any of these may look open and be dead.
    const { signal } = this.#oyentes;
    addEventListener("online", () => this.#conectar(), { signal });
    addEventListener("offline", () => this.#soltar(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.#conectar(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#conectar(), { signal });
    this.#conectar();
  }

  /** For how many milliseconds the server has not been answering; 0 while it does. */
  get silencio() {
    const desde = this.#caidaDesde ?? this.#esperaDesde;
    return desde === null ? 0 : performance.now() - desde;
  }

  get abierta() {
    return this.#cliente?.isConnected() ?? false;
  }

  /**
   * Dropped unless the channel is joined, since the client would fall back to HTTP.
   * @param {string} nombre @param {string} evento @param {object} carga
   * @returns {boolean} Whether it went out.
   */
  enviar(nombre, evento, carga) {
    const cliente = this.#cliente;
    const canal = cliente?.getChannels().find(({ subTopic }) => subTopic === nombre);
    if (canal?.state !== "joined" || !this.abierta) return false;
    this.#esperaDesde ??= performance.now();
    if (performance.now() - this.#esperaDesde > SIN_ACUSE_MS) {
      this.#conectar();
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
      reconnectAfterMs: (intento) => REINTENTOS_MS[intento - 1] ?? REINTENTO_MS,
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
    canal.subscribe((estado, causa) =>
      luego(() => {
        if (estado === "SUBSCRIBED") {
          if (principal) this.#caidaDesde = this.#esperaDesde = null;
          // Once for each join and never again: a sixth call in 30 s closes the channel.
          if (presencia) canal.track(presencia.datos);
          oyente.alUnirse?.();
          return;
        }
        if (principal) this.#caer();
        oyente.alFallar?.(causa);
        // The client rejoins after an error, but never after the server has closed a channel.
        if (estado !== "CLOSED") return;
        clearTimeout(this.#reintento);
        this.#reintento = setTimeout(() => this.#conectar(), REINTENTOS_MS[1]);
      }),
    );
  }

  #caer() {
    this.#caidaDesde ??= this.#esperaDesde ?? performance.now();
  }

  #soltar() {
    const cliente = this.#cliente;
    this.#cliente = null;
    this.#caer();
    clearTimeout(this.#reintento);
    for (const canal of cliente?.getChannels() ?? []) canal.teardown();
    cliente?.disconnect();
  }
}
