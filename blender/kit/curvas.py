"""Outlines and paths, as arrays with a point in each row. Angles are in degrees."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Puntos = NDArray[Any]


def en_3d(puntos: ArrayLike, z: float = 0) -> Puntos:
    """The same points, with height `z` for those that have none."""
    p = np.asarray(puntos, float)
    return p if p.shape[-1] == 3 else np.concatenate([p, np.full((*p.shape[:-1], 1), z)], axis=-1)


def unitario(v: Puntos) -> Puntos:
    return np.asarray(v / np.maximum(np.linalg.norm(v, axis=-1, keepdims=True), 1e-12))


def arco(rx: float, ry: float, desde: float, hasta: float, n: int = 16) -> Puntos:
    return _arco_unitario(desde, hasta, n) * (rx, ry)


@cache
def _arco_unitario(desde: float, hasta: float, n: int) -> Puntos:
    a = np.radians(np.linspace(desde, hasta, n))
    return np.stack([np.cos(a), np.sin(a)], axis=1)


def ovalo(rx: float, ry: float | None = None, n: int = 32) -> Puntos:
    return arco(rx, rx if ry is None else ry, 0, 360, n + 1)[:-1]


def rectangulo(ancho: float, fondo: float, radio: float, n: int = 5) -> Puntos:
    """A rectangle about the origin, with round corners."""
    x, y = ancho / 2 - radio, fondo / 2 - radio
    centros = ((x, y), (-x, y), (-x, -y), (x, -y))
    return np.concatenate([arco(radio, radio, 90 * i, 90 * i + 90, n) + c for i, c in enumerate(centros)])


def estrella(radio: float, puntas: int = 5, valle: float = 0.5) -> Puntos:
    radios = np.tile([radio, radio * valle], puntas)
    return np.asarray(arco(1, 1, 90, 450, 2 * puntas + 1)[:-1] * radios[:, None])


def corazon(radio: float) -> Puntos:
    a = np.linspace(0, 2 * np.pi, 28, endpoint=False) + 0.11
    y = 13 * np.cos(a) - 5 * np.cos(2 * a) - 2 * np.cos(3 * a) - np.cos(4 * a)
    return np.asarray(np.stack([16 * np.sin(a) ** 3, y + 2], axis=1) * radio / 16)


def suave(puntos: ArrayLike, cerrada: bool = False, pasos: int = 5) -> Puntos:
    """A Catmull-Rom curve through the points, in any number of dimensions."""
    p = np.asarray(puntos, float)
    q = np.vstack([p[-1], p, p[:2]] if cerrada else [2 * p[0] - p[1], p, 2 * p[-1] - p[-2]])
    a, b, c, d = (q[i : len(q) - 3 + i, None] for i in range(4))
    t = np.linspace(0, 1, pasos, endpoint=False)[:, None]
    curva = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    curva = curva.reshape(-1, p.shape[1])
    return np.asarray(curva) if cerrada else np.vstack([curva, p[-1]])


def recorrido(puntos: Puntos) -> Puntos:
    """How far along the path each of its points lies."""
    return np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(puntos, axis=0), axis=1))])


def a_lo_largo(puntos: Puntos, distancias: ArrayLike) -> Puntos:
    andado = recorrido(puntos)
    return np.stack([np.interp(np.asarray(distancias), andado, eje) for eje in puntos.T], axis=-1)


def antihorario(contorno: ArrayLike) -> Puntos:
    p = np.asarray(contorno, float)
    q = np.roll(p, -1, axis=0)
    return p if (p[:, 0] * q[:, 1] - p[:, 1] * q[:, 0]).sum() > 0 else p[::-1]


def encoger(contorno: Puntos, cuanto: float) -> Puntos:
    """An anticlockwise outline, moved inwards."""
    lados = unitario(np.roll(contorno, -1, axis=0) - contorno)
    rumbo = unitario(lados + np.roll(lados, 1, axis=0))
    return np.asarray(contorno + cuanto * np.stack([-rumbo[:, 1], rumbo[:, 0]], axis=1))
