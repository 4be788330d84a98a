import assert from "node:assert/strict";
import { test } from "node:test";
import { empezar, ganar, jugarEntera, tras } from "../apoyo/mesas.js";
import { abrirTelefono, jugarHasta } from "../apoyo/telefono.js";

const SUELDO = "nuestro-hogar-sueldo";
const RANURA = "mesa:partida:mancala:ia";
const LINEAS_DE_UN_EMPATE = [
  5, 35, 12, 19, 15, 10, 30, 21, 8, 11, 39, 0, 28, 14, 38, 18, 22, 31, 27, 24, 17, 32, 7, 26, 37, 13, 2, 1,
  33, 16, 29, 36, 23, 6, 34, 4, 3, 25, 9, 20,
];
const DIA = 86_400_000;

test("a move is saved before anyone hears of it, and one made on a stale position is dropped", async () => {
  const telefono = abrirTelefono();
  const partida = await empezar(telefono);
  const guardadas = [];
  partida.alCambiar(({ autor }) =>
    guardadas.push([autor, JSON.parse(telefono.disco.getItem(RANURA)).partida.jugadas.length]),
  );
  const { cuadro } = partida;
  const jugadas = [0, 1].map((hoyo) => partida.jugar({ t: "sembrar", hoyo }, cuadro));
  assert.deepEqual(await Promise.all(jugadas), [true, false]);
  assert.deepEqual(guardadas, [["aqui", 1]]);
  assert.equal(telefono.partidas.de("mancala:ia"), partida);
});

test("entries are taken whole or not at all, and never cut the log unasked", async () => {
  const partida = await jugarHasta(await empezar(abrirTelefono()), tras(6));
  const [antes, inicio] = [partida.jugadas, partida.huella(0)];
  const otra = [{ t: "sembrar", hoyo: (antes[0].hoyo + 1) % 6 }];
  const rendicion = { t: "rendirse", asiento: 1 };
  assert.equal(await partida.anexar(inicio, antes.slice(0, 3)), "repetido");
  assert.equal(await partida.anexar("ninguna", otra), "falta");
  assert.equal(await partida.anexar(inicio, otra), "bifurca");
  assert.equal(await partida.anexar(partida.huella(), [rendicion, rendicion]), "ilegal");
  assert.equal(
    await partida.anexar(partida.huella(), [rendicion], { admite: ([{ asiento }]) => asiento === 0 }),
    "rechazado",
  );
  assert.equal(partida.jugadas, antes);
  assert.equal(await partida.anexar(inicio, otra, { cortar: true }), "hecho");
  assert.deepEqual(partida.jugadas, otra);
  assert.equal(partida.huella(0), inicio);
});

test("a tab that was overtaken is told, and cannot write over the newer log", async () => {
  const una = abrirTelefono();
  const partida = await empezar(una);
  let perdida = 0;
  partida.tomar(() => perdida++, new AbortController().signal);
  const { cuadro } = partida;
  const enOtra = await jugarHasta(abrirTelefono({ disco: una.disco }).partidas.de("mancala:ia"), tras(4));
  assert.equal(await partida.jugar({ t: "sembrar", hoyo: 0 }, cuadro), false);
  assert.deepEqual([perdida, partida.jugadas], [1, enOtra.jugadas]);
});

test("coming back to a match hands the table what it missed, once", async () => {
  const telefono = abrirTelefono();
  const entera = await jugarHasta(
    await empezar(abrirTelefono(), { juego: "dados" }),
    (p) => p.jugadas.length > 5 && p.turno === 0,
  );
  const partida = await empezar(telefono, { juego: "dados" });
  await partida.anexar(partida.huella(), entera.jugadas, { autor: "linea" });
  partida.tomar(() => {}, new AbortController().signal);
  const perdidos = [];
  for (let vez = 0; vez < 2; vez++) await partida.retomar((_, perdido) => perdidos.push(perdido));
  assert.deepEqual(new Set(perdidos[0].avance.escenas.map(({ relato }) => relato.asiento)), new Set([1]));
  assert.equal(perdidos[1], null);
});

test("a match with a source of chance of its own plays those dice, and is neither saved nor paid", async () => {
  const telefono = abrirTelefono();
  const { cabecera } = await empezar(abrirTelefono(), { juego: "dados" });
  const suelta = telefono.partidas.suelta((m) => (m.t === "tirar" ? { ...m, dados: [6, 6, 6, 6, 6] } : null));
  await suelta.empezar(cabecera, { yo: 0 });
  await suelta.jugar({ t: "tirar", guardar: [] }, suelta.cuadro);
  await suelta.anexar(suelta.huella(), [{ t: "rendirse", asiento: 1 }]);
  assert.deepEqual([suelta.jugadas[0].dados, telefono.disco.copiar()], [[6, 6, 6, 6, 6], {}]);
});

