"""Renders the art of Parchís and Parqués: python3.11 blender/parchis.py --help"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from blender.kit import orden
from reglas.parchis.tablero import COLORES

if TYPE_CHECKING:
    from blender.kit.lamina import Lamina

NOMBRES = [color.nombre for color in COLORES]
PARTES = {"tablero": [], "casas": NOMBRES, "carceles": NOMBRES, "fichas": [], "cercas": []}


def laminas(parte: str, ids: list[str]) -> list[Lamina]:
    from blender.colcha import casas, fichas, tablero

    if ids:
        return [(casas.casa if parte == "casas" else casas.carcel)(i) for i in ids]
    return {"tablero": [tablero.tablero()], "fichas": fichas.fichas(), "cercas": fichas.cercas()}[parte]


if __name__ == "__main__":
    descripcion = "Dibuja el tablero, las casas, las cárceles, las fichas y las cercas."
    orden.cumplir(orden.leer(descripcion, "parchis", PARTES), laminas)
