// Format 1, and moving to another phone.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { empezar, ganar, jugarEntera, tras } from "../apoyo/mesas.js";
import { RAIZ } from "../apoyo/sitio.js";
import { abrirTelefono, crearDisco, jugarHasta } from "../apoyo/telefono.js";

const { anteriores, bolsa, contraLaIa, marcador, resultados } = await import("../../../web/libro/cuentas.js");
const { grupoDe, leerVinculo } = await import("../../../web/libro/vinculo.js");
const { dudasDe, exportar, importar, leerCopia } = await import("../../../web/partida/copia.js");

const SUELDO = "nuestro-hogar-sueldo";
const leer = (nombre) => readFileSync(`${RAIZ}tests/guardados/${nombre}`, "utf8");
const formato1 = () => JSON.parse(leer("formato-1.json"));
const conRol = (rol, resto = {}) =>
  abrirTelefono({ disco: crearDisco({ "mesa:ajustes": { formato: 2, rol }, ...resto }) });
const comoEstaba = ({ registros, sueldo }) => crearDisco({ ...registros, [SUELDO]: String(sueldo) });

async function traer(telefono, texto, respuestas) {
  const copia = await leerCopia(texto, telefono.partidas);
  const dudas = dudasDe(copia, telefono.partidas);
  importar(copia, telefono.partidas, respuestas);
  return dudas;
}

for (const nombre of readdirSync(`${RAIZ}tests/guardados`).filter((archivo) =>
  /^formato-\d+\.json$/.test(archivo),
)) {
  test(`all of ${nombre} opens whole, from storage and from the file, and plays on`, async () => {
    const copia = JSON.parse(leer(nombre));
    const bajo = (prefijo) =>
      Object.entries(copia.registros).flatMap(([clave, { partida }]) =>
        clave.startsWith(prefijo) ? [partida] : [],
      );
    const importado = abrirTelefono();
    await traer(importado, leer(nombre));
    for (const { partidas, avisos, sueldo, almacen } of [
      abrirTelefono({ disco: comoEstaba(copia) }),
      importado,
    ]) {
      const porId = (lista) => Object.fromEntries(lista.map(({ id, jugadas }) => [id, jugadas]));
      assert.deepEqual(porId(partidas.aMedias()), porId(bajo("mesa:partida:").filter(({ fin }) => !fin)));
      assert.deepEqual(
        porId(partidas.archivo.todas().map(({ partida }) => partida)),
        porId(bajo("mesa:terminada:")),
      );
      assert.deepEqual(
        [sueldo(), leerVinculo(almacen).secreto],
        [copia.sueldo, copia.registros["mesa:linea:pareja"].secreto],
      );
      for (const partida of partidas.aMedias()) await jugarHasta(partida, tras(partida.jugadas.length + 10));
      assert.deepEqual(avisos, []);
    }
  });
}

test("format 2's ledger keeps its purse, score, stake, purchase, name and puzzle", async () => {
  const telefono = abrirTelefono();
  await traer(telefono, leer("formato-2.json"));
  for (const { libro } of [
    telefono,
    abrirTelefono({ disco: comoEstaba(JSON.parse(leer("formato-2.json"))) }),
  ]) {
    assert.deepEqual([bolsa(libro), [...libro.compras()]], [18 + 10 + 8 - 4, [["sombrero:gorra", 4]]]);
    assert.deepEqual(marcador(libro), [1, 0, 1]);
    assert.deepEqual(
      resultados(libro).flatMap(({ apuesta }) => apuesta?.texto ?? []),
      ["Lavar la loza"],
    );
    assert.deepEqual(
      [libro.dato("nombre:ella"), libro.dato("retos:2026-12:ella").at(-1)],
      ["Toñita 🐸", "1"],
    );
  }
});

test("format 1's wins against the AI leave the score, and totals that cannot be told apart stay as earlier matches", () => {
  const copia = formato1();
  const cuentas = copia.registros["mesa:cuentas"];
  cuentas.pagadas.push("vieja1", "vieja2", "vieja3");
  cuentas.marcador.dados = [3, 1, 0];
  const disco = comoEstaba(copia);
  const primera = abrirTelefono({ disco }).disco.copiar();
  const { libro, sueldo } = abrirTelefono({ disco });
  assert.deepEqual(disco.copiar(), primera);
  assert.deepEqual(
    [marcador(libro), anteriores(libro, ["dados", "clue"])],
    [
      [0, 0, 0],
      [2, 1, 0],
    ],
  );
  assert.deepEqual(
    [[...contraLaIa(libro, "ella", "facil")].sort().join(""), bolsa(libro), sueldo()],
    ["gpppp", 16 + 6, 16],
  );
});

