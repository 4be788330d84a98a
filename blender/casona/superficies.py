"""Floors, rugs and wallpapers. A floor's top is at height 0."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from reglas.clue.plano import Caja

from ..kit import curvas
from ..kit.obra import Obra
from ..kit.telas import claro, liso, oscuro

GRUESO = 0.04


def matiz(o: Obra, color: str, cuanto: float = 0.07) -> str:
    """No two cuts of felt are quite the same shade."""
    return o.azar.choice((claro, oscuro))(color, o.azar.uniform(0, cuanto))


def base(o: Obra, caja: Caja, color: str, z: float = -0.025) -> None:
    o.cojin(
        (caja.ancho / 2, 0.04 - caja.alto / 2, z - GRUESO),
        (caja.ancho, caja.alto - 0.08, GRUESO),
        color,
        radio=0.02,
    )


def losa(o: Obra, x: float, y: float, ancho: float, largo: float, color: str, radio: float = 0.04) -> None:
    o.cojin((x, y, -GRUESO), (ancho - 0.025, largo - 0.025, GRUESO), matiz(o, color), radio=radio)


def rejilla(caja: Caja, lado: float) -> Iterator[tuple[float, float, int]]:
    """The centre of each square of a grid over the room, and its colour on a chessboard."""
    for i in range(round(caja.ancho / lado)):
        for j in range(round(caja.alto / lado)):
            yield (i + 0.5) * lado, -(j + 0.5) * lado, (i + j) % 2


def baldosas(o: Obra, caja: Caja, lado: float, colores: Sequence[str], junta: str) -> None:
    base(o, caja, junta)
    for x, y, par in rejilla(caja, lado):
        losa(o, x, y, lado, lado, colores[par])


def hiladas(
    o: Obra, ancho: float, filas: int, paso: float, largo: float
) -> Iterator[tuple[float, float, float]]:
    """The centre (x, y) and length of each piece in staggered courses, going down from y = 0."""
    for fila in range(filas):
        cortes = np.arange(o.azar.uniform(0.3, 0.9) * largo, ancho - 0.25 * largo, largo)
        for a, b in zip([0, *cortes], [*cortes, ancho]):
            yield (a + b) / 2, -(fila + 0.5) * paso, b - a


def tablas(o: Obra, caja: Caja, color: str) -> None:
    base(o, caja, oscuro(color, 0.5))
    for x, y, largo in hiladas(o, caja.ancho, caja.alto * 3, 1 / 3, 1.7):
        losa(o, x, y, largo, 1 / 3, matiz(o, color, 0.12))
        for cabo in (x - largo / 2 + 0.09, x + largo / 2 - 0.09):
            o.puntadas([(cabo, y - 0.11), (cabo, y + 0.11)], oscuro(color, 0.35), paso=0.11, radio=0.01)


def parque(o: Obra, caja: Caja, colores: Sequence[str]) -> None:
    base(o, caja, oscuro(colores[0], 0.4))
    for x, y, par in rejilla(caja, 2 / 3):
        with o.en((x, y), 90 * par):
            for i in (-1, 0, 1):
                losa(o, 0, i * 2 / 9, 2 / 3, 2 / 9, colores[par])


def tapete(o: Obra, x: float, y: float, contorno: curvas.Puntos, colores: Sequence[str], hilo: str) -> None:
    """Layers of felt, each a little smaller than the one below."""
    medidas = np.ptp(contorno, axis=0)
    for i, color in enumerate(colores):
        capa = contorno * (1 - 0.26 * i / medidas)
        o.recorte((x, -y, 0.008 * i), capa, 0.016, color, hilo=None if i % 2 else hilo)


Papel = Callable[[Obra, float, float], None]


def _cada(ancho: float, paso: float) -> curvas.Puntos:
    cuantos = round(ancho / paso)
    return (np.arange(cuantos) + 0.5) * ancho / cuantos


def rayas(color: str) -> Papel:
    def empapelar(o: Obra, ancho: float, alto: float) -> None:
        for x in _cada(ancho, 0.3):
            o.cojin((x, alto / 2, 0), (0.13, alto, 0.012), color, radio=0.01)

    return empapelar


def estampado(color: str, motivo: curvas.Puntos) -> Papel:
    def empapelar(o: Obra, ancho: float, alto: float) -> None:
        for i, x in enumerate(_cada(ancho, 0.19)):
            for y in np.arange(0.18 + i % 2 * 0.14, alto - 0.05, 0.28):
                o.recorte((x, y, 0), motivo, 0.012, liso(color))

    return empapelar


def zocalo(color: str, paso: float, filas: int) -> Papel:
    """Square tiles or panels along the foot of the wall."""

    def empapelar(o: Obra, ancho: float, _alto: float) -> None:
        for x in _cada(ancho, paso):
            for fila in range(filas):
                medidas = (paso - 0.025, paso - 0.025, 0.03)
                o.cojin((x, (fila + 0.5) * paso, 0), medidas, matiz(o, color, 0.12), radio=0.03)

    return empapelar


def ladrillos(color: str) -> Papel:
    def empapelar(o: Obra, ancho: float, alto: float) -> None:
        for x, y, largo in hiladas(o, ancho, 4, alto / 4, 0.5):
            o.cojin(
                (x, alto + y, 0), (largo - 0.03, alto / 4 - 0.03, 0.04), matiz(o, color, 0.18), radio=0.04
            )

    return empapelar
