// What is drawn, in the seat's colour, for a part whose picture did not load.

const [PIEL, TINTA] = ["#f3cfae", "#3d2b27"];

/** Ellipses, from the part's hinge. @type {Record<string, [x: number, y: number, rx: number, ry: number, color?: string][]>} */
const OVALOS = {
  pie: [[0, 0.28, 0.2, 0.24]],
  cuerpo: [[0, -0.74, 0.56, 0.51]],
  brazo: [[0, 0.28, 0.13, 0.32]],
  cabeza: [
    [0, -0.88, 1.02, 0.94],
    [0, -0.62, 0.86, 0.66, PIEL],
  ],
  cara: [
    [-0.4, -0.66, 0.1, 0.1, TINTA],
    [0.4, -0.66, 0.1, 0.1, TINTA],
    [0, -0.36, 0.15, 0.06, TINTA],
  ],
};

/** @param {import("./dibujo.js").Pincel} pincel @param {string} parte @param {string} color */
export function suplir(pincel, parte, color) {
  for (const [x, y, rx, ry, propio] of OVALOS[parte]) {
    pincel.fillStyle = propio ?? color;
    pincel.beginPath();
    pincel.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
    pincel.fill();
  }
}
