// The review's bookkeeping, on the real rules.

import "./apoyo/sitio.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { pedir } from "./apoyo/motor.js";

const { contar, titular } = await import("../../web/maestro/frases.js");
const { Revisor } = await import("../../web/maestro/revisor.js");

const SIEMPRE = new AbortController().signal;
const ASIENTOS = [
  { nombre: "Él", muneco: "el", color: "#5b8fd6", ia: null },
  { nombre: "Ella", muneco: "ella", color: "#e86a8a", ia: "facil" },
];
const cabecera = await pedir("partida.crear", {
  ...{
    id: "1",
    juego: "cajas",
    modo: "ia",
    opciones: { lado: 3 },
    semilla: "1",
    asientos: ASIENTOS,
    empieza: 0,
  },
});
const conLineas = (lineas) => ({
  ...cabecera,
  jugadas: lineas.map((linea) => ({ t: "linea", linea })),
  fin: null,
});
const TODAS = Array.from({ length: 24 }, (_, i) => (7 * i) % 24);

function espiar(partida, apuntes) {
  const pedidos = [];
  const revisor = new Revisor(
    partida,
    (nombre, argumentos) => {
      pedidos.push({ nombre, ...structuredClone(argumentos) });
      return pedir(nombre, argumentos);
    },
    Promise.resolve(apuntes && JSON.parse(JSON.stringify(apuntes))),
  );
  return { revisor, pedidos };
}

const enFrio = espiar(conLineas(TODAS));
const vistas = [];
enFrio.revisor.orden = [1, 0];
enFrio.revisor.alAvanzar(() => vistas.push(enFrio.revisor.resumidas));
await Promise.all([enFrio.revisor.trabajar(SIEMPRE), enFrio.revisor.trabajar(SIEMPRE)]);

test("a cold review shows itself as it goes, and is not worked out twice", async () => {
  const { revisor, pedidos } = enFrio;
  assert.ok(revisor.entero && vistas.some((n) => n > 0 && n < 24) && vistas.at(-1) === 24);
  const comentadas = pedidos
    .filter(({ nombre }) => nombre === "maestro.comentar")
    .map(({ posicion, jugadas }) => (posicion?.n ?? 0) + jugadas.length);
  assert.ok(comentadas.length > 4);
  assert.equal(new Set(comentadas).size, comentadas.length);
  const hechos = pedidos.length;
  revisor.seguir(conLineas(TODAS));
  await revisor.trabajar(SIEMPRE);
  assert.equal(pedidos.length, hechos);
});

test("the reader's moves get their long look before the other seat's", () => {
  const { revisor, pedidos } = enFrio;
  const asientos = pedidos
    .filter(({ nombre }) => nombre === "maestro.comentar")
    .map(({ posicion, jugadas }) => (posicion?.n ?? 0) + jugadas.length - 1)
    .map((jugada) => revisor.apuntes.medidas.find(({ n }) => n === jugada).asiento);
  assert.match(asientos.join(""), /^1+0+$/);
});

test("one kept from an earlier visit asks for nothing, and holds only as far as its log does", async () => {
  const { apuntes, revision } = enFrio.revisor;
  const misma = espiar(conLineas(TODAS), apuntes);
  await misma.revisor.trabajar(SIEMPRE);
  assert.deepEqual([misma.pedidos, JSON.stringify(misma.revisor.revision)], [[], JSON.stringify(revision)]);

  const otroFinal = conLineas([...TODAS.slice(0, 18), TODAS[22], TODAS[21]]);
  const [otra, sinApuntes] = [espiar(otroFinal, apuntes), espiar(otroFinal)];
  await Promise.all([otra, sinApuntes].map(({ revisor }) => revisor.trabajar(SIEMPRE)));
  assert.deepEqual(otra.revisor.revision, sinApuntes.revisor.revision);
  assert.equal(otra.pedidos.find(({ nombre }) => nombre === "maestro.medir").posicion.n, 12);
});

test("one kept up through play and an undo is the same review", async () => {
  const { revisor, pedidos } = espiar(conLineas([...TODAS.slice(0, 18), TODAS[22], TODAS[21]]));
  await revisor.trabajar(SIEMPRE);
  pedidos.length = 0;
  revisor.seguir(conLineas(TODAS));
  await revisor.trabajar(SIEMPRE);
  assert.deepEqual(revisor.revision, enFrio.revisor.revision);
  assert.equal(pedidos.find(({ nombre }) => nombre === "maestro.medir").posicion.n, 12);
});

test("an answer about a log that has since been cut is dropped", async () => {
  const { revisor, pedidos } = espiar(conLineas([...TODAS.slice(0, 18), TODAS[22], TODAS[21]]));
  const trabajo = revisor.trabajar(SIEMPRE);
  while (!pedidos.length) await null;
  revisor.seguir(conLineas(TODAS));
  await trabajo;
  assert.deepEqual(revisor.revision, enFrio.revisor.revision);
});

test("the dolls' glance is kept, unless it failed or was of another move", async () => {
  const partida = conLineas(TODAS.slice(0, 3));
  const { revisor, pedidos } = espiar(partida);
  const { cuadro } = await pedir("partida.abrir", { partida: conLineas([]), mira: 0 });
  const vistazo = pedir("partida.opinar", {
    partida: cabecera,
    posicion: cuadro.posicion,
    jugada: partida.jugadas[0],
  });
  const fallido = Promise.reject(new Error("the table closed"));
  fallido.catch(() => {});
  revisor.guardar(0, partida.jugadas[0], vistazo);
  revisor.guardar(1, partida.jugadas[1], fallido);
  revisor.guardar(2, partida.jugadas[0], vistazo);
  await revisor.trabajar(SIEMPRE);
  assert.deepEqual(pedidos[0].sabidas, { 0: await vistazo });
});

test("«tú» is never the AI, someone at a shared phone, or anyone in a shared replay", () => {
  const comentario = { hiciste: "Cerraste.", hizo: "{0} cerró." };
  const propia = { partida: conLineas([]), yo: 0 };
  const entreDos = { ...propia.partida, modo: "local", asientos: ASIENTOS.map((a) => ({ ...a, ia: null })) };
  assert.equal(contar(propia, 0, comentario), "Cerraste.");
  assert.equal(contar({ ...propia, yo: 1 }, 1, comentario), "Él cerró.");
  assert.equal(contar({ ...propia, ajena: true }, 0, comentario), "Él cerró.");
  assert.equal(contar({ partida: entreDos, yo: 0 }, 0, comentario), "Él cerró.");
});

test("a seat that the AI finished is not named as its person's win", () => {
  const partida = { ...conLineas([]), fin: { ganadores: [0] } };
  assert.equal(
    titular({ partida, desenlace: { suplidos: [0], resultados: ["pierde", "pierde"] } }),
    "Ganó la IA, por Él",
  );
});
