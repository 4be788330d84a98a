"""The TV room, with the match on."""

from functools import partial

import numpy as np

from reglas.clue.plano import Caja

from ...kit import curvas
from ...kit.obra import ORIGEN, Obra
from ...kit.telas import brillo, liso, luz
from .. import enseres as e
from .. import matas, superficies
from ..enseres import AMARILLO, AZUL, BLANCO, CAOBA, CREMA, MADERA, NEGRO, ROJO, ROSA
from ..sala import Mueble, Sala, frente


def suelo(o: Obra, caja: Caja) -> None:
    superficies.base(o, caja, "#c9a3cf", 0)
    for x, y, par in superficies.rejilla(caja, 1):
        o.cojin((x, y, -0.03), (1, 1, 0.04), "#c9a3cf" if par else "#bb92c6", radio=0.03)
    with o.en((0, 0, 0.01)):
        colores = ("#ee8a5a", "#fbe3b5", "#5fb9b2", "#fbe3b5", "#f3b74c")
        superficies.tapete(o, 3.1, 2.55, curvas.ovalo(1.7, 0.9, 48), colores, BLANCO)


def sofa(o: Obra) -> None:
    e.sillon(o, "#2f86c4", 3, respaldo=1)


def almohadon(o: Obra, color: str = AMARILLO) -> None:
    with frente(o), o.en(giro=o.azar.uniform(-20, 20)):
        o.cojin((0, 0.12, 0), (0.33, 0.31, 0.16), color)
        o.recorte((0, 0.13, 0.16), curvas.corazon(0.09), 0.02, BLANCO)


def televisor(o: Obra) -> None:
    e.comoda(o, (1.4, 0.36, 0.32), CAOBA, 2, 1)
    o.cojin((0, 0.02, 0.32), (1.3, 0.2, 1.2), "#d98a4a", radio=0.09)
    with frente(o, (0, -0.08, 0.92)):
        o.cojin((-0.1, 0, 0), (0.98, 0.72, 0.04), NEGRO, radio=0.12)
        o.cojin((-0.1, 0.01, 0.03), (0.88, 0.62, 0.03), luz("#8fd8f5"), radio=0.09)
        o.cojin((-0.1, -0.15, 0.05), (0.88, 0.28, 0.02), luz("#55bd55"), radio=0.08)
        for tramo in (
            [(0.08, -0.04), (0.08, 0.18)],
            [(0.08, 0.18), (0.3, 0.18)],
            [(0.3, 0.18), (0.3, -0.04)],
        ):
            e.trazo(o, tramo, 0.013, luz(BLANCO), 3)
        e.disco(o, -0.3, 0.17, 0.052, luz("#b9744a"), 3)
        e.placa(o, -0.3, 0.04, 0.13, 0.15, luz(AMARILLO), 3)
        for pie in ((-0.37, -0.17), (-0.17, -0.1)):
            e.trazo(o, [(-0.3, -0.04), pie], 0.024, luz("#24459c"), 3)
        e.disco(o, -0.05, -0.06, 0.045, luz(BLANCO), 3)
        for y in (0.24, 0.06):
            e.disco(o, 0.51, y, 0.06, CREMA, 1)
        for y in (-0.12, -0.19, -0.26):
            e.trazo(o, [(0.45, y), (0.57, y)], 0.012, CAOBA)
    with frente(o, (0, 0.02, 1.52)):
        o.bola(ORIGEN, (0.1, 0.06, 0.1), NEGRO)
        for lado in (-1, 1):
            e.trazo(o, [(0, 0), (lado * 0.25, 0.27)], 0.016, NEGRO)
            o.bola((lado * 0.25, 0.27, 0), 0.035, ROJO)


def mesa_de_centro(o: Obra) -> None:
    e.mesa(o, 1.9, 0.6, 0.26, MADERA)


def _crispeta(o: Obra, x: float, y: float, z: float) -> None:
    for dx, dy in curvas.ovalo(0.028, n=3) @ np.diag([1, o.azar.choice((-1, 1))]):
        o.bola((x + dx, y + dy, z), 0.036, o.azar.choice((BLANCO, BLANCO, "#ffe28a")))


