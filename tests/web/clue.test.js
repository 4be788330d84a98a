import assert from "node:assert/strict";
import { test } from "node:test";
import { leerActa } from "../../web/juegos/clue/acta.js";
import { crearCompas } from "../../web/juegos/clue/compas.js";
import { anclar, encuadrar, enPantalla, orillar, puestos } from "../../web/juegos/clue/medidas.js";
import { loQueNadieTiene, respuesta } from "../../web/juegos/clue/palabras.js";
import { girarMarca, leerNotas, reunir, solucion } from "../../web/juegos/clue/saber.js";

const MUNDO = { ancho: 1020, alto: 700 };
const VENTANA = { ancho: 374, alto: 400 };

test("the camera never shows past an edge that the board could cover", () => {
  const { x, y, escala } = encuadrar([{ x: 23, y: 15, ancho: 1, alto: 1 }], 1, MUNDO, VENTANA);
  assert.deepEqual([x, y, escala], [374 - 1020, 400 - 700, 1]);
});

test("a reach wider than the window never pushes the detective out of it", () => {
  const [alcance, detective] = [
    { x: 4, y: 0, ancho: 20, alto: 9 },
    { x: 21, y: 2, ancho: 3, alto: 3 },
  ];
  const { x } = encuadrar([alcance, detective], 1, MUNDO, VENTANA);
  assert.equal(x + 24.75 * 40, VENTANA.ancho);
});

test("wherever the camera is, the names at the edge are inside the window and clear of each other", () => {
  const cajas = [0, 8, 18].flatMap((x) => [0, 6, 12].map((y) => ({ x, y, ancho: 6, alto: 4 })));
  const cuartos = Object.fromEntries(cajas.map((caja, i) => [i, { caja, puertas: [] }]));
  const tablero = { alto: 16, cuartos, cartas: cajas.map(() => ({ corto: "Biblioteca" })) };
  for (const [caja, escala] of cajas.flatMap((caja) => [0.6, 1, 1.4].map((escala) => [caja, escala]))) {
    const orillas = [...orillar(tablero, encuadrar([caja], escala, MUNDO, VENTANA), VENTANA, "0").values()];
    assert.ok(orillas.length >= 3);
    for (const a of orillas) {
      assert.ok(a.x >= 0 && a.y >= -1 && a.x + a.ancho <= VENTANA.ancho && a.y + a.alto <= VENTANA.alto + 1);
      const cerca = orillas.filter(
        (b) => Math.abs(a.x - b.x) < a.ancho && Math.abs(a.y - b.y) < a.alto - 0.01,
      );
      assert.equal(cerca.length, 1);
    }
  }
  assert.equal(orillar(tablero, encuadrar([cajas[0]], 0, MUNDO, VENTANA), VENTANA, "0").size, 0);
});

test("a far room's name does not lie over a room within reach", () => {
  const cajas = [0, 8, 18].map((x) => ({ x, y: 5, ancho: 6, alto: 4 }));
  const cuartos = Object.fromEntries(cajas.map((caja, i) => [i, { caja, puertas: [] }]));
  const tablero = { alto: 16, cuartos, cartas: cajas.map(() => ({ corto: "Estudio" })) };
  const encuadre = encuadrar([cajas[0]], 1, MUNDO, VENTANA);
  const cerca = enPantalla(cajas[1], encuadre);
  const loTapa = (iluminados) => {
    const { y, alto } = orillar(tablero, encuadre, VENTANA, "0", iluminados).get("2");
    return y < cerca.y + cerca.alto && cerca.y < y + alto;
  };
  assert.deepEqual([loTapa([]), loTapa(["1"])], [true, false]);
});

test("the record gives back who passed, and a card only where this seat saw it", () => {
  const letras = { a: "fresa", g: "chancla", m: "cocina" };
  const vista = { asiento: 0, lugares: [0, 0, 0], acta: "0agm21agm22agm-2agm01agm0", vistas: "gm" };
  const leidas = leerActa({ vista, tablero: { letras } });
  assert.deepEqual(
    leidas.map(({ pasaron, refuta, carta }) => [pasaron, refuta, carta]),
    [
      [[1], 2, "chancla"],
      [[], 2, null],
      [[0, 1], null, null],
      [[], 0, "cocina"],
      [[2], 0, null],
    ],
  );
});

test("an unrefuted suspicion names the cards not seen, and says face down only while one may be", () => {
  const cartas = {
    mora: { clase: "sospechoso", a: "a Profe Mora" },
    olla: { la: "la olla" },
    patio: { la: "el patio" },
  };
  const decir = (vistas, resto) => {
    const cuaderno = Object.fromEntries(
      Object.keys(cartas).map((c) => [c, { donde: vistas.includes(c) ? 0 : null }]),
    );
    const caso = { tablero: { cartas }, vista: { resto, apuntes: { cuaderno } } };
    return loQueNadieTiene(caso, { sospechoso: "mora", arma: "olla", cuarto: "patio" });
  };
  assert.equal(
    decir(["olla"], [null]),
    "Nadie tiene a Profe Mora ni el patio: cada carta está en el sobre o boca abajo.",
  );
  assert.equal(decir(["mora", "olla"], ["fresa"]), "Nadie tiene el patio: está en el sobre.");
  assert.match(decir(Object.keys(cartas), [null]), /ya las conocías/);
});

