// Reads the record of the suspicions, which reglas/clue/acta.py keeps in five characters each.

/** @import { Caso, Sospecha } from "./tipos.js" */

/**
 * Every suspicion so far, the oldest first, with the card shown where this seat saw it.
 * @param {Pick<Caso, "vista" | "tablero">} caso
 * @returns {Sospecha[]}
 */
export function leerActa({ vista, tablero: { letras } }) {
  const asientos = vista.lugares.length;
  let vistas = 0;
  return (vista.acta.match(/.{5}/g) ?? []).map(([pregunta, quien, arma, cuarto, responde]) => {
    const asiento = Number(pregunta);
    const refuta = responde === "-" ? null : Number(responde);
    const pasaron = [];
    for (let otro = (asiento + 1) % asientos; otro !== (refuta ?? asiento); otro = (otro + 1) % asientos) {
      pasaron.push(otro);
    }
    const laVio = refuta !== null && (vista.asiento === asiento || vista.asiento === refuta);
    const carta = (laVio && letras[vista.vistas[vistas++]]) || null;
    const trio = { sospechoso: letras[quien], arma: letras[arma], cuarto: letras[cuarto] };
    return { asiento, ...trio, pasaron, refuta, carta };
  });
}
