"""The quilt of Puntos y Cajas: pins, yarn, patches, and the sewing things beside it.

A piece is measured in boxes. The quilt is ANCHO wide whatever its size, and its pins span REJILLA of that.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from reglas.cajas.rejilla import rejilla

from ..kit import curvas
from ..kit.lamina import Lamina
from ..kit.obra import Obra
from ..kit.pliego import con_sombra, desde_arriba, pliego
from ..kit.telas import ORO, PLATA, brillo, claro, liso, oscuro

ANCHO, REJILLA = 10.0, 0.79
CREMA, LANA, CINTA, TINTA = "#fff6e4", "#8a3a2a", "#f6c33f", "#5a3420"
CABEZA = "#1f8a8c"
# The page dyes this grey with a seat's colour, by hard light.
SIN_TENIR = "#858585"
SENAS = 4  # a star, a heart, a moon and a flower, as in web/juegos/cajas/marcas.js


def alfiler(o: Obra, color: str = CABEZA) -> None:
    """A pin stuck upright at the origin."""
    o.cilindro((0, 0, 0), 0.125, 0.03, ORO)
    o.bola((0, 0, 0.11), 0.1, brillo(color))


def lana(o: Obra, largo: float = 0.8, color: str = LANA, radio: float = 0.04) -> None:
    """Three twisted strands along x, centred on the origin."""
    x = np.linspace(-largo / 2, largo / 2, round(largo / radio * 2))
    for hebra, tono in enumerate((color, claro(color, 0.16), oscuro(color, 0.08))):
        fase = x / radio * 0.62 + hebra * 2 * np.pi / 3
        cuerpo = radio * np.minimum(1, 0.3 + (largo / 2 - np.abs(x)) / radio / 2)
        o.tubo(
            np.column_stack([x, cuerpo * np.cos(fase), radio + cuerpo * np.sin(fase)]),
            radio,
            tono,
            suave=False,
        )


def sena(o: Obra, asiento: int) -> None:
    """A seat's sign, about 0.6 wide."""
    if asiento == 0:
        o.recorte((0, -0.02, 0), curvas.estrella(0.32, 5, 0.54), 0.06, CREMA)
        costura = curvas.estrella(0.2, 5, 0.54) - (0, 0.02)
    elif asiento == 1:
        punta = curvas.corazon(0.28)
        o.recorte(
            (0, 0.01, 0), curvas.suave(np.delete(punta, [0, 12, 14, 15, 27], axis=0), True, 2), 0.06, CREMA
        )
        costura = np.add(curvas.corazon(0.2), (0, 0.015))
    elif asiento == 2:
        costura = np.add(curvas.arco(0.185, 0.205, 65, 335, 15), (0.025, 0.01))
        with o.en((0, 0, 0.03), escala=(1, 1, 0.28)):
            o.tubo(costura, 0.018 + 0.095 * np.sin(np.linspace(0, np.pi, 15)), CREMA)
        costura = costura[3:-3]
    else:
        for x, y in curvas.estrella(0.17)[::2]:
            o.bola((x, y, 0.03), (0.12, 0.12, 0.04), CREMA)
        o.bola((0, 0, 0.05), (0.09, 0.09, 0.05), CINTA)
        return
    o.puntadas(curvas.en_3d(costura, 0.062), "#c99562", paso=0.075, radio=0.009, cerrada=asiento < 2)


def parche(o: Obra, color: str, asiento: int | None = None) -> None:
    """A plump patch 0.82 wide, with that seat's sign."""
    o.cojin((0, 0, -0.1), (0.82, 0.82, 0.24), color, radio=0.14)
    costura = curvas.en_3d(curvas.rectangulo(0.69, 0.69, 0.1), 0.125)
    o.puntadas(costura, "#ffffff", paso=0.115, radio=0.013, cerrada=True)
    if asiento is not None:
        with o.en((0, 0, 0.14), escala=0.9):
            sena(o, asiento)


def boton(o: Obra, radio: float, color: str) -> None:
    with o.en(escala=radio):
        o.cilindro((0, 0, 0), 1, 0.22, brillo(color))
        o.aro((0, 0, 0.22), 0.86, 0.13, brillo(color))
        for x, y in curvas.ovalo(0.36, n=4):
            o.bola((x, y, 0.21), (0.13, 0.13, 0.03), liso(oscuro(color, 0.7)))
        for x, y in ((0.36, 0), (0, 0.36)):
            o.tubo([(-x, -y, 0.24), (0, 0, 0.32), (x, y, 0.24)], 0.07, liso(CREMA))


