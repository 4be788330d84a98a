import assert from "node:assert/strict";
import { test } from "node:test";
import { abrirTelefono } from "../apoyo/telefono.js";

const { porMes, rachas, records } = await import("../../../web/libro/historia.js");
const { anotarReto, comoLeFue, hoy, rachaDeRetos } = await import("../../../web/libro/retos.js");

const entreLosDos = (como, mes = 0) => ({
  como,
  rival: "pareja",
  fecha: new Date(2026, mes, 31 - mes * 30, 23).getTime(),
});

test("streaks and months count only matches between the two, and a tie ends a streak", () => {
  const lista = [
    ...["gp", "gp", "gp", "ee"].map((como) => entreLosDos(como)),
    entreLosDos("pg", 1),
    { como: "g-", rival: "facil", fecha: 0 },
    entreLosDos("pg", 1),
  ];
  assert.deepEqual(rachas(lista), { actual: [0, 2], mejor: [3, 2] });
  assert.deepEqual(
    porMes(lista).map(({ mes, tanteo }) => [mes.getMonth(), tanteo]),
    [
      [1, [0, 2, 0]],
      [0, [3, 0, 1]],
    ],
  );
});

test("a record is the highest card and the fewest turns, and the first to reach it keeps it", () => {
  const lista = [
    { id: "a", juego: "dados", records: [200, 250] },
    { id: "b", juego: "dados", records: [230, 250] },
    { id: "c", juego: "clue", records: [9, null] },
    { id: "d", juego: "clue", records: [7, null] },
  ];
  assert.deepEqual(
    records(lista).map(({ rol, cifra, id }) => `${rol} ${cifra} ${id}`),
    ["el 7 d", "ella 250 a", "el 230 b"],
  );
});

test("the puzzle's day turns at local midnight, only the first try counts, and nothing is paid", () => {
  const { libro, sueldo } = abrirTelefono();
  const dia = hoy(new Date(2026, 11, 31, 23, 59));
  assert.deepEqual([hoy(new Date(2026, 11, 31, 0, 0)), hoy(new Date(2027, 0, 1, 0, 0))], [dia, dia + 1]);
  for (const [cuando, acierto] of [
    [-2, false],
    [0, true],
    [-1, true],
    [1, true],
    [1, false],
  ])
    anotarReto(libro, "el", dia + cuando, acierto);
  assert.deepEqual(
    [1, 2, 3].map((luego) => rachaDeRetos(libro, "el", dia + luego)),
    [3, 3, 0],
  );
  assert.deepEqual(
    [comoLeFue(libro, "el", dia - 2), comoLeFue(libro, "ella", dia), sueldo()],
    [false, null, 0],
  );
});
