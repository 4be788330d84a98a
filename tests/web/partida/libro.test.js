import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { empezar, ganar } from "../apoyo/mesas.js";
import { abrirTelefono } from "../apoyo/telefono.js";

const { apuestaQueSigue, cobrarVale, contarApuesta, vales } = await import("../../../web/libro/apuestas.js");
const { bolsa, contraLaIa, marcador, resultados } = await import("../../../web/libro/cuentas.js");
const { PAGINAS } = await import("../../../web/libro/libro.js");
const { cambiarPerfil, perfilDe } = await import("../../../web/libro/perfil.js");

function pasar(de, a) {
  for (let i = 0; i < PAGINAS; i++) a.libro.unir(structuredClone(de.libro.pagina(i)));
}

function pareja(grupo = "nuestro", [el, ella] = [abrirTelefono(), abrirTelefono()]) {
  el.libro.emparejar(grupo, "el");
  ella.libro.emparejar(grupo, "ella");
  const cruzar = () => [pasar(el, ella), pasar(ella, el)];
  return { el, ella, cruzar };
}

test("the score counts only matches between the two, and the AI's are kept by level", async () => {
  const telefono = abrirTelefono();
  await ganar(telefono, 0);
  await ganar(telefono, 1, { modo: "ia", nivel: "normal" });
  await ganar(telefono, 0, { modo: "ia", nivel: "facil" });
  const { libro } = telefono;
  assert.deepEqual(marcador(libro), [1, 0, 0]);
  assert.deepEqual(
    ["facil", "normal", "dificil"].map((nivel) => contraLaIa(libro, "el", nivel)),
    ["g", "p", ""],
  );
  assert.equal(contraLaIa(libro, "ella", "normal"), "");
});

test("copies merge to the same entries in any order, and merging never touches the wage", async () => {
  const telefonos = [abrirTelefono(), abrirTelefono(), abrirTelefono()];
  for (const [i, telefono] of telefonos.entries()) {
    await ganar(telefono, i % 2);
    await ganar(telefono, i % 2, { id: "la-misma" });
    telefono.libro.emparejar("nuestro");
    cambiarPerfil(telefono.libro, "el", { nombre: `Nombre ${i}` });
  }
  const unidos = ["012", "021", "102", "120", "201", "210"].map((orden) => {
    const otro = abrirTelefono();
    otro.libro.emparejar("nuestro");
    for (const i of orden + orden) pasar(telefonos[i], otro);
    return otro;
  });
  for (const { libro, sueldo } of unidos) {
    assert.deepEqual(
      [libro.entradas, libro.huellas()],
      [unidos[0].libro.entradas, unidos[0].libro.huellas()],
    );
    assert.deepEqual([bolsa(libro), sueldo()], [40, 0]);
  }
});

test("the game's own ending outranks a resignation, and a correction pays only the difference", async () => {
  const { el } = pareja();
  const linea = { grupo: "nuestro", ronda: 1, escritores: ["a", "b"] };
  const partida = await empezar(el, { juego: "cajas", modo: "linea", opciones: { lado: 3 }, linea });
  await partida.anexar(partida.huella(), [{ t: "rendirse", asiento: 0 }]);
  assert.deepEqual([el.sueldo(), marcador(el.libro)], [6, [0, 1, 0]]);
  // Twelve horizontals and three verticals close nothing; the sixteenth line begins a run that takes all nine.
  const lineas = [...Array(12).keys(), 12, 16, 20, 13, 14, 15, 17, 18, 19, 21, 22, 23];
  await partida.anexar(
    partida.huella(0),
    lineas.map((linea) => ({ t: "linea", linea })),
    { cortar: true },
  );
  assert.deepEqual([partida.fin, el.sueldo(), marcador(el.libro)], [{ ganadores: [1] }, 6, [0, 1, 0]]);

  const otra = await empezar(el, { juego: "cajas", modo: "linea", opciones: { lado: 3 }, linea, empieza: 1 });
  await otra.anexar(otra.huella(), [{ t: "rendirse", asiento: 0 }]);
  await otra.anexar(
    otra.huella(0),
    lineas.map((linea) => ({ t: "linea", linea })),
    { cortar: true },
  );
  assert.deepEqual([el.sueldo(), marcador(el.libro), bolsa(el.libro)], [18, [1, 1, 0], 36]);
  assert.deepEqual(el.partidas.archivo.de(otra.id).partida.fin, { ganadores: [0] });
});

