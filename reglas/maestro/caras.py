"""«¿Están cargados los dados?»: the faces rolled, against what fair dice would give."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal, TypedDict

from ..partida import Partida, recorrer, reglas_de
from ..tipos import Calculo

Tirador = Literal["yo", "ia", "otros"]
Veredicto = Literal["pocos", "limpios", "racha", "raros"]

_MINIMO = 30  # under five a face, the test below is not reliable
_ENTRADAS_POR_RODAJA = 16
_RACHA, _RARO = 0.05, 0.001


class Examen(TypedDict):
    caras: list[int]
    esperadas: float  # of each face
    normal: list[int]  # a fair die keeps a face between these two, at least 95 times in 100
    promedio: float
    chance: float  # that fair dice come out at least this uneven
    veredicto: Veredicto


def contar_caras(partida: Partida, yo: int | None) -> Calculo[dict[Tirador, list[int]]]:
    """How many ones, twos… were thrown by the person in seat `yo`, by AIs, and by other people."""
    caras: dict[Tirador, list[int]] = {"yo": [0] * 6, "ia": [0] * 6, "otros": [0] * 6}
    juego = reglas_de(partida)
    for paso in recorrer(partida):
        if not paso.de_la_mesa:
            es_ia = paso.antes["asientos"][paso.asiento]["ia"]
            for cara in juego.caras(paso.jugada):
                caras["ia" if es_ia else "yo" if paso.asiento == yo else "otros"][cara - 1] += 1
        if paso.despues["n"] % _ENTRADAS_POR_RODAJA == 0:
            yield 0
    return caras


def examinar(caras: Sequence[int]) -> Examen:
    """Pearson's chi-squared test."""
    total = sum(caras)
    esperadas, margen = total / 6, 1.96 * math.sqrt(total * 5 / 36)
    chance = _cola(math.fsum((n - esperadas) ** 2 / esperadas for n in caras)) if total else 1.0
    return {
        "caras": list(caras),
        "esperadas": esperadas,
        "normal": [max(0, math.floor(esperadas - margen)), math.ceil(esperadas + margen)],
        "promedio": sum(cara * n for cara, n in enumerate(caras, 1)) / total if total else 0.0,
        "chance": chance,
        "veredicto": _veredicto(total, chance),
    }


def _veredicto(total: int, chance: float) -> Veredicto:
    if total < _MINIMO:
        return "pocos"
    return "limpios" if chance >= _RACHA else "racha" if chance >= _RARO else "raros"


def _cola(x: float) -> float:
    """The upper tail of chi-squared with five degrees of freedom."""
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
