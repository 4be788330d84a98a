"""The state of a match, and what follows from its scorecards."""

from __future__ import annotations

from typing import TypedDict

from .casillas import ARRIBA, BONO, CASILLAS, CINCO, EXTRA, META, TIROS, Resto, abiertas, es_comodin


class Hoja(TypedDict):
    casillas: list[int | None]  # in the order of CASILLAS; None while free
    extras: int  # jokers that added EXTRA
    ultima: int | None  # the box filled last


class Estado(TypedDict):
    turno: int | None
    hojas: list[Hoja]
    dados: list[int]  # empty before the turn's first roll
    guardados: list[int]  # the dice held in the last roll
    tiros: int  # made in this turn


def suma_arriba(hoja: Hoja) -> int:
    return sum(hoja["casillas"][casilla] or 0 for casilla in ARRIBA)


def total(hoja: Hoja) -> int:
    bono = BONO if suma_arriba(hoja) >= META else 0
    return sum(puntos or 0 for puntos in hoja["casillas"]) + bono + EXTRA * hoja["extras"]


def resto_de(hoja: Hoja) -> Resto:
    libres = sum(1 << casilla for casilla, puntos in enumerate(hoja["casillas"]) if puntos is None)
    return Resto(libres, min(META, suma_arriba(hoja)), bool(hoja["casillas"][CINCO]))


def mi_hoja(e: Estado) -> Hoja:
    """The scorecard of the seat to move."""
    if e["turno"] is None:
        raise ValueError("La partida ya terminó.")
    return e["hojas"][e["turno"]]


def hojas_ajenas(e: Estado) -> list[Hoja]:
    return [hoja for asiento, hoja in enumerate(e["hojas"]) if asiento != e["turno"]]


def mi_resto(e: Estado) -> Resto:
    return resto_de(mi_hoja(e))


def pagos(e: Estado) -> dict[int, int]:
    """The boxes that the seat to move may fill now, each with what it pays."""
    return abiertas(mi_resto(e).libres, e["dados"]) if e["dados"] else {}


def hay_comodin(e: Estado) -> bool:
    return len(set(e["dados"])) == 1 and es_comodin(mi_resto(e).libres, e["dados"])


def tiros_que_quedan(e: Estado) -> int:
    return 0 if e["turno"] is None or hay_comodin(e) else TIROS - e["tiros"]


def hoja_en_blanco() -> Hoja:
    return {"casillas": [None] * len(CASILLAS), "extras": 0, "ultima": None}