def crispetas(o: Obra) -> None:
    with frente(o):
        for i in range(7):
            a, b = (i - 3.5) / 3.5, (i - 2.5) / 3.5
            franja = [(0.18 * a, 0), (0.18 * b, 0), (0.27 * b, 0.44), (0.27 * a, 0.44)]
            o.recorte(ORIGEN, franja, 0.2 - abs(i - 3) * 0.015, (ROJO, BLANCO)[i % 2])
        for fila, cuantas in enumerate((5, 4, 3, 1)):
            for i in range(cuantas):
                _crispeta(o, (i - (cuantas - 1) / 2) * 0.115, 0.48 + 0.072 * fila, 0.2 - 0.04 * fila)
    for x, y in ((0.3, -0.12), (-0.29, -0.1)):
        _crispeta(o, x, y, 0.03)


def gaseosa(o: Obra) -> None:
    o.torno(ORIGEN, [(0.065, 0), (0.095, 0.34), (0.09, 0.35)], e.TURQUESA)
    o.cilindro((0, 0, 0.34), 0.1, 0.03, BLANCO)
    o.tubo([(0, 0, 0.35), (0.01, 0, 0.58), (0.1, 0, 0.66)], 0.016, ROJO)


def pizza(o: Obra) -> None:
    o.recorte(ORIGEN, np.vstack([curvas.arco(0.26, 0.24, 20, 325, 20), (0, 0)]), 0.04, "#ffd257")
    o.tubo(curvas.en_3d(curvas.arco(0.25, 0.23, 20, 325, 12), 0.03), 0.03, "#d9903f")
    for x, y in curvas.arco(0.135, 0.125, 55, 290, 5):
        e.disco(o, x, y, 0.04, ROJO, 1)


def pantuflas(o: Obra) -> None:
    for lado in (-1, 1):
        with o.en((lado * 0.11, 0, 0), lado * 10):
            o.bola((0, 0, 0.015), (0.095, 0.21, 0.025), ROJO)
            o.bola((0, 0.07, 0.03), (0.065, 0.115, 0.02), CREMA)
            o.bola((0, -0.09, 0.04), (0.098, 0.115, 0.06), ROJO)
            o.bola((0, -0.08, 0.11), 0.04, BLANCO)


def mando(o: Obra) -> None:
    o.cojin(ORIGEN, (0.34, 0.16, 0.06), NEGRO, radio=0.07)
    for lado in (-1, 1):
        o.bola((lado * 0.14, -0.06, 0.03), (0.06, 0.1, 0.04), NEGRO)
    o.recorte((-0.1, 0, 0.06), curvas.estrella(0.055, 4, 0.4), 0.015, liso(BLANCO))
    for x, y, color in ((0.08, -0.02, ROJO), (0.13, 0.025, AMARILLO)):
        o.bola((x, y, 0.06), 0.025, brillo(color))
    o.tubo([(0, 0.08, 0.02), (0.1, 0.25, 0.02), (-0.05, 0.42, 0.02), (0.05, 0.6, 0.02)], 0.011, NEGRO)


SALA = Sala(
    suelo,
    "#f7dfa5",
    superficies.estampado("#eda85c", curvas.ovalo(0.035, n=10)),
    [
        Mueble(sofa, 1.88, 1.42),
        Mueble(almohadon, 1.2, 1.4, 0.5),
        Mueble(partial(almohadon, color=ROSA), 2.55, 1.4, 0.5),
        Mueble(partial(e.gato, color="#8d8793"), 1.88, 1.6, 0.4),
        Mueble(e.lampara_de_pie, 0.48, 1.35),
        Mueble(televisor, 4.78, 1.52),
        Mueble(mesa_de_centro, 3.15, 2.32),
        Mueble(crispetas, 3.42, 2.36, 0.26, escala=1.15),
        Mueble(pizza, 2.6, 2.32, 0.26),
        Mueble(gaseosa, 3.93, 2.3, 0.26),
        Mueble(pantuflas, 1.55, 2.2, 0.03, escala=1.2),
        Mueble(mando, 4.65, 2.35, 0.04, escala=1.15),
        Mueble(partial(matas.palma, tiesto=AZUL), 5.42, 2.5, escala=0.9),
    ],
    trampilla=(0.68, 2.2),
    bombillos=[(0.55, 1.6, 0.85, 3)],
)
