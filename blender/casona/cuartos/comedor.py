"""The dining room, with dinner on the table."""

from functools import partial

import numpy as np

from reglas.clue.plano import Caja

from ...kit import curvas
from ...kit.obra import ORIGEN, Obra
from ...kit.telas import ORO, PLATA, brillo, liso
from .. import enseres as e
from .. import superficies
from ..enseres import AMARILLO, AZUL, BLANCO, CAOBA, MADERA, NARANJA, ROJO, VERDE
from ..sala import Mueble, Sala, frente

MANTEL = 0.45


def suelo(o: Obra, caja: Caja) -> None:
    superficies.base(o, caja, "#f0d9b5")
    lados = curvas.arco(0.335, 0.335, 22.5, 337.5, 8) * 1.03
    for x, y, _ in superficies.rejilla(caja, 2 / 3):
        o.recorte((x, y, -0.04), lados, 0.04, superficies.matiz(o, "#cf7a52", 0.12))
        if x > 0.5 and y < -0.5:
            o.recorte((x - 1 / 3, y + 1 / 3, -0.04), curvas.ovalo(0.17, n=4), 0.04, "#3f8a8a")


def mesa_larga(o: Obra) -> None:
    e.patas(o, 3.6, 1.14, 0.3, CAOBA, 0.07)
    o.cojin((0, 0, 0.22), (4, 1.3, MANTEL - 0.22), "#fdf2dc", radio=0.08)
    o.cojin((0, 0, MANTEL - 0.012), (4.02, 0.36, 0.02), "#3f9a8f", radio=0.02, hilo=BLANCO)
    for x in np.linspace(-1.9, 1.9, 24):
        o.bola((x, -0.65, 0.23), (0.085, 0.02, 0.08), ROJO)


def puesto(o: Obra) -> None:
    e.disco(o, 0, 0, 0.2, brillo(AZUL))
    e.disco(o, 0, 0, 0.165, liso("#ffffff"), 1)
    o.bola((-0.05, 0.03, 0.06), (0.07, 0.075, 0.03), "#8a3524")
    o.bola((0.06, -0.02, 0.06), (0.05, 0.05, 0.03), AMARILLO)
    o.bola((-0.02, -0.08, 0.06), (0.06, 0.03, 0.025), VERDE)
    cubierto = liso("#6f7787")
    e.trazo(o, [(-0.27, -0.14), (-0.27, 0.05)], 0.013, cubierto)
    for dx in (-0.028, 0, 0.028):
        e.trazo(o, [(-0.27, 0.02), (dx - 0.27, 0.06), (dx - 0.27, 0.14)], 0.007, cubierto)
    o.tubo([(0.26, -0.14, 0.015), (0.26, 0.02, 0.015), (0.26, 0.13, 0.015)], (0.012, 0.022, 0.012), cubierto)


def pollo_asado(o: Obra) -> None:
    o.recorte(ORIGEN, curvas.ovalo(0.44, 0.25), 0.03, e.GRIS)
    for x, y in curvas.ovalo(0.33, 0.18, 10):
        o.bola((x, y, 0.04), (0.08, 0.06, 0.025), "#6fbf4a")
    o.bola((-0.04, 0, 0.13), (0.25, 0.16, 0.15), brillo("#c26a25"))
    for y in (-0.13, 0.1):
        o.tubo([(0.04, y, 0.15), (0.22, y, 0.25)], (0.095, 0.04), brillo("#ad561d"))
        o.tubo([(0.22, y, 0.25), (0.33, y, 0.33)], 0.02, BLANCO)
        for dy in (-0.022, 0.022):
            o.bola((0.34, y + dy, 0.34), 0.03, BLANCO)


def candelabro(o: Obra) -> None:
    o.torno(ORIGEN, [(0.1, 0), (0.03, 0.06), (0.025, 0.36)], ORO)
    o.tubo([(-0.17, 0, 0.34), (-0.12, 0, 0.2), (0.12, 0, 0.2), (0.17, 0, 0.34)], 0.022, ORO)
    for x in (-0.17, 0, 0.17):
        with o.en((x, 0, 0.34)):
            e.vela(o, 0.26, 0.036, ROJO)


