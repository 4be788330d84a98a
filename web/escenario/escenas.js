// What each event makes the dolls do and say.

/**
 * @typedef {object} Escena
 * @property {number} peso A doll drops what it is doing only for something that weighs as much or more.
 * @property {string[]} hace The seat's doll does one of these reactions,
 * @property {string[]} responde and a moment later another doll does one of these, if there are any.
 * @property {number} habla The chance of a bubble. The lines are those of the event's own name.
 * @property {string} [replica] The lines of the doll that answers, which then gets some of the bubbles.
 * @property {boolean} [todos] Every other doll answers, and a `replica` follows the first line.
 * @property {boolean} [juntos] The doll's partners do as it does.
 * @property {string} [neutra] Marks it as for the couple only, and names the scene that friends get.
 */

/** @typedef {{cara: import("./hojas.js").Cara, adorno?: import("./instante.js").Adorno}} Queda */

/**
 * How a match came out.
 * @typedef {object} Premiacion
 * @property {{asiento: number, puesto: number, gana: boolean, suplido: boolean}[]} puestos The best first.
 *   `suplido` is a person's seat that the AI finished.
 * @property {boolean} empate
 * @property {number[]} dolidos The seats of the people at this phone, if they all lost.
 */

/** How the end leaves a doll. @param {Premiacion} premiacion @param {number} asiento @returns {Queda} */
export function quedaDe({ puestos, empate, dolidos }, asiento) {
  const suyo = puestos.find((puesto) => puesto.asiento === asiento);
  if (suyo?.suplido) return { cara: suyo.gana ? "contenta" : "triste", adorno: "antena" };
  // A crowd leaves no room for a cloud overhead.
  const llueve = dolidos.includes(asiento) && puestos.length === 2;
  if (!suyo?.gana) return { cara: "triste", adorno: llueve ? "nube" : undefined };
  return empate ? { cara: "contenta" } : { cara: "feliz", adorno: "corona" };
}

/** The scene that ends a match: who acts it, the speaker first, and who answers. @param {Premiacion} premiacion */
export function escenaFinal({ puestos, empate, dolidos }) {
  // A person speaks for a team before an AI that stood in.
  const ganadores = puestos.filter(({ gana }) => gana).sort((a, b) => Number(a.suplido) - Number(b.suplido));
  const ganan = ganadores.map(({ asiento }) => asiento);
  const pierden = puestos.filter(({ gana }) => !gana).map(({ asiento }) => asiento);
  if (!empate && ganadores[0]?.suplido) return { tipo: "gana_la_ia", actores: ganan, otros: pierden };
  if (dolidos.length) return { tipo: "pierde", actores: dolidos, otros: ganan };
  return { tipo: empate ? "empate" : ganan.length > 1 ? "ganan" : "gana", actores: ganan, otros: pierden };
}

