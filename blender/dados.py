"""Renders the die that every game uses, and the things of Dados Party: python3.11 blender/dados.py --help"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from blender.kit import orden

if TYPE_CHECKING:
    from blender.kit.lamina import Lamina

PARTES = {
    "caras": list("123456"),
    "giro": list("01234567"),
    "bandejas": ["baja", "ancha", "alta"],
    "piezas": [],
}


def laminas(parte: str, ids: list[str]) -> list[Lamina]:
    from blender import dado
    from blender.juegos import dados

    if parte == "bandejas":
        return [dados.forma(nombre) for nombre in ids]
    if parte == "piezas":
        return dados.piezas()
    return [(dado.cara if parte == "caras" else dado.giro)(int(i)) for i in ids]


if __name__ == "__main__":
    orden.cumplir(orden.leer("Dibuja el dado, las bandejas y la planilla.", "dados", PARTES), laminas)
