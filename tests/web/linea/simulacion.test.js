// Couples and rooms on the real match, ledger, rules and mailbox client, through everything that befalls a phone.

import "../apoyo/sitio.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { canonico } from "../../../web/comun/huella.js";
import { SITIO } from "../../../web/comun/sitio.js";
import { exportar, importar, leerCopia } from "../../../web/partida/copia.js";
import { premioDe } from "../../../web/partida/partidas.js";
import { pedir } from "../apoyo/motor.js";
import { abrirTelefono, crearDisco } from "../apoyo/telefono.js";
import { Mundo } from "./mundo.js";
import { CORTA, perfil, SECRETO, TelefonoDePareja, TelefonoDeSala, terminaronIgual } from "./telefonos.js";
import { Vigilante } from "./vigilante.js";

// Every tick visits each game's slot, and one that stays empty says as much as six.
for (const juego of Object.keys(SITIO.juegos))
  if (!["cajas", "mancala"].includes(juego)) delete SITIO.juegos[juego];

const [PAREJAS, SALAS] = process.env.MESA_RAPIDO ? [132, 12] : [1000, 60];
/** To play one seed alone. */
const SOLA = process.env.MESA_SEMILLA && [Number(process.env.MESA_SEMILLA)];
/** Each world has its own clock, so several can wait for the rules at once. */
async function porSemilla(cuantas, jugar) {
  const semillas = SOLA ? [...SOLA] : Array.from({ length: cuantas }, (_, semilla) => semilla);
  const turno = async () => {
    while (semillas.length) await jugar(semillas.shift());
  };
  await Promise.all(Array.from({ length: 10 }, turno)).finally(() => semillas.splice(0));
}

function mundoRevuelto(semilla, correo) {
  return new Mundo(semilla, {
    perdida: (semilla % 11) / 20,
    duplicados: 0.1,
    demora: (semilla % 5) * 150,
    correo,
  });
}

/** One of the things that befall any phone, each undone a few seconds later. */
function percance(mundo, telefono) {
  if (!telefono.pagina || !telefono.conRed) return;
  if (mundo.azar() < 0.4) {
    telefono.red(false, { callado: mundo.azar() < 0.5 });
    mundo.luego(mundo.entero(6000), () => telefono.red(true));
  } else {
    telefono.cerrar();
    mundo.luego(mundo.entero(3000), () => telefono.pagina || telefono.abrir());
  }
}

/** A player who is asked which copy to go on from picks either, unless one is false. */
function contestar(mundo, telefono, vigilante) {
  if (!telefono.pagina || !telefono.replica.disputa || mundo.azar() > 0.2) return;
  vigilante.escogieron = true;
  telefono.replica.escoger(
    mundo.telefonos.some(({ tramposo }) => tramposo) ? !telefono.tramposo : mundo.azar() < 0.5,
  );
}

function rendirse(telefono, vigilante) {
  const { partida, replica } = telefono;
  if (!telefono.pagina || !partida.aMedias || replica.puestos[partida.yo].retirado) return;
  vigilante.rendidos.add(telefono.quien);
  replica.rendirse(partida.yo);
}

