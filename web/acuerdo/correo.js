// What a couple's device leaves in the mailbox and makes of what it finds there, and when it rings the partner.

import * as v from "valibot";
import { ROLES } from "../comun/nombres.js";
import { entradasDeLosPerfiles } from "../libro/perfil.js";
import { Cartero } from "./cartero.js";
import { contiene, esJugada, esRenuncia, trozoDe } from "./copia.js";
import { Clave, Cuenta, esLlano } from "./forma.js";
import { DeInvitaciones } from "./invitaciones.js";
import { conLosNuevos, Memoria } from "./memoria.js";
import { ListaDeRecados } from "./recados.js";

/** @import {Buzon, Timbre} from "../red/buzon.js" */
/** @import {Sobre} from "./cartero.js" */
/** @import {Punta, Trozo} from "./forma.js" */
/** @import {Pareja} from "./pareja.js" */

/** The box changes only while another device is open, and then that one is heard on the channel. */
const RECOGER_MS = { sinCanal: 10_000, conCanal: 60_000 };
const DEJAR_MS = { aSolas: 250, juntos: 10_000 };
/** What a phone sends as it leaves takes a moment to land. */
const DESPEDIDA_MS = 1500;
const MAX_TIMBRADOS = 24;

const texto = v.pipe(v.string(), v.maxLength(2000));
const Firmado = v.looseObject({ quien: v.picklist(ROLES) });
const Nota = v.object({
  ...DeInvitaciones,
  quien: v.picklist(ROLES),
  version: Cuenta,
  recados: ListaDeRecados,
  timbre: v.nullable(v.object({ destino: texto, contacto: texto })),
  // Until the pairing is real and the ledger travels, its entries for the two names and dolls.
  perfil: v.optional(v.unknown()),
});

const Unidas = v.object({ paginas: v.array(v.string()), sobres: v.record(v.string(), v.string()) });

export class Correo {
  /** Where this device can be rung. @type {Timbre | null} */
  timbre = null;
  /** What each other device last left of itself. @type {Map<string, v.InferOutput<typeof Nota> & {escritor: string}>} */
  notas = new Map();
  /** Each slot's match, as it was last put in the box. @type {Map<string, Trozo>} */
  #ultimas = new Map();
  /** @type {{partes: unknown[], datos: object}} */
  #nota = { partes: [], datos: {} };
  #juntos = false;
  #timbrados;
  /** The envelopes of the other devices' ledger pages that this ledger holds, and its own pages' hashes. */
  #unidas;
  #version;
  #pareja;

