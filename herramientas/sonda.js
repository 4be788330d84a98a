// Put in a page by the benchmarks: times each tap's answer, and finds something to tap.

const ahora = () => performance.timeOrigin + performance.now();
/** @param {() => void} hacer Runs once the next frame has been laid out and painted. */
const trasElCuadro = (hacer) => requestAnimationFrame(() => setTimeout(hacer));
const sonda = { toques: [], guardadas: [], largas: [] };
window.sonda = sonda;

// `cuadro` is the time to the next frame; `jugada`, to the first frame of the move that the tap made.
let [toque, jugadas] = [null, 0];
addEventListener(
  "pointerup",
  ({ timeStamp }) => {
    const este = { desde: performance.timeOrigin + timeStamp };
    sonda.toques.push(este);
    toque = este;
    trasElCuadro(() => Object.assign(este, { cuadro: ahora() - este.desde }));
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
        ":disabled, [aria-disabled=true], [inert] *, .acusar, .abre-libreta, .lupa, .mano, .redondo",
      ),
  );
  const primero = Math.floor(azar * todos.length);
  for (const el of [...todos.slice(primero), ...todos.slice(0, primero)]) {
    const { x, y, width, height } = el.getBoundingClientRect();
    const centro = [x + width / 2, y + height / 2];
    if (width && document.elementFromPoint(...centro)?.closest("#tablero")) return centro;
  }
  return null;
};
