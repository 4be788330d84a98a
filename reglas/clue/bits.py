"""Sets of cards as bit masks, and the places where a card can be."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from .cartas import ARMAS, CARTAS, SOSPECHOSOS
from .plano import CUARTOS

# A place is a seat's hand or one of these, which index any list of places from its end.
RESTO, SOBRE = -2, -1

BIT = {carta: 1 << i for i, carta in enumerate(CARTAS)}
TODAS = (1 << len(CARTAS)) - 1


def mascara(cartas: Iterable[str | None]) -> int:
    conjunto = 0
    for carta in cartas:
        if carta:
            conjunto |= BIT[carta]
    return conjunto


def cartas_en(conjunto: int) -> list[str]:
    return [carta for carta, bit in BIT.items() if conjunto & bit]


def cuantas(conjunto: int) -> int:
    return bin(conjunto).count("1")


CLASES = (mascara(SOSPECHOSOS), mascara(ARMAS), mascara(CUARTOS))
CLASE_DE = {carta: i for i, clase in enumerate(CLASES) for carta in cartas_en(clase)}

# Every suspect, weapon and room that can be named together. A set of these is a mask of their indices.
TRIOS = tuple(BIT[s] | BIT[a] | BIT[c] for s in SOSPECHOSOS for a in ARMAS for c in CUARTOS)
_TRIOS_CON = {bit: sum(1 << i for i, trio in enumerate(TRIOS) if trio & bit) for bit in BIT.values()}


@lru_cache(maxsize=512)
def trios_con(cartas: int) -> int:
    """The set of the trios that hold any of some cards."""
    conjunto = 0
    for bit, trios in _TRIOS_CON.items():
        if cartas & bit:
            conjunto |= trios
    return conjunto


def trios_en(conjunto: int) -> Iterator[int]:
    while conjunto:
        indice = conjunto.bit_length() - 1
        yield TRIOS[indice]
        conjunto ^= 1 << indice
