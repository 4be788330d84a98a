"""The games room: billiards and an arcade cabinet."""

import numpy as np

from reglas.clue.plano import Caja

from ...kit import curvas
from ...kit.obra import ORIGEN, Obra
from ...kit.telas import ORO, brillo, liso, luz
from .. import enseres as e
from .. import superficies
from ..enseres import ALEGRES, AMARILLO, AZUL, BLANCO, CAOBA, CREMA, MADERA, NEGRO, ROJO, VERDE
from ..sala import Mueble, Sala, frente

PECECITO = ("...###..#", ".######.#", "##.######", ".######.#", "...###..#")


def suelo(o: Obra, caja: Caja) -> None:
    superficies.base(o, caja, "#6a6fbd", 0)
    for x, y, par in superficies.rejilla(caja, 0.5):
        if par:
            o.recorte((x, y, 0), curvas.estrella(0.12), 0.012, "#969be0", o.azar.uniform(0, 72))
        else:
            o.cilindro((x, y, 0), 0.035, 0.012, "#f0c96a")


def billar(o: Obra) -> None:
    e.patas(o, 1.85, 0.9, 0.3, CAOBA, 0.09)
    o.cojin((0, 0, 0.2), (2.2, 1.12, 0.17), CAOBA)
    with o.en((0, 0, 0.37)):
        o.cojin(ORIGEN, (2, 0.92, 0.012), "#2c9c58", radio=0.03)
        for lado in (-1, 1):
            o.cojin((0, lado * 0.5, -0.02), (2.2, 0.13, 0.07), "#a85f33")
            o.cojin((lado * 1.04, 0, -0.02), (0.13, 1.1, 0.07), "#a85f33")
            for x in (-0.97, 0, 0.97):
                o.cilindro((x, lado * 0.44, 0.03), 0.08, 0.025, liso("#151018"))
            for x in (-0.65, -0.33, 0.33, 0.65):
                o.bola((x, lado * 0.5, 0.045), 0.017, BLANCO)
        triangulo = [(0.3 + 0.125 * i, (j - i / 2) * 0.145) for i in range(4) for j in range(i + 1)]
        colores = (AMARILLO, ROJO, AZUL, e.NARANJA, NEGRO, e.ROSA, e.MORADO, AMARILLO, ROJO, AZUL)
        for (x, y), color in zip([*triangulo, (-0.25, 0)], (*colores, "#ffffff")):
            o.bola((x, y - 0.03, 0.06), (0.068, 0.06, 0.06), brillo(color))
            o.bola((x, y - 0.06, 0.108), (0.022, 0.022, 0.01), liso(BLANCO))
        o.tubo([(-0.37, -0.06, 0.07), (-0.85, -0.24, 0.1)], (0.014, 0.022), CREMA)
        o.tubo([(-0.85, -0.24, 0.1), (-1.2, -0.37, 0.12)], (0.024, 0.03), NEGRO)


def maquinita(o: Obra) -> None:
    o.cojin((0, -0.02, 0), (0.82, 0.16, 1.76), "#2a2440", radio=0.05)
    o.cojin((0, -0.2, 0), (0.82, 0.34, 0.58), ROJO, radio=0.05)
    for lado in (-1, 1):
        o.cojin((lado * 0.42, -0.06, 0), (0.08, 0.28, 1.78), ROJO)
    with frente(o, (0, -0.11, 0)):
        e.placa(o, 0, 0.77, 0.68, 0.5, luz("#16204d"))
        for fila, linea in enumerate(PECECITO):
            for i in (i for i, punto in enumerate(linea) if punto == "#"):
                o.cojin(
                    ((i - 4) * 0.055, 0.96 - fila * 0.055, 0.03),
                    (0.06, 0.06, 0.02),
                    luz("#7dfa6a"),
                    radio=0.004,
                )
        o.recorte((0.1, 0.58, 0.03), [(-0.07, 0), (0.07, 0), (0, 0.09)], 0.02, luz("#6fe3ff"))
        e.placa(o, 0, 1.15, 0.76, 0.19, luz(AMARILLO), 3)
        for x in (-0.22, 0, 0.22):
            o.recorte((x, 1.16, 0.11), curvas.estrella(0.075), 0.02, ROJO)
    with o.en((0, -0.26, 0.58)):
        e.placa(o, 0, 0, 0.78, 0.28, AZUL)
        o.tubo([(-0.2, -0.04, 0), (-0.2, -0.04, 0.17)], 0.018, BLANCO)
        o.bola((-0.2, -0.04, 0.2), 0.06, brillo(ROJO))
        for x, color in ((0.03, AMARILLO), (0.16, BLANCO), (0.29, ROJO)):
            e.disco(o, x, -0.02, 0.048, color, 1)
    with frente(o, (0, -0.37, 0)):
        e.placa(o, 0, 0.19, 0.3, 0.22, NEGRO)
        for x in (-0.06, 0.06):
            e.placa(o, x, 0.21, 0.04, 0.1, luz(e.NARANJA), 1)


