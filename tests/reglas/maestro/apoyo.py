"""Whole matches, played once."""

from functools import cache
from typing import Any

from reglas.partida import Partida
from tests.partidas import jugada_hasta, nueva


@cache
def jugada(juego: str, semilla: int = 1, **opciones: Any) -> Partida:
    partida: Partida = jugada_hasta(nueva(juego, semilla=semilla, **opciones))
    partida["asientos"][0]["nombre"] = '<b>Ana</b> & "Leo" 🐸'
    for asiento in partida["asientos"]:
        asiento["persona"] = None
    return partida
