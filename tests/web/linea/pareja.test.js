import assert from "node:assert/strict";
import { test } from "node:test";
import { Cadena } from "../../../web/linea/acuerdo/cadena.js";
import { crearSello } from "../../../web/red/sello.js";
import { JUEGO, Mundo, TelefonoDePareja, terminaronIgual } from "./simulador.js";

async function enElMenu() {
  const mundo = new Mundo(3);
  const [el, ella] = ["el", "ella"].map((rol) => new TelefonoDePareja(mundo, rol).abrir());
  await mundo.pasar(1);
  return { mundo, el, ella };
}

/** A match a few moves in, with Él to move. */
async function aMedias() {
  const { mundo, el, ella } = await enElMenu();
  el.invitar(30);
  await mundo.hasta(() => ella.pagina.recibida);
  ella.pagina.aceptar(ella.pagina.recibida);
  await mundo.pasar(2);
  while (el.jugadas.length < 4 || !puedeJugar(el)) {
    assert.ok(el.jugar() || ella.jugar());
    await mundo.pasar(1);
  }
  return { mundo, el, ella };
}

function puedeJugar({ jugadas }) {
  return jugadas.filter(({ dado }) => dado < 5).length % 2 === 0;
}

/** What Ella's phone would send if it had these entries after Él's log. */
function trozoDe(el, ella, jugadas, cambios = {}) {
  const cadena = new Cadena(el.registro.cabecera).con(0, el.jugadas);
  const { n: desde } = cadena;
  const punta = cadena.con(desde, jugadas).punta(false);
  const previa = cadena.huellas[desde];
  return {
    v: 1,
    de: ella.pagina.corro.sesion,
    t: "trozo",
    clave: JUEGO,
    punta,
    desde,
    previa,
    jugadas,
    ...cambios,
  };
}

test("an invitation waits through its sender's reload until it is declined", async () => {
  const { mundo, el, ella } = await enElMenu();
  ella.cerrar();
  el.invitar(10);
  await mundo.pasar(600);
  el.cerrar();
  el.abrir();
  ella.abrir();
  assert.ok(await mundo.hasta(() => ella.pagina.recibida, 2));
  ella.pagina.rechazar(ella.pagina.recibida);
  await mundo.pasar(2);
  assert.deepEqual([el.novedades, el.pagina.enviada, ella.pagina.recibida], [["rechazada"], null, null]);
});

test("of two crossed invitations the lowest id wins", async () => {
  const { mundo, el, ella } = await enElMenu();
  el.invitar(10, { id: "b" });
  ella.invitar(10, { id: "a" });
  await mundo.pasar(3);
  for (const { registro, novedades } of [el, ella])
    assert.deepEqual([registro.cabecera.id, novedades], ["a", ["lista"]]);
});

test("a phone that lost its storage and invites gets the unfinished match instead", async () => {
  const { mundo, el, ella } = await aMedias();
  const antes = ella.registro;
  el.cerrar();
  el.disco = {};
  el.abrir().invitar(30);
  assert.ok(!(await mundo.hasta(() => ella.pagina.recibida, 5)));
  assert.equal(el.registro.cabecera.id, antes.cabecera.id);
  assert.deepEqual(el.jugadas.slice(0, -1), antes.jugadas);
  assert.ok(el.jugar());
});

test("an unfinished match is replaced only once both have agreed", async () => {
  const { mundo, el, ella } = await aMedias();
  const { id } = el.registro.cabecera;
  el.invitar(5, { reemplazar: true, id: "zz" });
  await mundo.pasar(5);
  assert.deepEqual(
    [el, ella].map(({ pagina }) => pagina.pendiente(JUEGO)),
    [id, id],
  );
  ella.pagina.aceptar(ella.pagina.recibida);
  await mundo.pasar(2);
  assert.deepEqual(
    [el, ella].map(({ pagina }) => pagina.pendiente(JUEGO)),
    ["zz", "zz"],
  );
});

test("a resignation made alone reaches the other phone before the next invitation does", async () => {
  const { mundo, el, ella } = await aMedias();
  ella.cerrar();
  el.replica.rendirse(0);
  await mundo.pasar(1);
  el.invitar(5);
  await mundo.pasar(600);
  ella.abrir();
  assert.ok(await mundo.hasta(() => ella.pagina.recibida, 5));
  assert.deepEqual(ella.registro.fin, { ganadores: [1] });
});

test("a displaced phone's unsent move is dropped, and the seat stays with whichever opened it last", async () => {
  const { mundo, el, ella } = await aMedias();
  const { length } = el.jugadas;
  el.jugar({ enviar: false });
  const nuevo = new TelefonoDePareja(mundo, "el").enlace(30);
  assert.ok(await mundo.hasta(() => nuevo.jugar()));
  await mundo.pasar(1);
  el.abrir();
  await mundo.pasar(10);
  assert.equal(el.jugadas[length].t, "relevo");
  assert.deepEqual(el.jugadas, ella.jugadas);
  assert.deepEqual(el.jugadas, nuevo.jugadas);
  // Opening the match is asking for the seat, so now it is the newer phone that stops.
  assert.deepEqual(
    [el, nuevo].map(({ replica }) => replica.pretende(0)),
    [true, false],
  );
});

