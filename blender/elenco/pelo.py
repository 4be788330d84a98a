"""Wool hair and hoods, about the middle of the dolls' head.

A place on the head is (azimuth, elevation) in degrees: (0, 0) is the nose, and (90, 0) the ear on the right.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ..kit import curvas
from ..kit.curvas import Puntos
from ..kit.obra import Obra
from ..kit.telas import claro, mezcla, oscuro
from .costura import a_cada_lado

RADIOS = np.array([1, 0.82, 0.86])


def sobre_la_cabeza(lugares: ArrayLike, alza: ArrayLike = 0) -> Puntos:
    azimut, elevacion = np.moveaxis(np.radians(np.asarray(lugares, float)), -1, 0)
    rumbo = [np.sin(azimut) * np.cos(elevacion), -np.cos(azimut) * np.cos(elevacion), np.sin(elevacion)]
    return np.asarray(np.stack(rumbo, axis=-1) * (RADIOS + np.asarray(alza)[..., None]))


def tono(o: Obra, color: str) -> str:
    """No two strands of wool are quite the same colour."""
    return mezcla(color, "#c98f5a", o.azar.uniform(0, 0.17))


def casco(o: Obra, color: str, frente: float = 42, nuca: float = -35) -> None:
    """The felt under the wool, down to an elevation at the forehead and another behind the ears."""
    azimuts = np.linspace(-180, 180, 48, endpoint=False)
    borde = np.interp(np.abs(azimuts), [0, 45, 75, 105, 180], [frente, frente - 8, 5, nuca, nuca])
    filas = [(0, -0.02), (0.02, 0.04), *((t, 0.06) for t in np.linspace(0.08, 0.99, 10))]
    o.piel(
        [sobre_la_cabeza(np.column_stack([azimuts, borde + (90 - borde) * t]), a) for t, a in filas], color
    )


def mechon(
    o: Obra, lugares: Sequence[Sequence[float]], radios: ArrayLike, color: str, alza: ArrayLike = 0.08
) -> None:
    o.tubo(sobre_la_cabeza(lugares, alza), radios, tono(o, color))


def por_la_mitad(o: Obra, color: str, raya: float = 0) -> None:
    """Strands from a parting, `raya` degrees off centre, swept over the temples and gathered by the ears."""
    casco(o, color)
    for lado in a_cada_lado(o):
        for i in range(7):
            camino = [
                (raya * lado + 2 + i * i * 0.8, 38 + 8.5 * i),
                (26 + raya * lado / 2 + 8 * i, 31 + 6 * i),
                (54 + 7 * i, 15 + 4.5 * i),
                (76 + 5 * i, -10),
            ]
            mechon(o, camino, [0.075, 0.1, 0.1, 0.07], color, 0.07 + 0.025 * (i % 2))


def orejas(o: Obra, piel: str) -> None:
    for _ in a_cada_lado(o):
        o.bola((0.99, -0.12, -0.17), (0.15, 0.1, 0.17), piel)
        o.bola((1.03, -0.19, -0.17), (0.065, 0.04, 0.085), mezcla(piel, "#d9605a", 0.35))


def capucha(o: Obra, color: str) -> None:
    """A hood that leaves the face bare, with a padded rim."""
    with o.en(giro=(96, 0, 0)):
        with o.en(escala=(1.14, 0.97, 0.95)):
            o.torno((0, 0, 0), curvas.arco(1, 1, -89, 28, 18), color)
        borde = curvas.en_3d(curvas.ovalo(0.96, 0.8, 40), 0.43)
        o.tubo(np.vstack([borde, borde[:1]]), 0.085, claro(color, 0.22), suave=False)
        o.puntadas(np.add(borde, (0, 0, 0.085)), oscuro(color, 0.3), cerrada=True, radio=0.015)
