"""The exact value of every scorecard between turns: the points still to come with the best play.

valores.bin is made by herramientas/dados_tabla.py. It holds a block for each set of free upper boxes.
A block has a column for each set of lower boxes, and a row for each upper sum, from the highest down.
A cell is 16 bits: how much less it is worth than the cell above it. Low bytes come before high ones.
"""

from __future__ import annotations

import zlib
from functools import cache, lru_cache
from itertools import accumulate

from ..archivos import leer_tabla
from .casillas import ARRIBA, CINCO, META, TODAS, Resto

ARCHIVO = "valores.bin"
PASOS_POR_PUNTO = 200
BLOQUES = 1 << len(ARRIBA)
COLUMNAS = [
    (abajo, con_extra)
    for abajo in range(0, TODAS + 1, BLOQUES)
    for con_extra in ((False,) if abajo >> CINCO & 1 else (False, True))
]
_COLUMNA = {columna: numero for numero, columna in enumerate(COLUMNAS)}


@cache
def sumas_posibles(bloque: int) -> list[int]:
    """What the filled upper boxes can add up to, highest first, when those of `bloque` are free."""
    for casilla in ARRIBA:
        if not bloque >> casilla & 1:
            antes = sumas_posibles(bloque | 1 << casilla)
            return sorted({min(META, suma + n * (casilla + 1)) for suma in antes for n in range(6)})[::-1]
    return [0]


def por_venir(resto: Resto) -> float:
    return _columna(resto.libres, resto.con_extra)[resto.arriba]


@lru_cache(maxsize=512)
def _columna(libres: int, con_extra: bool) -> dict[int, float]:
    bloque = libres % BLOQUES
    datos, inicios = _cargar()
    inicio, fin = inicios[bloque] + _COLUMNA[libres - bloque, con_extra], inicios[bloque + 1]
    bajos = datos[inicio : fin : len(COLUMNAS)]
    altos = datos[inicios[-1] + inicio : inicios[-1] + fin : len(COLUMNAS)]
    caidas = accumulate(bajo | alto << 8 for bajo, alto in zip(bajos, altos))
    return {suma: -caida % 65536 / PASOS_POR_PUNTO for suma, caida in zip(sumas_posibles(bloque), caidas)}


@cache
def _cargar() -> tuple[bytes, list[int]]:
    """The table's bytes, and where each block starts."""
    celdas = (len(COLUMNAS) * len(sumas_posibles(bloque)) for bloque in range(BLOQUES))
    return zlib.decompress(leer_tabla(__package__, ARCHIVO)), list(accumulate(celdas, initial=0))
