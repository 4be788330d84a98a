"""The shop's tablecloths: square tiles that repeat, pale enough to read over."""

from collections.abc import Callable
from itertools import pairwise, product

import numpy as np

from ..kit import curvas
from ..kit.lamina import Camara, Lamina, Luces, Sol
from ..kit.obra import ORIGEN, Obra
from .costura import BLANCO, almohada, hoja

LADO = 4
LUCES = Luces(0.66, (Sol((-0.7, 0.5, 0.8), 1.9, "#fffaf2"),))


def _acolchar(o: Obra, hilo: str) -> None:
    o.puntadas([(0, 2, 0), (2, 0, 0), (0, -2, 0), (-2, 0, 0)], hilo, paso=0.236, radio=0.022, cerrada=True)


def _margaritas(o: Obra) -> None:
    _acolchar(o, BLANCO)
    for x, y, talla in ((0, 0, 1.2), (2, 2, 0.9)):
        with o.en((x, y, 0), 20 * x, talla):
            for giro in range(0, 360, 45):
                with o.en(giro=giro):
                    o.bola((0, 0.34, 0), (0.13, 0.24, 0.06), BLANCO)
            o.bola(ORIGEN, (0.17, 0.17, 0.11), "#f8d060")
            for giro in (70, 215):
                with o.en(giro=giro):
                    o.recorte((0, 0.45, 0), hoja(0.42, 0.24), 0.02, "#9cc78c")


def _cafetal(o: Obra) -> None:
    for x, y, giro in ((-1, 1, -35), (1, -1, 140)):
        with o.en((x, y, 0), giro):
            o.puntadas([(0, -0.8, 0.01), (0, 0.4, 0.01)], "#b98d62", radio=0.022)
            for alto, abre in ((0.3, 0), (-0.05, 58), (-0.05, -58)):
                o.recorte((0, alto, 0), hoja(0.66, 0.34), 0.04, "#a5c48a", abre, hilo=BLANCO)
            for dx, dy in ((-0.13, -0.3), (0.13, -0.36), (-0.03, -0.52)):
                o.bola((dx, dy, 0.02), (0.115, 0.115, 0.08), "#e88b7a")
    for x, y in ((1, 1), (-1, -1)):
        with o.en((x, y, 0), 40 * x):
            for lado in (-1, 1):
                o.bola((0.06 * lado, 0, 0), (0.07, 0.17, 0.06), "#cba47e")


def _estrellas(o: Obra) -> None:
    estrella = curvas.suave(curvas.estrella(0.42, valle=0.55), True, 3)
    for x, y, talla in ((-1, 1, 1.15), (0.9, 1.3, 0.5), (-1.1, -0.9, 0.6)):
        with o.en((x, y, 0), 30 * talla, talla), o.en(giro=(-90, 0, 0)):
            almohada(o, estrella, 0.1, "#fde9a4")
    for dx, dy, radio in ((-0.34, 0, 0.22), (0, 0.1, 0.32), (0.36, 0, 0.24)):
        o.bola((1 + dx, dy - 1, 0), (radio * 1.15, radio, 0.09), BLANCO)
    for x, y in ((0, 0.1), (1.7, 0.3), (-0.2, -1.7), (-1.8, -0.1), (0, 1.8)):
        o.bola((x, y, 0), (0.055, 0.055, 0.03), BLANCO)


def _mochila(o: Obra) -> None:
    rombo = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)], float)
    for x, colores in ((-1, ("#f6b9a0", BLANCO, "#9fd6d0")), (1, ("#9fd6d0", BLANCO, "#f4b3c8"))):
        for i, color in enumerate(colores):
            o.recorte(
                (x, 1, 0), rombo * (0.88 - 0.29 * i), 0.03 + 0.025 * i, color, hilo=None if i else BLANCO
            )
    for y, color in ((-0.6, "#f7d684"), (-1, "#f4b3c8"), (-1.4, "#c9b6e8")):
        zigzag = [(x, y + 0.2 * (-1) ** i, 0) for i, x in enumerate(np.linspace(-2, 2, 9))]
        for tramo in pairwise(zigzag):
            o.tubo(tramo, 0.07, color)


MANTELES: dict[str, tuple[str, Callable[[Obra], None]]] = {
    "margaritas": ("#d6e8c4", _margaritas),
    "cafetal": ("#f4e6cb", _cafetal),
    "estrellas": ("#cbd8f3", _estrellas),
    "mochila": ("#fbeedb", _mochila),
}


def mantel(nombre: str) -> Lamina:
    fondo, bordar = MANTELES[nombre]

    def modelar(o: Obra) -> None:
        o.cojin((0, 0, -0.2), (4 * LADO, 4 * LADO, 0.2), fondo)
        # Its neighbours too, so that shadows cross the seams.
        for x, y in product((-LADO, 0, LADO), repeat=2):
            with o.en((x, y, 0)):
                bordar(o)

    camara = Camara(ORIGEN, LADO, elevacion=90)
    ruta = f"ropero/mantel_{nombre}"
    return Lamina(
        ruta, (320, 320), modelar, camara, LUCES, alfa=False, pelusa=0, grano=2.6, lados=16, calidad=80
    )
