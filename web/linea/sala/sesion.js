// A phone in a room: it shows the door, the lobby or the table, as the room's state calls for.

import { Sala } from "../../acuerdo/sala.js";
import { cerrarHojas, corregir, irAlMenu, marca } from "../../comun/historial.js";
import { preguntar } from "../../comun/hoja.js";
import { SITIO } from "../../comun/sitio.js";
import { cerrarMesa } from "../../mesa/mesa.js";
import { partidas } from "../../partida/telefono.js";
import { crearSello } from "../../red/sello.js";
import { miEscritor, miIdDeAmigo } from "../aparato.js";
import { app } from "../app.js";
import { Linea } from "../linea.js";
import { abrirAntesala, cederAntesala, cerrarAntesala } from "../piezas/antesala.js";
import { alProximoPaso } from "../piezas/lienzo.js";
import { tomarReserva } from "./amigos.js";
import { MesaDeSala } from "./mesa_de_sala.js";
import { pintarPuerta } from "./puerta.js";
import { crearVestibulo } from "./vestibulo.js";

/** @import {Servidor} from "../../red/conexion.js" */
/** @import {Antesala} from "../piezas/antesala.js" */

export class SesionDeSala {
  /** @type {MesaDeSala | null} */
  #mesa = null;
  /** @type {Antesala | null} */
  #antesala = null;
  /** @type {ReturnType<typeof crearVestibulo> | null} */
  #vestibulo = null;
  pintar = alProximoPaso(() => this.linea.activa && this.#pintar());

  /** @param {Servidor} servidor @param {string} codigo */
  constructor(servidor, codigo) {
    this.codigo = codigo;
    // The code is the channel's name, so this seal only keeps out what is not ours.
    this.linea = new Linea(`sala-${codigo}`, crearSello(codigo));
    const { transporte, cierre } = this.linea;
    this.sala = new Sala(transporte, { codigo, yo: miIdDeAmigo(), escritor: miEscritor(), partidas, cierre });
    this.sala.alCambiar(this.pintar);
    const fundador = tomarReserva(codigo);
    if (fundador) this.sala.fundar(fundador, Object.keys(SITIO.juegos)[0]);
    this.linea.conectar(servidor, this.sala, { alCeder: () => this.#ceder() });
    this.#pintar();
  }

  volverAlVestibulo() {
    corregir(location.search, { partida: undefined });
    this.pintar();
  }

  async salir() {
    if (!this.sala.dentro || !this.linea.activa) return irAlMenu();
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
      this.sala.replica.partida.vaciar();
    }
    irAlMenu();
  }

  colgar() {
    if (this.linea.activa) this.sala.ausentarse(true);
    this.linea.colgar();
    cerrarAntesala();
  }

  #pintar() {
    const { dentro, partida, acta } = this.sala;
    const id = dentro && partida?.id;
    // A finished match stays on the table until this player leaves it.
    if (id && (marca().partida === id || (acta?.jugando && !partida.fin))) return this.#pintarMesa(id);
    if (this.#mesa) cerrarHojas();
    this.#mesa = null;
    this.#antesala ??= abrirAntesala("Con amigos", () => this.salir());
    if (!dentro || !acta) {
      this.#vestibulo = null;
      return pintarPuerta(this.#antesala, this);
    }
    this.#vestibulo ??= crearVestibulo(this.#antesala, this);
    this.#vestibulo(acta);
  }

  /** @param {string} id */
  #pintarMesa(id) {
    if (this.#mesa?.cabecera.id === id && !this.#mesa.reemplazada) {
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
    if (this.#antesala) cederAntesala(this.#antesala, app.enrutar);
  }
}
