// A couple whose phones are never open together.

import "../apoyo/sitio.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { marcador } from "../../../web/libro/cuentas.js";
import { PAGINAS } from "../../../web/libro/libro.js";
import { cambiarPerfil, perfilDe } from "../../../web/libro/perfil.js";
import { crearSobres } from "../../../web/red/sobres.js";
import { Mundo } from "./mundo.js";
import { iguales, SECRETO, TelefonoDePareja, terminaronIgual } from "./telefonos.js";

const TIMBRE = (quien) => ({ destino: `https://push.example/${quien}`, contacto: "https://mesa.example/" });

/** Opens a phone, does something, and closes it. */
async function visita(telefono, hacer = () => {}, segundos = 1) {
  const { mundo } = telefono;
  assert.deepEqual(mundo.conectados, []);
  telefono.abrir().pagina.correo.timbre = TIMBRE(telefono.quien);
  await mundo.pasar(segundos);
  const hecho = await hacer(telefono);
  await mundo.pasar(segundos);
  await telefono.irse();
  await mundo.pasar(1);
  return hecho;
}

async function suTurno(telefono, escoger) {
  while (telefono.jugar(escoger)) await telefono.mundo.pasar(0.5);
}

/** Paired, invited and accepted, with Él to move. */
async function porCorreo(juego = "cajas", opciones = undefined) {
  const mundo = new Mundo(5, { correo: "bien" });
  const [el, ella] = ["el", "ella"].map((rol) => Object.assign(new TelefonoDePareja(mundo, rol), { juego }));
  await visita(el, () => el.invitar({ id: "p", opciones, semilla: "7" }));
  await visita(ella, () => ella.pagina.invitaciones.aceptar(ella.recibida, "8") && null);
  return { mundo, el, ella };
}

test("they pair, invite, accept, play to the end, take a rematch and resign, and show one score", async () => {
  const { el, ella } = await porCorreo();
  for (let turno = 0; !(el.partida.fin && ella.partida.fin); turno++) {
    assert.ok(turno < 30);
    await visita([el, ella][turno % 2], suTurno);
  }
  assert.ok(terminaronIgual([el, ella]) && el.jugadas.length === 24);
  const [primero] = el.partida.fin.ganadores;
  await visita(ella, () => ella.invitar({ id: "q" }));
  await visita(el, async () => {
    el.aceptar();
    await el.mundo.pasar(1);
    el.rendirse();
  });
  await visita(ella);
  assert.deepEqual([ella.partida.id, ella.partida.fin], ["q", { ganadores: [1] }]);
  for (const { libro } of [el, ella]) assert.deepEqual(marcador(libro), [1 - primero, 1 + primero, 0]);
  assert.deepEqual([el.sueldo(), ella.sueldo()], primero ? [12, 24] : [18, 18]);
});

test("a first invitation comes with both names and dolls, and no more of the ledger", async () => {
  const mundo = new Mundo(5, { correo: "bien" });
  const [el, ella] = ["el", "ella"].map((rol) => new TelefonoDePareja(mundo, rol));
  await visita(el, () => {
    cambiarPerfil(el.libro, "el", { nombre: "Juan", aspecto: { piel: "canela" } });
    cambiarPerfil(el.libro, "ella", { nombre: "María" });
    el.libro.comprar("ruana", 5);
    el.invitar({ id: "p" });
  });
  await visita(ella);
  assert.deepEqual(
    [perfilDe(ella.libro, "el").nombre, perfilDe(ella.libro, "el").aspecto],
    ["Juan", { piel: "canela" }],
  );
  assert.equal(perfilDe(ella.libro, "ella").nombre, "María");
  assert.equal(ella.libro.compras().size, 0);
});

test("a turn has waited since the partner's move, and not since it was fetched", async () => {
  const { mundo, el, ella } = await porCorreo();
  await visita(el, suTurno);
  await mundo.pasar(600);
  await visita(ella);
  assert.deepEqual([ella.partida.turno, ella.partida.fecha], [1, el.partida.fecha]);
  assert.ok(mundo.fecha - ella.partida.fecha > 600_000);
});

test("a move is only here, then sent, then seen", async () => {
  const { mundo, el, ella } = await porCorreo();
  const entrega = () => el.pagina.correo.entrega("cajas");
  await visita(el, async () => {
    mundo.correo = "caido";
    await suTurno(el);
    await mundo.pasar(20);
    assert.deepEqual([entrega(), el.pagina.correo.cartero.error.causa], ["aqui", "caido"]);
    mundo.correo = "bien";
    assert.ok(await mundo.hasta(() => entrega() === "enviada", 60));
  });
  await visita(ella);
  assert.equal(await visita(el, entrega), "enviada", "her phone has it, but no table has shown it");
  await visita(ella, () => {
    ella.partida.tomar(() => {}, ella.pagina.cierre);
    return mundo.esperar(ella.partida.retomar(() => {}));
  });
  assert.equal(await visita(el, entrega), "vista");
});

