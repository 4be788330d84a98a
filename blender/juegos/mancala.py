"""Mancala's carved board, its fríjoles and its coffee beans.

One unit is the step from pit to pit, and the board stands on end, as in web/juegos/mancala/plano.js.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from reglas.mancala.siembra import FILAS

from ..kit import curvas, talla
from ..kit.curvas import Puntos
from ..kit.lamina import Lamina, Luces, Sol
from ..kit.obra import Obra
from ..kit.pliego import con_sombra, desde_arriba, pliego
from ..kit.telas import ORO, brillo, claro, liso, oscuro

TABLA, LAMINA = (5.0, 8.6, 0.8), (5.2, 8.8)
COLUMNA, PUNTA, CUENTAS = 1.13, 3.56, 2.12
HOYO, GRANERO = (1.42, 0.86, 0.43), (2.9, 0.98, 0.49)
CREMA, HILO, AMARILLO = "#fff4de", "#ffe6b3", "#f5bb35"
# Low, or the hollows read as bumps.
RASANTE = Luces(0.5, (Sol((0.6, 0.85, 1), 2.7, "#fff8ee", 22),))
ALTURAS = [n - (len(FILAS[0]) - 1) / 2 for n in range(len(FILAS[0]))]
CUENCOS = [
    *((lado * COLUMNA, y, HOYO) for lado in (-1, 1) for y in ALTURAS),
    *((0, lado * PUNTA, GRANERO) for lado in (-1, 1)),
]


def frijol(o: Obra, color: str = "#b3202a", pintas: str | None = None) -> None:
    """A kidney bean about 0.36 long, centred on the origin. A cargamanto has `pintas`."""
    semilla = o.azar.randrange(99)
    with o.en():
        lados, o.lados = o.lados, 96 if pintas else o.lados
        o.bola((0, 0, 0), (0.178, 0.112, 0.09), brillo(color))
        o.lados = lados
    grano = o.piezas.pop()
    x, y, z = (np.linalg.inv(o.marco) @ np.vstack([grano.vertices.T, np.ones(len(grano.vertices))]))[:3]
    y = y * (1 + 4.5 * x**2) + 0.012 - 0.036 * np.exp(-((x / 0.075) ** 2)) * (0.5 + y / 0.2)
    colores = grano.colores
    if pintas:
        de = grano.esquinas[np.cumsum(grano.lados) - 1]
        colores = talla.fundir(
            color, pintas, talla.rampa(talla.ruido(x * 21, y * 52, semilla)[de], 0.5, 0.62)
        )
    vertices = np.column_stack([x, y, z]) @ o.marco[:3, :3].T + o.marco[:3, 3]
    o.piezas.append(grano._replace(vertices=vertices, colores=colores))
    o.bola((0, 0.068, 0.036), (0.04, 0.017, 0.017), liso(CREMA))


def cafe(o: Obra, color: str = "#5e3119") -> None:
    """A roasted bean, with its cleft upwards."""
    o.bola((0, 0, 0), (0.158, 0.118, 0.06), brillo(color))
    for lado in (-1, 1):
        o.bola((0, lado * 0.05, 0.025), (0.142, 0.066, 0.056), brillo(color))
    raja = [(-0.135, -0.006, 0.046), (-0.05, 0.009, 0.07), (0.05, -0.009, 0.07), (0.135, 0.006, 0.046)]
    o.tubo(raja, (0.005, 0.011, 0.011, 0.005), liso("#d9a566"))


SEMILLAS = (
    frijol,
    cafe,
    partial(frijol, color="#f7d9bd", pintas="#b01e3c"),
    partial(frijol, color="#d1402b"),
    partial(cafe, color="#43220f"),
    partial(frijol, color="#8f1830", pintas="#eeb9a0"),
)


def hoja(o: Obra, largo: float, color: str = "#4f9c48") -> None:
    """A felt leaf that grows from the origin along x."""
    t = np.linspace(0.02, 0.98, 11)
    mitad = np.column_stack([t, 0.25 * np.sin(np.pi * t**0.85)]) * largo
    o.recorte((0, 0, 0), np.vstack([mitad, mitad[::-1] * (1, -1)]), largo * 0.1, color)
    vena = [(largo * 0.1, 0, largo * 0.1), (largo * 0.88, 0, largo * 0.1)]
    o.puntadas(vena, claro(color, 0.55), paso=largo / 4, radio=largo / 40)


def cerezas(o: Obra, radio: float = 0.058) -> None:
    """A cluster of coffee cherries."""
    for (x, y), color in zip(curvas.ovalo(radio * 1.1, n=3), ("#d92b26", "#b51a25", "#f0762b")):
        o.bola((x, y, radio * 1.2), radio, brillo(color))


def azahar(o: Obra, radio: float = 0.12) -> None:
    """The coffee's white flower."""
    for n in range(5):
        with o.en(giro=72 * n):
            o.bola((radio * 0.58, 0, radio * 0.6), np.array([0.48, 0.27, 0.16]) * radio, "#fffaf0")
    o.bola((0, 0, radio * 0.72), radio * 0.24, AMARILLO)


