// Rooms of friends.

import "../apoyo/sitio.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { asientosDe, conSitioPara, MAX_GENTE } from "../../../web/acuerdo/acta.js";
import { limpiarNombre } from "../../../web/comun/nombres.js";
import { SITIO } from "../../../web/comun/sitio.js";
import { leerCodigo } from "../../../web/linea/sala/codigo.js";
import { crearDisco } from "../apoyo/telefono.js";
import { avanzar, escribir, linea, salaDe, salaEnJuego } from "./escenas.js";
import { Mundo } from "./mundo.js";
import { CORTA, iguales, perfil, TelefonoDeSala, terminaronIgual } from "./telefonos.js";

const anfitriones = (mundo) => [...new Set(mundo.conectados.map(({ pagina }) => pagina.acta.anfitrion))];

test("a name keeps its accents and emoji, on one line of twenty characters", () => {
  assert.equal(limpiarNombre('  <b>Ana</b> & "Leo" '), '<b>Ana</b> & "Leo"');
  assert.equal(limpiarNombre("Ñoño\n\u202e José"), "Ñoño José");
  assert.equal(limpiarNombre("👩‍👩‍👧‍👦".repeat(25)), "👩‍👩‍👧‍👦".repeat(20));
  assert.equal(limpiarNombre("á".repeat(21)), "á".repeat(20));
});

test("a host's screen hears of the host's own word at once, and not at the next beat", async () => {
  const { todos } = await salaEnJuego();
  const { pagina } = todos[0];
  const oidas = [];
  pagina.alCambiar(() => oidas.push(pagina.acta.jugando));
  pagina.suspender();
  assert.deepEqual(oidas, [false]);
});

test("a mangled code opens the room that was meant", () => {
  for (const texto of [
    "abcde.",
    " ab-cde ",
    "«ABCDE»,",
    "abcde)",
    "Ven: https://x.co/mesa.html?sala=abcde. ¡Ya!",
  ])
    assert.equal(leerCodigo(texto), "ABCDE");
  for (const texto of ["abcd", "abcdef", "abcd0", "abcdé"]) assert.equal(leerCodigo(texto), null);
});

test("a full room and a removed friend stay shut, and a freed place is taken", async () => {
  const { mundo, todos } = await salaDe(MAX_GENTE + 1);
  const [anfitrion, sacado] = todos;
  const fuera = () => todos.filter(({ pagina }) => !pagina.dentro).map(({ quien }) => quien);
  assert.deepEqual(fuera(), [todos.at(-1).quien]);
  anfitrion.pagina.sacar(sacado.quien);
  await mundo.pasar(10);
  assert.deepEqual(fuera(), [sacado.quien]);
});

test("friends who ask together for one doll get different ones, and keep them", async () => {
  const { mundo, todos } = await salaDe(1);
  for (const id of ["b", "c"]) new TelefonoDeSala(mundo, id).abrir().pagina.presentarse(perfil(id));
  await mundo.pasar(3);
  const { gente, version } = todos[0].pagina.acta;
  for (const que of ["muneco", "color"]) assert.equal(new Set(gente.map((amigo) => amigo[que])).size, 3);
  await mundo.pasar(30);
  assert.equal(todos[0].pagina.acta.version, version);
});

test("a doll keeps its clothes in a room, and they do not pass to the one given in its place", async () => {
  const { mundo, todos } = await salaDe(1);
  const ella = { muneco: "ella", color: SITIO.colores.Rosado, aspecto: { sombrero: "boina" } };
  for (const id of ["b", "c"]) {
    new TelefonoDeSala(mundo, id).abrir().pagina.presentarse({ nombre: id, ...ella });
    await mundo.pasar(3);
  }
  const { gente, version } = todos[0].pagina.acta;
  assert.deepEqual(
    gente.map(({ aspecto }) => aspecto),
    [undefined, ella.aspecto, undefined],
  );
  await mundo.pasar(30);
  assert.equal(todos[0].pagina.acta.version, version);
});

