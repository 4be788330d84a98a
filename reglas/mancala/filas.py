"""A row of pits as one integer, six bits a pit, with its sowings and its worth worked out once."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from .siembra import sembrar

COLMO = 14  # the evaluation treats fuller pits as holding this many
EN_USO = 6 * (COLMO + 1)
RASGOS = EN_USO + 7
ESCALA = 16  # weights are in sixteenths of a seed
_CABIDA = 50_000  # rows remembered

# What a sowing adds to the mover's row, to the rival's and to the store; and how it ends:
# REPITE, PASA, or the bit of the rival's row at which the captured pit starts.
Paso = tuple[int, int, int, int]
Pasos = tuple[Paso, ...]  # not a list, which the garbage collector would keep visiting
REPITE = -2
PASA = -1


def empacar(hoyos: Sequence[int]) -> int:
    return sum(cuantas << 6 * n for n, cuantas in enumerate(hoyos))


@cache
def _paso(bit: int, cuantas: int) -> tuple[Paso, int, Paso | None]:
    """A sowing's plain step; and, if it could capture, the row's bits that must be 0, and that step."""
    origen, antes = bit // 6, [1] * 14
    antes[origen] = cuantas
    camino = sembrar({"hoyos": antes, "turno": 0, "en_vacio": True}, origen)[1]["camino"]
    caen, ultimo = [camino.count(hoyo) for hoyo in range(13)], camino[-1]
    propia, ajena = empacar(caen[:6]) - (cuantas << bit), empacar(caen[7:])
    llano = (propia, ajena, caen[6], REPITE if ultimo == 6 else PASA)
    if ultimo >= 6 or caen[ultimo] > 1:
        return llano, 0, None
    captura = (propia - (1 << 6 * ultimo), ajena, caen[6] + 1, 6 * (5 - ultimo))
    return llano, 0 if ultimo == origen else 63 << 6 * ultimo, captura


class _Pasos(dict[int, Pasos]):
    """A row's sowings, likeliest best first: extra turns, captures, the rest; each from the store back."""

    def __missing__(self, fila: int) -> Pasos:
        if len(self) > _CABIDA:
            self.clear()
        repiten, capturan, pasan = [], [], []
        for bit in (30, 24, 18, 12, 6, 0):
            if cuantas := fila >> bit & 63:
                paso, destino, captura = _paso(bit, cuantas)
                if captura and not fila & destino:
                    capturan.append(captura)
                elif paso[3] == REPITE:
                    repiten.append(paso)
                else:
                    pasan.append(paso)
        pasos = self[fila] = (*repiten, *capturan, *pasan)
        return pasos


PASOS = _Pasos()


def rasgo(hoyo: int, cuantas: int) -> int:
    """Which weight is that of a pit's count. After them all comes one for each number of pits in use."""
    return hoyo * (COLMO + 1) + min(cuantas, COLMO)


class Tasador(dict[int, int]):
    """How many seeds a row is worth to its owner."""

    def __init__(self, pesos: Sequence[int]) -> None:
        # The low three bits of the sum count the pits in use.
        self._por_hoyo = [[8 * pesos[rasgo(hoyo, n)] + (n > 0) for n in range(64)] for hoyo in range(6)]
        self._por_uso = [peso + ESCALA // 2 for peso in pesos[EN_USO:]]

    def __missing__(self, fila: int) -> int:
        if len(self) > _CABIDA:
            self.clear()
        a, b, c, d, e, f = self._por_hoyo
        baja, alta = fila & 0x3FFFF, fila >> 18
        suma = (
            a[baja & 63]
            + b[baja >> 6 & 63]
            + c[baja >> 12]
            + d[alta & 63]
            + e[alta >> 6 & 63]
            + f[alta >> 12]
        )
        valor = self[fila] = ((suma >> 3) + self._por_uso[suma & 7]) // ESCALA
        return valor
