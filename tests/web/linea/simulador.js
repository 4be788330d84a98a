// A world for the sync logic with no browser: a virtual clock, a bad network, a toy game, and phones that crash.

import { TIC_MS } from "../../../web/linea/acuerdo/corro.js";
import { Pareja } from "../../../web/linea/acuerdo/pareja.js";
import { Sala } from "../../../web/linea/acuerdo/sala.js";

const PASO_MS = 50;
export const JUEGO = "juguete";
export const perfil = (nombre) => ({ nombre, muneco: "rana", color: "#62ab45" });

/** The toy game: each move names its seat and a roll, and a low roll passes the turn. Null if the log is illegal. */
export function reglas({ asientos, empieza, opciones }, jugadas) {
  let [turno, hechas, fin] = [empieza, 0, null];
  const autores = [];
  for (const { t, asiento, dado } of jugadas) {
    if (fin || !asientos[asiento]) return null;
    autores.push(asiento);
    if (t === "rendirse") fin = { ganadores: [...asientos.keys()].filter((otro) => otro !== asiento) };
    else if (t === "tirar" && asiento === turno && dado >= 1 && dado <= 6) {
      if (++hechas === opciones.largo) fin = { ganadores: [turno] };
      if (dado < 5) turno = (turno + 1) % asientos.length;
    } else if (t !== "relevo") return null;
  }
  return { turno, fin, autores };
}

export class Mundo {
  ahora = 0;
  telefonos = [];
  /** The size of the largest message sent. */
  mayor = 0;
  #agenda = new Map();
  #semilla;

  constructor(semilla, { perdida = 0, duplicados = 0, demora = 0 } = {}) {
    this.#semilla = Math.imul(semilla + 1, 0x9e3779b1) | 1;
    Object.assign(this, { perdida, duplicados, demora });
  }

