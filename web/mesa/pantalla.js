// All of the table that is not the board: the dolls, the scores, the turn line and the announcements.

import { buscar, h, llenar, poner } from "../comun/dom.js";
import { nombrar } from "../comun/partida.js";
import { trasElCuadro } from "../comun/ritmo.js";
import { crearEscenario } from "../escenario/escenario.js";

/** @import {Ritmo} from "../comun/tipos.js" */
/** @import {Guardada} from "../guardado/partidas.js" */
/** @import {Cuadro} from "./tipos.js" */

const IMPACIENCIA_MS = 13_000;
const LEER_MS = { minimo: 1800, porLetra: 45 };
const MAX_ANUNCIOS = 8;

export class Pantalla {
  #renglon = "Poniendo la mesa…";
  #recado = 0;
  #impaciencia = 0;
  #marcados = 0;
  #asientos;
  /** @type {number | null | undefined} */
  #turno;

  /** @param {HTMLElement} raiz @param {Guardada} guardada @param {boolean} neutro @param {Ritmo} ritmo */
  constructor(raiz, { partida, yo }, neutro, ritmo) {
    this.raiz = raiz;
    this.partida = partida;
    this.yo = yo;
    this.ritmo = ritmo;
    this.#asientos = partida.asientos;
    const { asientos, juego } = partida;
    this.escenario = crearEscenario(buscar("#escenario", raiz), { asientos, yo, neutro, juego, ritmo });
  }

  /** @param {string} texto */
  nombrar = (texto) => nombrar(texto, this.partida);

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
  marcar({ marcas, turno, posicion }) {
    this.#marcados++;
    this.#turno = turno;
    if (JSON.stringify(posicion.asientos) !== JSON.stringify(this.#asientos)) {
      this.#asientos = posicion.asientos;
      this.escenario.sentar(posicion.asientos);
    }
    this.escenario.marcar(marcas, turno);
    // On the lines themselves: a variable set on the table would restyle the whole board.
    for (const [id, abajo] of Object.entries({ "#renglon": true, "#espejo": false })) {
      const suyo = turno !== null && (turno === this.yo) === abajo;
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
    this.decirDeQuienEs(cuadro, tocaAqui);
    if (tocaAqui) this.anunciar(this.#renglon);
    if (turno === null) return;
    if (posicion.asientos[turno].ia) return this.escenario.pensar(turno);
    const impacientar = () => this.escenario.reaccionar({ tipo: "espera", asiento: turno });
    this.#impaciencia = setTimeout(impacientar, IMPACIENCIA_MS);
  }

  /** @param {Cuadro} cuadro @param {boolean} tocaAqui */
  decirDeQuienEs(cuadro, tocaAqui) {
    this.fijar(this.#deQuienEs(cuadro, tocaAqui));
  }

  ocupar() {
    clearTimeout(this.#impaciencia);
    this.escenario.pensar(null);
  }

  /** What was being said no longer applies. */
  callar() {
    clearTimeout(this.#recado);
    this.#recado = 0;
    this.#escribir(this.#renglon);
  }

  /**
   * After a move's animation.
   * @param {number} asiento @param {number | null} adelanta @param {Promise<string | null> | null} opinion
   */
  comentar(asiento, adelanta, opinion) {
    if (adelanta !== null) this.reaccionar({ tipo: "adelanta", asiento: adelanta });
    // An opinion that comes after the next move would seem to be about that one.
    const vigente = this.#marcados + 2;
    opinion?.then(
      (tipo) => tipo && this.#marcados <= vigente && this.escenario.reaccionar({ tipo, asiento }),
    );
  }

  /** What the line says when there is no notice. @param {string} texto */
  fijar(texto) {
    this.#renglon = texto;
    if (!this.#recado) this.#escribir(texto);
  }

  /** Why a tap does nothing, when the view gives no reason; "" in the middle of one's own move. @param {boolean} tocaAqui */
  porQueNo(tocaAqui) {
    const turno = this.#turno;
    if (turno === undefined) return "Un momentico, que ya casi está la mesa";
    if (tocaAqui || turno === null) return this.#renglon;
    return turno === this.yo || this.partida.modo === "local" ? "" : `Un momentico: le toca a {${turno}}`;
  }

  destruir() {
    this.ocupar();
    this.callar();
    this.#marcados = Infinity;
    this.escenario.destruir();
  }

  /** @param {Cuadro} cuadro @param {boolean} tocaAqui */
  #deQuienEs({ turno, indicacion, posicion }, tocaAqui) {
    if (turno === null) return "Se acabó la partida";
    const { nombre, ia } = posicion.asientos[turno];
    if (ia) return `Juega ${nombre}…`;
    const quien = turno === this.yo && this.partida.modo !== "local" ? "Te toca" : `Le toca a ${nombre}`;
    if (!tocaAqui || !indicacion) return `${quien}…`;
    return `${quien}: ${this.nombrar(indicacion.replace(/\p{L}/u, (inicial) => inicial.toLowerCase()))}`;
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
