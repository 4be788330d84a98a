"""Sewing onto the front of something round: patches, cords and seams that follow its surface."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import ArrayLike

from ..kit import curvas
from ..kit.curvas import Puntos
from ..kit.obra import ORIGEN, Obra, Pintura
from ..kit.telas import Color

TINTA = "#2b1a17"
BLANCO = "#fffaf0"
DE_FRENTE = (90, 0, 0)


class Bulto:
    """A stuffed shape: a profile of (radius, height) turned about z, and flattened by `fondo`."""

    def __init__(self, perfil: ArrayLike, fondo: float) -> None:
        self.perfil = np.asarray(perfil, float)
        self.fondo = fondo

    def radio(self, z: ArrayLike) -> Puntos:
        return np.asarray(np.interp(np.asarray(z), self.perfil[:, 1], self.perfil[:, 0]))

    def frente(self, puntos: ArrayLike, alza: ArrayLike = 0) -> Puntos:
        """The points of its front at each (x, z), brought forward by `alza`."""
        x, z = np.asarray(puntos, float).T
        y = self.fondo * np.sqrt(np.maximum(self.radio(z) ** 2 - x**2, 0)) + np.asarray(alza)
        return np.stack([x, -y, z], axis=-1)

    def cintura(self, z: float, holgura: float = 0) -> Puntos:
        """The ring round it at a height."""
        r = float(self.radio(z)) + holgura
        return curvas.en_3d(curvas.ovalo(r, r * self.fondo), z)

    def hasta(self, z: float) -> "Bulto":
        """Its part below a height."""
        debajo = self.perfil[self.perfil[:, 1] < z]
        borde = float(self.radio(z))
        return Bulto(np.vstack([debajo, (borde, z), (borde * 0.9, z + 0.02)]), self.fondo)

    def rellenar(self, o: Obra, color: Pintura) -> None:
        with o.en(escala=(1, self.fondo, 1)):
            o.torno(ORIGEN, self.perfil, color)

    def parche(
        self,
        o: Obra,
        contorno: ArrayLike,
        color: Color,
        *,
        grosor: float = 0.03,
        alza: float = 0,
        hilo: str | None = None,
    ) -> None:
        """A padded patch. Its outline must be wholly visible from its own middle."""
        borde = curvas.antihorario(contorno)
        medio = borde.mean(axis=0)
        capas = ((1, -0.3), (0.985, 0.4), (0.92, 0.8), (0.75, 0.95), (0.5, 1), (0.25, 1), (0.01, 1))
        o.piel(
            [self.frente(medio + (borde - medio) * r, alza + grosor * h) for r, h in capas],
            color,
            tapas=False,
        )
        if hilo:
            costura = self.frente(curvas.encoger(borde, 0.05), alza + grosor)
            o.puntadas(costura, hilo, paso=0.11, cerrada=True)

    def cordon(self, o: Obra, puntos: ArrayLike, radio: ArrayLike, color: Color, alza: float = 0.01) -> None:
        o.tubo(self.frente(puntos, alza), radio, color)

    def pespunte(self, o: Obra, z: float, color: str) -> None:
        o.puntadas(self.cintura(z, 0.008), color, paso=0.12, radio=0.015, cerrada=True)


def ovoide(ancho: float, fondo: float, alto: float) -> Bulto:
    """An ellipsoid about the origin, by its three radii."""
    return Bulto(curvas.arco(ancho, alto, -89, 89, 41), fondo / ancho)


def torneado(perfil: ArrayLike, fondo: float) -> Bulto:
    """A smooth shape through a few (radius, height) points."""
    return Bulto(curvas.suave(perfil), fondo)


def disco(x: float, z: float, rx: float, rz: float | None = None) -> Puntos:
    return np.asarray(np.add(curvas.ovalo(rx, rz, 24), (x, z)))


def bolsillo(z: float, ancho: float, alto: float) -> Puntos:
    return np.asarray(np.add(curvas.rectangulo(ancho, alto, 0.07), (0, z)))


def blando(*puntos: tuple[float, float]) -> Puntos:
    """A closed, rounded outline through the points."""
    return curvas.suave(puntos, cerrada=True)


def hoja(largo: float, ancho: float) -> Puntos:
    """A leaf's outline, from the origin up."""
    mitad = [(ancho * 0.42, largo * 0.22), (ancho * 0.48, largo * 0.5), (ancho * 0.2, largo * 0.85)]
    return blando((0, 0), *mitad, (0, largo), *((-x, z) for x, z in reversed(mitad)))


def almohada(o: Obra, contorno: ArrayLike, grosor: float, color: Color, hilo: str | None = None) -> None:
    """An (x, z) outline, stuffed and standing up. It must be wholly visible from its own middle."""
    borde = curvas.antihorario(contorno)
    medio = borde.mean(axis=0)

    def anillo(r: float, y: float) -> Puntos:
        return np.insert(medio + (borde - medio) * r, 1, -y, axis=1)

    o.piel([anillo(r, y) for r, y in curvas.arco(1, grosor, -89, 89, 13)], color)
    if hilo:
        o.puntadas(anillo(0.8, 0.6 * grosor + 0.005), hilo, paso=0.12, radio=0.014, cerrada=True)


@contextmanager
def puesto(o: Obra, lugar: ArrayLike, inclinacion: float = 0, escala: ArrayLike = 1) -> Iterator[None]:
    """Places something, leaning clockwise as seen from the front."""
    with o.en(lugar, (0, inclinacion, 0), escala):
        yield


def a_cada_lado(o: Obra) -> Iterator[int]:
    """Runs a loop's body as written for the right of the picture (1), then mirrored (-1)."""
    for lado in (1, -1):
        with o.en(escala=(lado, 1, 1)):
            yield lado


def mono(o: Obra, color: str, hilo: str | None = None) -> None:
    """A bow, about one unit wide."""
    for _ in a_cada_lado(o):
        almohada(
            o, blando((0.02, 0), (0.3, -0.22), (0.5, -0.18), (0.52, 0.2), (0.32, 0.26)), 0.13, color, hilo
        )
    o.bola((0, -0.08, 0), (0.12, 0.12, 0.14), color)


def flor(o: Obra, petalo: str, centro: Color = "#f6c02e") -> None:
    """A flower facing front, about one unit wide."""
    for x, z in curvas.arco(0.3, 0.3, 90, 378, 5):
        o.bola((x, 0, z), (0.22, 0.09, 0.22), petalo)
    o.bola((0, -0.08, 0), (0.17, 0.12, 0.17), centro)
