// `pedir`, answered by the real rules in CPython. Jobs are pure, so a repeated one is answered from memory.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { PYTHON, RAIZ } from "./sitio.js";

const { ErrorDeReglas } = await import("../../../web/motor/motor.js");

const MAX_SABIDAS = 20_000;
const python = spawn(PYTHON, ["-m", "tests.web.apoyo.motor"], {
  cwd: RAIZ,
  stdio: ["pipe", "pipe", "inherit"],
});
const esperando = [];
const sabidas = new Map();

createInterface(python.stdout).on("line", (linea) => {
  esperando.shift()(linea);
  if (!esperando.length) python.stdout.unref();
});
for (const parte of [python, python.stdin, python.stdout]) parte.unref();

export async function pedir(nombre, argumentos, { senal } = {}) {
  const encargo = `${nombre} ${JSON.stringify(argumentos)}\n`;
  if (!sabidas.has(encargo)) {
    if (sabidas.size >= MAX_SABIDAS) sabidas.clear();
    sabidas.set(encargo, new Promise((responder) => esperando.push(responder)));
    python.stdout.ref();
    // One write for all the jobs of this turn of the loop.
    python.stdin.cork();
    python.stdin.write(encargo);
    setImmediate(() => python.stdin.uncork());
  }
  const { valor, error, mensaje, donde } = JSON.parse(await sabidas.get(encargo));
  senal?.throwIfAborted();
  if (error) throw Object.assign(new ErrorDeReglas(mensaje, { cause: donde }), { name: error });
  return valor;
}
