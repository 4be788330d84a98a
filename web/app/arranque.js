// Start-up: storage is brought up to date, the menu is given its ways out, and the address is shown.

import { avisar } from "../comun/aviso.js";
import { montarGuardia } from "../comun/guardia.js";
import { alNavegar } from "../comun/historial.js";
import { conPantalla } from "../comun/pantallas.js";
import { olvidarAjustes } from "../guardado/ajustes.js";
import { almacen } from "../guardado/local.js";
import { conMaestro } from "../maestro/puerta.js";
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
    abrir: (pantalla, parte) => PANTALLAS[pantalla](parte),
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

/** The screens that open over the menu. @type {Record<string, (parte?: string) => unknown>} */
const PANTALLAS = {
  maestro: () => conMaestro(({ abrirArchivo }) => abrirArchivo()),
  historia: () =>
    conPantalla(
      "historia",
      () => import("../historia/historia.js"),
      ({ abrirHistoria }) => abrirHistoria((guardada) => conMaestro(({ repetir }) => repetir(guardada))),
    ),
  tienda: (parte) =>
    conPantalla(
      "tienda",
      () => import("../tienda/tienda.js"),
      ({ abrirTienda }) => abrirTienda(parte),
    ),
};
