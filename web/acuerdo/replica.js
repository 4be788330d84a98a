// Keeps the match in one slot equal to the other phones' copies, whether they are here or in the mailbox.

import { iguales } from "../comun/huella.js";
import { FORMATO } from "../guardado/almacen.js";
import { AQUI } from "../partida/partida.js";
import { nuevaSemilla } from "../partida/partidas.js";
import { retirada } from "../partida/puestos.js";
import { comunes, contiene, esJugada, ultimaHuella } from "./copia.js";
import { fundir } from "./fusion.js";
import { Ofertas } from "./ofertas.js";
import { CopiaPropia } from "./propia.js";
import { sonDeSusAutores } from "./puestos.js";

/** @import {Cabecera, Movimiento, Nivel} from "../comun/tipos.js" */
/** @import {Partida} from "../partida/partida.js" */
/** @import {Partidas} from "../partida/partidas.js" */
/** @import {Cambio, Firmada} from "../partida/tipos.js" */
/** @import {Acuerdo, Copia} from "./copia.js" */
/** @import {Punta} from "./forma.js" */
/** @import {Fusion} from "./fusion.js" */
/** @import {Oferta, Par} from "./ofertas.js" */
/** @import {Presencia} from "./presencia.js" */
/** @import {Testigo} from "./puestos.js" */

/** The author of a change that came from another phone. */
const DE_OTRO = "linea";
/** The word of an entry's author may be on its way. */
const PACIENCIA_MS = 4000;
const ACUSE_MS = 750;
const REINTENTO_MS = { primero: 400, ultimo: 30_000 };

/**
 * What a couple or a room lends its replica.
 * @typedef {object} Marco
 * @property {string} clave Names the slot on every phone.
 * @property {Partida} partida
 * @property {Partidas} partidas
 * @property {Presencia<any>} presencia
 * @property {{quien: string, escritor: string}} yo
 * @property {AbortSignal} cierre
 * @property {() => Par[]} pares
 * @property {(punta: Punta) => boolean} quiere Whether to take a match other than the one held.
 * @property {(cabecera: Acuerdo) => boolean} admite
 * @property {Testigo["cedible"]} cedible
 * @property {(id: string) => string | undefined} [semilla] For a match that begins here; else it is drawn.
 * @property {boolean} [guardaLasDejadas] An unfinished match can be replaced with no word from this player, so it is kept.
 * @property {() => void} alCambiar
 */

/**
 * @typedef {object} Disputa
 * @property {"bifurca" | "rechazado" | "ilegal"} causa Both went on; or theirs has entries that are not their authors', or not legal.
 * @property {string} quien
 * @property {Copia} copia
 */

/** @typedef {{oferta: Oferta, copia: Copia, fusion: Fusion | null}} Paso With no `fusion`, it is another match. */

export class Replica {
  /** Whether, since the page loaded, this copy has been as good as that of a phone that was here. */
  cotejada = false;
  /** Whether another phone has something that this one is fetching or taking in. */
  atrasada = false;
  /** @type {Disputa | null} */
  disputa = null;
  /** When this page was last in step with each other one. @type {Map<string, number>} */
  #alPaso = new Map();
  /** Copies that could not be taken, by their last hash. @type {Map<string, {causa: string, desde: number, hasta: number}>} */
  #fallos = new Map();
  /** The last hash of a copy that the player here has vouched for. */
  #avalada = "";
  /** The seat claimed, and how often it had changed hands by then. @type {{asiento: number, aLaIa: boolean, relevos?: number} | null} */
  #reclamo = null;
  #obras = 0;
  #marco;

