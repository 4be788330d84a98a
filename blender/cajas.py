"""Renders the art of Puntos y Cajas: python3.11 blender/cajas.py --help"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from blender.kit import orden

if TYPE_CHECKING:
    from blender.kit.lamina import Lamina

PARTES = {"tableros": list("3456"), "piezas": []}


def laminas(parte: str, ids: list[str]) -> list[Lamina]:
    from blender.juegos import cajas

    return [cajas.tablero(int(lado)) for lado in ids] if parte == "tableros" else cajas.piezas()


if __name__ == "__main__":
    orden.cumplir(
        orden.leer("Dibuja la colcha de cada tamaño, la lana y los parches.", "cajas", PARTES), laminas
    )
