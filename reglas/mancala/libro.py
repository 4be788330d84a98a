"""Sin piedad's first two turns, searched beforehand by herramientas/mancala_libro.py.

A line of libro.txt is a position's `clave`, and the numbers of its best pits.
"""

from __future__ import annotations

from functools import cache

from ..archivos import leer_tabla
from .siembra import FILAS, Estado, jugables, numero

ARCHIVO = "libro.txt"
SEMILLAS = 48


def clave(e: Estado) -> str:
    """The mover's row and then the other, a letter a pit."""
    orden = FILAS if e["turno"] == 0 else FILAS[::-1]
    return "".join(chr(ord("a") + e["hoyos"][hoyo]) for fila in orden for hoyo in fila)


@cache
def _libro() -> dict[str, str]:
    palabras = leer_tabla(__package__, ARCHIVO).decode().split()
    return dict(zip(palabras[::2], palabras[1::2]))


def vale_en(e: Estado) -> bool:
    """Whether the match is played by the default rules, as the book is."""
    return e["en_vacio"] and sum(e["hoyos"]) == SEMILLAS


def consultar(e: Estado) -> list[int]:
    """The best pits; none if the book does not hold the position."""
    if not vale_en(e):
        return []
    numeros = _libro().get(clave(e), "")
    return [hoyo for hoyo in jugables(e) if str(numero(hoyo)) in numeros]
