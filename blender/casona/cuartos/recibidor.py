"""The hall, where the guests left their coats."""

from functools import partial

import numpy as np

from reglas.clue.plano import Caja

from ...kit import curvas
from ...kit.obra import ORIGEN, Obra
from ...kit.telas import ORO, brillo, claro, luz, oscuro
from .. import enseres as e
from .. import matas, superficies
from ..enseres import AMARILLO, AZUL, BLANCO, CAOBA, CREMA, MADERA, NEGRO, ROJO
from ..sala import Mueble, Sala, frente

ROBLE = "#a8622f"


def suelo(o: Obra, caja: Caja) -> None:
    superficies.baldosas(o, caja, 0.5, ("#f2ebdf", "#625c6e"), "#7c7580")
    superficies.tapete(o, 1.3, 1.72, curvas.ovalo(1.0, 0.66), ("#3f8f86", "#f3d9a0", "#f3d9a0"), CREMA)


def porton(o: Obra) -> None:
    verde = "#24805f"
    with frente(o):
        o.recorte(
            ORIGEN,
            np.vstack([curvas.arco(0.72, 0.42, 0, 180) + np.array([0, 0.9]), (-0.72, 0), (0.72, 0)]),
            0.1,
            CREMA,
            hilo=MADERA,
        )
        o.recorte((0, 0.95, 0.1), curvas.arco(0.56, 0.3, 0, 180), 0.02, luz("#ffd873"))
        for x, y in curvas.arco(0.56, 0.3, 36, 144, 4):
            e.trazo(o, [(0, 0.96), (x, 0.96 + y)], 0.015, CAOBA, 5)
        for lado in (-1, 1):
            o.cojin((lado * 0.29, 0.48, 0.1), (0.56, 0.88, 0.05), verde, radio=0.03)
            for y, alto in ((0.25, 0.24), (0.7, 0.32)):
                e.placa(o, lado * 0.31, y, 0.34, alto, claro(verde, 0.2), 6)
            o.bola((lado * 0.08, 0.48, 0.2), 0.048, ORO)
            o.aro((lado * 0.31, 0.7, 0.2), 0.065, 0.017, ORO)


def felpudo(o: Obra) -> None:
    o.cojin(ORIGEN, (1.1, 0.5, 0.04), "#d3a35a", hilo=CAOBA)
    o.recorte((0, 0, 0.04), curvas.corazon(0.14), 0.015, CAOBA)


def perchero(o: Obra) -> None:
    for x, y in curvas.arco(0.25, 0.2, 90, 330, 3):
        o.tubo([(0, 0, 0.25), (x * 0.6, y * 0.6, 0.08), (x, y, 0.04)], 0.038, ROBLE)
    o.tubo([(0, 0, 0.2), (0, 0, 2.15)], 0.042, ROBLE)
    with frente(o):
        o.bola((0, 1.54, 0), 0.065, ROBLE)
        for lado in (-1, 1):
            for y in (1.26, 1.0):
                e.trazo(o, [(0, y), (lado * 0.17, y + 0.02), (lado * 0.25, y + 0.14)], 0.026, ROBLE)
        with o.en((0.3, 1.38, 0.1), -22):
            o.bola(ORIGEN, (0.24, 0.045, 0.12), NEGRO)
            o.cojin((0, 0.11, 0), (0.26, 0.2, 0.1), NEGRO)
            e.placa(o, 0, 0.08, 0.26, 0.05, ROJO, 4)
        with o.en((-0.24, 1.1, 0.1)):
            o.recorte(
                ORIGEN,
                [(-0.06, 0.02), (-0.17, -0.08), (-0.22, -0.7), (0.22, -0.7), (0.17, -0.08), (0.06, 0.02)],
                0.08,
                ROJO,
            )
            for lado in (-1, 1):
                e.trazo(
                    o,
                    [(lado * 0.15, -0.1), (lado * 0.23, -0.3), (lado * 0.24, -0.48)],
                    0.055,
                    oscuro(ROJO, 0.15),
                    3,
                )
                o.bola((lado * 0.06, -0.03, 0.1), (0.045, 0.08, 0.03), CREMA, -lado * 30)
            for y in (-0.2, -0.34, -0.48):
                o.bola((0, y, 0.1), 0.026, ORO)
        o.tubo(
            [(0.2, 0.55, 0.1), (0.19, 1.0, 0.1), (0.26, 1.03, 0.1), (0.31, 0.68, 0.1)],
            0.045,
            lambda _x, y, _z: (AZUL, BLANCO)[int(y * 11) % 2],
        )


def paraguero(o: Obra) -> None:
    with o.en(escala=(1, 0.7, 1)):
        o.cilindro(ORIGEN, 0.17, 0.48, "#8f3038")
        o.aro((0, 0, 0.47), 0.16, 0.025, ORO)
    with frente(o):
        for giro, color in ((12, AZUL), (-13, e.ROSA)):
            with o.en(giro=giro, escala=(np.sign(-giro), 1, 1)):
                o.tubo([(0.02, 0.3, 0), (0.02, 0.58, 0)], (0.04, 0.07), color)
                e.trazo(o, [(0.02, 0.6), (0.02, 0.8), (0.08, 0.87), (0.14, 0.8)], 0.02, CAOBA)


