// The sheets of pairing: showing the link again, taking one that is pasted, and undoing it.

import { avisar } from "../../comun/aviso.js";
import { h } from "../../comun/dom.js";
import { cerrarHojas, corregir } from "../../comun/historial.js";
import { abrirHoja, preguntar } from "../../comun/hoja.js";
import { enrutar } from "../../menu/rutas.js";
import { botonDeCompartir, enlaceCopiable, qr } from "../piezas/compartir.js";
import { boton, botonDiscreto, fila, formulario } from "../piezas/figuras.js";
import { desvincular, enlaceDe, secretoEn, vincular } from "./vinculo.js";

/** @import {Casa} from "./casa.js" */

/** @param {Casa} casa */
export function abrirEmparejar(casa) {
  const { vinculo, otro } = casa;
  const enlace = enlaceDe(vinculo);
  const texto = vinculo.confirmado
    ? `Ya están emparejados. Si ${otro.nombre} cambia de teléfono, con este enlace recupera las partidas a medias.`
    : `Que ${otro.nombre} apunte su cámara aquí, o mándale el enlace. Es solo una vez.`;
  const contenido = [
    qr(enlace),
    h("p", {}, texto),
    enlaceCopiable(enlace),
    fila(
      boton("Pegar un enlace", abrirPegar),
      botonDeCompartir("Mandar", "Emparejemos los teléfonos en La Mesa:", enlace),
    ),
    vinculo.confirmado && botonDiscreto("Desemparejar", () => desemparejar(casa)),
  ];
  return abrirHoja(`Jugar con ${otro.nombre}`, contenido, { clase: "l-emparejar" });
}

export function abrirPegar() {
  /** @param {string} pegado */
  const enviar = (pegado) => {
    const secreto = secretoEn(pegado);
    if (!secreto) return "Ese no es el enlace completo: el bueno termina en #pareja= y 32 letras y números.";
    cerrarHojas();
    corregir(`${/\?[^\s#?]*(?=#)/.exec(pegado)?.[0] ?? ""}#pareja=${secreto}`, { partida: undefined });
    return void enrutar();
  };
  abrirHoja("Pegar un enlace", [
    h(
      "p",
      {},
      "Copia el enlace que te mandaron y pégalo aquí. En un iPhone, la app instalada se empareja así.",
    ),
    formulario(
      "El enlace que te mandaron",
      { inputmode: "url", autocapitalize: "none" },
      "Emparejar",
      enviar,
    ),
  ]);
}

/** Whether the only other phone heard has this one's role. @param {Casa} casa */
export function tieneGemelo({ pareja, vinculo }) {
  return !vinculo.confirmado && pareja.corro.asentado && Boolean(pareja.corro.de(vinculo.rol));
}

/** @param {Casa} casa */
export function avisoDeRol({ pareja, vinculo, yo, otro }) {
  const cambiar = () => {
    vincular(pareja.otro, vinculo.secreto);
    enrutar();
  };
  const texto = `El otro teléfono también dice ser ${yo.nombre}. `;
  return h("p", { class: "l-error" }, texto, botonDiscreto(`Yo soy ${otro.nombre}`, cambiar));
}

/** @param {Casa} casa */
async function desemparejar(casa) {
  const texto = "Las partidas a medias quedan guardadas, y siguen si se vuelven a emparejar.";
  const si = await preguntar("¿Desemparejar este teléfono?", texto, [
    { texto: "Mejor no", valor: false },
    { texto: "Desemparejar", valor: true, clase: "peligro" },
  ]);
  if (!si) return;
  casa.colgar();
  desvincular();
  cerrarHojas();
  corregir("");
  await enrutar();
  avisar("Este teléfono ya no está emparejado.");
}
