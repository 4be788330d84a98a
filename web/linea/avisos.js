// «Avisarme cuando me toque»: this phone's subscription to Web Push, and the switch that asks for it.

import { interruptor } from "../comun/controles.js";
import { buscar, h, llenar } from "../comun/dom.js";
import { almacen } from "../guardado/local.js";
import { aBase64 } from "../red/base64.js";
import { registrar } from "../sinred/instalar.js";
import { esIphoneSinInstalar, explicarComoInstalar } from "../sinred/iphone.js";

/** @import {Timbre} from "../red/buzon.js" */

const QUERIDOS = "mesa:linea:avisos";
const TITULO = "Avisarme cuando me toque";
const MIENTRAS = "Mientras tanto, tu pareja puede mandarte el enlace con «Avisar».";
const FRASES = {
  apagados:
    "Te llega un aviso con cada turno, invitación o resultado, aunque tengas La Mesa cerrada. El celular te va a pedir permiso.",
  pidiendo: "Un momento…",
  encendidos: "Listo: te avisamos cuando tu pareja te deje algo y no estés en La Mesa.",
  bloqueados:
    "Los avisos de La Mesa están bloqueados. Permítelos en los ajustes de notificaciones del celular o del navegador, y vuelve aquí.",
  fallaron: "No se pudieron activar. Revisa que tengas internet y vuelve a intentarlo.",
  http: `Los avisos solo funcionan si la dirección de La Mesa empieza por https. ${MIENTRAS}`,
  iphone: `En iPhone, los avisos llegan solo si instalas La Mesa. ${MIENTRAS}`,
  navegador: `Este navegador no recibe avisos. ${MIENTRAS}`,
};

function impedimento() {
  if (!isSecureContext) return "http";
  if (esIphoneSinInstalar()) return "iphone";
  return "serviceWorker" in navigator && "PushManager" in window && "Notification" in window
    ? null
    : "navegador";
}

/** Whether the player has switched them on, and the phone still allows them. */
export function quiereAvisos() {
  return !impedimento() && almacen.leerTexto(QUERIDOS) !== null && Notification.permission === "granted";
}

/**
 * What the partner needs to ring this phone. It renews a subscription that the browser has dropped.
 * @param {string} secreto @returns {Promise<Timbre | null>}
 */
export async function miTimbre(secreto) {
  return quiereAvisos() ? suscribir(secreto).catch(() => null) : null;
}

export async function dejarDeAvisar() {
  almacen.escribirTexto(QUERIDOS, null);
  const suscripcion = await (await registrar())?.pushManager?.getSubscription().catch(() => null);
  await suscripcion?.unsubscribe().catch(() => {});
}

/**
 * The switch with its explanation or, where there can be no push, what to do.
 * @param {{secreto: string, alCambiar: (timbre: Timbre | null) => void}} como
 */
export function controlDeAvisos({ secreto, alCambiar }) {
  const nota = h("p", { class: "letra-menuda", role: "status" });
  const imposible = impedimento();
  if (imposible) {
    const instalar = h(
      "button",
      { class: "boton", onclick: () => explicarComoInstalar() },
      "Cómo instalarla",
    );
    return h(
      "div",
      { class: "lista", "data-avisos": imposible },
      llenar(nota, FRASES[imposible]),
      imposible === "iphone" && instalar,
    );
  }
  const mando = interruptor(TITULO, false, async (encender) => {
    mostrar("pidiendo");
    const timbre = await (encender ? pedir(secreto) : dejarDeAvisar()).catch(() => "fallo");
    mostrar(timbre === "fallo" ? "fallaron" : estado());
    alCambiar(typeof timbre === "object" ? timbre : null);
  });
  const casilla = /** @type {HTMLInputElement} */ (buscar("input", mando));
  const control = h("div", {}, mando, nota);
  const estado = () =>
    quiereAvisos() ? "encendidos" : Notification.permission === "denied" ? "bloqueados" : "apagados";

  /** @param {keyof typeof FRASES} cual */
  function mostrar(cual) {
    casilla.disabled = cual === "pidiendo";
    if (!casilla.disabled) casilla.checked = cual === "encendidos";
    control.dataset.avisos = cual;
    llenar(nota, FRASES[cual]);
  }

  mostrar(estado());
  return control;
}

/** Safari asks only if this is the first thing that a tap does. @param {string} secreto */
async function pedir(secreto) {
  if ((await Notification.requestPermission()) !== "granted") return null;
  const timbre = await suscribir(secreto);
  almacen.escribirTexto(QUERIDOS, "true");
  return timbre;
}

/** @param {string} secreto @returns {Promise<Timbre>} */
async function suscribir(secreto) {
  if (!(await registrar())) throw new Error("No service worker");
  const [{ pushManager, scope }, { clavePublica }] = await Promise.all([
    navigator.serviceWorker.ready,
    import("../red/vapid.js"),
  ]);
  const clave = new Uint8Array(clavePublica(secreto));
  // One made for another pairing cannot be rung by this one, and stands in the way of a new one.
  const anterior = await pushManager.getSubscription();
  const suya = new Uint8Array(anterior?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (aBase64(suya) !== aBase64(clave)) await anterior?.unsubscribe();
  const { endpoint } = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: clave });
  // Push services want a contact, and Apple's refuses localhost.
  return { destino: endpoint, contacto: scope.startsWith("https:") ? scope : "https://example.com/la-mesa" };
}
