import assert from "node:assert/strict";
import { test } from "node:test";
import { ESCENAS, escenaFinal, quedaDe } from "../../web/escenario/escenas.js";
import { FRASES } from "../../web/escenario/frases.js";
import { crearGuion } from "../../web/escenario/guion.js";
import { CARAS, COSAS } from "../../web/escenario/hojas.js";
import { estampa } from "../../web/escenario/instante.js";
import { lugares } from "../../web/escenario/lugares.js";
import { caras, EN_REPOSO, posturaEn } from "../../web/escenario/poses.js";
import { REACCIONES } from "../../web/escenario/reacciones.js";
import { cosasEn, VUELOS } from "../../web/escenario/vuelos.js";

// Each game with lines of its own, and one with none.
const JUEGOS = [...new Set(Object.values(FRASES).flatMap(({ juegos = {} }) => Object.keys(juegos))), "otro"];
const CARINO =
  /amor|\bam[oa]s?\b|\bbes[oai]|\bpi(co|quito)|muak|coraz[oó]n|mi (vida|cielo|rey|reina|tesoro|chiqui)|(te|me) qui?er|ador|abra[cz]|consi[eé]nt|cariño|beb[eé]|bizcocho|naranja|pareja|encantas|ojitos|conquist|serenata|\p{Extended_Pictographic}/iu;
const GENERO =
  /(?<!\p{L})(él|ella|sola|(list|tranquil|solit|lind|lent|tont|brav|bob|loc|amig|mij|niñ|trampos|cansad|aburrid|perdid|segur|content)[oa]|campe[oó]na?|ganadora?|perdedora?|señora?|rey|reina|hombre|mujer)(?!\p{L})/iu;

const deAmigos = Object.values(FRASES).flatMap(({ todos, juegos = {} }) => [
  ...todos,
  ...Object.values(juegos).flat(),
]);
const dePareja = Object.values(FRASES).flatMap(({ pareja = [] }) => pareja);
const frases = [...deAmigos, ...dePareja];

function sembrar(semilla) {
  let estado = semilla;
  return () => {
    estado = (Math.imul(estado, 1664525) + 1013904223) >>> 0;
    return estado / 2 ** 32;
  };
}

/** Every part that a mode can hand out, from playing each event of each game many times. */
function papeles(neutro, asientos = 2) {
  return JUEGOS.flatMap((juego, i) => {
    const guion = crearGuion({ neutro, juego, asientos }, sembrar(i));
    return Object.keys(ESCENAS).flatMap((tipo) =>
      Array.from({ length: 120 }, () => guion.repartir(tipo, 2)).flat(),
    );
  });
}

const tieneCarino = (nombre) =>
  caras(REACCIONES[nombre]).some(({ cara }) => ["beso", "corazones"].includes(cara)) ||
  (REACCIONES[nombre].cosas ?? []).some(([cosa]) => cosa === "corazon");
const INSTANTES = Array.from({ length: 51 }, (_, i) => i / 50);
const enOrden = (numeros) => numeros.every((n, i) => n >= (numeros[i - 1] ?? 0) && n <= 1);
const ordenado = (cosas) => [...new Set(cosas)].filter(Boolean).sort();

test("there are at least 24 reactions, and no two move alike", () => {
  const movimientos = Object.values(REACCIONES).map((reaccion) =>
    JSON.stringify(INSTANTES.map((instante) => posturaEn(reaccion, instante))),
  );
  assert.ok(movimientos.length >= 24);
  assert.equal(new Set(movimientos).size, movimientos.length);
});

test("every reaction has its steps in order, and faces and props that the sheets hold", () => {
  for (const [nombre, reaccion] of Object.entries(REACCIONES)) {
    assert.ok(enOrden(reaccion.pasos.map(([cuando]) => cuando)), nombre);
    for (const { cara } of caras(reaccion)) assert.ok(CARAS.includes(cara), `${nombre}: ${cara}`);
    for (const [cosa, vuelo, desde = 0, hasta = 1] of reaccion.cosas ?? []) {
      assert.ok(COSAS.includes(cosa) && vuelo in VUELOS && desde < hasta, `${nombre}: ${cosa}`);
    }
  }
});

