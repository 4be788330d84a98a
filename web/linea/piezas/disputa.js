// What stops a match whoever is there: this phone's build, or its copy of the log.

import { comunes, esJugada } from "../../acuerdo/copia.js";
import { boton } from "./figuras.js";

/** @import {Copia} from "../../acuerdo/copia.js" */
/** @import {Presencia} from "../../acuerdo/presencia.js" */
/** @import {Replica} from "../../acuerdo/replica.js" */
/** @import {Motivo} from "./pausa.js" */

/**
 * @param {Presencia<any>} presencia @param {Replica} replica @param {Motivo["quien"]} quien
 * @param {(persona: string) => string} celularDe «El celular de Ella».
 * @returns {Motivo | null}
 */
export function motivoPropio(presencia, replica, quien, celularDe) {
  const { disputa, copia, partida } = replica;
  if (presencia.desfase > 0 && !partida.fin)
    return {
      quien,
      titulo: "Hay una versión nueva de La Mesa…",
      texto: "Ya la traemos, y la partida sigue donde iba.",
    };
  if (!disputa || !copia) return null;
  const comun = Math.max(0, comunes(copia, disputa.copia));
  /** @param {Copia} cual */
  const contar = ({ jugadas, fin }) => {
    const { length } = jugadas.slice(comun).filter(esJugada);
    return `${length} ${length === 1 ? "jugada" : "jugadas"}${fin ? " y terminó" : ""}`;
  };
  const alla = celularDe(disputa.quien);
  const textos = {
    bifurca: `Desde que se separaron, este lleva ${contar(copia)}; ${alla}, ${contar(disputa.copia)}. La que no escojan queda en «Partidas jugadas».`,
    rechazado: `En ${alla} hay jugadas que no salieron del celular de su dueño. Paramos para no inventar nada.`,
    ilegal: `En ${alla} hay jugadas que las reglas no permiten.`,
  };
  const juega = partida.yo !== null;
  return {
    quien,
    titulo: "Los celulares no tienen las mismas jugadas",
    texto: juega ? textos[disputa.causa] : "Quienes juegan van a escoger con cuál tablero siguen.",
    acciones: () => [
      juega && disputa.causa !== "ilegal" && boton("Seguir con el otro", () => replica.escoger(false)),
      juega && boton("Seguir con este tablero", () => replica.escoger(true), "principal"),
    ],
  };
}
