"""Carved wood: a slab whose height and colour are given at every point of a grid."""

from collections.abc import Callable

import numpy as np

from .curvas import Puntos
from .obra import Obra
from .telas import lineal


def distancia(x: Puntos, y: Puntos, ancho: float, fondo: float, radio: float) -> Puntos:
    """How far each point lies outside a round-cornered rectangle about the origin; negative inside."""
    dx, dy = np.abs(x) - ancho / 2 + radio, np.abs(y) - fondo / 2 + radio
    afuera = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
    return np.asarray(afuera + np.minimum(np.maximum(dx, dy), 0) - radio)


def rampa(valor: Puntos, desde: float, hasta: float) -> Puntos:
    """Eases from 0 at `desde` to 1 at `hasta`."""
    t = np.clip((valor - desde) / (hasta - desde), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def ruido(x: Puntos, y: Puntos, semilla: int = 0) -> Puntos:
    """Smooth noise from 0 to 1, with bumps about one unit wide."""
    tabla = np.random.default_rng(semilla).random((64, 64))
    i, j = np.floor(x).astype(int), np.floor(y).astype(int)
    u, v = rampa(x - i, 0, 1), rampa(y - j, 0, 1)
    a, b, c, d = (tabla[(i + di) % 64, (j + dj) % 64] for dj in (0, 1) for di in (0, 1))
    return np.asarray((a + (b - a) * u) * (1 - v) + (c + (d - c) * u) * v)


def fundir(a: Puntos | str, b: Puntos | str, cuanto: Puntos) -> Puntos:
    """Between two colours, or grids of linear colours, point by point."""
    de, hacia = (np.array(lineal(c)) if isinstance(c, str) else c for c in (a, b))
    return np.asarray(de + (hacia - de) * cuanto[..., None])


def veta(x: Puntos, y: Puntos, clara: str, oscura: str) -> Puntos:
    """The colours of wood whose grain runs along y."""
    anillos = (x * 5.5 + 3.4 * ruido(x * 0.8, y * 0.33) + 0.35 * ruido(x * 3, y * 1.3, 1)) % 1
    lineas = anillos**2.5 * rampa(anillos, 1, 0.88)
    return fundir(clara, oscura, 0.5 * lineas + 0.3 * ruido(x * 42, y * 2.2, 2) + 0.2 * ruido(x, y * 0.4, 3))


def tallar(
    o: Obra,
    medidas: tuple[float, float, float],
    relieve: Callable[[Puntos, Puntos], tuple[Puntos, Puntos]],
    *,
    canto: float = 0.16,
    paso: float = 0.01,
) -> None:
    """A slab (width, depth, corner radius), its top at z = 0. `relieve(x, y)` gives heights and colours."""
    ancho, fondo, radio = medidas
    x, y = np.meshgrid(*(np.linspace(-lado / 2, lado / 2, round(lado / paso)) for lado in (ancho, fondo)))
    # The grid's corners are folded onto the outline.
    cx, cy = (np.clip(v, radio - lado / 2, lado / 2 - radio) for v, lado in ((x, ancho), (y, fondo)))
    pliegue = radio / np.maximum(np.hypot(x - cx, y - cy), radio)
    x, y = cx + (x - cx) * pliegue, cy + (y - cy) * pliegue
    z, colores = relieve(x, y)
    orilla = np.clip(1 + distancia(x, y, *medidas) / canto, 0, 1)
    o.piel(np.dstack([x, y, z + canto * (np.sqrt(1 - orilla**2) - 1)]), "#ffffff", tubular=False)
    o.piezas[-1] = o.piezas[-1]._replace(colores=colores[:-1, :-1].reshape(-1, 3))
