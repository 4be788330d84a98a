"""A corner of the board: a cottage and its yard, or a jail. They lean as the casona does, and never turn.

Places are in squares from the patch's centre, with y going up the picture.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from reglas.parchis.tablero import COLORES

from ..casona import enseres, matas
from ..casona.cuartos import patio, recibidor
from ..casona.enseres import AMARILLO, BLANCO, CAOBA, MORADO, ROJO, ROSA
from ..casona.sala import SESGO, frente
from ..casona.superficies import hiladas, matiz
from ..casona.tablero import INCLINACION
from ..kit import curvas
from ..kit.lamina import Camara, Lamina, Luces, Sol
from ..kit.obra import Obra
from ..kit.telas import ORO, brillo, claro, liso, luz, metal, oscuro
from .tablero import CASA, FORRO, NATA, retazo

TONOS = {color.nombre: color.tono for color in COLORES}
# Where the page stands the pawns and hangs the owner's portrait: see web/juegos/parchis/plano.js.
NIDOS = [(x, y) for y in (-0.75, -2.4) for x in (-0.95, 0.95)]
RETRATO = (0, 1.95)
UMBRAL = 0.2  # where the front wall meets the ground
PARED, ALERO, CUMBRE = 5.3, 1.55, 2.85
HIERRO = metal("#4b4854")
LUCES = Luces(0.58, [Sol((-0.4, -0.1, 1), 2.05, "#fff8ee", 24)])

Cosa = tuple[Callable[[Obra], None], float, float, float]  # what, x, y and scale
PATIOS: dict[str, list[Cosa]] = {
    "amarillo": [
        (matas.cactus, -2.6, -1.15, 2.1),
        (partial(matas.florida, color=ROJO), 2.6, -1.1, 2),
        (partial(enseres.gato, color="#8d8a96"), 2.55, -2.85, 2),
        (patio.regadera, -2.5, -2.75, 2.2),
    ],
    "azul": [
        (matas.palma, -2.5, -1.15, 1.75),
        (partial(matas.florida, color=AMARILLO), 2.6, -1.1, 2),
        (recibidor.perro, -2.55, -2.85, 2),
        (recibidor.botas, 2.55, -2.7, 1.8),
    ],
    "verde": [
        (partial(matas.florida, color=MORADO), -2.6, -1.1, 2),
        (matas.palma, 2.5, -1.15, 1.75),
        (patio.gnomo, 2.55, -2.9, 1.8),
        (patio.hongo, -2.55, -2.75, 3.4),
    ],
    "rosado": [
        (partial(matas.florida, color=BLANCO), -2.6, -1.1, 2),
        (partial(matas.florida, color=MORADO), 2.6, -1.1, 2),
        (enseres.gato, -2.55, -2.85, 2),
        (patio.guacamaya, 2.55, -2.6, 3),
    ],
}


def parche(o: Obra, tono: str) -> None:
    """Padded, and quilted in diamonds."""
    medio = CASA / 2
    retazo(o, np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * medio + (0, 0.1), tono, NATA, 0.45)
    tope = medio - 0.35
    for corte in np.arange(-5, 6) * 1.05:
        a, b = max(-tope, corte - tope), min(tope, corte + tope)
        for lado in (-1, 1):
            raya = [(lado * a, corte - a), (lado * b, corte - b)]
            o.puntadas(raya, claro(tono, 0.4), paso=0.22, radio=0.018)


def _techo(o: Obra, tono: str, barro: str) -> None:
    """Rows of scalloped tiles, and a round window for the portrait. In an upright frame."""
    o.recorte((0, 0, 0.3), [(-3, ALERO), (3, ALERO), (2.3, CUMBRE), (-2.3, CUMBRE)], 0.1, oscuro(barro, 0.5))
    for fila in range(4):
        medio = 2.85 - 0.19 * fila
        for x in np.linspace(-medio, medio, 13 - fila):
            teja = matiz(o, barro, 0.2)
            o.bola((x, ALERO + 0.13 + 0.33 * fila, 0.42 + 0.07 * fila), (0.27, 0.3, 0.14), teja, (-14, 0, 0))
    for x in np.linspace(-2.2, 2.2, 11):
        o.cojin((x, CUMBRE - 0.02, 0.62), (0.46, 0.28, 0.2), matiz(o, oscuro(barro, 0.2)), radio=0.12)
    x, y = RETRATO
    with o.en((x, y - UMBRAL + 0.35 * 0.45, 0.35)):  # what comes forward also comes down the picture
        o.cilindro((0, 0.27, 0.5), 0.95, 0.12, claro(tono, 0.75))
        o.aro((0, 0.27, 0.6), 0.97, 0.1, NATA)
        for giro in (45, 135):
            with o.en((0, 0.27, 0.62), giro):
                o.tubo([(-0.92, 0, 0), (0.92, 0, 0)], 0.05, NATA)


def _ventana(o: Obra, tono: str) -> None:
    enseres.placa(o, 0, 0, 0.8, 0.72, luz("#ffd98a"), 2)
    for lado in (-1, 1):
        o.cojin((lado * 0.53, 0, 0), (0.3, 0.8, 0.16), oscuro(tono, 0.15), radio=0.05, hilo=NATA)
    enseres.trazo(o, [(0, -0.34), (0, 0.34)], 0.035, NATA, 4)
    enseres.trazo(o, [(-0.38, 0.05), (0.38, 0.05)], 0.035, NATA, 4)
    o.cojin((0, -0.4, 0.1), (1, 0.22, 0.3), CAOBA, radio=0.06)
    with o.en((0, -0.22, 0.2), escala=1.7):
        for x, color in ((-0.19, ROJO), (0, AMARILLO), (0.19, ROSA)):
            o.bola((x + 0.08, -0.02, 0.1), (0.09, 0.05, 0.04), "#3f8f45", 25)
            matas.flor(o, x, 0, color, 0.045)


def casita(o: Obra, nombre: str) -> None:
    tono = TONOS[nombre]
    parche(o, tono)
    with frente(o, (0, UMBRAL, 0)):
        o.cojin((0, 0.9, -0.2), (PARED, 1.8, 0.3), "#fff6e4", radio=0.12)
        o.cojin((0, 0.2, 0), (PARED + 0.06, 0.4, 0.16), oscuro(tono, 0.25), radio=0.08, hilo=NATA)
        for lado in (-1, 1):
            with o.en((lado * 1.72, 0.98, 0.1)):
                _ventana(o, tono)
            o.cojin((lado * 0.26, 0.5, 0.1), (0.5, 0.95, 0.14), CAOBA, radio=0.08, hilo="#e0b478")
            o.bola((lado * 0.1, 0.5, 0.28), 0.05, ORO)
        _techo(o, tono, "#cf5f36")
    for x, y in NIDOS:
        with o.en((x, y - 0.15), escala=(1, 0.86, 1)):
            for dx, dy in curvas.ovalo(0.7, n=12):
                o.bola((dx, dy, 0.02), (0.2, 0.2, 0.04), NATA)
            o.bola((0, 0, 0.03), (0.7, 0.7, 0.1), claro(tono, 0.62))
            o.puntadas(curvas.en_3d(curvas.ovalo(0.52), 0.1), tono, paso=0.2, radio=0.02, cerrada=True)
    for hacer, x, y, escala in PATIOS[nombre]:
        with o.en((x, y), escala=escala):
            hacer(o)


def _barrotes(o: Obra, ancho: float, alto: float) -> None:
    enseres.placa(o, 0, 0, ancho, alto, "#2b2236", 6)
    for x in np.linspace(-0.3, 0.3, 3) * ancho:
        enseres.trazo(o, [(x, -alto / 2), (x, alto / 2)], 0.045, metal("#c9ccd6"), 9)


def _grillete(o: Obra) -> None:
    o.bola((0, 0, 0.25), (0.36, 0.32, 0.25), brillo("#3a3744"))
    for i in range(3):
        o.aro((0.05 + 0.06 * i, -0.38 - 0.17 * i, 0.05), 0.1, 0.035, metal("#c9ccd6"), (0, 40 * (i % 2), 0))


def _llave(o: Obra) -> None:
    o.aro((0, 0.35, 0.06), 0.22, 0.07, ORO)
    o.tubo([(0, 0.12, 0.06), (0, -0.55, 0.06)], 0.07, ORO)
    for y in (-0.5, -0.28):
        o.tubo([(0, y, 0.06), (0.22, y, 0.06)], 0.06, ORO)


def calabozo(o: Obra, nombre: str) -> None:
    tono = TONOS[nombre]
    parche(o, tono)
    with frente(o, (0, UMBRAL, 0)):
        o.cojin((0, 0.9, -0.2), (PARED, 1.8, 0.24), "#77707c", radio=0.1)
        for x, y, largo in hiladas(o, PARED, 4, 0.43, 0.85):
            o.cojin((x - PARED / 2, 1.72 + y, 0), (largo - 0.04, 0.39, 0.14), matiz(o, "#d2ccd0", 0.2))
        for lado in (-1, 1):
            with o.en((lado * 1.75, 0.9, 0)):
                _barrotes(o, 0.95, 0.75)
        _techo(o, tono, "#5d5870")
    o.cojin((0, -1.5, 0), (4.2, 3.4, 0.02), claro(tono, 0.45), radio=0.15)
    for x, y, largo in hiladas(o, 4.1, 4, 0.82, 1.2):
        piedra = matiz(o, claro(tono, 0.8), 0.06)
        o.cojin((x - 2.05, 0.13 + y, 0), (largo - 0.06, 0.74, 0.06), piedra, radio=0.14)
    lado = 1 if nombre in ("azul", "rosado") else -1
    with o.en((2.72 * lado, -2.2)):
        _grillete(o)
    with o.en((-2.72 * lado, -2.4), 15):
        _llave(o)
    for hacer, x, y, escala in PATIOS[nombre][:2]:
        with o.en((x * 1.05, y + 0.25), escala=escala * 0.75):
            hacer(o)


def reja(o: Obra) -> None:
    """The front of the cell, which the page lays over the jailed pawns. No bar crosses a face."""
    abajo, arriba = -3.2, 0.2
    for x in (-2.05, -1.42, -0.48, 0.48, 1.42, 2.05):
        grosor = 0.095 if abs(x) > 2 else 0.065
        o.tubo([(x, abajo, 0), (x, arriba, 0)], grosor, HIERRO)
        o.bola((x, arriba + 0.1, 0), grosor * 1.9, HIERRO)
    for y in (abajo, arriba - 0.08):
        o.tubo([(-2.05, y, 0.03), (2.05, y, 0.03)], 0.075, HIERRO)
    o.tubo([(-0.48, -1.45, 0), (0.48, -1.45, 0)], 0.05, HIERRO)
    o.aro((0, -1.5, 0.05), 0.15, 0.045, metal("#dfe3e8"))
    o.cojin((0, -1.76, 0.05), (0.5, 0.42, 0.14), "#f2b632", radio=0.1)
    o.tubo([(0, -1.72, 0.19), (0, -1.84, 0.19)], (0.055, 0.03), liso("#3d2b27"))


def _lamina(nombre: str, hacer: Callable[[Obra], None]) -> Lamina:
    def modelar(o: Obra) -> None:
        o.marco = INCLINACION
        o.cojin((0, 0.4 * SESGO, -0.4), (CASA + 2, CASA + 2, 0.2), FORRO)
        hacer(o)

    camara = Camara((0, 0, 0), CASA, elevacion=90)
    return Lamina(nombre, (420, 420), modelar, camara, LUCES, alfa=False, pelusa=0, lados=20, calidad=72)


def casa(nombre: str) -> Lamina:
    return _lamina(f"casa_{nombre}", partial(casita, nombre=nombre))


def carcel(nombre: str) -> Lamina:
    return _lamina(f"carcel_{nombre}", partial(calabozo, nombre=nombre))