def _relieve(x: Puntos, y: Puntos) -> tuple[Puntos, Puntos]:
    cuenco = np.min([talla.distancia(x - cx, y - cy, *medidas) for cx, cy, medidas in CUENCOS], axis=0)
    hondo = np.sqrt(1 - (1 - np.clip(-cuenco / 0.43, 0, 1)) ** 2) * talla.rampa(cuenco, 0.01, -0.03)
    gubia = np.abs(talla.ruido(x * 6, y * 8, 5) - 0.5) * 0.03
    labio = 0.035 * np.exp(-(((cuenco - 0.03) / 0.028) ** 2))
    corteza = talla.veta(x, y, "#b06a36", "#63300f")
    corteza = talla.fundir(corteza, "#57290f", 0.6 * talla.rampa(talla.distancia(x, y, *TABLA), -0.2, 0))
    corteza = talla.fundir(corteza, "#dc9c58", labio * 16)
    # Pale heartwood, on which dark seeds can be counted.
    corazon = talla.fundir(talla.veta(x, y, "#ffe2ae", "#e3b070"), "#b06c30", 0.8 * (1 - hondo))
    return labio - hondo * (0.36 + gubia), talla.fundir(corteza, corazon, talla.rampa(cuenco, 0.008, -0.008))


def _rama(o: Obra) -> None:
    """A branch of coffee down the middle."""
    tallo = [(0.03 * (-1) ** n, y, 0.02) for n, y in enumerate(np.linspace(-2.8, 2.8, 12))]
    o.tubo(tallo, 0.02, "#3d6b2c")
    for y in ALTURAS:
        arriba = np.sign(y)
        for lado, color in ((-1, "#58a84c"), (1, "#7dbb4f")):
            with o.en((0, y - arriba * 0.1, 0.02), arriba * (90 + lado * o.azar.uniform(30, 38))):
                hoja(o, 0.46, color)
        with o.en((0, y - arriba * 0.13, 0.03), o.azar.uniform(0, 120)):
            cerezas(o, 0.066)
    for y in ALTURAS[1:]:
        with o.en((0, y - 0.5, 0), o.azar.uniform(0, 72)):
            azahar(o, 0.14 if y == 0.5 else 0.11)


def _flecha(o: Obra, x: float, y: float, giro: float) -> None:
    punta = [(0.16, 0), (-0.01, 0.135), (-0.01, 0.055), (-0.15, 0.055)]
    contorno = [*punta, *((px, -py) for px, py in punta[:0:-1])]
    o.recorte((x, y, 0.02), contorno, 0.05, AMARILLO, giro)


def tabla(o: Obra, paso: float = 0.008) -> None:
    """The whole board, its top at z = 0. A coarser `paso` is enough from afar."""
    talla.tallar(o, TABLA, _relieve, paso=paso)
    borde = curvas.rectangulo(TABLA[0] - 0.2, TABLA[1] - 0.2, TABLA[2] - 0.1, 12)
    o.puntadas(curvas.en_3d(borde, -0.008), HILO, paso=0.17, radio=0.015, cerrada=True)
    _rama(o)
    for giro in (0, 180):
        with o.en(giro=giro):
            # Down the left, into the store at the foot, and out of it up the right.
            for y in ALTURAS[1:]:
                _flecha(o, -0.45, y - 0.5, -90)
            _flecha(o, -1.66, -3.04, -55)
            _flecha(o, 1.66, -3.04, 55)
            for x, y, radio in (*((-CUENTAS, y, 0.225) for y in ALTURAS), (-1.9, -3.62, 0.33)):
                o.cilindro((x, y, 0), radio, 0.06, CREMA)
            o.aro((1.9, -3.62, 0.02), 0.33, 0.035, ORO)
            for y in ALTURAS[1:]:
                o.recorte((-CUENTAS + 0.1, y - 0.5, 0), curvas.estrella(0.13, 4, 0.42), 0.03, "#2fa39b")
                o.bola((-CUENTAS + 0.1, y - 0.5, 0.035), 0.028, oscuro(AMARILLO, 0.05))


def tablero() -> Lamina:
    return replace(desde_arriba("tablero", LAMINA, 175, tabla), luces=RASANTE, retocar=con_sombra(6))


def semillas() -> Lamina:
    return replace(pliego("semillas", (0.46, 0.4), 250, SEMILLAS), pelusa=0)
