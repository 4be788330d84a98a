// Dados Party's view: what the player has picked so far, and what each tap and each move does to it.

import { h } from "../../comun/dom.js";
import { crearBandeja } from "./bandeja.js";
import { festejar, rebotar, recoger } from "./efectos.js";
import { crearMandos } from "./mandos.js";
import { crearOrientacion } from "./orientacion.js";
import { crearPlanilla } from "./planilla.js";

/** @typedef {import("./tipos.js").Estado} Estado */
/** @typedef {import("../../comun/tipos.js").Relato} Relato */

/**
 * @param {import("./tipos.js").Contexto} ctx
 * @returns {import("../../comun/tipos.js").Vista<Estado>}
 */
export function crearVista(ctx) {
  const { ritmo } = ctx;
  const { casillas } = ctx.tablero;
  let vista = ctx.vista;
  let activa = false;
  /** @type {number[] | null} The faces that the dice in the air will land on. */
  let rodando = null;
  // A move that was made here needs no acting out: its player has just seen it.
  let hechaAqui = false;
  /** @type {Set<number>} */
  let guardados = new Set();
  /** @type {number | null} */
  let elegida = null;
  /** @type {HTMLElement[]} */
  let senalados = [];

  const planilla = crearPlanilla(ctx, tocarCasilla);
  const bandeja = crearBandeja(ctx, (dado, evento) =>
    activa && !vista.dados.length && !conTeclado(evento) ? tirar() : tocarDado(dado),
  );
  const mandos = crearMandos(ctx, { tirar, jugar });
  const mesa = h("div", { class: "dp-mesa" }, planilla.el, bandeja.el, mandos.el);
  const marco = h("div", { class: "dp", onkeydown: teclear }, mesa);
  const orientacion = crearOrientacion(ctx, mesa);
  if (orientacion.boton) mandos.el.prepend(orientacion.boton);

  const puedeGuardar = () => activa && vista.dados.length > 0 && vista.apuntes.quedan > 0;
  const puedeTirar = () => activa && vista.apuntes.quedan > 0 && guardados.size < bandeja.dados.length;
  const premioDe = (/** @type {number} */ casilla) => vista.apuntes.premios[casillas[casilla].id];
  const casillaDe = (/** @type {string} */ id) => casillas.findIndex((casilla) => casilla.id === id);

  function refrescar() {
    planilla.pintar(vista, { activa, conPremios: !rodando, elegida });
    bandeja.pintar(rodando ?? vista.dados, guardados, puedeGuardar());
    mandos.pintar({
      turno: vista.turno,
      quedan: vista.apuntes.quedan - (rodando ? 1 : 0),
      puedeTirar: puedeTirar(),
      puedeJugar: activa && elegida !== null,
      aviso: vista.apuntes.comodin,
      elegida: elegida === null ? null : { nombre: casillas[elegida].nombre, premio: premioDe(elegida) },
    });
  }

  /** @param {Estado} nueva */
  function pintar(nueva) {
    vista = nueva;
    rodando = null;
    hechaAqui = false;
    const { quedan, premios } = vista.apuntes;
    const abiertas = Object.keys(premios);
    guardados = new Set(quedan ? vista.guardados : []);
    elegida = !quedan && abiertas.length === 1 ? casillaDe(abiertas[0]) : null;
    if (vista.turno === null) orientacion.mirarA(null);
    mesa.classList.toggle("terminada", vista.turno === null);
    resaltar([]);
    refrescar();
  }

  /** @param {HTMLElement[]} piezas */
  function resaltar(piezas) {
    for (const pieza of senalados) pieza.classList.remove("senalado");
    senalados = piezas;
    for (const pieza of senalados) pieza.classList.add("senalado");
  }

  /** Why nothing can be held or rolled now; undefined if it is only not this player's turn. */
  function sinTiros() {
    if (!activa) return undefined;
    if (vista.apuntes.comodin) return "Un comodín no se vuelve a tirar.";
    return vista.apuntes.quedan ? "Primero tira los dados." : "Ya no quedan tiros: escoge una casilla.";
  }

  /** @param {number} dado */
  function tocarDado(dado) {
    if (!puedeGuardar()) return ctx.rechazar(bandeja.puestos[dado], sinTiros());
    if (!guardados.delete(dado)) guardados.add(dado);
    elegida = null;
    ctx.sonar("toque");
    refrescar();
  }

  /** @type {(casilla: number, evento: MouseEvent) => void} */
  function tocarCasilla(casilla, evento) {
    if (!activa || !premioDe(casilla)) return ctx.rechazar(planilla.filas[casilla], porQueCerrada(casilla));
    elegida = casilla;
    ctx.sonar("toque");
    refrescar();
    if (!premioDe(casilla).puntos && !vista.apuntes.comodin) ctx.decir(reglaDe(casilla));
    if (conTeclado(evento)) mandos.jugar.focus();
  }

  const reglaDe = (/** @type {number} */ i) => `${casillas[i].nombre}: ${casillas[i].regla}.`;

  /** @param {number} casilla */
  function porQueCerrada(casilla) {
    if (!activa || vista.turno === null) return undefined;
    if (vista.hojas[vista.turno].casillas[casilla] !== null) return `Ya usaste ${casillas[casilla].nombre}.`;
    return vista.apuntes.comodin || `Primero tira. ${reglaDe(casilla)}`;
  }

  function tirar() {
    if (!puedeTirar()) {
      return ctx.rechazar(
        mandos.tirar,
        puedeGuardar() ? "Suelta algún dado, o escoge una casilla." : sinTiros(),
      );
    }
    hechaAqui = true;
    ctx.jugar({ t: "tirar", guardar: [...guardados].sort() });
  }

  /** @param {MouseEvent} evento */
  function jugar(evento) {
    if (!activa) return ctx.rechazar(mandos.jugar);
    if (elegida === null) {
      return ctx.rechazar(mandos.jugar, vista.dados.length ? "Primero toca una casilla." : sinTiros());
    }
    hechaAqui = true;
    ctx.jugar({ t: "anotar", casilla: casillas[elegida].id });
    if (conTeclado(evento)) mandos.tirar.focus();
  }

  /** @param {KeyboardEvent} evento */
  function teclear({ key, repeat, altKey, ctrlKey, metaKey }) {
    if (repeat || altKey || ctrlKey || metaKey || !/^[1-5]$/.test(key)) return;
    tocarDado(Number(key) - 1);
  }

  /** @type {(relato: Relato, despues: Estado, actuar: boolean) => Promise<void>} */
  async function animarTiro({ asiento, jugada, sucesos }, despues, actuar) {
    elegida = null;
    if (actuar) await actuarGuarda(jugada.guardar);
    const [tiro, ...alCaer] = sucesos;
    rodando = despues.dados;
    refrescar();
    ctx.suceso(tiro);
    ctx.sonar("dados");
    await bandeja.rodar(despues.dados, guardados, orientacion.estaEnfrente(asiento));
    pintar(despues);
    for (const suceso of alCaer) ctx.suceso(suceso);
    if (alCaer.some(({ tipo }) => tipo === "fiesta")) {
      ctx.sonar("fiesta");
      await festejar(ritmo, mesa, bandeja.dados);
    }
  }

  /**
   * Holds and releases one die at a time, as a hand would.
   * @param {number[]} guardar
   */
  async function actuarGuarda(guardar) {
    const cambios = [...bandeja.dados.keys()].filter((i) => guardados.has(i) !== guardar.includes(i));
    for (const dado of cambios) {
      if (!guardados.delete(dado)) guardados.add(dado);
      ctx.sonar("toque");
      refrescar();
      await ritmo.esperar(110);
    }
    if (cambios.length) await ritmo.esperar(220);
  }

  /** @type {(relato: Relato, despues: Estado, actuar: boolean) => Promise<void>} */
  async function animarApunte({ asiento, jugada, sucesos, detalle }, despues, actuar) {
    const casilla = casillaDe(jugada.casilla);
    const celda = planilla.celdas[casilla][asiento];
    elegida = casilla;
    guardados.clear();
    refrescar();
    if (actuar) await ritmo.esperar(480);
    await recoger(ritmo, bandeja.dados, celda, orientacion.alReves());
    pintar(despues);
    ctx.sonar(sucesos.some(({ tipo }) => tipo === "logro") ? "logro" : "linea");
    for (const suceso of sucesos) ctx.suceso(suceso);
    await Promise.all([
      rebotar(ritmo, celda, 1.7),
      detalle.bono && rebotar(ritmo, planilla.bonos[asiento], 2.2),
      // Time to read the score before the next person takes the phone.
      ctx.aqui.length > 1 && ritmo.esperar(600),
    ]);
  }

  ctx.raiz.append(marco);
  pintar(vista);

  return {
    pintar,
    permitir(quien) {
      activa = quien !== null && quien === vista.turno;
      if (activa) orientacion.mirarA(quien);
      refrescar();
    },
    animar(antes, relato, despues) {
      const actuar = !hechaAqui;
      vista = antes;
      resaltar([]);
      return (relato.jugada.t === "tirar" ? animarTiro : animarApunte)(relato, despues, actuar);
    },
    senalar(posible) {
      if (!posible) return resaltar([]);
      const { jugada } = posible;
      elegida = jugada.t === "anotar" ? casillaDe(jugada.casilla) : null;
      guardados = new Set(jugada.guardar ?? []);
      const dados = bandeja.puestos.filter((_, i) => guardados.has(i));
      resaltar(elegida === null ? [...dados, mandos.tirar] : [planilla.filas[elegida]]);
      refrescar();
    },
    destruir: () => marco.remove(),
  };
}

/** A click that came from a key or a screen reader counts no presses. */
const conTeclado = (/** @type {MouseEvent} */ evento) => evento.detail === 0;
