// The end panel: who won, the coins, and another go.

import { monedas } from "../comun/controles.js";
import { buscar, h, llenar, poner } from "../comun/dom.js";
import { sonar } from "../comun/sonido.js";

/** @import {Final} from "./desenlace.js" */
/** @import {Pantalla} from "./pantalla.js" */

const CONTEO_MS = 900;

/** @param {Pantalla} pantalla @param {Final} final */
export async function mostrarFinal(pantalla, { animo, titulo, resumen, puestos, premio }) {
  const { raiz, escenario, ritmo } = pantalla;
  const cuenta = monedas(premio);

  llenar(buscar("#final h2", raiz), titulo);
  llenar(buscar("#final .resumen", raiz), resumen);
  llenar(buscar("#final .premio", raiz), premio ? cuenta : null);
  poner(buscar("#final", raiz), { hidden: false, class: "cosido" });
  buscar("#final h2", raiz).focus({ preventScroll: true });
  pantalla.callar();
  pantalla.fijar(titulo);
  pantalla.anunciar(`${titulo} ${resumen}.${premio ? ` ${premio} monedas para la casa.` : ""}`);
  escenario.terminar(
    puestos.filter(({ gana }) => gana).map(({ asiento }) => asiento),
    animo === "empata",
  );
  sonar(animo === "pierde" ? "pierde" : "gana");

  for (let contadas = 0; contadas <= premio; contadas++) {
    llenar(cuenta, h("span", {}, `+${contadas}`));
    if (contadas) sonar("moneda");
    await ritmo.esperar(contadas ? CONTEO_MS / Math.max(premio, 8) : 600);
  }
  ritmo.animar(cuenta, [{ scale: 1 }, { scale: 1.3 }, { scale: 1 }], 300);
}
