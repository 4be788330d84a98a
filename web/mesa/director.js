// Who does what next: it animates what the log has gained, then lets a person touch or has the AI move.

import { leerAjustes } from "../guardado/ajustes.js";

/** @import {Movimiento, Vista} from "../comun/tipos.js" */
/** @import {Cambio, Registro} from "./registro.js" */
/** @import {Pantalla} from "./pantalla.js" */
/** @import {Cuadro} from "./tipos.js" */

const PAUSAS_MS = { ia: 350, iaDeSeguido: 120, paraDeshacer: 700, automatica: 450 };

export class Director {
  /** The seat that may touch. @type {number | null} */
  permitido = null;
  /** Resolves when all that is queued has been shown. */
  mostrado = Promise.resolve();
  #porMostrar = 0;
  /** Fires when whatever was about to happen no longer should. */
  #vez = new AbortController();
  /** @type {{cuadro: Cuadro, jugada: Promise<Movimiento>, soltar: AbortController} | null} */
  #idea = null;
  /** @type {number | null} */
  #ultimoEnJugar = null;
  #enPantalla;
  #controlados;

  /**
   * @param {Registro} registro
   * @param {Vista} vista
   * @param {Pantalla} pantalla
   * @param {number[]} controlados
   * @param {{ocupada: () => void, reposo: (cuadro: Cuadro) => void, fallo: (error: unknown) => void}} avisar
   */
  constructor(registro, vista, pantalla, controlados, avisar) {
    this.registro = registro;
    this.vista = vista;
    this.pantalla = pantalla;
    this.avisar = avisar;
    this.#controlados = controlados;
    this.#enPantalla = registro.cuadro;
    registro.cierre.addEventListener("abort", () => {
      this.#idea?.soltar.abort();
      this.#vez.abort();
      this.permitido = null;
    });
  }

  posibles() {
    return this.permitido === null ? [] : this.#enPantalla.posibles;
  }

  /** A person's move; resolves after its animation. @param {Movimiento} jugada */
  async jugar(jugada) {
    if (this.permitido === null) return;
    this.pantalla.callar();
    this.#interrumpir();
    await this.registro.jugar(jugada, this.#enPantalla).catch(this.avisar.fallo);
    await this.mostrado;
  }

  /** @param {number[]} asientos */
  controlar(asientos) {
    if (String(asientos) === String(this.#controlados)) return;
    this.#controlados = asientos;
    this.revisar();
  }

  /** Decides again what comes next, unless an animation will when it ends. */
  revisar() {
    if (this.#porMostrar || this.registro.cierre.aborted) return;
    this.#interrumpir();
    this.#seguir(this.#vez.signal).catch(this.avisar.fallo);
  }

  /** @param {Cambio} cambio */
  mostrar(cambio) {
    this.#interrumpir();
    this.#adelantarIdea();
    this.#porMostrar++;
    this.mostrado = this.mostrado.then(async () => {
      if (!this.registro.cierre.aborted) await this.#representar(cambio).catch(this.avisar.fallo);
      this.#porMostrar--;
      if (this.#porMostrar) this.pantalla.decirDeQuienEs(this.#enPantalla, false);
      this.revisar();
    });
  }

  #interrumpir() {
    this.#vez.abort();
    this.#vez = new AbortController();
    if (this.permitido !== null) this.vista.permitir(null);
    this.permitido = null;
    this.pantalla.ocupar();
    this.avisar.ocupada();
  }

  /** @param {Cambio} cambio */
  async #representar({ corte, avance, opinion }) {
    let antes = avance?.salto ?? corte?.vista;
    this.vista.senalar(null);
    if (antes) {
      this.vista.pintar(antes);
      this.pantalla.callar();
    }
    antes ??= this.#enPantalla.vista;
    if (corte) [this.#enPantalla, this.#ultimoEnJugar] = [corte, null];
    for (const { relato, adelanta, cuadro } of avance?.escenas ?? []) {
      if (relato) {
        this.pantalla.anunciar(relato.texto);
        // The match is safe in its log, so a view that trips is simply painted cold.
        await this.vista.animar(antes, relato, cuadro.vista).catch((error) => {
          if (this.registro.cierre.aborted) return;
          console.error(error);
          this.vista.pintar(cuadro.vista);
        });
        if (this.registro.cierre.aborted) return;
        this.#ultimoEnJugar = relato.asiento;
        this.pantalla.comentar(relato.asiento, adelanta, opinion);
      }
      [antes, this.#enPantalla] = [cuadro.vista, cuadro];
      this.pantalla.marcar(cuadro);
    }
  }

  /** @param {AbortSignal} vez */
  async #seguir(vez) {
    const cuadro = this.#enPantalla;
    const { turno, automatica, solo_azar, posibles } = cuadro;
    const aqui = turno !== null && this.#controlados.includes(turno);
    const idea = this.#adelantarIdea();
    const sola = automatica ?? (solo_azar && leerAjustes().tirarSolo ? posibles[0]?.jugada : null);
    if (aqui && !idea && !sola) {
      this.permitido = turno;
      this.vista.permitir(turno);
    }
    this.pantalla.reposar(cuadro, this.permitido !== null);
    this.avisar.reposo(cuadro);
    if (idea) await this.#jugarTrasPausa(idea, this.#pausaDeLaIa(cuadro), vez);
    else if (aqui && sola) {
      if (automatica) this.vista.senalar(posibles.find((p) => esLaMisma(p.jugada, automatica)) ?? null);
      await this.#jugarTrasPausa(sola, PAUSAS_MS.automatica, vez);
    }
  }

  /** @param {Cuadro} cuadro */
  #pausaDeLaIa({ turno, posicion, solo_azar }) {
    if (solo_azar && posicion.deshacer !== null) return PAUSAS_MS.paraDeshacer;
    return this.#ultimoEnJugar === turno ? PAUSAS_MS.iaDeSeguido : PAUSAS_MS.ia;
  }

  /** @param {Movimiento | Promise<Movimiento>} jugada @param {number} pausa @param {AbortSignal} vez */
  async #jugarTrasPausa(jugada, pausa, vez) {
    await this.pantalla.ritmo.esperar(pausa);
    const decidida = await jugada;
    if (!vez.aborted) await this.registro.jugar(decidida, this.#enPantalla);
  }

  /** The AI starts thinking as soon as it is its turn in the log, while the move before is still animating. */
  #adelantarIdea() {
    const { cuadro } = this.registro;
    const { turno, posicion } = cuadro;
    const leToca = turno !== null && posicion.asientos[turno].ia && this.#controlados.includes(turno);
    if (leToca && this.#idea?.cuadro === cuadro) return this.#idea.jugada;
    this.#idea?.soltar.abort();
    this.#idea = null;
    if (!leToca) return null;
    const soltar = new AbortController();
    const jugada = this.registro.pensar(soltar.signal);
    jugada.catch(() => {});
    this.#idea = { cuadro, jugada, soltar };
    return jugada;
  }
}

/** Whether two moves are equal, whatever the order of their keys. @param {any} a @param {any} b */
export function esLaMisma(a, b) {
  const texto = (/** @type {any} */ m) => JSON.stringify(Object.entries(m ?? {}).sort());
  return texto(a) === texto(b);
}
