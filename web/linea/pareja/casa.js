// A paired phone. While its page is open it keeps every match in step, and takes the player to them.

import { avisar } from "../../comun/aviso.js";
import { consultaDe } from "../../comun/enlace.js";
import { cerrarHojas, corregir, entrar, irAlMenu, marca } from "../../comun/historial.js";
import { preguntar } from "../../comun/hoja.js";
import {
  asientosDeCasa,
  completarOpciones,
  incluye,
  nombreDe,
  nuevaPartida,
  ROLES,
} from "../../comun/partida.js";
import { SITIO } from "../../comun/sitio.js";
import { cobrar, premioDe } from "../../guardado/cuentas.js";
import { archivar, ranuraDe } from "../../guardado/partidas.js";
import { enElMenu, pintar as refrescarMenu } from "../../menu/menu.js";
import { enrutar } from "../../menu/rutas.js";
import { crearSello } from "../../red/sello.js";
import { esClave, esLista } from "../acuerdo/forma.js";
import { Pareja } from "../acuerdo/pareja.js";
import { anotar, CLAVES, identidad, leer } from "../aparato.js";
import { asientosDe, Casilla } from "../casilla.js";
import { abrirAntesala, cederAntesala, cerrarAntesala } from "../piezas/antesala.js";
import { Linea } from "../red/linea.js";
import { pintarEspera } from "./espera.js";
import { crearTimbre } from "./invitacion.js";
import { MesaDePareja } from "./mesa.js";
import { pintarPresencia } from "./presencia.js";
import { confirmar } from "./vinculo.js";

/** @import {Enlace} from "../../comun/enlace.js" */
/** @import {Guardada} from "../../guardado/partidas.js" */
/** @import {Invitacion, Novedad} from "../acuerdo/pareja.js" */
/** @import {Antesala} from "../piezas/antesala.js" */
/** @import {Servidor} from "../../red/conexion.js" */
/** @import {Vinculo} from "./vinculo.js" */

const PREGON = { cada: 5000, durante: 180_000 };
const ASIENTOS = ROLES.map((muneco) => ({ ...SITIO.munecos[muneco], muneco, ia: null }));

export class Casa {
  /** @type {MesaDePareja | null} */
  #mesa = null;
  /** @type {Antesala | null} */
  #espera = null;
  #pregon = { id: "", desde: 0, ultimo: 0 };
  #aceptada = "";
  #timbre = crearTimbre(this);
  #canalDeCasa;

