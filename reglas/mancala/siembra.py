"""The board, and the one rule of the game: what a sowing does."""

from __future__ import annotations

from typing import TypedDict

FILAS = (range(6), range(7, 13))
GRANEROS = (6, 13)


class Estado(TypedDict):
    hoyos: list[int]
    turno: int | None
    en_vacio: bool  # whether a last seed is banked also when it faces an empty pit


class Captura(TypedDict):
    enfrente: int  # the rival's pit
    semillas: int  # how many it held, perhaps none


class Siembra(TypedDict):
    """All that a move does, in order."""

    camino: list[int]  # where each seed fell
    captura: Captura | None
    barrida: list[int]  # the pits that were banked because the game ended
    repite: bool


def jugables(e: Estado) -> list[int]:
    asiento = e["turno"]
    return [] if asiento is None else [hoyo for hoyo in FILAS[asiento] if e["hoyos"][hoyo]]


def dueno(hoyo: int) -> int:
    return hoyo // 7


def numero(hoyo: int) -> int:
    """What players call a pit: 1 to 6, towards its owner's store."""
    return hoyo % 7 + 1


def semillas(cuantas: int) -> str:
    return "1 semilla" if cuantas == 1 else f"{cuantas} semillas"


def robadas(siembra: Siembra) -> int:
    """How many of the rival's seeds a move takes."""
    return siembra["captura"]["semillas"] if siembra["captura"] else 0


def sembrar(e: Estado, origen: int) -> tuple[Estado, Siembra]:
    """Sows a pit for its owner, whoever has the turn."""
    asiento, antes = dueno(origen), e["hoyos"]
    granero, ajeno = GRANEROS[asiento], GRANEROS[1 - asiento]
    hoyos = list(antes)
    hoyos[origen] = 0
    camino: list[int] = []
    ultimo = origen
    while len(camino) < antes[origen]:
        ultimo = (ultimo + 1) % 14
        if ultimo != ajeno:
            hoyos[ultimo] += 1
            camino.append(ultimo)

    captura: Captura | None = None
    if ultimo in FILAS[asiento] and hoyos[ultimo] == 1 and (e["en_vacio"] or hoyos[12 - ultimo]):
        enfrente = 12 - ultimo
        captura = {"enfrente": enfrente, "semillas": hoyos[enfrente]}
        hoyos[granero] += 1 + hoyos[enfrente]
        hoyos[ultimo] = hoyos[enfrente] = 0

    turno: int | None = asiento if ultimo == granero else 1 - asiento
    barrida: list[int] = []
    if not (any(hoyos[:6]) and any(hoyos[7:13])):
        turno = None
        barrida = [hoyo for fila in FILAS for hoyo in fila if hoyos[hoyo]]
        for hoyo in barrida:
            hoyos[GRANEROS[dueno(hoyo)]] += hoyos[hoyo]
            hoyos[hoyo] = 0
    siembra: Siembra = {"camino": camino, "captura": captura, "barrida": barrida, "repite": turno == asiento}
    return {"hoyos": hoyos, "turno": turno, "en_vacio": e["en_vacio"]}, siembra


def amenaza(e: Estado, asiento: int) -> int:
    """The most of its rival's seeds that `asiento` could capture with one sowing."""
    return max((robadas(sembrar(e, hoyo)[1]) for hoyo in FILAS[asiento] if e["hoyos"][hoyo]), default=0)
