// The shop: where the couple dress their dolls and their table, and spend their coins.

import { monedas, selector } from "../comun/controles.js";
import { buscar, h, llenar, poner } from "../comun/dom.js";
import { abrirHoja } from "../comun/hoja.js";
import { MAX_UNIDADES } from "../comun/nombres.js";
import { SITIO } from "../comun/sitio.js";
import { sonar } from "../comun/sonido.js";
import { miRol } from "../guardado/ajustes.js";
import { bolsa } from "../libro/cuentas.js";
import { cambiarPerfil } from "../libro/perfil.js";
import { libro } from "../partida/telefono.js";
import { estanteDeCosas, estantesDeRasgos } from "./estantes.js";
import { crearProbador } from "./probador.js";
import { Vitrina } from "./vitrina.js";

/** @import { Ranura } from "./catalogo.js" */
/** @import { Estante } from "./estantes.js" */

/** The shelves of each tab. The first has the doll's own features, which are free. @type {Record<string, Ranura[]>} */
const PESTANAS = {
  Muñeco: [],
  Sombreros: ["sombrero"],
  Gafas: ["gafas"],
  Ropa: ["ropa"],
  Mesa: ["dados", "mantel"],
};

/** @param {Vitrina} vitrina @returns {Estante & {guardar: () => void}} */
function campoDeNombre(vitrina) {
  const campo = h("input", {
    type: "text",
    maxlength: MAX_UNIDADES,
    autocomplete: "off",
    enterkeyhint: "done",
  });
  let { rol } = vitrina;
  let escrito = false;
  function guardar() {
    if (!escrito) return;
    escrito = false;
    cambiarPerfil(libro, rol, { nombre: campo.value });
    pintar();
  }
  function pintar() {
    if (escrito) return;
    ({ rol } = vitrina);
    const [{ nombre }, deFabrica] = [vitrina.quien(), SITIO.munecos[rol].nombre];
    campo.placeholder = deFabrica;
    campo.value = nombre === deFabrica ? "" : nombre;
  }
  campo.addEventListener("input", () => {
    escrito = true;
  });
  poner(campo, { onchange: guardar, onkeydown: ({ key }) => key === "Enter" && campo.blur() });
  return { el: h("label", { class: "t-nombre" }, h("span", {}, "Nombre"), campo), pintar, guardar };
}

/** It needs tienda.css. */
export function abrirTienda(pestana = bolsa(libro) ? "Sombreros" : "Muñeco") {
  const vitrina = new Vitrina(libro, miRol());
  const nombre = campoDeNombre(vitrina);
  const probador = crearProbador(vitrina, (rol) => {
    nombre.guardar();
    vitrina.rol = rol;
    tras("saludo", "ojeada");
  });
  const saldo = h("p", { class: "t-saldo" });
  const estantes = h("div", { class: "t-estantes" });
  const aviso = h("p", { role: "status" });
  const compra = h("button", { class: "boton principal", onclick: comprar });
  /** @type {Estante[]} */
  let abiertos = [];

  function pintar() {
    const { oferta } = vitrina;
    probador.pintar();
    for (const estante of abiertos) estante.pintar();
    llenar(saldo, monedas(bolsa(libro)));
    poner(compra, { hidden: !oferta, disabled: Boolean(oferta?.faltan) });
    if (!oferta) {
      llenar(
        aviso,
        PESTANAS[pestana].length
          ? "Toca lo que quieras probar. Lo que compren es de los dos."
          : "Todo esto es gratis. Toca un muñeco para arreglarlo.",
      );
      return;
    }
    const { faltan, precio } = oferta;
    const falta = faltan === 1 ? "Les falta 1 moneda" : `Les faltan ${faltan} monedas`;
    llenar(aviso, h("b", {}, oferta.nombre), faltan ? falta : precio ? "¿Se animan?" : "Ya es de ustedes");
    llenar(compra, precio ? ["Comprar ", monedas(precio)] : "Usar");
  }

  /** @param {string} suya @param {string} ajena */
  function tras(suya, ajena) {
    pintar();
    probador.actuar(suya, ajena);
    sonar("toque");
  }

  function comprar() {
    if (!vitrina.comprar()) return;
    tras("rumba", "aplauso");
    sonar("fiesta");
    buscar("[aria-pressed=true]", estantes).focus({ preventScroll: true });
  }

  /** @param {string} nueva */
  function abrir(nueva) {
    nombre.guardar();
    pestana = nueva;
    vitrina.prueba = null;
    abiertos = PESTANAS[pestana].map((ranura) =>
      estanteDeCosas(vitrina, ranura, (id) => {
        vitrina.escoger(ranura, id);
        tras("brinco", id ? "aplauso" : "ojeada");
      }),
    );
    if (!abiertos.length) {
      const rasgos = estantesDeRasgos(vitrina, (rasgo, id) => {
        vitrina.poner(rasgo, id);
        tras("asiente", "ojeada");
      });
      abiertos = [nombre, ...rasgos];
    }
    llenar(
      estantes,
      abiertos.map(({ el }) => el),
    ).scrollTop = 0;
    pintar();
  }

  const opciones = Object.keys(PESTANAS).map((valor) => ({ valor, texto: valor }));
  const contenido = [
    probador.el,
    selector("Secciones", opciones, pestana, abrir),
    estantes,
    h("footer", {}, aviso, compra),
  ];
  const cierre = new AbortController();
  libro.alCambiar(pintar, cierre.signal);
  const { el } = abrirHoja("La tienda", contenido, {
    clase: "tienda",
    alCerrar() {
      nombre.guardar();
      cierre.abort();
      probador.destruir();
    },
  });
  buscar("h2", el).after(saldo);
  abrir(pestana);
}
