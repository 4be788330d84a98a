// The ending: the dolls leave the stage for a podium, and the coins fly to the purse.

import { avisar } from "../comun/aviso.js";
import { monedas } from "../comun/controles.js";
import { buscar, h, llenar, poner } from "../comun/dom.js";
import { gastarToque } from "../comun/guardia.js";
import { crearRitmo, SIN_MOVIMIENTO } from "../comun/ritmo.js";
import { sonar } from "../comun/sonido.js";

/** @import {Ritmo} from "../comun/tipos.js" */
/** @import {Final} from "./desenlace.js" */
/** @import {Pantalla} from "./pantalla.js" */

const PAPELITOS = 36;
const MAX_MONEDAS = 8;
const MS = { telon: 450, antesDeLasMonedas: 1100, entreMonedas: 110, vuelo: 650, caida: 2600 };

/** Spreads things over 0 to 1 so that they look scattered. */
const disperso = (/** @type {number} */ i, paso = 0.618) => (i * paso) % 1;

export class EscenaFinal {
  #el;
  #pantalla;
  /** @type {Final | null} */
  #final = null;
  /** Aborting it takes whatever is moving to its end. */
  #funcion = new AbortController();

  /** @param {Pantalla} pantalla @param {AbortSignal} cierre */
  constructor(pantalla, cierre) {
    this.#pantalla = pantalla;
    this.#el = buscar("#final", pantalla.raiz);
    cierre.addEventListener("abort", () => this.#funcion.abort());
    poner(this.#el, { onpointerdown: () => this.#funcion.abort(), onkeydown: () => this.#funcion.abort() });
    poner(this.#parte("#plegar"), { onclick: () => this.#plegar(!this.#el.classList.contains("plegado")) });
    poner(this.#parte("#foto"), { onclick: () => this.#fotografiar() });
  }

  /** @param {Final} final */
  mostrar(final) {
    const pantalla = this.#pantalla;
    const { animo, titulo, resumen, cifras, premio, ajeno, bolsa, tanteo, apuesta } = final;
    this.#final = final;
    this.#funcion.abort();
    this.#funcion = new AbortController();
    const ritmo = crearRitmo(this.#funcion.signal);

    poner(this.#el, { hidden: false, "data-animo": animo });
    poner(llenar(this.#parte("h2"), titulo), { "data-largo": titulo.length > 22 });
    llenar(this.#parte(".resumen"), resumen);
    llenar(this.#parte(".f-tanteo"), tanteo);
    llenar(this.#parte(".f-apuesta"), apuesta);
    llenar(
      this.#parte(".premio"),
      premio > 0 && llenar(monedas(premio), `+${premio}`),
      ajeno && h("small", {}, ajeno),
    );
    const quieto = SIN_MOVIMIENTO.matches;
    llenar(this.#parte(".f-bolsa"), bolsa && monedas(quieto ? bolsa.despues : bolsa.antes));
    this.#plegar(false);
    pantalla.escenario.premiar(final);
    this.#parte("h2").focus({ preventScroll: true });

    pantalla.callar();
    pantalla.fijar(titulo);
    const frases = [resumen, cifras, tanteo, apuesta, premio && `${premio} monedas para la casa`].filter(
      Boolean,
    );
    pantalla.anunciar(`${titulo} ${frases.join(". ")}.`);
    sonar(animo === "empata" ? "logro" : animo);

    if (quieto) return;
    ritmo.animar(this.#parte(".f-telon"), [{ opacity: 0 }, { opacity: 1 }], MS.telon);
    if (animo !== "empata") this.#llover(ritmo, animo === "gana");
    if (bolsa) this.#pagar(ritmo, final, bolsa);
  }

  /** The match goes on after all. */
  quitar() {
    if (!this.#final) return;
    this.#final = null;
    this.#funcion.abort();
    this.#el.hidden = true;
    poner(this.#pantalla.raiz, { "data-final": null });
    llenar(this.#parte(".destacada"));
    this.#pantalla.escenario.premiar(null);
    this.#pantalla.escenario.mudar(null);
  }

  /** @param {string} selector */
  #parte(selector) {
    return buscar(selector, this.#el);
  }

  /** Folded, it takes the place of the table's line and leaves the whole board in sight. @param {boolean} plegado */
  #plegar(plegado) {
    gastarToque();
    this.#el.classList.toggle("plegado", plegado);
    poner(this.#pantalla.raiz, { "data-final": plegado ? "plegado" : "abierto" });
    llenar(this.#parte("#plegar span"), plegado ? "Ver el resultado" : "Ver el tablero");
    this.#pantalla.escenario.mudar(plegado ? null : this.#parte(".f-podio"));
  }

  /** Confetti, or else drizzle. @param {Ritmo} ritmo @param {boolean} confeti */
  #llover(ritmo, confeti) {
    const cielo = this.#parte(".f-cielo");
    for (let i = 0; i < PAPELITOS; i++) {
      const papelito = cielo.appendChild(h("i", { "--x": disperso(i) }));
      const [deriva, vueltas] = confeti ? [30 * disperso(i, 0.41) - 15, 1 + (i % 3)] : [-4, 0];
      const transform = `translate(${deriva}vw, 105vh) rotate3d(1, ${i % 2}, 1, ${vueltas}turn)`;
      const duration = MS.caida * (confeti ? 0.8 + disperso(i, 0.27) / 2 : 0.4);
      ritmo
        .animar(papelito, [{ transform: "none" }, { transform }], {
          duration,
          delay: i * (confeti ? 35 : 80),
        })
        .then(() => papelito.remove());
    }
  }

  /** @param {Ritmo} ritmo @param {Final} final @param {{antes: number, despues: number}} bolsa */
  async #pagar(ritmo, final, { antes, despues }) {
    const [premio, bolsa] = [this.#parte(".premio"), this.#parte(".f-bolsa")];
    const { signal } = this.#funcion;
    const cuantas = Math.min(MAX_MONEDAS, despues - antes);
    await ritmo.esperar(MS.antesDeLasMonedas);
    const [de, a] = [premio, bolsa].map((el) => el.getBoundingClientRect());
    const vuelos = Array.from({ length: cuantas }, async (_, i) => {
      await ritmo.esperar(i * MS.entreMonedas);
      if (signal.aborted) return;
      const moneda = this.#el.appendChild(h("span", { class: "monedas f-moneda" }));
      /** @type {(caja: DOMRect, desvio?: number) => string} */
      const en = ({ x, y, height }, desvio = 0) =>
        `${x + 10 + desvio}px ${y + height / 2 - 16 - Math.abs(desvio)}px`;
      const camino = [
        { translate: en(de) },
        { translate: en(de, 160 * disperso(i) - 80), offset: 0.35 },
        { translate: en(a), scale: 0.7 },
      ];
      await ritmo.animar(moneda, camino, { duration: MS.vuelo, easing: "ease-in-out" });
      moneda.remove();
      if (signal.aborted) return;
      sonar("moneda");
      llenar(bolsa, monedas(antes + Math.round(((despues - antes) * (i + 1)) / cuantas)));
      ritmo.animar(bolsa, [{ scale: 1.18 }, { scale: 1 }], 160);
    });
    await Promise.all(vuelos);
    if (final === this.#final) llenar(bolsa, monedas(despues));
  }

  async #fotografiar() {
    const final = this.#final;
    try {
      const { ofrecerFoto } = await import("./final_foto.js");
      if (final) await ofrecerFoto(final);
    } catch {
      avisar("No se pudo armar la foto. Revisa la conexión y vuelve a intentar.");
    }
  }
}
