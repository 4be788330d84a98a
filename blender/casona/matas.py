"""Potted plants."""

from ..kit import curvas
from ..kit.obra import ORIGEN, Obra
from ..kit.telas import claro
from .enseres import AMARILLO, BARRO, ROSA, VERDE
from .sala import frente
from .superficies import matiz


def matera(o: Obra, color: str = BARRO) -> None:
    o.torno(ORIGEN, [(0.11, 0), (0.125, 0.02), (0.17, 0.28), (0.16, 0.29)], color)
    o.aro((0, 0, 0.29), 0.16, 0.035, claro(color, 0.15))
    o.cilindro((0, 0, 0.28), 0.15, 0.02, "#4a2d20")


def _hojas(o: Obra, angulos: range, largo: float, ancho: float, color: str = VERDE) -> None:
    for angulo in sorted(angulos, key=abs):
        with o.en(
            (0, 0, 0.02 + abs(angulo) / 900), angulo + o.azar.uniform(-6, 6), o.azar.uniform(0.85, 1.1)
        ):
            o.bola((0, largo * 0.58, 0), (ancho, largo * 0.45, 0.04), matiz(o, color, 0.3))
            o.tubo([ORIGEN, (0, largo * 0.45, 0.04), (0, largo * 0.85, 0.035)], 0.008, claro(color, 0.4))


def flor(o: Obra, x: float, y: float, color: str, radio: float = 0.05) -> None:
    for dx, dy in curvas.ovalo(radio, n=5):
        o.bola((x + dx, y + dy, 0.16), (radio * 0.75, radio * 0.75, 0.03), color)
    o.bola((x, y + 0.01, 0.19), radio * 0.6, "#8a4a20" if color == AMARILLO else AMARILLO)


def ramo(o: Obra, color: str) -> None:
    with frente(o):
        _hojas(o, range(-80, 81, 32), 0.28, 0.06, "#35863f")
        for x, y in ((-0.13, 0.22), (0.13, 0.23), (0, 0.36)):
            flor(o, x, y, color)


def florida(o: Obra, color: str = ROSA, tiesto: str = BARRO) -> None:
    matera(o, tiesto)
    with o.en((0, 0, 0.3)):
        ramo(o, color)


def palma(o: Obra, tiesto: str = BARRO) -> None:
    matera(o, tiesto)
    with frente(o, (0, 0, 0.3)):
        _hojas(o, range(-36, 37, 24), 0.58, 0.075, "#2f8044")
        with o.en((0, 0, 0.08)):
            _hojas(o, range(-60, 61, 40), 0.38, 0.07, "#62b34e")


def cactus(o: Obra) -> None:
    matera(o)
    with frente(o, (0, 0, 0.3)):
        o.tubo([ORIGEN, (0, 0.33, 0)], 0.075, "#3e9a68")
        o.tubo([(0, 0.1, 0), (0.14, 0.13, 0), (0.16, 0.27, 0)], 0.043, "#3e9a68")
        o.tubo([(0, 0.15, 0), (-0.14, 0.18, 0), (-0.16, 0.3, 0)], 0.043, "#3e9a68")
        o.puntadas([(0, 0.04, 0.075), (0, 0.34, 0.075)], "#eef5d0", paso=0.07, radio=0.009)
        o.bola((0, 0.42, 0.03), 0.04, ROSA)
