"""Hairstyles, about the middle of the head, each in any colour of wool."""

from collections.abc import Callable
from typing import NamedTuple

from reglas.munecos import COLORES

from ..kit import curvas
from ..kit.obra import Obra
from . import pelo
from .costura import BLANCO, a_cada_lado, flor, mono, puesto

ROSADO, AMARILLO = COLORES["Rosado"], "#f2b632"


def _nuca(o: Obra, color: str) -> None:
    pelo.casco(o, color, nuca=-20)
    for azimut in range(70, 300, 23):
        camino = [(azimut, 75), (azimut, 45), (azimut, 18), (azimut - 4, 2)]
        pelo.mechon(o, camino, [0.1, 0.16, 0.14, 0.05], color, 0.05)


def corto(o: Obra, color: str) -> None:
    _nuca(o, color)
    for azimut, hasta in ((-52, 22), (-30, 30), (-8, 29), (16, 27), (38, 24), (58, 16)):
        camino = [(azimut - 45, 76), (azimut - 22, 58), (azimut - 9, hasta + 13), (azimut + 5, hasta)]
        pelo.mechon(o, camino, [0.1, 0.18, 0.15, 0.04], color, [0.06, 0.12, 0.11, 0.05])
    # The cowlick is what tells his outline.
    for x, alto, curva in ((-0.1, 0.42, 0.34), (-0.2, 0.3, -0.26)):
        o.tubo(
            [(x, -0.1, 0.9), (x + curva * 0.25, -0.1, 0.9 + alto * 0.75), (x + curva, -0.1, 0.9 + alto)],
            [0.11, 0.1, 0.035],
            color,
        )


def coletas(o: Obra, color: str) -> None:
    pelo.por_la_mitad(o, color, raya=-14)
    for _ in a_cada_lado(o):
        for dx, y in ((-0.13, -0.08), (0, -0.16), (0.11, -0.04), (0.02, 0.12)):
            coleta = [
                (1.05, 0, -0.16),
                (1.19 + dx, y, -0.42),
                (1.13 + dx, y, -0.72),
                (1.22 + dx * 0.6, y, -0.92),
            ]
            o.tubo(coleta, [0.07, 0.125, 0.11, 0.04], pelo.tono(o, color))


def lazo_de_coletas(o: Obra) -> None:
    for _ in a_cada_lado(o):
        o.bola((1.03, -0.08, -0.14), (0.13, 0.16, 0.13), ROSADO)
    with puesto(o, (0.48, -0.46, 0.92), 24, 1.25):
        mono(o, ROSADO, BLANCO)


def crespos(o: Obra, color: str) -> None:
    o.bola((0, 0.3, 0.36), (1.2, 0.8, 1), color)
    for radio, y, desde, cuantos in ((1.12, 0.1, -22, 13), (0.92, -0.22, -4, 11), (0.7, -0.5, 22, 7)):
        for x, z in curvas.arco(radio * 1.03, radio * 0.95, desde, 180 - desde, cuantos):
            rizo = (x, y, z + 0.08 + 0.55 * (radio - 0.7) + o.azar.uniform(-0.03, 0.03))
            o.bola(rizo, o.azar.uniform(0.21, 0.25), pelo.tono(o, color))


def trenzas(o: Obra, color: str) -> None:
    pelo.por_la_mitad(o, color)
    for _ in a_cada_lado(o):
        for i in range(5):
            nudo = (1.03 + 0.02 * i + 0.045 * (-1) ** i, -0.2, -0.2 - 0.15 * i)
            o.bola(nudo, (0.16 - 0.008 * i, 0.14, 0.115), pelo.tono(o, color), (0, 35 * (-1) ** i, 0))
        o.tubo([(1.13, -0.2, -0.95), (1.16, -0.2, -1.05), (1.21, -0.2, -1.14)], [0.06, 0.095, 0.03], color)


def lazos_de_trenzas(o: Obra) -> None:
    for _ in a_cada_lado(o):
        with puesto(o, (1.13, -0.32, -0.9), -10, 0.4):
            mono(o, AMARILLO)


