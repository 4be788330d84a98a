"""The menu's covers: a still life of each game's own pieces."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from reglas.clue.plano import PASILLO

from . import dado
from .casona import obra_negra
from .casona import tablero as casona
from .casona.cuartos import sotano
from .colcha import casas
from .colcha.fichas import cerca, peon
from .colcha.tablero import colcha
from .elenco.sospechosos import ELENCO
from .juegos import cajas, dados, mancala
from .kit.lamina import Camara, Lamina, Luces, Punto, Sol
from .kit.obra import Obra, matriz


class Bodegon(NamedTuple):
    modelar: Callable[[Obra], None]
    mira: Punto
    ancho: float
    elevacion: float
    mantel: str
    piso: float = 0


def _dado(o: Obra, lugar: Punto, cara: int, giro: Punto, lado: float) -> None:
    x, y, z = lugar
    with o.en((x, y, z + lado / 2), giro, lado):
        o.marco = o.marco @ matriz(giro=dado.CARAS[cara]).T
        dado.cubo(o, dado.MARFIL)


def _peon(o: Obra, color: str, lugar: Punto, talla: float, ladeo: float = 0) -> None:
    with o.en(lugar, (0, ladeo, 0), talla):
        peon(o, color)


def _parchis(o: Obra) -> None:
    with o.en(giro=-62):
        colcha(o)
        for brazo, nombre in enumerate(casas.TONOS):
            with o.en(giro=90 * brazo), o.en((6.8, -6.8)):
                casas.parche(o, casas.TONOS[nombre])
    _peon(o, "verde", (-4.1, -0.6, 0), 2.5)
    _peon(o, "amarillo", (3.7, -0.4, 0), 2.5)
    _peon(o, "azul", (-1.9, -3.3, 0), 3.1, -4)
    _peon(o, "rosado", (1.2, -3.2, 0), 3.1, 5)
    _dado(o, (4.1, -4.4, 0), 5, (0, 0, 28), 1.6)
    with o.en((-4.4, -4.6, 0.45), (80, 0, -14), 1):
        cerca(o)


def _parques(o: Obra) -> None:
    with o.en((4.9, -6.8, 0), 90):
        colcha(o)
    with o.en((-1.9, 0, 0.05)):
        casas.calabozo(o, "azul")
    for x in (-2.85, -0.95):
        with o.en((x, -2, 0.15), (-22, 0, 0)):
            _peon(o, "azul", (0, 0, 0), 1.75)
    with o.en((-1.9, -1.75, 2.1), (55, 0, 0), (1, 0.74, 1)):
        casas.reja(o)
    for color, lugar, ladeo in (("amarillo", (2.7, 0.6, 0), -6), ("rosado", (4.2, -0.9, 0), 7)):
        with o.en(lugar, (-22, 0, 0)):
            _peon(o, color, (0, 0, 0), 2.3, ladeo)
    _dado(o, (2.1, -2.1, 0), 6, (0, 0, 20), 1.35)
    _dado(o, (3.9, -2.9, 0), 6, (0, 0, -24), 1.35)


def _dados(o: Obra) -> None:
    with o.en((0, 0.2, 0), 8):
        dados.bandeja(o, 7.6, 1.9)
    with o.en((-3.1, 1.2, 0.9), (0, 62, -28), 1.75):
        dados.cubilete(o)
    for lugar, cara, giro in (
        ((-2.3, -1.9, -0.3), 6, (0, 0, 24)),
        ((-0.2, -2, -0.3), 5, (0, 0, -18)),
        ((2.1, -1.6, -0.3), 1, (0, 0, 38)),
        ((0.7, -0.1, 0.5), 4, (24, 18, 20)),
        ((2.9, 0.7, -0.3), 3, (0, 0, -30)),
    ):
        _dado(o, lugar, cara, giro, 1.35)


def _mancala(o: Obra) -> None:
    with o.en(giro=-76):
        mancala.tabla(o, 0.016)
        for x, y, medidas in mancala.CUENCOS:
            cuantas = 11 if medidas == mancala.GRANERO else o.azar.randint(3, 4)
            for n in range(cuantas):
                lejos, rumbo = np.sqrt((n + 0.4) / cuantas), 2.4 * n
                lugar = (
                    x + lejos * np.cos(rumbo) * (medidas[0] / 2 - 0.22),
                    y + lejos * np.sin(rumbo) * 0.24,
                )
                with o.en((*lugar, -0.2 + 0.1 * (n % 2)), o.azar.uniform(0, 360), 1.2):
                    o.azar.choice(mancala.SEMILLAS)(o)


def _cajas(o: Obra) -> None:
    caja = cajas.ANCHO * cajas.REJILLA / 4
    duenos = {(1, 0): 0, (2, 0): 1, (2, 1): 1, (0, 1): 0}
    # Each length of yarn, by its middle.
    hebras = {(x + dx, y + dy) for x, y in duenos for dx, dy in ((0.5, 0), (-0.5, 0), (0, 0.5), (0, -0.5))}
    with o.en(giro=-12):
        cajas.colcha(o, 4)
        with o.en((-1.5 * caja, -1.5 * caja, 0.1), escala=caja):
            for (x, y), asiento in duenos.items():
                with o.en((x, y, 0.03), o.azar.uniform(-4, 4)):
                    cajas.parche(o, ("#5b8fd6", "#e86a8a")[asiento], asiento)
            for medio in sorted(hebras | {(1, 2.5), (1.5, 2)}):
                with o.en(medio, 90 if medio[0] % 1 else 0):
                    cajas.lana(o)
    with o.en((3.1, -2.6, 0.1)):
        cajas.ovillo(o, 1.05, "#c2412f")


def _clue(o: Obra) -> None:
    with o.en((0, 0.6, 0), escala=0.72), o.en((-12, 4)):
        obra_negra.pasillo(o, [(x, y) for x in range(24) for y in range(11) if y > 3 or (x, y) in PASILLO])
        for sala in ("cocina", "salon", "patio"):
            casona.construir_sala(o, sala)
    o.cojin((0, -2.9, 0), (12, 5.4, 0.08), "#3f2560", radio=0.3)
    for y in (-0.35, -0.5):
        o.puntadas([(-6, y, 0.08), (6, y, 0.08)], "#f2b632", paso=0.22, radio=0.02)
    for n, figura in enumerate(ELENCO.values()):
        x = (n - 2.5) * 1.62
        with o.en((x, -3.5 + 0.06 * x * x, 0.2), (-42, 0, 0), 0.86):
            figura.entera(o)
    with o.en((0, -4.1, 0.6), (20, 0, -8), 1.1):
        sotano.sobre(o)


BODEGONES = {
    "clue": Bodegon(_clue, (0, -0.55, 0), 10.4, 55, "#2c2142", -0.2),
    "parques": Bodegon(_parques, (0.1, -0.5, 0.3), 10.7, 55, "#f6dfae", -0.5),
    "parchis": Bodegon(_parchis, (0, -1.5, 0.7), 11.6, 38, "#cfe3c2", -0.5),
    "dados": Bodegon(_dados, (0, 0, 0.3), 8.8, 48, "#f4c9a8", -0.5),
    "mancala": Bodegon(_mancala, (1.2, 0.15, 0), 6.5, 56, "#79b56a", -0.5),
    "cajas": Bodegon(_cajas, (0, -1.7, 0), 9, 52, "#bfe0dc", -0.3),
}


def portada(juego: str) -> Lamina:
    bodegon = BODEGONES[juego]
    # The table tips towards a camera that looks straight down, which is where a die shows its pips.
    inclinada = matriz(giro=(bodegon.elevacion - 90, 0, 0))

    def modelar(o: Obra) -> None:
        o.marco = inclinada.dot(matriz([-eje for eje in bodegon.mira]))
        o.cojin((0, 0, bodegon.piso - 0.2), (30, 30, 0.2), bodegon.mantel)
        bodegon.modelar(o)

    x, y, z = inclinada[:3, :3] @ (-0.5, -0.55, 1)
    return Lamina(
        juego,
        (600, 375),
        modelar,
        Camara((0, 0, 0), bodegon.ancho, elevacion=90),
        Luces(0.6, [Sol((x, y, z), 2.35, "#fff6e8", 26)]),
        alfa=False,
        pelusa=0,
        grano=2.5,
        lados=24,
        calidad=56,
    )
