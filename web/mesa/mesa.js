// The table: opens one match, of any game in any mode, and wires its log, its view and its dolls together.

import { mensajeDe } from "../comun/aviso.js";
import { buscar, h, llenar, poner } from "../comun/dom.js";
import { irAlMenu } from "../comun/historial.js";
import { abrirHoja } from "../comun/hoja.js";
import { nombreDe } from "../comun/partida.js";
import { crearRitmo } from "../comun/ritmo.js";
import { prepararSonido } from "../comun/sonido.js";
import { cobrar, premioDe } from "../guardado/cuentas.js";
import { apartarGuardada, archivar, ranuraDe, tomarRanura } from "../guardado/partidas.js";
import { acompanar } from "../maestro/en_mesa.js";
import { abrirAjustes } from "../menu/ajustes.js";
import { abrirAyuda } from "../menu/ayuda.js";
import { ErrorDeReglas, pedir } from "../motor/motor.js";
import { publicar } from "./automata.js";
import { mantenerDespierta } from "./despierta.js";
import { Director } from "./director.js";
import { ensayar } from "./ensayo.js";
import { mostrarFinal } from "./final.js";
import { Pantalla } from "./pantalla.js";
import { Registro } from "./registro.js";
import { cargarVista, contextoQuieto, empujar, primeraVista, pulsarConTeclado } from "./tablero.js";
import { adelantarClics } from "./toque.js";
import { cubrir, mostrarCarga } from "./velo.js";

