// Who is in the room, with the evening's score.

import { h } from "../../comun/dom.js";
import { abrirHoja, preguntar } from "../../comun/hoja.js";
import { icono } from "../../comun/iconos.js";
import { dePie } from "../piezas/figuras.js";
import { lienzo } from "../piezas/lienzo.js";
import { formularioDePerfil } from "./perfil.js";

/** @import {Amigo} from "../../acuerdo/acta.js" */
/** @import {Sala} from "../../acuerdo/sala.js" */

/** @param {Sala} sala */
export function crearGente(sala) {
  const el = h("ul", { class: "l-gente", "aria-label": "En la sala" });
  const repintar = lienzo(el);

  /** @param {Amigo} amigo */
  async function sacar({ id, nombre }) {
    const si = await preguntar(
      `¿Sacar a ${nombre}?`,
      "No podrá volver a esta sala. Si está jugando, sigue la IA.",
      [
        { texto: "Mejor no", valor: false },
        { texto: "Sacar", valor: true, clase: "peligro" },
      ],
    );
    if (si) sala.sacar(id);
  }

  function cambiarme() {
    const formulario = formularioDePerfil(
      "Listo",
      sala.acta?.gente.filter(({ id }) => id !== sala.yo) ?? [],
      (perfil) => {
        hoja.cerrar();
        sala.presentarse(perfil);
      },
    );
    const hoja = abrirHoja("¿Quién eres?", formulario, { clase: "l-ancha" });
  }

  /** @param {Amigo & {aqui: boolean}} amigo */
  function ficha(amigo) {
    const { id, nombre, color, ganadas, aqui } = amigo;
    const organiza = id === sala.acta?.anfitrion;
    const papel = id === sala.yo ? (organiza ? "tú organizas" : "tú") : organiza && "organiza";
    const notas = [papel, !aqui && "no está"];
    /** @param {string} rotulo @param {"cerrar" | "ajustes"} dibujo @param {() => void} onclick */
    const chapa = (rotulo, dibujo, onclick) =>
      h("button", { "aria-label": rotulo, "data-foco": id, onclick }, icono(dibujo));
    const triunfos = `${ganadas} ${ganadas === 1 ? "partida ganada" : "partidas ganadas"}`;
    return h(
      "li",
      { "--color": color },
      h("div", { class: "l-tarima" }, dePie(amigo, aqui ? "" : "l-ausente")),
      h("bdi", {}, nombre),
      h("small", {}, notas.filter(Boolean).join(" · ")),
      ganadas > 0 && h("b", { role: "img", "aria-label": triunfos }, `★ ${ganadas}`),
      id === sala.yo
        ? chapa("Cambiar mi nombre o mi muñeco", "ajustes", cambiarme)
        : sala.mando && chapa(`Sacar a ${nombre}`, "cerrar", () => sacar(amigo)),
    );
  }

  function pintar() {
    const { acta, presencia } = sala;
    const gente = (acta?.gente ?? []).map((amigo) => ({
      ...amigo,
      aqui: !presencia.asentado || presencia.situacion(amigo.id) === "aqui",
    }));
    repintar([gente, acta?.anfitrion], () => gente.map(ficha));
  }

  pintar();
  return { el, pintar };
}
