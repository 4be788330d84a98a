// ¿Quién fue? on screen: puts the parts together and answers the table.

import { h, llenar } from "../../comun/dom.js";
import { animarJugada, loQueImporta } from "./animaciones.js";
import { crearCasona } from "./casona.js";
import { avisoFijo, crearCinta, pistaEnPalabras } from "./cinta.js";
import { crearCompas } from "./compas.js";
import { crearCuaderno } from "./cuaderno.js";
import { crearElecciones } from "./elegir.js";
import { crearRevelacion, crearSobre } from "./escenas.js";
import { crearHistoria } from "./historia.js";
import { crearHoja } from "./hoja.js";
import { crearMandos } from "./mandos.js";
import { crearMano } from "./mano.js";
import { leerNotas, reunir } from "./saber.js";

/** @import { Caso, Contexto, Detalle, Visible } from "./tipos.js" */

/** @type {KeyframeAnimationOptions} */
const RETIRADA = { delay: 7000, duration: 400, fill: "forwards" };

/**
 * @param {Contexto} ctx
 * @returns {import("../../comun/tipos.js").Vista<Visible, Detalle>}
 */
export function crearVista(ctx) {
  const compas = crearCompas(ctx, () => Boolean(hojaDeHistoria.tipo()) || !revelacion.el.hidden);
  const notas = leerNotas(ctx.notas.leer(), ctx.novato);
  /** @type {Caso} */
  const caso = {
    ctx,
    tu: ctx.yo !== null && ctx.aqui.includes(ctx.yo) ? ctx.yo : null,
    tablero: ctx.tablero,
    ritmo: compas.ritmo,
    vista: ctx.vista,
    notas,
    saber: reunir(ctx.vista.apuntes, notas),
    jugadas: [],
    pista: null,
    anotar(nuevas) {
      caso.notas = nuevas;
      ctx.notas.guardar(nuevas);
      caso.saber = reunir(caso.vista.apuntes, nuevas);
      for (const parte of [casona, mandos, cuaderno]) parte.pintar();
      elecciones.refrescar();
    },
  };
  let avisoDelTurno = "";
  /** @type {Animation | undefined} */
  let retirada;
  let usaElFoco = false;
  /** The player has just walked into a room, and the suspicion has yet to open. */
  let recienLlegado = false;

  const hoja = crearHoja(caso, alCambiarDeHoja);
  const hojaDeCuaderno = crearHoja(caso, alCambiarDeHoja);
  const hojaDeHistoria = crearHoja(caso, alCambiarDeHistoria);
  /** The topmost first. */
  const hojas = [hojaDeHistoria, hojaDeCuaderno, hoja];
  const cuaderno = crearCuaderno(caso, hojaDeCuaderno);
  const historia = crearHistoria(caso, hojaDeHistoria);
  const elecciones = crearElecciones(caso, hoja, cuaderno.abrir);
  const revelacion = crearRevelacion(caso, () => {
    abrirSospecha();
    alCambiarDeHoja();
  });
  const sobre = crearSobre(caso);
  const casona = crearCasona(caso);
  const cinta = crearCinta(caso);
  const mandos = crearMandos(caso, actuar, cuaderno.abrir);
  const mano = crearMano(caso, () => historia.abrir());
  const aviso = h("p", { class: "recado", hidden: true });
  const tapete = h(
    "div",
    { class: "tapete" },
    [casona.camara.el, casona.camara.lupa, aviso, revelacion.el],
    h("div", { class: "bandeja" }, mano.el, cinta.el, mandos.extras),
    mandos.el,
  );
  const el = h("div", { class: "clue", onkeydown: alTeclear, onfocusin: () => (usaElFoco = true) });
  ctx.raiz.append(llenar(el, tapete, sobre.el, hoja.el, hojaDeCuaderno.el, hojaDeHistoria.el));

  /** @param {string} tipo */
  function actuar(tipo) {
    ctx.sonar("toque");
    recienLlegado = false;
    revelacion.cerrar();
    if (tipo === "sospechar" || tipo === "acusar") elecciones.empezar(tipo);
    else ctx.jugar({ t: tipo });
  }

  /** @param {KeyboardEvent} evento */
  function alTeclear(evento) {
    if (evento.key !== "Escape") return;
    const abierta = hojas.find((cual) => cual.tipo());
    if (abierta) abierta.descartar();
    else revelacion.cerrar();
  }

  function alCambiarDeHoja() {
    compas.revisarLectura();
    const abierta = hojas.find((cual) => cual.tipo());
    for (const cual of hojas) cual.el.inert = cual !== abierta;
    tapete.inert = Boolean(abierta) || caso.vista.fase === "fin";
    requestAnimationFrame(recogerElFoco);
  }

  function alCambiarDeHistoria() {
    const leida = !hojaDeHistoria.tipo() && !caso.notas.empezado && caso.tu !== null;
    ctx.indicar(hojaDeHistoria.tipo() ? "Lee el caso de Don Cuervo" : null);
    if (leida) caso.anotar({ ...caso.notas, empezado: true });
    alCambiarDeHoja();
  }

  /** Entering a room opens the suspicion, once any card that turned over there has been read. */
  function abrirSospecha() {
    if (!recienLlegado || !revelacion.el.hidden || !caso.jugadas.some(({ t }) => t === "sospechar")) return;
    recienLlegado = false;
    elecciones.empezar("sospechar");
  }

  /**
   * When what had the focus is gone, it goes to the next thing to do. It is never taken from elsewhere.
   * It forces a layout, so it waits for the frame's own.
   */
  function recogerElFoco() {
    const activo = document.activeElement;
    const perdido =
      activo === document.body ||
      (el.contains(activo) && activo?.closest("[inert], [hidden], .cuarto[aria-disabled=true]"));
    if (!usaElFoco || !perdido) return;
    const abierta = hojas.find((cual) => cual.tipo());
    const candidatos = abierta
      ? [abierta.papel.querySelector(".opcion:not([aria-disabled]), .principal"), abierta.papel]
      : [
          ".entendido",
          ".principal",
          ".cuarto.iluminado[aria-disabled=false]",
          ".cuarto[aria-disabled=false]",
        ].map((selector) => tapete.querySelector(selector));
    candidatos.find((candidato) => candidato instanceof HTMLElement)?.focus({ preventScroll: true });
  }

  function pintarAviso() {
    const pista = pistaEnPalabras(caso);
    const texto = pista || avisoDelTurno || avisoFijo(caso);
    if (texto === aviso.textContent) return;
    llenar(aviso, texto).hidden = !texto;
    // It lies over the board, so it goes once there has been time to read it.
    retirada?.cancel();
    if (!pista) retirada = aviso.animate({ opacity: [1, 0] }, RETIRADA);
  }

  /** @param {string} texto */
  function avisar(texto) {
    avisoDelTurno = texto;
    pintarAviso();
  }

  /** @param {Visible} vista */
  function mostrar(vista) {
    if (vista === caso.vista) return;
    caso.vista = vista;
    caso.saber = reunir(vista.apuntes, caso.notas);
    pintarPartes();
  }

  function pintarPartes() {
    for (const parte of [casona, cinta, mandos, mano, sobre, cuaderno]) parte.pintar();
    el.toggleAttribute("data-fuera", caso.tu !== null && caso.vista.fuera[caso.tu]);
    pintarAviso();
    alCambiarDeHoja();
  }

  /** @param {number | null} quien */
  function permitir(quien) {
    caso.jugadas =
      quien === null ? [] : ctx.posibles().flatMap(({ jugada }) => (jugada.t === "repartir" ? [] : jugada));
    casona.ofrecer();
    if (quien === null) mandos.apagar();
    else mandos.pintar();
    elecciones.ajustar();
    abrirSospecha();
    requestAnimationFrame(recogerElFoco);
  }

  /** @param {Pick<import("../../comun/tipos.js").Posible, "jugada"> | null} posible */
  function senalar(posible) {
    if (posible ? posible.jugada.t === "repartir" : !caso.pista) return;
    caso.pista = posible?.jugada ?? null;
    const { lugares, activo } = caso.vista;
    const porPasadizo =
      caso.pista?.t === "pasadizo" && caso.tablero.cuartos[String(lugares[activo])]?.pasadizo;
    const destino = porPasadizo || caso.pista?.a || null;
    casona.senalar(destino);
    if (destino) casona.camara.seguir([destino, lugares[activo]]);
    // A card that has just turned over stays until it is read.
    if (posible) recogerPapeles();
    if (posible && posible.jugada.t !== "sospechar") recienLlegado = false;
    if (posible && hoja.tipo() !== posible.jugada.t) hoja.descartar();
    mandos.pintar();
    pintarAviso();
    if (posible) elecciones.refrescar();
  }

  function recogerPapeles() {
    hojaDeHistoria.descartar();
    hojaDeCuaderno.cerrar();
  }

  function despejar() {
    recienLlegado = false;
    recogerPapeles();
    revelacion.cerrar();
  }

  /** @param {Visible} vista */
  function sinEmpezar({ activo, fase, expedientes, vistas }) {
    if (caso.tu === null || caso.notas.empezado || fase === "fin") return false;
    return !expedientes[caso.tu].turnos && !vistas && (activo !== caso.tu || fase === "abrir");
  }

  /** @param {Visible} vista */
  function pintar(vista) {
    compas.cortar();
    for (const animacion of tapete.getAnimations({ subtree: true })) animacion.cancel();
    const primeraVez = !tapete.dataset.pintado;
    tapete.dataset.pintado = "si";
    Object.assign(caso, { vista, saber: reunir(vista.apuntes, caso.notas), pista: null });
    avisoDelTurno = "";
    recienLlegado = false;
    revelacion.cerrar();
    hoja.cerrar();
    if (vista.fase === "repartir" || hojaDeHistoria.tipo() || (primeraVez && sinEmpezar(vista))) {
      historia.abrir(true);
    }
    casona.senalar(null);
    pintarPartes();
    casona.ofrecer();
    elecciones.ajustar();
    casona.camara.seguir(loQueImporta(vista), 0);
  }

  /** With a full table there is a lot to sit through, and more so once the player is out. */
  function prisa(/** @type {number} */ asiento) {
    if (!ctx.aqui.length || !ctx.asientos[asiento].ia) return 1;
    if (ctx.yo !== null && caso.vista.fuera[ctx.yo]) return 2.5;
    return ctx.asientos.length > 3 ? 1.4 : 1;
  }

  pintar(ctx.vista);
  const partes = { casona, cinta, compas, historia, mandos, revelacion, sobre, mostrar, avisar };

  return {
    permitir,
    pintar,
    senalar,
    despejar,
    epilogo: sobre.quienFue,
    animar: (antes, relato, despues) =>
      compas.tocar(prisa(relato.asiento), async () => {
        mandos.pintar();
        if (relato.jugada.t !== "repartir") {
          await compas.esperarLectura();
          recienLlegado = false;
          if (relato.asiento === ctx.yo || relato.jugada.t === "acusar") hoja.cerrar();
          if (despues.fase === "fin") for (const cual of hojas) cual.cerrar();
          revelacion.cerrar();
        }
        await animarJugada(caso, partes, antes, relato, despues);
        recienLlegado = despues.fase === "sospechar" && relato.asiento === caso.tu;
      }),
    destruir() {
      compas.cortar();
      retirada?.cancel();
      for (const cual of hojas) cual.retirar();
      casona.camara.destruir();
      el.remove();
    },
  };
}
