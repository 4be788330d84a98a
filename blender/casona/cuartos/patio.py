"""The patio: a fountain and a hammock among the pots."""

from functools import partial

import numpy as np

from reglas.clue.plano import Caja

from ...kit import curvas
from ...kit.obra import ORIGEN, Obra
from ...kit.telas import PLATA, brillo, liso, luz
from .. import enseres as e
from .. import matas, superficies
from ..enseres import AMARILLO, AZUL, BLANCO, CAOBA, MORADO, NEGRO, ROJO, VERDE
from ..sala import Mueble, Sala, frente

PIEDRA, AGUA = "#d5d0c8", "#43b4e8"


def suelo(o: Obra, caja: Caja) -> None:
    superficies.base(o, caja, "#93c55f", 0)
    for _ in range(90):
        x, y = o.azar.uniform(0.3, 5.7), -o.azar.uniform(0.9, 2.7)
        for dx in (-0.04, 0, 0.04):
            o.puntadas([(x + dx / 3, y), (x + dx * 1.4, y + 0.12)], "#619e45", radio=0.01)
    for x, y in ((0.35, 2.55), (1.55, 2.15), (2.8, 2.2), (4.1, 2.2), (4.75, 2.6), (5.55, 2.25), (5.6, 2.55)):
        with o.en((x, -y, 0), escala=(0.7, 0.7, 0.15)):
            matas.flor(o, 0, 0, BLANCO)
    for x, y in (
        (0.65, 2.25),
        (1.25, 2.42),
        (1.87, 2.4),
        (3.1, 2.45),
        (3.75, 2.4),
        (4.4, 2.45),
        (5.05, 2.35),
    ):
        laja = curvas.ovalo(0.25, 0.17, 7) * [[o.azar.uniform(0.85, 1.15)] for _ in range(7)]
        o.recorte((x, -y, 0), curvas.suave(laja, cerrada=True), 0.025, superficies.matiz(o, "#d9cdb4"))


def fuente(o: Obra) -> None:
    with o.en(escala=(1, 0.72, 1)):
        o.cilindro(ORIGEN, 0.66, 0.2, "#aaa5a3")
        o.aro((0, 0, 0.22), 0.61, 0.075, PIEDRA)
        o.cilindro((0, 0, 0.19), 0.56, 0.03, brillo(AGUA))
        o.aro((0, 0, 0.22), 0.4, 0.012, liso("#d5f3ff"))
        o.torno((0, 0, 0.2), curvas.suave([(0.16, 0), (0.08, 0.15), (0.1, 0.42), (0.3, 0.58)]), PIEDRA)
        o.aro((0, 0, 0.78), 0.29, 0.04, PIEDRA)
        o.cilindro((0, 0, 0.77), 0.27, 0.03, brillo(AGUA))
    with frente(o, (0, 0, 0.8)):
        chorro = luz("#a5e2fa")
        o.tubo([ORIGEN, (0, 0.42, 0)], (0.03, 0.04), chorro)
        for lado in (-1, 1):
            for arco in (
                [(0, 0.3), (0.12, 0.45), (0.32, 0.3), (0.44, -0.05), (0.46, -0.38)],
                [(0, 0.2), (0.09, 0.3), (0.18, 0.2), (0.2, 0.04)],
            ):
                e.trazo(o, [(lado * x, y) for x, y in arco], 0.022, chorro, 2)
            o.bola((lado * 0.46, -0.4, 0.05), (0.07, 0.04, 0.04), liso(BLANCO))


def hamaca(o: Obra) -> None:
    for lado in (-1, 1):
        o.tubo([(lado * 1.02, 0, 0), (lado * 1.04, 0, 1.08)], 0.055, CAOBA)
    franjas = (ROJO, AMARILLO, AZUL, BLANCO, e.ROSA, AMARILLO, ROJO)

    def tela(u: float, v: float) -> tuple[float, float, float]:
        panza = 1 - u * u
        return 0.8 * u, v * (0.05 + 0.24 * panza), 0.85 - 0.5 * panza + 0.09 * panza * v * v

    for color, v in zip(franjas, np.linspace(-1, 1, len(franjas))):
        a_lo_largo = np.linspace(-1, 1, 7)
        o.tubo([tela(u, v) for u in a_lo_largo], 0.02 + 0.035 * (1 - a_lo_largo**2), color)
    for lado in (-1, 1):
        for v in (-1, 0, 1):
            o.tubo([tela(lado, v), (lado * 1.03, 0, 1.03)], 0.012, BLANCO)
    for u in np.linspace(-0.75, 0.75, 13):
        x, y, z = tela(u, -1.15)
        o.tubo([(x, y, z), (x, y - 0.02, z - 0.17)], (0.01, 0.018), BLANCO)


