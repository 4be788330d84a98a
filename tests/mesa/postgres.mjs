// Real Postgres, set up as a Supabase project is, taking one JSON request a line. Calls run as PostgREST
// runs them: in a transaction, as `anon`, with arguments by name.

import { createInterface } from "node:readline";
import { PGlite } from "@electric-sql/pglite";
import { crearBuzonFalso } from "../web/red/buzon_falso.js";

const base = await PGlite.create();
await base.exec(`
  create role anon;
  create role authenticated;
  create schema extensions;
  alter default privileges in schema public grant all on functions to anon, authenticated;
`);
let falso = crearBuzonFalso();

const pedidos = {
  sql: async (orden) => (await base.exec(orden, { rowMode: "array" })).at(-1).rows,
  llamar: (funcion, argumentos) =>
    base.transaction(async (transaccion) => {
      await transaccion.exec("set local role anon");
      const nombres = Object.keys(argumentos).map((nombre, i) => `${nombre} := $${i + 1}`);
      const orden = `select public.${funcion}(${nombres}) as respuesta`;
      return (await transaccion.query(orden, Object.values(argumentos))).rows[0].respuesta;
    }),
  falso: (funcion, argumentos) => falso.atender(funcion, argumentos),
  vaciarFalso() {
    falso = crearBuzonFalso();
  },
};

for await (const linea of createInterface({ input: process.stdin })) {
  const [pedido, ...argumentos] = JSON.parse(linea);
  try {
    console.log(JSON.stringify({ valor: (await pedidos[pedido](...argumentos)) ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
await base.close();
