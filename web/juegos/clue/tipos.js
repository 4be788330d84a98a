// Clue's data as it comes from reglas/clue/, and what the view's parts share.

/** @typedef {[number, number]} Celda */
/** @typedef {string | Celda} Lugar A room's id, or a corridor cell. */
/** @typedef {{x: number, y: number, ancho: number, alto: number}} Caja In cells. */
/** @typedef {"sospechoso" | "arma" | "cuarto"} Clase */
/** @typedef {{clase: Clase, nombre: string, corto: string, color: string, la: string, a: string, de: string}} Carta */
/** @typedef {{caja: Caja, puertas: Celda[], pasadizo: string | null}} Cuarto */

/**
 * @typedef {object} Tablero
 * @property {number} ancho
 * @property {number} alto
 * @property {Caja} sotano
 * @property {Record<string, Cuarto>} cuartos
 * @property {Record<Clase, string[]>} clases
 * @property {Record<string, Carta>} cartas
 * @property {Record<string, string>} letras The card that each letter of `acta` and `vistas` stands for.
 */

/** @typedef {Record<Clase, string> & {asiento: number}} Trio */
/** @typedef {Trio & {pasaron: number[], refuta: number | null, carta: string | null}} Sospecha */
/** @typedef {number | "resto" | "sobre"} Donde */
/** @typedef {{carta: string, donde: Donde, esta: boolean, porque: string}} Deduccion */

/**
 * @typedef {object} Apuntes
 * @property {string[]} esquinas The rooms with a face-down card, in the order of `resto`.
 * @property {boolean} boca_arriba
 * @property {{a: Lugar, pasos: number}[]} alcance
 * @property {Record<string, {a: Lugar, faltan: number}>} rumbos
 * @property {Record<string, {donde: Donde | null, tienen: (boolean | null)[]}>} cuaderno
 * @property {Deduccion[]} deducciones
 */

/**
 * @typedef {object} Visible
 * @property {string} variante
 * @property {"repartir" | "abrir" | "andar" | "sospechar" | "mostrar" | "mirar" | "cerrar" | "fin"} fase
 * @property {number} activo
 * @property {number} turnos
 * @property {number} por_mano
 * @property {number[]} dados
 * @property {Lugar[]} lugares
 * @property {Record<string, string>} figuras
 * @property {boolean[]} traidos
 * @property {boolean[]} fuera
 * @property {number[][]} miradas
 * @property {Sospecha | null} sospecha The latest.
 * @property {string} acta
 * @property {string} vistas
 * @property {{turnos: number}[]} expedientes
 * @property {{de: number, a: number, carta: string}[]} mostradas
 * @property {number | null} asiento
 * @property {Trio[]} acusaciones
 * @property {string[]} mano
 * @property {(string | null)[]} resto
 * @property {string[]} sobre
 * @property {Apuntes} apuntes
 */

/**
 * @typedef {object} Detalle
 * @property {Lugar[]} camino
 * @property {number | null} traido
 * @property {{asiento: number, cual: number, carta: string | null} | null} vistazo
 */

/** @typedef {import("../../comun/tipos.js").Contexto<Visible, Tablero>} Contexto */
/** @typedef {import("../../comun/tipos.js").Movimiento} Movimiento */
/** @typedef {import("../../comun/tipos.js").Relato<Detalle>} Relato */

/**
 * What every part of the view reads. Only vista.js changes it.
 * @typedef {object} Caso
 * @property {Contexto} ctx
 * @property {number | null} tu The seat that is spoken to as «tú»; none for a spectator or in a replay.
 * @property {Tablero} tablero
 * @property {import("../../comun/tipos.js").Ritmo} ritmo
 * @property {Visible} vista The painted state.
 * @property {import("./saber.js").Notas} notas
 * @property {import("./saber.js").Saber} saber
 * @property {Movimiento[]} jugadas What the player may do now.
 * @property {Movimiento | null} pista The move that is being pointed at.
 * @property {(notas: import("./saber.js").Notas) => void} anotar
 */

export {};
