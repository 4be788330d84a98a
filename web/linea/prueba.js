// «Probar conexión»: joins a channel of its own and names the first step that fails.

import { h, llenar, poner } from "../comun/dom.js";
import { abrirHoja } from "../comun/hoja.js";
import { alAzar } from "../comun/partida.js";
import { SITIO } from "../comun/sitio.js";
import { Conexion } from "../red/conexion.js";
import { buscarServidor, porQueNoResponde } from "../red/servidor.js";
import { boton, fila } from "./piezas/figuras.js";

/** @import {Servidor} from "../red/conexion.js" */
/** @typedef {"entrar" | "presencia" | "eco"} Paso */

const PLAZO_MS = 6000;
const ENTRE_ECOS_MS = 400;
/** @type {Record<Paso, string>} */
const PASOS = { entrar: "Entrar al canal", presencia: "Presencia", eco: "Eco" };

export function explicarQueFalta() {
  const comando = (/** @type {string} */ texto) => h("code", {}, texto);
  return [
    h(
      "p",
      {},
      "Para jugar en línea, los teléfonos necesitan un servidor donde encontrarse, y este sitio no tiene.",
    ),
    h("p", {}, "En casa: corre ", comando("./jugar"), " en un computador y abran su QR desde el mismo wifi."),
    h(
      "p",
      {},
      "Por internet: construye el sitio con ",
      comando("SUPABASE_URL"),
      " y ",
      comando("SUPABASE_KEY"),
      ".",
    ),
  ];
}

export async function probarConexion() {
  const cierre = new AbortController();
  const { cuerpo } = abrirHoja("Probar conexión", null, { alCerrar: () => cierre.abort() });
  const servidor = await buscarServidor();
  if (!servidor) return void llenar(cuerpo, explicarQueFalta());

  const probar = async () => {
    const filas = Object.entries(PASOS).map(([paso, nombre]) =>
      h("li", { "data-paso": paso }, nombre, h("b", {}, "…")),
    );
    const veredicto = h("p", { role: "status" }, "Probando…");
    const donde = `${SITIO.supabase ? "Servidor" : "Relé de «mesa»"}: ${new URL(servidor.url).host}`;
    llenar(cuerpo, h("p", { class: "letra-menuda" }, donde), h("ol", { class: "l-pasos" }, filas), veredicto);
    /** @param {Paso} paso @param {string} estado @param {string} texto */
    const marcar = (paso, estado, texto) => {
      const renglon = poner(filas[Object.keys(PASOS).indexOf(paso)], { "data-estado": estado });
      llenar(renglon, PASOS[paso], h("b", {}, texto));
    };
    const fallo = await recorrer(servidor, (paso, texto) => marcar(paso, "bien", texto), cierre.signal);
    if (fallo) marcar(fallo.paso, "mal", "Falló");
    veredicto.textContent = fallo?.causa ?? "Todo bien: se puede jugar en línea.";
    cuerpo.append(fila(boton("Probar otra vez", probar)));
  };
  await probar();
}

/**
 * @param {Servidor} servidor @param {(paso: Paso, texto: string) => void} alPasar @param {AbortSignal} cierre
 * @returns {Promise<{paso: Paso, causa: string} | null>} What failed.
 */
function recorrer(servidor, alPasar, cierre) {
  return new Promise((resolver) => {
    const [nombre, clave] = [`prueba-${alAzar(8)}`, alAzar(4)];
    /** @type {Set<Paso>} */
    const faltan = new Set(["entrar", "presencia", "eco"]);
    let rechazo = "";
    /** @param {Paso} paso */
    const pasar = (paso, texto = "Bien") => {
      if (faltan.delete(paso)) alPasar(paso, texto);
      if (!faltan.size) terminar();
    };
    const conexion = new Conexion(servidor, [
      {
        nombre,
        eco: true,
        presencia: { clave, datos: {}, alCambiar: (claves) => claves.includes(clave) && pasar("presencia") },
        alUnirse: () => pasar("entrar"),
        alRecibir: (_, carga) => pasar("eco", `${Math.round(performance.now() - Object(carga).salida)} ms`),
        alFallar(causa) {
          rechazo = conexion.abierta && causa instanceof Error ? causa.message : "";
        },
      },
    ]);
    const ecos = setInterval(
      () => conexion.enviar(nombre, "eco", { salida: performance.now() }),
      ENTRE_ECOS_MS,
    );
    const plazo = setTimeout(terminar, PLAZO_MS);
    cierre.addEventListener("abort", terminar);

    function terminar() {
      clearInterval(ecos);
      clearTimeout(plazo);
      conexion.cerrar();
      const clave = SITIO.supabase ? " También pasa si SUPABASE_URL o SUPABASE_KEY están mal." : "";
      const causas = {
        entrar: rechazo
          ? `El servidor no nos dejó entrar al canal: ${rechazo}`
          : `El servidor no responde. ${porQueNoResponde()}${clave}`,
        presencia: "Entramos al canal, pero el servidor no dice quién está (presencia).",
        eco: "Entramos al canal, pero los mensajes que mandamos no vuelven (eco).",
      };
      const [paso] = faltan;
      resolver(paso ? { paso, causa: causas[paso] } : null);
    }
  });
}
