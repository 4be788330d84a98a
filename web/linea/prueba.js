// «Probar conexión»: joins a channel of its own, calls the mailbox, and names the first step that fails.

import { h, llenar, poner } from "../comun/dom.js";
import { abrirHoja } from "../comun/hoja.js";
import { SITIO } from "../comun/sitio.js";
import { llaveDe } from "../red/buzon.js";
import { Conexion, PLAZO_DE_ENTRADA_MS } from "../red/conexion.js";
import { ErrorDeBuzon, llamar } from "../red/llamada.js";
import { fraseDe, rechazoDe } from "../red/rechazo.js";
import { buscarServidor, porQueNoResponde } from "../red/servidor.js";

/** @import {Hijo} from "../comun/dom.js" */
/** @import {Servidor} from "../red/conexion.js" */
/** @typedef {keyof typeof PASOS} Paso */
/** @typedef {{paso: Paso, frase: string, causa?: string, arreglo?: Hijo[]}} Fallo `arreglo` is for whoever set the site up. */
/** @typedef {(paso: Paso, texto?: string) => void} AlPasar */

const PASOS = { entrar: "Entrar al canal", presencia: "Presencia", eco: "Eco", buzon: "Buzón" };
const PLAZO_DEL_ECO_MS = 6000;
const ENTRE_ECOS_MS = 400;
/** One socket that fails may be bad luck. */
const INTENTOS = 3;

const comando = (/** @type {string} */ texto) => h("code", {}, texto);

/** @param {...Hijo[]} parrafos */
function paraQuienInstalo(...parrafos) {
  const textos = parrafos.map((partes) => h("p", { class: "letra-menuda" }, partes));
  return h("details", {}, h("summary", { class: "enlace" }, "Para quien instaló La Mesa"), textos);
}

export function explicarQueFalta() {
  return [
    h(
      "p",
      {},
      "Este sitio todavía no tiene juego en línea: le falta un servidor donde se encuentren los celulares.",
    ),
    paraQuienInstalo(
      ["En casa: corre ", comando("./jugar"), " en un computador y abran su QR desde el mismo wifi."],
      ["Por internet: construye el sitio con ", comando("SUPABASE_URL"), " y ", comando("SUPABASE_KEY"), "."],
    ),
  ];
}

/** @param {string} [secreto] The pairing's, if there is one: a couple with a box is not kept out by a closed door. */
export async function probarConexion(secreto) {
  const cierre = new AbortController();
  const { cuerpo } = abrirHoja("Probar conexión", null, { alCerrar: () => cierre.abort() });
  const servidor = await buscarServidor();
  if (!servidor) return void llenar(cuerpo, explicarQueFalta());

  const probar = async () => {
    const filas = Object.entries(PASOS).map(([paso, nombre]) =>
      h("li", { "data-paso": paso }, nombre, h("b", {}, "…")),
    );
    const veredicto = h(
      "p",
      { role: "status" },
      "Probando… Si el servidor estaba dormido, se demora unos segundos.",
    );
    const donde = h("p", { class: "letra-menuda" }, `Servidor: ${new URL(servidor.url).host}`);
    llenar(cuerpo, donde, h("ol", { class: "l-pasos" }, filas), veredicto);
    /** @param {Paso} paso @param {string} estado @param {string} texto */
    const marcar = (paso, estado, texto) => {
      const renglon = poner(filas[Object.keys(PASOS).indexOf(paso)], { "data-estado": estado });
      llenar(renglon, PASOS[paso], h("b", {}, texto));
    };
    /** @type {AlPasar} */
    const alPasar = (paso, texto = "Bien") => marcar(paso, "bien", texto);
    const [canal, buzon] = await Promise.all([
      probarCanal(servidor, alPasar, cierre.signal),
      probarBuzon(servidor, alPasar, secreto),
    ]);
    for (const fallo of [canal, buzon])
      if (fallo) marcar(fallo.paso, "mal", fallo.causa === "mudo" ? "Sin avisos" : "Falló");
    // A page is not told why a socket was refused, but the mailbox's answer says.
    const fallo = buzon?.causa === "cuota" || buzon?.causa === "clave" ? buzon : (canal ?? buzon);
    veredicto.textContent = !fallo
      ? "Todo bien: pueden jugar en vivo, o cada uno cuando pueda."
      : `${canal ? "" : "Pueden jugar en vivo. "}${fallo.frase}`;
    if (fallo?.arreglo) cuerpo.append(paraQuienInstalo(fallo.arreglo));
    cuerpo.append(h("button", { class: "boton", onclick: probar }, "Probar otra vez"));
  };
  await probar();
}

