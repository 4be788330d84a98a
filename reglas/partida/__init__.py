"""A match is its log. This package replays it, extends it and checks its saved form."""

from .formato import FORMATO, Asiento, Cabecera, Partida, PartidaIlegible, comprobar, crear, reglas_de
from .marcha import Paso, Posicion, avanzar, completar, decidir, empezar, recorrer, turno

__all__ = [
    "FORMATO",
    "Asiento",
    "Cabecera",
    "Partida",
    "PartidaIlegible",
    "Paso",
    "Posicion",
    "avanzar",
    "completar",
    "comprobar",
    "crear",
    "decidir",
    "empezar",
    "recorrer",
    "reglas_de",
    "turno",
]
