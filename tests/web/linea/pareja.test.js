// A couple whose phones are open together.

import "../apoyo/sitio.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { marcador } from "../../../web/libro/cuentas.js";
import { cambiarPerfil, perfilDe } from "../../../web/libro/perfil.js";
import { crearDisco } from "../apoyo/telefono.js";
import { aMedias, aparte, avanzar, enElMenu, escribir, linea } from "./escenas.js";
import { Mundo } from "./mundo.js";
import { CORTA, iguales, SECRETO, TelefonoDePareja, terminaronIgual } from "./telefonos.js";

test("an invitation waits through its sender's reload until it is declined", async () => {
  const { mundo, el, ella } = await enElMenu();
  ella.cerrar();
  el.invitar();
  await mundo.pasar(60);
  el.abrir();
  ella.abrir();
  assert.ok(await mundo.hasta(() => ella.recibida, 2));
  ella.pagina.invitaciones.rechazar(ella.recibida);
  await mundo.pasar(2);
  assert.deepEqual([el.novedades, el.enviada, ella.recibida], [["rechazada"], null, null]);
});

test("a live first pairing knows the partner's name as soon as it knows the partner", async () => {
  const mundo = new Mundo(3);
  const el = new TelefonoDePareja(mundo, "el").abrir();
  cambiarPerfil(el.libro, "el", { nombre: "Juan" });
  const ella = new TelefonoDePareja(mundo, "ella").abrir();
  await mundo.pasar(0.5);
  assert.equal(perfilDe(ella.libro, "el").nombre, "Juan");
});

test("of two crossed invitations the lowest id wins", async () => {
  const { mundo, el, ella } = await enElMenu();
  el.invitar({ id: "b" });
  ella.invitar({ id: "a" });
  await mundo.pasar(3);
  for (const { partida, novedades, enviada } of [el, ella])
    assert.deepEqual([partida.id, novedades, enviada], ["a", ["lista"], null]);
});

test("each phone has its own seed, and none travels", async () => {
  const { mundo, el, ella } = await enElMenu();
  const dichos = [];
  const difundir = mundo.difundir.bind(mundo);
  mundo.difundir = (autor, mensaje) => dichos.push(JSON.stringify(mensaje)) && difundir(autor, mensaje);
  el.invitar({ semilla: "987654321987" });
  await mundo.hasta(() => ella.recibida);
  ella.aceptar();
  await mundo.pasar(2);
  assert.ok(iguales([el, ella]));
  assert.equal(el.partida.cabecera.semilla, "987654321987");
  for (const { partida } of [el, ella]) assert.ok(!dichos.join().includes(partida.cabecera.semilla));
});

test("a phone that lost its storage and invites gets the unfinished match instead", async () => {
  const { mundo, el, ella } = await aMedias();
  const antes = ella.jugadas;
  el.cerrar();
  el.disco = crearDisco();
  el.abrir().invitar();
  assert.ok(!(await mundo.hasta(() => ella.recibida, 5)));
  assert.deepEqual([el.partida.id, el.jugadas.slice(0, -1)], ["p", antes]);
  assert.ok(el.puede);
});

test("an unfinished match is replaced only once both have agreed, and does not come back", async () => {
  const { mundo, el, ella } = await aMedias();
  const tableta = Object.assign(new TelefonoDePareja(mundo, "ella"), { juega: false }).abrir();
  await mundo.pasar(3);
  tableta.cerrar();
  el.invitar({ reemplazar: true, id: "q" });
  await mundo.pasar(5);
  assert.deepEqual([el.partida.id, ella.partida.id, tableta.partida.id], ["p", "p", "p"]);
  ella.aceptar();
  await mundo.pasar(2);
  assert.deepEqual([el.partida.id, ella.partida.id], ["q", "q"]);
  el.rendirse();
  await mundo.pasar(2);
  for (const telefono of [el, ella]) Object.assign(telefono, { juega: false }).abrir();
  tableta.abrir();
  await mundo.pasar(8);
  assert.deepEqual([el.partida.id, ella.partida.id, tableta.partida.id], ["q", "q", null]);
});

