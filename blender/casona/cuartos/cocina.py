"""The kitchen: sancocho on the stove and arepas on the griddle."""

from functools import partial

from reglas.clue.plano import Caja

from ...kit import curvas
from ...kit.obra import ORIGEN, Obra
from ...kit.telas import PLATA, brillo, liso, luz, metal
from .. import enseres as e
from .. import superficies
from ..enseres import AMARILLO, AZUL, BLANCO, CAOBA, GRIS, MADERA, NARANJA, NEGRO, ROJO, VERDE
from ..sala import Mueble, Sala, frente

MESON = 0.55


def suelo(o: Obra, caja: Caja) -> None:
    superficies.baldosas(o, caja, 0.5, ("#f3f4ee", "#8ec2e0"), "#6f93ad")
    for x, y, par in superficies.rejilla(caja, 0.5):
        o.recorte((x, y, -0.004), curvas.estrella(0.13, 4, 0.45), 0.01, "#dcedf5" if par else "#a9cfe6")


def nevera(o: Obra) -> None:
    o.cojin(ORIGEN, (0.82, 0.34, 1.45), "#7fd1c0", radio=0.14)
    with frente(o, (0, -0.17, 0)):
        for y, alto in ((0.35, 0.6), (0.82, 0.28)):
            o.cojin((0, y, 0), (0.74, alto, 0.07), "#a5e6d6", hilo=BLANCO)
        e.trazo(o, [(-0.25, 0.36), (-0.25, 0.58)], 0.028, PLATA, 4)
        e.trazo(o, [(-0.25, 0.78), (-0.25, 0.9)], 0.028, PLATA, 4)
        with o.en((0.1, 0.4, 0.08), -8):
            e.hoja_escrita(o, 0.22, 0.26)
        e.disco(o, 0.12, 0.54, 0.035, ROJO, 4)
        o.recorte((0.1, 0.85, 0.08), curvas.corazon(0.06), 0.03, e.ROSA)


def estufa(o: Obra) -> None:
    o.cojin(ORIGEN, (2.2, 0.92, MESON), "#d9503f")
    o.cojin((0, 0, MESON - 0.04), (2.24, 0.94, 0.06), BLANCO)
    with frente(o, (0, -0.46, 0)):
        for x in (-0.53, 0.53):
            e.placa(o, x, 0.135, 0.8, 0.2, NEGRO)
            e.placa(o, x, 0.13, 0.62, 0.1, luz("#f59a38"), 1)
            for dx in (-0.25, 0, 0.25):
                e.disco(o, x + dx, 0.3, 0.038, BLANCO, 1)


def sancocho(o: Obra) -> None:
    for x, y in curvas.arco(0.4, 0.4, 200, 340, 7):
        o.tubo([(x, y, 0.03), (x * 1.06, y * 1.06, 0.17)], (0.045, 0.01), luz("#ff9a2b"))
    o.torno(ORIGEN, [(0.3, 0.05), (0.38, 0.1), (0.42, 0.25), (0.42, 0.46), (0.4, 0.47)], metal("#aab2be"))
    o.aro((0, 0, 0.49), 0.41, 0.035, PLATA)
    for lado in (-1, 1):
        o.aro((lado * 0.46, 0, 0.42), 0.09, 0.026, NEGRO)
    with o.en((0, 0, 0.48)):
        o.cilindro((0, 0, -0.02), 0.39, 0.03, "#dd9230")
        for x, y, giro in ((-0.17, 0.12, 30), (0.1, -0.2, -15)):
            with o.en((x, y, 0.03), giro):
                for i in range(4):
                    for dy, z in ((-0.055, 0), (0, 0.03), (0.055, 0)):
                        o.bola((0.06 * i - 0.09, dy, z), 0.038, "#ffe04a")
        o.bola((-0.19, -0.14, 0.02), (0.09, 0.07, 0.06), e.CREMA)
        o.bola((0.02, 0.26, 0.02), (0.08, 0.06, 0.05), e.CREMA)
        o.bola((0.12, 0.04, 0.03), (0.12, 0.085, 0.07), "#a9532a", 30)
        o.tubo([(0.18, 0.07, 0.06), (0.33, 0.16, 0.14)], (0.022, 0.035), BLANCO)
        for x, y in ((-0.04, -0.04), (-0.3, -0.02), (0.28, -0.1), (-0.08, -0.28), (0.17, 0.23)):
            o.recorte((x, y, 0.03), curvas.estrella(0.05, 3, 0.6), 0.02, VERDE, 200 * x)
    with frente(o, (0, 0.3, 0.6)):
        for x in (-0.16, 0.02, 0.2):
            o.tubo([(x, 0, 0), (x - 0.04, 0.09, 0), (x + 0.03, 0.18, 0), (x, 0.28, 0)], 0.022, luz(BLANCO))


def arepas(o: Obra) -> None:
    o.cilindro(ORIGEN, 0.47, 0.07, NEGRO)
    o.tubo([(0.34, -0.3, 0.06), (0.54, -0.47, 0.08)], 0.045, CAOBA)
    for x, y in curvas.arco(0.235, 0.235, 90, 330, 3):
        with o.en((x, y, 0.07), 30 + 60 * x):
            o.cilindro(ORIGEN, 0.19, 0.07, "#fbe9b4")
            for dy, largo in ((-0.085, 0.09), (0, 0.13), (0.085, 0.09)):
                o.tubo([(-largo, dy, 0.062), (largo, dy, 0.062)], 0.017, "#b9702c")