def manguera(o: Obra) -> None:
    goma = brillo("#f57d20")
    rollo = [((0.1 + a / 70) * np.sin(a), (0.06 + a / 95) * np.cos(a), 0.04) for a in np.linspace(0, 17, 28)]
    o.tubo([(0.2, 0.42, 0.3), (0.17, 0.3, 0.16), (0.02, 0.14, 0.11), *rollo, (-0.44, 0.08, 0.2)], 0.032, goma)
    with frente(o, (-0.44, 0.08, 0.2)):
        o.tubo([ORIGEN, (-0.1, 0.1, 0)], (0.05, 0.032), "#3c4654")
        for alcance, altura in ((0.42, -0.15), (0.3, -0.22), (0.52, -0.06)):
            chorro = [
                (-0.13, 0.13, 0),
                (-0.13 - alcance / 2, 0.2 + altura / 2, 0),
                (-0.13 - alcance, altura, 0),
            ]
            o.puntadas(curvas.suave(chorro), "#c8efff", paso=0.1, radio=0.02)
    with frente(o, (0.2, 0.44, 0)):
        e.trazo(o, [(0.13, 0), (0.13, 0.28), (0.03, 0.31), (0, 0.21)], 0.036, PLATA)
        e.trazo(o, [(0.02, 0.39), (0.16, 0.39)], 0.025, ROJO)


def gnomo(o: Obra) -> None:
    with frente(o):
        o.bola((0, 0.19, 0), (0.17, 0.18, 0.14), AZUL)
        o.bola((0, 0.42, 0.05), (0.125, 0.11, 0.11), "#f7c5a0")
        o.tubo([(0, 0.36, 0.13), (0, 0.2, 0.17)], (0.1, 0.015), BLANCO)
        o.torno((0, 0.5, 0.04), [(0.145, 0), (0.14, 0.02), (0.07, 0.19), (0.012, 0.34)], ROJO, (-90, 0, 0))
        o.bola((0, 0.43, 0.23), 0.032, "#ee8f78")
        for lado in (-1, 1):
            o.bola((lado * 0.08, 0.04, 0.06), (0.075, 0.045, 0.09), CAOBA)
            o.bola((lado * 0.18, 0.21, 0.06), 0.042, "#f7c5a0")
            o.bola((lado * 0.055, 0.465, 0.16), 0.015, NEGRO)


def regadera(o: Obra) -> None:
    with o.en(escala=(1, 0.7, 1)):
        o.cilindro(ORIGEN, 0.14, 0.32, AMARILLO)
        o.cilindro((0, 0, 0.31), 0.09, 0.02, AGUA)
    with frente(o):
        o.aro((0.15, 0.14, 0), 0.085, 0.02, AMARILLO)
        o.tubo([(-0.1, 0.06, 0), (-0.26, 0.24, 0), (-0.29, 0.28, 0)], (0.03, 0.022, 0.055), AMARILLO)


def guacamaya(o: Obra) -> None:
    with frente(o):
        o.tubo([(0.02, 0.05, 0.1), (0.12, -0.17, 0.1)], (0.04, 0.015), AZUL)
        o.bola((0, 0.12, 0.1), (0.085, 0.125, 0.08), ROJO)
        o.bola((0.045, 0.12, 0.17), (0.045, 0.09, 0.03), AMARILLO, 15)
        o.bola((-0.02, 0.27, 0.12), 0.072, ROJO)
        o.tubo([(-0.08, 0.28, 0.14), (-0.125, 0.23, 0.14)], (0.032, 0.01), BLANCO)
        o.bola((-0.03, 0.31, 0.19), 0.016, NEGRO)


def hongo(o: Obra) -> None:
    with frente(o):
        o.tubo([(0, 0.03, 0), (0, 0.12, 0)], 0.04, BLANCO)
        o.bola((0, 0.17, 0.04), (0.11, 0.06, 0.08), ROJO)
        for x, y in ((-0.05, 0.195), (0.045, 0.21)):
            o.bola((x, y, 0.11), 0.02, BLANCO)


SALA = Sala(
    suelo,
    "#fdf3e0",
    superficies.zocalo("#4fa3c7", 0.25, 1),
    [
        Mueble(fuente, 1.22, 1.5),
        Mueble(hamaca, 3.25, 1.32),
        Mueble(guacamaya, 4.29, 1.34, 1.05, escala=0.9),
        Mueble(gnomo, 2.42, 2.0, escala=1.12),
        Mueble(hongo, 2.05, 2.0),
        Mueble(manguera, 4.42, 1.8),
        Mueble(regadera, 3.03, 1.95),
        Mueble(matas.palma, 0.5, 0.98, escala=0.95),
        Mueble(partial(matas.florida, color=ROJO), 1.92, 0.95, escala=0.9),
        Mueble(partial(matas.florida, color=MORADO), 2.85, 0.85, 0.38, escala=0.7),
        Mueble(matas.florida, 3.25, 0.85, 0.38, escala=0.7),
        Mueble(partial(matas.florida, color=AMARILLO, tiesto=VERDE), 3.65, 0.85, 0.38, escala=0.7),
        Mueble(matas.cactus, 4.66, 1.0),
        Mueble(partial(matas.florida, tiesto=AZUL), 5.06, 1.0),
        Mueble(matas.palma, 5.52, 1.0),
    ],
    trampilla=(5.32, 1.62),
)
