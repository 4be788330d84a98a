// Replay: a finished match, stepped through on its own board.

import { avisar, mensajeDe } from "../comun/aviso.js";
import { h, llenar, poner, svg } from "../comun/dom.js";
import { nombrar, nombreDe } from "../comun/nombres.js";
import { crearRitmo } from "../comun/ritmo.js";
import { pulsarConTeclado } from "../mesa/vistas.js";
import { botonCompartir } from "./compartir.js";
import { titular } from "./frases.js";
import { abrirPantalla, retrato, trabajar } from "./piezas.js";
import { prepararVisor, verMomento } from "./visor.js";

/** @import {Vista} from "../comun/tipos.js" */
/** @import {Momento, Vivida} from "./tipos.js" */

const ENTRE_JUGADAS_MS = 550;
const TRAZOS = {
  inicio: "M6 6v12M18 6l-7 6 7 6",
  atras: "M15 6l-7 6 7 6",
  seguir: "M8 5.5v13l10.5-6.5z",
  pausa: "M9 6v12M15 6v12",
  adelante: "M9 6l7 6-7 6",
  final: "M18 6v12M6 6l7 6-7 6",
};

/**
 * @param {Vivida} vivida
 * @param {{desde?: number, repasar?: () => void}} [como] `repasar` adds a button for the review.
 */
export function abrirRepeticion(vivida, como = {}) {
  const pantalla = abrirPantalla(nombreDe(vivida.partida.juego), "maestro-repeticion");
  const { cuerpo, cierre } = pantalla;
  trabajar(cuerpo, "Poniendo la mesa…", cierre, async () => {
    const desde = como.desde ?? 0;
    const [montar, momento] = await Promise.all([
      prepararVisor(vivida, cierre),
      verMomento(vivida, desde, cierre),
    ]);
    cierre.throwIfAborted();
    const raiz = h("div", { class: "maestro-tablero", onkeydown: pulsarConTeclado });
    llenar(cuerpo, raiz);
    const proyector = new Proyector(vivida, montar(raiz, momento.vista), desde, momento, cierre);
    const repasar = como.repasar && h("button", { class: "boton", onclick: como.repasar }, "Repaso");
    cuerpo.prepend(proyector.marcador);
    cuerpo.append(proyector.mandos, h("div", { class: "botones" }, repasar, botonCompartir(vivida)));
    pantalla.el.addEventListener("keydown", (tecla) => proyector.atender(tecla));
  });
  return pantalla;
}

class Proyector {
  marcador = h("div", { class: "maestro-marcador" });
  #frase = h("p", { class: "maestro-frase", "aria-live": "polite" });
  #enMarcha = false;
  #ocupado = false;
  #pedido;
  #total;
  #regla;
  #botones;

