"""The die: a plump ivory cube with sewn-on pips."""

from typing import NamedTuple

import numpy as np

from .kit import curvas
from .kit.lamina import Camara, Lamina, Luces, Sol
from .kit.obra import Obra, matriz


class Pinta(NamedTuple):
    cubo: str
    hilo: str
    puntos: str
    uno: str
    corazones: bool = False


MARFIL = Pinta("#fff4de", "#d3a071", "#33211f", "#d6402f")
# Those of the shop, which blender/munecos.py renders.
PINTAS = {
    "cafe": Pinta("#6b3f26", "#d9a468", "#fff1d6", "#fff1d6"),
    "amor": Pinta("#ffd3dc", "#fffaf0", "#c21f4a", "#c21f4a", corazones=True),
    "esmeralda": Pinta("#f7c648", "#fffaf0", "#065f41", "#065f41"),
}
CUADROS = 8
CANTO = 0.2
LUCES = Luces(0.5, (Sol((-0.45, 0.6, 1), 2.25, "#fff8ee"),))

_DIAGONAL, _OTRA, _MEDIOS = [(-1, -1), (1, 1)], [(-1, 1), (1, -1)], [(-1, 0), (1, 0)]
PUNTOS = {
    1: [(0, 0)],
    2: _DIAGONAL,
    3: [*_DIAGONAL, (0, 0)],
    4: _DIAGONAL + _OTRA,
    5: [*_DIAGONAL, *_OTRA, (0, 0)],
    6: _DIAGONAL + _OTRA + _MEDIOS,
}
# The turn that takes the top of the cube to each face. Opposite faces add up to seven.
CARAS = {1: (0, 0, 0), 2: (90, 0, 0), 3: (0, 90, 0), 4: (0, -90, 0), 5: (-90, 0, 0), 6: (180, 0, 0)}


def cubo(o: Obra, pinta: Pinta) -> None:
    perfil = curvas.arco(CANTO, CANTO, 0, 89, 9)
    mitad = [(r, 0.5 - CANTO + z) for r, z in perfil]
    anillos = [(r, -z) for r, z in reversed(mitad)] + mitad
    lado = 1 - 2 * CANTO
    o.piel(
        [curvas.en_3d(curvas.rectangulo(lado + 2 * r, lado + 2 * r, r, 9), z) for r, z in anillos], pinta.cubo
    )
    for numero, vuelta in CARAS.items():
        with o.en(giro=vuelta):
            if o.marco[2, 2] < 0.13:  # edge-on, its pips would only smudge the outline
                continue
            costura = curvas.en_3d(curvas.rectangulo(0.78, 0.78, 0.13), 0.479)
            o.puntadas(costura, pinta.hilo, paso=0.105, radio=0.011, cerrada=True)
            radio = {1: 0.16, 6: 0.092}.get(numero, 0.102)
            for x, y in PUNTOS[numero]:
                lugar = (x * 0.205, y * (0.225 if numero == 6 else 0.205), 0.495)
                color = pinta.uno if numero == 1 else pinta.puntos
                if pinta.corazones:
                    o.recorte(lugar, curvas.corazon(1.25 * radio), 0.035, color)
                else:
                    o.bola(lugar, (radio, radio, 0.045), color)


def _lamina(nombre: str, postura: curvas.Puntos, ancho: float, calidad: int, pinta: str | None) -> Lamina:
    def modelar(o: Obra) -> None:
        o.marco = postura
        cubo(o, PINTAS[pinta] if pinta else MARFIL)

    camara = Camara((0, 0, 0), ancho, elevacion=90)
    ruta, lado = (f"ropero/dados_{pinta}/{nombre}", 176) if pinta else (nombre, 256)
    return Lamina(ruta, (lado, lado), modelar, camara, LUCES, semilla="dado", pelusa=3.5, calidad=calidad)


def cara(numero: int, pinta: str | None = None) -> Lamina:
    """At rest, tipped just enough to show that it is a cube and too little to show another number."""
    return _lamina(f"d_{numero}", matriz(giro=(-7, 0, 0)) @ matriz(giro=CARAS[numero]).T, 1.2, 72, pinta)


def giro(cuadro: int, pinta: str | None = None) -> Lamina:
    """One whole turn about a slanted axis, so that the last frame leads back into the first."""
    vuelta = matriz(giro=(0, 0, -35)) @ matriz(giro=(0, 360 * (cuadro + 0.3) / CUADROS, 0))
    return _lamina(f"giro_{cuadro}", np.asarray(vuelta @ matriz(giro=(24, 0, 20))), 1.5, 55, pinta)
