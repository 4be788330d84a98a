// Soft sounds, synthesised on the spot, and the vibration that goes with each.

import { leerAjustes } from "../guardado/ajustes.js";

/** @import {Sonido} from "./tipos.js" */

/** @typedef {[cuando: number, hz: number, dura: number, volumen: number, hzFinal?: number]} Nota */

/** @param {number[]} tonos @param {number} paso @param {number} dura @returns {Nota[]} */
const arpegio = (tonos, paso, dura) => tonos.map((hz, i) => [i * paso, hz, dura, 0.14]);

/** @type {Record<Sonido, {notas: Nota[], golpes?: number[], vibra?: number[], desafina?: number}>} */
const RECETAS = {
  toque: { notas: [[0, 560, 0.06, 0.12, 680]], vibra: [6] },
  no: { notas: arpegio([233, 196], 0.09, 0.1), vibra: [12, 50, 12] },
  dados: {
    notas: [[0.36, 190, 0.08, 0.2, 120]],
    golpes: [0, 0.07, 0.16, 0.22, 0.36, 0.45],
    vibra: [10, 60, 8],
  },
  semilla: { notas: [[0, 820, 0.07, 0.14, 560]], golpes: [0], desafina: 0.2 },
  paso: { notas: [[0, 360, 0.07, 0.16, 250]], desafina: 0.12 },
  linea: { notas: [[0, 420, 0.11, 0.12, 640]], desafina: 0.08 },
  carta: { notas: [[0.03, 300, 0.09, 0.05, 520]], golpes: [0, 0.03] },
  captura: {
    notas: [[0, 760, 0.16, 0.18, 190], ...arpegio([0, 587, 880], 0.08, 0.16).slice(1)],
    vibra: [28],
  },
  logro: { notas: arpegio([659, 988], 0.08, 0.24), vibra: [14] },
  fiesta: { notas: arpegio([523, 659, 784, 1047, 784, 1047, 1319], 0.08, 0.3), vibra: [20, 50, 20, 50, 40] },
  moneda: { notas: arpegio([1319, 1760], 0.04, 0.14) },
  gana: { notas: arpegio([392, 523, 659, 784, 659, 1047], 0.12, 0.45), vibra: [30, 60, 30, 60, 60] },
  pierde: { notas: arpegio([440, 392, 349, 262], 0.2, 0.45) },
};
const SEPARACION_S = 0.04;
/** A sound that had to wait longer than this for the audio to wake would no longer match its move. */
const MAX_RETRASO_MS = 1000;
const SILENCIO_MS = 20_000;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let ruido;
/** @type {Partial<Record<Sonido, number>>} */
let ultimaVez = {};
let tocado = false;
let siesta = 0;

// Browsers let a page sound and vibrate only after a touch.
for (const gesto of ["pointerup", "keydown"]) addEventListener(gesto, despertar, true);

/** Opening the audio device is slow, so a match does it ahead of the first tap. */
export function prepararSonido() {
  // iOS can close a context while the page is in the background.
  if (audio?.state === "closed") [audio, ultimaVez] = [undefined, {}];
  if (leerAjustes().sonido && "AudioContext" in window) audio ??= new AudioContext();
}

/** In a task of its own, so that wiring it up does not hold back a tap's frame. @param {Sonido} sonido */
export function sonar(sonido) {
  if (tocado && !document.hidden) setTimeout(sintetizar, 0, sonido);
}

/** @param {Sonido} sonido */
async function sintetizar(sonido) {
  const { notas, golpes = [], vibra, desafina = 0 } = RECETAS[sonido];
  if (vibra && leerAjustes().vibracion && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(vibra);
  const pedido = performance.now();
  await despertar();
  if (performance.now() - pedido > MAX_RETRASO_MS) return;
  if (!leerAjustes().sonido || audio?.state !== "running") return;
  const ahora = audio.currentTime;
  if (ahora - (ultimaVez[sonido] ?? -1) < SEPARACION_S) return;
  ultimaVez[sonido] = ahora;
  const tono = 1 + (Math.random() - 0.5) * desafina;
  for (const [cuando, hz, dura, volumen, hzFinal = hz] of notas) {
    const voz = new OscillatorNode(audio, { type: "sine", frequency: hz * tono });
    voz.frequency.setValueAtTime(hz * tono, ahora + cuando);
    voz.frequency.exponentialRampToValueAtTime(hzFinal * tono, ahora + cuando + dura);
    emitir(audio, voz, voz, ahora + cuando, dura, volumen);
  }
  for (const cuando of golpes) golpear(audio, ahora + cuando);
}

async function despertar() {
  tocado = true;
  prepararSonido();
  if (!audio || !leerAjustes().sonido) return;
  // A running context keeps the phone's audio awake even in silence.
  clearTimeout(siesta);
  siesta = setTimeout(() => audio?.suspend().catch(() => {}), SILENCIO_MS);
  if (audio.state !== "running") await audio.resume().catch(() => {});
}

/** A click of wood on felt. @param {AudioContext} audio @param {number} cuando */
function golpear(audio, cuando) {
  if (!ruido) {
    ruido = audio.createBuffer(1, audio.sampleRate / 20, audio.sampleRate);
    ruido.copyToChannel(
      ruido.getChannelData(0).map(() => Math.random() * 2 - 1),
      0,
    );
  }
  const fuente = new AudioBufferSourceNode(audio, { buffer: ruido });
  const filtro = new BiquadFilterNode(audio, {
    type: "bandpass",
    frequency: 900 + Math.random() * 900,
    Q: 3,
  });
  emitir(audio, fuente, fuente.connect(filtro), cuando, 0.045, 0.4);
}

/**
 * @param {AudioContext} audio @param {AudioScheduledSourceNode} fuente @param {AudioNode} salida
 * @param {number} cuando @param {number} dura @param {number} volumen
 */
function emitir(audio, fuente, salida, cuando, dura, volumen) {
  const sobre = new GainNode(audio, { gain: 0 });
  sobre.gain.setValueAtTime(0, cuando).linearRampToValueAtTime(volumen, cuando + 0.005);
  sobre.gain.exponentialRampToValueAtTime(0.001, cuando + dura);
  salida.connect(sobre).connect(audio.destination);
  fuente.start(cuando);
  fuente.stop(cuando + dura);
}
