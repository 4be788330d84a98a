"""Don Cuervo's study."""

from functools import partial

import numpy as np

from reglas.clue.plano import Caja

from ...kit import curvas
from ...kit.obra import ORIGEN, Obra
from ...kit.telas import ORO, brillo, liso, luz
from .. import enseres as e
from .. import superficies
from ..enseres import AMARILLO, BLANCO, CAOBA, CREMA, GRIS, NEGRO, ROJO
from ..sala import Mueble, Sala, frente

TAPA = 0.55
CONTINENTES = (
    [(-0.8, 0.45), (-0.45, 0.75), (-0.1, 0.62), (-0.3, 0.35), (-0.4, 0.1), (-0.6, 0.2)],
    [
        (-0.42, 0.06),
        (-0.15, 0.05),
        (0.08, -0.2),
        (-0.12, -0.5),
        (-0.26, -0.8),
        (-0.33, -0.35),
        (-0.48, -0.15),
    ],
    [(0.25, 0.3), (0.35, 0.7), (0.7, 0.55), (0.88, 0.1), (0.68, -0.5), (0.52, -0.3), (0.48, 0), (0.28, 0.08)],
)


def suelo(o: Obra, caja: Caja) -> None:
    superficies.base(o, caja, "#4a8f96", 0)
    for x, y, par in superficies.rejilla(caja, 0.5):
        o.recorte((x, y, 0), curvas.ovalo(0.23 if par else 0.07, n=4), 0.01, "#5299a0" if par else "#d9c48a")
    with o.en((0, 0, 0.01)):
        superficies.tapete(
            o, 2.6, 2.35, curvas.rectangulo(3.3, 1.9, 0.08), ("#8f3038", "#e9c983", "#ad4444"), CREMA
        )
    for x in (1.7, 2.6, 3.5):
        o.recorte((x, -2.68, 0.04), curvas.estrella(0.2, 4, 0.55), 0.008, "#e9c983")


def escritorio(o: Obra) -> None:
    for x in (-0.85, 0.85):
        with o.en((x, 0, 0)):
            e.comoda(o, (0.66, 0.8, TAPA - 0.06), CAOBA, 1, 2)
    o.cojin((0, 0, TAPA - 0.09), (2.5, 0.9, 0.09), "#b87642", hilo="#ecc996")


def lampara(o: Obra) -> None:
    o.cilindro(ORIGEN, 0.13, 0.04, ORO)
    with frente(o):
        o.tubo([ORIGEN, (-0.1, 0.3, 0), (-0.04, 0.56, 0), (0.12, 0.6, 0)], 0.024, ORO)
        with o.en((0.13, 0.62, 0.05), 28):
            o.bola((0, -0.23, 0.1), 0.085, luz("#fff3b8"))
            campana = curvas.suave([(0.22, -0.22), (0.17, -0.08), (0.07, 0), (0.02, 0.04)])
            o.torno(ORIGEN, campana, brillo(ROJO), (-90, 0, 0))


def papeles(o: Obra) -> None:
    for i, (x, y, giro) in enumerate(((-0.12, 0.03, 16), (0.13, -0.03, -12))):
        with o.en((x, y, 0.025 * i), giro):
            e.hoja_escrita(o, 0.32, 0.42)


def maquina_de_escribir(o: Obra) -> None:
    o.cojin(ORIGEN, (0.58, 0.42, 0.12), NEGRO)
    for fila, i in np.ndindex(3, 6):
        o.cilindro(((i - 2.5) * 0.078, -0.14 + 0.075 * fila, 0.12), 0.027, 0.02, liso(BLANCO))
    o.tubo([(-0.31, 0.14, 0.18), (0.31, 0.14, 0.18)], 0.05, GRIS)
    with frente(o, (0, 0.18, 0.4)):
        e.hoja_escrita(o, 0.34, 0.3)


def tintero(o: Obra) -> None:
    o.cilindro(ORIGEN, 0.07, 0.12, brillo("#22306b"))
    with frente(o, (0, 0, 0.12)), o.en(giro=-22):
        o.bola((0, 0.22, 0), (0.05, 0.17, 0.02), BLANCO)
        e.trazo(o, [(0, 0), (0, 0.33)], 0.008, GRIS)


def globo_terraqueo(o: Obra) -> None:
    radio = 0.38
    o.torno(ORIGEN, [(0.24, 0), (0.22, 0.05), (0.05, 0.12), (0.05, 0.36)], CAOBA)
    with frente(o, (0, 0, 0.98)), o.en(giro=-18):
        o.tubo(curvas.arco(radio + 0.07, radio + 0.07, -100, 100, 9), 0.028, ORO)
        o.tubo([(0, -radio - 0.1), (0, radio + 0.1)], 0.02, ORO)
        o.bola(ORIGEN, (radio, radio, 0.22), "#4aa8e8")
        for contorno in CONTINENTES:
            costa = curvas.suave(contorno, cerrada=True, pasos=3)
            centro = costa.mean(axis=0)
            anillos = [centro + (curvas.antihorario(costa) - centro) * t for t in (1, 0.66, 0.33, 0.02)]
            relieve = [np.c_[a * radio, 0.22 * np.sqrt(1 - (a**2).sum(axis=1)) + 0.015] for a in anillos]
            o.piel(relieve, "#8ed05a", tapas=False)