test("at Parqués, whoever chose a house's colour is not seated at another", async () => {
  const { mundo, todos } = await salaDe(1);
  const [{ pagina }] = todos;
  pagina.elegir("parques", { jugadores: 4 });
  for (const color of ["Rosado", "Morado"]) {
    const quien = { nombre: color, muneco: "michi", color: SITIO.colores[color] };
    new TelefonoDeSala(mundo, color).abrir().pagina.presentarse(quien);
    await mundo.pasar(3);
  }
  const colorDe = (id) => asientosDe(pagina.acta).find(({ persona }) => persona === id).color;
  assert.deepEqual([pagina.yo, "Rosado"].map(colorDe), [SITIO.colores.Verde, SITIO.colores.Rosado]);
  assert.ok(pagina.acta.puestos.includes("Morado"));
});

test("every game seats a room at each of its sizes, with AIs of any level", async () => {
  const { mundo, todos } = await salaDe(2);
  const [{ pagina }] = todos;
  for (const [juego, ficha] of Object.entries(SITIO.juegos)) {
    for (let n = ficha.asientos[0]; n <= ficha.asientos[1]; n++) {
      pagina.elegir(juego, conSitioPara(juego, {}, n));
      for (const [a, puesto] of pagina.acta.puestos.entries())
        if (!pagina.amigo(puesto)) pagina.sentar(a, ["facil", "normal", "dificil"][a % 3]);
      const asientos = asientosDe(pagina.acta);
      for (const que of ["muneco", "color"]) assert.equal(new Set(asientos.map((a) => a[que])).size, n);
      await mundo.esperar(pagina.empezar());
      await mundo.pasar(1);
      assert.deepEqual(todos[1].pagina.partida.cabecera.asientos, asientos);
      pagina.suspender();
    }
  }
});

test("only the host's word counts", async () => {
  const { mundo, todos } = await salaDe(3);
  todos[1].pagina.sacar("id2");
  todos[1].pagina.empezar();
  await mundo.pasar(3);
  for (const { pagina } of todos) assert.deepEqual([pagina.acta.gente.length, pagina.partida], [3, null]);
});

test("a guest who speaks for a host who is here is refused", async () => {
  const { mundo, todos } = await salaDe(3);
  const [anfitrion, { pagina }, testigo] = todos;
  await mundo.pasar(5);
  Object.assign(pagina, { acta: { ...pagina.acta, version: 999, juego: "mancala" } }).presencia.anunciar();
  assert.ok(
    !(await mundo.hasta(() => [anfitrion, testigo].some((otro) => otro.pagina.acta.juego !== "cajas"), 10)),
  );
  assert.equal(pagina.acta.juego, "cajas");
});

test("a host who is here is not deposed in the middle of a match", async () => {
  const { mundo, todos } = await salaEnJuego();
  const { pagina } = todos[2];
  Object.assign(pagina, { acta: { ...pagina.acta, anfitrion: "id2", mandato: 9 } }).presencia.anunciar();
  assert.ok(
    !(await mundo.hasta(() => todos.slice(0, 2).some((otro) => otro.pagina.acta.anfitrion !== "id0"), 5)),
  );
});

test("a reload keeps the host, a long absence passes the room on, and its founder gets it back", async () => {
  const { mundo, todos } = await salaDe(3);
  todos[0].cerrar();
  await mundo.pasar(10);
  assert.deepEqual(anfitriones(mundo), ["id0"]);
  await mundo.pasar(15);
  assert.deepEqual(anfitriones(mundo), ["id1"]);
  todos[0].abrir();
  await mundo.pasar(3);
  assert.deepEqual(anfitriones(mundo), ["id0"]);
});

test("when the host leaves, one phone plays the AIs and the host's seat", async () => {
  const { mundo, todos } = await salaDe(3, { ...CORTA, jugadores: 4 });
  const [anfitrion, ...quedan] = todos;
  anfitrion.pagina.sentar(3, "dificil");
  anfitrion.pagina.empezar();
  await mundo.pasar(3);
  anfitrion.pagina.salir();
  anfitrion.cerrar();
  await mundo.pasar(3);
  const [uno, dos] = quedan.map(({ escritor }) => escritor);
  assert.deepEqual(
    quedan[1].replica.puestos.map(({ ia, escritor }) => [ia, escritor]),
    [
      ["normal", uno],
      [null, uno],
      [null, dos],
      ["dificil", uno],
    ],
  );
});

