// Supabase's real client, on a stand-in for the browser's sockets and events, and a simulated clock.

import assert from "node:assert/strict";
import { test } from "node:test";

/** As in the DOM, and not in node, a listener added during an event at its own target misses that event. */
function objetivo() {
  const oyentes = [];
  return {
    addEventListener: (tipo, oir, { signal } = {}) => oyentes.push({ tipo, oir, signal }),
    emitir(tipo, evento = {}) {
      for (const o of [...oyentes]) if (o.tipo === tipo && !o.signal?.aborted) o.oir(evento);
    },
  };
}

const ventana = objetivo();
const documento = { ...objetivo(), hidden: false, visibilityState: "visible" };
let sockets = [];
/** What the server does with a socket, and with a join. */
let servidor;

class Socket {
  readyState = 0;
  constructor() {
    this.cuando = Date.now();
    sockets.push(this);
    setTimeout(() => {
      if (this.readyState !== 0) return;
      if (servidor.caido) return this.colgar();
      this.readyState = 1;
      this.onopen();
    }, 1000);
  }
  send(texto) {
    const [union, ref, tema, evento] = JSON.parse(texto);
    const decir = (evento, carga) =>
      this.onmessage({ data: JSON.stringify([union, ref, tema, evento, carga]) });
    const aceptar = () => decir("phx_reply", { status: "ok", response: {} });
    if (!servidor.mudo)
      setTimeout(
        () => (evento === "phx_join" && servidor.unir ? servidor.unir(aceptar, decir) : aceptar()),
        10,
      );
  }
  close() {
    this.readyState = 2;
    setTimeout(() => this.colgar(), 100);
  }
  colgar() {
    this.readyState = 3;
    this.onclose({ code: 1006, reason: "" });
  }
}

Object.assign(globalThis, { window: ventana, document: documento, WebSocket: Socket });
Object.assign(globalThis, {
  addEventListener: ventana.addEventListener,
  location: { origin: "https://sitio.test" },
});
const { Conexion } = await import("../../../web/red/conexion.js");
const { esperaTras, ultimo } = await import("../../../web/red/rechazo.js");

function conectar(t, conducta = {}) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  t.mock.method(performance, "now", () => Date.now());
  t.mock.method(Math, "random", () => 0.5);
  t.mock.method(globalThis, "fetch", async () => ({ ok: false, status: conducta.http ?? 503 }));
  [sockets, servidor, ultimo.rechazo] = [[], conducta, null];
  const conexion = new Conexion({ url: "https://servidor.test", clave: "k" }, [
    { nombre: "a", alRecibir() {} },
  ]);
  t.after(() => conexion.cerrar());
  async function pasar(segundos) {
    for (let ms = 0; ms < segundos * 1000; ms += 100) {
      t.mock.timers.tick(100);
      await new Promise(setImmediate);
    }
  }
  return { conexion, pasar };
}

function mostrar(visible) {
  Object.assign(documento, { hidden: !visible, visibilityState: visible ? "visible" : "hidden" });
  documento.emitir("visibilitychange");
  ventana.emitir("visibilitychange");
}

test("a return to the app opens one socket, and does not abort it", async (t) => {
  const { conexion, pasar } = conectar(t);
  await pasar(2);
  mostrar(false);
  mostrar(true);
  await pasar(1.3);
  assert.deepEqual([sockets.map(({ readyState }) => readyState), conexion.silencio], [[3, 1], 0]);
});

test("a server that is down is tried less and less, and found once it is back", async (t) => {
  const { conexion, pasar } = conectar(t, { caido: true });
  await pasar(300);
  const esperas = sockets.slice(1).map(({ cuando }, i) => cuando - sockets[i].cuando);
  assert.ok(esperas[0] < 1500 && esperas.at(-1) > 30_000 && sockets.length < 25, String(esperas));
  servidor.caido = false;
  await pasar(42);
  assert.equal(conexion.silencio, 0);
  const antes = sockets.length;
  await pasar(20);
  sockets.at(-1).colgar();
  await pasar(2);
  assert.deepEqual([sockets.length, conexion.silencio], [antes + 1, 0]);
});

test("phones that fell together do not come back together", () => {
  const esperas = Array.from({ length: 50 }, () => esperaTras(3, null));
  assert.ok(new Set(esperas).size > 40);
});

test("a join that takes 15 s is waited for", async (t) => {
  const { conexion, pasar } = conectar(t, { unir: (aceptar) => setTimeout(aceptar, 15_000) });
  await pasar(17);
  assert.deepEqual([sockets.length, conexion.silencio], [1, 0]);
});

function cerrarCon(message) {
  return (aceptar, decir) => {
    aceptar();
    setTimeout(() => {
      decir("system", { status: "error", message });
      decir("phx_close", {});
    }, 200);
  };
}
const negarCon = (reason) => (_, decir) => decir("phx_reply", { status: "error", response: { reason } });

for (const [como, conducta, rechazo, intentos] of [
  ["closes the channel for its rate", { unir: cerrarCon("Too many messages per second") }, "ritmo", 5],
  ["refuses the join for its rate", { unir: negarCon("ConnectionRateLimitReached: Too many") }, "ritmo", 5],
  ["has been switched off", { unir: negarCon("RealtimeDisabledForTenant: disabled") }, "cuota", 1],
  ["answers everything with a 402", { caido: true, http: 402 }, "cuota", 4],
  ["lets us in and out with no reason", { unir: cerrarCon("") }, null, 14],
]) {
  test(`a server that ${como} is not hammered`, async (t) => {
    const { pasar } = conectar(t, conducta);
    await pasar(100);
    assert.deepEqual([ultimo.rechazo, sockets.length], [rechazo, intentos]);
  });
}

test("a socket that goes silent is replaced by one, and no discarded client comes back", async (t) => {
  const { conexion, pasar } = conectar(t);
  await pasar(2);
  servidor.mudo = true;
  await pasar(29.5);
  servidor.mudo = false;
  await pasar(60);
  mostrar(true);
  await pasar(60);
  assert.deepEqual([sockets.map(({ readyState }) => readyState), conexion.silencio], [[3, 3, 1], 0]);
});

test("a hidden page does not reconnect until it returns", async (t) => {
  const { conexion, pasar } = conectar(t);
  await pasar(2);
  mostrar(false);
  sockets[0].colgar();
  await pasar(60);
  assert.equal(sockets.length, 1);
  mostrar(true);
  await pasar(2);
  assert.deepEqual([sockets.length, conexion.silencio], [2, 0]);
});

test("a page that was frozen while its socket closed ends up with one socket", async (t) => {
  const { conexion, pasar } = conectar(t);
  await pasar(2);
  ventana.emitir("pagehide");
  ventana.emitir("pageshow", { persisted: true });
  await pasar(20);
  assert.deepEqual([sockets.filter(({ readyState }) => readyState === 1).length, conexion.silencio], [1, 0]);
});