/** What may happen to one couple's match besides. Each gives what to do on a rare tick, to the phone drawn. */
const SUERTES = {
  "reloads and cuts": () => () => {},

  "full storage and lost saves": ({ mundo, fragil }) => {
    let guardado;
    return () => {
      if (mundo.azar() < 0.3) fragil.disco.lleno = !fragil.disco.lleno;
      else if (!guardado) guardado = fragil.disco.copiar();
      else {
        fragil.cerrar();
        [fragil.disco, guardado] = [crearDisco(guardado), null];
        fragil.abrir();
        return "olvido";
      }
    };
  },

  "a wiped phone":
    ({ fragil }) =>
    () => {
      fragil.cerrar();
      fragil.disco = crearDisco();
      fragil.abrir();
      return "olvido";
    },

  "a second device": ({ mundo, fragil }) => {
    const dos = [
      fragil,
      Object.assign(new TelefonoDePareja(mundo, fragil.quien), { juega: false, ganas: 0.8 }).abrir(),
    ];
    return () => {
      const [deja, toma] = dos.reverse().toReversed();
      // The one that is put down may have a move that never left it.
      if (deja.pagina && mundo.azar() < 0.6) {
        deja.red(false);
        deja.jugar();
        mundo.luego(4000 + mundo.entero(6000), () => deja.red(true));
      }
      [deja.juega, toma.juega] = [false, true];
      if (toma.pagina) toma.sentarse();
    };
  },

  "resignations made apart":
    ({ mundo, dos, vigilante }) =>
    () => {
      for (const telefono of dos) {
        telefono.red(false);
        mundo.luego(300 + mundo.entero(2000), () => mundo.azar() < 0.6 && rendirse(telefono, vigilante));
        mundo.luego(3000, () => telefono.red(true));
      }
    },

  "an old backup": ({ mundo, fragil }) => {
    let copia;
    return async () => {
      if (!copia) {
        copia = exportar(fragil.almacen);
        return;
      }
      fragil.cerrar();
      fragil.disco = crearDisco();
      const { partidas } = abrirTelefono({ disco: fragil.disco, ahora: () => mundo.fecha });
      // Whatever the phones were doing ends first, however soon the rules answer.
      await new Promise(setImmediate);
      importar(await leerCopia(copia, { pedir }), partidas);
      fragil.red(mundo.azar() < 0.5);
      mundo.luego(5000, () => fragil.red(true));
      fragil.abrir();
      return "olvido";
    };
  },

  "an old phone with another match":
    ({ mundo, fragil }) =>
    () => {
      if (mundo.telefonos.length > 2) return;
      const viejo = Object.assign(new TelefonoDePareja(mundo, fragil.quien), {
        juega: false,
        aparte: true,
        tope: 24,
      });
      viejo.red(false);
      viejo.abrir();
      const { grupo, ronda, escritores } = fragil.partida.cabecera.linea;
      const cabecera = {
        ...fragil.partida.cabecera,
        id: "vieja",
        linea: { grupo, ronda: ronda + mundo.entero(3), escritores },
      };
      const jugadas = [
        { t: "linea", linea: 5 },
        ...(mundo.azar() < 0.7 ? [{ t: "rendirse", asiento: 0 }] : []),
      ];
      viejo.partida.empezar(cabecera, { yo: fragil.partida.yo, jugadas }).then(() => viejo.red(true));
    },

  "a new partner for a while":
    ({ mundo, fragil, dos, vigilante }) =>
    () => {
      if (mundo.telefonos.length > 2) return;
      const secreto = "a".repeat(32);
      const otro = Object.assign(new TelefonoDePareja(mundo, dos.find((uno) => uno !== fragil).quien), {
        secreto,
        aparte: true,
      }).abrir();
      Object.assign(fragil, { secreto }).abrir();
      mundo.luego(3000, () => {
        if (otro.partida.id) vigilante.faltas.push("the match went to a new partner");
        otro.cerrar();
        mundo.telefonos.pop();
        Object.assign(fragil, { secreto: SECRETO }).abrir();
      });
    },

  "a phone that resigns for the other":
    ({ fragil }) =>
    () => {
      const { partida, pagina, tramposo } = fragil;
      if (!pagina || tramposo) return;
      fragil.tramposo = true;
      partida.anexar(partida.huella(), [{ t: "rendirse", asiento: 1 - partida.yo }]);
    },

  "AIs beside them":
    ({ mundo, fragil, vigilante }) =>
    () => {
      if (mundo.azar() < 0.2) rendirse(mundo.telefonos[mundo.entero(2)], vigilante);
      else if (fragil.pagina) {
        fragil.cerrar();
        mundo.luego(8000, () => fragil.pagina || fragil.abrir());
      }
    },

  "phones that never meet": () => () => {},

  "phones that never meet, and a failing mailbox": ({ mundo, vigilante }) => {
    let volver = mundo.fotoDelBuzon();
    return () => {
      const mal = mundo.entero(7);
      if (mal === 0) mundo.buzon.buzones.clear();
      else if (mal === 1) volver();
      else if (mal === 2) volver = mundo.fotoDelBuzon();
      else if (mal === 3) for (const telefono of mundo.telefonos) rendirse(telefono, vigilante);
      else {
        mundo.correo = ["caido", "lento", "lleno"][mal - 4];
        mundo.luego(mundo.entero(5000), () => Object.assign(mundo, { correo: "bien" }));
      }
    };
  },
};

