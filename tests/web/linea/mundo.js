// What lies outside the phones, with no browser: a virtual clock, a bad network and a mailbox that can fail.

import "../apoyo/sitio.js";
import { TIC_MS } from "../../../web/acuerdo/presencia.js";
import { pedir } from "../apoyo/motor.js";
import { crearBuzonFalso } from "../red/buzon_falso.js";

const PASO_MS = 50;

export class Mundo {
  ahora = 0;
  telefonos = [];
  /** Sends and deliveries, as Supabase bills them, and the size of the largest. */
  mensajes = 0;
  mayor = 0;
  buzon = crearBuzonFalso();
  /** "bien", "ausente", "caido", "lento" or "lleno". */
  correo;
  #agenda = new Map();
  #encargos = [];
  #semilla;

  constructor(semilla = 3, { perdida = 0, duplicados = 0, demora = 0, correo = "ausente" } = {}) {
    this.#semilla = Math.imul(semilla + 1, 0x9e3779b1) | 1;
    Object.assign(this, { perdida, duplicados, demora, correo });
  }

  get fecha() {
    return 1.8e12 + this.ahora;
  }

  /** Xorshift. */
  azar() {
    this.#semilla ^= this.#semilla << 13;
    this.#semilla ^= this.#semilla >>> 17;
    this.#semilla ^= this.#semilla << 5;
    return (this.#semilla >>> 0) / 2 ** 32;
  }

  entero(tope) {
    return Math.floor(this.azar() * tope);
  }

  clave() {
    return this.entero(2 ** 32).toString(16);
  }

  luego(ms, tarea) {
    const cuando = this.ahora + PASO_MS * (1 + Math.floor(ms / PASO_MS));
    if (!this.#agenda.has(cuando)) this.#agenda.set(cuando, []);
    this.#agenda.get(cuando).push(tarea);
  }

  /** The real rules. They run in a worker, so they answer late, and never to a page that has gone. */
  pedir(viva, nombre, argumentos) {
    // A seed and an id change no answer in a game with no chance, and without them most jobs are repeats.
    const { partida } = argumentos;
    const sinAzar = partida?.juego === "cajas" && { partida: { ...partida, semilla: "0", id: "p" } };
    const respuesta = pedir(nombre, { ...argumentos, ...sinAzar });
    this.#encargos.push(respuesta.catch(() => {}));
    return new Promise((responder) => this.luego(0, () => viva() && responder(respuesta)));
  }

  /** A request that has left a phone lands even if its page is closed. */
  fetch(telefono, viva, url, peticion) {
    const con = (status, datos) => ({ ok: status === 200, status, json: async () => datos });
    return new Promise((responder, fallar) => {
      if (!viva()) return;
      if (!telefono.conRed) return fallar(new TypeError("No network"));
      const { correo } = this;
      this.luego(correo === "lento" ? 6000 : 0, async () => {
        let respuesta;
        if (correo === "ausente" || correo === "caido") respuesta = con(correo === "caido" ? 503 : 404);
        else if (correo === "lleno" && url.endsWith("dejar"))
          respuesta = con(200, { ok: false, causa: "lleno" });
        else respuesta = await this.buzon.fetch(url, peticion);
        if (viva()) responder(respuesta);
      });
    });
  }

  /** Returns what rolls the mailbox back to this moment. */
  fotoDelBuzon() {
    const { buzones } = this.buzon;
    const foto = structuredClone(buzones);
    return () => {
      buzones.clear();
      for (const [llave, sobres] of structuredClone(foto)) buzones.set(llave, sobres);
    };
  }

  get conectados() {
    return this.telefonos.filter((telefono) => telefono.pagina && telefono.conRed);
  }

  #vecinosDe(telefono) {
    return this.conectados.filter((otro) => otro.canal === telefono.canal);
  }

  difundir(autor, mensaje) {
    const texto = JSON.stringify(mensaje);
    const vecinos = this.#vecinosDe(autor);
    this.mayor = Math.max(this.mayor, texto.length);
    this.mensajes += vecinos.length;
    autor.ultimo = mensaje;
    for (const telefono of vecinos) {
      if (telefono === autor || this.azar() < this.perdida) continue;
      const { pagina } = telefono;
      const entregar = () => {
        if (telefono.pagina === pagina && telefono.conRed) pagina.presencia.recibir(JSON.parse(texto));
      };
      this.luego(this.azar() * this.demora + telefono.retraso + autor.retraso, entregar);
      if (this.azar() < this.duplicados) this.luego(this.azar() * this.demora * 3, entregar);
    }
  }

  pasarLista() {
    for (const telefono of this.conectados)
      telefono.pagina.presencia.presentes(
        this.#vecinosDe(telefono).map(({ pagina }) => pagina.presencia.sesion),
      );
  }

  /** Runs until `condicion` holds, and says whether it came to. */
  async hasta(condicion, segundos = 60, cadaTic = () => {}) {
    await new Promise(setImmediate);
    for (const limite = this.ahora + segundos * 1000; this.ahora < limite; ) {
      // The clock stands still until the rules have answered, so that how long they take changes nothing.
      if (this.#encargos.length) await Promise.all(this.#encargos.splice(0));
      this.ahora += PASO_MS;
      const tareas = this.#agenda.get(this.ahora) ?? [];
      this.#agenda.delete(this.ahora);
      for (const tarea of tareas) await tarea();
      if (tareas.length) await new Promise(setImmediate);
      if (this.ahora % TIC_MS) continue;
      for (const telefono of this.telefonos) telefono.tic();
      await cadaTic();
      await new Promise(setImmediate);
      if (condicion()) return true;
    }
    return false;
  }

  pasar(segundos) {
    return this.hasta(() => false, segundos);
  }

  /** Runs until a phone's own job is done. */
  async esperar(promesa) {
    let hecha = false;
    const avisar = () => {
      hecha = true;
    };
    promesa.then(avisar, avisar);
    await this.hasta(() => hecha);
    return promesa;
  }
}