/** @import {Vista} from "../comun/tipos.js" */
/** @import {Apertura, Cuadro, Eventos} from "./tipos.js" */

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
  #eventos = new EventTarget();
  #apertura;
  #ranura;
  #escribir;
  #raiz;
  #pantalla;
  #controlados;
  /** @type {Director | null} */
  #director = null;
  /** @type {Vista | null} */
  vista = null;
  #retirar = () => {};
  /** Fires when the table closes, or stops because another tab took the match. */
  cierre = this.#cierre.signal;
  ritmo = crearRitmo(this.cierre);

  /** @param {Apertura} apertura */
  constructor(apertura) {
    const { guardada, neutro = false } = apertura;
    const { partida } = guardada;
    this.#apertura = apertura;
    this.#ranura = apertura.ranura ?? ranuraDe(partida);
    this.#controlados = apertura.controlados ?? [...partida.asientos.keys()];
    this.#escribir = tomarRanura(this.#ranura, () => this.#ceder(), this.cierre);
    this.#raiz = this.#poner();
    this.#pantalla = new Pantalla(this.#raiz, guardada, neutro, this.ritmo);
    /** Live: call `guardar` after changing its `extra`. */
    this.guardada = guardada;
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
    /** The entries of the table's own sheet. */
    this.opciones = [
      { texto: "Cómo se juega", hacer: () => abrirAyuda(partida.juego) },
      { texto: "Ajustes", hacer: () => abrirAjustes({ alJugar: () => this.#director?.revisar() }) },
    ];
    acompanar(this);
    // A log is written again only once the rules have read it, so an unreadable one stays as it was.
    if (!partida.jugadas.length) this.guardar();
    mantenerDespierta(this.cierre);
    mostrarCarga(this.#raiz, this.#carga.signal);
    /** Whether the match opened. */
    this.lista = this.#abrir().then(
      () => true,
      (error) => this.#fallar(error) ?? false,
    );
  }

  /** The end of the log, which the screen may not have reached; null until it is `lista`. */
  get cuadro() {
    return this.#director?.registro.cuadro ?? null;
  }

  /** The seat that may touch right now. */
  get permitido() {
    return this.#director?.permitido ?? null;
  }

  /** @returns {boolean} Whether storage took it. */
  guardar() {
    return !this.cierre.aborted && this.#escribir(this.guardada);
  }

  /**
   * Cuts the log to `desde` and appends, all or nothing; with no entries, it is an undo.
   * Resolves once saved, and rejects if an entry is illegal or is a move by a seat in `vetados`.
   * @param {number} desde @param {import("../comun/tipos.js").Movimiento[]} entradas @param {number[]} [vetados]
   */
  async recibir(desde, entradas, vetados = []) {
    await this.lista;
    if (!this.#director) throw new Error("La partida no se pudo abrir.");
    await this.#director.registro.recibir(desde, entradas, vetados);
    this.cierre.throwIfAborted();
  }

  /** Takes back a person's last move, if that is still allowed once the moves under way have landed. */
  async deshacer() {
    await this.#director?.registro.deshacer();
  }

  /** @param {number[]} asientos The seats, people or AIs, that this phone moves from now on. */
  controlar(asientos) {
    this.#controlados = asientos;
    this.#director?.controlar(asientos);
  }

  /** @template {keyof Eventos} K @param {K} evento @param {(dato: Eventos[K]) => void} oyente */
  al(evento, oyente) {
    const escuchar = (/** @type {Event} */ e) => oyente(/** @type {CustomEvent} */ (e).detail);
    this.#eventos.addEventListener(evento, escuchar, { signal: this.cierre });
  }

  cerrar() {
    this.#detener();
    this.#retirar();
    this.vista?.destruir();
    this.#pantalla.destruir();
    this.#raiz.remove();
  }

  #poner() {
    const { guardada, revancha, salir = irAlMenu } = this.#apertura;
    const molde = /** @type {HTMLTemplateElement} */ (buscar("#molde-mesa"));
    const raiz = buscar("#mesa", document.importNode(molde.content, true));
    poner(raiz, { "data-modo": guardada.partida.modo, onkeydown: pulsarConTeclado });
    adelantarClics(raiz);
    llenar(buscar("h1", raiz), nombreDe(guardada.partida.juego));
    poner(buscar("#salir", raiz), { onclick: () => salir() });
    poner(buscar("#opciones", raiz), { onclick: () => this.#abrirOpciones() });
    poner(buscar("#revancha", raiz), { onclick: () => revancha() });
    poner(buscar("#plegar", raiz), { onclick: () => buscar("#final", raiz).classList.toggle("plegado") });
    document.documentElement.dataset.pantalla = "mesa";
    document.title = `${nombreDe(guardada.partida.juego)} · La Mesa`;
    return document.body.appendChild(raiz);
  }

  async #abrir() {
    const { guardada, cierre } = this;
    const { partida, yo } = guardada;
    const abriendo = pedir("partida.abrir", { partida, mira: yo }, { juego: partida.juego, senal: cierre });
    abriendo.catch(() => {});
    const [crearVista, primera] = await Promise.all([cargarVista(partida.juego), primeraVista(guardada)]);
    cierre.throwIfAborted();
    if (primera) this.vista = crearVista(this.#contexto(primera));
    prepararSonido();

    /** @type {{tablero: any, cuadro: Cuadro}} */
    const { tablero, cuadro } = await abriendo;
    cierre.throwIfAborted();
    this.vista ??= crearVista(this.#contexto({ tablero, vista: cuadro.vista }));
    if (primera && JSON.stringify(primera.vista) !== JSON.stringify(cuadro.vista))
      this.vista.pintar(cuadro.vista);
    partida.fin = cuadro.posicion.fin;
    this.#carga.abort();
    this.guardar();
    cierre.throwIfAborted();

    const registro = new Registro(guardada, cuadro, cierre, (cambio) => this.#anotar(cambio));
    this.#director = new Director(registro, this.vista, this.#pantalla, this.#controlados, {
      ocupada: () => this.#emitir("ocupada", undefined),
      reposo: (enPantalla) => this.#reposar(enPantalla),
      fallo: (error) => this.#fallar(error),
    });
    this.#retirar = publicar(this.#director);
    this.#liquidar();
    if (!partida.jugadas.length) this.escenario.reaccionar({ tipo: "inicio", asiento: partida.empieza });
    this.#director.revisar();
    ensayar(registro);
  }

  /** @param {{tablero: any, vista: any}} inicio @returns {import("../comun/tipos.js").Contexto} */
  #contexto(inicio) {
    const { guardada, ritmo, decir } = this;
    return {
      ...contextoQuieto(buscar("#tablero", this.#raiz), guardada, inicio, ritmo),
      decir,
      posibles: () => this.#director?.posibles() ?? [],
      jugar: (m) => void this.#director?.jugar(m),
      suceso: (suceso) => this.#pantalla.reaccionar(suceso),
      rechazar: (el, motivo) => {
        empujar(el, ritmo);
        const porque = motivo ?? this.#pantalla.porQueNo(this.permitido !== null);
        if (porque) decir(porque);
      },
      notas: {
        leer: () => guardada.notas,
        guardar: (notas) => {
          guardada.notas = notas;
          this.guardar();
        },
      },
    };
  }

  /** @param {import("./registro.js").Cambio} cambio */
  #anotar(cambio) {
    const aSalvo = this.guardar();
    if (this.cierre.aborted) return;
    this.#liquidar();
    this.#director?.mostrar(cambio);
    this.#emitir("anotada", { desde: cambio.desde, aSalvo });
  }

  #liquidar() {
    const { partida, yo } = this.guardada;
    if (!partida.fin) return;
    if (!this.#apertura.neutro) cobrar(partida, yo);
    archivar(this.guardada);
  }

  /** @param {Cuadro} cuadro */
  #reposar(cuadro) {
    const { partida, yo } = this.guardada;
    const panel = buscar("#final", this.#raiz);
    if (!cuadro.posicion.fin) panel.hidden = true;
    else if (panel.hidden)
      mostrarFinal(this.#pantalla, cuadro, this.#apertura.neutro ? 0 : premioDe(partida, yo));
    this.#emitir("reposo", cuadro);
  }

  #abrirOpciones() {
    const botones = this.opciones.map(({ texto, hacer }) => {
      const onclick = () => {
        hoja.cerrar();
        hacer();
      };
      return h("button", { class: "boton", onclick }, texto);
    });
    const hoja = abrirHoja(nombreDe(this.guardada.partida.juego), h("div", { class: "lista" }, botones));
  }

  #ceder() {
    this.#detener();
    const seguir = { texto: "Seguir aquí", hacer: this.#apertura.reabrir };
    cubrir(
      this.#raiz,
      "La partida siguió en otra pestaña",
      "Aquí quedó quieta, para no pisar ninguna jugada.",
      seguir,
    );
  }

  /** @param {unknown} error */
  #fallar(error) {
    if (this.cierre.aborted || (error instanceof DOMException && error.name === "AbortError")) return;
    this.#detener();
    if (error instanceof ErrorDeReglas && error.name === "PartidaIlegible") {
      apartarGuardada(this.#ranura, error.message);
      return void irAlMenu();
    }
    if (error instanceof ErrorDeReglas || this.#director) console.error(error, Object(error).cause);
    const titulo = this.#director ? "La mesa se tropezó" : "No se pudo cargar el juego";
    const texto = `${mensajeDe(error)} Revisa la conexión y vuelve a intentar: la partida no se pierde.`;
    cubrir(this.#raiz, titulo, texto, { texto: "Reintentar", hacer: () => location.reload() });
  }

  #detener() {
    this.#carga.abort();
    this.#cierre.abort();
    this.#pantalla.ocupar();
  }

  /** @template {keyof Eventos} K @param {K} evento @param {Eventos[K]} detail */
  #emitir(evento, detail) {
    this.#eventos.dispatchEvent(new CustomEvent(evento, { detail }));
  }
}
