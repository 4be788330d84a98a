import assert from "node:assert/strict";
import { test } from "node:test";
import {
  JUEGO,
  Mundo,
  perfil,
  TelefonoDePareja,
  TelefonoDeSala,
  terminaronIgual,
  vigilarBifurcaciones,
} from "./simulador.js";

const LARGO = 24;

function mundoRevuelto(semilla) {
  return new Mundo(semilla, { perdida: (semilla % 11) / 20, duplicados: 0.1, demora: (semilla % 4) * 300 });
}

/** One of the things that befall a phone, each undone a few seconds later. */
function percance(mundo, telefono, reabrir) {
  if (!telefono.pagina || !telefono.conRed) return;
  const tipo = mundo.entero(4);
  if (tipo === 0) {
    telefono.red(false, { callado: mundo.azar() < 0.5 });
    mundo.luego(mundo.entero(6000), () => telefono.red(true));
    return;
  }
  if (tipo === 1) telefono.jugar({ enviar: false });
  telefono.cerrar();
  mundo.luego(mundo.entero(4000), reabrir);
}

async function partidaDePareja(semilla, estropear = () => {}) {
  const mundo = mundoRevuelto(semilla);
  const bifurcaciones = vigilarBifurcaciones(mundo);
  const dos = ["el", "ella"].map((rol) => new TelefonoDePareja(mundo, rol).enlace(LARGO));
  for (const telefono of dos) telefono.ganas = 0.7;
  // One phone of the two may also fail to save, lose its storage, be replaced by another, or resign.
  const fragil = dos[mundo.entero(2)];
  estropear(fragil);
  const suerte = semilla % 5;
  await mundo.hasta(() => dos.every(({ registro }) => registro), 120);
  if (suerte === 1) fragil.fallos = 0.3;
  const cadaTic = () => {
    const enJuego = mundo.telefonos.every((telefono) => !telefono.registro?.fin);
    if (!enJuego || mundo.azar() > 0.04) return;
    const telefono = mundo.telefonos[mundo.entero(mundo.telefonos.length)];
    const raro = telefono === fragil && fragil.pagina && mundo.azar() < 0.4;
    if (raro && suerte === 2 && fragil.conRed) {
      fragil.disco = {};
      fragil.cerrar();
      fragil.enlace(LARGO);
    } else if (raro && suerte === 3 && mundo.telefonos.length === 2) {
      new TelefonoDePareja(mundo, fragil.rol).enlace(LARGO).ganas = 0.7;
    } else if (raro && suerte === 4) {
      fragil.replica.rendirse(fragil.pagina.asiento);
    } else {
      percance(mundo, telefono, () => telefono.enlace(LARGO));
    }
  };
  // A phone that never got the match is not sent it once it is over.
  const conPartida = () => mundo.telefonos.filter(({ registro }) => registro);
  const acabada = () => mundo.conectados.length === mundo.telefonos.length && terminaronIgual(conPartida());
  const termino = await mundo.hasta(() => bifurcaciones.length > 0 || acabada(), 900, cadaTic);
  return { termino, bifurcaciones, jugadas: conPartida()[0].jugadas, suerte };
}

test("1,000 matches with up to 50 % loss and random crashes never fork or stall", async () => {
  const vistas = { relevo: 0, rendirse: 0 };
  for (let semilla = 0; semilla < 1000; semilla++) {
    const { termino, bifurcaciones, jugadas, suerte } = await partidaDePareja(semilla);
    assert.deepEqual(bifurcaciones, [], `seed ${semilla} forked`);
    assert.ok(termino, `seed ${semilla} stalled`);
    if (suerte === 0) assert.equal(jugadas.length, LARGO, `seed ${semilla}: a reload changed a seat's hands`);
    for (const t of Object.keys(vistas)) vistas[t] += jugadas.some((entrada) => entrada.t === t);
  }
  assert.ok(vistas.relevo > 100 && vistas.rendirse > 20, JSON.stringify(vistas));
});

