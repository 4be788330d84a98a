import "./apoyo/sitio.js";
import assert from "node:assert/strict";
import { test } from "node:test";

const { leerEnlace } = await import("../../web/comun/enlace.js");
const { SITIO } = await import("../../web/comun/sitio.js");

test("a link that a chat or a page has mangled opens what was meant", () => {
  for (const [limpio, ...sucios] of [
    [
      "?juego=cajas&modo=linea&lado=4",
      "?juego=cajas&amp;modo=linea&amp;lado=4",
      "?juego=cajas&amp;amp;modo=linea&amp%3Blado=4).",
    ],
    [
      "?juego=dados",
      "?juego=dados.",
      "?juego=dados»,",
      "?Juego=%20D%C3%A1dos+&fbclid=x",
      "?juego=dados&modo=",
    ],
    ["?sala=abcde", "?sala=abcde.", "?sala=abcde!*"],
    ["?juego=dados&semilla=-7&nivel=dificil", "?juego=dados&semilla=-007.&NIVEL=Sin+Piedad"],
  ]) {
    for (const sucio of sucios) assert.deepEqual(leerEnlace(sucio), leerEnlace(limpio), sucio);
  }
});

test("every value of every option is a parameter", () => {
  for (const [juego, { opciones }] of Object.entries(SITIO.juegos)) {
    for (const [clave, { valores, asientos }] of Object.entries(opciones)) {
      for (const [i, valor] of valores.entries()) {
        const puestos = asientos?.[i] ? `&jugadores=${asientos[i]}` : "";
        assert.equal(leerEnlace(`?juego=${juego}&${clave}=${valor}${puestos}`).opciones[clave], valor);
      }
    }
  }
});

test("a value that means nothing is named", () => {
  for (const [consulta, causa] of [
    ["juego=clue&modo=local", /secret/],
    ["juego=cajas&lado=9", /«9»/],
    ["juego=dados&semilla=1.5", /«1.5»/],
    ["juego=dados&rapido=0", /«0»/],
    ["juego=clue&jugadores=3&variante=tercera_mano", /tercera_mano/],
    ["juego=parques&parejas=si", /parejas.*4/],
  ]) {
    assert.throws(() => leerEnlace(consulta), causa);
  }
});