test("copies that disagree stop, and go on only from the one that a player picks", async () => {
  const { mundo, el, ella } = await aMedias();
  el.cerrar();
  ella.cerrar();
  for (const [telefono, dado] of [
    [el, 1],
    [ella, 2],
  ]) {
    telefono.disco.registro = {
      ...telefono.registro,
      jugadas: [...telefono.jugadas, { t: "tirar", asiento: 0, dado }],
    };
    telefono.abrir();
  }
  await mundo.pasar(10);
  assert.deepEqual(
    [el, ella].map((t) => [t.replica.enDisputa, t.jugadas.at(-1).dado]),
    [
      [true, 1],
      [true, 2],
    ],
  );
  ella.replica.relevar(1, null);
  await mundo.pasar(2);
  assert.deepEqual([el.replica.enDisputa, el.jugadas.at(-2).dado], [false, 2]);
});

test("bad messages change nothing, and the match goes on", async () => {
  const { mundo, el, ella } = await aMedias();
  const antes = el.registro;
  const suya = { t: "tirar", asiento: 1, dado: 3 };
  const relevo = { t: "relevo", asiento: 1, ia: null, pluma: "x" };
  const valido = trozoDe(el, ella, [relevo]);
  const vieja = new Cadena({ ...antes.cabecera, id: "0", ronda: 0 });
  const honda = JSON.parse(`${"[".repeat(3000)}${"]".repeat(3000)}`);
  const malos = [
    trozoDe(el, ella, [suya]),
    trozoDe(el, ella, [{ ...suya, asiento: 0 }]),
    trozoDe(el, ella, [{ t: "rendirse", asiento: 0 }]),
    trozoDe(el, ella, [relevo, { t: "volar" }]),
    trozoDe(el, ella, [{ ...relevo, relleno: "x".repeat(5000) }]),
    { ...valido, jugadas: [{ ...relevo, honda }] },
    { ...valido, jugadas: [{ ...relevo, pluma: "otra" }] },
    { ...valido, desde: 0, cabecera: vieja.cabecera, jugadas: [], punta: vieja.punta(false) },
    { ...valido, v: 0 },
  ];
  const basura = [null, true, -1, 1.5, 2 ** 60, "", "__proto__", [], [null], [[7]], {}];
  for (const valor of basura) {
    malos.push(valor);
    for (const campo of ["v", "t", "clave", "punta", "desde", "previa", "jugadas"])
      malos.push({ ...valido, [campo]: valor });
    malos.push({ ...valido, desde: 0, cabecera: valor });
    malos.push({ ...valido, t: "pido", a: el.pagina.corro.sesion, marcas: valor });
    const latido = {
      v: 1,
      de: `s${malos.length}`,
      t: "latido",
      quien: "ella",
      serie: 1,
      cada: 0,
      pide: valor,
    };
    malos.push({ ...latido, estado: { puntas: valor, invitacion: valor, cerradas: valor, mesa: valor } });
  }
  for (const malo of malos) {
    el.pagina.corro.recibir(malo);
    await mundo.pasar(0.25);
    assert.equal(el.pagina.recibida, null);
    assert.equal(el.registro, antes);
  }
  el.pagina.corro.recibir(valido);
  await mundo.pasar(0.25);
  assert.deepEqual(el.jugadas.at(-1), relevo, "the message that the bad ones were made from is a good one");
  ella.cerrar();
  ella.abrir().ganas = el.ganas = 1;
  assert.ok(await mundo.hasta(() => terminaronIgual([el, ella])));
});

test("leaving the app shows at once, vanishing after 2.5 s, and a flicker never", async () => {
  const { mundo, el, ella } = await aMedias();
  const cambio = async (segundos) => {
    const [desde, antes] = [mundo.ahora, el.pagina.situacion];
    await mundo.hasta(() => el.pagina.situacion !== antes, segundos);
    return [el.pagina.situacion, mundo.ahora - desde];
  };
  for (const callado of [false, true]) {
    ella.red(false, { callado });
    mundo.luego(2000, () => ella.red(true));
    assert.deepEqual(await cambio(10), ["aqui", 10_000]);
    ella.red(false, { callado });
    const [situacion, ms] = await cambio(10);
    assert.ok(situacion === "cortado" && ms >= 2500 && ms <= 3750, `${situacion} after ${ms} ms`);
    assert.ok(ella.pagina.corro.caido && !el.pagina.corro.caido);
    ella.red(true);
    assert.ok(await mundo.hasta(() => el.pagina.situacion === "aqui", 0.25));
    await mundo.pasar(1);
  }
  ella.pagina.corro.ausentarse(true);
  assert.deepEqual(await cambio(10), ["fuera", 250]);
});

test("a minute at 30 % loss is not taken for a lost phone", async () => {
  const { mundo, el } = await aMedias();
  mundo.perdida = 0.3;
  assert.ok(!(await mundo.hasta(() => el.pagina.situacion !== "aqui", 60)));
});

test("each of two builds learns whether it is the older", async () => {
  const { mundo, el, ella } = await enElMenu();
  ella.cerrar();
  ella.version = 2;
  ella.abrir();
  await mundo.pasar(12);
  assert.deepEqual([el.pagina.corro.desfase, ella.pagina.corro.desfase], [1, -1]);
});

test("a seal opens only what the same secret closed, untouched", () => {
  const [sello, ajeno] = ["a", "b"].map((letra) => crearSello(letra.repeat(32)));
  const carga = sello.cerrar({ t: "ñandú 🎲" });
  assert.deepEqual(crearSello("a".repeat(32)).abrir(carga), { t: "ñandú 🎲" });
  assert.notEqual(sello.nombre, ajeno.nombre);
  const tocada = new Uint8Array(carga.slice(0));
  tocada[30] ^= 1;
  const enorme = sello.cerrar({ relleno: "x".repeat(50_000) });
  for (const mala of [ajeno.cerrar({}), tocada.buffer, enorme, new ArrayBuffer(0), { t: "latido" }, null]) {
    assert.equal(sello.abrir(mala), null);
  }
});
