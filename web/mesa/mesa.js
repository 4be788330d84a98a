// The table: shows one match of any game. What else it can do, and who plays each seat, it is given.

import { mensajeDe } from "../comun/aviso.js";
import { buscar, h, llenar, poner } from "../comun/dom.js";
import { gastarToque } from "../comun/guardia.js";
import { irAlMenu } from "../comun/historial.js";
import { abrirHoja } from "../comun/hoja.js";
import { iguales } from "../comun/huella.js";
import { nombreDe } from "../comun/nombres.js";
import { Oyentes } from "../comun/oyentes.js";
import { crearRitmo, trasElCuadro } from "../comun/ritmo.js";
import { SITIO } from "../comun/sitio.js";
import { prepararSonido } from "../comun/sonido.js";
import { cambiarAjustes, leerAjustes } from "../guardado/ajustes.js";
import { ErrorDeReglas } from "../motor/motor.js";
import { AQUI } from "../partida/partida.js";
import { publicar } from "./automata.js";
import { contarDesenlace } from "./desenlace.js";
import { mantenerDespierta } from "./despierta.js";
import { Director } from "./director.js";
import { ensayar } from "./ensayo.js";
import { EscenaFinal } from "./final.js";
import { todosAqui } from "./jugadores.js";
import { Pantalla } from "./pantalla.js";
import { adelantarClics } from "./toque.js";
import { cubrir, mostrarCarga } from "./velo.js";
import { cargarVista, contextoQuieto, empujar, primeraVista, pulsarConTeclado } from "./vistas.js";

/** @import {Contexto, Vista} from "../comun/tipos.js" */
/** @import {Partida} from "../partida/partida.js" */
/** @import {Cambio, Cuadro} from "../partida/tipos.js" */
/** @import {Reparto} from "./jugadores.js" */
/** @import {Cartel} from "./vistas.js" */

/** @typedef {(mesa: Mesa) => void} Capacidad */

/**
 * @typedef {object} Apertura
 * @property {Partida} partida
 * @property {Cartel} cartel What can be shown before the rules have loaded.
 * @property {(cierre: AbortSignal) => Promise<unknown>} [preparar] Puts a new match in `partida`.
 * @property {boolean} [empezada] The match that it puts there has moves already.
 * @property {Reparto} [reparto] By default, every seat is played here.
 * @property {Capacidad[]} [capacidades]
 * @property {boolean} [neutro] Among friends: no pet names.
 * @property {boolean} [novato]
 * @property {boolean} [leccion]
 * @property {boolean} [reto]
 * @property {boolean} [sinFinal] Whoever opened it says how it ended.
 * @property {() => void} [revancha]
 * @property {() => void} [salir] What the home button does; by default it goes to the menu.
 * @property {() => void} [otroJuego] The ending's button; by default the same.
 * @property {() => void} reabrir Opens the slot again, after another tab has taken it.
 */

/** @type {Mesa | null} */
let abierta = null;

/** Shows the table at once; the match follows when `lista` resolves. @param {Apertura} apertura */
export function abrirMesa(apertura) {
  cerrarMesa();
  abierta = new Mesa(apertura);
  return abierta;
}

export function cerrarMesa() {
  abierta?.cerrar();
  abierta = null;
}