test("one who comes back alone and gives the host's seat to the AI plays the host's AIs too", async () => {
  const { mundo, todos } = await salaDe(2, { ...CORTA, jugadores: 3 });
  const [anfitrion, solo] = todos;
  anfitrion.pagina.sentar(2, "facil");
  anfitrion.pagina.empezar();
  await mundo.pasar(2);
  anfitrion.cerrar();
  solo.abrir();
  await mundo.pasar(20);
  assert.equal(solo.jugadas.length, 0);
  solo.pagina.darALaIa(0);
  await avanzar([solo], 24);
});

/** C leaves at move 6, and A and B play on to move 20 with the AI in that seat. */
async function sinCaro() {
  const { mundo, todos } = await salaEnJuego();
  const [ana, beto, caro] = todos;
  caro.cerrar();
  await mundo.pasar(3);
  beto.pagina.darALaIa(2);
  await avanzar([ana, beto], 20);
  return { mundo, todos, ana, beto, caro, compartidas: ana.movidas };
}

for (const jugadas of [0, 3, 16]) {
  test(`one who comes back alone, gives the others' seats to the AI and plays ${jugadas} moves takes none of theirs away`, async () => {
    const { mundo, todos, ana, beto, caro, compartidas } = await sinCaro();
    ana.cerrar();
    beto.cerrar();
    caro.abrir();
    await mundo.pasar(3);
    for (const asiento of [0, 1]) await mundo.esperar(caro.pagina.darALaIa(asiento));
    await avanzar([caro], 6 + jugadas);
    ana.abrir();
    beto.abrir();
    await mundo.pasar(10);
    assert.deepEqual([ana.movidas, beto.movidas], [compartidas, compartidas]);
    // A long game of one's own is not dropped unasked either.
    assert.equal(Boolean(caro.replica.disputa), jugadas === 16);
    beto.replica.escoger(true);
    await avanzar(todos, 20);
    assert.deepEqual([caro.movidas, caro.copias.length], [compartidas, Number(jugadas === 16)]);
  });
}

test("«Volver a mi puesto» on a slow link takes no move away, and gets the seat", async () => {
  const { mundo, todos } = await salaEnJuego({ lado: 5 });
  const [ana, beto, caro] = todos;
  caro.cerrar();
  await mundo.pasar(3);
  await mundo.esperar(beto.pagina.darALaIa(2));
  Object.assign(caro, { retraso: 700 }).abrir();
  await mundo.pasar(5);
  let mayor = 0;
  for (const telefono of todos) telefono.ganas = 0.3;
  caro.pagina.volverAMiPuesto();
  const vigilar = () => {
    assert.ok(ana.movidas.length >= mayor && todos.every(({ replica }) => !replica.disputa));
    mayor = ana.movidas.length;
  };
  assert.ok(await mundo.hasta(() => terminaronIgual(todos), 400, vigilar));
  assert.equal(ana.replica.puestos[2].ia, null);
});

for (const [que, entrada] of Object.entries({
  "resigns for": { t: "rendirse", asiento: 0 },
  withdraws: { t: "retirarse", asiento: 0, ia: "normal" },
  "moves for": linea(9),
  "hands the AI the seat of": { t: "relevo", asiento: 0, ia: "normal", pluma: "x" },
})) {
  test(`a guest who ${que} someone who is here is refused, also by the others`, async () => {
    const { mundo, todos } = await salaEnJuego();
    const [ana, beto, caro] = todos;
    const antes = ana.partida.huella();
    assert.equal(await escribir(caro, entrada), "hecho");
    await mundo.pasar(10);
    assert.deepEqual([ana.partida.huella(), beto.partida.huella()], [antes, antes]);
  });
}