test("the simulation does find the fork when a phone that could not save goes on as the same writer", async () => {
  let bifurcadas = 0;
  for (let semilla = 1; semilla < 500; semilla += 5) {
    const { bifurcaciones } = await partidaDePareja(semilla, (telefono) => {
      telefono.alNoGuardar = () => {};
    });
    bifurcadas += bifurcaciones.length;
  }
  assert.ok(bifurcadas > 0);
});

test("a phone catches up on 10,000 moves at 50 % loss, in pieces of at most 32 kB", async () => {
  const mundo = new Mundo(1, { perdida: 0.5, duplicados: 0.1, demora: 300 });
  const [el, ella] = ["el", "ella"].map((rol) => new TelefonoDePareja(mundo, rol).enlace(20_000));
  assert.ok(await mundo.hasta(() => el.registro && ella.registro));
  el.cerrar();
  ella.cerrar();
  const jugadas = Array.from({ length: 10_000 }, (_, n) => ({
    t: "tirar",
    asiento: n % 2,
    dado: 1 + (n % 4),
  }));
  el.disco.registro = { ...el.registro, jugadas };
  el.abrir();
  ella.abrir();
  assert.ok(await mundo.hasta(() => ella.jugadas.length > 0, 120));
  assert.deepEqual(ella.jugadas, jugadas);
  assert.ok(mundo.mayor > 20_000 && mundo.mayor <= 32_000, `${mundo.mayor} bytes`);
});

test("100 rooms with crashes, an AI seat and someone leaving for good all end equal", async () => {
  for (let semilla = 0; semilla < 100; semilla++) {
    const mundo = mundoRevuelto(semilla);
    const bifurcaciones = vigilarBifurcaciones(mundo);
    const todos = ["ana", "beto", "caro", "dani"].map((id) => new TelefonoDeSala(mundo, id).abrir());
    const [ana] = todos;
    ana.pagina.fundar(perfil("Ana"), JUEGO, { largo: 40, asientos: 5 });
    for (const { pagina, id } of todos.slice(1)) pagina.presentarse(perfil(id));
    assert.ok(await mundo.hasta(() => ana.pagina.mando && ana.pagina.acta.gente.length === 4));
    ana.pagina.sentar(4, "facil");
    ana.pagina.empezar("p1");
    for (const telefono of todos) telefono.ganas = 0.7;

    const ido = todos[mundo.entero(4)];
    const quedan = todos.filter((telefono) => telefono !== ido);
    assert.ok(
      await mundo.hasta(() => todos.every(({ jugadas }) => jugadas.length > 5), 300),
      `seed ${semilla}`,
    );
    if (semilla % 2) ido.pagina.salir();
    ido.cerrar();
    const cadaTic = () => {
      const telefono = quedan[mundo.entero(3)];
      const { pagina } = telefono;
      if (!pagina?.registro || pagina.registro.fin) return;
      if (pagina.asiento !== null && !pagina.replica.pretende(pagina.asiento))
        pagina.replica.reclamar(pagina.asiento);
      const vacio = pagina.registro.cabecera.personas.indexOf(ido.id);
      if (mundo.azar() < 0.03) percance(mundo, telefono, () => telefono.abrir());
      else if (mundo.azar() < 0.05 && !pagina.replica.puestos[vacio].ia) pagina.darALaIa(vacio);
    };
    const unaSala = () => new Set(quedan.map(({ pagina }) => JSON.stringify(pagina?.acta))).size === 1;
    const acabada = () => terminaronIgual(quedan) && unaSala() && quedan[0].pagina?.acta.jugando === false;
    assert.ok(await mundo.hasta(acabada, 900, cadaTic), `seed ${semilla} stalled`);
    assert.deepEqual(bifurcaciones, [], `seed ${semilla} forked`);
    const { gente, anfitrion } = quedan[0].pagina.acta;
    assert.notEqual(anfitrion, ido.id);
    assert.ok(
      gente.reduce((suma, { ganadas }) => suma + ganadas, 0) <= 1,
      `seed ${semilla} counted a win twice`,
    );
  }
});
