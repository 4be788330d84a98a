"""The cellar, where Don Cuervo was found. Nobody walks here, so all of its floor is scenery."""

from itertools import pairwise

import numpy as np

from reglas.clue.plano import Caja

from ...kit import curvas
from ...kit.obra import ORIGEN, Obra
from ...kit.telas import ORO, brillo, liso, luz, mezcla
from .. import enseres as e
from .. import superficies
from ..enseres import AMARILLO, CAOBA, CREMA, GRIS, MADERA, NEGRO, ROSA
from ..sala import SESGO, Mueble, Sala

TIZA = luz("#e9e6e4")


def suelo(o: Obra, caja: Caja) -> None:
    superficies.base(o, caja, "#262335")
    for x, y, largo in superficies.hiladas(o, caja.ancho, 8, 0.5, 0.8):
        superficies.losa(o, x, y, largo - 0.02, 0.48, superficies.matiz(o, "#524c66", 0.08), 0.11)


def escaleras(o: Obra) -> None:
    """Seen from the side, climbing to the left: a staircase's profile is known at a glance."""
    for i in range(6):
        alto, x = 1.56 - 0.26 * i, 0.3 * i
        o.cojin((x, 0, 0), (0.31, 0.62, alto - 0.04), mezcla("#77738f", "#5c5875", i % 2), radio=0.03)
        o.cojin(
            (x + 0.01, 0, alto - 0.06), (0.35, 0.66, 0.07), mezcla("#e3b575", "#b07f4c", i / 5), radio=0.03
        )
        o.tubo([(x, -0.28, alto), (x, -0.28, alto + 0.5)], 0.02, CAOBA)
    o.tubo([(-0.08, -0.28, 2.13), (1.56, -0.28, 0.71)], 0.04, CAOBA)


def silueta(o: Obra) -> None:
    """A crow in a top hat, with its wings spread."""
    ala = [(0.25, 0.25), (0.6, 0.3), (1.0, 0.26), (0.84, 0.1), (0.88, -0.02), (0.68, -0.04), (0.66, -0.17)]
    ala += [(0.48, -0.11), (0.33, -0.14), (0.3, -0.38), (0.17, -0.54), (0.27, -0.82), (0.09, -0.76)]
    cabeza = [
        (-0.17, 0.36),
        (-0.25, 0.55),
        (-0.2, 0.74),
        (0.16, 0.76),
        (0.25, 0.68),
        (0.55, 0.62),
        (0.24, 0.5),
    ]
    contorno = [*cabeza, (0.15, 0.36), *ala, (0, -0.88), *((-x, y) for x, y in reversed(ala)), cabeza[0]]
    with o.en(escala=(1, 1, 0.3)):
        o.tubo(contorno, 0.03, TIZA)
        sombrero = [(-0.34, 0.79), (0.3, 0.81), (0.17, 0.81), (0.19, 1.1), (-0.22, 1.09), (-0.19, 0.8)]
        for tramo in pairwise(sombrero):
            o.tubo(tramo, 0.03, TIZA)
        for lado in (-1, 1):
            o.tubo([(-0.04, 0.58 - 0.055 * lado), (0.07, 0.58 + 0.055 * lado)], 0.02, TIZA)
            for dedo in ((0.62, -0.62), (0.62, -0.78), (0.48, -0.8), (0.28, -0.42)):
                o.tubo([(lado * 0.48, -0.64), (lado * dedo[0], dedo[1])], 0.022, TIZA)


def sobre(o: Obra) -> None:
    o.cojin(ORIGEN, (1.3, 0.88, 0.06), "#e9cf98", radio=0.05, hilo="#a8783f")
    for lado in (-1, 1):
        e.trazo(o, [(lado * 0.58, -0.38), (lado * 0.12, 0)], 0.011, "#a8783f", 2)
    o.recorte((0, 0, 0.06), [(-0.63, 0.42), (0, -0.14), (0.63, 0.42)], 0.035, "#f9e9c2")
    lacre = curvas.suave(curvas.estrella(0.21, 7, 0.88), cerrada=True, pasos=2)
    o.recorte((0, -0.08, 0.09), lacre, 0.04, brillo("#c4262b"))
    with o.en((0, -0.08, 0.12)):
        e.trazo(o, [(-0.06, 0.06), (0, 0.115), (0.06, 0.06), (0.005, 0), (0, -0.035)], 0.02, AMARILLO)
        e.disco(o, 0, -0.105, 0.024, AMARILLO)


def velas(o: Obra) -> None:
    o.cilindro(ORIGEN, 0.27, 0.03, "#8a5a2c")
    for x, y, alto in ((-0.17, -0.02, 0.36), (0, 0.06, 0.56), (0.17, -0.06, 0.24)):
        with o.en((x, y, 0.02)):
            e.vela(o, alto, 0.072)