test("every copy of a prop has its path in order", () => {
  for (const [nombre, { copias = 1, puntos }] of Object.entries(VUELOS)) {
    for (let i = 0; i < copias; i++)
      assert.ok(enOrden(puntos(i).map(([cuando]) => Math.min(cuando, 1))), nombre);
  }
});

test("every reaction ends at rest with its props gone, having shown each, and never leaves a joint undefined", () => {
  for (const [nombre, reaccion] of Object.entries(REACCIONES)) {
    assert.deepEqual([posturaEn(reaccion, 1), cosasEn(reaccion, 1)], [EN_REPOSO, []], nombre);
    const cosas = INSTANTES.flatMap((instante) => cosasEn(reaccion, instante));
    const esperadas = (reaccion.cosas ?? []).map(([cosa]) => cosa);
    assert.deepEqual(ordenado(cosas.map((cosa) => cosa.nombre)), ordenado(esperadas), nombre);
    const numeros = [
      ...INSTANTES.flatMap((instante) => Object.values(posturaEn(reaccion, instante))),
      ...cosas.flatMap(({ x, y, escala, giro }) => [x, y, escala, giro]),
    ];
    assert.ok(numeros.every(Number.isFinite), nombre);
  }
});

test("a doll at rest breathes and blinks, and with reduced motion only its face changes", () => {
  const vida = (quieto) =>
    Array.from({ length: 200 }, (_, i) => estampa({ cara: "normal" }, null, 85 * i, quieto));
  assert.deepEqual(ordenado(vida(false).map(({ cara }) => cara)), ["normal", "parpadeo"]);
  assert.equal(new Set(vida(false).map(({ aliento }) => aliento)).size, 11);
  const [quieto, ...demas] = vida(true);
  for (const otro of demas) assert.deepEqual(otro, quieto);
  const acto = { reaccion: REACCIONES.campeon, instante: 0.2 };
  assert.deepEqual(estampa({ cara: "normal" }, acto, 500, true), { ...quieto, cara: "estrellas" });
});

test("the couple can see every reaction and hear every line", () => {
  const todos = papeles(false);
  assert.deepEqual(ordenado(todos.map(({ reaccion }) => reaccion)), ordenado(Object.keys(REACCIONES)));
  assert.deepEqual(ordenado(todos.map(({ frase }) => frase)), ordenado(frases));
});

test("friends get every neutral line, and no other line, kiss or heart", () => {
  const todos = papeles(true);
  assert.deepEqual(ordenado(todos.map(({ frase }) => frase)), ordenado(deAmigos));
  assert.deepEqual(ordenado(todos.map(({ reaccion }) => reaccion)).filter(tieneCarino), []);
});

test("the friends' dolls at the couple's own table do not flirt", () => {
  assert.deepEqual(papeles(false, 3), papeles(true, 3));
});

test("no neutral line has a pet name, a kiss or a heart", () => {
  assert.deepEqual(
    deAmigos.filter((frase) => CARINO.test(frase)),
    [],
  );
  // The same sieves do catch what is meant for the couple.
  assert.ok(dePareja.filter((frase) => CARINO.test(frase)).length > 0.75 * dePareja.length);
  assert.deepEqual(Object.keys(REACCIONES).filter(tieneCarino), ["beso", "flechazo"]);
});

test("no line assumes a gender", () => {
  assert.ok(GENERO.test("¿Estás lista?") && GENERO.test("Él gana"));
  assert.deepEqual(
    frases.filter((frase) => GENERO.test(frase)),
    [],
  );
});

test("friends alone have over 150 lines, and every line is different and fits a bubble", () => {
  assert.ok(deAmigos.length >= 150);
  assert.equal(new Set(frases).size, frases.length);
  assert.deepEqual(
    frases.filter((frase) => frase.length > 34),
    [],
  );
});

test("a long match repeats no line", () => {
  const guion = crearGuion({ neutro: false, juego: "parchis" }, sembrar(7));
  const tipos = Object.keys(ESCENAS).filter((tipo) => ESCENAS[tipo].habla < 1);
  const dichas = Array.from({ length: 2000 }, (_, i) => guion.repartir(tipos[i % tipos.length], 1))
    .flat()
    .flatMap(({ frase }) => frase ?? []);
  assert.ok(dichas.length > 150);
  assert.equal(new Set(dichas).size, dichas.length);
});

