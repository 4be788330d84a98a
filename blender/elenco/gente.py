"""Él, Ella and the six friends."""

import numpy as np

from reglas.munecos import MUNECOS

from ..kit.obra import Obra
from ..kit.telas import ORO, brillo, claro, liso, luz, oscuro
from . import peinados, pelo, sombreros
from .costura import (
    BLANCO,
    TINTA,
    a_cada_lado,
    almohada,
    blando,
    bolsillo,
    disco,
    flor,
    hoja,
    ovoide,
    puesto,
)
from .figura import CAMISA, VESTIDO, Adorno, Figura

COLOR = {nombre: muneco["color"] for nombre, muneco in MUNECOS.items()}
CLARA, TRIGUENA, CANELA, MORENA = "#fbd3b4", "#f3c29b", "#dfa478", "#b57850"
CASTANO, CAFE, NEGRO = "#6e3a22", "#4a2a1c", "#2e2024"
ROSA = "#f7a9b4"


def _cuello(o: Obra, color: str = BLANCO) -> None:
    for _ in a_cada_lado(o):
        CAMISA.parche(o, disco(0.17, 1.03, 0.18, 0.12), color, grosor=0.05, alza=0.02)


def _pelo_de_el(o: Obra) -> None:
    pelo.orejas(o, TRIGUENA)
    peinados.corto(o, CAFE)


def _overol(o: Obra) -> None:
    azul = COLOR["el"]
    with o.en(escala=(1.04, 1.04, 1)):
        CAMISA.hasta(0.68).rellenar(o, azul)
        CAMISA.pespunte(o, 0.6, BLANCO)
    CAMISA.parche(o, bolsillo(0.76, 0.56, 0.42), azul, grosor=0.04, alza=0.02)
    CAMISA.parche(o, bolsillo(0.72, 0.26, 0.2), oscuro(azul, 0.2), alza=0.06)
    for _ in a_cada_lado(o):
        CAMISA.cordon(o, [(0.21, 0.9), (0.23, 1.03), (0.24, 1.16)], 0.05, azul, alza=0.02)
        o.bola(CAMISA.frente((0.2, 0.9), 0.08), 0.05, ORO)


def _pelo_de_ella(o: Obra) -> None:
    peinados.coletas(o, CASTANO)
    peinados.lazo_de_coletas(o)


def _vestido_de_ella(o: Obra) -> None:
    for punto in VESTIDO.cintura(0.39, -0.02)[::2]:
        o.bola(punto - (0, 0, 0.04), (0.12, 0.1, 0.075), BLANCO)
    for x, z in (
        (-0.42, 0.54),
        (-0.14, 0.52),
        (0.14, 0.52),
        (0.42, 0.54),
        (-0.28, 0.7),
        (0, 0.68),
        (0.28, 0.7),
    ):
        VESTIDO.parche(o, disco(x, z, 0.045), BLANCO, grosor=0.015)
    _cuello(o)


def _afro(o: Obra) -> None:
    pelo.orejas(o, MORENA)
    peinados.crespos(o, NEGRO)
    with puesto(o, (-0.72, -0.66, 0.68), 10, 0.62):
        flor(o, COLOR["crespos"], "#e4574b")
    for _ in a_cada_lado(o):
        o.aro((1.03, -0.18, -0.45), 0.13, 0.028, ORO, (90, 0, 15))


def _pollera(o: Obra) -> None:
    for z, color in ((0.42, "#d8433b"), (0.55, "#3f6fc4")):
        cinta = VESTIDO.cintura(z)
        o.tubo(np.vstack([cinta, cinta[:1]]), 0.05, color, suave=False)
    for punto in VESTIDO.cintura(1, 0.03)[::2]:
        o.bola(punto, (0.1, 0.08, 0.12), BLANCO)


def _barriga(o: Obra, color: str) -> None:
    CAMISA.parche(o, disco(0, 0.72, 0.32, 0.3), claro(color, 0.75), hilo=color)


def _capucha_de_rana(o: Obra) -> None:
    pelo.capucha(o, COLOR["rana"])
    for azimut in (-16, 0, 16):
        pelo.mechon(
            o, [(azimut, 52), (azimut * 1.2, 42), (azimut * 1.2 + 8, 28)], [0.13, 0.14, 0.04], "#b5552b", 0.02
        )
    globo = ovoide(0.38, 0.34, 0.38)
    for _ in a_cada_lado(o):
        with o.en((0.62, -0.2, 0.92)):
            globo.rellenar(o, COLOR["rana"])
            globo.parche(o, disco(0, 0.04, 0.26), BLANCO)
            globo.parche(o, disco(-0.02, 0.04, 0.14), brillo(TINTA), alza=0.03)
            globo.parche(o, disco(-0.06, 0.1, 0.04), luz("#ffffff"), alza=0.06)


def _trenzas(o: Obra) -> None:
    peinados.trenzas(o, NEGRO)
    peinados.lazos_de_trenzas(o)
    sombreros.lana(o, COLOR["trenzas"], "#f2b632")


def _ruana(o: Obra) -> None:
    VESTIDO.parche(
        o, blando((0, 1.12), (-0.4, 1), (-0.5, 0.72), (0, 0.44), (0.5, 0.72), (0.4, 1)), BLANCO, grosor=0.05
    )
    for z, color in ((0, "#f2b632"), (0.13, COLOR["trenzas"])):
        VESTIDO.cordon(
            o,
            [(-0.42, 0.76 + z), (-0.2, 0.62 + z), (0, 0.55 + z), (0.2, 0.62 + z), (0.42, 0.76 + z)],
            0.03,
            color,
            0.05,
        )