def reloj_de_pendulo(o: Obra) -> None:
    o.cojin(ORIGEN, (0.46, 0.22, 1.3), CAOBA)
    o.cojin(ORIGEN, (0.58, 0.28, 0.22), oscuro(CAOBA, 0.15))
    with frente(o, (0, -0.11, 0)):
        o.cojin((0, 1.02, 0), (0.58, 0.52, 0.08), CAOBA, radio=0.2)
        e.placa(o, 0, 0.48, 0.28, 0.5, "#3a2019")
        e.trazo(o, [(0, 0.72), (0.04, 0.4)], 0.014, ORO, 1)
        e.disco(o, 0.04, 0.37, 0.075, ORO, 2)
    with o.en((0, -0.15, 1.47)):
        e.reloj(o, 0.23, ORO)


def consola(o: Obra) -> None:
    e.comoda(o, (1.3, 0.4, 0.5), "#a5633a", 3, 1)
    with o.en((0.42, 0, 0.5)):
        o.torno(ORIGEN, curvas.suave([(0.06, 0), (0.11, 0.1), (0.05, 0.24), (0.07, 0.3)]), brillo(AZUL))
        with o.en((0, 0, 0.26)):
            matas.ramo(o, AMARILLO)
    with o.en((-0.35, -0.03, 0.51), 15):
        o.aro((-0.1, 0, 0.01), 0.055, 0.02, ORO)
        e.trazo(o, [(-0.04, 0), (0.18, 0)], 0.018, ORO)
        for x in (0.1, 0.17):
            e.trazo(o, [(x, 0), (x, -0.07)], 0.016, ORO)


def espejo(o: Obra) -> None:
    with frente(o):
        o.recorte(ORIGEN, curvas.ovalo(0.36, 0.27), 0.06, ORO)
        o.recorte((0, 0.01, 0.05), curvas.ovalo(0.3, 0.21), 0.03, luz("#b5dbea"))
        for x, largo in ((-0.08, 0.1), (0.05, 0.06)):
            e.trazo(o, [(x - largo, -largo), (x + largo, largo)], 0.015, luz(BLANCO), 3)


def maleta(o: Obra, color: str = "#d98a3d") -> None:
    o.cojin(ORIGEN, (0.68, 0.2, 0.62), color)
    with frente(o, (0, -0.1, 0)):
        for x in (-0.2, 0.2):
            e.placa(o, x, 0.23, 0.06, 0.44, CAOBA)
            e.placa(o, x, 0.32, 0.08, 0.06, ORO, 1)
        e.disco(o, 0, 0.2, 0.075, BLANCO)
    with frente(o, (0, 0, 0.62)):
        e.trazo(o, [(-0.11, 0), (-0.08, 0.12), (0.08, 0.12), (0.11, 0)], 0.025, CAOBA)


def botas(o: Obra) -> None:
    with frente(o):
        for lado in (-1, 1):
            with o.en((lado * 0.105, 0, 0), escala=(lado, 1, 1)):
                o.cojin((0, 0.23, 0), (0.18, 0.36, 0.16), AMARILLO, radio=0.06)
                o.bola((0.07, 0.1, 0.08), (0.16, 0.085, 0.12), AMARILLO)
                o.cojin((0.065, 0.025, 0), (0.32, 0.055, 0.22), ROJO, radio=0.025)
                o.cojin((0, 0.38, 0), (0.2, 0.07, 0.2), ROJO, radio=0.03)
                o.bola((0, 0.425, 0.1), (0.075, 0.025, 0.1), NEGRO)


def perro(o: Obra) -> None:
    with frente(o):
        e.trazo(o, [(0.14, 0.08), (0.26, 0.14), (0.3, 0.27)], 0.035, MADERA)
        o.bola((0, 0.18, 0), (0.18, 0.2, 0.15), "#e3b272")
        o.bola((0, 0.32, 0.08), (0.13, 0.035, 0.12), ROJO)
        o.bola((0, 0.48, 0.08), (0.16, 0.145, 0.13), "#e3b272")
        o.bola((0, 0.46, 0.2), (0.085, 0.06, 0.06), BLANCO)
        o.bola((0, 0.51, 0.26), (0.035, 0.025, 0.02), brillo(NEGRO))
        o.bola((0, 0.41, 0.24), (0.025, 0.04, 0.02), e.ROSA)
        for lado in (-1, 1):
            o.bola((lado * 0.17, 0.47, 0.12), (0.055, 0.125, 0.05), CAOBA, lado * 15)
            o.bola((lado * 0.07, 0.56, 0.19), 0.02, brillo(NEGRO))
            o.bola((lado * 0.08, 0.07, 0.14), (0.06, 0.045, 0.06), BLANCO)


SALA = Sala(
    suelo,
    "#a9d3c4",
    superficies.estampado("#e6f5ea", curvas.estrella(0.05, 4)),
    [
        Mueble(porton, 4, 1.4),
        Mueble(felpudo, 4, 1.75),
        Mueble(perchero, 1.2, 1.95, escala=1.08),
        Mueble(paraguero, 2.0, 2.05, escala=1.1),
        Mueble(botas, 5.3, 2.5),
        *(Mueble(partial(matas.palma, tiesto=e.TURQUESA), x, 1.85, escala=1.15) for x in (3.1, 4.9)),
        Mueble(reloj_de_pendulo, 6.28, 1.5),
        Mueble(consola, 7.22, 1.3, escala=0.9),
        Mueble(espejo, 7.08, 1, 0.74, escala=0.9),
        Mueble(maleta, 6.1, 2.45),
        Mueble(partial(maleta, color=e.TURQUESA), 6.8, 2.5, escala=0.8),
        Mueble(perro, 2.6, 2.6, escala=1.1),
    ],
)