test("the entries are read from storage once, and again when another tab's write is announced", () => {
  const una = abrirTelefono();
  const otra = abrirTelefono({ disco: una.disco });
  una.libro.fijar("color", "rojo");
  assert.equal(una.libro.dato("color"), "rojo");
  const lectura = mock.method(una.disco, "getItem");
  assert.equal(una.libro.entradas, una.libro.entradas);
  assert.equal(lectura.mock.callCount(), 0);

  otra.libro.fijar("color", "verde");
  una.partidas.refrescar();
  assert.equal(una.libro.dato("color"), "verde");
  // A write that comes before the announcement neither loses the other tab's nor loses to it.
  for (const color of ["lila", "gris"]) otra.libro.fijar("color", color);
  otra.libro.comprar("gorro", 5);
  una.libro.fijar("color", "azul");
  assert.deepEqual([una.libro.dato("color"), [...una.libro.compras()]], ["azul", [["gorro", 5]]]);
});

test("entries travel only within their pairing, and a couple that pairs again keeps its history", async () => {
  const { el, ella, cruzar } = pareja();
  await ganar(el, 0);
  cruzar();
  el.libro.emparejar(null);
  assert.deepEqual(marcador(el.libro), [1, 0, 0]);
  const conOtra = pareja("otro", [abrirTelefono({ disco: el.disco }), abrirTelefono()]);
  conOtra.cruzar();
  assert.deepEqual([resultados(conOtra.el.libro), resultados(conOtra.ella.libro)], [[], []]);
  pareja("de-nuevo", [el, ella]).cruzar();
  assert.deepEqual(
    [marcador(el.libro), marcador(ella.libro)],
    [
      [1, 0, 0],
      [1, 0, 0],
    ],
  );
});

test("two phones that spend the same coins both keep their things, and the purse shows 0 until made up", async () => {
  const { el, ella, cruzar } = pareja();
  await ganar(el, 0);
  cruzar();
  el.libro.comprar("ruana", 8);
  ella.libro.comprar("gafas", 9);
  cruzar();
  assert.deepEqual(
    [[...ella.libro.compras().keys()].sort(), bolsa(el.libro), el.sueldo()],
    [["gafas", "ruana"], 0, 10],
  );
  await ganar(el, 0);
  assert.equal(bolsa(el.libro), 3);
});

test("what is not an entry is refused whole, and a name stays a line of text", () => {
  const { libro } = pareja().el;
  for (const malas of [
    null,
    [],
    { "x:1": 1 },
    { "c:a": 1, "c:b": -1 },
    { "p:a": [1] },
    { "d:a": [1, "x", "y".repeat(3000)] },
  ]) {
    assert.equal(libro.unir(malas), false);
  }
  assert.deepEqual(libro.entradas, {});
  libro.unir({ "d:nombre:el": [1, "x", `<b>Juan</b>\n${"a".repeat(50)}`], "d:nombre:ella": [1, "x", 7] });
  assert.deepEqual(
    [perfilDe(libro, "el").nombre, perfilDe(libro, "ella").nombre],
    ["<b>Juan</b> aaaaaaaa", "Ella"],
  );
});

test("a best of three leaves a voucher on both phones until it is marked paid", async () => {
  let reloj = 1_800_000_000_000;
  const ahora = () => (reloj += 60_000);
  const { el, ella, cruzar } = pareja("nuestro", [abrirTelefono({ ahora }), abrirTelefono()]);
  const apuesta = { id: "a1", texto: "Lavar la loza", victorias: 2 };
  for (const ganador of [1, 0]) await ganar(el, ganador, { apuesta });
  assert.deepEqual([vales(el.libro), apuestaQueSigue(el.libro, apuesta)], [[], apuesta]);
  assert.match(contarApuesta(el.libro, "a1"), /van 1\s–\s1/);
  await ganar(el, 1, { apuesta });
  cruzar();
  assert.deepEqual(
    [contarApuesta(ella.libro, "a1"), apuestaQueSigue(ella.libro, apuesta)],
    ["Él debe: Lavar la loza", null],
  );
  assert.equal(vales(ella.libro).length, 1);
  cobrarVale(ella.libro, "a1");
  cruzar();
  assert.deepEqual(vales(el.libro), []);
});

test("ten years of two matches a day fit in 750 kB, and no page passes 60 kB", async () => {
  const { el, ella } = pareja();
  const fila = el.libro.filaDe((await ganar(el, 0, { juego: "parchis2" })).id);
  const pagina = { grupos: { nuestro: {} }, pagado: {} };
  for (let n = 1; n < 7300; n++) {
    const id = ((BigInt(n) * 0x9e3779b97f4a7c15n) % 2n ** 64n).toString(16);
    pagina.grupos.nuestro[`p:${id}`] = fila.with(6, 400);
    pagina.pagado[id] = 10;
  }
  el.almacen.escribirJuntos(el.libro.alRecibir([pagina]).cambios);
  const pesos = el.almacen.claves("mesa:libro:").map((clave) => el.disco.getItem(clave).length);
  assert.ok(pesos.reduce((a, b) => a + b) < 750_000 && Math.max(...pesos) < 60_000, String(pesos));
  pasar(el, ella);
  assert.deepEqual(
    [marcador(abrirTelefono({ disco: ella.disco }).libro), bolsa(ella.libro)],
    [[7300, 0, 0], 73_000],
  );
});
