"""«¿Están cargados los dados?»: the faces rolled, against what fair dice would give.

In every game a roll lists its faces in `dados`, and in `guardar` the places of any dice not thrown.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal, TypedDict

from ..partida import Partida, recorrer
from ..partida.marcha import DE_LA_MESA

Tirador = Literal["yo", "ia", "otros"]
Veredicto = Literal["pocos", "limpios", "racha", "raros"]

_MINIMO = 30  # under five a face, the test below is not reliable
_RACHA, _RARO = 0.05, 0.001


class Examen(TypedDict):
    caras: list[int]
    esperadas: float  # of each face
    normal: list[int]  # a fair die keeps a face between these two, at least 95 times in 100
    promedio: float
    chance: float  # that fair dice come out at least this uneven
    veredicto: Veredicto


def contar_caras(partida: Partida, yo: int | None) -> dict[Tirador, list[int]]:
    """How many ones, twos… were thrown by the person in seat `yo`, by AIs, and by other people."""
    caras: dict[Tirador, list[int]] = {"yo": [0] * 6, "ia": [0] * 6, "otros": [0] * 6}
    for antes, asiento, jugada, _ in recorrer(partida):
        if jugada["t"] in DE_LA_MESA:
            continue
        suyas = caras["ia" if antes["asientos"][asiento]["ia"] else "yo" if asiento == yo else "otros"]
        for i, cara in enumerate(jugada.get("dados", ())):
            if i not in jugada.get("guardar", ()):
                suyas[cara - 1] += 1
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