def ovillo(o: Obra, radio: float = 0.8, color: str = LANA) -> None:
    """A ball of yarn that rests on the origin."""
    with o.en((0, 0, radio), escala=radio):
        o.bola((0, 0, 0), 0.88, oscuro(color))
        for capa, giro in enumerate(((90, 0, 20), (80, 0, 100), (70, 0, 150), (55, 0, 40))):
            with o.en(giro=giro, escala=0.87 + 0.035 * capa):
                for z in np.arange(-4 + capa // 2, 5 - capa) * 0.125:
                    o.aro((0, 0, z), float(np.sqrt(1 - z * z)), 0.066, claro(color, o.azar.uniform(0, 0.16)))


def carrete(o: Obra, color: str) -> None:
    """A reel of thread that lies along x."""
    with o.en((-0.5, 0, 0.4), (0, 90, 0)):
        for z in (0, 0.88):
            o.cilindro((0, 0, z), 0.42, 0.14, "#d9a468")
        for z in np.linspace(0.17, 0.85, 11):
            o.aro((0, 0, z), 0.3, 0.04, claro(color, o.azar.uniform(0, 0.15)))


def tijeras(o: Obra) -> None:
    for lado in (-1, 1):
        with o.en((0, 0, 0.1 + 0.04 * lado), 13 * lado, (1, lado, 1)):
            o.recorte(
                (0, 0, 0),
                [(-0.45, -0.07), (0.1, -0.07), (1.45, -0.04), (0.8, 0.12), (0, 0.15), (-0.45, 0.06)],
                0.06,
                PLATA,
            )
            with o.en((-0.78, -0.13, 0.03), escala=(1.25, 0.9, 1)):
                o.aro((0, 0, 0), 0.28, 0.085, brillo("#d6402f"))
    o.bola((0, 0, 0.2), (0.08, 0.08, 0.05), ORO)


def _metro(o: Obra) -> None:
    """One side of the border: a tape measure, with a button at its corner."""
    y = ANCHO / 2 - 0.42
    o.cojin((0, y, 0), (2 * y, 0.5, 0.14), CINTA, radio=0.05)
    for n in range(-20, 21):
        largo = 0.27 if n % 5 == 0 else 0.13
        marca = [(n * 0.2, y - 0.21, 0.14), (n * 0.2, y - 0.21 + largo, 0.14)]
        o.tubo(marca, 0.016, liso("#c2412f" if n % 10 == 0 else TINTA))
    o.puntadas([(-y, y + 0.16, 0.14), (y, y + 0.16, 0.14)], CREMA, paso=0.22, radio=0.02)


def colcha(o: Obra, lado: int) -> None:
    """The whole quilt, with the pins of the rules' grid."""
    o.cojin((0, 0, -0.3), (ANCHO - 0.16, ANCHO - 0.16, 0.3), "#b5483a", radio=0.5)
    o.cojin((0, 0, -0.02), (ANCHO - 1.2, ANCHO - 1.2, 0.04), "#f7e4c2")
    for n, color in enumerate(("#e86a8a", "#5b8fd6", "#62ab45", "#9468cf")):
        with o.en(giro=90 * n):
            _metro(o)
            with o.en((ANCHO / 2 - 0.5, ANCHO / 2 - 0.5, 0.15), 25):
                boton(o, 0.39, color)
    caja = ANCHO * REJILLA / lado
    with o.en((-caja * lado / 2, caja * lado / 2, 0.02), escala=(caja, -caja, caja)):
        for x, y in np.ndindex(lado, lado):
            tela = "#fffaec" if (x + y) % 2 else "#fae8c8"
            o.cojin((x + 0.5, y + 0.5, -0.05), (0.93, 0.93, 0.1), tela, radio=0.16)
            if not (x + y) % 2:
                for giro in (45, 135, 225, 315):
                    with o.en((x + 0.5, y + 0.5, 0.05), giro):
                        o.bola((0.085, 0, 0), (0.06, 0.028, 0.008), "#fff6e2")
        puntas = np.array(rejilla(lado).puntas, float)
        for de, a in puntas:
            o.puntadas(
                curvas.en_3d([de + (a - de) * t for t in (0.15, 0.85)], 0.02),
                "#cfa578",
                paso=0.14,
                radio=0.011,
            )
        for punto in np.unique(puntas.reshape(-1, 2), axis=0):
            with o.en((*punto, 0.03)):
                alfiler(o)


def _costurero(o: Obra) -> None:
    hebra = [
        (-2.7, -0.3),
        (-1.9, -0.62),
        (-1.3, -0.35),
        (-1.5, 0.05),
        (-1.8, -0.2),
        (-1.2, -0.72),
        (0.2, -0.74),
    ]
    o.tubo(curvas.en_3d(hebra, 0.05), 0.05, LANA)
    with o.en((-3, 0, 0)):
        ovillo(o, 0.82)
    with o.en((0.35, 0.12, 0), 8):
        tijeras(o)
    with o.en((3.1, 0.05, 0), -24):
        carrete(o, "#2fa39b")
    for x, y, radio, color in ((2.05, -0.5, 0.24, CINTA), (-1.35, 0.55, 0.2, "#9468cf")):
        with o.en((x, y, 0), 20):
            boton(o, radio, color)


def tablero(lado: int) -> Lamina:
    lamina = desde_arriba(f"tablero_{lado}", (ANCHO, ANCHO), 96, partial(colcha, lado=lado))
    return replace(lamina, muestras=10, calidad=76, grano=2.6)


def piezas() -> list[Lamina]:
    retazo = desde_arriba("parche", (0.8, 0.8), 240, partial(parche, color=SIN_TENIR))
    return [
        replace(retazo, retocar=lambda imagen: imagen.convert("L"), alfa=False),
        pliego("lana", (0.9, 0.26), 300, [lana]),
        pliego("senas", (0.72, 0.72), 200, [partial(sena, asiento=n) for n in range(SENAS)]),
        replace(desde_arriba("costurero", (8, 2), 100, _costurero), retocar=con_sombra(5), pelusa=3),
    ]
