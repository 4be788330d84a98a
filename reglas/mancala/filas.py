"""A row of pits as one integer, six bits a pit, with its sowings and its worth worked out once."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from .siembra import sembrar

T = TypeVar("T")

COLMO = 14  # the evaluation treats fuller pits as holding this many
RASGOS = 6 * (COLMO + 1) + 7
ESCALA = 16  # weights are in sixteenths of a seed
_CABIDA = 50_000  # rows remembered

# What a sowing adds to the mover's row, to the rival's and to the store; and how it ends:
# REPITE, PASA, or the bit of the rival's row at which the captured pit starts.
Paso = tuple[int, int, int, int]
REPITE = -2
PASA = -1


def empacar(hoyos: Sequence[int]) -> int:
    return sum(cuantas << 6 * n for n, cuantas in enumerate(hoyos))


def _desempacar(fila: int) -> list[int]:
    return [fila & 63, fila >> 6 & 63, fila >> 12 & 63, fila >> 18 & 63, fila >> 24 & 63, fila >> 30]


@cache
def _paso(origen: int, cuantas: int) -> tuple[Paso, int, Paso]:
    """A sowing's plain step; the pit whose emptiness would make it a capture, or -1; and that capture."""
    antes = [1] * 14
    antes[origen] = cuantas
    camino = sembrar(antes, origen)[1]["camino"]
    caen, ultimo = [camino.count(hoyo) for hoyo in range(13)], camino[-1]
    propia, ajena = empacar(caen[:6]) - (cuantas << 6 * origen), empacar(caen[7:])
    llano = (propia, ajena, caen[6], REPITE if ultimo == 6 else PASA)
    if ultimo >= 6 or caen[ultimo] > 1:
        return llano, -1, llano
    captura = (propia - (1 << 6 * ultimo), ajena, caen[6] + 1, 6 * (5 - ultimo))
    return llano, ultimo, captura


class _PorFila(dict[int, T]):
    """A function of a row that costs a dictionary look-up."""

    def __missing__(self, fila: int) -> T:
        if len(self) > _CABIDA:
            self.clear()
        valor = self[fila] = self._calcular(_desempacar(fila))
        return valor

    def _calcular(self, hoyos: list[int]) -> T:
        raise NotImplementedError


class _Pasos(_PorFila[list[Paso]]):
    def _calcular(self, hoyos: list[int]) -> list[Paso]:
        """Likeliest to be best first: extra turns, captures, then the rest; each from the store backwards."""
        repiten, capturan, pasan = [], [], []
        for origen in (5, 4, 3, 2, 1, 0):
            if hoyos[origen]:
                paso, ultimo, captura = _paso(origen, hoyos[origen])
                if paso[3] == REPITE:
                    repiten.append(paso)
                elif ultimo == origen or (ultimo >= 0 and not hoyos[ultimo]):
                    capturan.append(captura)
                else:
                    pasan.append(paso)
        return repiten + capturan + pasan


PASOS = _Pasos()


def rasgos(hoyos: list[int]) -> list[int]:
    """What the evaluation sees in a row: each pit with its count, and how many pits are empty."""
    lista = [n * (COLMO + 1) + (cuantas if cuantas < COLMO else COLMO) for n, cuantas in enumerate(hoyos)]
    lista.append(RASGOS - 1 - hoyos.count(0))
    return lista


class Tasador(_PorFila[int]):
    """How many seeds a row is worth to its owner, by a weight for each of its `rasgos`."""

    def __init__(self, pesos: Sequence[int]) -> None:
        self._peso = pesos.__getitem__

    def _calcular(self, hoyos: list[int]) -> int:
        return (sum(map(self._peso, rasgos(hoyos))) + ESCALA // 2) // ESCALA
