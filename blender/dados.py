"""Renders the die that every game uses: python3.11 blender/dados.py --help"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from blender.kit import orden

if TYPE_CHECKING:
    from blender.kit.lamina import Lamina

PARTES = {"caras": list("123456"), "giro": list("01234567")}


def laminas(parte: str, ids: list[str]) -> list[Lamina]:
    from blender import dado

    return [(dado.cara if parte == "caras" else dado.giro)(int(i)) for i in ids]


if __name__ == "__main__":
    orden.cumplir(orden.leer("Dibuja el dado: sus seis caras y su giro.", "dados", PARTES), laminas)