  /** @param {Pareja} pareja @param {(conocidos: string[]) => Buzon} abrirBuzon @param {number} version */
  constructor(pareja, abrirBuzon, version) {
    this.#pareja = pareja;
    this.#version = version;
    this.#unidas = new Memoria(pareja.partidas.almacen, "paginas", Unidas, { paginas: [], sobres: {} });
    // A page that changed while nothing was watching may have lost entries, so that one is fetched again.
    const [{ paginas, sobres }, { huellas }] = [this.#unidas.datos, pareja.cuentas];
    const intacta = (/** @type {string} */ lugar) =>
      huellas.some((h, i) => h === paginas[i] && lugar.endsWith(`-${i}`));
    this.#unidas.cambiar({
      paginas: huellas,
      sobres: Object.fromEntries(Object.entries(sobres).filter(([lugar]) => intacta(lugar))),
    });
    const buzon = abrirBuzon(Object.values(this.#unidas.datos.sobres));
    this.cartero = new Cartero(buzon, pareja.presencia.ahora, (sobres) => this.#abrir(sobres));
    const forma = v.object({ motivos: v.array(v.string()) });
    this.#timbrados = new Memoria(pareja.partidas.almacen, "timbrados", forma, { motivos: [] });
  }

  /** Whether a device with a newer build has written to the box. */
  get anticuado() {
    return [...this.notas.values()].some(({ version }) => version > this.#version);
  }

  /** Whether the box holds this device's invitations and phrases. */
  get notaDejada() {
    return this.cartero.alDia("nota");
  }

  /** How far this phone's last move or resignation has got. @param {string} juego @returns {"aqui" | "enviada" | "vista"} */
  entrega(juego) {
    const replica = this.#pareja.replica(juego);
    const hasta =
      replica.partida.jugadas.findLastIndex((entrada) => esJugada(entrada) || esRenuncia(entrada)) + 1;
    /** @param {Punta | undefined} punta */
    const laTiene = (punta) => punta !== undefined && punta.n >= hasta && contiene(replica.copia, punta);
    const suyas = replica.ofertas
      .todas()
      .filter(({ quien, punta }) => quien === this.#pareja.otro && laTiene(punta));
    if (suyas.some(({ punta }) => punta.visto >= hasta)) return "vista";
    const enElBuzon = laTiene(/** @type {Punta | undefined} */ (this.cartero.dejada(`partida-${juego}`)));
    return enElBuzon || Number(replica.punta?.compartidas) >= hasta ? "enviada" : "aqui";
  }

  revisar() {
    const { presencia, otro } = this.#pareja;
    if (this.cartero.ausente) return;
    const juntos = presencia.de(otro).length > 0;
    if (this.#juntos && !juntos) this.cartero.recoger(DESPEDIDA_MS);
    this.#juntos = juntos;
    this.#preparar();
    const sinCanal = presencia.caido ? RECOGER_MS.sinCanal : RECOGER_MS.conCanal;
    this.cartero.revisar({
      recoger: presencia.fuera ? Infinity : sinCanal,
      dejar: juntos && !presencia.fuera && !presencia.caido ? DEJAR_MS.juntos : DEJAR_MS.aSolas,
    });
    if (presencia.asentado || presencia.fuera) this.#timbrar();
  }

  /** The page may be frozen right after this. */
  despedirse() {
    this.#preparar();
    this.cartero.enviar();
  }

  #preparar() {
    const { cartero } = this;
    const { replicas, cuentas, invitaciones, recados, partidas, yo } = this.#pareja;
    const { quien } = yo;
    for (const [juego, replica] of replicas) {
      const anterior = this.#ultimas.get(juego);
      if (!replica.copia || !replica.punta || anterior?.punta === replica.punta) continue;
      const trozo = trozoDe(replica.copia, replica.punta, 0);
      // The partner may not yet have seen how the last match ended.
      if (anterior?.punta.fin && anterior.punta.id !== replica.punta.id)
        cartero.poner(`anterior-${juego}`, anterior.punta, () => ({ quien, trozo: anterior }));
      cartero.poner(`partida-${juego}`, replica.punta, () => ({ quien, trozo }));
      this.#ultimas.set(juego, trozo);
    }
    if (this.#unidas.datos.paginas !== cuentas.huellas) this.#unidas.cambiar({ paginas: cuentas.huellas });
    for (const [i, huella] of cuentas.huellas.entries())
      if (huella) cartero.poner(`libro-${i}`, huella, () => ({ quien, entradas: partidas.libro.pagina(i) }));
    const { enviadas, cerradas } = invitaciones;
    const partes = [
      enviadas,
      cerradas,
      recados.enviados,
      this.timbre,
      cuentas.resumen ? null : partidas.libro.entradas,
    ];
    if (partes.some((parte, i) => parte !== this.#nota.partes[i])) {
      const datos = { invitaciones: enviadas, cerradas, recados: recados.enviados, timbre: this.timbre };
      const perfil = cuentas.resumen ? {} : entradasDeLosPerfiles(partidas.libro);
      this.#nota = { partes, datos: { ...datos, quien, perfil, version: this.#version } };
    }
    const { datos } = this.#nota;
    cartero.poner("nota", datos, () => datos);
  }

  /** @param {Sobre[]} sobres */
  #abrir(sobres) {
    const pareja = this.#pareja;
    if (pareja.cierre.aborted) return;
    const legibles = sobres.flatMap(({ aparato: escritor, nombre, datos, huella }) =>
      v.is(Clave, escritor) && v.is(Firmado, datos) && esLlano(datos)
        ? { escritor, nombre: String(nombre), datos, huella }
        : [],
    );
    if (legibles.some(({ datos }) => datos.quien === pareja.otro)) pareja.confirmar();
    for (const { escritor, nombre, datos, huella } of legibles) {
      const [clase, juego] = nombre.split("-");
      const nota = clase === "nota" ? v.safeParse(Nota, datos) : null;
      if (nota?.success) {
        this.notas.set(escritor, { ...nota.output, escritor });
        pareja.cuentas.unir(nota.output.perfil);
      }
      if (clase === "libro" && pareja.cuentas.resumen) {
        pareja.cuentas.unir(datos.entradas);
        const sobres = { ...this.#unidas.datos.sobres, [`${escritor} ${nombre}`]: huella };
        this.#unidas.cambiar({ paginas: pareja.cuentas.huellas, sobres });
      }
      const de = { quien: datos.quien, escritor, vigente: clase === "partida" };
      if (clase === "partida" || clase === "anterior")
        pareja.replicas.get(juego)?.ofertas.dejar(de, datos.trozo);
    }
    pareja.revisar();
  }

  /** Once for each turn, invitation or result that is waiting in the box, and never for a partner who is here. */
  #timbrar() {
    const { replicas, invitaciones, presencia, otro } = this.#pareja;
    const motivos = this.notaDejada ? invitaciones.enviadas.map(({ id }) => id) : [];
    for (const [juego, { punta, propia, puestos, partida }] of replicas) {
      if (!punta || !propia.esMiUltima || !this.cartero.alDia(`partida-${juego}`)) continue;
      const { persona, ia } = puestos[partida.turno ?? -1] ?? {};
      // Whatever this phone would have played for others is left to the partner's once it goes away.
      const automatico = ia || partida.cuadro?.por_encargo;
      if (punta.fin) motivos.push(`${punta.id} fin`);
      else if (automatico ? presencia.fuera : persona === otro) motivos.push(`${punta.id} ${punta.movidas}`);
    }
    const antes = this.#timbrados.datos.motivos;
    if (motivos.every((motivo) => antes.includes(motivo))) return;
    this.#timbrados.cambiar({ motivos: conLosNuevos(motivos, antes, MAX_TIMBRADOS) });
    if (this.#juntos) return;
    for (const { quien, timbre } of this.notas.values())
      if (quien === otro && timbre) this.cartero.timbrar(timbre);
  }
}
