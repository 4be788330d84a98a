// Where the named tests begin.

import assert from "node:assert/strict";
import { Mundo } from "./mundo.js";
import { CORTA, iguales, perfil, TelefonoDePareja, TelefonoDeSala } from "./telefonos.js";

export async function enElMenu(comoEs) {
  const mundo = new Mundo(3, comoEs);
  const [el, ella] = ["el", "ella"].map((rol) => new TelefonoDePareja(mundo, rol).abrir());
  await mundo.pasar(3);
  return { mundo, el, ella };
}

/** Whoever may moves, until they all have `n` moves or the end. */
export async function avanzar(telefonos, n, escoger) {
  const [primero] = telefonos;
  const basta = (telefono) => telefono.movidas.length >= n || telefono.partida.fin;
  const jugar = () => telefonos.some((telefono) => !basta(telefono) && telefono.jugar(escoger));
  assert.ok(await primero.mundo.hasta(() => basta(primero) && iguales(telefonos), 300, jugar), "stalled");
  await primero.mundo.pasar(1);
}

/** A match of 24 moves, `n` in. With 4, Él is to move; no box closes before the 13th. */
export async function aMedias(n = 4, comoEs = {}, invitacion = {}) {
  const { mundo, el, ella } = await enElMenu(comoEs);
  el.invitar({ id: "p", ...invitacion });
  assert.ok(await mundo.hasta(() => ella.recibida));
  ella.aceptar();
  await mundo.hasta(() => el.partida.id && ella.partida.id);
  await avanzar([el, ella], n);
  return { mundo, el, ella };
}

/** Writes entries straight into a phone's log, as one that cheats or that played apart would have them. */
export function escribir(telefono, ...entradas) {
  const { mundo, partida } = telefono;
  return mundo.esperar(partida.anexar(partida.huella(), entradas));
}

export const linea = (n) => ({ t: "linea", linea: n });

/** The phones lose each other while `hacer` runs, and then meet again. */
export async function aparte(telefonos, hacer) {
  const [{ mundo }] = telefonos;
  for (const telefono of telefonos) telefono.red(false);
  await mundo.pasar(3);
  await hacer();
  await mundo.pasar(1);
  for (const telefono of telefonos) telefono.red(true);
  await mundo.pasar(8);
}

export async function salaDe(cuantos, opciones = CORTA) {
  const mundo = new Mundo(7);
  const todos = [];
  for (let n = 0; n < cuantos; n++) {
    todos.push(new TelefonoDeSala(mundo, `id${n}`).abrir());
    const { pagina } = todos[n];
    if (n) pagina.presentarse(perfil(`Ana ${n}`));
    else {
      pagina.fundar(perfil("Ana"), "cajas");
      pagina.elegir("cajas", opciones);
    }
    await mundo.pasar(1);
  }
  return { mundo, todos };
}

/** A room of three, six moves into a match. */
export async function salaEnJuego(opciones = CORTA) {
  const { mundo, todos } = await salaDe(3, opciones);
  todos[0].pagina.empezar({ id: "p" });
  await mundo.pasar(6);
  await avanzar(todos, 6);
  return { mundo, todos };
}