def _capucha_de_gato(o: Obra) -> None:
    naranja = COLOR["michi"]
    pelo.capucha(o, naranja)
    oreja = blando((-0.36, 0), (0, -0.1), (0.36, 0), (0.2, 0.42), (0, 0.7), (-0.2, 0.42))
    for _ in a_cada_lado(o):
        with puesto(o, (0.68, -0.15, 0.66), 26):
            almohada(o, oreja, 0.16, naranja)
            with o.en((0, -0.12, 0.14), escala=0.58):
                almohada(o, oreja, 0.1, ROSA)
        for z in (0.06, -0.08):
            o.tubo([(0.95, -0.56, -0.25 + z / 2), (1.32, -0.5, -0.25 + z * 1.8)], 0.02, liso(CAFE))
    for azimut in (-17, 0, 17):
        pelo.mechon(
            o,
            [(azimut * 2, 84), (azimut * 1.3, 70), (azimut * 1.2, 60)],
            [0.06, 0.06, 0.025],
            "#a8481c",
            0.11,
        )
    for azimut in (-24, -8, 8, 24):
        pelo.mechon(o, [(azimut, 52), (azimut * 1.1, 43), (azimut * 1.15, 34)], 0.125, NEGRO, 0)


def _traje_de_gato(o: Obra) -> None:
    naranja = COLOR["michi"]
    _barriga(o, naranja)
    o.tubo([(0.3, 0.3, 0.42), (0.7, 0.3, 0.36), (0.86, 0.3, 0.58), (0.82, 0.3, 0.82)], 0.095, naranja)
    o.bola((0.82, 0.29, 0.85), 0.105, BLANCO)
    o.bola(CAMISA.frente((0, 0.97), 0.1), 0.085, ORO)


def _capucha_de_conejo(o: Obra) -> None:
    turquesa = claro(COLOR["conejo"], 0.12)
    pelo.capucha(o, turquesa)
    oreja = blando((-0.14, 0), (0.14, 0), (0.27, 0.55), (0.17, 0.98), (0, 1.08), (-0.17, 0.98), (-0.27, 0.55))
    for x, inclinacion in ((-0.38, -9), (0.42, 27)):
        with puesto(o, (x, -0.05, 0.76), inclinacion):
            almohada(o, oreja, 0.15, turquesa)
            with o.en((0, -0.11, 0.2), escala=(0.56, 1, 0.7)):
                almohada(o, oreja, 0.06, ROSA)
    for azimut in (-30, -12, 8):
        pelo.mechon(
            o, [(azimut + 26, 48), (azimut + 12, 40), (azimut - 8, 27)], [0.1, 0.13, 0.04], CASTANO, 0
        )


def _traje_de_conejo(o: Obra) -> None:
    _barriga(o, COLOR["conejo"])
    with puesto(o, CAMISA.frente((0.03, 0.78), 0.07), 25):
        o.tubo([(0, 0, 0), (0, 0, -0.1), (0, 0, -0.22)], [0.07, 0.055, 0.02], "#f08a2c")
        for inclinacion in (-25, 25):
            with puesto(o, (0, 0, 0.04), inclinacion):
                almohada(o, hoja(0.17, 0.09), 0.03, "#5aa94c")


def _vueltiao(o: Obra) -> None:
    pelo.casco(o, NEGRO, frente=34, nuca=-20)
    pelo.orejas(o, CANELA)
    for azimut in (-66, -44, -22, 44, 66):
        punta = 30 - abs(azimut) / 4
        pelo.mechon(
            o, [(azimut, 50), (azimut, punta + 10), (azimut - 5, punta)], [0.12, 0.12, 0.04], NEGRO, 0.04
        )
    sombreros.vueltiao(o)


def _panoleta(o: Obra) -> None:
    rojo = COLOR["sombrero"]
    with o.en(escala=(1.04, 1.04, 1)):
        CAMISA.hasta(0.56).rellenar(o, rojo)
    CAMISA.parche(
        o,
        blando((-0.36, 1.08), (-0.22, 0.88), (0, 0.68), (0.22, 0.88), (0.36, 1.08)),
        rojo,
        grosor=0.06,
        hilo=BLANCO,
    )


def _disfraz(nombre: str, piel: str, tocado: Adorno, traje: Adorno) -> Figura:
    color = COLOR[nombre]
    return Figura(piel, color, tocado, traje, zapatos=claro(color, 0.6), piernas=color)


GENTE = {
    "el": Figura(
        TRIGUENA,
        BLANCO,
        _pelo_de_el,
        _overol,
        "#c2412f",
        piernas=COLOR["el"],
        mangas=claro(COLOR["el"], 0.45),
    ),
    "ella": Figura(
        CLARA, COLOR["ella"], _pelo_de_ella, _vestido_de_ella, "#b8324f", piernas=BLANCO, torso=VESTIDO
    ),
    "crespos": Figura(MORENA, COLOR["crespos"], _afro, _pollera, "#d8433b", torso=VESTIDO, rubor="#e0484f"),
    "rana": _disfraz("rana", CLARA, _capucha_de_rana, lambda o: _barriga(o, COLOR["rana"])),
    "trenzas": Figura(CANELA, COLOR["trenzas"], _trenzas, _ruana, CAFE, piernas="#f2b632", torso=VESTIDO),
    "michi": _disfraz("michi", CLARA, _capucha_de_gato, _traje_de_gato),
    "conejo": _disfraz("conejo", TRIGUENA, _capucha_de_conejo, _traje_de_conejo),
    "sombrero": Figura(CANELA, BLANCO, _vueltiao, _panoleta, CASTANO, piernas=COLOR["sombrero"]),
}
