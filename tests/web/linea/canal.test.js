// The channel: who is there, what it costs, and what bad or missing messages do.

import "../apoyo/sitio.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { encadenar } from "../../../web/comun/huella.js";
import { crearSello } from "../../../web/red/sello.js";
import { aMedias, enElMenu, escribir, linea, salaDe } from "./escenas.js";
import { iguales, terminaronIgual } from "./telefonos.js";

const situacionDe = ({ pagina }, otro) => pagina.situacion ?? pagina.presencia.situacion(otro.quien);

/** What a phone makes of another when that next changes, and after how long. */
async function cambio(telefono, otro, segundos) {
  const [{ mundo }, situacion] = [telefono, () => situacionDe(telefono, otro)];
  const [desde, antes] = [mundo.ahora, situacion()];
  await mundo.hasta(() => situacion() !== antes, segundos);
  return [situacion(), mundo.ahora - desde];
}

const MESAS = {
  "on their turn": () => aMedias(5),
  "out of turn": () => aMedias(4),
  "out of turn at a table that has been idle": async () => {
    const mesa = await aMedias(4);
    await mesa.mundo.pasar(150);
    return mesa;
  },
  "out of turn in a room of two": async () => {
    const { mundo, todos } = await salaDe(2);
    todos[0].pagina.empezar({ id: "p" });
    await mundo.pasar(3);
    return { mundo, el: todos[0], ella: todos[1] };
  },
};

for (const [cuando, sentar] of Object.entries(MESAS)) {
  test(`leaving the app shows at once, vanishing after 2.5 s, and a flicker never: ${cuando}`, async () => {
    // At each tick between two beats, with the socket closing and with no notice.
    for (let fase = 0; fase < 10; fase++) {
      const { mundo, el, ella } = await sentar();
      const callado = fase < 5;
      await mundo.pasar((fase % 5) / 4);
      ella.red(false, { callado });
      mundo.luego(2000, () => ella.red(true));
      assert.deepEqual(await cambio(el, ella, 35), ["aqui", 35_000]);
      await mundo.pasar((fase % 5) / 4);
      ella.red(false, { callado });
      const [situacion, ms] = await cambio(el, ella, 10);
      assert.ok(situacion === "cortado" && ms >= 2500 && ms <= 3750, `${situacion} after ${ms} ms`);
      assert.ok(ella.pagina.presencia.caido && !el.pagina.presencia.caido);
      ella.red(true);
      assert.ok(await mundo.hasta(() => situacionDe(el, ella) === "aqui", 0.25));
      ella.pagina.ausentarse(true);
      assert.deepEqual(await cambio(el, ella, 10), ["fuera", 250]);
    }
  });
}

test("ten minutes at 30 % loss are not taken for a lost phone", async () => {
  const { mundo, el, ella } = await aMedias();
  mundo.perdida = 0.3;
  assert.ok(!(await mundo.hasta(() => [el, ella].some(({ pagina }) => pagina.situacion !== "aqui"), 600)));
});

test("a couple that moves every 3 s costs little more than the 3.2 messages a second that the pause needs", async () => {
  const { mundo, el, ella } = await aMedias(2, {}, { opciones: { lado: 6 } });
  await mundo.pasar(30);
  const [desde, antes] = [mundo.ahora, mundo.mensajes];
  while (!el.partida.fin) {
    assert.ok(el.jugar() || ella.jugar());
    await mundo.pasar(2 + mundo.entero(9) / 4);
  }
  const porSegundo = (1000 * (mundo.mensajes - antes)) / (mundo.ahora - desde);
  assert.ok(porSegundo <= 3.7, `${porSegundo} a second`);
});

test("an idle room of ten costs at most 2 messages a second", async () => {
  const { mundo } = await salaDe(10);
  await mundo.pasar(60);
  const antes = mundo.mensajes;
  await mundo.pasar(180);
  assert.ok((mundo.mensajes - antes) / 180 <= 2, `${(mundo.mensajes - antes) / 180} a second`);
});

