// What every table gets, in any mode: the help, the settings and the coach.

import { opinion, repaso } from "../maestro/en_mesa.js";
import { abrirAjustesDeJuego } from "../menu/ajustes.js";
import { abrirAyuda } from "../menu/ayuda.js";
import { abrirMesa } from "../mesa/mesa.js";

/** @import {Apertura, Mesa} from "../mesa/mesa.js" */

export { cerrarMesa } from "../mesa/mesa.js";

/** @param {Apertura} apertura */
export function ponerMesa(apertura) {
  return abrirMesa({
    ...apertura,
    capacidades: [ayudaYAjustes, opinion, repaso, ...(apertura.capacidades ?? [])],
  });
}

/** A lesson's or a puzzle's, where the coach would give the answer away. @param {Apertura} apertura */
export function ponerPractica(apertura) {
  return abrirMesa({ ...apertura, capacidades: [ayudaYAjustes, ...(apertura.capacidades ?? [])] });
}

/** @param {Mesa} mesa */
function ayudaYAjustes(mesa) {
  mesa.opciones.push(
    { texto: "Cómo se juega", hacer: () => abrirAyuda(mesa.cartel.juego) },
    { texto: "Ajustes", hacer: () => abrirAjustesDeJuego(() => mesa.revisar()) },
  );
}
