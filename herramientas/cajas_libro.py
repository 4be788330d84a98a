"""Solves all 16,777,216 positions of the 3 × 3 board, and writes the opening ones as the book.

python -m herramientas.cajas_libro
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from reglas.cajas import libro
from reglas.cajas.rejilla import rejilla


def resolver(lado: int) -> tuple[NDArray[np.int8], list[NDArray[np.int32]]]:
    """The value of each set of drawn lines, by its bit mask; and the masks, by how many lines they hold."""
    r = rejilla(lado)
    lineas = len(r.puntas)
    cuantas = np.zeros(1, np.int8)
    for _ in range(lineas):
        cuantas = np.concatenate([cuantas, cuantas + 1])
    capas = [np.flatnonzero(cuantas == n).astype(np.int32) for n in range(lineas + 1)]
    valores = np.zeros(1 << lineas, np.int8)
    for capa in reversed(capas[:-1]):
        mejor = np.full(len(capa), -lado * lado, np.int8)
        for linea in range(lineas):
            despues = capa | 1 << linea
            cerradas = np.zeros(len(capa), np.int8)
            for caja in r.vecinas[linea]:
                marco = sum(1 << borde for borde in r.bordes[caja])
                cerradas += despues & marco == marco
            resto = valores[despues]
            np.maximum(mejor, np.where(cerradas, cerradas + resto, -resto), out=mejor, where=despues != capa)
        valores[capa] = mejor
    return valores, capas


def main() -> None:
    valores, capas = resolver(libro.LADO)
    destino = Path(libro.__file__).with_name(libro.ARCHIVO)
    destino.write_bytes(valores[np.concatenate(capas[: libro.HONDURA + 1])].tobytes())
    print(f"{destino}: {destino.stat().st_size} positions; the empty board is worth {valores[0]}")


if __name__ == "__main__":
    main()
