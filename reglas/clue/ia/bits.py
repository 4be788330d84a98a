"""Sets of cards as bit masks, and the places where a card can be."""

from __future__ import annotations

from collections.abc import Iterable

from ..cartas import ARMAS, CARTAS, SOSPECHOSOS
from ..plano import CUARTOS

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