  /** @param {Vivida} vivida @param {Vista} vista @param {number} n @param {Momento} momento @param {AbortSignal} cierre */
  constructor(vivida, vista, n, momento, cierre) {
    this.vivida = vivida;
    this.vista = vista;
    this.n = this.#pedido = n;
    this.momento = momento;
    this.cierre = cierre;
    this.ritmo = crearRitmo(cierre);
    this.#total = vivida.partida.jugadas.length;
    const oninput = () => this.#saltar(this.#regla.valueAsNumber);
    this.#regla = h("input", { type: "range", min: 0, max: this.#total, "aria-label": "Jugada", oninput });
    this.#botones = [
      mando("Al principio", "inicio", () => this.#saltar(0)),
      mando("Jugada anterior", "atras", () => this.#saltar(this.#pedido - 1)),
      mando("Reproducir", "seguir", () => this.#alternar()),
      mando("Jugada siguiente", "adelante", () => this.#saltar(this.#pedido + 1)),
      mando("Al final", "final", () => this.#saltar(this.#total)),
    ];
    this.mandos = h(
      "div",
      { class: "maestro-mandos" },
      this.#frase,
      this.#regla,
      h("div", {}, this.#botones),
    );
    this.#pintarMandos();
    this.#narrar();
  }

  /** @param {KeyboardEvent} tecla */
  atender({ key, target, defaultPrevented }) {
    const paso = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (paso && target !== this.#regla && !defaultPrevented) this.#saltar(this.#pedido + paso);
  }

  /** @param {number} n */
  #saltar(n) {
    this.#enMarcha = false;
    this.#pedir(n);
  }

  #alternar() {
    this.#enMarcha = !this.#enMarcha && this.#total > 0;
    this.#pedir(this.#enMarcha && this.#pedido === this.#total ? 0 : this.#pedido);
  }

  /** @param {number} n */
  async #pedir(n) {
    this.#pedido = Math.min(this.#total, Math.max(0, n));
    this.#pintarMandos();
    if (this.#ocupado) return;
    this.#ocupado = true;
    try {
      await this.#alcanzar();
    } catch (error) {
      [this.#pedido, this.#enMarcha] = [this.n, false];
      if (!this.cierre.aborted) avisar(mensajeDe(error));
    }
    this.#ocupado = false;
    this.#pintarMandos();
  }

  /** One step forward is animated; any other change is painted cold, skipping what was overtaken. */
  async #alcanzar() {
    while (this.n !== this.#pedido || this.#enMarcha) {
      if (this.n === this.#pedido) this.#pedido = Math.min(this.#total, this.n + 1);
      const [n, antes, paso] = [this.#pedido, this.momento, this.#pedido - this.n];
      this.momento = await verMomento(this.vivida, n, this.cierre);
      this.n = n;
      if (n === this.#total) this.#enMarcha = false;
      this.#pintarMandos();
      this.#narrar();
      const { relato, vista } = this.momento;
      this.vista.despejar?.();
      if (relato && paso === 1 && n === this.#pedido) await this.vista.animar(antes.vista, relato, vista);
      else this.vista.pintar(vista);
      if (this.#enMarcha) await this.ritmo.esperar(ENTRE_JUGADAS_MS);
    }
  }

  #narrar() {
    const { partida } = this.vivida;
    const { relato, marcas: cifras } = this.momento;
    const fichas = partida.asientos.map((asiento, i) =>
      h("p", { "aria-current": relato?.asiento === i || null, "--color": asiento.color }, [
        retrato(asiento),
        h("span", {}, asiento.nombre),
        h("b", {}, cifras[i]),
      ]),
    );
    llenar(this.marcador, fichas);
    const final = this.n === this.#total && partida.fin ? ` ${titular(this.vivida)}.` : "";
    llenar(this.#frase, nombrar(relato?.texto ?? this.#deLaMesa(), partida) + final);
  }

  #deLaMesa() {
    const { jugadas, empieza } = this.vivida.partida;
    const entrada = jugadas[this.n - 1];
    if (!entrada) return `Empieza {${empieza}}.`;
    const quien = `{${entrada.asiento}}`;
    if (entrada.t === "rendirse") return `${quien} se rindió.`;
    if (entrada.t === "retirarse") return `${quien} se retiró, y la IA siguió en su puesto.`;
    if (entrada.t !== "relevo") return `${quien} cambió un ajuste.`;
    return entrada.ia ? `La IA tomó el puesto de ${quien}.` : `${quien} siguió en su puesto.`;
  }

  #pintarMandos() {
    const [inicio, atras, seguir, adelante, final] = this.#botones;
    this.#regla.value = String(this.#pedido);
    poner(this.#regla, {
      "aria-valuetext": `${this.#pedido} de ${this.#total}`,
      "--parte": this.#pedido / (this.#total || 1),
    });
    for (const boton of [inicio, atras]) poner(boton, { "aria-disabled": this.#pedido === 0 });
    for (const boton of [adelante, final]) poner(boton, { "aria-disabled": this.#pedido === this.#total });
    poner(seguir, { "aria-label": this.#enMarcha ? "Pausar" : "Reproducir", "aria-disabled": !this.#total });
    seguir.querySelector("path")?.setAttribute("d", TRAZOS[this.#enMarcha ? "pausa" : "seguir"]);
  }
}

/** @param {string} nombre @param {keyof typeof TRAZOS} trazo @param {() => void} onclick */
function mando(nombre, trazo, onclick) {
  const dibujo = svg(
    "svg",
    { class: "icono", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: TRAZOS[trazo] }),
  );
  return h("button", { class: "redondo", "aria-label": nombre, onclick }, dibujo);
}