  /** @param {Servidor} servidor @param {Vinculo} vinculo */
  constructor(servidor, vinculo) {
    const { rol, secreto } = vinculo;
    const sello = crearSello(secreto);
    const juegos = Object.keys(SITIO.juegos);
    /** @param {string} juego */
    const casillaDe = (juego) =>
      new Casilla(ranuraDe({ juego, modo: "linea" }), rol, (g) => this.#alGuardar(g));
    this.vinculo = vinculo;
    this.casillas = Object.fromEntries(juegos.map((juego) => [juego, casillaDe(juego)]));
    this.linea = new Linea(`mesa-${sello.nombre}`, sello);
    this.pareja = new Pareja(this.linea.enchufe, {
      rol,
      pluma: identidad(CLAVES.pluma),
      juegos: Object.fromEntries(
        juegos.map((j) => [j, { reglas: SITIO.juegos[j].reglas, casilla: this.casillas[j] }]),
      ),
      paraDos: (juego, opciones) => asientosDe(juego, opciones) === 2,
      asientos: ASIENTOS,
      memoria: { leer: leerInvitaciones, guardar: (memoria) => anotar(CLAVES.invitaciones, memoria) },
      avisar: (novedad) => this.#atender(novedad),
    });
    this.yo = ASIENTOS[this.pareja.asiento];
    this.otro = ASIENTOS[1 - this.pareja.asiento];
    this.#canalDeCasa = `casa-${sello.nombre}`;
    const { corro } = this.pareja;
    this.linea.conectar(servidor, corro, {
      presencia: { rol },
      // Anyone could write there, so its event only makes this phone ask for the sealed invitation.
      otros: [{ nombre: this.#canalDeCasa, alRecibir: (evento) => evento === "juego" && corro.llamar() }],
      alCeder: () => this.#ceder(),
    });
  }

  get activa() {
    return !this.linea.cierre.aborted;
  }

  /**
   * Goes on with that game's match, or else invites to one.
   * @param {Enlace & {juego: string}} enlace
   * @param {boolean} nueva The player has chosen a new match over any unfinished one.
   */
  ir(enlace, nueva) {
    const { juego, semilla, empieza } = enlace;
    const { pareja } = this;
    const partida = this.casillas[juego].guardada?.partida;
    const invitada = pareja.enviada?.juego === juego && incluye(pareja.enviada.opciones, enlace.opciones);
    if (partida && !nueva && partida.id === marca().partida) return this.abrir(juego);
    const sirve =
      partida &&
      !partida.fin &&
      (nueva ? !partida.jugadas.length && incluye(partida.opciones, enlace.opciones) : !invitada);
    if (sirve) return this.abrir(juego);
    // Two phones may open the same link, and they must not roll the same dice.
    this.casillas[juego].semilla = semilla && String(BigInt(semilla) * 2n + BigInt(pareja.asiento));
    if (nueva || !invitada) {
      const opciones = completarOpciones(juego, enlace.opciones);
      this.invitar({ juego, opciones, semilla, empieza: empieza && ROLES.indexOf(empieza) }, nueva);
    }
    this.#espera = abrirAntesala(nombreDe(juego));
    this.pintar();
  }

  /** @param {{juego: string, opciones: Record<string, any>, semilla?: string, empieza?: number}} datos @param {boolean} reemplazar */
  invitar(datos, reemplazar) {
    const asientos = asientosDeCasa(datos.juego, datos.opciones, () => null);
    const { id, juego, opciones, empieza } = nuevaPartida({ ...datos, modo: "linea", asientos });
    this.pareja.invitar({ id, juego, opciones, empieza }, reemplazar);
  }

  /** @param {Invitacion} invitacion */
  aceptar(invitacion) {
    this.#aceptada = invitacion.id;
    this.pareja.aceptar(invitacion);
  }

  /** Opens a game's match, from whatever screen. @param {string} juego */
  abrir(juego) {
    const { guardada } = this.casillas[juego];
    if (!guardada || !this.activa) return;
    const { partida } = guardada;
    const consulta = consultaDe(partida);
    const parametros = new URLSearchParams(location.search);
    cerrarHojas();
    if (parametros.get("modo") === "linea" && parametros.get("juego") === juego) {
      corregir(location.search + location.hash, { partida: partida.id });
    } else if (
      location.search &&
      (enElMenu() || this.#mesa?.abierta || this.#espera || marca().desdeElMenu)
    ) {
      corregir(consulta, { partida: partida.id });
    } else {
      entrar(consulta, { desdeElMenu: enElMenu(), partida: partida.id });
    }
    this.despejar();
    this.#mesa = new MesaDePareja(this, juego);
  }

  /** Another screen is about to show. */
  despejar() {
    this.#espera = null;
    cerrarAntesala();
  }

  colgar() {
    this.linea.colgar();
    this.#timbre(null);
    pintarPresencia(null);
  }

  pintar() {
    if (!this.activa) return;
    const { pareja, vinculo } = this;
    if (!vinculo.confirmado && pareja.corro.de(pareja.otro)) {
      confirmar(vinculo);
      if (enElMenu()) avisar(`¡Listo! Este teléfono quedó emparejado con el de ${this.otro.nombre}.`);
    }
    const mesa = this.#mesa?.abierta ? this.#mesa : null;
    if (mesa?.reemplazada) return this.abrir(mesa.juego);
    mesa?.pintar();
    if (this.#espera && pareja.enviada) pintarEspera(this.#espera, this, pareja.enviada);
    if (enElMenu()) pintarPresencia(this);
    // A rematch is answered on the end panel, and the same game chosen on both phones needs no answer.
    const { recibida } = pareja;
    this.#timbre(recibida && !mesa?.esLaRevancha(recibida) && !pareja.coincide(recibida) ? recibida : null);
    this.#pregonar();
  }

  /** @param {Novedad} novedad */
  async #atender(novedad) {
    if (!this.activa) return;
    if (novedad.t === "cambio") this.pintar();
    else if (novedad.t === "gesto") this.#mesa?.gesto(novedad.tipo);
    else if (novedad.t === "rechazada") {
      avisar(`${this.otro.nombre} dice que ahora no.`);
      if (this.#espera) irAlMenu();
    } else if (await this.#quiereIr(novedad.juego)) this.abrir(novedad.juego);
  }

  /** Nobody is pulled out of another match by an answer that came late. @param {string} juego */
  #quiereIr(juego) {
    const pedida = this.#aceptada === this.pareja.pendiente(juego);
    if (this.#mesa?.abierta && this.#mesa.juego === juego) return false;
    if (pedida || this.#espera || enElMenu()) return true;
    return preguntar(`${this.otro.nombre} ya está en la mesa`, `Te espera para jugar ${nombreDe(juego)}.`, [
      { texto: "Ahorita voy", valor: false },
      { texto: "Ir a jugar", valor: true, clase: "principal" },
    ]);
  }

  /** @param {Guardada} guardada */
  #alGuardar(guardada) {
    const { partida, yo } = guardada;
    if (partida.fin) {
      cobrar(partida, yo);
      archivar(guardada);
      const ultima = partida.jugadas.at(-1);
      const que =
        ultima?.t === "rendirse"
          ? `${ASIENTOS[ultima.asiento].nombre} se rindió en`
          : "Terminó la partida de";
      avisar(`${que} ${nombreDe(partida.juego)}: ${premioDe(partida, yo)} monedas para la casa.`);
    }
    if (enElMenu()) refrescarMenu();
  }

  /** Calls a partner who is not at the table, through any app that hosts it. */
  #pregonar() {
    const { enviada, corro, otro } = this.pareja;
    if (!enviada || corro.de(otro)) return;
    const [{ id, juego, empieza }, ahora] = [enviada, corro.ahora()];
    if (this.#pregon.id !== id) this.#pregon = { id, desde: ahora, ultimo: -Infinity };
    if (ahora - this.#pregon.ultimo < PREGON.cada || ahora - this.#pregon.desde > PREGON.durante) return;
    const datos = { id, juego, empieza: ROLES[empieza], de: this.vinculo.rol };
    if (this.linea.pregonar(this.#canalDeCasa, "juego", datos)) this.#pregon.ultimo = ahora;
  }

  #ceder() {
    this.colgar();
    if (this.#mesa?.abierta) this.#mesa.ceder();
    if (this.#espera) cederAntesala(this.#espera, enrutar);
  }
}

function leerInvitaciones() {
  const { invitacion, cerradas } = leer(CLAVES.invitaciones) ?? {};
  if (!esLista(cerradas, Infinity, esClave)) return null;
  return {
    cerradas,
    invitacion: asientosDe(invitacion?.juego, invitacion?.opciones) === 2 ? invitacion : null,
  };
}
