// A tap on the table clicks as the finger lifts. The browser's own click comes a task later, after mouse
// events and hit tests that on a slow phone cost as much as a frame.

/** A finger that wanders this many pixels is not tapping. */
const HOLGURA = 10;
/** Anything else is left to the browser, which also finds the control that a finger narrowly missed. */
const TOCABLES = "button:enabled, [role=button], [data-tocable]";

/** @param {HTMLElement} raiz */
export function adelantarClics(raiz) {
  /** @type {PointerEvent | null} */
  let puesto = null;

  raiz.addEventListener("pointerdown", (evento) => {
    puesto = evento.isPrimary ? evento : null;
  });
  raiz.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (puesto && Math.hypot(clientX - puesto.clientX, clientY - puesto.clientY) > HOLGURA) puesto = null;
  });
  raiz.addEventListener("pointercancel", () => {
    puesto = null;
  });
  raiz.addEventListener("touchend", (evento) => {
    const { target, cancelable, touches } = evento;
    if (!puesto || !cancelable || touches.length) return;
    if (!(target instanceof Element && target.closest(TOCABLES))) return;
    const { clientX, clientY } = puesto;
    evento.preventDefault();
    target.dispatchEvent(
      new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
    );
  });
}