/** @param {Servidor} servidor @param {AlPasar} alPasar @param {string} [secreto] @returns {Promise<Fallo | null>} */
async function probarBuzon(servidor, alPasar, secreto) {
  try {
    const { veto, timbre } = await llamar({ servidor }, "latir", secreto ? { llave: llaveDe(secreto) } : {});
    if (veto || !timbre) throw new ErrorDeBuzon(veto ?? "mudo");
    alPasar("buzon");
    return null;
  } catch (error) {
    const { causa, message } = /** @type {ErrorDeBuzon} */ (error);
    const sql = h("a", { href: "buzon.sql", target: "_blank" }, "buzon.sql");
    /** @type {Record<string, Hijo[]>} */
    const arreglos = {
      ausente: ["Pega ", sql, " en el SQL Editor de Supabase, y córrelo."],
      mudo: ["Activa la extensión ", comando("pg_net"), " en Supabase, en Database → Extensions."],
      clave: ["Revisa ", comando("SUPABASE_KEY"), " y vuelve a construir el sitio."],
      cuota: ["En Supabase, la página Usage dice qué se gastó y cuándo se renueva."],
    };
    return { paso: "buzon", frase: message, causa, arreglo: arreglos[causa] };
  }
}

/** @param {Servidor} servidor @param {AlPasar} alPasar @param {AbortSignal} cierre @returns {Promise<Fallo | null>} */
function probarCanal(servidor, alPasar, cierre) {
  return new Promise((resolver) => {
    const clave = crypto.getRandomValues(new Uint32Array(2)).join("");
    const nombre = `prueba-${clave}`;
    /** @type {Set<"entrar" | "presencia" | "eco">} */
    const faltan = new Set(["entrar", "presencia", "eco"]);
    let [motivo, fallos] = ["", 0];
    let plazo = setTimeout(terminar, PLAZO_DE_ENTRADA_MS);
    /** @param {"entrar" | "presencia" | "eco"} paso @param {string} [texto] */
    const pasar = (paso, texto) => {
      if (faltan.delete(paso)) alPasar(paso, texto);
      if (!faltan.size) terminar();
    };
    const conexion = new Conexion(servidor, [
      {
        nombre,
        eco: true,
        presencia: { clave, datos: {}, alCambiar: (claves) => claves.includes(clave) && pasar("presencia") },
        alUnirse() {
          clearTimeout(plazo);
          plazo = setTimeout(terminar, PLAZO_DEL_ECO_MS);
          pasar("entrar");
        },
        alRecibir: (_, carga) => pasar("eco", `${Math.round(performance.now() - Object(carga).salida)} ms`),
        alFallar(dicho) {
          motivo = dicho;
          if (++fallos >= INTENTOS || rechazoDe(motivo)) terminar();
        },
      },
    ]);
    const ecos = setInterval(
      () => conexion.enviar(nombre, "eco", { salida: performance.now() }),
      ENTRE_ECOS_MS,
    );
    cierre.addEventListener("abort", terminar);

    function terminar() {
      clearInterval(ecos);
      clearTimeout(plazo);
      conexion.cerrar();
      const [paso] = faltan;
      if (!paso) return resolver(null);
      const frases = {
        entrar: motivo ? "El servidor no nos dejó entrar." : `El servidor no responde. ${porQueNoResponde()}`,
        presencia: "Entramos al canal, pero el servidor no dice quién está.",
        eco: "Entramos al canal, pero los mensajes que mandamos no vuelven.",
      };
      const rechazo = rechazoDe(motivo);
      const revisar = ["Revisa ", comando("SUPABASE_URL"), ", y que el proyecto no esté en pausa."];
      const arreglo = motivo ? ["El servidor dijo: ", comando(motivo)] : SITIO.supabase ? revisar : undefined;
      resolver({ paso, frase: rechazo ? fraseDe(rechazo) : frases[paso], arreglo });
    }
  });
}