def telarana(o: Obra) -> None:
    """A quarter of a web, spreading down and left from the origin."""
    radios = curvas.arco(1, 1, 180, 270, 5)
    for punta in radios:
        o.tubo([(0, 0), punta], 0.011, luz("#cfd0e0"))
    for r in (0.28, 0.5, 0.72, 0.92):
        for a, b in pairwise(radios):
            o.tubo([a * r, (a + b) * r * 0.44, b * r], 0.009, luz("#cfd0e0"))


def arana(o: Obra) -> None:
    e.trazo(o, [(0, 0), (0, 0.5)], 0.007, luz("#cfd0e0"))
    o.bola(ORIGEN, 0.085, "#16121a")
    for lado in (-1, 1):
        for y in (-0.09, -0.03, 0.03, 0.09):
            e.trazo(o, [(0, 0), (lado * 0.13, y + 0.04), (lado * 0.19, y * 1.4 - 0.02)], 0.011, "#16121a")
        o.bola((lado * 0.03, -0.05, 0.07), 0.022, luz(CREMA))


def barril(o: Obra) -> None:
    with o.en(escala=(1, 0.7, 1)):

        def duelas(x: float, y: float, _z: float) -> str:
            return (MADERA, "#ad743f")[int((np.arctan2(y, x) + np.pi) * 6 / np.pi) % 2]

        o.torno(ORIGEN, curvas.suave([(0.27, 0), (0.35, 0.4), (0.28, 0.8)]), duelas)
        for z, radio in ((0.16, 0.315), (0.6, 0.33), (0.8, 0.275)):
            o.aro((0, 0, z), radio, 0.025, "#3c3a48")


def botellas(o: Obra) -> None:
    o.cojin(ORIGEN, (0.9, 0.3, 0.42), CAOBA, radio=0.03, hilo=MADERA)
    perfil = [(0.07, 0), (0.075, 0.02), (0.075, 0.3), (0.028, 0.42), (0.028, 0.58)]
    for x, color in ((-0.27, "#2f9a5a"), (0, "#a82858"), (0.27, "#2f9a5a")):
        o.torno((x, 0, 0.42), perfil, brillo(color))
        o.cojin((x, -0.07, 0.5), (0.09, 0.02, 0.15), CREMA)
        o.bola((x, 0, 1.02), 0.032, ORO)


def raton(o: Obra) -> None:
    o.tubo([(0.05, 0, 0.08), (-0.16, 0, 0.05)], (0.1, 0.025), "#c5c2c9")
    o.bola((-0.19, 0, 0.05), 0.022, ROSA)
    o.bola((-0.1, -0.04, 0.09), 0.014, NEGRO)
    for x in (-0.07, 0.02):
        o.bola((x, 0.04, 0.19), (0.048, 0.04, 0.04), ROSA)
    e.trazo(o, [(0.14, 0), (0.26, -0.04), (0.3, 0.08), (0.4, 0.1)], 0.012, ROSA)
    o.recorte((-0.42, 0, 0), [(-0.12, -0.08), (0.12, -0.08), (-0.08, 0.1)], 0.11, AMARILLO)


def pluma(o: Obra) -> None:
    o.bola((0, 0, 0.02), (0.2, 0.06, 0.02), "#131018")
    e.trazo(o, [(-0.29, -0.01), (0.14, 0)], 0.008, liso(GRIS), 1)


SALA = Sala(
    suelo,
    "#2c2940",
    superficies.ladrillos("#5d5878"),
    [
        Mueble(escaleras, 0.38, 1.65),
        Mueble(silueta, 2.4, 2.68, 0.005, giro=-14, escala=0.98),
        Mueble(sobre, 4.55, 2.75, giro=8),
        Mueble(velas, 3.72, 1.85),
        Mueble(velas, 0.72, 2.6),
        Mueble(velas, 5.45, 3.4, escala=0.85),
        Mueble(botellas, 2.85, 1.2),
        Mueble(barril, 4.5, 1.35),
        Mueble(barril, 5.3, 1.8, escala=0.9),
        Mueble(telarana, 5.84, 0.2 + 1.5 * SESGO, 1.5),
        Mueble(telarana, 0.16, 3.8, 0.1, giro=180, escala=0.85),
        Mueble(arana, 3.75, 1.3, 0.9),
        Mueble(raton, 4.15, 3.5),
        Mueble(pluma, 1.4, 3.3, giro=40),
        Mueble(pluma, 3.45, 3.15, giro=-60),
    ],
    bombillos=[(3.72, 2.5, 0.95, 24), (0.9, 3.2, 0.95, 24), (5.3, 3.75, 0.9, 9)],
)