test("a sent kiss always speaks, and repeats only after all its lines", () => {
  const guion = crearGuion({ neutro: false, juego: "dados" }, sembrar(3));
  const vuelta = () => FRASES.beso.pareja.map(() => guion.repartir("beso", 1)[0].frase);
  const primera = vuelta();
  assert.deepEqual(ordenado(primera), ordenado(FRASES.beso.pareja));
  assert.deepEqual(vuelta(), primera);
});

test("about half of the events of play bring a bubble", () => {
  const azar = sembrar(5);
  const tipos = Object.keys(ESCENAS).filter((tipo) => ESCENAS[tipo].habla < 1);
  const conGlobo = Array.from({ length: 2000 }, (_, i) =>
    crearGuion({ neutro: false, juego: "dados" }, azar).repartir(tipos[i % tipos.length], 1),
  ).filter((reparto) => reparto.some(({ frase }) => frase));
  assert.ok(conGlobo.length > 800 && conGlobo.length < 1200, String(conGlobo.length));
});

test("an unknown event has no scene, even one named like a property of every object", () => {
  const guion = crearGuion({ neutro: false, juego: "dados" });
  for (const tipo of ["volar", "constructor", "__proto__", undefined])
    assert.equal(guion.escena(tipo), undefined);
});

test("a crown stays on through every reaction, once, and with reduced motion too", () => {
  for (const [nombre, reaccion] of Object.entries(REACCIONES)) {
    for (const quieto of [false, true]) {
      const { cosas } = estampa({ cara: "feliz", adorno: "corona" }, { reaccion, instante: 0.5 }, 0, quieto);
      assert.equal(cosas.filter((cosa) => cosa.nombre === "corona").length, 1, nombre);
    }
  }
});

test("this phone's doll stands first, and partners stand together, facing each other", () => {
  const fila = (...mesa) =>
    lugares(...mesa)
      .map((sitio, asiento) => ({ asiento, ...sitio }))
      .sort((a, b) => a.lugar - b.lugar)
      .map(({ asiento, lado, equipo }) => `${asiento}${lado > 0 ? ">" : "<"}${equipo ?? ""}`)
      .join(" ");
  assert.equal(fila(2, 1, [[0], [1]]), "1> 0<");
  assert.equal(fila(4, 2, []), "2> 3> 0< 1<");
  assert.equal(
    fila(4, 3, [
      [0, 2],
      [1, 3],
    ]),
    "3>0 1<0 0>1 2<1",
  );
});

/** A letter a seat: g won, p lost, and a capital where the AI finished in a person's place. */
function premiar(letras, { empate = false, dolidos = [] } = {}) {
  const puestos = [...letras].map((letra, asiento) => ({
    asiento,
    gana: /g/i.test(letra),
    suplido: /[GP]/.test(letra),
  }));
  const premiacion = { puestos, empate, dolidos };
  return {
    ...escenaFinal(premiacion),
    adornos: puestos.map(({ asiento }) => quedaDe(premiacion, asiento).adorno),
  };
}

test("a loss is acted by whoever lost, with no confetti from anyone", () => {
  const { tipo, actores, adornos } = premiar("pg", { dolidos: [0] });
  assert.deepEqual([tipo, actores, adornos], ["pierde", [0], ["nube", "corona"]]);
  const cosas = [...ESCENAS.pierde.hace, ...ESCENAS.pierde.responde].flatMap(
    (r) => REACCIONES[r].cosas ?? [],
  );
  assert.ok(cosas.length > 0 && cosas.every(([cosa]) => cosa !== "confeti"));
});

test("a team wins together, and a tie between two of three crowns nobody", () => {
  assert.deepEqual(premiar("gpgp"), {
    tipo: "ganan",
    actores: [0, 2],
    otros: [1, 3],
    adornos: ["corona", undefined, "corona", undefined],
  });
  const { tipo, otros, adornos } = premiar("gpg", { empate: true });
  assert.deepEqual([tipo, otros, adornos.filter(Boolean)], ["empate", [1], []]);
});

test("a doll whose seat the AI finished neither wears the crown nor claims the win", () => {
  const { tipo, adornos } = premiar("pGp");
  assert.deepEqual([tipo, adornos[1]], ["gana_la_ia", "antena"]);
  assert.deepEqual(premiar("Gpgp").actores, [2, 0]);
});