async function partidaDePareja(semilla) {
  const suerte = Object.keys(SUERTES)[semilla % Object.keys(SUERTES).length];
  const turnados = suerte.startsWith("phones");
  const mundo = mundoRevuelto(semilla, turnados || semilla % 7 < 2 ? "bien" : "ausente");
  const vigilante = Object.assign(new Vigilante(mundo), { vigilada: "p" });
  const dos = ["el", "ella"].map((rol) => Object.assign(new TelefonoDePareja(mundo, rol), { ganas: 0.8 }));
  const [el, ella] = dos.map((telefono) => telefono.abrir());
  const fragil = dos[mundo.entero(2)];
  if (turnados) ella.cerrar();
  if (suerte.startsWith("an old phone")) vigilante.rendidos.add("el");
  el.invitar({ id: "p", opciones: suerte.startsWith("AIs") ? { ...CORTA, jugadores: 3 } : CORTA });

  const juegan = () => mundo.telefonos.filter(({ aparte }) => !aparte);
  let [raro, relevo] = [null, 1000];
  async function cadaTic() {
    vigilante.mirarLaPresencia(mundo);
    if (ella.pagina && ella.recibida) ella.aceptar();
    for (const telefono of juegan()) {
      contestar(mundo, telefono, vigilante);
      const { pagina, partida, replica, juega } = telefono;
      // «Seguir aquí», on the device that is in their hand.
      if (pagina && juega && partida.aMedias && !replica.pretende(partida.yo) && mundo.azar() < 0.1)
        telefono.sentarse();
    }
    if (turnados && mundo.ahora >= relevo && !mundo.conectados[0].puede) {
      const [abierto] = mundo.conectados;
      if (mundo.azar() < 0.9) await abierto.irse();
      else abierto.cerrar();
      dos.find((otro) => otro !== abierto).abrir();
      relevo = mundo.ahora + (mundo.azar() < 0.1 ? 3000 : 1000);
    }
    const enJuego =
      dos.every(({ partida }) => partida.aMedias) && juegan().every(({ partida }) => !partida.fin);
    if (!enJuego) fragil.disco.lleno = false;
    if (!enJuego || mundo.azar() > 0.06) return;
    raro ??= SUERTES[suerte]({ mundo, dos, fragil, vigilante });
    if (turnados || mundo.azar() < 0.6) vigilante.olvido = (await raro()) === "olvido" || vigilante.olvido;
    else percance(mundo, juegan()[mundo.entero(juegan().length)]);
  }
  // A phone that never got the match is not sent it once it is over.
  const conPartida = () => juegan().filter(({ partida }) => partida.id === "p");
  const cuentas = () => new Set(mundo.telefonos.map(({ ultima }) => ultima.cuentas.resumen)).size === 1;
  const acabada = () =>
    conPartida().length > 0 &&
    terminaronIgual(conPartida()) &&
    (turnados ? conPartida().length === 2 : mundo.conectados.length === mundo.telefonos.length) &&
    cuentas();
  const termino = await mundo.hasta(() => vigilante.faltas.length > 0 || acabada(), 400, cadaTic);
  return { termino, vigilante, suerte, telefonos: conPartida() };
}

test(`${PAREJAS} matches of a couple keep every promise at every step, and end with one result`, async () => {
  const cuenta = { desplazadas: 0, escogidas: 0, arrastradas: 0, relevos: 0 };
  await porSemilla(PAREJAS, async (semilla) => {
    const { termino, vigilante, suerte, telefonos } = await partidaDePareja(semilla);
    const cual = `seed ${semilla}, ${suerte}`;
    assert.deepEqual(vigilante.faltas, [], cual);
    assert.ok(termino, `${cual}: stalled`);
    vigilante.alFinal(telefonos[0]);
    assert.deepEqual(vigilante.faltas, [], cual);
    for (const { partida, fila, sueldo, libro, sinSitio } of telefonos) {
      assert.equal(fila[7], partida.huella().slice(0, 8), `${cual}: the ledger has another result`);
      // A prize that a correction lowers may have been collected, so it stands.
      assert.ok(sinSitio || sueldo() >= premioDe(partida.guardada, fila), `${cual}: paid too little`);
      assert.equal(sueldo(), libro.pagado("p"), cual);
    }
    if (/^(reloads|resignations|phones|an old phone|a new partner)/.test(suerte)) {
      assert.ok(!vigilante.escogieron, `${cual}: asked for no reason`);
      assert.equal(vigilante.cuenta.relevos, 0, `${cual}: a seat changed hands`);
    }
    for (const que of Object.keys(cuenta)) cuenta[que] += vigilante.cuenta[que];
  });
  assert.ok(SOLA || Object.values(cuenta).every((veces) => veces >= PAREJAS / 200), JSON.stringify(cuenta));
});

