// The notebook's contents: what was seen, then what the assistant deduced, then the player's own marks.

/** @import { Donde, Tablero, Visible } from "./tipos.js" */

/** @typedef {"no" | "si" | "duda"} Marca Whether the card is in the envelope. */
/** @typedef {{marcas: Record<string, Marca>, ayudante: boolean, empezado: boolean}} Notas `empezado`: the story was read. */

/**
 * @typedef {object} Renglon
 * @property {Marca | null} marca
 * @property {"vista" | "deducida" | "propia" | null} fuente
 * @property {Donde | null} donde
 * @property {{tiene: boolean | null, deducida: boolean}[]} columnas One for each seat.
 * @property {string} porque The assistant's reason for `marca`.
 */

/** @typedef {Record<string, Renglon>} Saber */

/** @type {Marca[]} In the order that taps go through them. */
const MARCAS = ["no", "si", "duda"];

export const MARCA_EN_PALABRAS = { no: "descartada", si: "esta fue", duda: "en duda" };

/**
 * Saved notes can come from an imported file, so only what makes sense is kept.
 * @param {any} guardadas
 * @param {boolean} [novato] A newcomer's assistant starts on.
 * @returns {Notas}
 */
export function leerNotas(guardadas, novato = false) {
  const marcas = Object.entries(guardadas?.marcas ?? {}).filter(([, marca]) => MARCAS.includes(marca));
  const ayudante = (guardadas?.ayudante ?? novato) === true;
  return { marcas: Object.fromEntries(marcas), ayudante, empezado: guardadas?.empezado === true };
}

/**
 * The notes after one tap on a card.
 * @param {Notas} notas
 * @param {string} carta
 * @returns {Notas}
 */
export function girarMarca(notas, carta) {
  const { [carta]: actual, ...otras } = notas.marcas;
  const siguiente = MARCAS[MARCAS.indexOf(actual) + 1];
  return { ...notas, marcas: siguiente ? { ...otras, [carta]: siguiente } : otras };
}

/**
 * @param {Visible["apuntes"]} apuntes
 * @param {Notas} notas
 * @returns {Saber}
 */
export function reunir({ cuaderno, deducciones }, notas) {
  /** @type {Saber} */
  const saber = {};
  for (const [carta, { donde, tienen }] of Object.entries(cuaderno)) {
    const columnas = tienen.map((tiene) => ({ tiene, deducida: false }));
    const propia = notas.marcas[carta] ?? null;
    saber[carta] =
      donde === null
        ? { marca: propia, fuente: propia && "propia", donde, columnas, porque: "" }
        : { marca: donde === "sobre" ? "si" : "no", fuente: "vista", donde, columnas, porque: "" };
  }
  for (const { carta, donde, esta, porque } of notas.ayudante ? deducciones : []) {
    const renglon = saber[carta];
    if (renglon.fuente === "vista") continue;
    renglon.columnas = renglon.columnas.map((columna, asiento) =>
      columna.tiene === null && (esta || asiento === donde)
        ? { tiene: esta && asiento === donde, deducida: true }
        : columna,
    );
    if (esta) renglon.donde = donde;
    if ((esta || donde === "sobre") && renglon.fuente !== "deducida") {
      Object.assign(renglon, { marca: esta && donde === "sobre" ? "si" : "no", fuente: "deducida", porque });
    }
  }
  return saber;
}

/**
 * The one card of each kind that the notebook points at, if it does.
 * @param {Saber} saber
 * @param {Tablero["clases"]} clases
 */
export function solucion(saber, clases) {
  const senaladas = Object.values(clases).map((cartas) =>
    [
      cartas.filter((carta) => saber[carta].marca === "si"),
      cartas.filter((carta) => saber[carta].marca !== "no"),
    ].find((quedan) => quedan.length === 1),
  );
  return senaladas.every((una) => una !== undefined) ? senaladas.flat() : null;
}
