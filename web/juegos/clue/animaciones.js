// How each move plays out on screen.

import { porQueLoTrajeron } from "./cinta.js";
import { loQueNadieTiene, nombre } from "./palabras.js";
import { MS_POR_PASO } from "./piezas.js";

/** @import { Caso, Relato, Sospecha, Visible } from "./tipos.js" */

// How long each holds up a rival. The story then stays, and the match goes on behind it.
const MS_PARA_LA_HISTORIA = 12_000;
const MS_PARA_UNA_CARTA = 2400;

/**
 * @typedef {object} Partes
 * @property {ReturnType<typeof import("./casona.js").crearCasona>} casona
 * @property {ReturnType<typeof import("./cinta.js").crearCinta>} cinta
 * @property {ReturnType<typeof import("./compas.js").crearCompas>} compas
 * @property {ReturnType<typeof import("./historia.js").crearHistoria>} historia
 * @property {ReturnType<typeof import("./mandos.js").crearMandos>} mandos
 * @property {ReturnType<typeof import("./escenas.js").crearRevelacion>} revelacion
 * @property {ReturnType<typeof import("./escenas.js").crearSobre>} sobre
 * @property {(vista: Visible) => void} mostrar Paints a state, leaving the camera and the sheets alone.
 * @property {(texto: string) => void} avisar Shows a notice until the turn ends.
 */

/**
 * The places that the camera should hold in a state, the first above all.
 * @param {Visible} vista
 */
export const loQueImporta = ({ lugares, activo, apuntes }) => [
  lugares[activo],
  ...apuntes.alcance.map(({ a }) => a),
];

/**
 * @param {Caso} caso
 * @param {Partes} partes
 * @param {Visible} antes
 * @param {Relato} relato
 * @param {Visible} despues
 */
export async function animarJugada(caso, partes, antes, relato, despues) {
  const { ctx, ritmo, tablero } = caso;
  const { casona, cinta, compas, historia, mandos, revelacion, sobre, mostrar, avisar } = partes;
  const { asiento, detalle } = relato;
  const { piezas, camara } = casona;
  const sospecha = /** @type {Sospecha} */ (despues.sospecha);
  const pendientes = new Set(relato.sucesos);

  /** @param {...string} tipos The events whose instant has come; with none, all that are left. */
  function suceden(...tipos) {
    for (const suceso of pendientes) {
      if ((!tipos.length || tipos.includes(suceso.tipo)) && pendientes.delete(suceso)) ctx.suceso(suceso);
    }
  }

  const mirarA = camara.seguir;

  /** @type {(carta: string, titulo: string) => Promise<void>} */
  async function revelar(carta, titulo) {
    await revelacion.mostrar(carta, titulo);
    suceden("carta");
    compas.darTiempo(MS_PARA_UNA_CARTA);
  }

  async function verLaTapada() {
    const { vistazo } = detalle;
    if (!vistazo) return;
    const cuarto = tablero.cartas[despues.apuntes.esquinas[vistazo.cual]];
    const cual = cuarto ? `la carta ${cuarto.de}` : `la carta ${vistazo.cual + 1} de la tercera mano`;
    const quien = vistazo.asiento === caso.tu ? "Destapas" : `${nombre(caso, vistazo.asiento)} destapa`;
    if (vistazo.carta) return revelar(vistazo.carta, `${quien} ${cual}`);
    if (detalle.traido === null) avisar(`${nombre(caso, vistazo.asiento)} mira ${cual}.`);
    suceden("carta");
    await ritmo.esperar(700);
  }

  async function sonarPasos() {
    for (const _ of detalle.camino) {
      ctx.sonar("paso");
      await ritmo.esperar(MS_POR_PASO);
    }
  }

  /** @type {Record<string, () => Promise<unknown>>} */
  const jugadas = {
    async repartir() {
      mostrar(despues);
      await historia.repartir();
      compas.darTiempo(MS_PARA_LA_HISTORIA);
    },
    async tirar() {
      suceden("tiro");
      await mandos.rodar(despues.dados);
      suceden();
      if (despues.fase !== "andar") {
        avisar(
          asiento === caso.tu
            ? "Te taparon la salida: pierdes el tiro."
            : `${nombre(caso, asiento)} no tiene por dónde salir.`,
        );
        await ritmo.esperar(900);
      }
      mostrar(despues);
      await mirarA(loQueImporta(despues), 350);
    },
    async ir() {
      casona.iluminar([]);
      await Promise.all([
        piezas.caminar(asiento, detalle.camino, despues),
        mirarA([despues.lugares[asiento]], Math.max(450, detalle.camino.length * MS_POR_PASO * 1.2)),
        sonarPasos(),
      ]);
      await verLaTapada();
    },
    async pasadizo() {
      ctx.sonar("paso");
      await Promise.all([
        piezas.colarse(asiento, String(antes.lugares[asiento]), despues),
        ritmo.esperar(450).then(() => mirarA([despues.lugares[asiento]], 600)),
      ]);
      await verLaTapada();
    },
    async sospechar() {
      suceden("sospecha");
      const figuras = { figuras: despues.figuras, lugares: antes.lugares };
      await Promise.all([
        cinta.preguntar(sospecha),
        mirarA([sospecha.cuarto], 600),
        piezas.volar([sospecha.sospechoso, sospecha.arma], figuras),
      ]);
      if (detalle.traido !== null) {
        avisar(porQueLoTrajeron(caso, detalle.traido, sospecha.cuarto));
        suceden("traido");
        await piezas.volar([detalle.traido], despues);
      }
      await ritmo.esperar(asiento === caso.tu ? 250 : 800);
      await verLaTapada();
      await compas.esperarLectura();
      revelacion.cerrar();
      mostrar(despues);
      suceden();
      if (sospecha.refuta !== null) return;
      ctx.sonar("logro");
      if (asiento === caso.tu && despues.fase === "cerrar") avisar(loQueNadieTiene(caso, sospecha));
      await ritmo.esperar(900);
    },
    async mostrar() {
      ctx.suceso({ tipo: "muestra", asiento });
      if (sospecha.asiento === ctx.yo && sospecha.carta) {
        const aQuien = caso.tu === null ? `le muestra a ${nombre(caso, ctx.yo)}` : "te muestra";
        return revelar(sospecha.carta, `${nombre(caso, asiento)} ${aQuien} esta carta`);
      }
      ctx.sonar("carta");
      await piezas.pasarCarta(asiento, sospecha.asiento);
      mostrar(despues);
      suceden();
      await ritmo.esperar(600);
    },
    mirar: verLaTapada,
    async acusar() {
      await sobre.abrir(despues);
      suceden();
      if (despues.fase === "fin") mostrar(despues);
      // Time to read the verdict, and for the doll to show off or throw its tantrum.
      await ritmo.esperar(despues.fase === "fin" ? 1500 : 2400);
    },
    async terminar() {},
  };

  await jugadas[relato.jugada.t]();
  suceden();
  if (despues.turnos !== antes.turnos) avisar("");
  mostrar(despues);
  if (despues.fase === "abrir") await mirarA(loQueImporta(despues));
}
