import "./apoyo/sitio.js";
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { aspectoDe, capasDe, ROPERO } from "../../web/comun/ropero.js";
import { bolsa } from "../../web/libro/cuentas.js";
import { cambiarPerfil, perfilDe } from "../../web/libro/perfil.js";
import { PAGOS } from "../../web/libro/premios.js";
import { CATALOGO, RASGOS } from "../../web/tienda/catalogo.js";
import { Vitrina } from "../../web/tienda/vitrina.js";
import { abrirTelefono } from "./apoyo/telefono.js";

const MONEDAS_AL_DIA = 35;
const precios = Object.values(CATALOGO).flatMap((cosas) => Object.values(cosas).map(([, precio]) => precio));

/** A paired phone whose purse holds the prize of one match. */
function telefonoCon(monedas, rol = "el") {
  const telefono = abrirTelefono();
  telefono.libro.emparejar("casa", rol);
  telefono.libro.liquidar("una", [1, "mancala", "pareja", "gp", monedas, 2, 9, "abc"], "casa", () => monedas);
  return { ...telefono, vitrina: new Vitrina(telefono.libro, rol) };
}

function juntar(uno, otro) {
  for (const [de, a] of [
    [uno, otro],
    [otro, uno],
  ])
    for (const i of de.libro.huellas().keys()) a.libro.unir(de.libro.pagina(i));
}

test("two lost matches buy the first thing, and the whole shop takes months", () => {
  assert.ok(precios.length >= 16);
  assert.ok(Math.min(...precios) <= 2 * PAGOS.ia.pierde);
  assert.ok(precios.reduce((a, b) => a + b) / MONEDAS_AL_DIA > 90);
});

test("the shop names all that a doll can wear, and every render is something's", () => {
  for (const [ranura, ids] of Object.entries(ROPERO))
    assert.deepEqual(Object.keys({ ...CATALOGO, ...RASGOS }[ranura]), ids);
  const capas = ["el", "ella"].flatMap((muneco) =>
    Object.entries(ROPERO).flatMap(([ranura, ids]) =>
      ids.flatMap((id) => Object.values(capasDe({ muneco, aspecto: { [ranura]: id } })).flat()),
    ),
  );
  const nombrados = new Set([
    ...capas.map(({ ruta }) => `${ruta.replace("ropero/", "")}.webp`),
    ...Object.keys(CATALOGO.mantel).map((id) => `mantel_${id}.webp`),
    ...Object.keys(CATALOGO.dados).map((id) => `dados_${id}`),
  ]);
  assert.deepEqual(
    nombrados,
    new Set(readdirSync(new URL("../../public/modelos/munecos/ropero", import.meta.url))),
  );
});

test("a doll with its own features, a friend's doll, and things that this build lacks need no layer", () => {
  assert.deepEqual(capasDe({ muneco: "ella", aspecto: aspectoDe({ muneco: "ella" }) }), {});
  assert.deepEqual(capasDe({ muneco: "rana", aspecto: { sombrero: "gorra" } }), {});
  const raros = [{ sombrero: "casco", alas: "grandes" }, { piel: ["clara"], constructor: "x" }, "gorra", 7];
  for (const aspecto of raros) assert.deepEqual(capasDe({ muneco: "el", aspecto }), {});
});

test("trying on costs and saves nothing, and what is too dear cannot be bought", () => {
  const { vitrina, disco } = telefonoCon(9);
  const antes = disco.copiar();
  vitrina.escoger("gafas", "redondas");
  assert.deepEqual([vitrina.quien().aspecto, vitrina.quien("ella").aspecto], [{ gafas: "redondas" }, null]);
  assert.deepEqual([vitrina.oferta.faltan, vitrina.comprar()], [1, false]);
  assert.deepEqual(disco.copiar(), antes);
});

test("a thing is paid for once, from the purse and never from the wage, and both can wear it", () => {
  const { vitrina, libro, sueldo } = telefonoCon(9);
  vitrina.escoger("sombrero", "gorra");
  assert.deepEqual([vitrina.comprar(), vitrina.comprar()], [true, false]);
  vitrina.rol = "ella";
  vitrina.escoger("sombrero", "gorra");
  assert.deepEqual([bolsa(libro), sueldo(), vitrina.oferta], [5, 9, null]);
  for (const rol of ["el", "ella"]) assert.deepEqual(perfilDe(libro, rol).aspecto, { sombrero: "gorra" });
});

test("two phones that spend the same coins both keep their things, and see each other's", () => {
  const [el, ella] = [telefonoCon(30), telefonoCon(30, "ella")];
  el.vitrina.escoger("mantel", "margaritas");
  ella.vitrina.escoger("ropa", "camiseta");
  assert.ok(el.vitrina.comprar() && ella.vitrina.comprar());
  juntar(el, ella);
  for (const { libro, vitrina } of [el, ella]) {
    assert.deepEqual([bolsa(libro), vitrina.puesto("mantel")], [0, "margaritas"]);
    assert.deepEqual(perfilDe(libro, "ella").aspecto, { ropa: "camiseta" });
  }
});

test("changing one thing keeps what a newer build put on, and drops what is no outfit", () => {
  const { vitrina, libro } = telefonoCon(0);
  libro.fijar("aspecto:el", { sombrero: "casco", ropa: { mal: 1 } });
  libro.fijar("dados", "constructor");
  assert.deepEqual([vitrina.puesto("sombrero"), vitrina.puesto("dados")], [null, null]);
  vitrina.poner("piel", "canela");
  assert.deepEqual(perfilDe(libro, "el").aspecto, { sombrero: "casco", piel: "canela" });
  cambiarPerfil(libro, "el", { nombre: " \n " });
  assert.equal(perfilDe(libro, "el").nombre, "Él");
});
