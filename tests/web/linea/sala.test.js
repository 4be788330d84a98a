import assert from "node:assert/strict";
import { test } from "node:test";
import { limpiarNombre } from "../../../web/linea/acuerdo/forma.js";
import { MAX_GENTE } from "../../../web/linea/acuerdo/sala.js";
import { JUEGO, Mundo, perfil, TelefonoDeSala, terminaronIgual } from "./simulador.js";

async function salaDe(cuantos, asientos = 2) {
  const mundo = new Mundo(7);
  const todos = [];
  for (let n = 0; n < cuantos; n++) {
    todos.push(new TelefonoDeSala(mundo, `id${n}`).abrir());
    const { pagina } = todos[n];
    if (n) pagina.presentarse(perfil("Ana"));
    else pagina.fundar(perfil("Ana"), JUEGO, { largo: 12, asientos });
    await mundo.pasar(1);
  }
  return { mundo, todos };
}

test("a name keeps its accents and emoji, on one line of twenty characters", () => {
  assert.equal(limpiarNombre('  <b>Ana</b> & "Leo" '), '<b>Ana</b> & "Leo"');
  assert.equal(limpiarNombre("Ñoño\n\u202e José"), "Ñoño José");
  assert.equal(limpiarNombre("👩‍👩‍👧‍👦".repeat(25)), "👩‍👩‍👧‍👦".repeat(20));
  assert.equal(limpiarNombre("á".repeat(21)), "á".repeat(20));
});

test("a full room and a removed friend stay shut, and a freed place is taken", async () => {
  const { mundo, todos } = await salaDe(MAX_GENTE + 1);
  const [anfitrion, sacado] = todos;
  assert.deepEqual(
    todos.filter(({ pagina }) => !pagina.dentro),
    [todos.at(-1)],
  );
  anfitrion.pagina.sacar(sacado.id);
  await mundo.pasar(10);
  assert.deepEqual(
    todos.filter(({ pagina }) => !pagina.dentro),
    [sacado],
  );
});

test("only the host's word counts", async () => {
  const { mundo, todos } = await salaDe(3);
  todos[1].pagina.sacar("id2");
  todos[1].pagina.empezar("p");
  await mundo.pasar(3);
  for (const { pagina } of todos) assert.deepEqual([pagina.acta.gente.length, pagina.registro], [3, null]);
});

test("a reload keeps the host, a long absence passes the room on, and its founder gets it back", async () => {
  const { mundo, todos } = await salaDe(3);
  const anfitriones = () => [...new Set(mundo.conectados.map(({ pagina }) => pagina.acta.anfitrion))];
  todos[0].cerrar();
  await mundo.pasar(10);
  assert.deepEqual(anfitriones(), ["id0"]);
  await mundo.pasar(15);
  assert.deepEqual(anfitriones(), ["id1"]);
  todos[0].abrir();
  await mundo.pasar(3);
  assert.deepEqual(anfitriones(), ["id0"]);
});

test("when the host leaves, one phone plays the AIs and the host's seat", async () => {
  const { mundo, todos } = await salaDe(3, 4);
  const [anfitrion, ...quedan] = todos;
  anfitrion.pagina.sentar(3, "dificil");
  anfitrion.pagina.empezar("p");
  await mundo.pasar(3);
  anfitrion.pagina.salir();
  anfitrion.cerrar();
  await mundo.pasar(3);
  assert.deepEqual(
    quedan.map(({ replica }) => replica.mios),
    [[0, 1, 3], [2]],
  );
  assert.deepEqual(
    quedan[1].replica.puestos.map(({ ia }) => ia),
    ["normal", null, null, "dificil"],
  );
});

test("a latecomer watches, and the evening's score counts each win once", async () => {
  const { mundo, todos } = await salaDe(2);
  for (const telefono of todos) telefono.ganas = 1;
  todos[0].pagina.empezar("p");
  await mundo.pasar(1);
  const tarde = new TelefonoDeSala(mundo, "tarde").abrir();
  tarde.pagina.presentarse(perfil("Leo"));
  assert.ok(await mundo.hasta(() => terminaronIgual([...todos, tarde])));
  todos[0].cerrar();
  todos[0].abrir();
  await mundo.pasar(5);
  assert.equal(tarde.pagina.asiento, null);
  const [ganador] = tarde.registro.fin.ganadores;
  assert.deepEqual(
    tarde.pagina.acta.gente.map(({ ganadas }) => ganadas),
    [0, 1, 2].map((a) => Number(a === ganador)),
  );
});