test("a resignation made alone reaches the other phone before the next invitation does", async () => {
  const { mundo, el, ella } = await aMedias();
  ella.cerrar();
  el.rendirse();
  await mundo.pasar(1);
  el.invitar();
  await mundo.pasar(60);
  ella.abrir();
  assert.ok(await mundo.hasta(() => ella.recibida, 5));
  assert.deepEqual([ella.partida.fin, ella.sueldo()], [{ ganadores: [1] }, 12]);
});

for (const [cual, jugadas] of Object.entries({
  finished: [linea(9), { t: "rendirse", asiento: 0 }],
  unfinished: [linea(9)],
})) {
  test(`an old phone's ${cual} match of a later round does not replace the live one`, async () => {
    const { mundo, el, ella } = await aMedias(12);
    const [huella, { cabecera }] = [el.partida.huella(), el.partida];
    const viejo = Object.assign(new TelefonoDePareja(mundo, "el"), { juega: false, conRed: false }).abrir();
    const otra = { ...cabecera, id: "vieja", linea: { ...cabecera.linea, ronda: 9 } };
    await mundo.esperar(viejo.partida.empezar(otra, { yo: 0, jugadas }));
    viejo.red(true);
    await mundo.pasar(8);
    assert.deepEqual([el.partida.huella(), ella.partida.huella()], [huella, huella]);
    assert.ok(el.puede && !ella.pagina.enOtra("cajas"));
    if (cual === "unfinished") {
      assert.equal(viejo.partida.id, "vieja");
      await mundo.esperar(viejo.pagina.pasarseALaOtra("cajas"));
      await mundo.pasar(2);
      assert.deepEqual(viejo.copias[0].partida.jugadas, jugadas);
    }
    assert.equal(viejo.partida.huella(), huella);
  });
}

test("a match stays with its pairing: a new partner gets none of it, and the old one finds it again", async () => {
  const { mundo, el, ella } = await aMedias();
  const huella = el.partida.huella();
  el.secreto = "a".repeat(32);
  el.abrir();
  const otra = Object.assign(new TelefonoDePareja(mundo, "ella"), { secreto: el.secreto }).abrir();
  await mundo.pasar(8);
  assert.deepEqual([el.partida.id, otra.partida.id], [null, null]);
  el.secreto = SECRETO;
  el.abrir();
  assert.equal(el.partida.huella(), huella);
  await avanzar([el, ella], 6);
});

test("two resignations made apart settle as one result, and the winner is paid as one", async () => {
  const { el, ella } = await aMedias();
  await aparte([el, ella], () => [el.rendirse(), ella.rendirse()]);
  assert.ok(terminaronIgual([el, ella]));
  const [ganador] = el.partida.fin.ganadores;
  assert.deepEqual([el.sueldo(), ella.sueldo()], ganador ? [6, 12] : [12, 6]);
  for (const { libro } of [el, ella]) assert.deepEqual(marcador(libro), [1 - ganador, ganador, 0]);
});

test("of two resignations the one after more moves stands in the ledger too, though its log is shorter", async () => {
  const { el, ella } = await aMedias();
  await aparte([el, ella], async () => {
    const delegar = (si) => ({ t: "delegar", asiento: 1, si });
    await escribir(ella, delegar(1), delegar(0), { t: "rendirse", asiento: 1 });
    await escribir(el, linea(9), { t: "rendirse", asiento: 0 });
  });
  assert.ok(terminaronIgual([el, ella]));
  for (const { libro } of [el, ella]) assert.deepEqual(marcador(libro), [0, 1, 0]);
  assert.equal(ella.sueldo(), 12);
});

test("a resignation made without knowing of the last move goes after it", async () => {
  const { el, ella } = await aMedias();
  await aparte([el, ella], () => [el.jugar(), ella.rendirse()]);
  assert.ok(terminaronIgual([el, ella]));
  assert.deepEqual(
    [ella.movidas.length, ella.partida.fin, el.sueldo(), ella.sueldo()],
    [5, { ganadores: [0] }, 12, 6],
  );
});

