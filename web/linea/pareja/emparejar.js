// The sheets of pairing: showing the link again, taking one that is pasted, and undoing it.

import { avisar } from "../../comun/aviso.js";
import { h } from "../../comun/dom.js";
import { cerrarHojas, corregir } from "../../comun/historial.js";
import { abrirHoja, preguntar } from "../../comun/hoja.js";
import { app } from "../app.js";
import { dejarDeAvisar } from "../avisos.js";
import { botonDeCompartir, enlaceCopiable, qr } from "../piezas/compartir.js";
import { boton, botonDiscreto, fila, formulario } from "../piezas/figuras.js";
import { abrirAvisos } from "./buzon.js";
import { desvincular, enlaceDe, secretoEn, vincular } from "./vinculo.js";

/** @import {SesionDePareja} from "./sesion.js" */

/** @param {SesionDePareja} sesion */
export function abrirEmparejar(sesion) {
  const { vinculo, otro } = sesion;
  const enlace = enlaceDe(vinculo);
  const texto = vinculo.confirmado
    ? `Ya están emparejados. Si ${otro.nombre} cambia de celular, con este enlace recupera las cuentas y las partidas a medias.`
    : `Que ${otro.nombre} apunte su cámara aquí, o mándale el enlace. Es solo una vez.`;
  const contenido = [
    qr(enlace),
    h("p", {}, texto),
    enlaceCopiable(enlace),
    fila(
      boton("Pegar un enlace", abrirPegar),
      botonDeCompartir("Mandar", "Emparejemos los celulares en La Mesa:", enlace),
    ),
    vinculo.confirmado &&
      h(
        "div",
        { class: "l-enlaces" },
        botonDiscreto("Avisos", () => abrirAvisos(sesion)),
        botonDiscreto("Desemparejar", () => desemparejar(sesion)),
      ),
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
    return void app.enrutar();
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

/** Whether the only other phone heard has this one's role. @param {SesionDePareja} sesion */
export function tieneGemelo({ pareja, vinculo }) {
  return (
    !vinculo.confirmado &&
    pareja.presencia.asentado &&
    pareja.notas().some(({ quien }) => quien === vinculo.rol)
  );
}

/** @param {SesionDePareja} sesion */
export function avisoDeRol({ pareja, vinculo, yo, otro }) {
  const cambiar = () => {
    vincular(pareja.otro, vinculo.secreto);
    app.enrutar();
  };
  const texto = `El otro celular también dice ser ${yo.nombre}. `;
  return h("p", { class: "l-error" }, texto, botonDiscreto(`Yo soy ${otro.nombre}`, cambiar));
}

/** @param {SesionDePareja} sesion */
async function desemparejar(sesion) {
  const texto = "Las partidas a medias quedan guardadas, y siguen si vuelves a abrir el enlace de tu pareja.";
  const si = await preguntar("¿Desemparejar este celular?", texto, [
    { texto: "Mejor no", valor: false },
    { texto: "Desemparejar", valor: true, clase: "peligro" },
  ]);
  if (!si) return;
  sesion.pareja.correo.timbre = null;
  sesion.colgar();
  dejarDeAvisar();
  desvincular();
  cerrarHojas();
  corregir("");
  await app.enrutar();
  avisar("Este celular ya no está emparejado.");
}
