"""Looking ahead."""

from __future__ import annotations

from ..tipos import Calculo
from .siembra import GRANEROS, Estado, dueno, jugables, sembrar


def valorar(e: Estado, hondura: int) -> Calculo[dict[int, int]]:
    """The lead that each pit keeps after `hondura` more sowings."""
    valores = {}
    for hoyo in jugables(e):
        valores[hoyo] = _valor(sembrar(e["hoyos"], hoyo)[0], dueno(hoyo), hondura)
        yield 5**hondura
    return valores


def _valor(e: Estado, yo: int, hondura: int) -> int:
    if e["turno"] is None or not hondura:
        return e["hoyos"][GRANEROS[yo]] - e["hoyos"][GRANEROS[1 - yo]]
    valores = [_valor(sembrar(e["hoyos"], hoyo)[0], yo, hondura - 1) for hoyo in jugables(e)]
    return max(valores) if e["turno"] == yo else min(valores)
