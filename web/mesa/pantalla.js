// All of the table that is not the board: the dolls, the scores, the turn line and the announcements.

import { buscar, h, llenar, poner } from "../comun/dom.js";
import { nombrar } from "../comun/nombres.js";
import { enParejas } from "../comun/opciones.js";
import { trasElCuadro } from "../comun/ritmo.js";
import { crearEscenario } from "../escenario/escenario.js";

/** @import {Relato, Ritmo} from "../comun/tipos.js" */
/** @import {Cuadro} from "../partida/tipos.js" */
/** @import {Cartel} from "./vistas.js" */

const IMPACIENCIA_MS = 13_000;
const LEER_MS = { minimo: 1800, porLetra: 45 };
const MAX_ANUNCIOS = 8;

export class Pantalla {
  /** Someone is away, so the dolls hurry nobody and answer for nobody. */
  sinAfan = false;
  #renglon = "Poniendo la mesa…";
  /** @type {string | null} */
  #tapa = null;
  #recado = 0;
  #impaciencia = 0;
  #asientos;
  /** @type {number | null | undefined} */
  #turno;

  /** @param {HTMLElement} raiz @param {Cartel} cartel @param {boolean} neutro @param {Ritmo} ritmo */
  constructor(raiz, cartel, neutro, ritmo) {
    const { asientos, juego, opciones, yo, aqui } = cartel;
    this.raiz = raiz;
    this.cartel = cartel;
    this.ritmo = ritmo;
    this.#asientos = asientos;
    const bandos = enParejas(opciones) ? [0, 1].map((asiento) => [asiento, asiento + 2]) : undefined;
    this.escenario = crearEscenario(buscar("#escenario", raiz), {
      asientos,
      yo,
      aqui,
      bandos,
      neutro,
      juego,
      ritmo,
    });
  }

  /** @param {string} texto */
  nombrar = (texto) => nombrar(texto, this.cartel);

  /** A notice that takes the line for as long as it needs to be read. @param {string} texto */
  decir = (texto) => {
    clearTimeout(this.#recado);
    this.#recado = setTimeout(() => this.callar(), LEER_MS.minimo + texto.length * LEER_MS.porLetra);
    this.#escribir(this.nombrar(texto));
    this.anunciar(texto);
  };

  /** @param {import("../comun/tipos.js").Suceso} suceso */
  reaccionar(suceso) {
    if (!document.hidden) trasElCuadro(() => this.escenario.reaccionar(suceso));
  }

  /** For screen readers. @param {string} texto */
  anunciar(texto) {
    const anuncios = buscar("#anuncios", this.raiz);
    if (texto) anuncios.append(h("p", {}, this.nombrar(texto)));
    if (anuncios.children.length > MAX_ANUNCIOS) anuncios.firstElementChild?.remove();
  }

  /** @param {Cuadro} cuadro */
  marcar({ marcas, turno, posicion, eliminados }) {
    this.#turno = turno;
    if (posicion.asientos.some(({ ia }, asiento) => ia !== this.#asientos[asiento].ia)) {
      this.#asientos = this.#asientos.map((sentado, asiento) => ({
        ...sentado,
        ia: posicion.asientos[asiento].ia,
      }));
      this.escenario.sentar(
        this.#asientos,
        this.cartel.aqui.filter((asiento) => !this.#asientos[asiento].ia),
      );
    }
    this.escenario.marcar(marcas, turno, eliminados);
    // On the lines themselves: a variable set on the table would restyle the whole board.
    for (const [id, abajo] of Object.entries({ "#renglon": true, "#espejo": false })) {
      const suyo =
        turno !== null &&
        (!this.cartel.enfrentados
          ? abajo && this.cartel.aqui.includes(turno)
          : (turno === this.cartel.yo) === abajo);
      poner(buscar(id, this.raiz), {
        "data-turno": suyo,
        "--turno": suyo ? posicion.asientos[turno].color : null,
      });
    }
  }