// biome-ignore format: a table, one scene a row
/** @type {Record<string, Escena>} */
export const ESCENAS = {
  corriente:     { peso: 1, habla: 0.2,  hace: ["asiente", "ojeada"], responde: ["ojeada", "asiente", "duda"] },
  tiro:          { peso: 1, habla: 0.15, hace: ["tiro"], responde: ["ojeada", "ojeada", "tembleque"] },
  espera:        { peso: 1, habla: 0.8,  hace: ["duda"], responde: ["tinto", "reloj", "siesta", "crispetas"], replica: "impaciencia" },
  buena:         { peso: 2, habla: 0.4,  hace: ["brinco", "venia", "rebote"], responde: ["asiente", "aplauso", "duda"], replica: "elogio" },
  nada:          { peso: 2, habla: 0.45, hace: ["hombros", "nubarron"], responde: ["risita", "hombros"], replica: "consuelo" },
  mala:          { peso: 3, habla: 0.55, hace: ["tapado", "tembleque"], responde: ["risita", "crispetas"], replica: "consuelo" },
  repite:        { peso: 3, habla: 0.4,  hace: ["rebote", "cumbia", "brinco"], responde: ["reloj", "puchero", "tinto"], replica: "protesta" },
  casi:          { peso: 3, habla: 0.6,  hace: ["uy"], responde: ["alivio"], replica: "alivio" },
  suerte:        { peso: 3, habla: 0.55, hace: ["trebol", "pirueta"], responde: ["susto", "puchero"], replica: "protesta" },
  mala_suerte:   { peso: 3, habla: 0.55, hace: ["nubarron", "puchero"], responde: ["risita", "hombros"], replica: "consuelo" },
  regalo:        { peso: 3, habla: 0.6,  hace: ["entrega"], responde: ["flechazo", "brinco", "venia"], replica: "gracias" },
  brillante:     { peso: 4, habla: 0.7,  hace: ["idea", "chevere", "pirueta"], responde: ["aplauso", "flechazo", "susto"], replica: "elogio" },
  logro:         { peso: 4, habla: 0.55, hace: ["brinco", "cumbia", "bandera"], responde: ["aplauso", "tembleque"], replica: "elogio", juntos: true },
  adelanta:      { peso: 4, habla: 0.6,  hace: ["bandera", "chevere"], responde: ["tembleque", "puchero"], replica: "protesta" },
  traido:        { peso: 4, habla: 0.5,  hace: ["mareo"], responde: ["risita"] },
  sospecha:      { peso: 4, habla: 0.55, hace: ["lupa"], responde: ["tembleque", "duda", "crispetas"], replica: "inocencia" },
  carta:         { peso: 4, habla: 0.5,  hace: ["susto"], responde: ["ojeada", "crispetas"] },
  muestra:       { peso: 4, habla: 0.3,  hace: ["muestra"], responde: [] },
  sin_respuesta: { peso: 4, habla: 0.7,  hace: ["duda"], responde: ["hombros"], todos: true },
  captura:       { peso: 5, habla: 0.6,  hace: ["botin", "burla", "carcajada"], responde: ["pataleta", "susto", "puchero", "mareo"], replica: "queja", juntos: true },
  inicio:        { peso: 1, habla: 1,    hace: ["saludo"], responde: ["saludo", "venia", "brinco"], todos: true },
  fiesta:        { peso: 6, habla: 0.9,  hace: ["rumba", "cumbia"], responde: ["desmayo", "aplauso", "flechazo"], replica: "elogio", juntos: true },
  acierto:       { peso: 7, habla: 1,    hace: ["chevere"], responde: ["susto", "aplauso"], todos: true },
  fallo:         { peso: 7, habla: 1,    hace: ["pataleta"], responde: ["carcajada", "alivio"], todos: true },
  gana:          { peso: 8, habla: 1,    hace: ["campeon"], responde: ["llanto", "desmayo", "nubarron"], replica: "pierde", todos: true, juntos: true },
  ganan:         { peso: 8, habla: 1,    hace: ["campeon"], responde: ["llanto", "desmayo", "nubarron"], replica: "pierde", todos: true, juntos: true },
  gana_la_ia:    { peso: 8, habla: 1,    hace: ["venia"], responde: ["puchero", "hombros"], todos: true, juntos: true },
  pierde:        { peso: 8, habla: 1,    hace: ["llanto", "pataleta"], responde: ["venia", "chevere"], todos: true, juntos: true },
  empate:        { peso: 8, habla: 1,    hace: ["cumbia"], responde: ["hombros", "aplauso"], todos: true, juntos: true },
  // What a player sends on purpose always shows.
  toque:         { peso: 9, habla: 0.6,  hace: ["risita", "brinco", "pirueta", "susto", "venia"], responde: [] },
  beso:          { peso: 9, habla: 1,    hace: ["beso"], responde: ["flechazo"], neutra: "saludo" },
  saludo:        { peso: 9, habla: 1,    hace: ["saludo"], responde: ["saludo"] },
  risa:          { peso: 9, habla: 1,    hace: ["carcajada"], responde: ["risita", "puchero"] },
  burla:         { peso: 9, habla: 1,    hace: ["burla"], responde: ["puchero", "pataleta"] },
};
