// A paired phone. While its page is open it keeps every match in step, and takes the player to them.

import { sonLaMisma } from "../../acuerdo/invitaciones.js";
import { Pareja } from "../../acuerdo/pareja.js";
import { avisar } from "../../comun/aviso.js";
import { consultaDe } from "../../comun/enlace.js";
import { cerrarHojas, corregir, entrar, irAlMenu, marca } from "../../comun/historial.js";
import { preguntar } from "../../comun/hoja.js";
import { nombreDe } from "../../comun/nombres.js";
import { completarOpciones, incluye } from "../../comun/opciones.js";
import { alAzar } from "../../guardado/azar.js";
import { perfilDe } from "../../libro/perfil.js";
import { grupoDe } from "../../libro/vinculo.js";
import { puestosDe, sentar } from "../../partida/puestos.js";
import { libro, partidas } from "../../partida/telefono.js";
import { crearBuzon } from "../../red/buzon.js";
import { crearSello } from "../../red/sello.js";
import { ponerInsignia } from "../../sinred/insignia.js";
import { miEscritor } from "../aparato.js";
import { app } from "../app.js";
import { miTimbre } from "../avisos.js";
import { Linea } from "../linea.js";
import { abrirAntesala, cederAntesala, cerrarAntesala } from "../piezas/antesala.js";
import { alProximoPaso, lienzo } from "../piezas/lienzo.js";
import { comoTermino, pintarEnElMenu } from "./en_el_menu.js";
import { pintarBusqueda, pintarEspera } from "./espera.js";
import { crearTimbre } from "./invitacion.js";
import { MesaDePareja } from "./mesa_de_pareja.js";
import { confirmar } from "./vinculo.js";

/** @import {Invitacion} from "../../acuerdo/invitaciones.js" */
/** @import {Novedad} from "../../acuerdo/pareja.js" */
/** @import {Enlace} from "../../comun/enlace.js" */
/** @import {Rol} from "../../comun/tipos.js" */
/** @import {Vinculo} from "../../libro/vinculo.js" */
/** @import {Partida} from "../../partida/partida.js" */
/** @import {Eleccion} from "../../partida/puestos.js" */
/** @import {Servidor} from "../../red/conexion.js" */
/** @import {Antesala} from "../piezas/antesala.js" */

const PREGON = { cada: 5000, durante: 180_000 };
/** A newer build that is known only from the mailbox may be one that the host has withdrawn. */
const POR_EL_BUZON_MS = 3_600_000;

