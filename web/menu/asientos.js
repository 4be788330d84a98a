// Who may sit where at this phone, or with the partner: Él, Ella, a guest with a name and a doll, or an AI.

import { abrirAsientos } from "../comun/asientos.js";
import { selector } from "../comun/controles.js";
import { h } from "../comun/dom.js";
import { figura } from "../comun/figura.js";
import { ROLES } from "../comun/nombres.js";
import { enParejas } from "../comun/opciones.js";
import { SITIO } from "../comun/sitio.js";
import { comoEstaHoy, perfilDe } from "../libro/perfil.js";
import { comoPuestos, sentar } from "../partida/puestos.js";
import { libro } from "../partida/telefono.js";

/** @import {Eleccion, Puesto} from "../partida/puestos.js" */

/** The seats, with the couple in what they wear. @param {string} juego @param {Puesto[]} puestos */
export function sentadosDe(juego, puestos) {
  return sentar(juego, puestos, libro).map((asiento) => comoEstaHoy(libro, asiento));
}

/** @param {Eleccion} eleccion @param {Puesto[]} iniciales @param {(puestos: Puesto[]) => void} alSentar */
export function acomodar({ juego, modo, nivel, opciones }, iniciales, alSentar) {
  const { secretos } = SITIO.juegos[juego];
  /** @type {Puesto[]} */
  let puestos = comoPuestos(sentar(juego, iniciales, libro)).map((puesto, i) => ({
    ...puesto,
    nombre: iniciales[i].nombre,
  }));
  const alAbrir = JSON.stringify(puestos);

  /** @param {number} abierto @param {Puesto["quien"]} quien @returns {Puesto[] | null} The table with that one in the open seat, if it can be played. */
  function con(abierto, quien) {
    const nuevos = [...puestos];
    const esDeLaPareja = ROLES.some((rol) => rol === quien);
    const suyo = esDeLaPareja ? nuevos.findIndex((puesto) => puesto.quien === quien) : -1;
    const personas = () => nuevos.filter((puesto) => puesto.quien !== "ia").length;
    if (suyo >= 0) nuevos[suyo] = puestos[abierto];
    nuevos[abierto] = quien === "ia" ? { quien, nivel } : { quien };
    // Where cards are secret, whoever sits down takes the place of the one who held the phone.
    if (secretos && modo !== "linea" && personas() > 1) {
      nuevos[nuevos.findIndex((puesto, i) => i !== abierto && puesto.quien !== "ia")] = {
        quien: "ia",
        nivel,
      };
    }
    if (modo !== "linea") return personas() ? nuevos : null;
    const [el, ella] = ROLES.map((rol) => nuevos.findIndex((puesto) => puesto.quien === rol));
    return el >= 0 && ella >= 0 && personas() === 2 && (!enParejas(opciones) || el % 2 === ella % 2)
      ? nuevos
      : null;
  }

  /** @param {number} abierto @param {Partial<Puesto>} cambios */
  function cambiar(abierto, cambios) {
    puestos = puestos.with(abierto, { ...puestos[abierto], ...cambios });
  }

  /** @param {number} abierto @param {() => void} pintarRonda */
  function deLaVisita(abierto, pintarRonda) {
    const retocar = (/** @type {Partial<Puesto>} */ cambios) => {
      cambiar(abierto, cambios);
      pintarRonda();
    };
    const asientos = sentar(juego, puestos, libro);
    const deOtraVisita = (/** @type {string} */ muneco) =>
      asientos.some((otro, i) => i !== abierto && !otro.ia && otro.muneco === muneco);
    const munecos = Object.entries(SITIO.munecos)
      .filter(([muneco]) => !ROLES.some((rol) => rol === muneco) && !deOtraVisita(muneco))
      .map(([muneco, { nombre }]) => ({
        valor: muneco,
        texto: [figura({ muneco }, "retrato"), h("i", { class: "solo-lectores" }, nombre)],
      }));
    const campo = h("input", {
      class: "campo",
      value: puestos[abierto].nombre,
      maxlength: 40,
      placeholder: "¿Cómo se llama?",
      "aria-label": "Nombre",
    });
    campo.addEventListener("input", () => retocar({ nombre: campo.value }));
    const escoger = (/** @type {string} */ muneco) => {
      puestos = puestos.map((otro) => (otro.muneco === muneco ? { ...otro, muneco: undefined } : otro));
      retocar({ muneco });
    };
    return [campo, selector("Su muñeco", munecos, asientos[abierto].muneco, escoger)];
  }

  /** @type {{valor: Puesto["quien"], texto: string}[]} */
  const quienes = [
    ...ROLES.map((valor) => ({ valor, texto: perfilDe(libro, valor).nombre })),
    { valor: "invitado", texto: "Visita" },
    { valor: "ia", texto: "IA" },
  ];
  const nota =
    modo === "linea"
      ? "Para jugar con más gente, cada quien en su celular, abre una sala en «Con amigos»."
      : secretos;
  abrirAsientos({
    ronda: () => ({ sentados: sentadosDe(juego, puestos), parejas: enParejas(opciones) }),
    quien: (asiento) => puestos[asiento].quien,
    candidatos: (asiento) =>
      quienes.filter(({ valor }) => valor === puestos[asiento].quien || con(asiento, valor)),
    sentar: (asiento, quien) => {
      puestos = con(asiento, quien) ?? puestos;
    },
    nivelar: (asiento, nivel) => cambiar(asiento, { nivel }),
    detalle: (asiento, pintarRonda) => [
      ...(puestos[asiento].quien === "invitado" ? deLaVisita(asiento, pintarRonda) : []),
      nota ? h("p", { class: "letra-menuda" }, nota) : null,
    ],
    alCerrar: () => JSON.stringify(puestos) !== alAbrir && alSentar(puestos),
  });
}
