"""Renders the art of Mancala: python3.11 blender/mancala.py --help"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from blender.kit import orden

if TYPE_CHECKING:
    from blender.kit.lamina import Lamina

PARTES: dict[str, list[str]] = {"tablero": [], "semillas": []}


def laminas(parte: str, ids: list[str]) -> list[Lamina]:
    from blender.juegos import mancala

    return [mancala.tablero() if parte == "tablero" else mancala.semillas()]


if __name__ == "__main__":
    orden.cumplir(orden.leer("Dibuja la tabla de Mancala y sus semillas.", "mancala", PARTES), laminas)