export class SesionDePareja {
  /** @type {MesaDePareja | null} */
  #mesa = null;
  /** The screen before a match. With an `enlace`, it has yet to learn what the link leads to. @type {{antesala: Antesala, juego: string, enlace?: Enlace} | null} */
  #espera = null;
  /** @type {ReturnType<typeof lienzo> | null} */
  #enElMenu = null;
  #pregon = { id: "", desde: 0, ultimo: 0 };
  #aceptada = "";
  /** Takes away the notice that the partner accepted, which would cover the table's buttons. */
  #quitarAviso = () => {};
  #insignia = -1;
  #timbre = crearTimbre(this);
  #canalDeCasa;
  pintar = alProximoPaso(() => this.linea.activa && this.#pintar());

  /** @param {Servidor} servidor @param {Vinculo} vinculo */
  constructor(servidor, vinculo) {
    const { rol, secreto } = vinculo;
    const [sello, escritor] = [crearSello(secreto), miEscritor()];
    this.vinculo = vinculo;
    this.linea = new Linea(`mesa-${sello.nombre}`, sello);
    const { cierre, transporte } = this.linea;
    const buzon = (/** @type {string[]} */ conocidos) =>
      crearBuzon({ servidor, secreto, aparato: escritor, conocidos });
    this.pareja = new Pareja(transporte, { rol, escritor, grupo: grupoDe(secreto), partidas, buzon, cierre });
    const { presencia, correo } = this.pareja;
    if (vinculo.confirmado) this.pareja.confirmar();
    this.pareja.alHaberNovedad((novedad) => this.#atender(novedad));
    partidas.alCambiar((partida, { avance }) => avance && this.#contarElFinal(partida), cierre);
    this.#canalDeCasa = `casa-${sello.nombre}`;
    this.linea.conectar(servidor, this.pareja, {
      datos: { rol },
      // Anyone could write there, so its event only makes this phone ask for the sealed invitation.
      otros: [{ nombre: this.#canalDeCasa, alRecibir: (evento) => evento === "juego" && presencia.llamar() }],
      alUnirse: () => correo.cartero.error && correo.cartero.despertar(),
      alCeder: () => this.#ceder(),
    });
    miTimbre(secreto).then((timbre) => {
      correo.timbre = timbre;
    });
    this.pareja.revisar();
  }

  get yo() {
    return perfilDe(libro, this.vinculo.rol);
  }

  get otro() {
    return perfilDe(libro, this.pareja.otro);
  }

  /** Whether the partner has the app in front of them. */
  get juntos() {
    return this.pareja.presencia.de(this.pareja.otro).length > 0;
  }

  /** Whether that game's match has an ending still to be shown, which a new one would replace. @param {string} juego */
  finalSinVer(juego) {
    const { fin, guardada, jugadas } = this.pareja.replica(juego).partida;
    return fin !== null && Number(guardada?.visto) < jugadas.length;
  }

  /** Goes on with that game's match, or shows an ending that was missed, or else begins one. @param {Enlace & {juego: string}} enlace */
  seguirEnlace(enlace) {
    if (this.#sirve(enlace)) return this.abrir(enlace.juego);
    this.#esperar(enlace.juego, enlace);
  }

  /** A new match, chosen over any unfinished one. @param {Eleccion} eleccion */
  proponer(eleccion) {
    const { juego } = eleccion;
    const { punta, partida } = this.pareja.replica(juego);
    const [mesa, recibida] = [this.mesaDe(eleccion), this.pareja.invitaciones.recibida(juego)];
    const sinEstrenar = this.pareja.pendiente(juego) && !punta?.movidas && partida.cabecera;
    if (sinEstrenar && sonLaMisma(sinEstrenar, mesa)) return this.abrir(juego);
    if (recibida && sonLaMisma(recibida, mesa)) this.aceptar(recibida);
    else this.invitar(mesa, { reemplazar: true });
    this.#esperar(juego);
  }

  /** @param {Eleccion} eleccion */
  mesaDe(eleccion) {
    const { juego, opciones, apuesta = null } = eleccion;
    return {
      juego,
      opciones,
      apuesta,
      asientos: sentar(juego, puestosDe(eleccion, this.vinculo.rol), libro),
    };
  }

  /** @param {ReturnType<SesionDePareja["mesaDe"]>} mesa @param {{empieza?: number, reemplazar?: boolean, semilla?: string}} como */
  invitar(mesa, { empieza = Math.floor(Math.random() * mesa.asientos.length), ...como }) {
    this.pareja.invitaciones.invitar({ ...mesa, id: alAzar(8), empieza }, como);
    this.pareja.revisar();
  }

  /** @param {Invitacion} invitacion @param {string} [semilla] */
  aceptar(invitacion, semilla) {
    this.#aceptada = invitacion.id;
    return this.pareja.invitaciones.aceptar(invitacion, semilla);
  }

  /** Opens a game's match, from whatever screen. @param {string} juego */
  abrir(juego) {
    const { cabecera } = this.pareja.replica(juego).partida;
    if (!cabecera || !this.linea.activa) return;
    const [consulta, parametros] = [consultaDe(cabecera), new URLSearchParams(location.search)];
    const cambios = { partida: cabecera.id };
    this.#quitarAviso();
    cerrarHojas();
    if (parametros.get("modo") === "linea" && parametros.get("juego") === juego) {
      corregir(location.search + location.hash, cambios);
    } else if (
      location.search &&
      (app.enElMenu() || this.#mesa?.abierta || this.#espera || marca().desdeElMenu)
    ) {
      corregir(consulta, cambios);
    } else {
      entrar(consulta, { desdeElMenu: app.enElMenu(), ...cambios });
    }
    this.despejar();
    this.#mesa = new MesaDePareja(this, juego);
  }

  /** @param {HTMLElement} lugar */
  enElMenu(lugar) {
    this.#enElMenu ??= lienzo(lugar);
    this.#insignia = -1;
    this.pintar();
  }

  /** Another screen is about to show. */
  despejar() {
    this.#espera = this.#mesa = null;
    cerrarAntesala();
  }

  colgar() {
    if (this.linea.activa) this.pareja.ausentarse(true);
    this.linea.colgar();
    this.#timbre([]);
    this.#enElMenu?.(null, () => null);
  }

  /** Whether the match that this phone has is what a link leads to. @param {Enlace & {juego: string}} enlace */
  #sirve({ juego, opciones }) {
    const { id, fin, guardada } = this.pareja.replica(juego).partida;
    const enviada = this.pareja.invitaciones.enviada(juego);
    if (!guardada || id === marca().partida) return guardada !== null;
    if (enviada && incluye(enviada.opciones, opciones)) return false;
    return !fin || this.finalSinVer(juego);
  }

  /** @param {string} juego @param {Enlace} [enlace] */
  #esperar(juego, enlace) {
    this.#espera = { antesala: abrirAntesala(nombreDe(juego)), juego, enlace };
    this.#pintar();
  }

  /** Whoever opens a link first invites, and the other accepts, whenever that is. @param {Enlace & {juego: string}} enlace */
  async #resolver(enlace) {
    const { juego, semilla, empieza, nivel = "normal" } = enlace;
    const [{ invitaciones }, espera] = [this.pareja, this.#espera];
    const [enviada, recibida] = [invitaciones.enviada(juego), invitaciones.recibida(juego)];
    const mesa = this.mesaDe({
      juego,
      modo: "linea",
      nivel,
      opciones: completarOpciones(juego, enlace.opciones),
    });
    const asientoDe = (/** @type {Rol} */ rol) => mesa.asientos.findIndex(({ persona }) => persona === rol);
    // Two phones may open the same link, and they must not roll the same dice.
    const propia = semilla && String(BigInt(semilla) * 2n + BigInt(this.vinculo.rol === "ella"));
    if (this.#sirve(enlace)) return this.abrir(juego);
    if (recibida) {
      // Anything that the link does not say, such as a stake, is read before it is accepted.
      const comoDice =
        incluye(completarOpciones(juego, recibida.opciones), enlace.opciones) && !recibida.apuesta;
      if (comoDice) await this.aceptar(recibida, propia);
    } else if (!enviada || !incluye(enviada.opciones, enlace.opciones)) {
      const sorteada =
        !empieza && semilla ? await partidas.cabecera({ ...mesa, modo: "linea", semilla }) : null;
      if (this.#espera === espera)
        this.invitar(mesa, { semilla: propia, empieza: empieza ? asientoDe(empieza) : sorteada?.empieza });
    }
  }

  #pintar() {
    const { invitaciones, correo } = this.pareja;
    const mesa = this.#mesa;
    if (mesa?.reemplazada)
      return this.pareja.replica(mesa.juego).punta ? this.abrir(mesa.juego) : this.#sinPartida(mesa.juego);
    if (mesa?.abierta) mesa.pintar();
    this.#pintarEspera();
    if (app.enElMenu() && this.#enElMenu) pintarEnElMenu(this.#enElMenu, this);
    // A rematch is answered on the end panel, once that is seen, and the same match chosen on both phones needs no answer.
    const { recibidas } = invitaciones;
    const enCamino = (/** @type {Invitacion} */ i) =>
      i.id === this.#aceptada ||
      invitaciones.coincide(i) ||
      this.finalSinVer(i.juego) ||
      (this.#espera?.enlace && this.#espera.juego === i.juego);
    this.#timbre(recibidas.filter((i) => !enCamino(i) && !(mesa?.abierta && mesa.esLaRevancha(i))));
    this.#pregonar();
    const meToca = [...this.pareja.replicas.values()].filter(
      ({ partida }) => partida.aMedias && partida.turno === partida.yo,
    );
    const esperan = recibidas.length + meToca.length;
    if (esperan !== this.#insignia) ponerInsignia(esperan);
    this.#insignia = esperan;
    if (correo.anticuado && app.enElMenu() && !document.querySelector("dialog[open]"))
      this.linea.actualizar(POR_EL_BUZON_MS);
  }

  #pintarEspera() {
    const [espera, { pareja }] = [this.#espera, this];
    if (!espera) return;
    const { antesala, juego, enlace } = espera;
    const sabida = (pareja.correo.cartero.consultado || pareja.enterada) && !pareja.replica(juego).atrasada;
    if (enlace && sabida) {
      espera.enlace = undefined;
      this.#resolver({ ...enlace, juego }).catch((error) => avisar(error.message));
    }
    if (this.#espera !== espera) return;
    const enviada = pareja.invitaciones.enviada(juego);
    if (enviada) pintarEspera(antesala, this, enviada);
    else pintarBusqueda(antesala, this, pareja.invitaciones.recibida(juego));
  }

  /** The table's match has been put away, and the partner's may be on its way. @param {string} juego */
  #sinPartida(juego) {
    if (this.pareja.replica(juego).atrasada) return;
    this.#mesa = null;
    irAlMenu();
  }

  /** @param {Novedad} novedad */
  async #atender(novedad) {
    const { nombre } = novedad.t === "cambio" ? { nombre: "" } : this.otro;
    this.pintar();
    if (novedad.t === "emparejada") {
      confirmar(this.vinculo);
      if (document.querySelector("dialog[open].l-emparejar")) cerrarHojas();
      if (app.enElMenu()) avisar("¡Listo! Los dos celulares quedaron emparejados.");
    } else if (novedad.t === "rechazada") {
      const aLaVista = [this.#espera?.juego, this.#mesa?.juego].includes(novedad.juego);
      avisar(
        aLaVista ? `${nombre} dice que ahora no.` : `${nombre} dejó ${nombreDe(novedad.juego)} para después.`,
      );
      if (this.#espera?.juego === novedad.juego) irAlMenu();
    } else if (novedad.t === "lista" && (await this.#quiereIr(novedad.juego))) this.abrir(novedad.juego);
  }

  /** Nobody is pulled away by an answer that came late. @param {string} juego */
  async #quiereIr(juego) {
    const { id, fin } = this.pareja.replica(juego).partida;
    const { nombre } = this.otro;
    if (this.#mesa?.juego === juego) return false;
    if (this.#aceptada === id || this.#espera?.juego === juego) return true;
    if (!this.juntos && !fin) this.#quitarAviso = avisar(`${nombre} aceptó jugar ${nombreDe(juego)}.`);
    if (!this.juntos || fin) return false;
    return (
      app.enElMenu() ||
      preguntar(`${nombre} ya está en la mesa`, `Te espera para jugar ${nombreDe(juego)}.`, [
        { texto: "Ahorita voy", valor: false },
        { texto: "Ir a jugar", valor: true, clase: "principal" },
      ])
    );
  }

  /** The menu has a line for it, and its own table shows it. @param {Partida} partida */
  #contarElFinal(partida) {
    const { juego = "", linea } = partida.cabecera ?? {};
    const aLaVista = app.enElMenu() || [this.#mesa?.juego, this.#espera?.juego].includes(juego);
    if (partida.fin && linea?.grupo === this.pareja.grupo && !aLaVista) avisar(`${comoTermino(partida)}.`);
  }

  /** Calls a partner who is not at the table, through any app that hosts it. */
  #pregonar() {
    const { invitaciones, presencia } = this.pareja;
    const enviada = invitaciones.enviadas.at(-1);
    if (!enviada || this.juntos) return;
    const [{ id, juego, empieza, asientos }, ahora] = [enviada, presencia.ahora()];
    if (this.#pregon.id !== id) this.#pregon = { id, desde: ahora, ultimo: -Infinity };
    if (ahora - this.#pregon.ultimo < PREGON.cada || ahora - this.#pregon.desde > PREGON.durante) return;
    const primera = [...asientos.slice(empieza), ...asientos].find(({ persona }) => persona);
    const datos = { id, juego, empieza: primera?.persona, de: this.vinculo.rol };
    if (this.linea.pregonar(this.#canalDeCasa, "juego", datos)) this.#pregon.ultimo = ahora;
  }

  #ceder() {
    this.colgar();
    if (this.#mesa?.abierta) this.#mesa.ceder();
    if (this.#espera) cederAntesala(this.#espera.antesala, app.enrutar);
  }
}
