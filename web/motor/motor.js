// The page's side of the worker in which Python runs. It is the only module that talks to it.

import { SITIO } from "../comun/sitio.js";
import { compilarBinario } from "./binario.js";

/** @typedef {{juego?: string, prioridad?: number, senal?: AbortSignal, alAvanzar?: (n: number) => void}} Modo */
/** @typedef {{encargo: object, cumplir: (valor: any) => void, fallar: (error: Error) => void, modo: Modo}} Pedido */

/** Lower goes first. */
export const PRIORIDAD = { jugada: 0, opinion: 1, ia: 2, fondo: 3 };

const MAX_CAIDAS_SEGUIDAS = 3;
const PARTE_DE_LA_DESCARGA = 0.95;
const LATIDO_MS = 1000;
const LATIDOS_SIN_RESPUESTA = 8;
const LATIDOS_PARA_NACER = 20;

/** Python raised it; `name` is the exception's, such as "MovimientoIlegal". */
export class ErrorDeReglas extends Error {}
class ErrorDelMotor extends Error {}

/** @type {Map<number, Pedido>} */
const pedidos = new Map();
/** @type {Set<(fraccion: number) => void>} */
const observadores = new Set();
/** @type {Worker | null} */
let obrero = null;
let [numero, caidas, silencio, vigia, progreso] = [0, 0, 0, 0, 0];
let [descargando, oido] = [true, false];

/**
 * Runs a function of `reglas.<package>.servicio`.
 * @param {string} nombre Such as "partida.abrir".
 * @param {object} argumentos Its keyword arguments, as JSON data.
 * @param {Modo} [modo] `juego` has that game's rules loaded first; `senal` drops the job, which then
 *   rejects with the signal's reason; `alAvanzar` gets the sum of what the job has yielded.
 * @returns {Promise<any>}
 */
export function pedir(nombre, argumentos, modo = {}) {
  return new Promise((resolver, rechazar) => {
    const { juego, prioridad = PRIORIDAD.jugada, senal } = modo;
    senal?.throwIfAborted();
    const id = ++numero;
    const soltar = () => {
      obrero?.postMessage({ t: "soltar", id });
      pedidos.get(id)?.fallar(senal?.reason);
    };
    /** @param {(valor: any) => void} terminar */
    const cerrando = (terminar) => (/** @type {any} */ valor) => {
      pedidos.delete(id);
      senal?.removeEventListener("abort", soltar);
      terminar(valor);
    };
    const paquetes = [nombre.split(".")[0], juego && SITIO.juegos[juego]?.carpeta];
    const json = JSON.stringify(argumentos);
    const encargo = { t: "encargo", id, nombre, json, paquetes, prioridad, informa: Boolean(modo.alAvanzar) };
    arrancar().postMessage(encargo);
    pedidos.set(id, { encargo, cumplir: cerrando(resolver), fallar: cerrando(rechazar), modo });
    senal?.addEventListener("abort", soltar);
    vigia ||= setInterval(vigilar, LATIDO_MS);
  });
}

/** Play goes on without what was only an extra, but a fault in the rules must not pass unseen. @param {unknown} error */
export function callarSiNoEsDeReglas(error) {
  if (error instanceof ErrorDeReglas) console.error(error, error.cause);
  return null;
}

/** Starts the engine, if it is not running yet. */
export function arrancar() {
  if (obrero) return obrero;
  // In its name, which it can read at once: a message would wait for this thread, busy laying the table.
  const name = JSON.stringify({
    motor: SITIO.motor,
    base: document.baseURI,
    dedos: navigator.maxTouchPoints,
  });
  const nuevo = new Worker(SITIO.motor.obrero, { name });
  obrero = nuevo;
  obrero.onmessage = ({ data }) => atender(data);
  obrero.onerror = (evento) => {
    evento.preventDefault();
    caer(evento.message ?? "No se pudo descargar el motor.");
  };
  [descargando, oido, silencio] = [true, false, 0];
  compilarBinario((parte) => nuevo === obrero && descargando && progresar(parte * PARTE_DE_LA_DESCARGA))
    .then((binario) => nuevo.postMessage({ t: "binario", binario }))
    .catch((error) => nuevo === obrero && caer(error.message));
  return obrero;
}

/**
 * @param {(fraccion: number) => void} observador Gets the share of the engine that has arrived; 1 once it runs.
 * @param {AbortSignal} [hasta]
 */
export function alProgresar(observador, hasta) {
  observadores.add(observador);
  hasta?.addEventListener("abort", () => observadores.delete(observador));
  observador(progreso);
}

/** @param {number} fraccion */
function progresar(fraccion) {
  progreso = fraccion;
  for (const observador of observadores) observador(progreso);
}

/** @param {any} mensaje */
function atender(mensaje) {
  [oido, silencio] = [true, 0];
  const pedido = pedidos.get(mensaje.id);
  if (mensaje.t === "listo") {
    descargando = false;
    performance.mark("motor-listo");
    progresar(1);
  } else if (mensaje.t === "caida") {
    caer(mensaje.causa);
  } else if (mensaje.t === "avance") {
    pedido?.modo.alAvanzar?.(mensaje.suma);
  } else if (mensaje.t === "falta") {
    pedido?.fallar(new ErrorDelMotor(mensaje.causa));
  } else if (mensaje.t === "respuesta") {
    caidas = 0;
    const { valor, error, mensaje: texto, donde } = JSON.parse(mensaje.json);
    if (!error) pedido?.cumplir(valor);
    else pedido?.fallar(Object.assign(new ErrorDeReglas(texto, { cause: donde }), { name: error }));
  }
}

/** A phone short of memory kills a worker without a word, and a browser can fail to start one. */
function vigilar() {
  if (!pedidos.size) {
    clearInterval(vigia);
    [vigia, silencio] = [0, 0];
  } else if ((descargando && oido) || document.hidden) silencio = 0;
  else if (++silencio > (oido ? LATIDOS_SIN_RESPUESTA : LATIDOS_PARA_NACER) * (caidas + 1))
    caer("El motor dejó de responder.");
  else obrero?.postMessage({ t: "latido" });
}

/** Jobs carry all that they need, so a new worker simply gets them again. @param {string} causa */
function caer(causa) {
  obrero?.terminate();
  [obrero, progreso] = [null, 0];
  if (!pedidos.size) return;
  if (++caidas < MAX_CAIDAS_SEGUIDAS) {
    for (const { encargo } of pedidos.values()) arrancar().postMessage(encargo);
  } else {
    caidas = 0;
    for (const { fallar } of [...pedidos.values()]) fallar(new ErrorDelMotor(causa));
  }
}
