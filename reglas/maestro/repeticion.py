"""Replay: any moment of a match, as one seat saw it."""

from __future__ import annotations

from typing import Any, TypedDict

from ..partida import Partida, Paso, empezar, recorrer, reglas_de
from ..partida.cuadro import relato_de, vista_de
from ..tipos import Calculo, Relato

_JUGADAS_POR_PAUSA = 50


class Momento(TypedDict):
    vista: Any
    marcas: list[str]
    relato: Relato | None  # of the entry that led here; None at the start and for the table's own


def ver_momento(partida: Partida, n: int, mira: int | None) -> Calculo[Momento]:
    """The match after its first `n` entries."""
    if not 0 <= n <= len(partida["jugadas"]):
        raise ValueError(f"La partida tiene {len(partida['jugadas'])} jugadas, no {n}.")
    ultimo: Paso | None = None
    for ultimo in recorrer({**partida, "jugadas": partida["jugadas"][:n]}):
        if ultimo.despues["n"] % _JUGADAS_POR_PAUSA == 0:
            yield _JUGADAS_POR_PAUSA
    posicion = ultimo.despues if ultimo else empezar(partida)
    return {
        "vista": vista_de(partida, posicion, mira),
        "marcas": reglas_de(partida).marcas(posicion["estado"]),
        "relato": relato_de(partida, ultimo, mira) if ultimo else None,
    }
