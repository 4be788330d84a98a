import assert from "node:assert/strict";
import { test } from "node:test";
import { ofrecer, pasosDeEntrada, pasosJugables } from "../../web/juegos/parchis/oferta.js";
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

const rival = { asiento: 1, ficha: 0 };
const estado = (soplo = null) => ({ fichas: [[-1, 4, 9, 20]], apuntes: { dueno: 0, soplo } });
const mover = (ficha, pasos, gasta, comidas = []) => ({
  jugada: { t: "mover", ficha, pasos },
  previa: { gasta, suma: gasta.length === 2, comidas },
});

test("dice that only add up to a way out are not asked for", () => {
  const salida = mover(0, 5, [0, 1]);
  assert.deepEqual(pasosJugables(estado(), [salida]), []);
  assert.deepEqual(ofrecer(estado(), [salida], 0).directas, [salida]);
});

test("the sum starts chosen, and a die that eats is on offer beside it", () => {
  const posibles = [mover(1, 2, [0]), mover(1, 3, [1], [rival]), mover(1, 5, [0, 1])];
  assert.equal(pasosDeEntrada(estado(), posibles), 5);
  assert.deepEqual(ofrecer(estado(), posibles, 5), { directas: [posibles[2]], capturas: [posibles[1]] });
  assert.equal(pasosDeEntrada(estado({ asiento: 0, ficha: 1 }), posibles), 3);
});