test("a move that arrives while the table is loading is played, not painted", async () => {
  const { mundo, el, ella } = await porCorreo();
  await visita(el, suTurno);
  ella.abrir().partida.tomar(() => {}, ella.pagina.cierre);
  assert.ok(await mundo.hasta(() => ella.jugadas.length));
  const perdidos = [];
  await mundo.esperar(ella.partida.retomar((_, perdido) => perdidos.push(perdido?.avance.jugadas)));
  assert.deepEqual(perdidos, [el.jugadas]);
});

for (const mal of ["caido", "lleno", "lento", "wiped", "rolled back"]) {
  test(`a mailbox that is ${{ caido: "down", lleno: "full", lento: "slow" }[mal] ?? mal} loses nothing`, async () => {
    const { mundo, el, ella } = await porCorreo();
    await visita(el, suTurno);
    const volver = mundo.fotoDelBuzon();
    await visita(ella, suTurno);
    await visita(el, () => {
      if (!mal.includes("ed")) mundo.correo = mal;
      return suTurno(el);
    });
    if (mal === "wiped") mundo.buzon.buzones.clear();
    if (mal === "rolled back") volver();
    await visita(ella);
    assert.equal(ella.jugadas.length, 2);
    mundo.correo = "bien";
    for (const telefono of [el, ella]) await visita(telefono);
    assert.ok(iguales([el, ella]) && ella.jugadas.length === 3);
  });
}

test("a phone that stays open fills a wiped mailbox again", async () => {
  const { mundo, el, ella } = await porCorreo();
  await visita(el, async () => {
    await suTurno(el);
    await mundo.pasar(1);
    mundo.buzon.buzones.clear();
    await mundo.pasar(65);
  });
  await visita(ella);
  assert.equal(ella.jugadas.length, 1);
});

test("an old invitation that the mailbox serves again is not offered again", async () => {
  const mundo = new Mundo(5, { correo: "bien" });
  const [el, ella] = ["el", "ella"].map((rol) => new TelefonoDePareja(mundo, rol));
  await visita(el, () => el.invitar());
  const volver = mundo.fotoDelBuzon();
  assert.ok(await visita(ella, () => ella.recibida));
  await visita(el, () => el.pagina.invitaciones.cancelar("cajas"));
  assert.equal(await visita(ella, () => ella.recibida), null);
  volver();
  assert.equal(await visita(ella, () => ella.recibida), null);
});

test("a phone that resigned learns of the ending that stands, though the rematch has begun", async () => {
  const { mundo, el, ella } = await porCorreo();
  await visita(el, suTurno);
  await visita(ella, () => {
    mundo.correo = "caido";
    return suTurno(ella).then(() => ella.rendirse());
  });
  mundo.correo = "bien";
  await visita(el, async () => {
    el.rendirse();
    await mundo.pasar(1);
    el.invitar({ id: "q" });
  });
  assert.equal(el.sueldo(), 6);
  await visita(ella, () => ella.aceptar());
  await visita(el);
  assert.deepEqual([el.partida.id, el.sueldo(), marcador(el.libro)], ["q", 12, [1, 0, 0]]);
});

test("a replacement phone gets the ledger and the unfinished matches, and is paid for none of the old", async () => {
  const { mundo, el, ella } = await porCorreo();
  await visita(ella, () => ella.rendirse());
  el.juego = ella.juego = "mancala";
  await visita(el, () => el.invitar({ opciones: {} }));
  await visita(ella, () => ella.aceptar());
  await visita(el, suTurno);
  const nuevo = Object.assign(new TelefonoDePareja(mundo, "ella"), { juego: "mancala" });
  await visita(nuevo, suTurno);
  assert.deepEqual([marcador(nuevo.libro), nuevo.sueldo()], [[1, 0, 0], 0]);
  await visita(el);
  assert.ok(iguales([el, nuevo]) && el.partida.turno === 0);
});

test("a closed phone is rung once for a turn, an invitation and a result, and one that is open is not", async () => {
  const { mundo, el, ella } = await porCorreo();
  const timbrados = () => mundo.buzon.timbres.splice(0).map(({ destino }) => destino.split("/").pop());
  const hasta = async (telefono, hacer) => {
    await visita(telefono, hacer, 3);
    // The signer is fetched when it is first needed.
    await import("../../../web/red/vapid.js");
    await mundo.pasar(1);
    return timbrados();
  };
  await import("../../../web/red/vapid.js");
  await hasta(ella);
  assert.deepEqual(await hasta(el, suTurno), ["ella"]);
  assert.deepEqual(await hasta(el, () => el.pagina.decir("beso")), []);
  assert.deepEqual(await hasta(ella, () => ella.rendirse()), ["el"]);
  assert.deepEqual(await hasta(el), []);
  assert.deepEqual(await hasta(el, () => el.invitar()), ["ella"]);
  assert.deepEqual(await hasta(ella, () => ella.aceptar()), ["el"]);
  el.abrir().ganas = ella.abrir().ganas = 0.1;
  assert.ok(await mundo.hasta(() => terminaronIgual([el, ella]), 300));
  await mundo.pasar(15);
  assert.deepEqual(timbrados(), []);
});