test("the game's own ending outranks a resignation made without knowing of it", async () => {
  const { el, ella } = await aMedias(23);
  const [mueve, otro] = el.puede ? [el, ella] : [ella, el];
  await aparte([el, ella], () => [mueve.jugar(), otro.rendirse()]);
  assert.ok(terminaronIgual([el, ella]));
  const { desenlace } = otro.partida.guardada;
  assert.equal(desenlace.rendido, null);
  for (const { partida, sueldo, fila, partidas } of [el, ella]) {
    assert.equal(sueldo(), desenlace.resultados[partida.yo] === "gana" ? 12 : 6);
    assert.equal(fila[7], partida.huella().slice(0, 8));
    assert.deepEqual(
      partidas.archivo.todas().map(({ partida }) => partida.jugadas),
      [partida.jugadas],
    );
  }
});

for (const primero of ["phone", "tablet"]) {
  test(`a tablet left at the menu hides no invitation and pauses no match, with the ${primero} heard first`, async () => {
    const mundo = new Mundo();
    const [ella, el, tableta] = ["ella", "el", "el"].map((rol) => new TelefonoDePareja(mundo, rol));
    tableta.juega = false;
    for (const telefono of primero === "phone" ? [ella, el, tableta] : [ella, tableta, el]) {
      telefono.abrir();
      await mundo.pasar(1);
    }
    el.invitar();
    assert.ok(await mundo.hasta(() => ella.recibida, 2));
    ella.aceptar();
    await mundo.pasar(2);
    el.ganas = ella.ganas = 0.2;
    await mundo.hasta(
      () => ella.partida.fin,
      200,
      () => assert.equal(ella.pagina.situacion, "aqui"),
    );
    await mundo.pasar(2);
    assert.ok(terminaronIgual([el, ella, tableta]) && ella.jugadas.length === 24);
  });
}

test("a displaced phone's unsent move is dropped, and the seat stays with whichever opened it last", async () => {
  const { mundo, el, ella } = await aMedias();
  el.red(false);
  el.jugar();
  await mundo.pasar(1);
  el.cerrar();
  const nuevo = new TelefonoDePareja(mundo, "el").abrir();
  assert.ok(await mundo.hasta(() => nuevo.jugar()));
  await mundo.pasar(1);
  Object.assign(el, { conRed: true }).abrir();
  assert.ok(!(await mundo.hasta(() => mundo.telefonos.some(({ replica }) => replica.disputa), 10)));
  assert.ok(iguales([el, ella, nuevo]) && el.jugadas[4].t === "relevo");
  // Opening the match is asking for the seat, so now it is the newer phone that stops.
  assert.deepEqual(
    [el, nuevo].map(({ replica }) => replica.pretende(0)),
    [true, false],
  );
});

test("a displaced phone's move that the partner holds is not dropped unasked", async () => {
  const { mundo, el, ella } = await aMedias();
  const tableta = Object.assign(new TelefonoDePareja(mundo, "el"), { juega: false }).abrir();
  await mundo.pasar(3);
  await aparte([tableta], async () => {
    await avanzar([el, ella], 5);
    await escribir(tableta, { t: "relevo", asiento: 0, ia: null, pluma: tableta.escritor }, linea(9));
  });
  for (const telefono of [el, ella])
    assert.deepEqual([telefono.jugadas.at(-1), telefono.replica.disputa.causa], [linea(4), "bifurca"]);
});

/** Both hold another move of Él's, as after a lost save. */
async function bifurcadas(...deElla) {
  const { mundo, el, ella } = await aMedias();
  await aparte([el, ella], async () => {
    await escribir(el, linea(9));
    await escribir(ella, linea(10), ...deElla);
  });
  assert.deepEqual(
    [el, ella].map((t) => [t.replica.disputa.causa, t.movidas.at(-1), t.puede]),
    [
      ["bifurca", linea(9), false],
      ["bifurca", linea(10), false],
    ],
  );
  return { mundo, el, ella };
}

