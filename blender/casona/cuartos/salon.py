"""The ballroom, in the middle of a party."""

import numpy as np

from reglas.clue.plano import Caja

from ...kit import curvas
from ...kit.obra import ORIGEN, Obra
from ...kit.telas import ORO, PLATA, brillo, claro, liso, luz, oscuro
from .. import enseres as e
from .. import superficies
from ..enseres import ALEGRES, AMARILLO, AZUL, BLANCO, GRIS, NEGRO, ROJO, ROSA, TURQUESA
from ..sala import Mueble, Sala, frente


def suelo(o: Obra, caja: Caja) -> None:
    superficies.parque(o, caja, ("#dfa55f", "#d0914e"))
    o.cojin((4, -2.78, 0), (3.14, 1.64, 0.02), "#3b2a55", radio=0.07)
    for i, j in np.ndindex(6, 3):
        color = ALEGRES[(i + 3 * j) % len(ALEGRES)]
        o.cojin((2.75 + i / 2, -2.28 - j / 2, 0.01), (0.45, 0.45, 0.02), color, radio=0.06)
        o.cojin((2.75 + i / 2, -2.28 - j / 2, 0.02), (0.3, 0.3, 0.014), luz(claro(color, 0.35)), radio=0.08)
    for _ in range(70):
        x, y = 4 + o.azar.choice((-1, 1)) * o.azar.uniform(1.7, 3.6), -o.azar.uniform(1.2, 3.6)
        o.cojin((x, y, 0), (0.08, 0.045, 0.01), o.azar.choice(ALEGRES), o.azar.uniform(0, 180))


def piano(o: Obra) -> None:
    laca = brillo("#221d29")
    cola = curvas.suave([(0.75, 0.05), (0.62, 0.3), (0.25, 0.45), (0.05, 0.8), (-0.35, 0.95), (-0.7, 0.78)])
    caja = np.vstack([(-0.75, -0.2), (0.75, -0.2), cola, (-0.75, 0.6)])
    for x, y in ((-0.65, -0.42), (0.65, -0.42), (-0.3, 0.7)):
        o.tubo([(x, y, 0.04), (x, y, 0.36)], (0.04, 0.07), laca)
        o.bola((x, y, 0.03), 0.05, ORO)
    o.recorte((0, 0, 0.32), caja, 0.26, laca)
    o.recorte((-0.02, 0.1, 0.57), caja * 0.8, 0.02, "#d9a441")
    for x, largo in zip(np.linspace(-0.52, 0.4, 9), (0.72, 0.78, 0.78, 0.75, 0.66, 0.46, 0.38, 0.34, 0.3)):
        o.tubo([(x, 0, 0.595), (x, largo, 0.595)], 0.009, liso(e.CAOBA))
    o.cojin((0, -0.36, 0.3), (1.5, 0.4, 0.12), laca, radio=0.05)
    for i in range(12):
        x = (i - 5.5) * 0.113
        o.cojin((x, -0.37, 0.42), (0.1, 0.33, 0.04), liso("#ffffff"), radio=0.012)
        if i % 7 not in (2, 6) and i < 11:
            o.cojin((x + 0.056, -0.31, 0.45), (0.062, 0.19, 0.04), liso("#16121a"), radio=0.012)
    with frente(o, (0, -0.14, 0.76)):
        e.placa(o, 0, 0, 0.5, 0.27, liso(BLANCO))
        for x, y in ((-0.14, -0.05), (0, -0.02), (0.13, -0.06)):
            e.disco(o, x, y, 0.03, NEGRO, 1)
            e.trazo(o, [(x + 0.024, y), (x + 0.024, y + 0.12)], 0.009, NEGRO, 1)


def banqueta(o: Obra) -> None:
    e.patas(o, 0.52, 0.16, 0.2, NEGRO, 0.035)
    o.cojin((0, 0, 0.15), (0.68, 0.27, 0.1), ROJO, hilo=AMARILLO)


