// The window onto the board. It follows the action, and the player can pinch, drag or scroll it.
// Every change is one transform on one element, so the compositor does the work.

import { h, llenar, poner } from "../../comun/dom.js";
import { icono } from "./dibujos.js";
import { abarcar, anclar, CELDA, cajaDe, encuadrar, enPantalla, escalaEntera, MARCO } from "./medidas.js";

/** @import { Encuadre, Medida, Punto } from "./medidas.js" */
/** @import { Caso, Lugar } from "./tipos.js" */

/** Pixels that a finger may slip and still tap. */
const HOLGURA = 9;
/** With the action in this share of the window, notices go to its foot. */
const PARTE_DE_ARRIBA = 0.4;

/** @param {Encuadre} encuadre */
const transformacion = ({ x, y, escala }) => `translate(${x}px, ${y}px) scale(${escala})`;

/**
 * @param {Caso} caso
 * @param {HTMLElement} tablero
 * @param {(encuadre: Encuadre, ventana: Medida) => void} alMoverse
 */
export function crearCamara(caso, tablero, alMoverse) {
  const mundo = {
    ancho: (caso.tablero.ancho + 2 * MARCO) * CELDA,
    alto: (caso.tablero.alto + 2 * MARCO) * CELDA,
  };
  const lupa = h("button", { class: "lupa", "data-repetible": true, onclick: alternar });
  const el = h("div", { class: "visor" }, poner(tablero, { "--ancho": mundo.ancho, "--alto": mundo.alto }));
  let ventana = mundo;
  /** @type {Encuadre} */
  let actual = { x: 0, y: 0, escala: 1 };
  /** @type {Lugar[]} What it should hold, the first above all. */
  let accion = [caso.vista.lugares[caso.vista.activo]];
  let sigueDeCerca = false;
  /** @type {boolean | undefined} */
  let deLado;
  let planeaHasta = 0;

  const seVeEntero = () => actual.escala <= escalaEntera(mundo, ventana) * 1.02;

  /** @param {Encuadre} encuadre */
  function fijar(encuadre) {
    actual = encuadre;
    tablero.style.transform = transformacion(encuadre);
    alMoverse(encuadre, ventana);
  }

  function rotularLupa() {
    const rotulo = seVeEntero() ? "Acercar el tablero" : "Ver toda la casona";
    if (rotulo === lupa.getAttribute("aria-label")) return;
    llenar(poner(lupa, { "aria-label": rotulo }), icono(seVeEntero() ? "acercar" : "alejar"));
  }

  /** Stops a glide where it is. */
  function frenar() {
    // Asking for its animations restyles the page there and then.
    const enCurso = performance.now() < planeaHasta ? tablero.getAnimations() : [];
    if (!enCurso.length) return;
    const { e, f, a } = new DOMMatrix(getComputedStyle(tablero).transform);
    for (const animacion of enCurso) animacion.cancel();
    fijar({ x: e, y: f, escala: a });
  }

  /**
   * @param {Encuadre} destino
   * @param {number} ms
   */
  async function deslizar(destino, ms) {
    frenar();
    const cuadros = [actual, destino].map((encuadre) => ({ transform: transformacion(encuadre) }));
    fijar(destino);
    rotularLupa();
    const { y, alto } = enPantalla(cajaDe(caso.tablero, accion[0]), destino);
    poner(el, { "data-accion-arriba": y + alto / 2 < PARTE_DE_ARRIBA * ventana.alto });
    if (ms && cuadros[0].transform !== cuadros[1].transform) {
      planeaHasta = performance.now() + caso.ctx.ritmo.ms(ms);
      await caso.ritmo.animar(tablero, cuadros, { duration: ms, easing: "ease-in-out" });
    }
  }

  /** The scale at which the board fills the window, or a good deal more where it nearly does so whole. */
  function escalaDeCerca() {
    const llena = Math.max(ventana.ancho / mundo.ancho, ventana.alto / mundo.alto);
    const entera = escalaEntera(mundo, ventana);
    return llena > entera * 1.25 ? llena : entera * 1.5;
  }

  /** @param {number} ms */
  function enfocar(ms) {
    const cajas = [accion, accion.slice(0, 1)].map((lugares) => abarcar(caso.tablero, lugares));
    return deslizar(encuadrar(cajas, sigueDeCerca ? escalaDeCerca() : 0, mundo, ventana), ms);
  }

  function alternar() {
    sigueDeCerca = seVeEntero();
    enfocar(350);
  }

  /** @type {(punto: Punto) => Punto} From the window to the board. */
  const enElMundo = ({ x, y }) => ({ x: (x - actual.x) / actual.escala, y: (y - actual.y) / actual.escala });

  /** @type {(evento: MouseEvent) => Punto} */
  function enLaVentana({ clientX, clientY }) {
    const { left, top } = el.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @type {Map<number, Punto>} */
  const dedos = new Map();
  let arrastra = false;

  function gesto() {
    const [uno, otro = uno] = dedos.values();
    const centro = { x: (uno.x + otro.x) / 2, y: (uno.y + otro.y) / 2 };
    return { centro, abertura: Math.hypot(uno.x - otro.x, uno.y - otro.y) || 1 };
  }

  /** @param {PointerEvent} evento */
  function mover(evento) {
    const previo = dedos.get(evento.pointerId);
    if (!previo) return;
    const punto = enLaVentana(evento);
    if (!arrastra) {
      if (dedos.size === 1 && Math.hypot(punto.x - previo.x, punto.y - previo.y) < HOLGURA) return;
      arrastra = true;
      frenar();
      el.setPointerCapture(evento.pointerId);
      tablero.style.willChange = "transform";
    }
    const antes = gesto();
    dedos.set(evento.pointerId, punto);
    const ahora = gesto();
    const escala = (actual.escala * ahora.abertura) / antes.abertura;
    fijar(anclar(enElMundo(antes.centro), ahora.centro, escala, mundo, ventana));
  }

  /** @param {PointerEvent} evento */
  function soltar(evento) {
    if (!dedos.delete(evento.pointerId) || dedos.size || !arrastra) return;
    // Without the hint, the browser draws the board sharp again at its new scale.
    tablero.style.willChange = "";
    trasUnGesto();
  }

  function trasUnGesto() {
    if (deLado || !seVeEntero()) sigueDeCerca = !seVeEntero();
    rotularLupa();
  }

  poner(el, {
    onpointerdown(/** @type {PointerEvent} */ evento) {
      if (evento.button !== 0) return;
      if (evento.isPrimary) {
        dedos.clear();
        arrastra = false;
      }
      dedos.set(evento.pointerId, enLaVentana(evento));
    },
    onpointermove: mover,
    onpointerup: soltar,
    onpointercancel: soltar,
    onpointerleave: soltar,
    onwheel(/** @type {WheelEvent} */ evento) {
      evento.preventDefault();
      frenar();
      const bajo = enLaVentana(evento);
      fijar(anclar(enElMundo(bajo), bajo, actual.escala * 0.998 ** evento.deltaY, mundo, ventana));
      trasUnGesto();
    },
  });
  // The end of a drag is not a tap. A click from the keyboard has no `detail`.
  el.addEventListener("click", (evento) => arrastra && evento.detail && evento.stopPropagation(), true);

  const observador = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width || !contentRect.height) return;
    ventana = { ancho: contentRect.width, alto: contentRect.height };
    const apaisada = caso.ctx.raiz.clientWidth > caso.ctx.raiz.clientHeight;
    if (apaisada !== deLado) sigueDeCerca = !apaisada;
    deLado = apaisada;
    enfocar(0);
  });
  observador.observe(el);

  return {
    el,
    lupa,
    /**
     * Brings some places into view, or at least the first, unless the player's fingers are on the board.
     * @param {Lugar[]} lugares
     */
    async seguir(lugares, ms = 450) {
      accion = lugares;
      if (!(arrastra && dedos.size)) await enfocar(ms);
    },
    /**
     * Pans to a place if any of it is out of sight.
     * @param {Lugar} lugar
     */
    asomar(lugar) {
      const caja = abarcar(caso.tablero, [lugar]);
      const { x, y, ancho, alto } = enPantalla(caja, actual);
      if (x > -1 && y > -1 && x + ancho < ventana.ancho + 1 && y + alto < ventana.alto + 1) return;
      deslizar(encuadrar([caja], actual.escala, mundo, ventana), 300);
    },
    /**
     * The point of the floor plan, in cells, that was tapped.
     * @param {MouseEvent} evento
     * @returns {Punto}
     */
    tocado({ clientX, clientY }) {
      const { left, top, width } = tablero.getBoundingClientRect();
      const celda = (CELDA * width) / mundo.ancho;
      return { x: (clientX - left) / celda - MARCO, y: (clientY - top) / celda - MARCO };
    },
    destruir: () => observador.disconnect(),
  };
}