  /** @param {Marco} marco */
  constructor(marco) {
    const { clave, partida, presencia, pares, cierre } = marco;
    this.#marco = marco;
    this.partida = partida;
    this.propia = new CopiaPropia(marco);
    this.ofertas = new Ofertas(clave, presencia, pares, this.propia);
    partida.alCambiar((cambio) => this.#alCambiar(cambio), cierre);
  }

  get punta() {
    return this.propia.punta;
  }

  get copia() {
    return this.propia.copia;
  }

  get puestos() {
    return this.propia.puestos;
  }

  /** Whether there is nothing to take in, write or ask. */
  get quieta() {
    return !this.atrasada && !this.disputa && !this.#obras;
  }

  /** Whether a move made now could clash with none that is known to be coming. */
  get despejada() {
    return !this.atrasada && !this.disputa && !this.#relevoSinAcuse();
  }

  /** Whether this device writes that seat, or is about to. @param {number} asiento */
  pretende(asiento) {
    return this.puestos[asiento]?.escritor === this.#marco.yo.escritor || this.#reclamo?.asiento === asiento;
  }

  /**
   * Take a seat from whichever device has it, once this one has caught up.
   * @param {number | null} asiento @param {boolean} [aLaIa] Even from the AI.
   */
  reclamar(asiento, aLaIa = false) {
    this.#reclamo = asiento === null ? null : { asiento, aLaIa };
  }

  /** Begins a match, in place of the one held. @param {Cabecera} cabecera @param {() => boolean} vale Asked at the last moment. */
  async crear(cabecera, vale) {
    const como = { yo: this.#asientoEn(cabecera), admite: vale };
    return (await this.#obrar(() => this.partida.empezar(cabecera, como))) === "hecho";
  }

  /** From here on a device writes that seat, as a person or as an AI. @param {number} asiento @param {Nivel | null} ia */
  relevar(asiento, ia, pluma = this.#marco.yo.escritor) {
    const { partida } = this;
    // Dropped if the log moves on first: whoever moved may have been that seat's writer.
    if (partida.id && !partida.fin)
      return this.#obrar(() => partida.anexar(partida.huella(), [{ pluma, t: "relevo", asiento, ia }]));
  }

  /** With three or more the others go on, and the AI takes the seat. @param {number} asiento */
  rendirse(asiento) {
    const asientos = this.copia?.cabecera.asientos ?? [];
    return this.anotar(asientos.length > 2 ? retirada(asientos, asiento) : { t: "rendirse", asiento });
  }

  /** Signs and adds one of the table's own entries. @param {Movimiento} entrada */
  anotar(entrada) {
    return this.#obrar(() => this.partida.agregar({ pluma: this.#marco.yo.escritor, ...entrada }));
  }

  /** Settles the dispute for every phone. @param {boolean} laPropia Whether to go on from this phone's copy. */
  escoger(laPropia) {
    const { disputa, copia: mia, partida } = this;
    if (!disputa || !mia) return;
    const comun = comunes(mia, disputa.copia);
    const descarte = (laPropia ? disputa.copia : mia).huellas[comun + 1];
    if (descarte) this.propia.descartar([descarte]);
    this.#fallos.clear();
    if (!laPropia) this.#avalada = ultimaHuella(disputa.copia);
    else if (disputa.copia.fin) this.#marco.partidas.corregir(partida);
    // A copy that merely stops short has no branch for the others to change to.
    if (laPropia && comun === mia.jugadas.length && partida.yo !== null)
      this.relevar(partida.yo, this.puestos[partida.yo].ia);
    this.#marco.alCambiar();
  }

  /** @param {boolean} [enterada] It has heard all that there is to hear, though nobody may be here. */
  revisar(enterada = false) {
    this.ofertas.repetir();
    if (this.#obras) return;
    const ofertas = this.ofertas.todas();
    const mismas = ofertas.filter(({ punta }) => punta.id === this.punta?.id);
    for (const { punta } of mismas) this.propia.descartar(punta.descartes);
    this.disputa = null;
    this.atrasada = false;
    this.#cotejar(mismas.filter((oferta) => this.#aporta(oferta)));
    if (this.quieta) {
      const otras = ofertas.filter((o) => o.vigente && !mismas.includes(o) && this.#marco.quiere(o.punta));
      this.#cotejar(
        otras.sort((a, b) => b.punta.ronda - a.punta.ronda || (a.punta.id < b.punta.id ? -1 : 1)),
      );
    }
    const alDia = this.quieta && mismas.some(({ sesion }) => sesion);
    this.cotejada ||= alDia;
    if (alDia || (enterada && this.quieta)) this.#cobrarReclamo();
    if (this.#relevoSinAcuse()) this.#marco.presencia.llamar(ACUSE_MS);
  }

  /** Whether the device that had a seat is here, and may still be moving it. */
  #relevoSinAcuse() {
    const relevado = this.propia.relevado;
    return this.#marco.pares().some(({ escritor, fuera, estado }) => {
      const punta = escritor === relevado?.escritor && !fuera && estado.puntas[this.#marco.clave];
      return punta && punta.id === this.partida.id && punta.n <= relevado.n;
    });
  }

  /** Notes what another copy of this match has of this one. @param {Oferta} oferta @returns {boolean} Whether it has anything else. */
  #aporta({ punta, sesion }) {
    if (!contiene(this.copia, punta)) return true;
    this.propia.compartir(punta.n);
    if (sesion && punta.n === this.punta?.n) this.#alPaso.set(sesion, this.#marco.presencia.ahora());
    return false;
  }

  /** Takes in the first of these that has something to give. @param {Oferta[]} ofertas */
  #cotejar(ofertas) {
    /** @type {Oferta[]} */
    const porTraer = [];
    /** @type {Paso[]} */
    const pasos = [];
    for (const oferta of ofertas) {
      const copia = oferta.copia();
      const vieja = !copia || ultimaHuella(copia) !== oferta.punta.huella;
      if (vieja && oferta.sesion) porTraer.push(oferta);
      const paso = copia && this.#juzgar(oferta, copia, vieja);
      if (paso) pasos.push(paso);
    }
    // What only adds goes first: it may show that a move which looked unseen was not.
    const paso = pasos.find(({ fusion }) => fusion?.comun === this.punta?.n) ?? pasos[0];
    this.atrasada ||= paso !== undefined || porTraer.length > 0;
    if (paso) this.#dar(paso);
    else this.ofertas.traer(porTraer);
  }

  /** @param {Oferta} oferta @param {Copia} copia @param {boolean} vieja Its phone has moved on. @returns {Paso | null} */
  #juzgar(oferta, copia, vieja) {
    const [mia, { descartes }, ahora] = [this.copia, this.propia, this.#marco.presencia.ahora()];
    const fallo = this.#fallos.get(ultimaHuella(copia));
    const esperando = fallo && ahora < fallo.hasta;
    if (mia?.cabecera.id !== copia.cabecera.id)
      return !esperando && this.#marco.admite(copia.cabecera) ? { oferta, copia, fusion: null } : null;
    this.propia.compartir(comunes(mia, copia));
    const fusion = fundir(/** @type {Copia} */ (this.copia), copia, descartes);
    const ganaLaMia = fusion?.gana === this.copia;
    if (ganaLaMia && !fusion.arrastre.length) return null;
    const firme =
      fallo?.causa === "ilegal" || (fallo?.causa === "rechazado" && ahora - fallo.desde >= PACIENCIA_MS);
    // A seat that was wrongly handed over stops nobody: the next move settles it.
    const importa =
      !ganaLaMia && copia.jugadas.slice(Math.max(0, fusion?.comun ?? 0)).some(({ t }) => t !== "relevo");
    const causa = fusion ? firme && importa && fallo.causa : "bifurca";
    if (causa && !vieja)
      this.disputa ??= { causa: /** @type {Disputa["causa"]} */ (causa), quien: oferta.quien, copia };
    if (fusion && vieja && fusion.comun < mia.jugadas.length) return null;
    return fusion && !esperando ? { oferta, copia, fusion } : null;
  }

  /** @param {Paso} paso */
  async #dar(paso) {
    const clave = ultimaHuella(paso.copia);
    const respuesta = await this.#obrar(async () => {
      const dada = await this.#tomar(paso, paso.fusion?.arrastre ?? []);
      const sobra = dada === "ilegal" && paso.fusion?.arrastre.length && paso.fusion.gana === paso.copia;
      const final = sobra ? await this.#tomar(paso, []) : dada;
      if (final !== "hecho" && final !== "tarde") this.#fallar(clave, final);
      return final;
    });
    if (respuesta === "hecho") this.#fallos.clear();
  }

  /** @param {Paso} paso @param {Movimiento[]} arrastre @returns {Promise<string>} A `Respuesta`, "tarde" or "sin motor". */
  async #tomar({ oferta, copia, fusion }, arrastre) {
    const { partida, partidas, semilla } = this.#marco;
    const [mia, { guardada }, { inedita }] = [this.copia, partida, this.propia];
    const gana = fusion?.gana ?? copia;
    const jugadas = gana.jugadas.concat(arrastre);
    const comun = fusion ? (gana === copia ? fusion.comun : gana.jugadas.length) : -1;
    // What is given up by a pick is kept, and so are moves that go with a match which is over elsewhere.
    const seGuarda = fusion ? fusion.escogida : (inedita || this.#marco.guardaLasDejadas) && !mia?.fin;
    let tarde = false;
    /** @param {Firmada[]} firmadas */
    const admite = (firmadas) => {
      tarde = partida.huella() !== (mia ? ultimaHuella(mia) : "") || this.#marco.cierre.aborted;
      const previas = jugadas.slice(0, jugadas.length - firmadas.length);
      const fiable = !fusion || this.#avalada === ultimaHuella(copia);
      const testigo = () => this.#testigo(oferta, gana, Boolean(fusion?.escogida));
      if (tarde || !(fiable || sonDeSusAutores(gana.cabecera, previas, firmadas, testigo()))) return false;
      if (guardada && seGuarda && mia?.jugadas.slice(Math.max(0, comun)).some(esJugada))
        partidas.archivarCopia(guardada);
      return true;
    };
    const como = { autor: DE_OTRO, admite, fecha: oferta.punta.fecha };
    const { cabecera } = gana;
    const tomada =
      comun >= 0
        ? partida.anexar(gana.huellas[comun], jugadas.slice(comun), { ...como, cortar: true })
        : partida.empezar(
            { ...cabecera, formato: FORMATO, semilla: semilla?.(cabecera.id) ?? nuevaSemilla() },
            { ...como, jugadas, yo: this.#asientoEn(cabecera) },
          );
    const respuesta = await tomada.catch((error) =>
      error.name === "PartidaIlegible" ? "ilegal" : "sin motor",
    );
    // The ledger ranks two endings by itself, but cannot know of a pick, nor which has more moves.
    const anotada =
      fusion &&
      mia?.fin &&
      (fusion.escogida || partidas.libro.filaDe(cabecera.id)?.[7] === ultimaHuella(mia).slice(0, 8));
    if (respuesta === "hecho" && anotada) partidas.corregir(partida);
    if (respuesta === "hecho" && arrastre.length) this.ofertas.difundir();
    else if (respuesta === "hecho" && (comun < 0 || !jugadas.slice(comun).every(esJugada) || partida.fin))
      this.#marco.presencia.contestar();
    return tarde ? "tarde" : respuesta;
  }

  /** @param {Oferta} oferta @param {Copia} cadena @param {boolean} escogida @returns {Testigo} */
  #testigo({ quien, sesion }, cadena, escogida) {
    const { yo, presencia, cedible } = this.#marco;
    const [ofertas, propias] = [this.ofertas.todas(), this.partida.jugadas];
    const par = presencia.vecinos().find((vecino) => vecino.sesion === sesion);
    const alPaso = par && (this.#alPaso.get(par.sesion) ?? -1) >= Math.max(par.desde, presencia.atentaDesde);
    return {
      yo,
      escogida,
      cedible,
      remitente: quien,
      via: sesion ? (alPaso ? "al paso" : "reencuentro") : "buzon",
      avala: (persona, entrada, n) =>
        (!esJugada(entrada) &&
          entrada.t !== "relevo" &&
          propias.some((propia) => iguales(propia, entrada))) ||
        ofertas.some((o) => o.quien === persona && o.punta.n >= n && contiene(cadena, o.punta)),
      presente: (persona) => presencia.de(persona).length > 0,
      estuvo: (escritor) =>
        (presencia.conoce(escritor) || ofertas.some((o) => o.escritor === escritor)) &&
        !presencia.vecinos().some((vecino) => vecino.escritor === escritor && !vecino.fuera),
    };
  }

  /** @param {string} clave @param {string} causa */
  #fallar(clave, causa) {
    const ahora = this.#marco.presencia.ahora();
    const desde = this.#fallos.get(clave)?.desde ?? ahora;
    const espera = Math.min(Math.max(ahora - desde, REINTENTO_MS.primero), REINTENTO_MS.ultimo);
    if (this.#fallos.size > 64) this.#fallos.clear();
    this.#fallos.set(clave, { causa, desde, hasta: causa === "ilegal" ? Infinity : ahora + espera });
    if (causa === "rechazado" && ahora - desde < PACIENCIA_MS) this.#marco.presencia.llamar();
  }

  /** A claim is made again if it lost to a move, but never against a device that came after it. */
  #cobrarReclamo() {
    const reclamo = this.#reclamo;
    const puesto = reclamo && this.puestos[reclamo.asiento];
    if (!reclamo || !puesto || this.partida.fin) return;
    reclamo.relevos ??= puesto.relevos;
    if (puesto.escritor === this.#marco.yo.escritor && !puesto.ia) return;
    if (puesto.relevos > reclamo.relevos || puesto.retirado || (puesto.ia && !reclamo.aLaIa))
      this.#reclamo = null;
    else this.relevar(reclamo.asiento, null);
  }

  /** Nothing is decided while the log is about to change. @template T @param {() => Promise<T>} obra */
  async #obrar(obra) {
    this.#obras++;
    try {
      return await obra();
    } finally {
      this.#obras--;
      if (!this.#marco.cierre.aborted) this.#marco.alCambiar();
    }
  }

  /** @param {Cambio} cambio */
  #alCambiar(cambio) {
    if (this.partida.id !== this.copia?.cabecera.id) {
      [this.cotejada, this.disputa, this.#reclamo] = [false, null, null];
      this.#alPaso.clear();
    }
    this.propia.seguir(cambio);
    if (cambio.autor === AQUI) this.ofertas.difundir();
    // What this replica brought about, it reports once, when it is done.
    if (!this.#obras) this.#marco.alCambiar();
  }

  /** @param {Acuerdo} cabecera */
  #asientoEn({ asientos }) {
    const asiento = asientos.findIndex(({ persona }) => persona === this.#marco.yo.quien);
    return asiento < 0 ? null : asiento;
  }
}
