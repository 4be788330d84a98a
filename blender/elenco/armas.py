"""The six weapons: household things in felt, each with a touch of gold. They fill a box of ±1."""

import numpy as np

from ..kit import curvas
from ..kit.lamina import Camara, Lamina
from ..kit.obra import Obra
from ..kit.telas import ORO, brillo, claro, liso, luz, oscuro
from .costura import BLANCO, DE_FRENTE, almohada, blando, flor, hoja, puesto, torneado
from .figura import LUCES

MADERA, ROJO, VERDE, CARBON = "#dba96c", "#d8473a", "#4c9a3f", "#3b3542"


def _chancla(o: Obra) -> None:
    suela = blando(
        (0, -1.05), (0.3, -0.9), (0.33, -0.45), (0.42, 0.1), (0.5, 0.55), (0.3, 0.95),
        (-0.12, 1.1), (-0.42, 0.85), (-0.44, 0.35), (-0.28, -0.2), (-0.32, -0.85),
    )  # fmt: skip
    with o.en(giro=(0, 32, 0)), o.en(giro=(68, -16, 0)):
        o.recorte((0, 0, -0.16), suela * 1.03, 0.11, "#f2c94c")
        o.recorte((0, 0, -0.06), suela, 0.12, "#3fb0cf", hilo=BLANCO)
        o.tubo([(-0.08, 0.66, 0), (-0.07, 0.6, 0.26)], 0.05, "#e8446d")
        for x, y in ((0.38, -0.2), (-0.3, -0.22)):
            tira = [(-0.07, 0.6, 0.26), (x * 0.7, 0.26, 0.34), (x, y + 0.15, 0.24), (x * 0.92, y, 0.06)]
            o.tubo(tira, [0.07, 0.1, 0.095, 0.075], "#e8446d")
        o.bola((-0.07, 0.58, 0.33), (0.12, 0.12, 0.07), ORO)


def _rodillo(o: Obra) -> None:
    with o.en(giro=(0, 50, -4)):
        o.cilindro((0, 0, -0.72), 0.33, 1.44, MADERA)
        for z in (-0.56, 0.56):
            o.puntadas(curvas.en_3d(curvas.ovalo(0.335), z), oscuro(MADERA, 0.4), cerrada=True, radio=0.016)
        for angulo, desde, hasta in ((245, -0.4, 0.15), (275, -0.1, 0.42), (305, -0.35, 0.05)):
            x, y = curvas.arco(0.325, 0.325, angulo, angulo, 1)[0]
            o.tubo([(x, y, desde), (x, y, hasta)], 0.016, oscuro(MADERA, 0.18))
        for lado in (1, -1):
            with o.en(escala=(1, 1, lado)):
                o.cilindro((0, 0, 0.7), 0.15, 0.15, ORO)
                o.tubo([(0, 0, 0.84), (0, 0, 1), (0, 0, 1.2)], [0.08, 0.125, 0.14], ROJO)


def _olla(o: Obra) -> None:
    gris = "#9eabba"
    with o.en((-0.2, 0, -0.78), (10, 0, 0)):
        o.cilindro((0, 0, 0), 0.68, 0.86, gris)
        o.puntadas(curvas.en_3d(curvas.ovalo(0.685), 0.24), BLANCO, cerrada=True, radio=0.016)
        o.aro((0, 0, 0.82), 0.68, 0.06, oscuro(gris, 0.3))
        o.torno((0, 0, 0.86), curvas.arco(0.7, 0.24, 0, 89, 9), claro(gris, 0.25))
        for z in (0.72, 0.92):
            o.tubo(
                [(0.64, -0.1, z), (0.9, -0.16, z + 0.02), (1.16, -0.22, z + 0.04)],
                [0.07, 0.085, 0.095],
                CARBON,
            )
        o.tubo([(-0.62, -0.2, 0.7), (-0.8, -0.1, 0.72), (-0.8, 0.1, 0.72), (-0.62, 0.2, 0.7)], 0.055, CARBON)
        o.cilindro((0, 0, 1.06), 0.05, 0.14, ORO)
        o.cilindro((0, 0, 1.16), 0.13, 0.17, ORO)
        o.bola((0.36, -0.25, 1.06), 0.07, ROJO)
        with o.en((0, -0.66, 0.5), DE_FRENTE):
            o.cilindro((0, 0, 0), 0.17, 0.07, ORO)
            o.cilindro((0, 0, 0.02), 0.13, 0.06, liso(BLANCO))
            o.tubo([(0, 0, 0.09), (0.07, 0.07, 0.09)], 0.018, liso(ROJO))
        for x, z, r in (
            (0.1, 1.44, 0.08),
            (0.24, 1.56, 0.13),
            (0.44, 1.66, 0.17),
            (0.64, 1.62, 0.13),
            (-0.14, 1.46, 0.07),
            (-0.3, 1.58, 0.12),
        ):
            o.bola((x, 0, z), r, "#bcdcf2")