test("both phones migrate an online match to the same hash, though its game has since gained options", async () => {
  const huellas = ["el", "ella"].map((rol, yo) => {
    const copia = formato1();
    const guardada = copia.registros["mesa:partida:dados:linea"];
    Object.assign(copia.registros["mesa:linea:pareja"], { rol });
    Object.assign(guardada, { yo, partida: { ...guardada.partida, semilla: `${yo}` } });
    const { partidas, libro } = abrirTelefono({ disco: comoEstaba(copia) });
    return partidas.de(`dados:linea:${libro.grupo}`).huella(6);
  });
  assert.match(huellas[0], /^\w{16}$/);
  assert.equal(huellas[0], huellas[1]);
});

test("with no room to migrate, format 1 plays from memory and stays as it was", () => {
  const disco = comoEstaba(formato1());
  const antes = disco.copiar();
  disco.lleno = true;
  assert.equal(abrirTelefono({ disco }).partidas.aMedias().length, 7);
  disco.lleno = false;
  const { partidas, libro, sueldo } = abrirTelefono({ disco });
  assert.deepEqual([partidas.aMedias().length, bolsa(libro), sueldo()], [7, 16, Number(antes[SUELDO])]);
});

test("what a tab of an older build set aside as too new comes back", async () => {
  const telefono = abrirTelefono();
  const { id } = await jugarHasta(await empezar(telefono), tras(4));
  const [clave, { disco }] = ["mesa:partida:mancala:ia", telefono];
  const motivo = "Es de una versión más nueva de La Mesa.";
  disco.setItem(
    "mesa:apartado:1",
    JSON.stringify({ formato: 1, clave, que: "", motivo, texto: disco.getItem(clave) }),
  );
  disco.removeItem(clave);
  assert.equal(abrirTelefono({ disco }).partidas.aMedias()[0].id, id);
});

test("coins from other matches add to this phone's, once, and the role changes only when asked to", async () => {
  const [viejo, nuevo] = [conRol("ella"), conRol("el")];
  for (const ganador of [0, 1]) await ganar(viejo, ganador);
  await ganar(viejo, 0, { modo: "ia", rol: "ella" });
  for (let n = 0; n < 2; n++) await ganar(nuevo, 1, { modo: "ia" });
  assert.deepEqual([viejo.sueldo(), nuevo.sueldo()], [22, 4]);
  const rol = () => JSON.parse(nuevo.disco.getItem("mesa:ajustes")).rol;
  assert.equal((await traer(nuevo, exportar(viejo.almacen))).rol, "ella");
  assert.deepEqual([nuevo.sueldo(), bolsa(nuevo.libro), rol()], [26, 26, "el"]);
  await traer(nuevo, exportar(viejo.almacen), { rol: true });
  assert.deepEqual([nuevo.sueldo(), rol()], [26, "ella"]);
});

test("coins that the house has collected do not come back with a file that holds one new match", async () => {
  const telefono = abrirTelefono();
  for (let n = 0; n < 3; n++) await ganar(telefono, 0);
  const otro = abrirTelefono({ disco: crearDisco(telefono.disco.copiar()) });
  await ganar(otro, 0);
  telefono.disco.setItem(SUELDO, "0");
  await traer(telefono, exportar(otro.almacen));
  assert.equal(telefono.sueldo(), 10);
  // Nor do those collected on the other phone.
  await ganar(otro, 0);
  otro.disco.setItem(SUELDO, "3");
  await traer(telefono, exportar(otro.almacen));
  assert.equal(telefono.sueldo(), 13);
});