export class Mesa {
  #cierre = new AbortController();
  #carga = new AbortController();
  #oyentes = {
    /** @type {Oyentes<[]>} Nobody may touch: something is being played or animated. */
    ocupada: new Oyentes(),
    /** @type {Oyentes<[Cambio]>} A change has been animated. */
    mostrado: new Oyentes(),
    /** @type {Oyentes<[Cuadro]>} The screen has caught up with the log. */
    reposo: new Oyentes(),
  };
  #apertura;
  #raiz;
  #pantalla;
  #final;
  /** @type {Director | null} */
  #director = null;
  /** @type {Vista | null} */
  vista = null;
  #retirar = () => {};
  /** Fires when the table closes, or stops because its match has gone elsewhere. */
  cierre = this.#cierre.signal;
  ritmo = crearRitmo(this.cierre);
  /** The entries of the table's own sheet. @type {{texto: string, hacer: () => void, si?: () => boolean}[]} */
  opciones = [];

  /** @param {Apertura} apertura */
  constructor(apertura) {
    const { partida, cartel, neutro = false, capacidades = [] } = apertura;
    this.#apertura = apertura;
    this.partida = partida;
    this.cartel = cartel;
    this.#raiz = this.#poner();
    this.#pantalla = new Pantalla(this.#raiz, cartel, neutro, this.ritmo);
    this.#final = new EscenaFinal(this.#pantalla, this.cierre);
    this.escenario = this.#pantalla.escenario;
    this.decir = this.#pantalla.decir;
    this.nombrar = this.#pantalla.nombrar;
    /** Free for buttons beside the line, a layer over the board, and more buttons in the end panel. */
    this.lugares = {
      izquierda: buscar("#barra .izquierda", this.#raiz),
      derecha: buscar("#barra .derecha", this.#raiz),
      capa: buscar("#capa", this.#raiz),
      final: buscar("#final .otros", this.#raiz),
    };
    partida.tomar(() => this.#ceder(), this.cierre);
    mantenerDespierta(this.cierre);
    mostrarCarga(this.#raiz, this.#carga.signal);
    /** Whether the match opened. */
    this.lista = this.#abrir().then(
      () => true,
      (error) => this.#fallar(error) ?? false,
    );
    for (const capacidad of capacidades) capacidad(this);
  }

  /** The end of the log, which the screen may not have reached; null until it is `lista`. */
  get cuadro() {
    return this.#director && this.partida.cuadro;
  }

  /** The seat that may touch right now. */
  get permitido() {
    return this.#director?.permitido ?? null;
  }

  /** Call it when the `reparto` may answer otherwise. */
  repartir() {
    this.#director?.repartir();
  }

  /** Call it when a setting that bears on play has changed. */
  revisar() {
    this.#director?.revisar();
  }

  /**
   * @template {"ocupada" | "mostrado" | "reposo"} E
   * @param {E} evento
   * @param {(dato: {ocupada: void, mostrado: Cambio, reposo: Cuadro}[E]) => void} oyente
   */
  al(evento, oyente) {
    this.#oyentes[evento].agregar(/** @type {any} */ (oyente), this.cierre);
  }

  /** Covers the board with a notice and one way on. @param {string} titulo @param {string} texto @param {{texto: string, hacer: () => void}} salida */
  cubrir(titulo, texto, salida) {
    cubrir(this.#raiz, titulo, texto, salida);
  }

  /** Puts a teacher's own card in place of the line. @param {HTMLElement} tarjeta */
  narrar(tarjeta) {
    buscar("#renglon", this.#raiz).after(tarjeta);
    this.rotular({ "data-narrada": true });
  }

  /** Sets attributes on the table, for a capability's styles. @param {Record<`data-${string}`, boolean | null>} atributos */
  rotular(atributos) {
    poner(this.#raiz, atributos);
  }

  /** Keeps fingers and the keyboard off the board, under a pause. @param {boolean} si */
  bloquear(si) {
    buscar("#tablero", this.#raiz).inert = si;
  }

  /** Say whether the wait is for someone who is away. @param {boolean} si */
  esperarSinAfan(si) {
    this.#pantalla.sinAfan = si;
  }

  /** @param {string | null} texto The end panel's main button; null hides it. */
  rotularRevancha(texto) {
    poner(llenar(buscar("#revancha", this.#raiz), texto), { hidden: texto === null });
  }

  /** @param {string} texto The match's best move, for the ending. */
  destacar(texto) {
    llenar(buscar("#final .destacada", this.#raiz), this.nombrar(texto));
  }

  cerrar() {
    this.#detener();
    this.#retirar();
    this.vista?.destruir();
    this.#pantalla.destruir();
    this.#raiz.remove();
    poner(document.documentElement, { "data-juego": null });
  }

  #poner() {
    const { cartel, revancha, salir = irAlMenu, otroJuego = salir } = this.#apertura;
    const molde = /** @type {HTMLTemplateElement} */ (buscar("#molde-mesa"));
    const raiz = buscar("#mesa", document.importNode(molde.content, true));
    poner(raiz, { "data-enfrentados": cartel.enfrentados, onkeydown: pulsarConTeclado });
    adelantarClics(raiz);
    llenar(buscar("h1", raiz), nombreDe(cartel.juego));
    poner(buscar("#salir", raiz), { onclick: () => salir() });
    poner(buscar("#opciones", raiz), { onclick: () => this.#abrirOpciones() });
    poner(buscar("#revancha", raiz), { onclick: () => revancha?.() });
    poner(buscar("#otro-juego", raiz), { onclick: () => otroJuego() });
    poner(document.documentElement, {
      "data-pantalla": "mesa",
      "data-juego": SITIO.juegos[cartel.juego].carpeta,
    });
    document.title = `${nombreDe(cartel.juego)} · La Mesa`;
    return document.body.appendChild(raiz);
  }

  async #abrir() {
    const { partida, cartel, cierre } = this;
    const { preparar } = this.#apertura;
    const cargando = Promise.resolve(preparar?.(cierre)).then(() => partida.cargar());
    cargando.catch(() => {});
    const sinEstrenar = !this.#apertura.empezada && (preparar || !partida.jugadas.length);
    const [crearVista, primera] = await Promise.all([
      cargarVista(cartel.juego),
      sinEstrenar ? primeraVista(cartel) : null,
    ]);
    cierre.throwIfAborted();
    // A view reads the player's notes as it is made, and the slot may still hold the last match's.
    if (primera) this.vista = crearVista(this.#contexto(primera, Boolean(preparar)));
    await cargando;
    await partida.retomar((cuadro, perdido) => {
      cierre.throwIfAborted();
      const pintada = perdido?.avance?.salto ?? (perdido?.base ?? cuadro).vista;
      this.vista ??= crearVista(this.#contexto({ tablero: partida.tablero, vista: pintada }, false));
      if (primera && !iguales(primera.vista, pintada)) this.vista.pintar(pintada);
      this.#carga.abort();
      const director = this.#dirigir(perdido?.base ?? cuadro, this.vista);
      if (!cuadro.posicion.n) this.escenario.reaccionar({ tipo: "inicio", asiento: cuadro.turno });
      const { apuesta } = partida.cabecera ?? {};
      if (apuesta && !partida.fin) this.escenario.hablar(cartel.yo ?? 0, `En juego: ${apuesta.texto}`);
      if (perdido)
        director.mostrar({ ...perdido, autor: AQUI, otra: false, desde: 0, corta: false, aSalvo: true });
      else director.revisar();
    });
    trasElCuadro(prepararSonido);
    ensayar(partida);
  }

  /** @param {Cuadro} cuadro @param {Vista} vista */
  #dirigir(cuadro, vista) {
    const { partida, cierre } = this;
    const { reparto = todosAqui } = this.#apertura;
    const { ocupada, mostrado } = this.#oyentes;
    const avisar = {
      ocupada: () => ocupada.avisar(),
      mostrado: (/** @type {Cambio} */ cambio) => mostrado.avisar(cambio),
      reposo: (/** @type {Cuadro} */ enPantalla) => this.#reposar(enPantalla),
      fallo: (/** @type {unknown} */ error) => this.#fallar(error),
    };
    const director = new Director(cuadro, {
      partida,
      vista,
      pantalla: this.#pantalla,
      reparto,
      avisar,
      cierre,
    });
    partida.alCambiar((cambio) => (cambio.otra ? this.#detener() : director.mostrar(cambio)), cierre);
    this.#retirar = publicar(partida, director, vista);
    this.#director = director;
    return director;
  }

  /** @param {{tablero: any, vista: any}} inicio @param {boolean} sinNotas @returns {Contexto} */
  #contexto(inicio, sinNotas) {
    const { partida, ritmo, decir, cierre } = this;
    let notas = sinNotas ? null : (partida.guardada?.notas ?? null);
    return {
      ...contextoQuieto(buscar("#tablero", this.#raiz), this.cartel, inicio, ritmo),
      decir,
      novato: this.#apertura.novato ?? false,
      leccion: this.#apertura.leccion,
      reto: this.#apertura.reto,
      posibles: () => this.#director?.posibles ?? [],
      jugar: (m) => {
        gastarToque();
        this.#director?.jugar(m);
      },
      indicar: (texto) => this.#pantalla.tapar(texto),
      suceso: (suceso) => this.#pantalla.reaccionar(suceso),
      rechazar: (el, motivo) => {
        empujar(el, ritmo);
        const porque = motivo ?? this.#pantalla.porQueNo(this.permitido !== null);
        if (porque) decir(porque);
      },
      notas: {
        leer: () => notas,
        guardar: async (nuevas) => {
          notas = nuevas;
          if ((this.#director || (await this.lista)) && !cierre.aborted) partida.anotar({ notas });
        },
      },
      tirarSolo: {
        leer: () => leerAjustes().tirarSolo,
        cambiar: (tirarSolo) => {
          cambiarAjustes({ tirarSolo });
          this.revisar();
        },
      },
    };
  }

  /** @param {Cuadro} cuadro */
  #reposar(cuadro) {
    const panel = buscar("#final", this.#raiz);
    const { guardada } = this.partida;
    if (!cuadro.desenlace) this.#final.quitar();
    // A resignation can give way to another ending.
    else if (guardada && !this.#apertura.sinFinal && (panel.hidden || cuadro !== this.#celebrado)) {
      this.#celebrado = cuadro;
      this.#final.mostrar(contarDesenlace(guardada, cuadro.desenlace, this.cartel, this.vista?.epilogo?.()));
    }
    this.#oyentes.reposo.avisar(cuadro);
  }

  /** @type {Cuadro | null} */
  #celebrado = null;

  #abrirOpciones() {
    const vigentes = this.opciones.filter(({ si }) => si?.() ?? true);
    const botones = vigentes.map(({ texto, hacer }) => {
      const onclick = () => {
        hoja.cerrar();
        hacer();
      };
      return h("button", { class: "boton", onclick }, texto);
    });
    const hoja = abrirHoja(nombreDe(this.cartel.juego), h("div", { class: "lista" }, botones));
  }

  #ceder() {
    this.#detener();
    const seguir = { texto: "Seguir aquí", hacer: this.#apertura.reabrir };
    this.cubrir(
      "La partida siguió en otra pestaña",
      "Aquí quedó quieta, para no pisar ninguna jugada.",
      seguir,
    );
  }

  /** @param {unknown} error */
  #fallar(error) {
    if (this.cierre.aborted || (error instanceof DOMException && error.name === "AbortError")) return;
    this.#detener();
    // The match has set it aside, and said so.
    if (Object(error).name === "PartidaIlegible" && !this.#apertura.preparar) return void irAlMenu();
    if (error instanceof ErrorDeReglas || this.#director) console.error(error, Object(error).cause);
    const titulo = this.#director ? "La mesa se tropezó" : "No se pudo cargar el juego";
    const texto = `${mensajeDe(error)} Revisa la conexión y vuelve a intentar: la partida no se pierde.`;
    this.cubrir(titulo, texto, { texto: "Reintentar", hacer: () => location.reload() });
  }

  #detener() {
    this.#carga.abort();
    this.#cierre.abort();
    this.#pantalla.ocupar();
  }
}
