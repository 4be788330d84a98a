// Two paired phones as the release of format 1 left them. With no network, Él made a move of Mancala and the
// last one of Cajas, and invited Ella to a new Dados. In their room the AI plays for a friend who left.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { tras } from "../apoyo/mesas.js";
import { RAIZ } from "../apoyo/sitio.js";
import { abrirTelefono, crearDisco, jugarHasta } from "../apoyo/telefono.js";
import { Mundo } from "./mundo.js";
import { iguales, TelefonoDePareja, TelefonoDeSala } from "./telefonos.js";

const { anteriores, bolsa, marcador } = await import("../../../web/libro/cuentas.js");

const ROLES = ["el", "ella"];
const JUEGOS = ["clue", "dados", "mancala", "cajas", "parchis", "parchis2"];
const SALA = "DCUNP";
const ANTES = Object.fromEntries(
  ROLES.map((rol) => [rol, JSON.parse(readFileSync(`${RAIZ}tests/guardados/celular-1-${rol}.json`, "utf8"))]),
);
const leer = (rol, clave) => JSON.parse(ANTES[rol][`mesa:${clave}`]);
const discoDe = (rol) => crearDisco({ ...ANTES[rol], escritor: leer(rol, "linea:pluma") });
const resumen = ({ id, jugadas }) => ({ id, jugadas });

const laPareja = (mundo) =>
  ROLES.map((rol) => Object.assign(new TelefonoDePareja(mundo, rol), { disco: discoDe(rol), juega: false }));

/** Each move is made by the one phone that may, and reaches the other. The log then begins as `antes`. */
async function seguir(telefonos, antes, cuantas) {
  const [{ mundo }] = telefonos;
  for (let n = 0; n < cuantas; n++) {
    assert.ok(await mundo.hasta(() => iguales(telefonos) && telefonos.some(({ puede }) => puede)), "stalled");
    const [{ partida }, ...otros] = telefonos.filter(({ puede }) => puede);
    assert.equal(otros.length, 0);
    await mundo.esperar(jugarHasta(partida, tras(partida.jugadas.length + 1)));
  }
  assert.ok(await mundo.hasta(() => iguales(telefonos)));
  for (const { partida, jugadas, replica } of telefonos) {
    assert.deepEqual({ id: partida.id, jugadas: jugadas.slice(0, -cuantas) }, resumen(antes));
    assert.ok(!replica.disputa);
  }
}

test("each phone keeps its archive and its wage, and plays on in every match of its own", async () => {
  for (const rol of ROLES) {
    const { partidas, sueldo, avisos } = abrirTelefono({ disco: discoDe(rol) });
    const bajo = (patron) =>
      Object.entries(ANTES[rol]).flatMap(([clave, texto]) =>
        patron.test(clave) ? [JSON.parse(texto).partida] : [],
      );
    assert.deepEqual(
      partidas.archivo.todas().map(({ partida }) => resumen(partida)),
      bajo(/:terminada:/)
        .map(resumen)
        .reverse(),
    );
    for (const antes of bajo(/:partida:\w+:(ia|local)$/)) {
      const partida = partidas.de(`${antes.juego}:${antes.modo}`);
      assert.deepEqual(resumen(partida), resumen(antes));
      await jugarHasta(partida, tras(antes.jugadas.length + 4));
      assert.equal(partida.jugadas.length, antes.jugadas.length + (antes.fin ? 0 : 4));
    }
    assert.deepEqual([String(sueldo()), avisos], [ANTES[rol]["nuestro-hogar-sueldo"], []]);
  }
});

for (const [como, correo, reunirse] of [
  ["together, with no mailbox", "ausente", async (el, ella) => [el.abrir(), ella.abrir()]],
  [
    "by turns, through the mailbox",
    "bien",
    async (el, ella) => {
      for (const telefono of [ella, el, ella, el]) {
        await telefono.abrir().mundo.pasar(10);
        await telefono.irse();
      }
    },
  ],
]) {
  test(`${como}, the moves that one phone held arrive and each match is paid once`, async () => {
    const mundo = new Mundo(3, { correo });
    const [el, ella] = laPareja(mundo);
    for (let vez = 0; vez < 2; vez++) {
      await reunirse(el, ella);
      await mundo.pasar(20);
      for (const { ultima, libro, copias, avisos } of [el, ella]) {
        for (const juego of JUEGOS) {
          const { partida, disputa } = ultima.replica(juego);
          assert.deepEqual(resumen(partida), resumen(leer("el", `partida:${juego}:linea`).partida));
          assert.ok(!disputa);
        }
        // Two online matches, one on one phone, and a loss to the AI each.
        assert.equal(bolsa(libro), 2 * 18 + 10 + 2 * 2);
        assert.deepEqual(marcador(libro), [2, 1, 0]);
        assert.deepEqual(anteriores(libro, JUEGOS), [0, 0, 0]);
        assert.deepEqual([copias, avisos], [[], []]);
      }
      assert.deepEqual([el.sueldo(), ella.sueldo()], [36, 8 + 6]);
    }
  });
}

test("every online match goes on, and the open invitation can still be accepted", async () => {
  const mundo = new Mundo();
  const pareja = laPareja(mundo).map((telefono) => telefono.abrir());
  const abrir = (juego) => {
    for (const telefono of pareja) Object.assign(telefono, { juego, juega: true });
  };
  for (const juego of JUEGOS.filter((otro) => otro !== "cajas")) {
    abrir(juego);
    await seguir(pareja, leer("el", `partida:${juego}:linea`).partida, 6);
  }
  abrir("dados");
  assert.ok(await mundo.hasta(() => pareja[1].recibida));
  pareja[1].aceptar();
  const { id } = leer("el", "linea:invitaciones").invitacion;
  assert.ok(await mundo.hasta(() => pareja.every(({ partida }) => partida.id === id)));
  await seguir(pareja, { id, jugadas: [] }, 6);
});

test("the room's match goes on, with the AI still in the seat of the friend who left", async () => {
  const mundo = new Mundo();
  const gente = ROLES.map((rol) =>
    Object.assign(new TelefonoDeSala(mundo, leer(rol, "linea:id")), {
      disco: discoDe(rol),
      canal: SALA,
    }).abrir(),
  );
  await seguir(gente, leer("el", `partida:sala:${SALA}`).partida, 16);
  for (const { pagina, partida } of gente) {
    assert.deepEqual(pagina.acta.gente, leer("el", "linea:sala").acta.gente);
    assert.equal(partida.cuadro.posicion.asientos[2].ia, "normal");
  }
});
