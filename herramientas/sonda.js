// Put in a page by the benchmarks: times each tap's answer, and finds something to tap.

const ahora = () => performance.timeOrigin + performance.now();
/** @param {() => void} hacer Runs once the next frame has been laid out and painted. */
const trasElCuadro = (hacer) => requestAnimationFrame(() => setTimeout(hacer));
const sonda = { toques: [], guardadas: [], largas: [] };
window.sonda = sonda;

// A tap is answered by the next frame or, if it changes the log, by the first frame after that.
let [toque, jugadas] = [null, 0];
addEventListener(
  "pointerup",
  ({ timeStamp }) => {
    const este = { desde: performance.timeOrigin + timeStamp };
    sonda.toques.push(este);
    toque = este;
    trasElCuadro(() => Object.assign(este, { ms: ahora() - este.desde }));
  },
  true,
);

// The table saves a move just before it starts to animate it.
const { setItem } = Storage.prototype;
Storage.prototype.setItem = function (clave, texto) {
  setItem.call(this, clave, texto);
  const n = clave.startsWith("mesa:partida:") ? texto.split('"t":').length : jugadas;
  if (n === jugadas) return;
  const este = toque;
  [toque, jugadas] = [null, n];
  sonda.guardadas.push(ahora());
  if (este) trasElCuadro(() => Object.assign(este, { ms: ahora() - este.desde }));
};

if (PerformanceObserver.supportedEntryTypes.includes("longtask")) {
  const anotar = (lista) => sonda.largas.push(...lista.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(anotar).observe({ type: "longtask" });
}

/** The middle of each control that is in sight and moves the match on. */
sonda.blancos = () =>
  [...document.querySelectorAll("#tablero :is(button, [role=button]):not(:disabled, [aria-disabled=true])")]
    .filter((el) => !el.matches(".acusar, .abre-libreta, .lupa, .mano, .redondo, .dp-girar"))
    .map((el) => [el, el.getBoundingClientRect()])
    .map(([el, caja]) => [el, caja.x + caja.width / 2, caja.y + caja.height / 2])
    .filter(([el, x, y]) => document.elementFromPoint(x, y)?.closest("#tablero") && !el.closest("[inert]"))
    .map(([, x, y]) => [x, y]);
