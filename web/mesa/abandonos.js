// Two capabilities of a table whose seats are all played here: giving up one's seat, and skipping to the end.

import { avisar, mensajeDe } from "../comun/aviso.js";
import { h } from "../comun/dom.js";
import { preguntar } from "../comun/hoja.js";
import { PRIORIDAD } from "../motor/motor.js";
import { retirada } from "../partida/puestos.js";
import { DE_UN_SALTO } from "./director.js";

/** @import {Mesa} from "./mesa.js" */

/** At a table of three or more, someone leaves and the rest go on. @param {Mesa} mesa */
export function retiro(mesa) {
  const { partida, cartel } = mesa;
  const siguen = () => cartel.aqui.filter((asiento) => !mesa.cuadro?.posicion.retirados.includes(asiento));

  async function retirar() {
    const quedan = siguen();
    const texto =
      quedan.length > 1
        ? "Quien se retira pierde, y la IA sigue en su puesto."
        : "Pierdes la partida, y se acaba.";
    const asiento = await preguntar(quedan.length > 1 ? "¿Quién se retira?" : "¿Te retiras?", texto, [
      { texto: "Seguir jugando", valor: null },
      ...quedan.map((valor) => ({
        texto: quedan.length > 1 ? cartel.asientos[valor].nombre : "Retirarme",
        valor,
        clase: "peligro",
      })),
    ]);
    if (asiento !== null && !mesa.cierre.aborted) await partida.agregar(retirada(cartel.asientos, asiento));
  }

  if (cartel.asientos.length > 2)
    mesa.opciones.push({
      texto: "Retirarse",
      hacer: retirar,
      si: () => Boolean(mesa.cuadro && !partida.fin),
    });
}

/** Once everyone here is out, the AIs can finish unseen. @param {Mesa} mesa */
export function saltoAlFinal(mesa) {
  const { partida, cartel, cierre } = mesa;
  const boton = h(
    "button",
    { class: "boton principal saltar", hidden: true, onclick: saltar },
    "Saltar al final",
  );
  mesa.lugares.capa.append(boton);
  mesa.al("reposo", ({ eliminados, turno }) => {
    boton.hidden = turno === null || !cartel.aqui.every((asiento) => eliminados.includes(asiento));
    mesa.rotular({ "data-saltable": !boton.hidden });
  });

  async function saltar() {
    const [{ cuadro }, huella] = [partida, partida.huella()];
    if (!cuadro || boton.disabled) return;
    boton.disabled = true;
    boton.textContent = "Adelantando…";
    try {
      const resto = await partida.pedir(
        "acabar",
        cuadro,
        {},
        { prioridad: PRIORIDAD.opinion, senal: cierre },
      );
      await partida.anexar(huella, resto, { autor: DE_UN_SALTO, cortar: true });
    } catch (error) {
      if (!cierre.aborted) avisar(`No se pudo adelantar. ${mensajeDe(error)}`);
    }
    boton.disabled = false;
    boton.textContent = "Saltar al final";
  }
}
