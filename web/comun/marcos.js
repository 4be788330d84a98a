// Where a doll's rendered parts go. The origin is between its feet, and 1 is one unit of blender/elenco/.

/** The frame that each part is rendered in, from its hinge: x, y, width and height. */
export const MARCOS = /** @type {const} */ ({
  pie: [-0.375, -0.1, 0.75, 0.75],
  cuerpo: [-1, -1.375, 2, 1.25],
  cabeza: [-1.5, -2.75, 3, 3.25],
  gafas: [-1.5, -2.75, 3, 3.25],
  brazo: [-0.25, -0.22, 0.5, 1],
});
export const MARCO_DE_CARA = /** @type {const} */ ([-0.875, -1.25, 1.75, 1.25]);
export const CADERA = { x: 0.22, y: -0.525 };
export const HOMBRO = { x: 0.44, y: -0.98 };
export const CUELLO = -1.15;
export const GRADO = Math.PI / 180;

/** @typedef {keyof typeof MARCOS} Pieza */
