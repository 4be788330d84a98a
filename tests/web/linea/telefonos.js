// Phones with no screen: the real protocols, matches, ledger and mailbox client, and a person who does what
// the screens would have them do.

import "../apoyo/sitio.js";
import { esJugada } from "../../../web/acuerdo/copia.js";
import { Pareja } from "../../../web/acuerdo/pareja.js";
import { Sala } from "../../../web/acuerdo/sala.js";
import { completarOpciones } from "../../../web/comun/opciones.js";
import { grupoDe, VINCULO } from "../../../web/libro/vinculo.js";
import { puestosDe, sentar } from "../../../web/partida/puestos.js";
import { crearBuzon } from "../../../web/red/buzon.js";
import { abrirTelefono, crearDisco } from "../apoyo/telefono.js";

export const SECRETO = "5ec2e70f".repeat(4);
export const CORTA = { lado: 3 };
const LINEAS = Array.from({ length: 24 }, (_, linea) => ({ t: "linea", linea }));
export const perfil = (nombre) => ({ nombre, muneco: "rana", color: "#62ab45" });
export const movidasDe = (jugadas) => jugadas.filter(esJugada);

class Telefono {
  disco = crearDisco();
  /** The protocol of the page that is open. */
  pagina = null;
  conRed = true;
  /** How much longer its messages take, each way. */
  retraso = 0;
  /** The chance that it moves on a tick when it may. */
  ganas = 0;
  version = 1;
  #sinRedDesde = 0;
  #cierre;

  constructor(mundo, quien) {
    this.mundo = mundo;
    this.quien = quien;
    mundo.telefonos.push(this);
  }

  /** As the last page left it, if none is open. */
  get partida() {
    return this.replica.partida;
  }

  get jugadas() {
    return this.partida.jugadas;
  }

  get movidas() {
    return movidasDe(this.jugadas);
  }

  get escritor() {
    return this.disco.getItem("escritor");
  }

  abrir() {
    const { mundo, disco } = this;
    if (this.pagina) this.cerrar();
    this.#cierre = new AbortController();
    const { signal: cierre } = this.#cierre;
    const viva = () => !cierre.aborted;
    mundo.escritores = (mundo.escritores ?? 0) + Number(!this.escritor);
    if (!this.escritor) disco.setItem("escritor", `aparato${mundo.escritores}`);
    const pedir = (...encargo) => mundo.pedir(viva, ...encargo);
    Object.assign(this, abrirTelefono({ disco, pedir, ahora: () => mundo.fecha }));
    const transporte = {
      sesion: mundo.clave(),
      version: this.version,
      ahora: () => mundo.ahora,
      enviar: (mensaje) => viva() && this.conRed && mundo.difundir(this, mensaje),
      silencio: () => (this.conRed ? 0 : mundo.ahora - this.#sinRedDesde),
    };
    const fetch = (...peticion) => mundo.fetch(this, viva, ...peticion);
    this.pagina = this.ultima = this.crear(
      transporte,
      { escritor: this.escritor, partidas: this.partidas, cierre },
      fetch,
    );
    mundo.alAbrir?.(this);
    mundo.pasarLista();
    this.pagina.presencia.unido();
    return this;
  }

  /** As a browser that is killed. */
  cerrar() {
    this.#cierre.abort();
    this.pagina = null;
    this.mundo.pasarLista();
  }

  /** As a player who switches to another app, which is then closed. */
  async irse() {
    this.pagina.ausentarse(true);
    await new Promise(setImmediate);
    this.cerrar();
  }

  /** `callado` is a phone that vanishes without its socket closing, so that presence says nothing. */
  red(conRed, { callado = false } = {}) {
    this.conRed = conRed;
    this.#sinRedDesde = this.mundo.ahora;
    if (!callado) this.mundo.pasarLista();
    if (conRed) this.pagina?.presencia.unido();
  }

  tic() {
    if (!this.pagina) return;
    this.pagina.presencia.tic();
    this.atender();
    if (this.sentado && !this.partida.cuadro && !this.partida.ocupada) this.partida.cargar();
    if (this.mundo.azar() < this.ganas) this.jugar();
  }

  get puede() {
    const { cuadro, ocupada, fin } = this.partida;
    return Boolean(this.pagina && this.sentado && cuadro && !ocupada && !fin && this.mueve(cuadro));
  }

  /** Moves if it may, as the table does. Where some phone has moved already, it moves otherwise. */
  jugar(escoger) {
    if (!this.puede) return false;
    const { cuadro, id } = this.partida;
    this.mundo.veces ??= new Map();
    const punto = `${id} ${this.replica.punta.movidas}`;
    const veces = this.mundo.veces.get(punto) ?? 0;
    this.mundo.veces.set(punto, veces + 1);
    // An AI is not told its moves, and any free line will do for one.
    const libres = LINEAS.filter((libre) => this.jugadas.every(({ linea }) => linea !== libre.linea));
    const posibles = cuadro.posibles.length ? cuadro.posibles.map(({ jugada }) => jugada) : libres;
    this.partida.jugar(
      cuadro.por_encargo ?? escoger?.(posibles) ?? posibles[veces % posibles.length],
      cuadro,
    );
    return true;
  }

  /** The archived copies that were given up. */
  get copias() {
    return this.partidas.archivo.todas().filter(({ extra }) => extra.copia);
  }
}

export class TelefonoDePareja extends Telefono {
  juego = "cajas";
  novedades = [];
  /** Whether its player opens the match, or stays at the menu. */
  juega = true;
  sentado = null;
  secreto = SECRETO;