/** A guest names itself the host, while the host is there and has heard everyone. */
async function usurpar(mundo, [anfitrion, ...invitados], cual) {
  const { pagina } = invitados[mundo.entero(invitados.length)];
  const { quien } = anfitrion;
  const loSaben = ({ pagina: { presencia } }) =>
    presencia.vecinos().filter(({ estado }) => estado.acta?.anfitrion === quien).length === invitados.length;
  assert.ok(await mundo.hasta(() => loSaben(anfitrion)), cual);
  pagina.acta = { ...pagina.acta, anfitrion: pagina.yo, mandato: pagina.acta.mandato + 1 + mundo.entero(9) };
  pagina.presencia.anunciar();
  const depuesto = () => assert.ok(anfitrion.pagina.mando, `${cual}: a host who is here was deposed`);
  const enOrden = () => invitados.every((otro) => otro.pagina.acta.anfitrion === quien);
  assert.ok(await mundo.hasta(enOrden, 60, depuesto), `${cual}: the room has two hosts`);
}

test(`${SALAS} rooms with crashes, an AI, a false host, and people leaving, giving up and coming back all end equal`, async () => {
  await porSemilla(SALAS, async (semilla) => {
    const mundo = mundoRevuelto(semilla, "ausente");
    const vigilante = Object.assign(new Vigilante(mundo), { vigilada: "p" });
    const todos = ["ana", "beto", "caro"].map((id) => new TelefonoDeSala(mundo, id).abrir());
    const [ana, cual] = [todos[0], `seed ${semilla}`];
    ana.pagina.fundar(perfil("Ana"), "cajas");
    ana.pagina.elegir("cajas", { ...CORTA, jugadores: 4 });
    for (const { pagina, quien } of todos.slice(1)) pagina.presentarse(perfil(quien));
    assert.ok(await mundo.hasta(() => ana.pagina.mando && ana.pagina.acta.gente.length === 3), cual);
    ana.pagina.sentar(3, "facil");
    ana.pagina.empezar({ id: "p" });
    for (const telefono of todos) telefono.ganas = 0.7;
    assert.ok(await mundo.hasta(() => todos.every(({ movidas }) => movidas.length > 3), 300), cual);
    if (semilla % 2) await usurpar(mundo, todos, cual);

    const ido = todos[mundo.entero(3)];
    const quedan = todos.filter((telefono) => telefono !== ido);
    if (semilla % 3 === 0) ido.pagina.salir();
    ido.cerrar();
    if (semilla % 3) mundo.luego(8000, () => quedan.push(ido.abrir()));
    // Or comes back to an empty room.
    if (semilla % 3 === 2) {
      const otros = [...quedan];
      mundo.luego(7900, () => otros.map((otro) => otro.red(false)));
      mundo.luego(18_000, () => otros.map((otro) => otro.red(true)));
    }
    const cadaTic = () => {
      const telefono = quedan[mundo.entero(quedan.length)];
      const { pagina, replica, partida } = telefono;
      contestar(mundo, telefono, vigilante);
      if (
        !pagina?.partida ||
        partida.fin ||
        replica.disputa ||
        !pagina.presencia.asentado ||
        pagina.presencia.caido
      )
        return;
      const { persona, ia } = replica.puestos[partida.turno];
      const suerte = mundo.azar();
      if (suerte < 0.03) percance(mundo, telefono);
      else if (suerte < 0.035) rendirse(telefono, vigilante);
      else if (suerte < 0.2 && replica.puestos[partida.yo].ia) pagina.volverAMiPuesto();
      else if (suerte < 0.3 && !ia && pagina.presencia.situacion(persona) !== "aqui")
        pagina.darALaIa(partida.turno);
    };
    const unaSala = () => new Set(quedan.map(({ pagina }) => canonico(pagina?.acta))).size === 1;
    const acabada = () => terminaronIgual(quedan) && unaSala() && quedan[0].pagina?.acta.jugando === false;
    const termino = await mundo.hasta(() => vigilante.faltas.length > 0 || acabada(), 600, cadaTic);
    assert.deepEqual(vigilante.faltas, [], cual);
    assert.ok(termino, `${cual} stalled`);
    vigilante.alFinal(quedan[0]);
    assert.deepEqual(vigilante.faltas, [], cual);
    const ganadas = quedan[0].pagina.acta.gente.reduce((suma, amigo) => suma + amigo.ganadas, 0);
    assert.ok(ganadas <= quedan[0].partida.fin.ganadores.length, `${cual} counted a win twice`);
    assert.ok(quedan.every(({ sueldo }) => sueldo() === 0));
  });
});
