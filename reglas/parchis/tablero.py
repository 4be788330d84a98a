"""The board: its squares, and the route of each colour over them.

A *position* is how far a piece has come on its own route. A *cell* is a place on the board:
0 to 67 are the ring's squares 1 to 68, then come the four corridors. A *pieza* numbers a piece
among all those of the table, seat after seat; a *ficha*, among those of its seat.
"""

from __future__ import annotations

from functools import cache
from typing import Any, NamedTuple

CASA = -1
PASILLO = 64  # the first position of a corridor
META = 71
ANILLO = 68
SEGURAS = (5, 12, 17, 22, 29, 34, 39, 46, 51, 56, 63, 68)
FICHAS_POR_COLOR = 4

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
    Color("amarillo", "amarilla", "#e9b02c", 5),
    Color("azul", "azul", "#5b8fd6", 22),
    Color("verde", "verde", "#62ab45", 39),
    Color("rosado", "rosada", "#e86a8a", 56),
)
# Each seat's colours, by how many seats there are and how many colours each has.
_REPARTOS = {
    (2, 1): [[1], [3]],
    (2, 2): [[1, 0], [3, 2]],
    (3, 1): [[1], [2], [3]],
    (4, 1): [[1], [2], [3], [0]],
}


def _ruta(color: int) -> list[int]:
    anillo = [(COLORES[color].salida - 1 + p) % ANILLO for p in range(PASILLO)]
    pasillo = [ANILLO + color * _LARGO_PASILLO + p for p in range(_LARGO_PASILLO)]
    return [*anillo, *pasillo, FUERA, FUERA]  # the goal, then home as index -1


# The cell of each position, by colour.
RUTAS = [_ruta(color) for color in range(len(COLORES))]
# Whether a piece on the cell can be eaten by one that lands there.
EXPUESTA = [celda < ANILLO and celda + 1 not in SEGURAS for celda in range(FUERA + 1)]


class Formacion:
    """Who has which pieces, and who plays with whom: all that the options settle."""

    def __init__(self, asientos: int, colores: int, parejas: bool, rapido: bool) -> None:
        self.asientos, self.colores, self.parejas, self.rapido = asientos, colores, parejas, rapido
        self.por_asiento = cuantas = colores * FICHAS_POR_COLOR
        self.bandos = [[0, 2], [1, 3]] if parejas else [[asiento] for asiento in range(asientos)]
        self.bando_de = [asiento % len(self.bandos) for asiento in range(asientos)]
        # By seat.
        self.piezas = [list(range(a * cuantas, (a + 1) * cuantas)) for a in range(asientos)]
        # By side.
        self.propias = [[pieza for a in bando for pieza in self.piezas[a]] for bando in self.bandos]
        self.rivales = [[p for p in range(asientos * cuantas) if p not in mias] for mias in self.propias]
        self.para_ganar = len(self.propias[0]) // (2 if rapido else 1)
        # By piece.
        self.color = [c for suyos in _REPARTOS[asientos, colores] for c in suyos for _ in range(4)]
        self.rutas = [RUTAS[color] for color in self.color]
        self.asiento = [pieza // cuantas for pieza in range(asientos * cuantas)]
        self.bando = [self.bando_de[asiento] for asiento in self.asiento]

    def siguiente(self, asiento: int) -> int:
        return (asiento + 1) % self.asientos

    def nombre(self, pieza: int) -> str:
        return f"ficha {COLORES[self.color[pieza]].femenino}"

    def es_segura(self, pieza: int, posicion: int) -> bool:
        return self.rutas[pieza][posicion] + 1 in SEGURAS


formacion = cache(Formacion)


def casas(asientos: int) -> list[str]:
    """The shade of each seat's first colour."""
    return [COLORES[suyos[0]].tono for suyos in _REPARTOS[asientos, 1]]


def plano(f: Formacion) -> dict[str, Any]:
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
            {"nombre": color.nombre, "tono": color.tono, "salida": color.salida, "ruta": RUTAS[i][:META]}
            for i, color in enumerate(COLORES)
        ],
        "fichas": [[f.color[pieza] for pieza in piezas] for piezas in f.piezas],
        "bandos": [list(bando) for bando in f.bandos],
        "para_ganar": f.para_ganar,
    }