test("a phone in the background that still takes moves is rung, and has not seen them", async () => {
  const { mundo, el, ella } = await porCorreo();
  await import("../../../web/red/vapid.js");
  ella.abrir().pagina.correo.timbre = TIMBRE("ella");
  ella.partida.tomar(() => {}, ella.pagina.cierre);
  ella.partida.retomar(() => {});
  el.abrir();
  await mundo.pasar(3);
  ella.pagina.ausentarse(true);
  await mundo.pasar(3);
  mundo.buzon.timbres.length = 0;
  await suTurno(el);
  ella.pagina.presencia.contestar();
  await mundo.pasar(3);
  assert.deepEqual(
    [ella.jugadas.length, mundo.buzon.timbres.length, el.pagina.correo.entrega("cajas")],
    [1, 1, "enviada"],
  );
  ella.pagina.ausentarse(false);
  await mundo.pasar(1);
  assert.equal(el.pagina.correo.entrega("cajas"), "vista");
});

test("phrases and gestures wait with the move, and are heard once", async () => {
  const { el, ella } = await porCorreo();
  await visita(el, () => ["beso", "toca"].map((que) => el.pagina.decir(que)));
  const oir = () => [1, 2, 3].map(() => ella.pagina.escuchar());
  assert.deepEqual(await visita(ella, oir), ["beso", "toca", null]);
  assert.deepEqual(await visita(ella, oir), [null, null, null]);
});

test("with «muestra por mí», the asker's phone shows the card and goes on", async () => {
  const { el, ella } = await porCorreo("clue", {});
  await visita(ella, () => void ella.replica.anotar({ t: "delegar", asiento: 1, si: 1 }));
  const aSospechar = (posibles) =>
    posibles.findLast(({ t }) => t === "sospechar") ??
    posibles.find(({ a }) => typeof a === "string") ??
    posibles.find(({ t }) => t !== "acusar");
  const mostradas = () => el.partida.cuadro?.posicion.estado.mostradas.filter(({ de }) => de === 1) ?? [];
  for (let turno = 0; !mostradas().length; turno++) {
    assert.ok(turno < 30);
    await visita([el, ella][turno % 2], (telefono) => suTurno(telefono, aSospechar));
    if (turno % 2 === 0) assert.notEqual(el.partida.cuadro.posicion.estado.fase, "mostrar");
  }
  await visita(ella);
  assert.ok(iguales([el, ella]));
});

test("an opening fetches only the ledger's pages that changed, there or here", async () => {
  const { mundo, el, ella } = await porCorreo();
  await visita(el, () => {
    for (let n = 0; n < 200; n++) el.libro.fijar(`dejada:${n}`, n);
    el.libro.fijar("nombre:el", "Juan");
  });
  const [{ fetch }, { abrir }] = [mundo.buzon, crearSobres(SECRETO)];
  const traidos = [];
  mundo.buzon.fetch = async (...peticion) => {
    const respuesta = await fetch(...peticion);
    traidos.push(...((await respuesta.json()).sobres ?? []));
    return respuesta;
  };
  const paginas = async (nombre) => {
    traidos.length = 0;
    assert.equal(await visita(ella, () => ella.libro.dato("nombre:el")), nombre);
    return traidos.filter((sobre) => abrir(sobre).nombre.startsWith("libro")).length;
  };
  assert.deepEqual([await paginas("Juan"), await paginas("Juan")], [PAGINAS, 0]);
  await visita(el, () => el.libro.fijar("nombre:el", "Pedro"));
  assert.deepEqual([await paginas("Pedro"), await paginas("Pedro")], [1, 0]);
  // As on a page that has no line to the partner.
  ella.libro.fijar("nombre:ella", "Ana");
  assert.equal(await paginas("Pedro"), 1);
  for (const clave of ella.almacen.claves("mesa:libro:")) ella.disco.removeItem(clave);
  assert.equal(await paginas("Pedro"), PAGINAS);
});

test("a site with no mailbox is asked once", async () => {
  const mundo = new Mundo();
  let llamadas = 0;
  const fetch = mundo.fetch.bind(mundo);
  mundo.fetch = (...peticion) => ++llamadas && fetch(...peticion);
  const el = new TelefonoDePareja(mundo, "el").abrir();
  el.invitar();
  await mundo.pasar(200);
  assert.ok(el.pagina.correo.cartero.ausente);
  await el.irse();
  assert.equal(llamadas, 1);
});