def lavaplatos(o: Obra) -> None:
    e.comoda(o, (2.25, 0.6, MESON - 0.04), "#4f9fb5", 4, 1)
    o.cojin((0, 0, MESON - 0.06), (2.3, 0.64, 0.07), e.CREMA)
    with o.en((-0.5, -0.02, MESON)):
        o.cojin(ORIGEN, (0.76, 0.48, 0.03), GRIS)
        o.cojin((0, 0, 0.015), (0.64, 0.37, 0.025), brillo("#63bdea"))
        o.tubo([(0, 0.24, 0), (0, 0.24, 0.3), (0.1, 0.15, 0.38), (0.16, 0.08, 0.25)], 0.034, PLATA)
        for x, y, r in ((-0.2, -0.06, 0.06), (-0.11, -0.1, 0.045), (-0.21, 0.05, 0.04), (0.2, -0.08, 0.04)):
            o.bola((x, y, 0.05), r, liso(BLANCO))


def platanos(o: Obra) -> None:
    for i in range(3):
        with o.en((-0.2, 0.1, 0.05 + 0.02 * i), 24 * i - 24):
            curva = [ORIGEN, (0.1, -0.13, 0), (0.3, -0.17, 0), (0.48, -0.06, 0)]
            o.tubo(curva, (0.02, 0.05, 0.055, 0.016), AMARILLO)
            o.bola(curva[-1], 0.022, CAOBA)


def chocolatera(o: Obra) -> None:
    o.torno(ORIGEN, curvas.suave([(0.09, 0), (0.15, 0.11), (0.08, 0.3), (0.115, 0.42)]), AZUL)
    o.cilindro((0, 0, 0.41), 0.09, 0.02, "#5a3018")
    o.aro((0.15, 0, 0.25), 0.09, 0.02, AZUL, (80, 0, 0))
    o.tubo([(0, 0, 0.4), (-0.07, 0, 0.75)], 0.02, MADERA)


def sartenes(o: Obra) -> None:
    with frente(o):
        e.trazo(o, [(-0.4, 0.2), (0.4, 0.2)], 0.02, CAOBA, 1)
        for x, radio, color in ((-0.26, 0.13, NEGRO), (0.03, 0.11, metal("#e0813f")), (0.28, 0.06, MADERA)):
            e.trazo(o, [(x, 0.2), (x, 0)], 0.022, color, 2)
            e.disco(o, x, -0.07, radio, color, 2)


def mesa_de_picar(o: Obra) -> None:
    e.mesa(o, 1.25, 0.56, 0.36, MADERA)
    with o.en((0, 0, 0.36)):
        o.bola((-0.4, 0.02, 0.08), (0.11, 0.1, 0.09), brillo(ROJO))
        o.recorte((-0.4, 0.02, 0.165), curvas.estrella(0.06), 0.015, VERDE)
        o.bola((-0.1, 0, 0.02), (0.125, 0.17, 0.04), "#2f6b32")
        o.bola((-0.1, 0, 0.04), (0.1, 0.14, 0.035), "#cfe27a")
        o.bola((-0.1, -0.03, 0.07), 0.05, CAOBA)
        o.tubo([(0.17, 0.08, 0.05), (0.46, 0.13, 0.03)], (0.055, 0.015), NARANJA)
        o.recorte((0.11, 0.08, 0.04), curvas.estrella(0.08, 3), 0.02, VERDE)
        o.recorte((0.12, -0.16, 0), [(0, 0.05), (0.08, -0.03), (0.27, -0.04), (0.27, 0.05)], 0.02, PLATA)
        o.tubo([(0.4, -0.13, 0.02), (0.52, -0.13, 0.02)], 0.027, NEGRO)


def huevos(o: Obra) -> None:
    o.torno(ORIGEN, [(0.15, 0), (0.23, 0.17), (0.2, 0.18)], MADERA)
    o.aro((0, 0, 0.18), 0.22, 0.03, "#e0b26a")
    for x, y in curvas.ovalo(0.105, n=4):
        o.bola((x, y, 0.21), (0.07, 0.075, 0.09), liso(BLANCO if x > -0.05 else "#eec9a0"))


SALA = Sala(
    suelo,
    "#f8d777",
    superficies.zocalo("#fdf6e4", 0.17, 3),
    [
        Mueble(nevera, 0.66, 1.4),
        Mueble(estufa, 2.3, 1.64),
        Mueble(sancocho, 1.76, 1.66, MESON),
        Mueble(arepas, 2.85, 1.64, MESON + 0.02),
        Mueble(lavaplatos, 4.64, 1.34),
        Mueble(platanos, 4.92, 1.36, MESON),
        Mueble(chocolatera, 5.5, 1.34, MESON),
        Mueble(sartenes, 2.9, 1, 0.76),
        Mueble(e.ventana, 4.14, 1, 0.76, escala=0.85),
        Mueble(partial(e.reloj, radio=0.17), 4.98, 1, 0.83),
        Mueble(mesa_de_picar, 4.18, 2.33),
        Mueble(huevos, 3.22, 2.44, escala=0.9),
        Mueble(e.gato, 5.12, 2.55),
    ],
    trampilla=(0.68, 2.2),
)