for (const propia of [true, false]) {
  test(`copies that both went on stop, a pick of ${propia ? "one's own" : "the other"} travels, and the other is kept`, async () => {
    const { mundo, el, ella } = await bifurcadas();
    ella.replica.escoger(propia);
    await mundo.pasar(2);
    const [gana, pierde] = propia ? [ella, el] : [el, ella];
    assert.ok(iguales([el, ella]) && !el.replica.disputa && !ella.replica.disputa);
    assert.deepEqual([pierde.movidas.at(-1), gana.copias.length], [linea(propia ? 10 : 9), 0]);
    assert.deepEqual(
      pierde.copias.map(({ partida }) => partida.jugadas.at(-1)),
      [linea(propia ? 9 : 10)],
    );
    await avanzar([el, ella], 7);
  });

  test(`of two crossed picks of ${propia ? "one's own" : "the other"} the lower hash wins`, async () => {
    const { el, ella } = await bifurcadas();
    const [menor] = [el, ella].map(({ partida }) => partida.huella()).sort();
    for (const telefono of [el, ella]) telefono.replica.escoger(propia);
    await el.mundo.pasar(5);
    assert.deepEqual([el.partida.huella(), ella.partida.huella()], [menor, menor]);
  });
}

test("a finished copy that is not picked leaves the score, and the match's real ending is paid once", async () => {
  const { mundo, el, ella } = await bifurcadas({ t: "rendirse", asiento: 1 });
  assert.deepEqual(marcador(el.libro), [1, 0, 0]);
  el.replica.escoger(true);
  await mundo.pasar(5);
  for (const { libro, partida } of [el, ella])
    assert.deepEqual([marcador(libro), partida.fin], [[0, 0, 0], null]);
  el.rendirse();
  await mundo.pasar(5);
  for (const { libro } of [el, ella]) assert.deepEqual(marcador(libro), [0, 1, 0]);
  assert.deepEqual([el.sueldo(), ella.sueldo()], [6, 12]);
});

const AJENAS = {
  "a resignation": [{ t: "rendirse", asiento: 0 }],
  "a resignation signed by an unknown device": [{ t: "rendirse", asiento: 0, pluma: "x" }],
  "a move": [linea(9)],
  "a change of device, and a move": [{ t: "relevo", asiento: 0, ia: null, pluma: "x" }, linea(9)],
  "a change to the AI": [{ t: "relevo", asiento: 0, ia: "facil", pluma: "x" }],
  "a delegation": [{ t: "delegar", asiento: 0, si: 1 }],
};
for (const [que, entradas] of Object.entries(AJENAS)) {
  for (const via of ["live", "through the mailbox"]) {
    test(`${que} for the other seat is refused, ${via}`, async () => {
      const { mundo, el, ella } = await aMedias(4, { correo: "bien" });
      const huella = el.partida.huella();
      if (via !== "live") el.cerrar();
      assert.equal(await escribir(ella, ...entradas), "hecho");
      if (via !== "live") {
        await ella.irse();
        await mundo.pasar(1);
        el.abrir();
      }
      await mundo.pasar(10);
      assert.deepEqual([el.partida.huella(), el.sueldo()], [huella, 0]);
    });
  }
}

test("a player who turns down entries made in their name goes on, and so does the phone that had them", async () => {
  const { mundo, el, ella } = await aMedias();
  await escribir(ella, { t: "rendirse", asiento: 0 });
  assert.ok(await mundo.hasta(() => el.replica.disputa?.causa === "rechazado", 10));
  el.replica.escoger(true);
  await mundo.pasar(3);
  await avanzar([el, ella], 6);
  for (const { libro, partida } of [el, ella])
    assert.deepEqual([marcador(libro), partida.fin], [[0, 0, 0], null]);
});

test("a seat that changes hands at entry 0 cuts no history", async () => {
  const { mundo, el, ella } = await aMedias(8);
  const antes = el.jugadas;
  const relevo = { t: "relevo", asiento: 1, ia: null, pluma: ella.escritor };
  await mundo.esperar(ella.partida.anexar(ella.partida.huella(0), [relevo, relevo], { cortar: true }));
  await mundo.pasar(8);
  assert.deepEqual([el.jugadas, el.replica.disputa], [antes, null]);
  ella.abrir();
  await mundo.pasar(2);
  assert.deepEqual(ella.jugadas, antes);
});

