"""Renders each game's tablecloth: python3.11 blender/manteles.py --help"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from blender.kit import orden

if TYPE_CHECKING:
    from blender.kit.lamina import Lamina

PARTES = {"manteles": ["dados", "mancala", "cajas", "parchis", "clue"]}


def laminas(parte: str, ids: list[str]) -> list[Lamina]:
    from blender.juegos.manteles import mantel

    return [mantel(carpeta) for carpeta in ids]


if __name__ == "__main__":
    orden.cumplir(orden.leer("Dibuja el mantel de cada juego.", "manteles", PARTES), laminas)
