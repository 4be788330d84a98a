"""The vocabulary that every game, the match and the page share. All of it is plain JSON data."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, Any, Literal, TypedDict, TypeVar, get_args

if TYPE_CHECKING:  # Debian's PyPy, which runs the arena and the trainers, is Python 3.9
    from typing import NotRequired

T = TypeVar("T")

Movimiento = dict[str, Any]
Opciones = dict[str, Any]

Nivel = Literal["facil", "normal", "dificil"]
NIVELES: tuple[Nivel, ...] = get_args(Nivel)

# A long computation. Every few thousand nodes it yields how many it has spent since the last
# yield, so that the worker can serve a move in between; it returns its result.
Calculo = Generator[int, None, T]

TipoSuceso = Literal[
    "tiro",  # throws dice
    "captura",  # takes something from a rival
    "logro",  # a milestone that costs the rival nothing: a piece in the goal, a bonus
    "fiesta",  # the best thing that the game has
    "repite",  # earns another move
    "suerte",
    "mala_suerte",
    "casi",  # a near miss
    "regalo",  # hands the rival something
    "nada",  # a move that is worth nothing
    "adelanta",  # takes the lead
    "sospecha",
    "carta",  # is shown a card
    "sin_respuesta",  # nobody refutes their suspicion
    "traido",  # is dragged to a room
    "acierto",
    "fallo",
]


class MovimientoIlegal(ValueError):
    """Raised for anything that is not a legal move; the message says why, in the players' words."""


class Fin(TypedDict):
    ganadores: list[int]


class Suceso(TypedDict):
    """Something that the dolls react to, and the seat that did it or that it befell."""

    tipo: TipoSuceso
    asiento: int


class Relato(TypedDict):
    """The account of a move, as one seat may know it."""

    asiento: int  # who moved
    jugada: Movimiento  # the move, less its secrets
    sucesos: list[Suceso]
    texto: str  # one third-person sentence; "{0}" stands for the name of seat 0
    detalle: Any  # the game's own: the path walked, what was eaten


class Tasada(TypedDict):
    jugada: Movimiento
    valor: float  # how far ahead of its best rival the mover's side can expect to end; 0 is level
    hechos: Any  # the game's own facts about it, as JSON data, which `decir` puts into words


class Tasacion(TypedDict):
    jugadas: list[Tasada]  # every legal move, best first
    unidad: str  # of `valor`, in the plural: "semillas"
    exacto: bool


# How a move is told. "{0}" stands for the name of seat 0.
Voz = Literal[
    "consejo",  # to the mover, before it is played: «Siembra el hoyo 3: repites.»
    "hiciste",  # to the mover, of what was played: «Dejaste 7 semillas servidas.»
    "hizo",  # the same, of someone else: «{1} dejó 7 semillas servidas.»
    "mejor",  # of a move that was not played, naming nobody: «Era mejor sembrar el hoyo 3, que repetía.»
]


class Valorada(TypedDict):
    jugada: Movimiento
    valor: float
    porque: str  # one true, specific sentence addressed to the mover


class Analisis(TypedDict):
    jugadas: list[Valorada]  # best first
    unidad: str
    exacto: bool


class Hallazgo(TypedDict):
    asiento: int
    jugada: int  # how many moves had been played
    titulo: str
    pasos: list[str]


class Repaso(TypedDict):
    curvas: list[list[float]]  # each seat's share of the way, from 0 to 1, at each state
    hallazgos: list[Hallazgo]


class Opcion(TypedDict):
    nombre: str
    valores: list[Any]
    etiquetas: list[str]  # one for each value
    defecto: Any
    ayudas: NotRequired[list[str]]  # a line that explains each value
    de_la_casa: NotRequired[bool]  # folded under «Reglas de la casa»
    asientos: NotRequired[list[int]]  # for each value, the seats that it needs; 0 for any
    dura: NotRequired[list[float]]  # for each value, how many times as long a match takes
    novato: NotRequired[Any]  # what the menu offers a newcomer, if not the default
    atajo: NotRequired[Any]  # a value that is one tap from the game's card


class Record(TypedDict):
    nombre: str  # «La mejor planilla»
    unidad: str
    menor: bool  # whether less is better


class Ficha(TypedDict):
    """What the menu and the table need to know about a game before its rules are loaded."""

    nombre: str
    lema: str  # a few words for its card
    variante: str  # games of one name share a card, which then offers these; else ""
    marcador: str  # what `marcas` counts, in the plural
    secretos: str  # why two people cannot share a screen; "" if they can
    con_dados: bool
    asientos: list[int]  # the least and the most. If they differ, the game has the option `jugadores`.
    minutos: list[int]  # about how long a match takes, for each number of seats
    opciones: dict[str, Opcion]  # `parejas`, if there is one, seats partners opposite each other
    casas: NotRequired[list[list[str]]]  # each seat's colour on the board, for each number of seats
    record: NotRequired[Record]  # what `Juego.records` measures


def resultado(calculo: Calculo[T]) -> T:
    """Run a computation to its end."""
    try:
        while True:
            next(calculo)
    except StopIteration as final:
        valor: T = final.value
        return valor
