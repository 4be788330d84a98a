"""A small neural network, in integers so that it gives the same bits on every machine.

A position lights a few dozen features. Each has a row of weights, one a neuron, packed side by side
in one long integer, so that adding integers runs the whole layer at once. Half of the neurons count
for the output and half against it. herramientas/parchis_entrenar.py fits the rows by self-play.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Sequence
from functools import cache

from ..archivos import leer_tabla

NEURONAS = 32
_BITS = 30  # of a neuron
UNO = 1 << 22  # a weight of 1
_GRANO = UNO >> 8  # a stored weight is a multiple of this

_CARRIL = (1 << _BITS) - 1
_UNOS = sum(1 << _BITS * i for i in range(NEURONAS))
_SIGNOS = _UNOS << _BITS - 1
_MITAD = _BITS * NEURONAS // 2
_A_FAVOR = (1 << _MITAD) - 1


class Red:
    def __init__(self, filas: list[int]) -> None:
        self.filas = filas

    def propagar(self, encendidos: list[int]) -> tuple[float, int]:
        """The output, as the logarithm of odds, and a 1 at the foot of each neuron that fired."""
        # The offset sets a neuron's top bit exactly when it is not negative.
        suma = sum(map(self.filas.__getitem__, encendidos), _SIGNOS)
        signos = suma & _SIGNOS
        activas = signos >> _BITS - 1
        suma &= signos - activas
        # As nines do with decimal digits, the remainder adds up the neurons.
        ventaja = (suma & _A_FAVOR) % _CARRIL - (suma >> _MITAD) % _CARRIL
        return ventaja / UNO, activas

    def corregir(self, encendidos: list[int], activas: int, paso: float) -> None:
        """A step of gradient descent, upwards if `paso` is positive."""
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


@cache
def entrenada(nombre: str) -> Red:
    return Red.desempacar(leer_tabla(__package__, f"{nombre}.bin"))
