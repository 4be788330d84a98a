// A tap on the table clicks as the finger lifts. The browser's own click comes a task later, after mouse
// events and hit tests that on a slow phone cost as much as a frame.

/** A finger that wanders this many pixels is not tapping. */
const HOLGURA = 10;
/** Anything else is left to the browser, which also finds the control that a finger narrowly missed. */
const TOCABLES = "button:enabled, [role=button], [data-tocable]";

/** @type {(a: MouseEvent, b: MouseEvent) => number} */
const distancia = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

// A browser that has made no click of its own takes any focus for the keyboard's, and would ring it.
// The mark goes on what has the focus: on the page, it would restyle every element.
let conDedo = false;
const marcarFoco = () => document.activeElement?.toggleAttribute("data-dedo", conDedo);
/** @param {boolean} si */
function usarDedo(si) {
  conDedo = si;
  marcarFoco();
}
addEventListener("pointerdown", ({ pointerType }) => usarDedo(pointerType === "touch"), true);
addEventListener("keydown", () => usarDedo(false), true);
addEventListener("focusin", marcarFoco, true);

/** The control under a finger has the class `pulsado`, since `:active` waits for the browser's click. @param {HTMLElement} raiz */
export function adelantarClics(raiz) {
  /** @type {{control: Element, puesto: PointerEvent} | null} */
  let toque = null;

  function olvidar() {
    toque?.control.classList.remove("pulsado");
    toque = null;
  }

  raiz.addEventListener("pointerdown", (puesto) => {
    olvidar();
    const control = puesto.target instanceof Element && puesto.target.closest(TOCABLES);
    if (!control || !puesto.isPrimary || puesto.pointerType !== "touch") return;
    toque = { control, puesto };
    control.classList.add("pulsado");
  });
  raiz.addEventListener("pointermove", (evento) => {
    if (toque && distancia(evento, toque.puesto) > HOLGURA) olvidar();
  });
  raiz.addEventListener("pointercancel", olvidar);
  raiz.addEventListener("touchend", (evento) => {
    const puesto = toque?.puesto;
    olvidar();
    if (!puesto || !evento.cancelable || evento.touches.length) return;
    const { clientX, clientY } = puesto;
    // A view takes a click with no `detail` for the keyboard's.
    const clic = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
    evento.preventDefault();
    evento.target?.dispatchEvent(new MouseEvent("click", clic));
  });
}
