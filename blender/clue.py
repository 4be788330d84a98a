"""Renders the art of ¿Quién fue?: python3.11 blender/clue.py --help"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from blender.kit import orden
from reglas.clue.cartas import ARMAS, SOSPECHOSOS
from reglas.clue.plano import CUARTOS

if TYPE_CHECKING:
    from blender.kit.lamina import Lamina

PARTES = {
    "tablero": [],
    "sospechosos": list(SOSPECHOSOS),
    "armas": list(ARMAS),
    "cuartos": [*CUARTOS, "sotano"],
}


def laminas(parte: str, ids: list[str]) -> list[Lamina]:
    if parte == "sospechosos":
        from blender.elenco.sospechosos import sospechoso

        return [sospechoso(i) for i in ids]
    if parte == "armas":
        from blender.elenco.armas import arma

        return [arma(i) for i in ids]
    from blender.casona.tablero import cuarto, tablero

    return [tablero()] if parte == "tablero" else [cuarto(i) for i in ids]


if __name__ == "__main__":
    descripcion = "Dibuja el tablero, los sospechosos y las armas. «cuartos» da pruebas de cada cuarto solo."
    orden.cumplir(orden.leer(descripcion, "clue", PARTES, pruebas=["cuartos"]), laminas)
