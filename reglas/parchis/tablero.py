"""The board: its squares, and the route of each colour over them.

A *position* is how far a piece has come on its own route. A *cell* is a place on the board:
0 to 67 are the ring's squares 1 to 68, then come the four corridors.
"""

from __future__ import annotations

from typing import Any, NamedTuple

CASA = -1
PASILLO = 64  # the first position of a corridor
META = 71
ANILLO = 68
SEGURAS = (5, 12, 17, 22, 29, 34, 39, 46, 51, 56, 63, 68)
FICHAS_POR_COLOR = 4

SALIR = 5  # the steps that bring a piece out
PREMIO_COMER = 20
PREMIO_META = 10

_LARGO_PASILLO = META - PASILLO
_BRAZO = ANILLO // 4
# The cell of every piece at home or in the goal. What it holds is never looked at.
FUERA = ANILLO + 4 * _LARGO_PASILLO


class Color(NamedTuple):
    nombre: str
    femenino: str  # as it goes with «ficha»
    tono: str
    salida: int


# One an arm, anticlockwise.
COLORES = (
    Color("amarillo", "amarilla", "#f2b632", 5),
    Color("azul", "azul", "#5b8fd6", 22),
    Color("verde", "verde", "#5aa94c", 39),
    Color("rosado", "rosada", "#e86a8a", 56),
)
# By seat and piece.
COLOR_DE = [[color for color in par for _ in range(FICHAS_POR_COLOR)] for par in ((1, 0), (3, 2))]


def _ruta(color: int) -> list[int]:
    anillo = [(COLORES[color].salida - 1 + p) % ANILLO for p in range(PASILLO)]
    pasillo = [ANILLO + color * _LARGO_PASILLO + p for p in range(_LARGO_PASILLO)]
    return [*anillo, *pasillo, FUERA, FUERA]  # the goal, then home as index -1


# The cell of each position, by seat and piece.
RUTAS = [[_ruta(color) for color in colores] for colores in COLOR_DE]
# Whether a lone piece on the cell can be eaten by one that lands there.
EXPUESTA = [celda < ANILLO and celda + 1 not in SEGURAS for celda in range(FUERA + 1)]


def nombre_de_ficha(asiento: int, ficha: int) -> str:
    return f"ficha {COLORES[COLOR_DE[asiento][ficha]].femenino}"


def lugar(asiento: int, ficha: int, posicion: int) -> str:
    """«la casilla 30», «la meta»."""
    if posicion == CASA:
        return "la casa"
    if posicion == META:
        return "la meta"
    if posicion >= PASILLO:
        return f"la casilla {posicion - PASILLO + 1} del pasillo"
    return f"la casilla {RUTAS[asiento][ficha][posicion] + 1}"


def es_segura(asiento: int, ficha: int, posicion: int) -> bool:
    return RUTAS[asiento][ficha][posicion] + 1 in SEGURAS


def plano(fichas: int) -> dict[str, Any]:
    """The board for the view. An arm has columns -1 to 1, and rows from 0 at the edge to 7."""
    celdas: list[dict[str, Any]] = []
    for numero in range(1, ANILLO + 1):
        brazo, puesto = divmod((numero + 8) % ANILLO, _BRAZO)
        columna = (puesto > 8) - (puesto < 8)
        fila = max(abs(puesto - 8) - 1, 0)
        celdas.append(
            {"numero": numero, "brazo": brazo, "columna": columna, "fila": fila, "segura": numero in SEGURAS}
        )
    celdas += [
        {"numero": None, "brazo": brazo, "columna": 0, "fila": fila + 1, "segura": False}
        for brazo in range(len(COLORES))
        for fila in range(_LARGO_PASILLO)
    ]
    return {
        "celdas": celdas,
        "colores": [
            {"nombre": color.nombre, "tono": color.tono, "ruta": _ruta(i)[:META]}
            for i, color in enumerate(COLORES)
        ],
        "fichas": [colores[:fichas] for colores in COLOR_DE],
    }
