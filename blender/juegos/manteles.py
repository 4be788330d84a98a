"""Each game's tablecloth, as a tile that repeats. They keep to close tones, so that the board stands out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from ..kit import curvas
from ..kit.lamina import Lamina
from ..kit.obra import Obra
from ..kit.pliego import desde_arriba
from ..kit.telas import claro, luz, mezcla
from .mancala import azahar, hoja

LADO = 4
CORRIDO = 0.34  # so that the tile is not cut along an edge of its own pattern


def _fiesta(o: Obra) -> None:
    """Confetti and streamers."""
    tela = "#fbe7b6"
    o.cojin((0, 0, -0.1), (LADO, LADO, 0.1), tela, radio=0.001)
    tonos = [mezcla(color, tela, 0.42) for color in ("#ee7f6a", "#4fb8ad", "#ffffff", "#b48ad8", "#f2a52e")]
    for n, (i, j) in enumerate(np.ndindex(4, 4)):
        lugar = (i - 1.75 + j % 2 / 2 + o.azar.uniform(-0.15, 0.15), j - 1.5 + o.azar.uniform(-0.2, 0.2))
        with o.en(lugar, o.azar.uniform(0, 360)):
            if n % 3 == 0:
                o.recorte((0, 0, 0), curvas.estrella(0.2), 0.04, tonos[n % 5])
            elif n % 3 == 1:
                o.cilindro((0, 0, 0), 0.11, 0.04, tonos[n % 5])
            else:
                o.tubo([(0.13 * k - 0.26, 0.06 * (-1) ** k, 0.01) for k in range(5)], 0.03, tonos[n % 5])


def _cafetal(o: Obra) -> None:
    """Quilted green, with coffee flowers."""
    tela = "#cfe0b0"
    o.cojin((0, 0, -0.1), (LADO, LADO, 0.1), tela, radio=0.001)
    for x, y in np.ndindex(2, 2):
        with o.en((2 * x - 1, 2 * y - 1)):
            for lado in (-1, 1):
                o.puntadas([(-1, lado), (1, -lado)], "#f4f8e2", paso=0.2, radio=0.018)
    for n, lugar in enumerate(((0, 1), (-2, -1), (0, -1), (-2, 1))):
        with o.en(lugar, 70 * n + 20):
            for giro in (0, 150) if n < 2 else ():
                with o.en(giro=giro):
                    hoja(o, 0.52, "#a5c888")
            azahar(o, 0.2 if n < 2 else 0.13)


def _retazos(o: Obra) -> None:
    """Patchwork."""
    o.cojin((0, 0, -0.2), (LADO, LADO, 0.16), "#c9b9df", radio=0.001)
    for n, (x, y) in enumerate(np.ndindex(2, 2)):
        tela = ("#ddd0ef", "#e9dcf0", "#eee0ee", "#d8d3f0")[n]
        with o.en((2 * x - 1, 2 * y - 1)):
            o.cojin((0, 0, -0.08), (1.99, 1.99, 0.08), tela, radio=0.06)
            o.puntadas(curvas.rectangulo(1.76, 1.76, 0.05), "#fffaf4", paso=0.2, radio=0.016, cerrada=True)
            for i, j in np.ndindex(3, 3):
                lugar = (0.52 * (i - 1), 0.52 * (j - 1), 0)
                if n == 0:
                    o.cilindro(lugar, 0.07, 0.015, claro(tela, 0.6))
                elif n == 3 and (i + j) % 2 == 0:
                    o.recorte(lugar, curvas.estrella(0.14, 4, 0.4), 0.015, claro(tela, 0.6))


def _paseo(o: Obra) -> None:
    """Sky-blue gingham, with daisies."""
    for x, y in np.ndindex(8, 8):
        tela = ("#f3f4ec", "#dbe9ee", "#c3dcec")[x % 2 + y % 2]
        o.cojin((x / 2 - 1.75, y / 2 - 1.75, -0.1), (0.5, 0.5, 0.1), tela, radio=0.001)
    for n in range(4):
        o.puntadas([(-2, n - 1.25), (2, n - 1.25)], "#f8fbfb", paso=0.25, radio=0.012)
    for lugar in ((-1.25, 0.75), (0.75, -1.25)):
        with o.en(lugar, o.azar.uniform(0, 72)):
            azahar(o, 0.24)


def _noche(o: Obra) -> None:
    """Night, with stars and candles."""
    tela = "#3b2d5c"
    o.cojin((0, 0, -0.1), (LADO, LADO, 0.1), tela, radio=0.001)
    for x, y in ((-1.0, 0.75), (1.0, -1.25)):
        with o.en((x, y)):
            for n in range(12):
                o.cilindro(
                    (0, 0.42, 0),
                    0.62 - 0.045 * n,
                    0.001 * (n + 1),
                    mezcla(tela, "#c98a5a", 0.004 * n * n + 0.02),
                )
            o.cojin((0, -0.04, 0.02), (0.2, 0.56, 0.1), "#d9c3ae", radio=0.05)
            o.cojin((0, -0.34, 0.02), (0.46, 0.11, 0.14), "#b98a3f", radio=0.05)
            llama = curvas.suave([(0, 0.34), (-0.085, 0.12), (0, 0), (0.085, 0.12)], cerrada=True)
            o.recorte((0, 0.28, 0.02), llama, 0.03, luz("#ffb23e"))
            o.recorte((0, 0.31, 0.05), llama * 0.5, 0.02, luz("#fff0b8"))
    for x, y, radio in (
        (1, 1.1, 0.2),
        (-1, -0.9, 0.2),
        (0.1, 0.1, 0.1),
        (1.8, 0.2, 0.12),
        (0.2, 1.7, 0.1),
        (-0.2, -1.6, 0.12),
        (-1.8, -1.7, 0.1),
        (-1.7, -0.2, 0.07),
    ):
        o.recorte((x, y, 0), curvas.estrella(radio, 4, 0.38), 0.03, "#8f7bb5" if radio < 0.15 else "#c9a862")


MANTELES = {"dados": _fiesta, "mancala": _cafetal, "cajas": _retazos, "parchis": _paseo, "clue": _noche}


def _repetir(o: Obra, motivo: Callable[[Obra], None]) -> None:
    """With its eight neighbours, so that shapes and shadows run on across the edges."""
    for x, y in np.ndindex(3, 3):
        o.azar.seed(o.nombre)
        with o.en((LADO * (x - 1) + CORRIDO, LADO * (y - 1) + CORRIDO)):
            motivo(o)


def mantel(carpeta: str) -> Lamina:
    lamina = desde_arriba(carpeta, (LADO, LADO), 96, partial(_repetir, motivo=MANTELES[carpeta]))
    return replace(lamina, alfa=False, grano=2.2, calidad=72)
