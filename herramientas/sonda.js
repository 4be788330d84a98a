// Put in a page by the benchmarks: times each tap's answer, and finds something to tap.

const ahora = () => performance.timeOrigin + performance.now();
/** @param {() => void} hacer Runs once the next frame has been laid out and painted. */
const trasElCuadro = (hacer) =>
  requestAnimationFrame(
    () => window.scheduler?.postTask(hacer, { priority: "user-blocking" }) ?? setTimeout(hacer),
  );
const sonda = { toques: [], guardadas: [], largas: [] };
window.sonda = sonda;

// `cuadro` is the time from the release until the next frame is on screen, by the browser's Event Timing,
// which reports nothing under its threshold. `jugada` ends with the first frame of the move that it made.
const UMBRAL_MS = 16;
let [toque, jugadas] = [null, 0];
addEventListener(
  "pointerup",
  ({ timeStamp, target }) => {
    const en = target.closest?.("button, [role=button]");
    const este = {
      desde: performance.timeOrigin + timeStamp,
      cuadro: UMBRAL_MS,
      en: en?.ariaLabel ?? en?.textContent,
    };
    sonda.toques.push(este);
    // A move that follows a tap on the hint or on undo is the AI's.
    toque = target.closest?.("#tablero") ? este : null;
  },
  true,
);

if (PerformanceObserver.supportedEntryTypes.includes("event")) {
  new PerformanceObserver((lista) => {
    for (const { name, startTime, duration } of lista.getEntries()) {
      const suyo = sonda.toques.findLast(({ desde }) => desde < performance.timeOrigin + startTime + 1);
      if (suyo && ["pointerup", "click"].includes(name)) suyo.cuadro = Math.max(suyo.cuadro, duration);
    }
  }).observe({ type: "event", durationThreshold: UMBRAL_MS });
}

// The table saves a move just before it starts to animate it.
const { setItem } = Storage.prototype;
Storage.prototype.setItem = function (clave, texto) {
  setItem.call(this, clave, texto);
  const n = clave.startsWith("mesa:partida:") ? texto.split('"t":').length : jugadas;
  if (n === jugadas) return;
  const este = toque;
  [toque, jugadas] = [null, n];
  sonda.guardadas.push(ahora());
  if (este) trasElCuadro(() => Object.assign(este, { jugada: ahora() - este.desde }));
};

if (PerformanceObserver.supportedEntryTypes.includes("longtask")) {
  const anotar = (lista) => sonda.largas.push(...lista.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(anotar).observe({ type: "longtask" });
}

/** The middle of a control that is in sight and moves the match on; `azar`, from 0 to 1, says which. */
sonda.blanco = (azar) => {
  const todos = [...document.querySelectorAll("#tablero :is(button, [role=button])")].filter(
    (el) =>
      !el.matches(
        ":disabled, [aria-disabled=true], [inert] *, .acusar, .abre-libreta, .abre-cuaderno, .orilla, .lupa, .mano, .redondo",
      ),
  );
  const primero = Math.floor(azar * todos.length);
  for (const el of [...todos.slice(primero), ...todos.slice(0, primero)]) {
    const { x, y, width, height } = el.getBoundingClientRect();
    const centro = [x + width / 2, y + height / 2];
    if (width && document.elementFromPoint(...centro)?.matches("#tablero *:not(.orilla, .orilla *)"))
      return centro;
  }
  return null;
};
