import assert from "node:assert/strict";
import { test } from "node:test";
import { agarrado, arrastrada, tocada, vecina } from "../../web/juegos/cajas/plano.js";

const LADO = 3;
const linea = (x, y, dx, dy) => ({ de: [x, y], a: [x + dx, y + dy], nombre: "" });
const LINEAS = [
  ...Array.from({ length: 12 }, (_, n) => linea(n % 3, Math.floor(n / 3), 1, 0)),
  ...Array.from({ length: 12 }, (_, n) => linea(n % 4, Math.floor(n / 4), 0, 1)),
];

test("a tap anywhere in a box with three sides takes the fourth", () => {
  for (const x of [1.3, 1.5, 1.8]) {
    assert.equal(
      tocada(LINEAS, [x, 1.5], (n) => ![4, 7, 17].includes(n)),
      18,
    );
  }
});

test("a tap never takes a free line across the board", () => {
  assert.equal(
    tocada(LINEAS, [0.5, 0.5], (n) => n === 23),
    null,
  );
});

test("a drag needs a dot to start from, and a neighbour to reach", () => {
  assert.equal(agarrado(LADO, [0.5, 0]), null);
  assert.deepEqual(agarrado(LADO, [3.2, -0.1]), [3, 0]);
  assert.equal(arrastrada(LINEAS, [1, 1], [0.1, 1.2]), 3);
  assert.equal(arrastrada(LINEAS, [1, 1], [1.3, 1]), null);
  assert.equal(arrastrada(LINEAS, [1, 1], [2, 2]), null);
  assert.equal(arrastrada(LINEAS, [3, 0], [4, 0]), null);
});

test("the arrows reach every line and stop at the edges", () => {
  const flechas = [-1, 1].flatMap((paso) => [
    [paso, 0],
    [0, paso],
  ]);
  const vistas = new Set([0]);
  for (const desde of vistas) for (const flecha of flechas) vistas.add(vecina(LINEAS, desde, flecha));
  assert.equal(vistas.size, LINEAS.length);
  assert.equal(vecina(LINEAS, 0, [0, -1]), 0);
  assert.equal(vecina(LINEAS, 2, [1, 0]), 2);
  assert.equal(vecina(LINEAS, vecina(LINEAS, 4, [0, 1]), [0, -1]), 4);
});