def tornamesas(o: Obra) -> None:
    o.cojin(ORIGEN, (1.7, 0.66, 0.52), "#343052")
    o.cojin((0, 0, 0.5), (1.74, 0.7, 0.05), "#c9cfdb")
    with o.en((0, 0, 0.55)):
        for x, color in ((-0.53, ROJO), (0.53, AMARILLO)):
            e.disco(o, x, 0, 0.29, brillo("#1b1820"))
            o.aro((x, 0, 0.028), 0.2, 0.007, GRIS)
            e.disco(o, x, 0, 0.1, color, 1)
            e.trazo(o, [(x + 0.27, 0.26), (x + 0.25, 0.02), (x + 0.14, -0.1)], 0.018, BLANCO, 2)
        e.placa(o, 0, 0, 0.38, 0.56, "#343052")
        for i, x in enumerate((-0.11, 0, 0.11)):
            e.trazo(o, [(x, -0.2), (x, 0.06)], 0.008, GRIS, 1)
            e.placa(o, x, -0.15 + 0.08 * (i * 2 % 3), 0.08, 0.05, BLANCO, 2)
            e.disco(o, x, 0.18, 0.035, luz(ALEGRES[i]), 1)
    with frente(o, (0, -0.33, 0)):
        e.trazo(o, [(-0.19, 0.08), (-0.19, 0.28)], 0.024, luz(BLANCO))
        e.trazo(
            o, [(-0.19, 0.28), (-0.07, 0.26), (-0.03, 0.18), (-0.07, 0.1), (-0.19, 0.08)], 0.024, luz(BLANCO)
        )
        e.trazo(o, [(0.19, 0.28), (0.19, 0.13), (0.13, 0.075), (0.06, 0.12)], 0.024, luz(BLANCO))
        for i, alto in enumerate((0.12, 0.22, 0.16, 0.08)):
            for lado in (-1, 1):
                e.placa(o, lado * (0.36 + 0.12 * i), 0.06 + alto / 2, 0.08, alto, luz(ALEGRES[i]))


def parlante(o: Obra) -> None:
    o.cojin(ORIGEN, (0.5, 0.34, 1), NEGRO, radio=0.06)
    with frente(o, (0, -0.17, 0)):
        for y, radio in ((0.23, 0.17), (0.55, 0.09)):
            o.aro((0, y, 0.02), radio, 0.022, TURQUESA)
            e.disco(o, 0, y, radio, "#565266")
            o.bola((0, y, 0.03), radio * 0.4, PLATA)


