// The gallery: every scene, reaction and line, for whoever works on them.

import { buscar, h, llenar, poner } from "../comun/dom.js";
import { crearRitmo } from "../comun/ritmo.js";
import { ROPERO } from "../comun/ropero.js";
import { SITIO } from "../comun/sitio.js";
import { crearEscenario } from "../escenario/escenario.js";
import { ESCENAS } from "../escenario/escenas.js";
import { FRASES } from "../escenario/frases.js";
import { crearMuneco, traerCosas } from "../escenario/muneco.js";
import { REACCIONES } from "../escenario/reacciones.js";

const mandos = /** @type {HTMLFormElement} */ (buscar("#mandos"));
const mando = (/** @type {string} */ nombre) => String(new FormData(mandos).get(nombre) ?? "");
const ritmo = crearRitmo(new AbortController().signal);
const ids = Object.keys(SITIO.munecos);

/** With what the controls put on it; only Él and Ella take any notice. @param {string} muneco */
function quien(muneco) {
  const aspecto = Object.fromEntries(Object.keys(ROPERO).map((ranura) => [ranura, mando(ranura)]));
  return { ...SITIO.munecos[muneco], muneco, aspecto };
}

/** @type {import("../escenario/escenario.js").Escenario | undefined} */
let escenario;
/** @type {ReturnType<typeof crearTarjeta>[]} */
let tarjetas = [];

function montarEscenario() {
  const [ancho, alto] = mando("pantalla").split("x");
  const tarima = poner(buscar("#tarima"), { "--ancho": `${ancho}px`, "--alto": `${alto}px` });
  const asientos = Array.from({ length: Number(mando("cuantos")) }, (_, i) => {
    const muneco = ids[(ids.indexOf(mando("muneco")) + i) % ids.length];
    return { ...quien(muneco), ia: null };
  });
  const bandos =
    mando("parejas") && asientos.length === 4
      ? [
          [0, 2],
          [1, 3],
        ]
      : [];
  escenario?.destruir();
  escenario = crearEscenario(tarima, {
    asientos,
    bandos,
    yo: 0,
    neutro: Boolean(mando("neutro")),
    juego: "",
    ritmo,
  });
  escenario.marcar(
    asientos.map((_, i) => String(12 + 7 * i)),
    0,
  );
}

/** A card that holds a reaction still at the chosen instant, and plays it when tapped. @param {string} nombre */
function crearTarjeta(nombre) {
  const { ms } = REACCIONES[nombre];
  const muneco = crearMuneco(quien(mando("muneco")), 1);
  const congelar = () => muneco.actuar(nombre, ms, Number(mando("instante")) / 100);
  let vuelta = 0;
  const onclick = () => {
    muneco.actuar(nombre, ms);
    clearTimeout(vuelta);
    vuelta = setTimeout(congelar, ms);
  };
  return { el: h("button", { class: "cosido", onclick }, muneco.el, nombre), muneco, congelar };
}

function congelarTodas() {
  for (const { congelar } of tarjetas) congelar();
}

function montar() {
  montarEscenario();
  traerCosas();
  for (const { muneco } of tarjetas) muneco.destruir();
  const neutro = Boolean(mando("neutro"));
  const nombres = Object.keys(REACCIONES).filter((nombre) => !(neutro && REACCIONES[nombre].neutra));
  tarjetas = nombres.map(crearTarjeta);
  llenar(
    buscar("#reacciones"),
    tarjetas.map(({ el }) => el),
  );
  congelarTodas();
  const temas = Object.entries(FRASES).map(([tema, { todos, pareja = [], juegos = {} }]) => {
    const frases = [...todos, ...Object.values(juegos).flat(), ...(neutro ? [] : pareja)];
    const filas = frases.map((frase) => h("li", {}, frase));
    return filas.length > 0 && h("section", {}, h("h3", {}, tema), h("ul", {}, filas));
  });
  llenar(buscar("#frases"), temas);
}

llenar(
  buscar("[name=muneco]"),
  ids.map((id) => h("option", { value: id }, SITIO.munecos[id].nombre)),
);
for (const [ranura, prendas] of Object.entries(ROPERO)) {
  const opciones = ["", ...prendas].map((id) => h("option", {}, id));
  mandos.append(h("label", {}, `${ranura} `, h("select", { name: ranura }, opciones)));
}
llenar(
  buscar("#escenas"),
  Object.keys(ESCENAS).map((tipo) =>
    h("button", { class: "boton", onclick: () => escenario?.reaccionar({ tipo, asiento: 0 }) }, tipo),
  ),
);
mandos.addEventListener("input", ({ target }) =>
  target === buscar("[name=instante]") ? congelarTodas() : montar(),
);
montar();
