"""Solve Dados Party for the best average, and write the table that its AI and its coach read.

python -m herramientas.dados_tabla
"""

from __future__ import annotations

import zlib
from itertools import groupby, product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from reglas.dados import tabla
from reglas.dados.casillas import ARRIBA, BONO, CINCO, EXTRA, META, TIROS, TODAS, abiertas, casillas_de
from reglas.dados.manos import CARAS, CINCO_IGUALES, CON_UNO_MAS, CON_UNO_MENOS, MANOS, TIRADAS, numero
from reglas.dados.turno import PAGOS

Valores = NDArray[np.float64]
Enteros = NDArray[np.int64]

DESTINO = Path(tabla.__file__).with_name(tabla.ARCHIVO)

# The hands of each size, largest first, each size with its hands' neighbours as columns.
_NIVELES = [list(manos) for _, manos in groupby(range(len(MANOS)), lambda mano: len(MANOS[mano]))]
_MAS = [(slice(n[0], n[-1] + 1), np.array([CON_UNO_MAS[m] for m in n]).T) for n in _NIVELES[1:]]
_MENOS = [
    (slice(n[0], n[-1] + 1), np.array([np.resize(CON_UNO_MENOS[m], len(MANOS[m])) for m in n]).T)
    for n in reversed(_NIVELES[:-1])
]
_CHANCES = np.bincount([numero(dados) for dados in product(CARAS, repeat=5)]) / 6**5
# For each box: the amounts that it can pay, and which of them each roll gets.
_PAGOS = [np.unique(pagos, return_inverse=True) for pagos in PAGOS]


def resolver(repetir_comodin: bool = False) -> Valores:
    """The points still to come, by [free boxes, whether jokers add EXTRA, upper sum].

    `repetir_comodin` lets a joker be rerolled, as in the game whose value has been published.
    """
    valores = np.zeros((TODAS + 1, 2, META + 1))
    for libres in range(1, TODAS + 1):
        sumas = tabla.sumas_posibles(libres % tabla.BLOQUES)
        extras = [0] if libres >> CINCO & 1 else [0, 1]
        # Sums that can no longer reach the bonus are all worth the same, so the highest stands for the rest.
        falta = sum(5 * (casilla + 1) for casilla in ARRIBA if libres >> casilla & 1)
        distintas = sumas[: 1 + sum(suma + falta >= META for suma in sumas)]
        con_extra, arriba = np.repeat(extras, len(distintas)), np.tile(distintas, len(extras))
        comodines = [] if libres >> CINCO & 1 else CINCO_IGUALES
        plantado = _plantado(valores, libres, con_extra, arriba, comodines)
        valores[libres, con_extra, arriba] = _turno(plantado, [] if repetir_comodin else comodines)
        valores[libres][:, sumas[len(distintas) :]] = valores[libres, :, distintas[-1], None]
    return valores


def _plantado(
    valores: Valores, libres: int, con_extra: Enteros, arriba: Enteros, comodines: list[int]
) -> Valores:
    """The value of scoring each roll: a row a roll, a column for each state with these free boxes."""

    def al_anotar(casillas: Enteros, puntos: Enteros) -> Valores:
        casillas, puntos = casillas[:, None], puntos[:, None]
        suma = np.minimum(META, arriba + puntos * (casillas < len(ARRIBA)))
        extra = con_extra | ((casillas == CINCO) & (puntos > 0))
        ganado = puntos + BONO * ((arriba < META) & (suma == META))
        valor: Valores = ganado + valores[libres & ~(1 << casillas), extra, suma]
        return valor

    plantado = np.zeros((len(TIRADAS), len(arriba)))
    for casilla in casillas_de(libres):
        cantidades, cual = _PAGOS[casilla]
        np.maximum(plantado, al_anotar(np.array([casilla]), cantidades)[cual], out=plantado)
    for tirada in comodines:
        salidas = np.array(list(abiertas(libres, TIRADAS[tirada]).items()))
        plantado[tirada] = al_anotar(*salidas.T).max(axis=0) + EXTRA * con_extra
    return plantado


def _turno(plantado: Valores, forzadas: list[int]) -> Valores:
    """The value of a whole turn, for each column. The rolls in `forzadas` must be scored at once."""
    manos = np.empty((len(MANOS), plantado.shape[1]))
    manos[: len(TIRADAS)] = plantado
    for _ in range(TIROS - 1):
        for nivel, mas in _MAS:
            manos[nivel] = manos.take(mas, axis=0).sum(axis=0) / 6
        manos[: len(TIRADAS)] = plantado
        for nivel, menos in _MENOS:
            np.maximum(manos[nivel], manos.take(menos, axis=0).max(axis=0), out=manos[nivel])
        manos[forzadas] = plantado[forzadas]
    turno: Valores = np.einsum("t,tc->c", _CHANCES, manos[: len(TIRADAS)])
    return turno


def empacar(valores: Valores) -> bytes:
    """The layout that reglas/dados/tabla.py describes, before it is compressed."""
    pasos = np.rint(valores * tabla.PASOS_POR_PUNTO).astype(np.uint16)
    abajo, con_extra = np.array(tabla.COLUMNAS).T
    bloques = [pasos[abajo + b, con_extra][:, tabla.sumas_posibles(b)].T for b in range(tabla.BLOQUES)]
    caidas = np.concatenate([-np.diff(bloque, axis=0, prepend=np.uint16(0)) for bloque in bloques]).ravel()
    return bytes(np.concatenate([caidas, caidas >> 8]).astype(np.uint8))


def main() -> None:
    valores = resolver()
    celdas = empacar(valores)
    tamano = DESTINO.write_bytes(zlib.compress(celdas, 9))
    print(f"{len(celdas) // 2:,} states in {tamano:,} bytes. A game is worth {valores[TODAS, 0, 0]:.4f}.")


if __name__ == "__main__":
    main()
