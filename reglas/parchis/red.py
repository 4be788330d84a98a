"""The evaluation: a small neural network that says how likely the seat about to roll is to win.

A position lights a few dozen features. Each has a row of weights, one a neuron, packed side by side
in one long integer, so that adding integers runs the whole layer at once. Half of the neurons count
for the seat and half against it. herramientas/parchis_entrenar.py fits the rows by self-play.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Sequence
from functools import cache
from pkgutil import get_data

from .posicion import BARRERA, Posicion
from .tablero import ANILLO, CASA, EXPUESTA, FICHAS_POR_COLOR, META, PASILLO, RUTAS

NEURONAS = 32
_BITS = 30  # of a neuron
UNO = 1 << 22  # a weight of 1
_GRANO = UNO >> 8  # a stored weight is a multiple of this

_CARRIL = (1 << _BITS) - 1
_UNOS = sum(1 << _BITS * i for i in range(NEURONAS))
_SIGNOS = _UNOS << _BITS - 1
_MITAD = _BITS * NEURONAS // 2
_A_FAVOR = (1 << _MITAD) - 1

# How far a rival piece is behind: exact while a roll may cover it, then in bands.
_BANDA = [d if d < 14 else 14 + (d > 20) + (d > 27) + (d > 39) for d in range(ANILLO)]
_BANDAS = _BANDA[-1] + 1
# With two colours there are always rivals far behind, so only the near ones tell anything.
_VISTA_CON_DOS = 20

# Where each family of features starts within a seat's rows. A piece is exposed, safe or in a barrier.
_SITIO = 0  # colour × in a barrier × position
_TRAMO = _SITIO + 2 * 2 * META  # eighth of the way
_EN_SALIDA = _TRAMO + 9  # on a start with rivals still to come out × in a barrier
_ACECHO = _EN_SALIDA + 2  # shelter × distance to a rival behind × quarter of the way
_DETRAS = _ACECHO + 3 * _BANDAS * 4  # shelter × rivals behind × rivals at home × eighth of the way
_RECUENTO = _DETRAS + 3 * 5 * 3 * 8  # pieces at home × pieces in the goal
_AVANCE = _RECUENTO + 9 * 9  # all the seat's steps, in dozens
_POR_ASIENTO = _AVANCE + 49
RASGOS = 2 * _POR_ASIENTO


def rasgos(posicion: Posicion, asiento: int) -> list[int]:
    """The features of a position in which `asiento` is about to roll."""
    lista: list[int] = []
    _rasgos_de(posicion, asiento, 0, lista)
    _rasgos_de(posicion, 1 - asiento, _POR_ASIENTO, lista)
    return lista


def _rasgos_de(posicion: Posicion, asiento: int, base: int, lista: list[int]) -> None:
    vista = _VISTA_CON_DOS if posicion.dos_dados else ANILLO
    cazadoras = []  # each rival on the ring: its cell, and how far ahead of it counts
    salidas = []
    rutas = RUTAS[1 - asiento]
    for ficha, p in enumerate(posicion.fichas[1 - asiento]):
        if p == CASA:
            salidas.append(rutas[ficha][0])
        elif p < PASILLO:
            cazadoras.append((rutas[ficha][p], min(PASILLO - 1 - p, vista)))
    por_salir = min(len(salidas), 2)

    en_casa = en_meta = avance = 0
    barreras = []
    rutas = RUTAS[asiento]
    for ficha, p in enumerate(posicion.fichas[asiento]):
        avance += p + 1
        if p == CASA:
            en_casa += 1
            continue
        if p == META:
            en_meta += 1
            continue
        celda = rutas[ficha][p]
        doble = 1 if posicion.celdas[celda] & BARRERA else 0
        lista.append(base + _SITIO + (ficha // FICHAS_POR_COLOR * 2 + doble) * META + p)
        lista.append(base + _TRAMO + p // 8)
        if p >= PASILLO or (doble and celda in barreras):
            continue
        if doble:
            barreras.append(celda)
        abrigo = 2 if doble else 0 if EXPUESTA[celda] else 1
        if abrigo and celda in salidas:
            lista.append(base + _EN_SALIDA + doble)
        acecho = base + _ACECHO + (abrigo * 4 + p // 16) * _BANDAS
        detras = 0
        for otra, alcance in cazadoras:
            distancia = (celda - otra) % ANILLO
            if 0 < distancia <= alcance:
                detras += 1
                lista.append(acecho + _BANDA[distancia])
        lista.append(base + _DETRAS + ((abrigo * 5 + min(detras, 4)) * 3 + por_salir) * 8 + p // 8)
    lista.append(base + _RECUENTO + en_casa * 9 + en_meta)
    lista.append(base + _AVANCE + avance // 12)


class Red:
    def __init__(self, filas: list[int]) -> None:
        self.filas = filas

    def valorar(self, posicion: Posicion, asiento: int) -> float:
        """The chance that `asiento`, about to roll, wins."""
        return self.propagar(rasgos(posicion, asiento))[0]

    def propagar(self, encendidos: list[int]) -> tuple[float, int]:
        """The chance of winning, and a 1 at the foot of each neuron that fired."""
        filas = self.filas
        suma = _SIGNOS  # this offset sets a neuron's top bit exactly when it is not negative
        for rasgo in encendidos:
            suma += filas[rasgo]
        signos = suma & _SIGNOS
        activas = signos >> _BITS - 1
        suma &= signos - activas
        # As nines do with decimal digits, the remainder adds up the neurons.
        ventaja = (suma & _A_FAVOR) % _CARRIL - (suma >> _MITAD) % _CARRIL
        return _logistica(ventaja / UNO), activas

    def corregir(self, encendidos: list[int], activas: int, paso: float) -> None:
        """A step of gradient descent, towards a win if `paso` is positive."""
        cambio = (2 * (activas & _A_FAVOR) - activas) * round(paso * UNO)
        for rasgo in encendidos:
            self.filas[rasgo] += cambio

    def empacar(self) -> bytes:
        pesos = [
            ((fila + _SIGNOS >> _BITS * i & _CARRIL) - (1 << _BITS - 1) + _GRANO // 2) // _GRANO
            for fila in self.filas
            for i in range(NEURONAS)
        ]
        return zlib.compress(struct.pack(f"<{len(pesos)}h", *pesos), 9)

    @staticmethod
    def desempacar(datos: bytes) -> Red:
        filas = struct.iter_unpack(f"<{NEURONAS}h", zlib.decompress(datos))
        return Red([juntar(pesos) * _GRANO for pesos in filas])


def juntar(pesos: Sequence[int]) -> int:
    fila = 0
    for peso in reversed(pesos):
        fila = (fila << _BITS) + peso
    return fila


def archivo(dos_dados: bool) -> str:
    return "pesos_2.bin" if dos_dados else "pesos_1.bin"


@cache
def entrenada(dos_dados: bool) -> Red:
    datos = get_data(__package__, archivo(dos_dados))
    assert datos is not None
    return Red.desempacar(datos)


def _logistica(x: float) -> float:
    """With (1 + x/32)^32 for exp(x): products round alike on every machine, and `exp` does not."""
    e = 1 + abs(x) / 32
    for _ in range(5):
        e *= e
    return (e if x > 0 else 1) / (1 + e)
