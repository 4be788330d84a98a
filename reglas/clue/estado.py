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


class Mostrada(TypedDict):
    de: int
    a: int
    carta: str


class Expediente(TypedDict):
    """What everyone has heard of one seat. Sets of cards are masks, as in bits.py."""

    turnos: int  # how many of its own have ended
    le_mostraron: int  # how many times
    caliente: bool  # nobody refuted its last suspicion
    sin_respuesta: int  # the cards of all its suspicions that nobody refuted
    paso: list[int]  # each trio that it could not refute, if that told of a new card
    refuto: str  # the set of the trios that it refuted, in hex, since JavaScript would round the number


class Publico(TypedDict):
    variante: str
    fase: Fase
    activo: int  # whose turn it is, even while another seat refutes; at the end, the winner
    turnos: int  # how many have ended
    por_mano: int
    dados: list[int]  # [] until this turn's roll
    lugares: list[str | list[int]]
    figuras: dict[str, str]
    traidos: list[bool]  # brought to a room since the seat's last turn
    fuera: list[bool]
    miradas: list[list[int]]  # for each seat, the indices of `resto` that it has seen face down
    sospecha: Sospecha | None  # the latest
    acta: str  # every suspicion in five characters: who asked, three cards' letters, and who refuted or "-"
    expedientes: list[Expediente]
    acusaciones: list[Trio]  # all wrong, but for one that ended the game and matches `sobre`


class Estado(Publico):
    sobre: list[str]
    manos: list[list[str]]
    resto: list[str]
    mostradas: list[Mostrada]  # with no repeats
    vistas: list[str]  # for each seat, the letter of each card that it showed or was shown, in order


class Vista(Publico):
    asiento: int | None
    mano: list[str]  # [] for a spectator
    resto: list[str | None]  # None for a face-down card that this seat has not seen
    sobre: list[str]  # [] until the game ends
    mostradas: list[Mostrada]  # those by or to this seat
    vistas: str


def cartas_de(trio: Trio) -> list[str]:
    return [trio["sospechoso"], trio["arma"], trio["cuarto"]]


def ultima_sospecha(e: Publico) -> Sospecha:
    assert e["sospecha"]
    return e["sospecha"]


def turno(e: Publico) -> int | None:
    if e["fase"] == "fin":
        return None
    return ultima_sospecha(e)["refuta"] if e["fase"] == "mostrar" else e["activo"]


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
    return [len(miradas) + suyo["le_mostraron"] for miradas, suyo in zip(e["miradas"], e["expedientes"])]
