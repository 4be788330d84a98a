// Building elements. Strings always become text nodes, so a player's name can never become markup.

/** @typedef {Node | string | number | null | undefined | false} Hijo */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((evento: any) => void)>} Atributos */

/**
 * Sets attributes. `onclick` and the like add listeners, `--name` sets a CSS variable,
 * and null removes, as does false on anything but `aria-*`.
 * @template {HTMLElement | SVGElement} E
 * @param {E} el
 * @param {Atributos} atributos
 * @returns {E}
 */
export function poner(el, atributos) {
  for (const [nombre, valor] of Object.entries(atributos)) {
    if (typeof valor === "function") el.addEventListener(nombre.slice(2), valor);
    else if (nombre.startsWith("--")) el.style.setProperty(nombre, valor == null ? null : String(valor));
    else if (valor == null || (valor === false && !nombre.startsWith("aria-"))) el.removeAttribute(nombre);
    else {
      const texto = valor === true && !nombre.startsWith("aria-") ? "" : String(valor);
      // Writing the same again costs a restyle, and a screen reader may say it again.
      if (el.getAttribute(nombre) !== texto) el.setAttribute(nombre, texto);
    }
  }
  return el;
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} el
 * @param {...(Hijo | Hijo[])} hijos
 * @returns {E}
 */
export function llenar(el, ...hijos) {
  const presentes = hijos.flat().filter((hijo) => hijo != null && hijo !== false);
  const nuevos = presentes.map((hijo) => (hijo instanceof Node ? hijo : String(hijo)));
  const { firstChild, lastChild } = el;
  const [texto] = nuevos;
  // Keeping a lone text node spares the element a restyle.
  if (
    nuevos.length === 1 &&
    typeof texto === "string" &&
    firstChild === lastChild &&
    firstChild instanceof Text
  ) {
    if (firstChild.data !== texto) firstChild.data = texto;
  } else if (firstChild || nuevos.length) el.replaceChildren(...nuevos);
  return el;
}

/**
 * `llenar`, with the focus kept on the control that takes the place of the one that had it: the checked
 * choice of the same group, or the element with the same `data-foco`.
 * @template {Element} E
 * @param {E} el
 * @param {Hijo[]} hijos
 */
export function repintar(el, hijos) {
  const llave = (/** @type {Element | null} */ control) =>
    control?.getAttribute("data-foco") ?? control?.closest("fieldset")?.firstElementChild?.textContent;
  const enfocada = llave(document.activeElement);
  llenar(el, hijos);
  // Parts may be filled before they are put back in the page.
  queueMicrotask(() => {
    const misma =
      enfocada && [...el.querySelectorAll("[data-foco], :checked")].find((otro) => llave(otro) === enfocada);
    if (misma instanceof HTMLElement) misma.focus({ preventScroll: true });
  });
  return el;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} etiqueta
 * @param {Atributos} [atributos]
 * @param {...(Hijo | Hijo[])} hijos
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(etiqueta, atributos = {}, ...hijos) {
  return llenar(poner(document.createElement(etiqueta), atributos), ...hijos);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} etiqueta
 * @param {Atributos} [atributos]
 * @param {...(Hijo | Hijo[])} hijos
 * @returns {SVGElementTagNameMap[K]}
 */
export function svg(etiqueta, atributos = {}, ...hijos) {
  return llenar(poner(document.createElementNS("http://www.w3.org/2000/svg", etiqueta), atributos), ...hijos);
}

/**
 * An element that the page's template is known to hold.
 * @param {string} selector
 * @param {ParentNode} [dentro]
 * @returns {HTMLElement}
 */
export function buscar(selector, dentro = document) {
  const el = dentro.querySelector(selector);
  if (!(el instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return el;
}
