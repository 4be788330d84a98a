// The settings sheet. From a match it shows only what bears on play.

import { interruptor, selector } from "../comun/controles.js";
import { h } from "../comun/dom.js";
import { abrirHoja } from "../comun/hoja.js";
import { ROLES } from "../comun/partida.js";
import { SITIO } from "../comun/sitio.js";
import { cambiarAjustes, leerAjustes } from "../guardado/ajustes.js";

const VELOCIDADES = [
  { valor: 0.7, texto: "Con calma" },
  { valor: 1, texto: "Normal" },
  { valor: 1.8, texto: "Con afán" },
];

/** @param {{alJugar?: () => void, alCambiar?: () => void}} desde A match gives `alJugar`; the menu, `alCambiar`. */
export function abrirAjustes({ alJugar, alCambiar = () => {} }) {
  const ajustes = leerAjustes();
  const roles = ROLES.map((valor) => ({ valor, texto: SITIO.munecos[valor].nombre }));
  const deJuego = [
    interruptor("Sonido", ajustes.sonido, (sonido) => cambiarAjustes({ sonido })),
    "vibrate" in navigator &&
      interruptor("Vibración", ajustes.vibracion, (vibracion) => cambiarAjustes({ vibracion })),
    interruptor("Tirar los dados por mí", ajustes.tirarSolo, (tirarSolo) => cambiarAjustes({ tirarSolo })),
    selector("Velocidad", VELOCIDADES, ajustes.velocidad, (velocidad) => cambiarAjustes({ velocidad })),
  ];
  if (alJugar)
    return abrirHoja("Ajustes", deJuego, {
      alCerrar: () => leerAjustes().tirarSolo !== ajustes.tirarSolo && alJugar(),
    });

  const hoja = abrirHoja(
    "Ajustes",
    [
      selector("En este teléfono soy", roles, ajustes.rol, (rol) => cambiarAjustes({ rol })),
      ...deJuego,
      h("div", { class: "lista" }),
    ],
    { clase: "ajustes", alCerrar: alCambiar },
  );
  return hoja;
}
