// The menu's line about the partner: whether they are at the table, and whatever is waiting for an answer.

import { buscar, h } from "../../comun/dom.js";
import { consultaDe } from "../../comun/enlace.js";
import { entrar } from "../../comun/historial.js";
import { nombreDe } from "../../comun/partida.js";
import { enrutar } from "../../menu/rutas.js";
import { retrato } from "../piezas/figuras.js";
import { lienzo } from "../piezas/lienzo.js";
import { abrirEmparejar } from "./emparejar.js";
import { abrirInvitacion } from "./invitacion.js";

/** @import {Casa} from "./casa.js" */

const pintar = lienzo(buscar("#presencia"));

/** @param {Casa | null} casa */
export function pintarPresencia(casa) {
  const estado = casa && estadoDe(casa);
  if (!casa || !estado) return pintar(null, () => null);
  const { texto, accion, hacer } = estado;
  const aqui = Boolean(casa.pareja.corro.de(casa.pareja.otro));
  pintar([estado, aqui, casa.pareja.corro.sesion], () =>
    h(
      "button",
      { class: "l-presencia", "data-aqui": aqui, "data-foco": "presencia", onclick: () => hacer() },
      retrato(casa.otro),
      h("span", {}, texto),
      accion && h("b", {}, accion),
    ),
  );
}

/** @param {Casa} casa @returns {{texto: string, id?: string, accion?: string, hacer: () => void} | null} */
function estadoDe(casa) {
  const { pareja, vinculo } = casa;
  const { recibida, enviada, corro } = pareja;
  const { nombre } = casa.otro;
  if (recibida) {
    const texto = `${nombre} te invita a ${nombreDe(recibida.juego)}`;
    return { texto, id: recibida.id, accion: "Contestar", hacer: () => abrirInvitacion(casa, recibida) };
  }
  const vecino = corro.de(pareja.otro);
  const juego = Object.keys(casa.casillas).find(
    (j) => pareja.pendiente(j) && pareja.pendiente(j) === vecino?.estado.mesa,
  );
  if (juego)
    return {
      texto: `${nombre} te espera en ${nombreDe(juego)}`,
      accion: "Ir",
      hacer: () => casa.abrir(juego),
    };
  if (enviada) {
    const hacer = () => {
      entrar(consultaDe({ ...enviada, modo: "linea", nivel: "normal" }), { desdeElMenu: true });
      enrutar();
    };
    return {
      texto: `Invitaste a ${nombre} a ${nombreDe(enviada.juego)}`,
      id: enviada.id,
      accion: "Ver",
      hacer,
    };
  }
  const hacer = () => abrirEmparejar(casa);
  if (!vinculo.confirmado) return { texto: `Falta el teléfono de ${nombre}`, accion: "Emparejar", hacer };
  if (corro.caido) return { texto: "Sin conexión para jugar en línea", hacer };
  return { texto: `${nombre} ${vecino ? "está" : "no está"} en la mesa`, hacer };
}