def bola_de_espejos(o: Obra) -> None:
    with frente(o):
        e.trazo(o, [(0, 0.2), (0, 0.36)], 0.012, PLATA)
        o.bola(ORIGEN, 0.235, "#59607a")
        for latitud in range(-66, 67, 22):
            for longitud in np.linspace(-80, 80, 8 - abs(latitud) // 20):
                with o.en(giro=(-latitud, longitud, 0)):
                    color = o.azar.choice(("#ffffff", "#c5d3ea", "#9fb0d0", "#e9d5f2"))
                    o.cojin((0, 0, 0.23), (0.075, 0.075, 0.015), luz(color), radio=0.008)
        for x, y in ((-0.38, 0.08), (0.37, -0.04)):
            o.recorte((x, y, 0), curvas.estrella(0.1, 4, 0.3), 0.02, luz("#fff3b0"))


def ponque(o: Obra) -> None:
    o.torno(ORIGEN, [(0.56, 0.04), (0.53, 0.3), (0.5, 0.35), (0.46, 0.355)], "#7fd6d0")
    o.puntadas(curvas.en_3d(curvas.ovalo(0.545), 0.15), BLANCO, cerrada=True)
    with o.en((0, -0.1, 0.35), escala=(1.08, 0.55, 1.15)):
        o.cilindro(ORIGEN, 0.47, 0.03, BLANCO)
        for piso, (radio, color) in enumerate(((0.4, ROSA), (0.29, "#8a4a2c"), (0.18, ROSA))):
            z = 0.03 + 0.29 * piso
            o.cilindro((0, 0, z), radio, 0.27, color)
            o.cilindro((0, 0, z + 0.24), radio, 0.05, BLANCO)
            for i, (x, y) in enumerate(curvas.ovalo(radio - 0.01, n=16 - 4 * piso)):
                o.bola((x, y, z + 0.24), (0.05, 0.05, 0.06), BLANCO)
                if i % 2 and piso < 2:
                    o.bola((x * 0.88, y * 0.88, z + 0.32), 0.04, brillo(ROJO))
        for x, color in ((-0.1, AZUL), (0, AMARILLO), (0.1, TURQUESA)):
            with o.en((x, 0, 0.9)):
                e.vela(o, 0.22, 0.032, color)


def globos(o: Obra) -> None:
    o.bola((0, 0, 0.04), 0.07, ORO)
    with frente(o):
        for i, (x, y) in enumerate(((0.02, 1.42), (-0.2, 1.12), (0.21, 1.06), (-0.02, 0.8))):
            color, z = (AMARILLO, AZUL, e.VERDE, ROJO)[i], 0.1 * i
            o.tubo([ORIGEN, (x * 0.3 + 0.03, y * 0.4, z), (x, y - 0.2, z)], 0.008, liso(BLANCO))
            o.bola((x, y, z), (0.18, 0.21, 0.18), brillo(color))
            o.bola((x, y - 0.23, z), (0.035, 0.025, 0.03), color)
            o.bola((x - 0.07, y + 0.14, z + 0.16), (0.025, 0.045, 0.01), luz(claro(color, 0.8)), -30)


def regalo(o: Obra) -> None:
    color = o.azar.choice((AZUL, e.MORADO, ROJO))
    o.cojin(ORIGEN, (0.38, 0.32, 0.3), color, radio=0.04)
    for medidas in ((0.07, 0.335, 0.31), (0.395, 0.07, 0.31)):
        o.cojin(ORIGEN, medidas, AMARILLO, radio=0.02)
    for lado in (-1, 1):
        o.aro((lado * 0.075, 0.02, 0.35), 0.055, 0.022, AMARILLO, (30, -lado * 25, 0))


def guitarra(o: Obra) -> None:
    with frente(o), o.en(giro=-8):
        for y, radio in ((0.2, 0.2), (0.44, 0.15)):
            o.cilindro((0, y, 0), radio, 0.1 + y / 50, e.NARANJA)
        e.placa(o, 0, 0.7, 0.07, 0.5, e.CAOBA, 4)
        e.placa(o, 0, 0.97, 0.11, 0.14, oscuro(e.CAOBA), 4)
        e.disco(o, 0, 0.38, 0.06, NEGRO, 4)
        e.placa(o, 0, 0.18, 0.16, 0.04, e.CAOBA, 4)
        for x in (-0.016, 0.016):
            e.trazo(o, [(x, 0.19), (x, 0.96)], 0.005, liso(BLANCO), 5)


def banderines(o: Obra) -> None:
    with frente(o):
        cuerda = [(x, 0.08 * x * x) for x in np.linspace(-1.1, 1.1, 10)]
        e.trazo(o, cuerda, 0.01, BLANCO, 1)
        for i, (x, y) in enumerate(cuerda):
            o.recorte((x, y, 0.03), [(-0.1, 0), (0, -0.21), (0.1, 0)], 0.02, ALEGRES[i % 7], 9 * x)


SALA = Sala(
    suelo,
    "#7a3f8f",
    superficies.rayas("#8b4fa0"),
    [
        Mueble(banderines, 1.45, 1, 0.98),
        Mueble(banderines, 6.1, 1, 0.98),
        Mueble(piano, 1.3, 1.85, escala=1.05),
        Mueble(banqueta, 1.3, 2.5),
        Mueble(guitarra, 2.3, 1.4, escala=0.9),
        Mueble(parlante, 2.82, 1.4),
        Mueble(parlante, 5.18, 1.4),
        Mueble(tornamesas, 4, 1.58),
        Mueble(bola_de_espejos, 4, 1.1, 0.85),
        Mueble(ponque, 6.2, 1.95),
        Mueble(globos, 7.3, 1.85),
        Mueble(regalo, 7.08, 2.4, giro=-14),
    ],
)