test("a phone catches up on 5,000 entries at 50 % loss, in pieces of at most 32 kB", async () => {
  const { mundo, el, ella } = await aMedias();
  ella.cerrar();
  await escribir(el, ...Array.from({ length: 5000 }, (_, n) => ({ t: "delegar", asiento: 0, si: n % 2 })));
  Object.assign(mundo, { perdida: 0.5, duplicados: 0.1, demora: 300 });
  ella.abrir();
  assert.ok(await mundo.hasta(() => iguales([el, ella]), 120));
  assert.ok(mundo.mayor > 20_000 && mundo.mayor <= 32_000, `${mundo.mayor} bytes`);
});

test("bad messages change nothing, and the match goes on", async () => {
  const { mundo, el, ella } = await aMedias(5);
  const antes = el.partida.huella();
  let sesiones = 0;
  /** What a page of Ella's would send if it had these entries after the log. */
  const mensaje = (jugadas, carga = {}, cambios = {}) => {
    const punta = { ...ella.replica.punta, n: 5 + jugadas.length, huella: jugadas.reduce(encadenar, antes) };
    return {
      ...ella.ultimo,
      de: `s${sesiones++}`,
      cada: 0,
      estado: { ...ella.ultimo.estado, puntas: { cajas: punta } },
      carga: { t: "trozo", clave: "cajas", punta, desde: 5, previa: antes, jugadas, ...carga },
      ...cambios,
    };
  };
  const buenas = [linea(9)];
  const honda = JSON.parse(`${"[".repeat(3000)}${"]".repeat(3000)}`);
  const malos = [
    mensaje([linea(0)]),
    mensaje([linea(9), { t: "volar" }]),
    mensaje([{ t: "relevo", asiento: 1, ia: null }]),
    mensaje([{ t: "relevo", asiento: 7, ia: null, pluma: "x" }]),
    mensaje([{ t: "delegar", asiento: 1, si: 1, relleno: "x".repeat(5000) }]),
    mensaje(buenas, { jugadas: [{ ...linea(9), honda }] }),
    mensaje(buenas, { jugadas: [linea(10)] }),
    mensaje(buenas, {}, { v: 0 }),
  ];
  for (const valor of [null, true, -1, 1.5, 2 ** 60, "", "__proto__", [], [null], [[7]], {}]) {
    malos.push(valor, mensaje(buenas, { desde: 0, cabecera: valor }));
    malos.push(mensaje([], { t: "pido", a: el.pagina.presencia.sesion, marcas: valor }));
    malos.push(mensaje([], { t: "libro", a: el.pagina.presencia.sesion, huellas: valor }));
    malos.push(mensaje([], { t: "pagina", entradas: valor }));
    for (const campo of ["t", "clave", "punta", "desde", "previa", "jugadas"])
      malos.push(mensaje(buenas, { [campo]: valor }));
    for (const campo of ["v", "estado", "carga"]) malos.push(mensaje(buenas, {}, { [campo]: valor }));
    for (const campo of Object.keys(ella.ultimo.estado))
      malos.push(mensaje([], {}, { estado: { ...ella.ultimo.estado, [campo]: valor } }));
  }
  for (const malo of malos) {
    el.pagina.presencia.recibir(malo);
    await mundo.pasar(0.25);
    assert.deepEqual([el.recibida, el.partida.huella()], [null, antes]);
  }
  el.pagina.presencia.recibir(mensaje(buenas));
  await mundo.pasar(0.25);
  assert.deepEqual(el.jugadas.at(-1), linea(9), "the message that the bad ones were made from is a good one");
  ella.abrir().ganas = el.ganas = 1;
  assert.ok(await mundo.hasta(() => terminaronIgual([el, ella])));
});

test("each of two builds learns whether it is the older", async () => {
  const { mundo, el, ella } = await enElMenu();
  ella.version = 2;
  ella.abrir();
  await mundo.pasar(12);
  assert.deepEqual([el.pagina.presencia.desfase, ella.pagina.presencia.desfase], [1, -1]);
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
