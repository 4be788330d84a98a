"""The pawns, the fence of a barrier and the jail's bars."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image, ImageFilter

from ..kit import curvas
from ..kit.curvas import Puntos
from ..kit.lamina import CENITAL, Camara, Lamina
from ..kit.obra import ORIGEN, Obra
from ..kit.telas import brillo, claro, liso, luz, oscuro
from .casas import reja
from .tablero import CASA, NATA

# Deeper than the board's, so that a pawn stands out on its own corridor.
TELAS = {"amarillo": "#fbb614", "azul": "#2f74dc", "verde": "#35a238", "rosado": "#ee4577"}
CABEZAS = {
    "amarillo": curvas.suave(curvas.estrella(0.52, valle=0.62) * (1.04, 0.94) + (0, -0.04), cerrada=True),
    "azul": curvas.ovalo(0.44, 0.39),
    "verde": curvas.suave(
        [(0, 0.46), (-0.27, 0.08), (-0.48, -0.28), (0, -0.32), (0.48, -0.28), (0.27, 0.08)], cerrada=True
    ),
    "rosado": curvas.corazon(0.5) * (1, 0.9),
}
# With two colours, a seat's second takes the outline of its first.
PRESTADAS = (("amarillo", "azul"), ("verde", "rosado"))


def _inflar(o: Obra, contorno: Puntos, grosor: float, color: str) -> None:
    borde = curvas.antihorario(contorno)
    o.piel([curvas.en_3d(borde * r**0.6, z * grosor) for r, z in curvas.arco(1, 1, -89, 89, 15)], color)


def peon(o: Obra, color: str, forma: str | None = None) -> None:
    """About one unit tall. Its head is its outline."""
    tela = TELAS[color]
    falda = curvas.suave([(0.27, 0), (0.33, 0.07), (0.28, 0.16), (0.16, 0.26), (0.1, 0.36)])
    o.torno(ORIGEN, falda, oscuro(tela, 0.22))
    o.puntadas(curvas.en_3d(curvas.ovalo(0.32), 0.11), NATA, paso=0.13, radio=0.015, cerrada=True)
    with o.en((0, -0.2, 0.66), (66, 0, 0)):
        _inflar(o, CABEZAS[forma or color], 0.2, tela)
        for lado in (-1, 1):
            o.bola((lado * 0.14, 0.01, 0.19), (0.058, 0.07, 0.03), brillo("#24161a"))
            o.bola((lado * 0.14 - 0.017, 0.04, 0.217), 0.02, luz("#ffffff"))
            o.bola((lado * 0.23, -0.08, 0.165), (0.05, 0.032, 0.025), claro(tela, 0.5))
        o.tubo([(-0.055, -0.07, 0.197), (0, -0.1, 0.197), (0.055, -0.07, 0.197)], 0.014, liso("#24161a"))


def _ribetear(imagen: Image.Image) -> Image.Image:
    """A pale rim inside a dark one, so that the outline reads on any square."""
    fondo = Image.new("RGBA", imagen.size, "#3d2b2700")
    for color, radio in (("#3d2b27", 5.2), (NATA, 3.3)):
        borroso = imagen.getchannel("A").filter(ImageFilter.GaussianBlur(radio))
        capa = Image.new("RGBA", imagen.size, color)
        capa.putalpha(borroso.point(lambda a: min(255, max(0, a - 6) * 14)))
        fondo.alpha_composite(capa)
    fondo.alpha_composite(imagen)
    return fondo


def fichas() -> list[Lamina]:
    camara = Camara((0, 0, 0.45), 1.32, elevacion=26)
    return [
        Lamina(
            f"ficha_{color}_{forma}",
            (128, 128),
            partial(peon, color=color, forma=forma),
            camara,
            retocar=_ribetear,
            pelusa=0,
        )
        for color, forma in (*zip(TELAS, TELAS), *PRESTADAS)
    ]


def cerca(o: Obra) -> None:
    """A picket fence, lying in the picture's plane."""
    for y in (-0.2, 0.13):
        o.cojin((0, y, 0), (2.5, 0.13, 0.06), "#7d452b", radio=0.05)
    estaca = [(-0.125, -0.45), (0.125, -0.45), (0.125, 0.3), (0, 0.48), (-0.125, 0.3)]
    for x in np.linspace(-1.15, 1.15, 8):
        o.recorte((x, 0, 0.06), estaca, 0.08, "#c47c3c", o.azar.uniform(-3, 3))
        for y in (-0.2, 0.13):
            o.bola((x, y, 0.14), 0.03, "#5b3427")


def cercas() -> list[Lamina]:
    def lamina(nombre: str, tamano: tuple[int, int], hacer: Callable[[Obra], None], ancho: float) -> Lamina:
        return Lamina(nombre, tamano, hacer, Camara(ORIGEN, ancho, elevacion=90), CENITAL, pelusa=0)

    return [lamina("cerca", (216, 88), cerca, 2.7), lamina("reja", (420, 420), reja, CASA)]
