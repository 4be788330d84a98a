"""The things of Dados Party: its felt tray, its cup, and the scorecard's binding and pictures.

A tray is LARGO along its rail, which has a seat for each die, as in web/juegos/dados/bandeja.css.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from reglas.dados.casillas import ABAJO, CASILLAS

from ..dado import MARFIL, PUNTOS
from ..kit import curvas, talla
from ..kit.curvas import Puntos
from ..kit.lamina import Lamina
from ..kit.obra import Obra
from ..kit.pliego import con_sombra, desde_arriba, pliego
from ..kit.telas import ORO, claro, mezcla, oscuro

LARGO, BORDE, PASO, DADOS = 10.0, 0.24, 1.84, 5
# Each tray's depth, and its rail's. The last stands on end, beside the scorecard.
BANDEJAS = {"baja": (3.1, 1.3), "ancha": (3.9, 1.5), "alta": (7.6, 1.9)}
PANO, ROJO, AMARILLO, CREMA = "#1f8068", "#b8352f", "#f2b632", "#fff4de"
TEJA, UVA, LAGUNA, HOJA = "#dc5f3b", "#8b5fc0", "#2699a6", "#4c9a4a"
# The smallest hand that shows what a lower box asks for, and each die's felt. A 0 is any face.
MANOS = {
    "trio": [(3, TEJA)] * 3,
    "poker": [(4, UVA)] * 4,
    "full": [(5, TEJA)] * 3 + [(2, LAGUNA)] * 2,
    "escalera_pequena": [(cara, HOJA) for cara in range(1, 5)],
    "escalera_grande": [(cara, HOJA) for cara in range(1, 6)],
    "cinco_iguales": [(5, AMARILLO)] * 5,
    "chance": [(0, LAGUNA)] * 5,
}


def bandeja(o: Obra, fondo: float = 3.9, riel: float = 1.5, de_pie: bool = False) -> None:
    """Its rim is at z = 0, its rail at the back, and the dice lie on its felt at z = -0.3."""
    pozo = (LARGO - 2 * BORDE, fondo - riel - BORDE, 0.42)
    centro, fila, puesto = (BORDE - riel) / 2, (fondo - riel) / 2 - 0.03, riel - 0.36
    puestos = (np.arange(DADOS) - (DADOS - 1) / 2) * PASO

    def relieve(x: Puntos, y: Puntos) -> tuple[Puntos, Puntos]:
        huecos = [talla.distancia(x - px, y - fila, puesto, puesto, 0.26) for px in puestos]
        hueco = np.min([talla.distancia(x, y - centro, *pozo), *huecos], axis=0)
        madera = talla.veta(y * 0.8, x * 0.8, "#cf8f4e", "#8a4c22")
        return -0.45 * talla.rampa(hueco, 0.05, -0.1) ** 2, madera

    talla.tallar(o, (LARGO - 0.04, fondo - 0.04, 0.55), relieve, canto=0.14, paso=0.016)
    o.cojin((0, centro, -0.4), (pozo[0], pozo[1], 0.1), PANO, radio=0.4)
    with o.en((0, centro, -0.3)):
        costura = curvas.rectangulo(pozo[0] - 0.42, pozo[1] - 0.42, 0.26)
        o.puntadas(costura, "#ffe6b3", paso=0.26, radio=0.022, cerrada=True)
        # Tone on tone, so that nothing on the felt looks like a pip.
        filas = round(pozo[1] / 0.95) + 1
        for i, j in np.ndindex(11, filas):
            if (i + j) % 2:
                lugar = ((i - 5) * 0.84, (j / (filas - 1) - 0.5) * (pozo[1] - 0.95), 0)
                o.recorte(lugar, curvas.estrella(0.19, 4, 0.4), 0.02, claro(PANO, 0.14))
    for x in puestos:
        o.cojin((x, fila, -0.24), (puesto, puesto, 0.12), ROJO, radio=0.22)
        with o.en((x, fila, -0.12), -90 * de_pie):
            costura = curvas.rectangulo(puesto - 0.26, puesto - 0.26, 0.14)
            o.puntadas(costura, AMARILLO, paso=0.17, radio=0.016, cerrada=True)
            with o.en(escala=puesto):
                _candado(o)
    for x in puestos[1:] - PASO / 2:
        o.bola((x, fila, 0), (0.085, 0.085, 0.06), ORO)


def _candado(o: Obra) -> None:
    tono = mezcla(ROJO, AMARILLO, 0.7)
    o.tubo(curvas.en_3d(np.add(curvas.arco(0.09, 0.13, -10, 190, 7), (0, 0.05)), 0.01), 0.026, tono)
    o.cojin((0, -0.07, 0), (0.3, 0.23, 0.05), tono, radio=0.05)
    o.bola((0, -0.07, 0.05), (0.028, 0.045, 0.01), oscuro(ROJO))


def cubilete(o: Obra) -> None:
    """The dice cup, standing on the origin: 1.5 tall and 1.3 across its mouth."""
    o.torno((0, 0, 0), [(0, 0), (0.42, 0), (0.5, 0.08), (0.63, 1.45), (0.57, 1.45)], ROJO)
    o.torno((0, 0, 0), [(0.575, 1.45), (0.44, 0.14), (0, 0.14)], oscuro(ROJO, 0.6))
    o.aro((0, 0, 1.46), 0.61, 0.075, AMARILLO)
    o.aro((0, 0, 0.08), 0.48, 0.06, AMARILLO)
    for z, radio in ((0.27, 0.52), (1.25, 0.615)):
        o.puntadas(curvas.en_3d(curvas.ovalo(radio), z), CREMA, paso=0.17, radio=0.018, cerrada=True)
    o.recorte((0, -0.55, 0.76), curvas.estrella(0.3), 0.06, CREMA, (95, 0, 0))


def dadito(o: Obra, cara: int, color: str) -> None:
    """A flat felt die, one unit wide."""
    pinta = MARFIL.puntos if color in (CREMA, AMARILLO) else "#ffffff"
    o.cojin((0, 0, 0), (0.96, 0.96, 0.4), color, radio=0.22)
    for x, y in PUNTOS.get(cara, ()):
        o.bola((x * 0.23, y * 0.24, 0.4), (0.11, 0.11, 0.05), pinta)
    if not cara:
        gancho = [(-0.16, 0.14), (-0.06, 0.28), (0.14, 0.24), (0.13, 0.08), (0, -0.02), (0, -0.08)]
        o.tubo(curvas.en_3d(gancho, 0.41), 0.06, pinta)
        o.bola((0, -0.28, 0.4), 0.075, pinta)


def _mano(o: Obra, casilla: str) -> None:
    mano = MANOS[casilla]
    for n, (cara, color) in enumerate(mano):
        peldano = 0.06 * (n - (len(mano) - 1) / 2) if casilla.startswith("escalera") else 0
        with o.en(((n - 2) * 1.04, peldano), o.azar.uniform(-5, 5)):
            dadito(o, cara, color)


def _planilla(o: Obra) -> None:
    """A small card, which the page stretches: its sides repeat, and its corners stay."""
    o.cojin((0, 0, -0.1), (2.8, 2.8, 0.1), "#fff8ea", radio=0.3)
    borde = curvas.rectangulo(2.76, 2.76, 0.36, 9)
    ribete = [curvas.en_3d(curvas.encoger(borde, d), z) for d, z in curvas.arco(0.115, 0.09, 180, 0, 9)]
    o.piel(ribete, ROJO, tapas=False)
    for giro in range(0, 360, 90):
        with o.en(giro=giro):
            o.puntadas([(-1, 1.38, 0.09), (1, 1.38, 0.09)], "#ffe6b3", paso=0.25, radio=0.02)
            o.bola((1.27, 1.27, 0.09), (0.085, 0.085, 0.06), ORO)


def forma(nombre: str) -> Lamina:
    fondo, riel = BANDEJAS[nombre]
    de_pie = nombre == "alta"

    def modelar(o: Obra) -> None:
        with o.en(giro=90 * de_pie):
            bandeja(o, fondo, riel, de_pie)

    medidas = (fondo, LARGO) if de_pie else (LARGO, fondo)
    return replace(desde_arriba(f"bandeja_{nombre}", medidas, 76 if de_pie else 108, modelar), grano=2.8)


def piezas() -> list[Lamina]:
    def acostado(o: Obra) -> None:
        with o.en(giro=-58), o.en((0, -0.66, 0), (-66, 0, 0)):
            cubilete(o)

    return [
        replace(desde_arriba("cubilete", (2.3, 2.1), 120, acostado), retocar=con_sombra(6), pelusa=3),
        desde_arriba("planilla", (3, 3), 96, _planilla),
        pliego("manos", (5.4, 1.4), 60, [partial(_mano, casilla=CASILLAS[n]) for n in ABAJO]),
    ]
