// Start-up: storage is brought up to date, the menu is given its ways out, and the address is shown.

import { avisar, mensajeDe } from "../comun/aviso.js";
import { cargarEstilo } from "../comun/estilos.js";
import { montarGuardia } from "../comun/guardia.js";
import { alNavegar } from "../comun/historial.js";
import { olvidarAjustes } from "../guardado/ajustes.js";
import { almacen } from "../guardado/local.js";
import { enElMenu, prepararMenu } from "../menu/menu.js";
import { alProgresar } from "../motor/motor.js";
import { migrar } from "../partida/formato1.js";
import { libro, partidas } from "../partida/telefono.js";
import { instalar } from "../sinred/instalar.js";
import { ambientar } from "../tienda/ambiente.js";
import {
  atenderALaPareja,
  cargarMesa,
  empezarPartida,
  enrutar,
  pedirALaLinea,
  seguirPartida,
} from "./rutas.js";

export function arrancarLaPagina() {
  almacen.avisar = avisar;
  migrar(almacen, libro);
  for (const evento of ["storage", "pageshow", "focus"]) {
    addEventListener(evento, () => {
      olvidarAjustes();
      partidas.refrescar();
    });
  }
  ambientar(libro);
  montarGuardia();
  prepararMenu({
    empezar: empezarPartida,
    seguir: seguirPartida,
    enLinea: pedirALaLinea,
    alImportar: atenderALaPareja,
    abrir: abrirPantalla,
  });
  alNavegar(enrutar);
  enrutar();

  // The menu's own pictures and fonts come first; the engine then loads behind it.
  const precargar = () => document.fonts.ready.then(cargarMesa).catch(() => {});
  if (document.readyState === "complete") precargar();
  else addEventListener("load", precargar);
  // And only then is the rest stored for playing offline.
  new Promise((listo) => alProgresar((parte) => parte === 1 && listo(null))).then(() =>
    instalar(() => enElMenu() && !document.querySelector("dialog[open]")),
  );
}

/** The screens that open over the menu, by their folder. @type {Record<string, () => Promise<(parte?: string) => unknown>>} */
const PANTALLAS = {
  maestro: async () => (await import("../maestro/maestro.js")).abrirArchivo,
  async historia() {
    const { abrirHistoria } = await import("../historia/historia.js");
    const { conMaestro } = await import("../maestro/puerta.js");
    return () => abrirHistoria((guardada) => conMaestro((maestro) => maestro.repetir(guardada)));
  },
  tienda: async () => (await import("../tienda/tienda.js")).abrirTienda,
};

let abriendo = false;

/** @param {string} carpeta @param {string} [parte] */
async function abrirPantalla(carpeta, parte) {
  if (abriendo) return;
  abriendo = true;
  try {
    const [abrir] = await Promise.all([PANTALLAS[carpeta](), cargarEstilo(carpeta)]);
    abrir(parte);
  } catch (error) {
    avisar(`No se pudo abrir. Revisa la conexión y recarga la página. (${mensajeDe(error)})`);
  }
  abriendo = false;
}
