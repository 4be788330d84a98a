import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { crearBuzon } from "../../../web/red/buzon.js";
import { crearBuzonFalso } from "./buzon_falso.js";

const servidor = { url: "https://servidor.test", clave: "sb_publishable_x" };
const SECRETO = "5ec2e70f".repeat(4);

function pareja() {
  const falso = crearBuzonFalso();
  const red = { pedidos: [], via: falso.fetch };
  const fetch = (url, pedido) => {
    red.pedidos.push({ url, ...pedido });
    return red.via(url, pedido);
  };
  const abrir = (aparato, mas) => crearBuzon({ servidor, secreto: SECRETO, aparato, fetch, ...mas });
  return { falso, red, abrir, el: abrir("el"), ella: abrir("ella") };
}

const datosDe = async (buzon) => (await buzon.recoger()).sobres.map(({ datos }) => datos);
/** Text that does not compress. */
const ruido = (letras) => createHash("shake256", { outputLength: letras / 2 }).digest("hex");

test("the partner gets each change once, and the server sees no name, content or secret", async () => {
  const { el, ella, red } = pareja();
  await el.dejar("partida:mancala", { frase: "¡Ñapa! 🎲" });
  const [{ huella, ...recibido }] = (await ella.recoger()).sobres;
  assert.deepEqual(recibido, { aparato: "el", nombre: "partida:mancala", datos: { frase: "¡Ñapa! 🎲" } });
  assert.deepEqual([await datosDe(ella), await datosDe(el)], [[], []]);
  await el.dejar("partida:mancala", 2);
  assert.deepEqual(await datosDe(ella), [2]);
  assert.doesNotMatch(JSON.stringify(red.pedidos), new RegExp(`mancala|frase|Authorization|${SECRETO}`));
  assert.ok(red.pedidos[0].keepalive, "a move made just before closing must get out");
});

test("a new page neither uploads nor downloads what is already there", async () => {
  const { el, ella, abrir, red } = pareja();
  await el.dejar("libro", ruido(60_000));
  assert.ok(!red.pedidos[0].keepalive, "browsers refuse a large request that would outlive the page");
  const conocidos = (await ella.recoger()).sobres.map(({ huella }) => huella);
  assert.deepEqual(await datosDe(abrir("ella", { conocidos })), []);
  const despues = abrir("el");
  await despues.recoger();
  red.pedidos.length = 0;
  await despues.dejar("libro", ruido(60_000));
  assert.deepEqual(red.pedidos, []);
});

test("a box that was wiped or rolled back is noticed, and mended by leaving what it lacks", async () => {
  const { el, ella, falso } = pareja();
  await Promise.all([el.dejar("a", 1), el.dejar("b", 1), el.dejar("c", 1)]);
  const [[llave, caja]] = structuredClone(falso.buzones);
  await Promise.all([el.dejar("a", 2), el.quitar("c")]);
  assert.deepEqual((await el.recoger()).faltan, []);
  falso.buzones.set(llave, caja);
  assert.deepEqual((await el.recoger()).faltan, ["a"]);
  falso.buzones.clear();
  assert.deepEqual((await el.recoger()).faltan, ["a", "b"]);
  await el.dejar("a", 2);
  assert.deepEqual([(await el.recoger()).faltan, await datosDe(ella)], [["b"], [2]]);
});

test("a burst of writes to a slot ends with the last, in one request", async () => {
  const { el, ella, red } = pareja();
  await Promise.all([1, 2, 3].map((n) => el.dejar("a", n)));
  assert.equal(red.pedidos.length, 1);
  assert.deepEqual(await datosDe(ella), [3]);
});

test("an answer that a write overtook does not hide that write", async () => {
  const { el, ella, red, falso } = pareja();
  await el.dejar("a", 1);
  red.via = async (...pedido) => {
    const respuesta = await falso.fetch(...pedido);
    red.via = falso.fetch;
    await el.dejar("a", 2);
    return respuesta;
  };
  assert.deepEqual((await el.recoger()).faltan, []);
  await el.dejar("a", 1);
  assert.deepEqual(await datosDe(ella), [1]);
});

test("a write whose answer was lost is not taken for one that never landed", async () => {
  const { el, ella, red, falso } = pareja();
  await el.dejar("a", 1);
  red.via = (...pedido) =>
    falso.fetch(...pedido).then(() => Promise.reject(new TypeError("Failed to fetch")));
  await assert.rejects(el.dejar("a", 2), { causa: "caido" });
  red.via = falso.fetch;
  await el.dejar("a", 1);
  assert.deepEqual(await datosDe(ella), [1]);
});

test("an envelope that was tampered with is skipped, and a later batch that fails loses none", async () => {
  const { el, ella, red, falso } = pareja();
  await Promise.all(["a", "b", "c"].map((nombre) => el.dejar(nombre, nombre)));
  const [caja] = falso.buzones.values();
  const [[lugar, sobre]] = caja;
  caja.set(lugar, sobre.slice(0, -8) + "A".repeat(8));
  red.via = async (...pedido) => {
    const tanda = await (await falso.fetch(...pedido)).json();
    red.via = async () => new Response("", { status: 503 });
    return Response.json({ ...tanda, sobres: [...caja.values()].slice(0, 2), mas: true });
  };
  assert.deepEqual(await datosDe(ella), ["b"]);
  red.via = falso.fetch;
  assert.deepEqual(await datosDe(ella), ["c"]);
});

test("each failure has its cause", async () => {
  const { el, abrir, red } = pareja();
  const estados = {
    404: "ausente",
    405: "ausente",
    402: "cuota",
    401: "clave",
    429: "ritmo",
    540: "caido",
    200: "caido",
  };
  for (const [status, causa] of Object.entries(estados)) {
    red.via = async () => new Response("<html>", { status: Number(status) });
    await assert.rejects(el.recoger(), { causa });
  }
  red.via = async () => Response.json({ ok: true, sobres: [7] });
  await assert.rejects(el.recoger(), { causa: "caido" });
  red.via = async () => Response.json({ ok: false, causa: "lleno" });
  await assert.rejects(el.dejar("a", 1), { causa: "lleno", message: "El buzón está lleno." });
  await assert.rejects(el.dejar("a", ruido(200_000)), { causa: "grande" });
  await assert.rejects(el.timbrar({ destino: "nada", contacto: "" }), { causa: "destino" });
  await assert.rejects(el.timbrar({ destino: "https://a.test:99999/", contacto: "" }), { causa: "destino" });

  const despierto = setInterval(() => {}, 1000);
  red.via = (_, { signal }) => new Promise((_, fallar) => signal.addEventListener("abort", fallar));
  await assert.rejects(abrir("el", { plazo: 1 }).recoger(), { causa: "lento" });
  clearInterval(despierto);
});
