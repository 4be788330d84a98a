// Keeps this device's slots in the mailbox up to date, and brings the other devices'. It retries until it can.

/** @import {Buzon} from "../red/buzon.js" */
/** @import {ErrorDeBuzon} from "../red/llamada.js" */

const REINTENTO_MS = { primero: 1000, ultimo: 60_000 };

/** @typedef {{aparato: string, nombre: string, datos: unknown, huella: string}} Sobre */

export class Cartero {
  /** Whether the box has been read since the page came to the front. */
  leido = false;
  /** Why the last call failed. @type {ErrorDeBuzon | null} */
  error = null;
  /** What each slot should hold, and what the box has confirmed. @type {Map<string, {marca: unknown, datos: () => unknown, dejada?: unknown}>} */
  #casillas = new Map();
  #recogida = { ultima: -Infinity, pedida: 0, enCurso: false, hecha: false, fallos: 0 };
  #envio = { ultimo: -Infinity, enCurso: 0, fallos: 0 };
  #buzon;
  #ahora;
  #alRecoger;

  /** @param {Buzon} buzon @param {() => number} ahora @param {(sobres: Sobre[]) => void} alRecoger Also called, with none, on any other news. */
  constructor(buzon, ahora, alRecoger) {
    this.#buzon = buzon;
    this.#ahora = ahora;
    this.#alRecoger = alRecoger;
  }

  /** Whether this site has no mailbox, so that a move needs both phones open. */
  get ausente() {
    return this.error?.causa === "ausente";
  }

  /** Whether the box has answered, or has been seen not to. */
  get consultado() {
    return this.ausente || this.leido || this.#recogida.fallos > 0;
  }

  /** @param {string} nombre @param {unknown} marca Changes when the contents do. @param {() => unknown} datos */
  poner(nombre, marca, datos) {
    const casilla = this.#casillas.get(nombre);
    if (!casilla) this.#casillas.set(nombre, { marca, datos });
    else if (casilla.marca !== marca) Object.assign(casilla, { marca, datos });
  }

  /** The `marca` of what the box is known to hold in a slot. @param {string} nombre */
  dejada(nombre) {
    return this.#casillas.get(nombre)?.dejada;
  }

  /** Whether the box holds the last thing put in a slot. @param {string} nombre */
  alDia(nombre) {
    const casilla = this.#casillas.get(nombre);
    return casilla !== undefined && casilla.dejada === casilla.marca;
  }

  /** There is reason to think that the box has changed, or will have in `ms`. */
  recoger(ms = 0) {
    this.#recogida.pedida = Math.min(this.#recogida.pedida, this.#ahora() + ms);
  }

  /** The page is back after a time away. */
  despertar() {
    this.leido = false;
    this.#recogida.fallos = this.#envio.fallos = 0;
    this.recoger();
  }

  /** @param {{recoger: number, dejar: number}} cada The least time between calls of each kind. */
  revisar(cada) {
    if (this.ausente) return;
    const [ahora, recogida, envio] = [this.#ahora(), this.#recogida, this.#envio];
    const toca = recogida.ultima + (recogida.fallos ? espera(recogida.fallos) : cada.recoger);
    if (!recogida.enCurso && ahora >= Math.min(toca, recogida.pedida)) this.#traer();
    // Until the first answer, the client does not know what the box already holds.
    if (
      recogida.hecha &&
      !envio.enCurso &&
      ahora - envio.ultimo >= (envio.fallos ? espera(envio.fallos) : cada.dejar)
    )
      this.enviar();
  }

  /** Sends what is pending now, as a page must that is about to be frozen. */
  async enviar() {
    const [buzon, envio] = [this.#buzon, this.#envio];
    const pendientes = [...this.#casillas].filter(([nombre]) => !this.alDia(nombre));
    if (this.ausente || !pendientes.length) return;
    envio.enCurso++;
    envio.ultimo = this.#ahora();
    const envios = await Promise.allSettled(
      pendientes.map(async ([nombre, casilla]) => {
        const { marca } = casilla;
        await buzon.dejar(nombre, casilla.datos());
        casilla.dejada = marca;
      }),
    );
    envio.enCurso--;
    this.#anotar(envio, envios.find((hecho) => hecho.status === "rejected")?.reason);
    this.#alRecoger([]);
  }

  /** @param {import("../red/buzon.js").Timbre} timbre */
  timbrar(timbre) {
    // A phone that does not ring finds its move all the same.
    this.#buzon.timbrar(timbre).catch(() => {});
  }

  async #traer() {
    const recogida = this.#recogida;
    Object.assign(recogida, { enCurso: true, pedida: Infinity });
    const traido = await this.#buzon.recoger().catch((error) => this.#anotar(recogida, error));
    Object.assign(recogida, { enCurso: false, hecha: true, ultima: this.#ahora() });
    if (traido) {
      this.leido = true;
      this.#anotar(recogida);
      for (const [nombre, casilla] of this.#casillas)
        if (traido.faltan.includes(nombre)) casilla.dejada = undefined;
    }
    this.#alRecoger(traido?.sobres ?? []);
  }

  /** @param {{fallos: number}} llamada @param {ErrorDeBuzon} [error] */
  #anotar(llamada, error) {
    llamada.fallos = error ? llamada.fallos + 1 : 0;
    if (error || !(this.#recogida.fallos || this.#envio.fallos)) this.error = error ?? null;
  }
}

/** @param {number} fallos */
const espera = (fallos) => Math.min(REINTENTO_MS.primero * 2 ** (fallos - 1), REINTENTO_MS.ultimo);