  /** Waiting for a move. @param {Cuadro} cuadro @param {boolean} tocaAqui */
  reposar(cuadro, tocaAqui) {
    const { turno, posicion } = cuadro;
    this.marcar(cuadro);
    this.fijar(this.#deQuienEs(cuadro, tocaAqui));
    if (tocaAqui) this.anunciar(this.#renglon);
    if (turno === null) return;
    if (posicion.asientos[turno].ia) return this.escenario.pensar(turno);
    const impacientar = () => this.sinAfan || this.escenario.reaccionar({ tipo: "espera", asiento: turno });
    this.#impaciencia = setTimeout(impacientar, IMPACIENCIA_MS);
  }

  /** While a move is shown, the order that it answered is done. @param {Relato} relato */
  empezarJugada({ asiento, texto }) {
    this.anunciar(texto);
    this.#turno = asiento;
    this.fijar(this.#esTuyo(asiento) ? "Tu jugada…" : `Juega ${this.#asientos[asiento].nombre}…`);
  }

  ocupar() {
    clearTimeout(this.#impaciencia);
    this.escenario.pensar(null);
  }

  /** What was being said no longer applies. */
  callar() {
    clearTimeout(this.#recado);
    this.#recado = 0;
    this.fijar(this.#renglon);
  }

  /** What the line says when there is no notice. @param {string} texto */
  fijar(texto) {
    this.#renglon = texto;
    if (!this.#recado) this.#escribir(this.#tapa ?? texto);
  }

  /** What it says instead, while the view asks for something else first. @param {string | null} texto */
  tapar(texto) {
    this.#tapa = texto;
    this.fijar(this.#renglon);
  }

  /** Why a tap does nothing, when the view gives no reason; "" in the middle of one's own move. @param {boolean} tocaAqui */
  porQueNo(tocaAqui) {
    const turno = this.#turno;
    if (turno === undefined) return "Un momentico, que ya casi está la mesa";
    if (tocaAqui || turno === null) return this.#renglon;
    return this.cartel.aqui.includes(turno) ? "" : `Un momentico: le toca a {${turno}}`;
  }

  destruir() {
    this.ocupar();
    this.callar();
    this.escenario.destruir();
  }

  /** @param {Cuadro} cuadro @param {boolean} tocaAqui */
  #deQuienEs({ turno, indicacion, posicion }, tocaAqui) {
    if (turno === null) return "Se acabó la partida";
    const { nombre } = this.#asientos[turno];
    if (posicion.asientos[turno].ia) return `Juega ${nombre}…`;
    const quien = this.#esTuyo(turno) ? "Te toca" : `Le toca a ${nombre}`;
    if (!tocaAqui || !indicacion) return `${quien}…`;
    if (indicacion.includes(":")) return `${quien}. ${this.nombrar(indicacion)}`;
    return `${quien}: ${this.nombrar(indicacion.replace(/\p{L}/u, (inicial) => inicial.toLowerCase()))}`;
  }

  /** Whether «tú» can mean only that seat. @param {number} asiento */
  #esTuyo(asiento) {
    return String(this.cartel.aqui) === String(asiento) && !this.#asientos[asiento].ia;
  }

  /** @param {string} texto */
  #escribir(texto) {
    for (const renglon of this.raiz.querySelectorAll(".renglon")) {
      renglon.classList.toggle("recado", this.#recado !== 0);
      renglon.classList.toggle("largo", texto.length > 56);
      if (renglon.textContent !== texto) llenar(buscar("span", renglon), partir(texto));
    }
  }
}

/** A line that takes two rows breaks after its colon, if the rest fits in one. @param {string} texto */
function partir(texto) {
  const [, quien, que] = /^(.{1,26}?: )(.{1,28})$/.exec(texto) ?? [];
  return que ? [h("b", {}, quien.trim()), " ", h("b", {}, que)] : texto;
}
