"""Renders the menu's covers: python3.11 blender/portadas.py --help"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from blender.kit import orden

if TYPE_CHECKING:
    from blender.kit.lamina import Lamina

PARTES = {"portadas": ["clue", "parques", "parchis", "dados", "mancala", "cajas"]}


def laminas(_parte: str, ids: list[str]) -> list[Lamina]:
    from blender.bodegones import portada

    return [portada(i) for i in ids]


if __name__ == "__main__":
    orden.cumplir(orden.leer("Dibuja las portadas del menú.", "portadas", PARTES), laminas)
