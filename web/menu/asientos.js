// The seating sheet, for every game: each seat is Él, Ella, a guest with a name and a doll, or an AI.

import { selector } from "../comun/controles.js";
import { h, repintar } from "../comun/dom.js";
import { figura } from "../comun/figura.js";
import { abrirHoja } from "../comun/hoja.js";
import { NIVELES, ROLES } from "../comun/nombres.js";
import { enParejas } from "../comun/opciones.js";
import { SITIO } from "../comun/sitio.js";
import { perfilDe } from "../libro/perfil.js";
import { comoPuestos, sentar } from "../partida/puestos.js";
import { libro } from "../partida/telefono.js";

/** @import {Asiento, Nivel} from "../comun/tipos.js" */
/** @import {Eleccion, Puesto} from "../partida/puestos.js" */

/** A seat's face, in a ring of its colour. @param {Asiento} asiento */
export function carita(asiento) {
  const rol = ROLES.find((otro) => otro === asiento.persona);
  return h(
    "span",
    { class: "carita", "--color": asiento.color },
    figura(rol ? perfilDe(libro, rol) : asiento, "retrato"),
  );
}

/** @param {Eleccion} eleccion @param {Puesto[]} iniciales @param {(puestos: Puesto[]) => void} alSentar */
export function abrirAsientos({ juego, modo, nivel, opciones }, iniciales, alSentar) {
  const { secretos } = SITIO.juegos[juego];
  /** @type {Puesto[]} */
  let puestos = comoPuestos(sentar(juego, iniciales, libro)).map((puesto, i) => ({
    ...puesto,
    nombre: iniciales[i].nombre,
  }));
  let abierto = 0;
  const listo = h("button", { class: "boton principal", onclick: () => hoja.cerrar() }, "Listo");
  const hoja = abrirHoja("¿Quién juega?", null, {
    clase: "asientos",
    alCerrar: () => JSON.stringify(puestos) !== alAbrir && alSentar(puestos),
  });
  const alAbrir = JSON.stringify(puestos);

  /** @param {Puesto["quien"]} quien @returns {Puesto[] | null} The table with that one in the open seat, if it can be played. */
  function con(quien) {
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

  /** @param {Partial<Puesto>} cambios */
  function cambiar(cambios) {
    puestos = puestos.with(abierto, { ...puestos[abierto], ...cambios });
  }

  function pintar() {
    repintar(hoja.cuerpo, [mesa, ...detalle(), h("div", { class: "botones" }, listo)]);
    pintarMesa();
  }

  const mesa = h("div", {
    class: "ronda",
    role: "group",
    "aria-label": "Los puestos, en el orden en que juegan",
  });

  function pintarMesa() {
    const botones = sentar(juego, puestos, libro).map((asiento, i) => {
      const abrir = () => {
        abierto = i;
        pintar();
      };
      const nota = [
        asiento.ia && `IA ${NIVELES[asiento.ia]}`,
        enParejas(opciones) && `Pareja ${(i % 2) + 1}`,
      ].filter(Boolean);
      return h(
        "button",
        { "aria-pressed": i === abierto, "data-foco": `puesto-${i}`, onclick: abrir },
        carita(asiento),
        h("bdi", {}, asiento.nombre),
        nota.map((texto) => h("small", {}, ` ${texto}`)),
      );
    });
    repintar(mesa, botones);
  }

  function detalle() {
    const puesto = puestos[abierto];
    /** @type {{valor: Puesto["quien"], texto: string}[]} */
    const quienes = [
      ...ROLES.map((valor) => ({ valor, texto: perfilDe(libro, valor).nombre })),
      { valor: "invitado", texto: "Visita" },
      { valor: "ia", texto: "IA" },
    ];
    const posibles = quienes.filter(({ valor }) => valor === puesto.quien || con(valor));
    const niveles = Object.entries(NIVELES).map(([valor, texto]) => ({
      valor: /** @type {Nivel} */ (valor),
      texto,
    }));
    /** @param {Partial<Puesto>} cambios */
    const retocar = (cambios) => {
      cambiar(cambios);
      pintarMesa();
    };
    return [
      selector(`En el puesto ${abierto + 1} se sienta`, posibles, puesto.quien, (quien) => {
        puestos = con(quien) ?? puestos;
        pintar();
      }),
      puesto.quien === "ia" && selector("Nivel", niveles, puesto.nivel, (nivel) => retocar({ nivel })),
      ...(puesto.quien === "invitado" ? deLaVisita(retocar) : []),
      modo === "linea" &&
        h(
          "p",
          { class: "letra-menuda" },
          "Para jugar con más gente, cada quien en su celular, abre una sala en «Con amigos».",
        ),
      modo !== "linea" && secretos && h("p", { class: "letra-menuda" }, secretos),
    ];
  }

  /** @param {(cambios: Partial<Puesto>) => void} retocar */
  function deLaVisita(retocar) {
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

  pintar();
}
