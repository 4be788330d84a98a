// The menu's lines about the partner: whatever waits for an answer or a look, and whether they are at the table.

import { h } from "../../comun/dom.js";
import { consultaDe } from "../../comun/enlace.js";
import { entrar } from "../../comun/historial.js";
import { nombreDe } from "../../comun/nombres.js";
import { comoEstaHoy } from "../../libro/perfil.js";
import { comoLeFue, hoy } from "../../libro/retos.js";
import { libro } from "../../partida/telefono.js";
import { app } from "../app.js";
import { retrato } from "../piezas/figuras.js";
import { abrirEmparejar } from "./emparejar.js";
import { abrirInvitacion } from "./invitacion.js";

/** @import {Partida} from "../../partida/partida.js" */
/** @import {lienzo} from "../piezas/lienzo.js" */
/** @import {SesionDePareja} from "./sesion.js" */

/** @typedef {{texto: string, nota?: string, id?: string, accion?: string, hacer: () => void}} Renglon */

/** @param {ReturnType<typeof lienzo>} pintar @param {SesionDePareja} sesion */
export function pintarEnElMenu(pintar, sesion) {
  const { otro, juntos } = sesion;
  const asuntos = asuntosDe(sesion);
  const renglones = asuntos.length ? asuntos : [dondeEsta(sesion)];
  pintar([renglones, juntos, otro], () =>
    renglones.map(({ texto, nota, accion, hacer }, i) =>
      h(
        "button",
        { class: "l-presencia", "data-aqui": juntos, "data-foco": `presencia-${i}`, onclick: () => hacer() },
        retrato(otro),
        h("span", {}, texto, nota && h("small", {}, nota)),
        accion && h("b", {}, accion),
      ),
    ),
  );
}

/** @param {Partida} partida */
export function comoTermino({ cabecera, guardada }) {
  const [juego, rendido] = [
    nombreDe(cabecera?.juego ?? ""),
    cabecera?.asientos[guardada?.desenlace?.rendido ?? -1],
  ];
  return rendido
    ? `${comoEstaHoy(libro, rendido).nombre} se rindió en ${juego}`
    : `Terminó la partida de ${juego}`;
}

/** @param {SesionDePareja} sesion @returns {Renglon[]} */
function asuntosDe(sesion) {
  const { pareja, otro } = sesion;
  const { recibidas, enviadas } = pareja.invitaciones;
  /** @type {Renglon[]} */
  const asuntos = [];
  for (const [juego, { partida, disputa }] of pareja.replicas) {
    const hacer = () => sesion.abrir(juego);
    const espera =
      pareja.pendiente(juego) && pareja.sentados(juego).some(({ quien }) => quien === pareja.otro);
    if (disputa)
      asuntos.push({ texto: `En ${nombreDe(juego)} hay dos tableros distintos`, accion: "Escoger", hacer });
    else if (sesion.finalSinVer(juego)) {
      const nota = pareja.invitaciones.recibida(juego) ? `${otro.nombre} quiere jugar otra` : undefined;
      asuntos.push({ texto: comoTermino(partida), nota, accion: "Ver", hacer });
    } else if (espera)
      asuntos.push({ texto: `${otro.nombre} te espera en ${nombreDe(juego)}`, accion: "Ir", hacer });
  }
  for (const recibida of recibidas.filter(({ juego }) => !sesion.finalSinVer(juego))) {
    const texto = `${otro.nombre} te invita a ${nombreDe(recibida.juego)}`;
    asuntos.push({
      texto,
      id: recibida.id,
      accion: "Contestar",
      hacer: () => abrirInvitacion(sesion, recibida),
    });
  }
  for (const { id, juego, opciones } of enviadas) {
    const hacer = () => {
      entrar(consultaDe({ juego, opciones, modo: "linea" }), { desdeElMenu: true });
      app.enrutar();
    };
    asuntos.push({ texto: `Invitaste a ${otro.nombre} a ${nombreDe(juego)}`, id, accion: "Ver", hacer });
  }
  return asuntos;
}

/** Today's puzzle, if only the partner has tried it. @param {SesionDePareja} sesion @returns {Renglon | null} */
function suReto({ pareja, vinculo, otro }) {
  const acerto = comoLeFue(libro, pareja.otro, hoy());
  if (acerto === null || comoLeFue(libro, vinculo.rol, hoy()) !== null) return null;
  const hacer = () => {
    entrar("?reto=1", { desdeElMenu: true });
    app.enrutar();
  };
  return { texto: `${otro.nombre} ${acerto ? "ya" : "no"} sacó el reto de hoy`, accion: "Intentar", hacer };
}

/** @param {SesionDePareja} sesion @returns {Renglon} */
function dondeEsta(sesion) {
  const { pareja, vinculo, juntos, otro } = sesion;
  const { ausente, error } = pareja.correo.cartero;
  const hacer = () => abrirEmparejar(sesion);
  if (!vinculo.confirmado) return { texto: `Falta el celular de ${otro.nombre}`, accion: "Emparejar", hacer };
  if (pareja.presencia.caido) return { texto: "Sin conexión para jugar en línea", hacer };
  if (juntos) return { texto: `${otro.nombre} está en la mesa`, hacer };
  const nota = ausente ? "Las jugadas solo llegan con los dos aquí" : error?.message;
  return (!nota && suReto(sesion)) || { texto: `${otro.nombre} no está en la mesa`, nota, hacer };
}