def frutero(o: Obra) -> None:
    o.torno(ORIGEN, [(0.1, 0), (0.23, 0.12), (0.21, 0.13)], MADERA)
    for x, y, color in ((-0.12, -0.03, ROJO), (0.02, -0.1, NARANJA), (0.13, -0.02, "#9ccf45")):
        o.bola((x, y, 0.17), 0.08, color)
    with frente(o, (0, 0.06, 0.32)):
        o.bola(ORIGEN, (0.1, 0.125, 0.1), "#e9ac2f")
        for giro in (-35, 0, 35):
            with o.en((0, 0.1, 0), giro):
                o.bola((0, 0.09, 0), (0.028, 0.1, 0.02), VERDE)


def jarra(o: Obra) -> None:
    o.torno(ORIGEN, curvas.suave([(0.08, 0), (0.13, 0.13), (0.08, 0.3), (0.1, 0.38)]), brillo("#f08bb0"))
    o.cilindro((0, 0, 0.37), 0.08, 0.02, "#a82858")
    o.aro((0.14, 0, 0.22), 0.08, 0.02, brillo("#f08bb0"), (80, 0, 0))


def sopera(o: Obra) -> None:
    o.torno(ORIGEN, curvas.suave([(0.1, 0), (0.19, 0.08), (0.2, 0.17)]), brillo(AZUL))
    o.cilindro((0, 0, 0.16), 0.17, 0.02, NARANJA)
    o.tubo([(0.03, 0, 0.17), (0.2, 0.1, 0.33)], 0.02, PLATA)
    for x, y in curvas.ovalo(0.08, n=3):
        o.bola((x, y, 0.18), 0.025, VERDE)


def copa(o: Obra) -> None:
    o.torno(ORIGEN, [(0.05, 0), (0.012, 0.02), (0.012, 0.1), (0.055, 0.14), (0.06, 0.23)], brillo("#cfe6ee"))
    o.cilindro((0, 0, 0.22), 0.05, 0.015, "#a82858")


def vitrina(o: Obra) -> None:
    o.cojin(ORIGEN, (1.35, 0.14, 1.3), CAOBA, radio=0.04)
    with frente(o, (0, -0.07, 0)):
        e.placa(o, 0, 0.58, 1.2, 0.56, "#4a2a20")
        for x in (-0.31, 0.31):
            e.placa(o, x, 0.16, 0.56, 0.2, MADERA)
            o.bola((x, 0.17, 0.05), 0.032, ORO)
        for y in (0.45, 0.73):
            for x in (-0.43, -0.145, 0.145, 0.43):
                for capa, (radio, color) in enumerate(((0.115, BLANCO), (0.08, AZUL), (0.055, BLANCO)), 1):
                    e.disco(o, x, y + 0.01 * capa, radio, color, capa)
            e.placa(o, 0, y - 0.1, 1.22, 0.04, MADERA, 4)


def bodegon(o: Obra) -> None:
    with e.cuadro(o, 0.8, 0.52, "#39505a"):
        o.recorte((-0.08, 0.09, 0), curvas.arco(0.22, 0.22, 180, 360), 0.02, VERDE)
        o.recorte((-0.08, 0.1, 0.02), curvas.arco(0.18, 0.18, 180, 360), 0.02, ROJO)
        e.disco(o, 0.21, -0.08, 0.08, NARANJA, 1)


SALA = Sala(
    suelo,
    "#a83c48",
    superficies.estampado("#d9776f", curvas.estrella(0.055, 4)),
    [
        Mueble(vitrina, 5.12, 1.1, escala=0.95),
        Mueble(bodegon, 0.85, 1, 0.68),
        Mueble(partial(e.reloj, borde=MADERA), 3.72, 1, 0.8),
        *(Mueble(partial(e.silla, color="#3f9a8f"), x, 1.42, escala=0.95) for x in (1.6, 2.45, 3.3, 4.15)),
        Mueble(partial(e.silla, color="#3f9a8f"), 0.62, 2.05, giro=62),
        Mueble(partial(e.silla, color="#3f9a8f"), 5.12, 2.15, giro=-62),
        Mueble(mesa_larga, 2.87, 1.98),
        *(Mueble(puesto, x, y, MANTEL, escala=0.95) for x in (1.6, 2.45, 3.3, 4.15) for y in (1.56, 2.4)),
        *(Mueble(copa, x, 2.36, MANTEL) for x in (2.02, 3.72, 4.6)),
        Mueble(pollo_asado, 2.87, 2.04, MANTEL, escala=1.15),
        Mueble(candelabro, 2.03, 1.98, MANTEL),
        Mueble(frutero, 3.72, 2.0, MANTEL),
        Mueble(sopera, 1.25, 2.02, MANTEL),
        Mueble(jarra, 4.55, 2.0, MANTEL),
    ],
)
