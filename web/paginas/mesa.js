import { alNavegar } from "../comun/historial.js";
import { enElMenu, prepararMenu } from "../menu/menu.js";
import { cargarMesa, enrutar } from "../menu/rutas.js";
import { alProgresar } from "../motor/motor.js";
import { instalar } from "../sinred/instalar.js";

if (!document.documentElement.dataset.antiguo) {
  prepararMenu();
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
