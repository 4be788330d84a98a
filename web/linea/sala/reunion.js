// A phone in a room: it shows the door, the lobby or the table, as the room's state calls for.

import { cerrarHojas, corregir, irAlMenu, marca } from "../../comun/historial.js";
import { preguntar } from "../../comun/hoja.js";
import { completarOpciones } from "../../comun/partida.js";
import { SITIO } from "../../comun/sitio.js";
import { archivar, escribirGuardada } from "../../guardado/partidas.js";
import { enrutar } from "../../menu/rutas.js";
import { cerrarMesa } from "../../mesa/mesa.js";
import { crearSello } from "../../red/sello.js";
import { Sala } from "../acuerdo/sala.js";
import { anotar, CLAVES, identidad, leer } from "../aparato.js";
import { asientosDe, Casilla, conSitioPara, hayMuneco } from "../casilla.js";
import { abrirAntesala, cederAntesala, cerrarAntesala } from "../piezas/antesala.js";
import { Linea } from "../red/linea.js";
import { MesaDeSala } from "./mesa.js";
import { vestir } from "./perfil.js";
import { pintarPuerta } from "./puerta.js";
import { crearVestibulo } from "./vestibulo.js";

/** @import {Memoria, Perfil} from "../acuerdo/sala.js" */
/** @import {Antesala} from "../piezas/antesala.js" */
/** @import {Servidor} from "../../red/conexion.js" */

/** @type {{codigo: string, perfil: Perfil} | null} */
let reserva = null;

/** The next visit to that room founds it. @param {string} codigo @param {Perfil} perfil */
export function reservar(codigo, perfil) {
  reserva = { codigo, perfil };
}

/** @param {string} codigo */
const ranuraDeSala = (codigo) => `sala:${codigo}`;

/** A phone remembers one room. The others hold its match, and would give the seat back. @param {string} codigo @param {Memoria | null} memoria */
function recordarSala(codigo, memoria) {
  const anterior = leer(CLAVES.sala)?.codigo;
  if (anterior && (anterior !== codigo || !memoria)) escribirGuardada(ranuraDeSala(anterior), null);
  anotar(CLAVES.sala, memoria && { codigo, ...memoria });
}

export class Reunion {
  /** @type {MesaDeSala | null} */
  #mesa = null;
  /** @type {Antesala | null} */
  #antesala = null;
  /** @type {ReturnType<typeof crearVestibulo> | null} */
  #vestibulo = null;

  /** @param {Servidor} servidor @param {string} codigo */
  constructor(servidor, codigo) {
    const yo = identidad(CLAVES.id);
    this.codigo = codigo;
    this.casilla = new Casilla(
      ranuraDeSala(codigo),
      yo,
      (guardada) => guardada.partida.fin && archivar(guardada),
    );
    // The code is the channel's name, so this seal only keeps out what is not ours.
    this.linea = new Linea(`sala-${codigo}`, crearSello(codigo));
    this.sala = new Sala(this.linea.enchufe, {
      yo,
      vestir,
      hayMuneco,
      conSitioPara,
      pluma: identidad(CLAVES.pluma),
      casilla: this.casilla,
      mesaDe(juego, opciones) {
        const asientos = asientosDe(juego, opciones);
        return asientos ? { asientos, reglas: SITIO.juegos[juego].reglas } : null;
      },
      memoria: {
        leer: () => (leer(CLAVES.sala)?.codigo === codigo ? leer(CLAVES.sala) : null),
        guardar: (memoria) => memoria.perfil && this.activa && recordarSala(codigo, memoria),
      },
      alGesto: (quien, tipo) => this.#mesa?.gesto(quien, tipo),
      alCambiar: () => this.pintar(),
    });
    if (reserva?.codigo === codigo) {
      const [juego] = Object.keys(SITIO.juegos);
      this.sala.fundar(reserva.perfil, juego, completarOpciones(juego));
    }
    reserva = null;
    this.linea.conectar(servidor, this.sala.corro, { presencia: {}, alCeder: () => this.#ceder() });
    this.pintar();
  }

  get activa() {
    return !this.linea.cierre.aborted;
  }

  pintar() {
    if (!this.activa) return;
    const { dentro, registro, acta } = this.sala;
    const id = dentro && registro?.cabecera.id;
    // A finished match stays on the table until this player leaves it.
    if (id && (marca().partida === id || (acta?.jugando && !registro.fin))) return this.#pintarMesa(id);
    this.#mesa = null;
    this.#antesala ??= abrirAntesala("Con amigos", () => this.salir());
    if (!dentro || !acta) {
      this.#vestibulo = null;
      return pintarPuerta(this.#antesala, this);
    }
    this.#vestibulo ??= crearVestibulo(this.#antesala, this);
    this.#vestibulo(acta);
  }

  volverAlVestibulo() {
    corregir(location.search, { partida: undefined });
    this.pintar();
  }

  async salir() {
    if (!this.sala.dentro || !this.activa) return irAlMenu();
    const texto = "Si sales un momento, te guardamos el puesto: vuelves por «Con amigos».";
    const respuesta = await preguntar("¿Sales de la sala?", texto, [
      { texto: "Irme del todo", valor: "del todo", clase: "peligro" },
      { texto: "Salir un momento", valor: "un momento", clase: "principal" },
    ]);
    if (!respuesta) return;
    if (respuesta === "del todo") {
      this.sala.salir();
      this.linea.colgar();
      cerrarMesa();
      recordarSala(this.codigo, null);
    }
    irAlMenu();
  }

  colgar() {
    if (this.activa) this.sala.corro.ausentarse(true);
    this.linea.colgar();
    cerrarAntesala();
  }

  /** @param {string} id */
  #pintarMesa(id) {
    if (this.#mesa && this.#mesa.partida.id === id && !(this.#mesa.abierta && this.#mesa.reemplazada)) {
      if (this.#mesa.abierta) this.#mesa.pintar();
      return;
    }
    cerrarHojas();
    corregir(location.search, { partida: id });
    cerrarAntesala();
    this.#antesala = this.#vestibulo = null;
    this.#mesa = new MesaDeSala(this);
  }

  #ceder() {
    if (this.#mesa?.abierta) this.#mesa.ceder();
    if (this.#antesala) cederAntesala(this.#antesala, enrutar);
  }
}