  /** Xorshift. */
  azar() {
    this.#semilla ^= this.#semilla << 13;
    this.#semilla ^= this.#semilla >>> 17;
    this.#semilla ^= this.#semilla << 5;
    return (this.#semilla >>> 0) / 2 ** 32;
  }

  entero(tope) {
    return Math.floor(this.azar() * tope);
  }

  clave() {
    return this.entero(2 ** 32).toString(16);
  }

  luego(ms, tarea) {
    const cuando = this.ahora + PASO_MS * (1 + Math.floor(ms / PASO_MS));
    if (!this.#agenda.has(cuando)) this.#agenda.set(cuando, []);
    this.#agenda.get(cuando).push(tarea);
  }

  get conectados() {
    return this.telefonos.filter((telefono) => telefono.pagina && telefono.conRed);
  }

  difundir(autor, mensaje) {
    const texto = JSON.stringify(mensaje);
    this.mayor = Math.max(this.mayor, texto.length);
    for (const telefono of this.conectados) {
      if (telefono === autor || this.azar() < this.perdida) continue;
      const { pagina } = telefono;
      const entregar = () =>
        telefono.pagina === pagina && telefono.conRed && pagina.corro.recibir(JSON.parse(texto));
      this.luego(this.azar() * this.demora, entregar);
      if (this.azar() < this.duplicados) this.luego(this.azar() * this.demora * 3, entregar);
    }
  }

  pasarLista() {
    const sesiones = this.conectados.map(({ pagina }) => pagina.corro.sesion);
    for (const { pagina } of this.conectados) pagina.corro.presentes(sesiones);
  }

  /** Runs until `condicion` holds, and says whether it came to. */
  async hasta(condicion, segundos = 60, cadaTic = () => {}) {
    await new Promise(setImmediate);
    for (const limite = this.ahora + segundos * 1000; this.ahora < limite; ) {
      this.ahora += PASO_MS;
      const tareas = this.#agenda.get(this.ahora) ?? [];
      this.#agenda.delete(this.ahora);
      for (const tarea of tareas) tarea();
      if (tareas.length) await new Promise(setImmediate);
      if (this.ahora % TIC_MS) continue;
      for (const telefono of this.telefonos) telefono.tic();
      cadaTic();
      if (condicion()) return true;
    }
    return false;
  }

  pasar(segundos) {
    return this.hasta(() => false, segundos);
  }
}

class Telefono {
  /** What survives a reload. */
  disco = {};
  pagina = null;
  conRed = true;
  /** The chance that it moves on a tick when it may. */
  ganas = 0;
  /** The chance that a save fails. */
  fallos = 0;
  version = 1;
  #sinRedDesde = 0;
  #registro = null;

  constructor(mundo) {
    this.mundo = mundo;
    mundo.telefonos.push(this);
  }

  get registro() {
    return this.pagina ? this.#registro : (this.disco.registro ?? null);
  }

  get jugadas() {
    return this.registro?.jugadas ?? [];
  }

  abrir() {
    const { mundo } = this;
    const sesion = mundo.clave();
    const viva = () => this.pagina?.corro.sesion === sesion;
    this.disco.pluma ??= mundo.clave();
    this.#registro = this.disco.registro ?? null;
    const enchufe = {
      sesion,
      version: this.version,
      ahora: () => mundo.ahora,
      enviar: (mensaje) => viva() && this.conRed && mundo.difundir(this, mensaje),
      silencio: () => (this.conRed ? 0 : mundo.ahora - this.#sinRedDesde),
    };
    const casilla = {
      leer: () => this.#registro,
      // The rules run in a worker, so they answer late, and never to a page that has gone.
      escribir: (...pedido) =>
        new Promise((resolver) => mundo.luego(0, () => viva() && resolver(this.#escribir(...pedido)))),
    };
    const memoria = {
      leer: () => this.disco.memoria ?? null,
      guardar: (datos) => {
        this.disco.memoria = datos;
      },
    };
    this.pagina = this.crear(enchufe, { pluma: this.disco.pluma, casilla, memoria });
    mundo.pasarLista();
    this.pagina.corro.unido();
    return this;
  }

  cerrar() {
    this.pagina = null;
    this.mundo.pasarLista();
  }

  /** `callado` is a phone that vanishes without its socket closing, so that presence says nothing. */
  red(conRed, { callado = false } = {}) {
    this.conRed = conRed;
    this.#sinRedDesde = this.mundo.ahora;
    if (!callado) this.mundo.pasarLista();
    if (conRed) this.pagina?.corro.unido();
  }

  tic() {
    this.pagina?.corro.tic();
    if (this.mundo.azar() < this.ganas) this.jugar();
  }

  /** Moves if it may, as the table does: save, then tell the replica. */
  jugar({ enviar = true } = {}) {
    if (!this.pagina || !this.#registro || this.#registro.fin || !this.replica.mios.length) return false;
    const { cabecera, jugadas } = this.#registro;
    const { turno } = reglas(cabecera, jugadas);
    if (!this.replica.mios.includes(turno)) return false;
    const jugada = { t: "tirar", asiento: turno, dado: 1 + this.mundo.entero(6) };
    const { huella } = this.replica.punta;
    this.#escribir(cabecera, jugadas.length, [jugada], []);
    if (!enviar) {
      this.cerrar();
      return true;
    }
    this.mundo.alJugar?.(huella, jugada);
    this.replica.anotada();
    return true;
  }

  /** What the page does when a save fails: after a reload, it is a new writer. */
  alNoGuardar() {
    delete this.disco.pluma;
  }

  #escribir(cabecera, desde, nuevas, vetados) {
    const jugadas = this.jugadas.slice(0, desde).concat(nuevas);
    const resultado = reglas(cabecera, jugadas);
    if (!resultado || resultado.autores.slice(desde).some((autor) => vetados.includes(autor))) return false;
    this.#registro = { cabecera, jugadas, fin: resultado.fin };
    if (this.mundo.azar() < this.fallos) this.alNoGuardar();
    else this.disco.registro = this.#registro;
    return true;
  }
}

export class TelefonoDePareja extends Telefono {
  novedades = [];

  constructor(mundo, rol) {
    super(mundo);
    this.rol = rol;
  }

  get replica() {
    return this.pagina.replica(JUEGO);
  }

  crear(enchufe, { pluma, casilla, memoria }) {
    const pareja = new Pareja(enchufe, {
      rol: this.rol,
      pluma,
      memoria,
      juegos: { [JUEGO]: { reglas: 1, casilla } },
      paraDos: (_, opciones) => Number.isInteger(opciones?.largo),
      asientos: ["Él", "Ella"].map((nombre) => ({ ...perfil(nombre), ia: null })),
      avisar: (novedad) => {
        if (novedad.t !== "cambio") this.novedades.push(novedad.t);
        if (novedad.t === "lista") pareja.sentarse(JUEGO);
      },
    });
    if (pareja.pendiente(JUEGO)) pareja.sentarse(JUEGO);
    return pareja;
  }

  invitar(largo, { reemplazar = false, id = this.mundo.clave() } = {}) {
    this.pagina.invitar({ id, juego: JUEGO, opciones: { largo }, empieza: 0 }, reemplazar);
  }

  /** As a link straight to the game does: go on with the match, or else invite. */
  enlace(largo) {
    this.abrir();
    if (!this.registro && !this.pagina.enviada) this.invitar(largo);
    return this;
  }
}

export class TelefonoDeSala extends Telefono {
  constructor(mundo, id) {
    super(mundo);
    this.id = id;
  }

  get replica() {
    return this.pagina.replica;
  }

  crear(enchufe, piezas) {
    return new Sala(enchufe, {
      ...piezas,
      yo: this.id,
      mesaDe: (juego, opciones) => (juego === JUEGO ? { asientos: opciones.asientos, reglas: 1 } : null),
      conSitioPara: () => null,
      hayMuneco: () => true,
      vestir: (sentados) => sentados.map((s) => (s.nombre ? { ...s, ia: null } : { ...perfil("IA"), ia: s })),
      alCambiar() {},
    });
  }
}

/** Whether all these phones hold the same finished match. */
export function terminaronIgual(telefonos) {
  if (!telefonos.every(({ registro }) => registro?.fin)) return false;
  return new Set(telefonos.map(({ registro }) => JSON.stringify(registro))).size === 1;
}

/** Collects the positions at which two different moves were sent. */
export function vigilarBifurcaciones(mundo) {
  const [enviadas, bifurcaciones] = [new Map(), []];
  mundo.alJugar = (huella, { dado }) => {
    if ((enviadas.get(huella) ?? dado) !== dado) bifurcaciones.push(huella);
    enviadas.set(huella, dado);
  };
  return bifurcaciones;
}