  get canal() {
    return this.secreto;
  }

  get replica() {
    return this.ultima.replica(this.juego);
  }

  get recibida() {
    return this.pagina.invitaciones.recibida(this.juego);
  }

  get enviada() {
    return this.pagina.invitaciones.enviada(this.juego);
  }

  crear(transporte, piezas, fetch) {
    const { secreto, quien: rol } = this;
    const buzon = (conocidos) =>
      crearBuzon({ servidor: { url: "", clave: "" }, secreto, aparato: piezas.escritor, fetch, conocidos });
    const pareja = new Pareja(transporte, { ...piezas, rol, grupo: grupoDe(secreto), buzon });
    this.sentado = null;
    pareja.alHaberNovedad(({ t }) => {
      if (t === "emparejada") this.almacen.escribirRegistro(VINCULO, { secreto, rol, confirmado: true });
      else if (t !== "cambio") this.novedades.push(t);
    });
    if (this.libro.grupo === grupoDe(secreto)) pareja.confirmar();
    return pareja;
  }

  mueve(cuadro) {
    return this.pagina.mueve(this.juego, cuadro);
  }

  atender() {
    if (this.juega && this.partida.id !== this.sentado) this.sentarse();
  }

  sentarse() {
    this.sentado = this.partida.id;
    this.sentadoDesde = this.mundo.ahora;
    this.pagina.sentarse(this.sentado && this.juego);
  }

  invitar({ opciones = CORTA, id = this.mundo.clave(), empieza = 0, apuesta = null, ...como } = {}) {
    const eleccion = {
      juego: this.juego,
      modo: "linea",
      nivel: "facil",
      opciones: completarOpciones(this.juego, opciones),
    };
    const asientos = sentar(this.juego, puestosDe(eleccion, this.quien), this.libro);
    this.pagina.invitaciones.invitar({ ...eleccion, id, empieza, asientos, apuesta }, como);
  }

  aceptar() {
    this.pagina.invitaciones.aceptar(this.recibida);
  }

  rendirse() {
    this.replica.rendirse(this.partida.yo);
  }

  /** The ledger's row for the match in its slot. */
  get fila() {
    return this.libro.filaDe(this.partida.id);
  }
}

export class TelefonoDeSala extends Telefono {
  canal = "ABCDE";
  sentado = null;

  get replica() {
    return this.ultima.replica;
  }

  crear(transporte, piezas) {
    this.sentado = null;
    return new Sala(transporte, { ...piezas, codigo: this.canal, yo: this.quien });
  }

  mueve(cuadro) {
    return this.pagina.mueve(cuadro);
  }

  atender() {
    const id = this.pagina.partida?.id ?? null;
    if (id && id !== this.sentado) this.replica.reclamar(this.partida.yo);
    this.sentado = id;
  }
}

/** Whether all these phones hold the same log. */
export const iguales = (telefonos) => new Set(telefonos.map(({ partida }) => partida.huella())).size === 1;

export const terminaronIgual = (telefonos) => iguales(telefonos) && telefonos[0].partida.fin !== null;
