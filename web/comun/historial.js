// The browser's history: an entry for each screen, and one more while sheets are open, so that Back
// closes a sheet before it leaves a screen. A sheet closed by hand leaves its entry behind, to be
// reused or skipped: taking it out would be asynchronous, and would race with the next screen.

/** @typedef {{partida?: string, desdeElMenu?: boolean, hoja?: boolean, deUnaPartida?: boolean, luego?: any}} Marca */

/** @type {(() => void)[]} How to close each open sheet, the topmost last. */
const hojas = [];
let enrutar = () => {};
let actual = { url: location.href, hoja: Boolean(marca().hoja) };

/** @returns {Marca} What this entry remembers, across reloads too. */
export function marca() {
  return history.state ?? {};
}

/** @param {() => void} mostrar Shows the screen that the address names. */
export function alNavegar(mostrar) {
  enrutar = mostrar;
  addEventListener("popstate", () => {
    const antes = actual;
    anotar();
    if (antes.url !== actual.url) {
      cerrarHojas();
      enrutar();
    } else if (antes.hoja && !actual.hoja) {
      if (!hojas.length) return history.back();
      hojas[hojas.length - 1]();
      if (hojas.length) escribir("pushState", { ...marca(), hoja: true }, location.href);
    }
  });
}

/**
 * Gives a new screen its entry, without showing it.
 * @param {string} consulta Such as "?juego=dados"; "" is the menu.
 * @param {Marca} [nueva]
 */
export function entrar(consulta, nueva = {}) {
  cerrarHojas();
  escribir(marca().hoja ? "replaceState" : "pushState", nueva, location.pathname + consulta);
}

/**
 * Rewrites the current screen's entry.
 * @param {string} consulta
 * @param {Marca} [cambios]
 */
export function corregir(consulta, cambios = {}) {
  const url = location.pathname + consulta;
  escribir("replaceState", { ...marca(), ...cambios }, url);
}

/** Shows another screen. @param {string} consulta @param {any} [luego] The match that is to follow it. */
export function navegar(consulta, luego) {
  entrar(consulta, {
    desdeElMenu: document.documentElement.dataset.pantalla === "menu",
    deUnaPartida: Boolean(marca().partida),
    luego,
  });
  enrutar();
}

export function irAlMenu() {
  cerrarHojas();
  if (marca().desdeElMenu) return history.go(marca().hoja ? -2 : -1);
  entrar("");
  enrutar();
}

/**
 * @param {() => void} cerrar
 * @returns {() => void} To be called once the sheet has closed.
 */
export function apilarHoja(cerrar) {
  if (!marca().hoja) escribir("pushState", { ...marca(), hoja: true }, location.href);
  hojas.push(cerrar);
  return () => void hojas.splice(hojas.indexOf(cerrar), 1);
}

export function cerrarHojas() {
  for (const cerrar of [...hojas].reverse()) cerrar();
}

/** @param {"pushState" | "replaceState"} como @param {Marca} nueva @param {string} url */
function escribir(como, nueva, url) {
  history[como](nueva, "", url);
  anotar();
}

function anotar() {
  actual = { url: location.href, hoja: Boolean(marca().hoja) };
}