test("pinching out stops at the whole board, centred", () => {
  const { x, y, escala } = anclar({ x: 0, y: 0 }, { x: 90, y: 90 }, 0.01, MUNDO, VENTANA);
  assert.equal(escala, 374 / 1020);
  assert.deepEqual([Math.round(x), y], [0, (400 - 700 * escala) / 2]);
});

test("a room with everyone in it keeps them inside, figures left of detectives", () => {
  const caja = { x: 18, y: 4, ancho: 6, alto: 3 };
  const clases = { sospechoso: [..."abcdef"], arma: [..."ghijkl"] };
  const figuras = Object.fromEntries([..."abcdefghijkl"].map((id) => [id, "juegos"]));
  const todos = puestos(
    { cuartos: { juegos: { caja } }, clases },
    { figuras, lugares: Array(6).fill("juegos") },
  );
  assert.equal(new Set([...todos.values()].map(({ x, y }) => `${x} ${y}`)).size, 18);
  for (const [id, { x, y }] of todos) {
    assert.ok(y > 5 && y < 7, `${id} stands at y ${y}`);
    assert.ok(typeof id === "number" ? x > 21.2 && x < 24 : x > 18 && x < 21.2, `${id} stands at x ${x}`);
  }
});

const APUNTES = {
  cuaderno: {
    fresa: { donde: 0, tienen: [true, false] },
    mora: { donde: null, tienen: [false, null] },
    arepa: { donde: null, tienen: [false, null] },
  },
  deducciones: [{ carta: "mora", donde: 1, esta: true, porque: "Por algo." }],
};

test("taps go through the three marks and back to none", () => {
  let notas = leerNotas(null);
  const marcas = [1, 2, 3, 4].map(() => {
    notas = girarMarca(notas, "mora");
    return notas.marcas.mora;
  });
  assert.deepEqual(marcas, ["no", "si", "duda", undefined]);
});

test("saved notes that make no sense are dropped, and the assistant stays off", () => {
  assert.deepEqual(leerNotas({ marcas: { mora: "<b>", olla: "si" }, ayudante: "sí" }), {
    marcas: { olla: "si" },
    ayudante: false,
    empezado: false,
  });
  assert.deepEqual(leerNotas("basura"), { marcas: {}, ayudante: false, empezado: false });
});

test("a newcomer's assistant starts on, until they turn it off", () => {
  assert.deepEqual(
    [null, { ayudante: false }].map((notas) => leerNotas(notas, true).ayudante),
    [true, false],
  );
});

test("a seen card beats the player's mark, and deductions count only with the assistant on", () => {
  const clases = { sospechoso: ["fresa", "mora", "arepa"] };
  const sin = reunir(APUNTES, { marcas: { fresa: "si" }, ayudante: false });
  assert.deepEqual([sin.fresa.marca, sin.mora.marca, solucion(sin, clases)], ["no", null, null]);
  const con = reunir(APUNTES, { marcas: {}, ayudante: true });
  assert.deepEqual([con.mora.marca, con.mora.porque, solucion(con, clases)], ["no", "Por algo.", ["arepa"]]);
  assert.deepEqual(con.mora.columnas[1], { tiene: true, deducida: true });
});

/** A pace whose waits end only when told to. */
function ritmoManual() {
  const esperas = [];
  return { esperas, ms: (ms) => ms, esperar: () => new Promise((seguir) => esperas.push(seguir)) };
}

test("an animation that was cut ends at once and never paints afterwards", async () => {
  const base = ritmoManual();
  const compas = crearCompas({ ritmo: base }, () => false);
  let pinto = false;
  const animacion = compas.tocar(1, async () => {
    await compas.ritmo.esperar(100);
    pinto = true;
  });
  compas.cortar();
  await animacion;
  base.esperas[0]();
  await new Promise(setImmediate);
  assert.equal(pinto, false);
});

test("time to read ends with a tap or by itself, whichever comes first", async () => {
  for (const conToque of [true, false]) {
    const base = ritmoManual();
    let visible = true;
    let siguio = false;
    const compas = crearCompas({ ritmo: base }, () => visible);
    compas.darTiempo(1000);
    compas.esperarLectura().then(() => (siguio = true));
    compas.revisarLectura();
    await new Promise(setImmediate);
    assert.equal(siguio, false);
    if (conToque) {
      visible = false;
      compas.revisarLectura();
    } else base.esperas[0]();
    await new Promise(setImmediate);
    assert.equal(siguio, true);
  }
});

test("those who passed are named in agreement, with the player last", () => {
  const asientos = ["Él", "Ella", "Michi", "Ranita"].map((nombre) => ({ nombre }));
  const caso = { ctx: { asientos }, tu: 0, vista: { fase: "cerrar" } };
  const dichos = [[], [0], [1], [1, 2], [0, 1, 2]].map((pasaron) =>
    respuesta(caso, { pasaron, refuta: 3, carta: null }).replace("Ranita mostró una carta.", ""),
  );
  assert.deepEqual(dichos, [
    "",
    " Tú pasaste.",
    " Pasó Ella.",
    " Pasaron Ella y Michi.",
    " Pasaron Ella, Michi y tú.",
  ]);
});
