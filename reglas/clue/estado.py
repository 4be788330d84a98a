"""A game of Clue as plain data: what everyone knows, the whole truth, and what one seat knows."""

from __future__ import annotations

from typing import Literal, TypedDict

Fase = Literal[
    "repartir",
    "abrir",  # roll, take the passage or, if brought here, suspect
    "andar",
    "sospechar",  # has just entered a room
    "mostrar",
    "mirar",
    "cerrar",  # only accusing or ending the turn is left
    "fin",
]

# Where the four face-down cards lie in a game for two, in the order of `resto`.
ESQUINAS = ("cocina", "patio", "salatv", "estudio")


class Trio(TypedDict):
    """The three cards that a seat has named."""

    asiento: int
    sospechoso: str
    arma: str
    cuarto: str


class Sospecha(Trio):
    pasaron: list[int]  # the seats that hold none of the three, in the order asked
    refuta: int | None
    carta: str | None  # None until it is shown, and for ever in the view of a third seat


class Publico(TypedDict):
    variante: str
    fase: Fase
    activo: int  # whose turn it is, even while another seat refutes; at the end, the winner
    turnos: int  # how many have ended
    jugados: list[int]  # the same, for each seat
    por_mano: int
    dados: list[int]  # [] until this turn's roll
    lugares: list[str | list[int]]
    figuras: dict[str, str]
    traidos: list[bool]  # brought to a room since the seat's last turn
    fuera: list[bool]
    miradas: list[list[int]]  # for each seat, the indices of `resto` that it has seen face down
    sospechas: list[Sospecha]
    acusaciones: list[Trio]  # all wrong, but for one that ended the game and matches `sobre`


class Estado(Publico):
    sobre: list[str]
    manos: list[list[str]]
    resto: list[str]


class Vista(Publico):
    asiento: int | None
    mano: list[str]  # [] for a spectator
    resto: list[str | None]  # None for a face-down card that this seat has not seen
    sobre: list[str]  # [] until the game ends


def cartas_de(trio: Trio) -> list[str]:
    return [trio["sospechoso"], trio["arma"], trio["cuarto"]]


def turno(e: Publico) -> int | None:
    if e["fase"] == "fin":
        return None
    return e["sospechas"][-1]["refuta"] if e["fase"] == "mostrar" else e["activo"]


def quien_resolvio(e: Publico) -> int | None:
    """The seat that accused rightly; None also if the winner was just the last one left."""
    acerto = e["fase"] == "fin" and e["acusaciones"][-1]["asiento"] == e["activo"]
    return e["activo"] if acerto else None


def resto_boca_arriba(e: Publico) -> bool:
    return len(e["lugares"]) > 2


def esquinas(e: Publico) -> tuple[str, ...]:
    """The rooms that hold a face-down card in this game, in the order of `resto`."""
    return ESQUINAS if e["variante"] == "esquinas" and not resto_boca_arriba(e) else ()


def puntos(e: Publico) -> list[int]:
    hallazgos = [len(miradas) for miradas in e["miradas"]]
    for sospecha in e["sospechas"][:-1] if e["fase"] == "mostrar" else e["sospechas"]:
        hallazgos[sospecha["asiento"]] += sospecha["refuta"] is not None
    return hallazgos
