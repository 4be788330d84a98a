"""The three levels."""

from __future__ import annotations

from random import Random

from ..tipos import Calculo, Nivel
from .busqueda import valorar
from .siembra import Estado, jugables, robadas, sembrar


def elegir(e: Estado, nivel: Nivel, azar: Random) -> Calculo[int]:
    if nivel == "facil":
        return _suave(e, azar)
    valores = yield from valorar(e, 2 if nivel == "normal" else 4)
    return azar.choice([hoyo for hoyo, valor in valores.items() if valor == max(valores.values())])


def _suave(e: Estado, azar: Random) -> int:
    """The fixed baseline that strength is measured against: never tune it."""
    siembras = {hoyo: sembrar(e["hoyos"], hoyo)[1] for hoyo in jugables(e)}
    repiten = [hoyo for hoyo, siembra in siembras.items() if siembra["repite"]]
    if repiten and azar.random() < 0.6:
        return azar.choice(repiten)
    capturan = [hoyo for hoyo, siembra in siembras.items() if robadas(siembra)]
    if capturan and azar.random() < 0.3:
        return azar.choice(capturan)
    return azar.choice(list(siembras))
