// No move by accident, on any sheet or board: what has just appeared under a finger does not take that
// finger's second tap, and a tap that made a move makes no other.

import { h } from "./dom.js";
import { conPrisa, trasElCuadro } from "./ritmo.js";

/** A tap this soon after another, and this near, may be its double. */
const DOBLE = { ms: 500, pixeles: 32 };
const VIGILANCIA_MS = 16;
const CONTROLES = "button, [role=button], a, label, input, summary, dialog, [data-tocable]";
/** These show their own state, and a second tap on one is meant. */
const REPETIBLES = "[aria-pressed], [data-repetible], [data-repetible] *";
const EVENTOS = ["pointerup", "touchstart", "touchend", "mousedown", "mouseup", "click", "dblclick"];

/** @typedef {{x: number, y: number, control: Element | null, rotulo: string, hasta: number, gastado: boolean}} Toque */

/** @type {Toque | null} */
let ultimo = null;
let tragando = false;
/** It lies over the spot while that is guarded, so that nothing there looks or acts pressable. */
const escudo = h("div", { class: "escudo", "aria-hidden": true });

export function montarGuardia() {
  addEventListener("pointerdown", apoyar, true);
  addEventListener("keydown", olvidar, true);
  for (const tipo of EVENTOS)
    addEventListener(tipo, (evento) => tragando && tragar(evento), { capture: true, passive: false });
  addEventListener("pointerup", soltar, true);
  addEventListener("pointercancel", olvidar, true);
}

/** The tap under way has made a move. */
export function gastarToque() {
  if (!ultimo || ultimo.gastado) return;
  ultimo.gastado = true;
  if (ultimo.hasta < Infinity) ultimo.hasta = Math.min(ultimo.hasta, performance.now() + conPrisa(DOBLE.ms));
}

/** Resolves at once if no finger is down; else once it has lifted, and what it did is drawn. @returns {Promise<void>} */
export function trasElToque() {
  return new Promise((seguir) => {
    if (ultimo?.hasta !== Infinity) return seguir();
    const espera = new AbortController();
    espera.signal.onabort = () => trasElCuadro(seguir);
    for (const tipo of ["pointerup", "pointercancel", "keydown"])
      addEventListener(tipo, () => espera.abort(), { capture: true, signal: espera.signal });
  });
}

/** @param {PointerEvent} evento */
function apoyar(evento) {
  const { clientX: x, clientY: y, timeStamp, isPrimary } = evento;
  const cerca = ultimo && timeStamp < ultimo.hasta && Math.hypot(x - ultimo.x, y - ultimo.y) < DOBLE.pixeles;
  tragando = Boolean(isPrimary && ultimo && ultimo.hasta < Infinity && cerca && estaGuardado(ultimo));
  if (tragando) return tragar(evento);
  escudo.remove();
  const control =
    evento.target instanceof Element && evento.target !== escudo ? evento.target.closest(CONTROLES) : null;
  ultimo = { x, y, control, rotulo: rotuloDe(control), hasta: Infinity, gastado: false };
}

/** @param {PointerEvent} evento */
function soltar({ timeStamp }) {
  const toque = ultimo;
  if (!toque) return;
  toque.hasta = timeStamp + (toque.gastado ? conPrisa(DOBLE.ms) : DOBLE.ms);
  requestAnimationFrame(function vigilar() {
    if (toque !== ultimo) return;
    if (performance.now() >= toque.hasta) return escudo.remove();
    if (escudo.isConnected || estaGuardado(toque)) cubrir(toque);
    // Asking for frames would have this thread draw every one of the move's animation.
    setTimeout(vigilar, VIGILANCIA_MS);
  });
}

/** @param {Toque} toque */
function estaGuardado({ x, y, control, rotulo, gastado }) {
  if (gastado) return true;
  const ahora = document.elementFromPoint(x, y);
  if (ahora === escudo) return true;
  const debajo = ahora?.closest(CONTROLES) ?? null;
  if (!debajo || (debajo === control && debajo.matches(REPETIBLES))) return false;
  // A control that was only drawn again is the same one.
  return rotuloDe(debajo) !== rotulo || (debajo !== control && !debajo.matches(REPETIBLES));
}

/** @param {Toque} toque */
function cubrir({ x, y }) {
  const lugar = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (escudo.parentNode === lugar) return;
  escudo.style.cssText = `left:${x}px;top:${y}px;width:${2 * DOBLE.pixeles}px`;
  lugar.append(escudo);
}

/** @param {Element | null} control */
function rotuloDe(control) {
  if (!control || control.matches("dialog, [data-tocable]")) return "";
  return `${control.matches(":disabled, [aria-disabled=true]")}${control.ariaLabel ?? control.textContent}`;
}

/** @param {Event} evento */
function tragar(evento) {
  evento.stopImmediatePropagation();
  if (evento.cancelable && evento.type !== "touchstart") evento.preventDefault();
  // A screen reader's click comes with no press before it.
  if (evento.type === "touchend" || evento.type === "click") tragando = false;
}

function olvidar() {
  [ultimo, tragando] = [null, false];
  escudo.remove();
}
