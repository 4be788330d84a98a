"""Furniture and small things that several rooms share. Each stands on the origin and faces -y."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from ..kit import curvas
from ..kit.obra import ORIGEN, Obra
from ..kit.telas import ORO, Color, brillo, claro, liso, luz, oscuro
from .sala import SESGO, frente

BLANCO, CREMA, NEGRO, GRIS = "#fffaf0", "#f7e8c8", "#2b2530", "#9aa1ad"
MADERA, CAOBA, BARRO = "#c58a4e", "#7d452b", "#d4693d"
ROJO, NARANJA, AMARILLO, VERDE = "#dc4438", "#f28a30", "#f9cb3e", "#4fa14a"
TURQUESA, AZUL, MORADO, ROSA = "#35b3ad", "#3f7fd4", "#8a55c4", "#f47fa6"
ALEGRES = (ROJO, AMARILLO, TURQUESA, ROSA, AZUL, NARANJA, VERDE, MORADO)


def placa(o: Obra, x: float, y: float, ancho: float, alto: float, color: Color, capa: int = 0) -> None:
    """A thin patch; each `capa` lies on the one before."""
    o.cojin((x, y, 0.025 * capa), (ancho, alto, 0.03), color, radio=min(0.04, ancho / 3, alto / 3))


def disco(o: Obra, x: float, y: float, radio: float, color: Color, capa: int = 0) -> None:
    o.cilindro((x, y, 0.025 * capa), radio, 0.03, color)


def trazo(o: Obra, puntos: list[tuple[float, float]], radio: float, color: Color, capa: int = 0) -> None:
    o.tubo(curvas.en_3d(puntos, 0.025 * capa + 0.015), radio, color)


def patas(o: Obra, ancho: float, fondo: float, alto: float, color: Color, radio: float = 0.05) -> None:
    for x in (-ancho / 2, ancho / 2):
        for y in (-fondo / 2, fondo / 2):
            o.tubo([(x, y, 0.03), (x, y, alto - radio)], (radio * 0.75, radio), color)


def mesa(o: Obra, ancho: float, fondo: float, alto: float, color: str) -> None:
    patas(o, ancho - 0.2, fondo - 0.14, alto - 0.03, oscuro(color, 0.2))
    o.cojin((0, 0, alto - 0.1), (ancho, fondo, 0.1), color, hilo=claro(color, 0.5))


def mesita(o: Obra, radio: float, alto: float, color: str) -> None:
    o.torno(ORIGEN, [(radio * 0.7, 0), (radio * 0.6, 0.05), (0.05, 0.1), (0.05, alto - 0.05)], CAOBA)
    o.cilindro((0, 0, alto - 0.07), radio, 0.07, color)


def comoda(o: Obra, medidas: tuple[float, float, float], color: str, columnas: int, filas: int) -> None:
    ancho, fondo, alto = medidas
    o.cojin(ORIGEN, medidas, color, radio=0.05)
    paso_x, paso_y = (ancho - 0.08) / columnas, (alto * SESGO - 0.06) / filas
    with frente(o, (0, -fondo / 2, 0)):
        for i, j in np.ndindex(columnas, filas):
            x, y = (i + 0.5 - columnas / 2) * paso_x, 0.04 + (j + 0.5) * paso_y
            placa(o, x, y, paso_x - 0.045, paso_y - 0.04, claro(color, 0.22))
            o.bola((x, y + 0.015, 0.05), 0.032, ORO)


def silla(o: Obra, color: str = ROJO) -> None:
    mimbre = "#f1d49a"
    patas(o, 0.36, 0.3, 0.3, mimbre, 0.035)
    o.cojin((0, 0, 0.26), (0.46, 0.4, 0.1), color, hilo=claro(color, 0.5))
    arco = [(-0.2, 0.3), (-0.22, 0.8), (-0.13, 0.98), (0.13, 0.98), (0.22, 0.8), (0.2, 0.3)]
    o.tubo([(x, 0.19, z) for x, z in arco], 0.036, mimbre)
    o.bola((0, 0.18, 0.74), (0.19, 0.06, 0.22), color)


def sillon(o: Obra, color: str, puestos: int, respaldo: float = 0.9) -> None:
    ancho, hilo = 0.62 * puestos, claro(color, 0.55)
    patas(o, ancho + 0.2, 0.56, 0.14, CAOBA)
    o.cojin((0, 0, 0.08), (ancho + 0.3, 0.66, 0.2), oscuro(color, 0.15))
    o.cojin((0, 0.28, 0.1), (ancho + 0.26, 0.2, respaldo - 0.1), oscuro(color, 0.15))
    for i in range(puestos):
        x = (i + 0.5) * 0.62 - ancho / 2
        o.cojin((x, -0.08, 0.25), (0.61, 0.56, 0.15), claro(color, 0.12), radio=0.1, hilo=hilo)
        with frente(o, (x, 0.2, (respaldo + 0.48) / 2)):
            o.cojin(ORIGEN, (0.61, (respaldo - 0.3) * SESGO, 0.2), color, radio=0.13, hilo=hilo)
            o.bola((0, 0, 0.2), 0.03, oscuro(color))
    for lado in (-1, 1):
        x = lado * (ancho / 2 + 0.1)
        o.cojin((x, -0.03, 0.1), (0.2, 0.66, 0.36), oscuro(color, 0.08))
        o.tubo([(x, -0.26, 0.46), (x, 0.2, 0.46)], 0.125, color)


def lampara_de_pie(o: Obra) -> None:
    o.cilindro(ORIGEN, 0.16, 0.05, CAOBA)
    o.tubo([ORIGEN, (0, 0, 1.2)], 0.028, ORO)
    with frente(o, (0, 0, 1.05)):
        o.torno(ORIGEN, [(0.27, 0), (0.265, 0.02), (0.15, 0.31), (0.14, 0.32)], "#ffe59a", (-90, 0, 0))
        o.aro(ORIGEN, 0.265, 0.022, NARANJA, (90, 0, 0))
        o.bola((0, 0.32, 0), (0.125, 0.02, 0.125), luz("#fff6d5"))


def vela(o: Obra, alto: float = 0.35, radio: float = 0.06, color: str = CREMA) -> None:
    o.cilindro(ORIGEN, radio, alto, color)
    with frente(o, (0, 0, alto + 0.02)):
        o.tubo([(0, radio, 0), (0.006, radio * 2.9, 0)], (radio * 0.85, 0.006), luz("#ffa62b"))
        o.bola((0, radio * 1.2, radio), (radio * 0.45, radio * 0.7, 0.02), luz("#fff6c4"))


def taza(o: Obra, color: str = BLANCO) -> None:
    o.cilindro(ORIGEN, 0.14, 0.02, BLANCO)
    o.cilindro(ORIGEN, 0.09, 0.14, color)
    o.cilindro((0, 0, 0.125), 0.065, 0.02, "#5a3018")
    o.aro((0.11, 0, 0.08), 0.045, 0.017, color, (60, 0, 0))


def libro(o: Obra, color: str, ancho: float = 0.44, fondo: float = 0.3) -> None:
    o.cojin((0, 0, 0.015), (ancho - 0.04, fondo - 0.02, 0.09), liso(BLANCO), radio=0.015)
    for z in (0, 0.095):
        o.cojin((0, 0, z), (ancho, fondo, 0.028), color, radio=0.025)
    o.cojin((0.02 - ancho / 2, 0, 0), (0.05, fondo, 0.12), color)
    o.cojin((0, 0, 0.11), (ancho * 0.45, fondo * 0.3, 0.02), AMARILLO)


def hoja_escrita(o: Obra, ancho: float = 0.3, largo: float = 0.38) -> None:
    o.cojin(ORIGEN, (ancho, largo, 0.014), liso(BLANCO), radio=0.012)
    for y in np.arange(largo / 2 - 0.07, 0.04 - largo / 2, -0.065):
        trazo(o, [(0.05 - ancho / 2, y), (ancho / 2 - o.azar.uniform(0.05, 0.11), y)], 0.008, liso("#5d6280"))


@contextmanager
def cuadro(o: Obra, ancho: float, alto: float, lienzo: Color, marco: Color = "#e2ac3c") -> Iterator[None]:
    """A frame on the wall, centred on the origin. Draw its picture inside the block."""
    with frente(o):
        o.cojin(ORIGEN, (ancho, alto, 0.06), marco, radio=0.04)
        placa(o, 0, 0.005, ancho - 0.11, alto - 0.11, lienzo, 2)
        with o.en((0, 0.015, 0.075)):
            yield


def ventana(o: Obra, cortina: str = ROJO) -> None:
    with cuadro(o, 0.8, 0.52, luz("#8fd0ee"), BLANCO):
        o.bola((0.1, 0.1, 0), (0.11, 0.045, 0.02), luz(BLANCO))
        trazo(o, [(0, -0.22), (0, 0.22)], 0.02, BLANCO)
        trazo(o, [(-0.36, 0), (0.36, 0)], 0.02, BLANCO)
        for lado in (-1, 1):
            pano = np.array(
                [(0.14, 0.27), (0.22, 0.08), (0.35, -0.05), (0.31, -0.26), (0.45, -0.26), (0.45, 0.27)]
            )
            o.recorte((0, 0, 0.03), pano * (lado, 1), 0.05, cortina)
        trazo(o, [(-0.47, 0.28), (0.47, 0.28)], 0.022, CAOBA, 3)


def reloj(o: Obra, radio: float = 0.2, borde: Color = ROJO) -> None:
    with frente(o):
        disco(o, 0, 0, radio, borde, 1)
        disco(o, 0, 0.01, radio * 0.8, liso(BLANCO), 2)
        for x, y in curvas.ovalo(radio * 0.64, n=12):
            o.bola((x, y + 0.012, 0.08), 0.01, NEGRO)
        trazo(o, [(0, 0.015), (0, radio * 0.6)], 0.012, NEGRO, 3)
        trazo(o, [(0, 0.015), (radio * 0.4, -radio * 0.15)], 0.014, NEGRO, 3)


def gato(o: Obra, color: str = NARANJA) -> None:
    with frente(o):
        trazo(o, [(0.1, 0.05), (0.26, 0.06), (0.31, 0.2), (0.26, 0.31)], 0.04, color)
        o.bola((0, 0.16, 0), (0.16, 0.18, 0.15), color)
        o.bola((0, 0.19, 0.11), (0.08, 0.11, 0.06), BLANCO)
        o.bola((0, 0.42, 0.08), (0.17, 0.135, 0.13), color)
        for lado in (-1, 1):
            oreja = np.array([(0.03, 0.52), (0.16, 0.44), (0.16, 0.63)]) * (lado, 1)
            o.recorte((0, 0, 0.06), oreja, 0.06, color)
            o.bola((lado * 0.07, 0.47, 0.2), 0.022, brillo(NEGRO))
            o.bola((lado * 0.07, 0.06, 0.13), (0.05, 0.04, 0.05), BLANCO)
            for y in (0.39, 0.44):
                trazo(o, [(lado * 0.08, 0.42), (lado * 0.23, y)], 0.006, liso(BLANCO), 8)
        o.bola((0, 0.425, 0.21), 0.018, ROSA)