test("with three, one who gives up loses and the rest go on with the AI", async () => {
  const { mundo, todos } = await salaEnJuego();
  const [ana, beto, caro] = todos;
  await mundo.esperar(beto.replica.rendirse(1));
  await mundo.pasar(1);
  await beto.irse();
  await avanzar([ana, caro], 24);
  assert.equal(caro.partida.guardada.desenlace.resultados[1], "pierde");
  assert.deepEqual([ana.movidas.length, ana.pagina.amigo("id1").ganadas], [24, 0]);
});

test("guests are told who ended a match, until the next one", async () => {
  const { mundo, todos } = await salaEnJuego();
  todos[0].pagina.suspender();
  await mundo.pasar(1);
  assert.deepEqual([todos[2].pagina.acta.terminadaPor, todos[2].pagina.partida], ["Ana", null]);
  todos[0].pagina.empezar();
  await mundo.pasar(2);
  assert.ok(iguales(todos) && todos[2].pagina.acta.terminadaPor === null);
});

test("a host who comes back from an earlier match does not bring it back", async () => {
  const { mundo, todos } = await salaEnJuego();
  const [ana, beto, caro] = todos;
  caro.cerrar();
  ana.pagina.suspender();
  ana.pagina.sentar(2, "facil");
  ana.pagina.empezar({ id: "q" });
  await mundo.pasar(2);
  await avanzar([ana, beto], 5);
  for (const telefono of [ana, beto]) telefono.cerrar();
  caro.abrir();
  await mundo.pasar(3);
  await mundo.esperar(caro.pagina.darALaIa(0));
  for (const telefono of [ana, beto]) telefono.abrir();
  await mundo.pasar(5);
  assert.ok(iguales(todos) && caro.pagina.partida.id === "q" && caro.movidas.length === 5);
});

test("a latecomer watches, and the evening's score counts each win once", async () => {
  const { mundo, todos } = await salaDe(2);
  for (const telefono of todos) telefono.ganas = 1;
  todos[0].pagina.empezar();
  await mundo.pasar(1);
  const tarde = new TelefonoDeSala(mundo, "tarde").abrir();
  tarde.pagina.presentarse(perfil("Leo"));
  assert.ok(await mundo.hasta(() => terminaronIgual([...todos, tarde])));
  todos[0].abrir();
  await mundo.pasar(5);
  assert.equal(tarde.partida.yo, null);
  const [ganador] = tarde.partida.fin.ganadores;
  assert.deepEqual(
    tarde.pagina.acta.gente.map(({ ganadas }) => ganadas),
    [0, 1, 2].map((a) => Number(a === ganador)),
  );
});

test("a room and its match that format 1 stored go on", async () => {
  const mundo = new Mundo();
  const ids = ["ana", "beto"];
  const gente = ids.map((id) => ({ ...perfil(id), id, ganadas: 1 }));
  const asientos = ids.map((id) => ({ ...perfil(id), ia: null }));
  const comun = { id: "p", juego: "cajas", reglas: 1, opciones: CORTA, empieza: 0, asientos };
  const mesa = { juego: "cajas", opciones: CORTA, puestos: ids, partida: "p", jugando: true, ronda: 3 };
  const acta = { mandato: 0, version: 9, anfitrion: "ana", gente, sacados: [], ...mesa };
  const extra = { linea: { ...comun, ronda: 3, personas: ids, plumas: ids } };
  const todos = ids.map((id, yo) => {
    const partida = {
      formato: 1,
      ...comun,
      modo: "linea",
      semilla: "1",
      jugadas: [linea(0)].slice(yo),
      fin: null,
    };
    const disco = crearDisco({
      escritor: id,
      "mesa:linea:sala": { codigo: "ABCDE", acta, perfil: perfil(id) },
      "mesa:partida:sala:ABCDE": { formato: 1, partida, yo, notas: null, extra, fecha: 1 },
    });
    return Object.assign(new TelefonoDeSala(mundo, id), { disco }).abrir();
  });
  await avanzar(todos, 24);
  assert.equal(todos[1].jugadas.length, 24);
  assert.equal(
    todos[1].pagina.acta.gente.reduce((suma, { ganadas }) => suma + ganadas, 0),
    3,
  );
});