def largo(o: Obra, color: str) -> None:
    pelo.por_la_mitad(o, color, raya=16)
    for _ in a_cada_lado(o):
        for x, y, fin in (
            (1.0, -0.26, -1.0),
            (1.1, -0.08, -1.1),
            (0.95, 0.1, -1.14),
            (0.8, 0.25, -1.12),
            (0.64, 0.35, -1.04),
        ):
            onda = [
                (x - 0.1, y, 0.3),
                (x + 0.03, y, -0.15),
                (x - 0.03, y, -0.55),
                (x + 0.06, y, fin + 0.2),
                (x + 0.02, y, fin),
            ]
            o.tubo(onda, [0.09, 0.125, 0.125, 0.115, 0.045], pelo.tono(o, color))


def _flor_en_la_sien(o: Obra) -> None:
    with puesto(o, (-0.76, -0.68, 0.5), 10, 0.52):
        flor(o, BLANCO)


def melena(o: Obra, color: str) -> None:
    pelo.casco(o, color)
    for azimut in range(-48, 49, 16):
        camino = [(azimut / 2, 84), (azimut * 0.9, 58), (azimut, 38), (azimut, 26)]
        pelo.mechon(o, camino, [0.09, 0.125, 0.13, 0.1], color, [0.06, 0.1, 0.08, 0.03])
    for _ in a_cada_lado(o):
        for azimut in range(64, 150, 16):
            camino = [(azimut, 82), (azimut, 48), (azimut + 2, 10), (azimut + 3, -22), (azimut, -40)]
            pelo.mechon(o, camino, [0.09, 0.14, 0.14, 0.15, 0.1], color, [0.06, 0.1, 0.1, 0.2, 0.2])


def recogido(o: Obra, color: str) -> None:
    pelo.casco(o, color, frente=38, nuca=-20)
    for azimut in range(-112, 113, 14):
        raiz = 38 - 44 * (abs(azimut) / 112) ** 1.5
        camino = [(azimut, raiz), (azimut, (raiz + 80) / 2), (azimut, 80)]
        pelo.mechon(o, camino, [0.075, 0.1, 0.06], color, [0.02, 0.06, 0.06])
    o.bola((0, 0.05, 1.22), 0.33, color)
    for giro in range(-75, 76, 30):
        o.aro((0, 0.05, 1.22), 0.31, 0.08, pelo.tono(o, color), (20, 90, giro))


def _cinta(o: Obra) -> None:
    o.aro((0, 0.03, 1.0), 0.33, 0.085, AMARILLO)


def copete(o: Obra, color: str) -> None:
    _nuca(o, color)
    for azimut in range(-54, 55, 18):
        alza = 0.5 - 0.006 * abs(azimut + 8)
        camino = [(azimut, 38 - abs(azimut) / 6), (azimut, 46), (azimut + 8, 56), (azimut + 24, 60)]
        pelo.mechon(o, camino, [0.1, 0.18, 0.15, 0.04], color, [0.02, alza * 0.45, alza, alza + 0.22])


def rapado(o: Obra, color: str) -> None:
    pelo.casco(o, color, frente=36, nuca=-20)
    for elevacion in range(8, 90, 9):
        for azimut in range(-110, 111, 8 + elevacion // 9):
            if elevacion > 38 - 42 * max(0, abs(azimut) - 35) / 55:
                lugar = (azimut + o.azar.uniform(-2, 2), elevacion + o.azar.uniform(-2, 2))
                o.bola(pelo.sobre_la_cabeza(lugar, 0.035), 0.07, pelo.tono(o, color))


class Peinado(NamedTuple):
    lana: Callable[[Obra, str], None]
    lazo: Callable[[Obra], None] | None = None  # keeps its own colour, and comes off under a hat
    orejas: bool = False  # they show through the wool


PEINADOS = {
    "corto": Peinado(corto, orejas=True),
    "coletas": Peinado(coletas, lazo_de_coletas),
    "crespos": Peinado(crespos, orejas=True),
    "trenzas": Peinado(trenzas, lazos_de_trenzas),
    "largo": Peinado(largo, _flor_en_la_sien),
    "melena": Peinado(melena),
    "mono": Peinado(recogido, _cinta, orejas=True),
    "copete": Peinado(copete, orejas=True),
    "rapado": Peinado(rapado, orejas=True),
}