test("a phone whose last save was lost takes its own move back from the partner", async () => {
  const { mundo, el, ella } = await aMedias();
  const antes = el.disco.copiar();
  await avanzar([el, ella], 5);
  el.cerrar();
  Object.assign(el, { disco: crearDisco(antes), ganas: 1 }).abrir();
  await mundo.pasar(10);
  assert.ok(iguales([el, ella]) && !el.replica.disputa && el.jugadas.length === 5);
});

test("the phone that moved last plays the AIs that follow, and the other does once it has gone", async () => {
  const { mundo, el, ella } = await aMedias(1, {}, { opciones: { ...CORTA, jugadores: 4 } });
  ella.jugar();
  await mundo.pasar(1);
  assert.deepEqual([el.partida.turno, el.puede, ella.puede], [2, false, true]);
  ella.jugar();
  await mundo.pasar(1);
  await ella.irse();
  assert.ok(await mundo.hasta(() => el.puede, 5));
  assert.equal(el.partida.turno, 3);
  await avanzar([el], 5);
  ella.abrir();
  await avanzar([el, ella], 24);
});

test("with AIs beside them, one who gives up loses and the other plays on", async () => {
  const { el, ella } = await aMedias(4, {}, { opciones: { ...CORTA, jugadores: 3 } });
  ella.rendirse();
  await el.mundo.pasar(1);
  await ella.irse();
  await avanzar([el], 24);
  ella.abrir();
  await el.mundo.pasar(3);
  assert.ok(terminaronIgual([el, ella]));
  assert.deepEqual([ella.partida.guardada.desenlace.resultados[1], ella.sueldo()], ["pierde", 6]);
});

test("the ledger travels live, also one of many pages", async () => {
  const { mundo, el, ella } = await enElMenu({ perdida: 0.3 });
  const compras = Array.from({ length: 3000 }, (_, i) => [`c:cosa-${i}`, i % 50]);
  el.libro.unir(Object.fromEntries(compras));
  ella.libro.fijar("nombre:ella", "Mari");
  assert.ok(await mundo.hasta(() => el.pagina.cuentas.resumen === ella.pagina.cuentas.resumen, 60));
  assert.deepEqual(
    [el.libro.dato("nombre:ella"), ella.libro.compras().size, ella.sueldo()],
    ["Mari", 3000, 0],
  );
  assert.ok(mundo.mayor < 32_000);
});

test("a match and an invitation that format 1 stored go on", async () => {
  const mundo = new Mundo();
  const asientos = [
    { nombre: "Él", muneco: "el", color: "#5b8fd6", ia: null },
    { nombre: "Ella", muneco: "ella", color: "#e86a8a", ia: null },
  ];
  const comun = { id: "p", juego: "cajas", reglas: 1, opciones: { lado: 3 }, empieza: 0, asientos };
  const extra = { linea: { ...comun, ronda: 1, personas: ["el", "ella"], plumas: ["suyo0", "suyo1"] } };
  const [el, ella] = ["el", "ella"].map((rol, yo) => {
    const jugadas = [linea(0), linea(1), linea(2)].slice(0, 3 - yo);
    const partida = { formato: 1, ...comun, modo: "linea", semilla: `${yo}`, jugadas, fin: null };
    const invitacion = {
      id: "q",
      juego: "mancala",
      opciones: {},
      empieza: 1,
      reemplaza: null,
      pluma: "suyo0",
    };
    const disco = crearDisco({
      escritor: `suyo${yo}`,
      "mesa:linea:pareja": { formato: 1, secreto: SECRETO, rol, confirmado: true },
      "mesa:linea:invitaciones": { invitacion: yo ? null : invitacion, cerradas: [] },
      "mesa:partida:cajas:linea": { formato: 1, partida, yo, notas: null, extra, fecha: 1 },
    });
    return Object.assign(new TelefonoDePareja(mundo, rol), { disco }).abrir();
  });
  await avanzar([el, ella], 24);
  assert.equal(el.jugadas.length, 24);
  el.juego = ella.juego = "mancala";
  ella.aceptar();
  await mundo.pasar(2);
  assert.ok(iguales([el, ella]) && el.partida.id === "q" && ella.puede);
});
