// The vocabulary of a match, and between the table and a game's view. The data comes from reglas/.

/** @typedef {{t: string, [campo: string]: any}} Movimiento */
/** @typedef {"facil" | "normal" | "dificil"} Nivel */
/** @typedef {"ia" | "local" | "linea"} Modo */
/** @typedef {"el" | "ella"} Rol */
/** @typedef {{ganadores: number[]}} Fin */
/** @typedef {{id: string, texto: string, victorias: number}} Apuesta The matches of a series share its `id`. */
/** @typedef {{tipo: string, asiento: number}} Suceso */

/**
 * @typedef {object} Asiento
 * @property {string} nombre A player's own text: only ever written as text.
 * @property {string} muneco A folder of public/modelos/munecos/.
 * @property {string} color
 * @property {Nivel | null} ia Null for a person.
 * @property {string | null} [persona] "el", "ella" or a friend's id; null for a guest or an AI.
 * @property {any} [aspecto] What its doll wears. The table adds it; a header does not hold it.
 */

/**
 * What is fixed when a match begins (reglas/partida/formato.py).
 * @typedef {object} Cabecera
 * @property {number} formato
 * @property {string} id
 * @property {string} juego
 * @property {number} reglas
 * @property {Modo} modo
 * @property {Record<string, any>} opciones It may lack an option that the game gained later.
 * @property {string} semilla This phone's own.
 * @property {number} empieza
 * @property {Asiento[]} asientos
 * @property {{grupo: string, ronda: number, escritores: string[]} | null} linea
 * @property {Apuesta | null} apuesta
 */

/** @typedef {Cabecera & {jugadas: Movimiento[], fin: Fin | null}} Bitacora A whole match, as plain data. */

/**
 * How a match came out (reglas/partida/desenlace.py).
 * @typedef {object} Desenlace
 * @property {("gana" | "empata" | "pierde")[]} resultados For whoever began in each seat.
 * @property {number[]} puestos From 1; partners and ties share one.
 * @property {number[][]} bandos
 * @property {string[]} marcas Empty in a match archived under format 1.
 * @property {(number | null)[]} records
 * @property {number | null} rendido The seat whose giving up ended the match.
 * @property {number[]} suplidos People's seats that the AI finished.
 */

/**
 * The account of a move.
 * @template [D=any]
 * @typedef {object} Relato
 * @property {number} asiento Who moved.
 * @property {Movimiento} jugada The move, less its secrets.
 * @property {Suceso[]} sucesos
 * @property {string} texto The table announces it to screen readers.
 * @property {D} detalle
 */

/**
 * A legal move, with the game's `previa` of it.
 * @template [P=any]
 * @typedef {{jugada: Movimiento, previa: P}} Posible
 */

/**
 * All waiting and motion go through this, so that they follow the speed setting and reduced motion.
 * The promises always resolve, at once if the match has closed or the page is hidden.
 * @typedef {object} Ritmo
 * @property {(ms: number) => number} ms A duration at the current speed.
 * @property {(ms: number) => Promise<void>} esperar
 * @property {(el: Element, cuadros: Keyframe[], opciones: number | KeyframeAnimationOptions) => Promise<void>} animar
 */

/** @typedef {"toque" | "no" | "dados" | "semilla" | "paso" | "linea" | "carta" | "captura" | "logro" | "fiesta" | "moneda" | "gana" | "pierde"} Sonido */

/**
 * @template [V=any] The game's `visible`, with its `apuntes` under that key.
 * @template [T=any] The game's `tablero`.
 * @template [P=any] The game's `previa`.
 * @typedef {object} Contexto
 * @property {HTMLElement} raiz `#tablero`: empty, positioned, and a size container.
 * @property {string} juego
 * @property {number[]} aqui The seats that people at this phone play; none in a replay.
 * @property {boolean} novato It is this person's first match of the game, opened from the menu.
 * @property {boolean} [leccion] Nobody is kept waiting, so what is shown to be read stays until it is dismissed.
 * @property {boolean} [reto] The answer is the player's to work out, so none is offered ready-made.
 * @property {{leer: () => boolean, cambiar: (si: boolean) => void}} tirarSolo Whether the table rolls for people.
 * @property {boolean} enfrentados Two people sit across the screen, so the far side reads upside down.
 * @property {T} tablero
 * @property {V} vista The state to paint first.
 * @property {Asiento[]} asientos
 * @property {number | null} yo The seat that holds this phone and sits at the bottom; null for a spectator.
 * @property {() => Posible<P>[]} posibles The moves of the seat that may touch now; else [].
 * @property {(m: Movimiento) => void} jugar Calls `permitir(null)` before it returns, so a doubled tap does nothing.
 * @property {(suceso: Suceso) => void} suceso Takes each of the account's `sucesos` at its instant.
 * @property {(texto: string) => void} decir Shows a notice in the table's line for a while; "{0}" is seat 0's name.
 * @property {(texto: string | null) => void} indicar Takes the table's line until it is called with null, for a sheet that must be dealt with before any move.
 * @property {(texto: string) => string} nombrar Puts the seats' names in place of "{0}", "{1}"…
 * @property {(el: Element, motivo?: string) => void} rechazar Nudges what was tapped and says why; by default, whose turn it is.
 * @property {(sonido: Sonido) => void} sonar
 * @property {Ritmo} ritmo
 * @property {{leer: () => any, guardar: (notas: any) => void}} notas The player's own JSON, saved with the match; null at first.
 */

/**
 * What a game's `crearVista(ctx)` returns.
 * @template [V=any]
 * @template [D=any] The account's `detalle`.
 * @typedef {object} Vista
 * @property {(quien: number | null) => void} permitir Which seat may touch.
 * @property {(antes: V, m: Relato<D>, despues: V) => Promise<void>} animar Ends with `despues` painted.
 * @property {(vista: V) => void} pintar Paints any state cold, dropping any selection.
 * @property {(posible: Posible | null) => void} senalar Points at a move of the painted state, as for a hint; null clears it.
 * @property {() => void} [despejar] Dismisses whatever is shown only to be read.
 * @property {() => string} [epilogo] A sentence for the ending, if the board holds an answer that it covers.
 * @property {() => void} destruir
 */

export {};
