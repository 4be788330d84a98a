import assert from "node:assert/strict";
import { test } from "node:test";
import { cantidad, conSigno, repartirMerito, veredictoDe } from "../../web/maestro/frases.js";

test("one of a unit is singular, and a figure that rounds to nothing has no sign", () => {
  assert.deepEqual(
    [1.02, 2.46, 31.4].map((valor) => cantidad(valor, "semillas")),
    ["1 semilla", "2,5 semillas", "31 semillas"],
  );
  assert.deepEqual([-0.01, -3, 12.6].map(conSigno), ["0", "−3", "+13"]);
});

test("luck and skill are measured between the two seats", () => {
  const uno = { suerte: 20, errores: 15, decisiones: 9, aciertos: 3 };
  const otro = { suerte: -10, errores: 5, decisiones: 9, aciertos: 6 };
  assert.deepEqual(repartirMerito([uno, otro]), { suerte: 30, juego: -10, parteDeSuerte: 75 });
  assert.equal(repartirMerito([uno, uno]).parteDeSuerte, 50);
});

test("an uneven record says how rare it is, even when its chance underflows", () => {
  const examen = { caras: [], esperadas: 0, normal: [], promedio: 0 };
  assert.match(veredictoDe({ ...examen, veredicto: "racha", chance: 0.02 })[1], /sale 1 de cada 50 veces/);
  assert.match(
    veredictoDe({ ...examen, veredicto: "raros", chance: 0 })[1],
    /menos de 1 de cada 1\.000\.000/,
  );
});