def retrato_de_don_cuervo(o: Obra) -> None:
    with e.cuadro(o, 0.62, 0.72, "#e9dcc0"):
        o.bola((0, -0.19, 0), (0.18, 0.11, 0.03), NEGRO)
        o.bola((-0.02, -0.02, 0.02), (0.12, 0.125, 0.04), NEGRO)
        o.recorte((0.07, -0.02, 0.04), [(0, 0.05), (0, -0.05), (0.17, -0.03)], 0.03, AMARILLO)
        e.placa(o, -0.02, 0.1, 0.3, 0.035, NEGRO, 2)
        e.placa(o, -0.02, 0.19, 0.18, 0.16, NEGRO, 2)
        e.placa(o, -0.02, 0.145, 0.18, 0.035, ROJO, 3)
        e.disco(o, 0.01, 0.03, 0.032, BLANCO, 2)
        e.disco(o, 0.02, 0.04, 0.015, NEGRO, 3)


def caja_fuerte(o: Obra) -> None:
    o.cojin(ORIGEN, (0.68, 0.3, 0.85), "#566070")
    with frente(o, (0, -0.15, 0.42)):
        o.cojin(ORIGEN, (0.54, 0.47, 0.04), "#7b8798", hilo="#d5dae2")
        o.aro((0, 0.02, 0.08), 0.11, 0.02, ORO)
        for x, y in curvas.ovalo(0.15, n=6):
            e.trazo(o, [(0, 0.02), (x, y + 0.02)], 0.015, ORO, 3)


def telefono(o: Obra) -> None:
    with frente(o):
        o.recorte(ORIGEN, [(-0.17, 0), (0.17, 0), (0.1, 0.2), (-0.1, 0.2)], 0.12, brillo(NEGRO))
        e.disco(o, 0, 0.11, 0.07, BLANCO, 5)
        e.disco(o, 0, 0.12, 0.028, NEGRO, 6)
        o.tubo(
            [(-0.18, 0.22, 0.1), (-0.1, 0.29, 0.1), (0.1, 0.29, 0.1), (0.18, 0.22, 0.1)],
            (0.06, 0.035, 0.035, 0.06),
            brillo(NEGRO),
        )


def archivador(o: Obra) -> None:
    e.comoda(o, (0.6, 0.28, 1.15), "#8d9a6a", 1, 3)


def papelera(o: Obra) -> None:
    o.torno(ORIGEN, [(0.15, 0), (0.2, 0.34), (0.18, 0.35)], "#c98c4f")
    for i in range(4):
        o.aro((0, 0, 0.08 + 0.09 * i), 0.162 + 0.013 * i, 0.016, "#8b5530")
    for x, y, z in ((-0.05, 0, 0.38), (0.07, 0.03, 0.4), (0.27, -0.08, 0.06)):
        for dx, dy in curvas.ovalo(0.03, n=3):
            o.bola((x + dx, y + dy, z), 0.052, liso(BLANCO))


SALA = Sala(
    suelo,
    "#e6cf9f",
    superficies.zocalo("#8d5636", 0.34, 1),
    [
        Mueble(partial(e.silla, color="#8f3038"), 2.3, 1.62, escala=1.05),
        Mueble(escritorio, 2.45, 2.0),
        Mueble(lampara, 1.45, 2.05, TAPA, escala=1.3),
        Mueble(papeles, 2.05, 2.15, TAPA),
        Mueble(maquina_de_escribir, 2.76, 2.12, TAPA),
        Mueble(tintero, 3.17, 1.8, TAPA),
        Mueble(telefono, 3.42, 2.3, TAPA, escala=1.05),
        Mueble(globo_terraqueo, 4.32, 2.2),
        Mueble(retrato_de_don_cuervo, 3.85, 1, 0.6),
        Mueble(partial(e.ventana, cortina="#2e7059"), 2.98, 1, 0.72, escala=0.9),
        Mueble(partial(e.reloj, borde=CAOBA), 4.62, 1, 0.82),
        Mueble(caja_fuerte, 5.35, 1.3),
        Mueble(archivador, 0.75, 1.22),
        Mueble(papelera, 0.72, 2.4),
    ],
    trampilla=(5.32, 2.2),
    bombillos=[(1.85, 2.0, 1.0, 2)],
)
