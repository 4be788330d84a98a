import assert from "node:assert/strict";
import { test } from "node:test";
import { masCercano } from "../../web/juegos/parchis/plano.js";

const libre = { x: 0, y: 0, activo: true };
const frenada = { x: 0, y: 1, activo: false };

test("a tap between two pieces takes the one that can move", () => {
  assert.equal(masCercano({ x: 0, y: 0.55 }, [frenada, libre]), libre);
});

test("a tap right on a stuck piece does not move its neighbour", () => {
  assert.equal(masCercano({ x: 0.1, y: 0.85 }, [libre, frenada]), frenada);
});

test("a tap far from everything takes nothing", () => {
  assert.equal(masCercano({ x: 3, y: 0 }, [libre, frenada]), null);
});