def _control(o: Obra) -> None:
    with o.en((-0.02, 0, -0.12), (0, 32, 0), 0.98), o.en(giro=(72, -12, 0)):
        o.cojin((0, 0, -0.2), (0.8, 1.86, 0.24), CARBON, radio=0.22, hilo="#9a93a6")

        def boton(x: float, y: float, radio: float, color: str) -> None:
            o.cilindro((x, y, 0.02), radio, 0.08, color)

        boton(-0.16, 0.68, 0.11, ROJO)
        boton(0.18, 0.68, 0.06, "#9a93a6")
        o.aro((0, 0.3, 0.06), 0.18, 0.05, ORO)
        boton(0, 0.3, 0.08, BLANCO)
        for x in (-0.19, 0, 0.19):
            for y in (-0.08, -0.27, -0.46):
                boton(x, y, 0.07, BLANCO)
        for x, color in zip((-0.19, 0, 0.19), (VERDE, "#f2b632", "#4f8fe0")):
            boton(x, -0.67, 0.07, color)
        o.bola((0, 0.93, -0.08), 0.07, luz("#ff5a4a"))
        for radio in (0.19, 0.33):
            o.tubo(np.add(curvas.arco(radio, radio, 50, 130, 6), (0, 0.93)), 0.03, ORO)


def _escoba(o: Obra) -> None:
    paja = "#e8bb55"
    with puesto(o, (0.08, 0, 0.06), 38, 0.97):
        o.tubo([(0, 0, -0.2), (0, 0, 1.2)], 0.075, "#a8683a")
        o.cilindro((0, 0, 1.12), 0.09, 0.16, ORO)
        for y, cuantas in ((0.08, 10), (-0.04, 11), (-0.13, 8)):
            for t in np.linspace(-1, 1, cuantas):
                punta = -1.1 + 0.1 * t * t + o.azar.uniform(-0.04, 0.04)
                fibra = [
                    (0.08 * t, y / 2, -0.05),
                    (0.27 * t, y, -0.35),
                    (0.38 * t, y, -0.7),
                    (0.52 * t, y, punta),
                ]
                o.tubo(fibra, [0.05, 0.06, 0.06, 0.04], oscuro(paja, o.azar.uniform(0, 0.2)))
        o.cilindro((0, 0, -0.12), 0.17, 0.16, ORO)
        for z, ancho in ((-0.33, 0.33), (-0.46, 0.37)):
            o.tubo(curvas.en_3d(curvas.rectangulo(2 * ancho, 0.4, 0.12), z), 0.04, ROJO, suave=False)


def _matera(o: Obra) -> None:
    barro = "#cf6a3c"
    with o.en((0, 0, -0.95), (8, 0, 0)):
        tiesto = torneado([(0.38, 0), (0.45, 0.1), (0.55, 0.5), (0.6, 0.8)], 1)
        tiesto.rellenar(o, barro)
        o.cilindro((0, 0, 0.72), 0.7, 0.26, claro(barro, 0.1))
        o.puntadas(curvas.en_3d(curvas.ovalo(0.705), 0.85), BLANCO, cerrada=True, radio=0.016)
        o.bola((0, 0, 0.97), (0.58, 0.58, 0.06), "#4a2a1c")
        tiesto.cordon(o, [(x / 8, 0.42 + 0.07 * (-1) ** x) for x in range(-4, 5)], 0.028, ORO)
        for inclinacion, largo in ((-68, 0.85), (-28, 0.7), (30, 0.7), (66, 0.85)):
            with puesto(o, (0, -0.1, 1), inclinacion):
                almohada(o, hoja(largo, 0.38), 0.06, VERDE, claro(VERDE, 0.5))
        for x, z, talla, color in (
            (0, 1.68, 0.62, "#e8446d"),
            (-0.55, 1.58, 0.42, BLANCO),
            (0.56, 1.58, 0.44, "#b07be0"),
        ):
            o.tubo([(0, -0.1, 1), (x * 0.5, -0.12, 1.35), (x, -0.15, z)], 0.035, oscuro(VERDE, 0.15))
            with o.en((x, -0.24, z), escala=talla):
                flor(o, color, brillo("#f6c02e"))


MODELOS = {
    "chancla": _chancla,
    "rodillo": _rodillo,
    "olla": _olla,
    "control": _control,
    "escoba": _escoba,
    "matera": _matera,
}


def arma(nombre: str) -> Lamina:
    return Lamina(
        f"a_{nombre}", (300, 300), MODELOS[nombre], Camara((0, 0, 0), 2.35), LUCES, pelusa=4, calidad=86
    )
