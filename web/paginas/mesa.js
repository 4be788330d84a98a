import { alNavegar } from "../comun/historial.js";
import { prepararMenu } from "../menu/menu.js";
import { cargarMesa, enrutar } from "../menu/rutas.js";

if (!document.documentElement.dataset.antiguo) {
  prepararMenu();
  alNavegar(enrutar);
  enrutar();
  // The menu's own pictures and fonts come first; the engine then loads behind it.
  const precargar = () => document.fonts.ready.then(cargarMesa).catch(() => {});
  if (document.readyState === "complete") precargar();
  else addEventListener("load", precargar);
}
