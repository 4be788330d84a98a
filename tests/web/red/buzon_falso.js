// A mailbox in memory, for tests that need thousands of calls. It has no caps, and is otherwise held to
// the same contract as the real ones, in tests/mesa/test_buzon.py.

export function crearBuzonFalso() {
  /** Each box's envelopes, by "device slot". Clear it to wipe the mailbox; swap a copy in to roll it back. */
  const buzones = new Map();
  /** The pushes that were asked for. */
  const timbres = [];
  const huellaDe = (sobre) => sobre.slice(0, 16);

  const funciones = {
    mesa_dejar({ llave, aparato, casilla, sobre }) {
      if (!buzones.has(llave)) buzones.set(llave, new Map());
      if (sobre === null) buzones.get(llave).delete(`${aparato} ${casilla}`);
      else buzones.get(llave).set(`${aparato} ${casilla}`, sobre);
    },
    mesa_recoger({ llave, aparato, tengo }) {
      const todos = [...(buzones.get(llave) ?? [])].map(([lugar, sobre]) => [sobre, ...lugar.split(" ")]);
      const nuevos = todos.filter(([sobre, de]) => de !== aparato && !tengo.includes(huellaDe(sobre)));
      const mios = todos.filter(([, de]) => de === aparato);
      return {
        sobres: nuevos.map(([sobre]) => sobre).sort((a, b) => a.length - b.length),
        mas: false,
        sobran: tengo.filter((huella) => !todos.some(([sobre]) => huellaDe(sobre) === huella)),
        mios: Object.fromEntries(mios.map(([sobre, , casilla]) => [casilla, huellaDe(sobre)])),
      };
    },
    mesa_timbrar: ({ destino, firma }) => void timbres.push({ destino, firma }),
    mesa_latir: () => ({ veto: null, timbre: true }),
  };

  const atender = (funcion, argumentos) => ({ ok: true, ...funciones[funcion](argumentos) });

  /** It answers within microtasks, so it suits a simulated clock. */
  async function fetch(url, { body }) {
    const respuesta = atender(url.split("/").pop(), JSON.parse(body));
    return { ok: true, status: 200, json: async () => respuesta };
  }

  return { buzones, timbres, atender, fetch };
}
