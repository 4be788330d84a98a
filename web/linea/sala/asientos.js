// A room's seats: everyone sees them, and the host arranges them in the seating sheet.

import { asientosDe, conSuRopa, esNivel } from "../../acuerdo/acta.js";
import { abrirAsientos, carita, verRonda } from "../../comun/asientos.js";
import { h } from "../../comun/dom.js";
import { enumerar } from "../../comun/nombres.js";
import { enParejas } from "../../comun/opciones.js";

/** @import {Acta, Puesto} from "../../acuerdo/acta.js" */
/** @import {Sala} from "../../acuerdo/sala.js" */

/** What seating «IA» gives, until its level is chosen. */
export const NIVEL_USUAL = "normal";

/** @param {Acta} acta */
const rondaDe = (acta) => ({
  sentados: asientosDe(acta).map((asiento, i) => (acta.puestos[i] ? conSuRopa(acta, asiento) : null)),
  parejas: enParejas(acta.opciones),
});

/** @param {Acta} acta @param {string} yo */
export function quienesMiran({ gente, puestos }, yo) {
  const miran = gente.filter(({ id }) => !puestos.includes(id));
  if (miran.length > 1) return `Se quedan mirando: ${enumerar(miran.map(({ nombre }) => nombre))}.`;
  return (
    miran[0] && (miran[0].id === yo ? "Esta vez te quedas mirando." : `${miran[0].nombre} se queda mirando.`)
  );
}

/** Those who share a name are numbered. @param {Acta} acta @returns {{valor: Puesto, texto: string | Node[]}[]} */
function candidatosDe({ gente }) {
  const amigos = gente.map((amigo) => {
    const tocayos = gente.filter(({ nombre }) => nombre === amigo.nombre);
    const numero = tocayos.length > 1 ? ` (${tocayos.indexOf(amigo) + 1})` : "";
    return { valor: amigo.id, texto: [carita(amigo), h("bdi", {}, amigo.nombre + numero)] };
  });
  return [...amigos, { valor: NIVEL_USUAL, texto: "IA" }, { valor: null, texto: "Libre" }];
}

/** @param {Sala} sala */
export function crearAsientos(sala) {
  /** @type {ReturnType<typeof abrirAsientos> | null} */
  let hoja = null;
  const acta = () => /** @type {Acta} */ (sala.acta);
  const sentar = sala.sentar.bind(sala);

  /** @param {number} abierto */
  function abrir(abierto) {
    hoja = abrirAsientos(
      {
        ronda: () => rondaDe(acta()),
        quien: (asiento) => (esNivel(acta().puestos[asiento]) ? NIVEL_USUAL : acta().puestos[asiento]),
        candidatos: () => candidatosDe(acta()),
        sentar,
        nivelar: sentar,
        detalle: () =>
          [quienesMiran(acta(), sala.yo)].map((nota) => nota && h("p", { class: "letra-menuda" }, nota)),
        alCerrar: () => {
          hoja = null;
        },
      },
      abierto,
    );
  }

  /** The row for the lobby. An open sheet follows the room too, since people come and go. */
  return () => {
    if (sala.mando) hoja?.pintar();
    else hoja?.cerrar();
    return [
      verRonda(rondaDe(acta()), sala.mando ? abrir : null),
      sala.mando && h("p", { class: "l-menuda" }, "Toca un puesto para cambiar quién se sienta."),
    ];
  };
}