def diana(o: Obra) -> None:
    with frente(o):
        for capa, color in enumerate((NEGRO, CREMA, ROJO, CREMA, VERDE, ROJO), 1):
            e.disco(o, 0, 0.01 * capa, 0.325 - 0.047 * capa, color, capa)
        e.trazo(o, [(0.05, 0.1), (0.24, 0.22)], 0.014, ORO, 8)
        o.recorte((0.25, 0.23, 0.21), curvas.estrella(0.07, 3), 0.02, AZUL)


def tacos(o: Obra) -> None:
    with frente(o):
        e.placa(o, 0, 0.38, 0.46, 0.7, "#27664a", 1)
        for x in (-0.12, 0, 0.12):
            o.tubo([(x, 0.09, 0.1), (x, 0.7, 0.1)], (0.024, 0.013), CREMA)
            o.tubo([(x, 0.09, 0.1), (x, 0.26, 0.1)], 0.027, ROJO)


def trofeo(o: Obra) -> None:
    with frente(o):
        e.placa(o, 0, 0.03, 0.22, 0.07, CAOBA, 3)
        copa = curvas.suave([(0.07, 0), (0.022, 0.06), (0.09, 0.14), (0.115, 0.27)])
        o.torno((0, 0.07, 0.1), copa, ORO, (-90, 0, 0))
        for lado in (-1, 1):
            o.aro((lado * 0.125, 0.26, 0.1), 0.05, 0.014, ORO)


def bolos(o: Obra) -> None:
    perfil = curvas.suave([(0.04, 0), (0.075, 0.17), (0.032, 0.4), (0.047, 0.52), (0.01, 0.59)])
    for x, y in ((-0.17, 0.08), (0.17, 0.08), (0, -0.02)):
        o.torno((x, y, 0), perfil, lambda _x, _y, z: brillo(ROJO if 0.33 < z < 0.43 else "#ffffff"))
    o.bola((0.33, -0.14, 0.12), (0.14, 0.12, 0.13), brillo(e.TURQUESA))
    for x, y in ((0.29, -0.19), (0.36, -0.2), (0.33, -0.13)):
        o.bola((x, y, 0.232), 0.021, NEGRO)


def ajedrez(o: Obra) -> None:
    e.mesa(o, 0.66, 0.6, 0.3, MADERA)
    with o.en((0, 0, 0.3)):
        for i, j in np.ndindex(4, 4):
            o.cojin(
                ((i - 1.5) * 0.13, (j - 1.5) * 0.12, 0),
                (0.13, 0.12, 0.02),
                (CREMA, CAOBA)[(i + j) % 2],
                radio=0.01,
            )
        for x, y, color in ((-0.19, -0.06, BLANCO), (0.06, 0.06, NEGRO), (0.2, -0.17, NEGRO)):
            o.torno((x, y, 0.02), [(0.055, 0), (0.02, 0.14)], brillo(color))
            o.bola((x, y, 0.19), 0.04, brillo(color))


def oso(o: Obra) -> None:
    with frente(o):
        o.bola((0, 0.16, 0), (0.15, 0.16, 0.13), MADERA)
        o.bola((0, 0.41, 0.05), (0.145, 0.125, 0.12), MADERA)
        o.bola((0, 0.41, 0.16), (0.06, 0.045, 0.04), CREMA)
        o.bola((0, 0.44, 0.2), 0.02, NEGRO)
        for lado in (-1, 1):
            for x, y, z in ((0.12, 0.52, 0.03), (0.17, 0.24, 0.08), (0.12, 0.08, 0.14)):
                o.bola((lado * x, y, z), 0.06, MADERA)
            o.bola((lado * 0.06, 0.48, 0.15), 0.017, NEGRO)
            o.bola((lado * 0.045, 0.31, 0.15), (0.05, 0.03, 0.03), ROJO)


def repisa_de_juegos(o: Obra) -> None:
    with frente(o):
        e.placa(o, 0, 0, 1, 0.05, CAOBA, 3)
        for i in range(3):
            x = o.azar.uniform(-0.27, -0.19)
            e.placa(o, x, 0.07 + 0.09 * i, 0.46 - 0.05 * i, 0.085, ALEGRES[2 * i], 2)
            e.placa(o, x, 0.075 + 0.09 * i, 0.16, 0.03, BLANCO, 3)


def dado(o: Obra) -> None:
    o.cojin(ORIGEN, (0.3, 0.3, 0.12), BLANCO, radio=0.05)
    for x, y in ((0, 0), (-1, -1), (1, 1), (-1, 1), (1, -1)):
        o.bola((x * 0.075, y * 0.075, 0.12), (0.03, 0.03, 0.01), NEGRO)


SALA = Sala(
    suelo,
    "#fbe3b8",
    superficies.ladrillos("#f0b070"),
    [
        Mueble(billar, 2.5, 1.5),
        Mueble(maquinita, 4.35, 1.62),
        Mueble(diana, 0.62, 0.8, 0.45),
        Mueble(tacos, 1.2, 0.88, escala=0.9),
        Mueble(repisa_de_juegos, 2.95, 0.8, 0.33),
        Mueble(trofeo, 3.22, 0.8, 0.33),
        Mueble(bolos, 0.68, 1.25),
        Mueble(ajedrez, 5.36, 1.72),
        Mueble(oso, 5.36, 1.0, escala=1.15),
        Mueble(dado, 0.85, 1.82, giro=18),
    ],
)
