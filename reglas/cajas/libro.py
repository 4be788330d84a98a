"""The opening of the 3 × 3 board, solved beforehand by herramientas/cajas_libro.py."""

from __future__ import annotations

from functools import cache
from math import comb

from ..archivos import leer_tabla
from .rejilla import Croquis, Estado, libres

LADO = 3
LINEAS = 24
HONDURA = 5  # the book holds every position of up to this many lines
ARCHIVO = "libro.bin"


def indice(trazadas: list[int]) -> int:
    """A position's place in the book: by its number of lines, then in the order of their bit masks."""
    antes = sum(comb(LINEAS, n) for n in range(len(trazadas)))
    return antes + sum(comb(linea, n) for n, linea in enumerate(sorted(trazadas), 1))


@cache
def _valores() -> memoryview:
    return memoryview(leer_tabla(__package__, ARCHIVO)).cast("b")


def consultar(e: Estado) -> dict[int, int] | None:
    """What each free line is worth from here on, if the book knows."""
    trazadas = [linea for linea, dueno in enumerate(e["lineas"]) if dueno is not None]
    if e["lado"] != LADO or e["jugadores"] > 2 or len(trazadas) >= HONDURA:
        return None
    croquis = Croquis.de(e)
    valores = {}
    for linea in libres(e):
        cerradas, resto = len(croquis.cierra(linea)), _valores()[indice([*trazadas, linea])]
        valores[linea] = cerradas + resto if cerradas else -resto
    return valores