test("a longer copy that went another way asks, and the log given up is kept; one that goes on from here does not ask", async () => {
  const aqui = abrirTelefono();
  const partida = await jugarHasta(await empezar(aqui), tras(2));
  const alla = abrirTelefono({ disco: crearDisco(aqui.disco.copiar()) });
  const suya = await jugarHasta(alla.partidas.de("mancala:ia"), tras(5));
  assert.deepEqual((await traer(aqui, exportar(alla.almacen))).partidas, []);
  assert.deepEqual(partida.jugadas, suya.jugadas);

  await jugarHasta(suya, tras(12));
  const { cuadro } = await jugarHasta(partida, ({ turno }) => turno === 0);
  await partida.jugar(
    cuadro.posibles.find(({ jugada }) => jugada.hoyo !== suya.jugadas[cuadro.posicion.n].hoyo).jugada,
    cuadro,
  );
  const mias = partida.jugadas;
  assert.equal((await traer(aqui, exportar(alla.almacen))).partidas.length, 1);
  assert.deepEqual(partida.jugadas, mias);
  await traer(aqui, exportar(alla.almacen), { ranuras: ["mancala:ia"] });
  assert.deepEqual([partida.jugadas, aqui.partidas.archivo.todas()[0].partida.jugadas], [suya.jugadas, mias]);
});

test("a pairing that nobody has answered gives way to the backup's, and a real one only when asked to", async () => {
  const { secreto } = formato1().registros["mesa:linea:pareja"];
  for (const confirmado of [false, true]) {
    const telefono = conRol("ella", {
      "mesa:linea:pareja": { formato: 2, secreto: "a".repeat(32), rol: "ella", confirmado },
    });
    // The page already holds the slot that the copy fills.
    const enLinea = telefono.partidas.de(`dados:linea:${grupoDe(secreto)}`);
    assert.equal((await traer(telefono, leer("formato-1.json"))).pareja, confirmado);
    assert.equal(leerVinculo(telefono.almacen).secreto === secreto, !confirmado);
    await traer(telefono, leer("formato-1.json"), { pareja: true });
    assert.deepEqual([telefono.libro.grupo, enLinea.jugadas.length], [grupoDe(secreto), 6]);
  }
});

test("the partner's copy seats this phone in its own place, with its own dice and no notes of theirs", async () => {
  const telefono = conRol("el");
  await traer(telefono, leer("formato-1.json"));
  const { yo, cabecera } = telefono.partidas.de(`dados:linea:${telefono.libro.grupo}`);
  assert.deepEqual([leerVinculo(telefono.almacen).rol, yo], ["el", 0]);
  assert.notEqual(cabecera.semilla, formato1().registros["mesa:partida:dados:linea"].partida.semilla);
});

test("a wrong file is refused with its cause, and full storage takes none of a good one", async () => {
  const buena = leer("formato-1.json");
  const cambiada = (cambiar) => {
    const copia = formato1();
    cambiar(
      Object.entries(copia.registros).find(
        ([clave, { partida }]) => clave.includes("terminada") && partida.juego === "mancala",
      )[1].partida,
    );
    return JSON.stringify(copia);
  };
  const telefono = abrirTelefono();
  await jugarEntera(telefono);
  const antes = telefono.disco.copiar();
  for (const [texto, causa] of [
    [" ", /vacío/],
    ['{"otra": "cosa"}', /no es una copia/],
    [buena.slice(0, -200), /cortada/],
    [buena.replace("Él", "\ufffdl").replace("\\u00c9l", "\ufffdl"), /no es texto/],
    [buena.replace('"formato":1', '"formato":3'), /versión más nueva/],
    [buena.replace('"mesa:ajustes"', '"token-ajeno"'), /token-ajeno/],
    [cambiada((partida) => partida.jugadas.reverse()), /Mancala.*no vale/],
    [
      cambiada((partida) => Object.assign(partida.asientos[0], { color: "url(x.png)" })),
      /«url\(x.png\)» no es un color/,
    ],
    [
      cambiada((partida) => Object.assign(partida.fin, { ganadores: [1] })),
      /resultado no es el de sus jugadas/,
    ],
  ]) {
    await assert.rejects(traer(telefono, texto), causa);
  }
  telefono.disco.lleno = true;
  await assert.rejects(traer(telefono, buena), /lleno/);
  assert.deepEqual(telefono.disco.copiar(), antes);
});

test("a match whose result was taken back is still imported, and one that has ended here is not revived", async () => {
  for (const anulada of [true, false]) {
    const viejo = abrirTelefono();
    const partida = await jugarHasta(await empezar(viejo), tras(4));
    const aqui = abrirTelefono({ disco: crearDisco(viejo.disco.copiar()) });
    const suya = aqui.partidas.de(partida.ranura);
    if (anulada) aqui.partidas.corregir(suya);
    else await jugarHasta(suya);
    await suya.vaciar();
    await traer(aqui, exportar(viejo.almacen));
    assert.equal(suya.aMedias, anulada);
  }
});
