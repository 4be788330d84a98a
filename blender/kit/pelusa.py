"""Loose fibres over felt, which give a sprite its fuzzy rim."""

from zlib import crc32

import numpy as np

from .curvas import unitario
from .obra import Malla
from .telas import ACABADOS

FIBRAS_POR_PIXEL = 0.09


def pelusa(pieza: Malla, pixel: float, largo: float) -> Malla:
    """Flat-lying slivers on a piece's felt, `largo` pixels long where a pixel measures `pixel`."""
    inicios = np.cumsum(pieza.lados) - pieza.lados
    caras = np.flatnonzero((pieza.lados == 4) & (pieza.acabados == ACABADOS.index("fieltro")))
    a, b, c, d = (pieza.vertices[pieza.esquinas[inicios[caras] + i]] for i in range(4))
    normales = np.cross(c - a, d - b) / 2
    # Seeded by the piece's own make, so that it keeps its fibres when others are added around it.
    azar = np.random.default_rng(crc32(pieza.esquinas.astype("<i4").tobytes()))
    cuantas = np.linalg.norm(normales, axis=1) / pixel**2 * FIBRAS_POR_PIXEL + azar.random(len(caras))
    de = np.repeat(np.arange(len(caras)), cuantas.astype(int))
    n = len(de)
    u, v, subida, tramo, tono = azar.random((5, n, 1))
    raiz = (a[de] * (1 - u) + b[de] * u) * (1 - v) + (d[de] * (1 - u) + c[de] * u) * v
    normal = unitario(normales[de])
    rumbo = unitario(np.cross(normal, azar.normal(size=(n, 3))))
    lado = np.cross(normal, rumbo) * pixel * 0.3
    punta = raiz + (rumbo + normal * (0.1 + 0.4 * subida**2)) * pixel * largo * (0.5 + tramo)
    return Malla(
        np.stack([raiz + lado, raiz - lado + normal * pixel * 0.4, punta], axis=1).reshape(-1, 3),
        np.arange(3 * n),
        np.full(n, 3),
        np.minimum(pieza.colores[caras[de]] * (1 + 0.2 * tono) + 0.01, 1),
        np.full(n, ACABADOS.index("liso")),
    )