test("every result pays by the table, once", async () => {
  const telefono = abrirTelefono();
  const ia = (nivel) => ({ quien: "ia", nivel });
  const casos = [
    [{ nivel: "facil" }, 1, 8],
    [{ nivel: "normal" }, 1, 15],
    [{ nivel: "dificil" }, 1, 25],
    [{ nivel: "dificil" }, 0, 2],
    [{ modo: "local" }, 0, 10],
    [
      { juego: "dados", opciones: { jugadores: 3 }, puestos: [{ quien: "el" }, ia("dificil"), ia("facil")] },
      1,
      8,
    ],
    [{ juego: "dados", modo: "local", opciones: { jugadores: 5 } }, 0, 10],
  ];
  for (const [como, seRinde, premio] of casos) {
    telefono.disco.setItem(SUELDO, "100");
    const partida = await empezar(telefono, como);
    await partida.anexar(partida.huella(), [{ t: "rendirse", asiento: seRinde }]);
    await abrirTelefono({ disco: telefono.disco }).partidas.de(partida.ranura).cargar();
    assert.equal(telefono.sueldo(), 100 + premio, JSON.stringify(como));
  }
});

test("a tie against the AI pays 4, and a team's win is a win by its rivals' level", async () => {
  const solo = abrirTelefono();
  const empate = await empezar(solo, { juego: "cajas", opciones: { lado: 4 } });
  const lineas = LINEAS_DE_UN_EMPATE.map((linea) => ({ t: "linea", linea }));
  await empate.anexar(empate.huella(), lineas);
  assert.deepEqual([empate.fin, solo.sueldo()], [{ ganadores: [0, 1] }, 4]);
  const [normal, facil] = ["normal", "facil"].map((nivel) => ({ quien: "ia", nivel }));
  const parques = { juego: "parques", opciones: { jugadores: 4, parejas: "si", ritmo: "rapido" } };
  // One match, lived from each of its teams.
  const [uno, otro] = [abrirTelefono(), abrirTelefono()];
  const { jugadas, fin } = await jugarEntera(uno, {
    ...parques,
    puestos: [{ quien: "el" }, normal, facil, normal],
  });
  const misma = await empezar(otro, { ...parques, puestos: [normal, { quien: "el" }, normal, facil] });
  await misma.anexar(misma.huella(), jugadas);
  assert.deepEqual([uno.sueldo(), otro.sueldo()], fin.ganadores.includes(0) ? [15, 2] : [2, 15]);
});

test("with storage full, finishing a match again after each reload pays it once", async () => {
  let telefono = abrirTelefono();
  const { disco } = telefono;
  await ganar(telefono, 0);
  await ganar(telefono, 1);
  await jugarHasta(await empezar(telefono, { modo: "local" }), tras(4));
  disco.lleno = true;
  for (let vez = 0; vez < 2; vez++) {
    telefono = abrirTelefono({ disco });
    await jugarHasta(telefono.partidas.de("mancala:local"));
    assert.match(telefono.avisos[0], /No se está guardando/);
    assert.equal(disco.getItem(SUELDO), "20");
  }
  disco.lleno = false;
  // The prize that had to wait goes with the next entry.
  telefono.libro.fijar("algo", 1);
  assert.equal(disco.getItem(SUELDO), "30");
  await jugarHasta(abrirTelefono({ disco }).partidas.de("mancala:local"));
  assert.equal(disco.getItem(SUELDO), "30");
});

test("a match that was saved as finished but never paid is paid when the page next opens", async () => {
  const { disco } = abrirTelefono();
  const otro = abrirTelefono();
  await ganar(otro, 0);
  disco.setItem("mesa:partida:mancala:local", otro.disco.getItem("mesa:partida:mancala:local"));
  for (let vez = 0; vez < 2; vez++) abrirTelefono({ disco }).partidas.aMedias();
  assert.equal(disco.getItem(SUELDO), "10");
});

test("with the archive full and the clock set back, every new match is kept", async () => {
  let reloj = 1_800_000_000_000;
  const telefono = abrirTelefono({ ahora: () => ++reloj });
  const ids = [];
  for (let n = 0; n < 55; n++) {
    if (n === 50) reloj -= DIA;
    ids.unshift((await ganar(telefono, 0)).id);
  }
  assert.deepEqual(
    telefono.partidas.archivo.todas().map(({ partida }) => partida.id),
    ids.slice(0, 50),
  );
});

for (const [caso, danar, causa] of [
  ["cut", (texto) => texto.slice(0, -30), /dañados/],
  ["of a newer format", (texto) => texto.replace('"formato":2', '"formato":3'), /versión más nueva/],
  ["of newer rules", (texto) => texto.replace('"reglas":1', '"reglas":9'), /versión más nueva/],
  ["with an illegal move", (texto) => texto.replace('"hoyo":', '"hoyo":2'), /jugada 1 no vale/],
  ["with a colour that is a URL", (texto) => texto.replace("#5b8fd6", "url(x.png)"), /no es un color/],
]) {
  test(`a save ${caso} is reported and kept aside as it was`, async () => {
    const { disco, ...antes } = abrirTelefono();
    await jugarHasta(await empezar(antes), tras(4));
    const texto = danar(disco.getItem(RANURA));
    disco.setItem(RANURA, texto);
    const telefono = abrirTelefono({ disco });
    const partida = telefono.partidas.de("mancala:ia");
    await partida.cargar().catch(() => {});
    assert.match(telefono.avisos[0], causa);
    assert.equal(partida.guardada, null);
    assert.deepEqual(
      telefono.almacen.claves("mesa:apartado:").map((clave) => JSON.parse(disco.getItem(clave)).texto),
      [texto],
    );
  });
}
