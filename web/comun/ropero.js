// What the couple's dolls can look like, and the layers that make each part of one.

/** @import { Aspecto, Quien } from "./figura.js" */
/** @import { Pieza } from "./marcos.js" */

/**
 * @typedef {object} Capa
 * @property {string} ruta In public/modelos/munecos/, without a suffix.
 * @property {string} [tinte] Multiplies its colours.
 * @property {boolean} [aplastada] Hair under a hat.
 * @property {boolean} [sombra] It shades the layers under it.
 */

/** The dyes of the nearly white skin and wool that blender/elenco/ropero.py renders. @type {Record<string, string>} */
export const PIELES = {
  porcelana: "#fffaf8",
  clara: "#fbeadc",
  triguena: "#f3d8be",
  canela: "#dfb694",
  morena: "#b58664",
  ebano: "#8c6047",
};
/** @type {Record<string, string>} */
export const PELOS = {
  negro: "#3a2c32",
  cafe: "#5e3822",
  castano: "#7f4222",
  cobrizo: "#cf6a30",
  rubio: "#f7cd74",
  canoso: "#dcdce4",
};

/** @type {Record<keyof Aspecto, string[]>} */
export const ROPERO = {
  piel: Object.keys(PIELES),
  pelo: Object.keys(PELOS),
  peinado: ["corto", "copete", "rapado", "crespos", "coletas", "trenzas", "largo", "melena", "mono", "calvo"],
  sombrero: ["gorra", "flores", "boina", "lana", "aguadeno", "detective", "vueltiao"],
  gafas: ["redondas", "bigote", "sol", "corazones", "antifaz"],
  ropa: ["camiseta", "pijama", "carriel", "ruana", "pollera", "gala"],
};
const CON_LAZO = ["coletas", "trenzas", "largo", "mono"];
const SIN_COPA = ["flores"];

/** The dolls that can be dressed, as they come. @type {Record<string, Record<keyof Aspecto, string | null>>} */
const DE_FABRICA = {
  el: { piel: "triguena", pelo: "cafe", peinado: "corto", sombrero: null, gafas: null, ropa: null },
  ella: { piel: "clara", pelo: "castano", peinado: "coletas", sombrero: null, gafas: null, ropa: null },
};

/** Every slot of a doll, with its default in place of whatever this build lacks. @param {Quien} quien */
export function aspectoDe({ muneco, aspecto }) {
  if (!Object.hasOwn(DE_FABRICA, muneco)) return null;
  const conocidos = Object.entries(aspecto ?? {}).filter(
    ([ranura, id]) =>
      Object.hasOwn(ROPERO, ranura) && ROPERO[/** @type {keyof Aspecto} */ (ranura)].includes(id ?? ""),
  );
  return { ...DE_FABRICA[muneco], ...Object.fromEntries(conocidos) };
}

/**
 * The layers of each part that differs from the doll's own render, lowest first.
 * @param {Quien} quien
 * @returns {Partial<Record<Pieza, Capa[]>>}
 */
export function capasDe(quien) {
  const aspecto = aspectoDe(quien);
  if (!aspecto) return {};
  const { piel, pelo, peinado, sombrero, gafas, ropa } = aspecto;
  /** @type {(...ranuras: (keyof Aspecto)[]) => boolean} */
  const cambia = (...ranuras) =>
    ranuras.some((ranura) => aspecto[ranura] !== DE_FABRICA[quien.muneco][ranura]);
  /** @type {(nombre: string, como?: Omit<Capa, "ruta">) => Capa} */
  const capa = (nombre, como) => ({ ruta: `ropero/${nombre}`, ...como });
  const tinte = PIELES[piel ?? ""];

  const cabeza = [capa("piel", { tinte })];
  const aplastada = Boolean(sombrero && !SIN_COPA.includes(sombrero));
  if (peinado !== "calvo")
    cabeza.push(capa(`peinado_${peinado}`, { tinte: PELOS[pelo ?? ""], aplastada, sombra: true }));
  if (sombrero) cabeza.push(capa(`sombrero_${sombrero}`, { sombra: true }));
  else if (CON_LAZO.includes(peinado ?? "")) cabeza.push(capa(`lazo_${peinado}`));

  return {
    ...(cambia("piel", "pelo", "peinado", "sombrero") && { cabeza }),
    ...(cambia("piel", "ropa") && {
      brazo: [capa("mano", { tinte }), capa(`manga_${ropa ?? quien.muneco}`)],
    }),
    ...(ropa && { cuerpo: [capa(`ropa_${ropa}`)] }),
    ...(gafas && { gafas: [capa(`gafas_${gafas}`)] }),
  };
}
