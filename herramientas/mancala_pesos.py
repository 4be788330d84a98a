"""Fits Mancala's evaluation by self-play, from nothing, and writes reglas/mancala/pesos.py.

python -m herramientas.mancala_pesos
"""

from pathlib import Path
from random import Random

import numpy as np

from reglas.mancala import MANCALA, pesos
from reglas.mancala.busqueda import Busqueda, Criterio
from reglas.mancala.filas import COLMO, EN_USO, ESCALA, RASGOS, Tasador, rasgo
from reglas.mancala.siembra import FILAS, jugables, sembrar
from reglas.tipos import resultado

RONDAS = 4
PARTIDAS = 700
HONDURA = 3
EXPLORA = 0.2  # the share of random sowings, so that lopsided rows are seen too
CONFIANZA = 0.75  # TD(λ): how far a position's label trusts the rest of its game over its own search

# The features of the row to move, those of the other row, and what the mover went on to gain.
Ejemplo = tuple[list[int], list[int], float]


def rasgos(fila: list[int]) -> list[int]:
    return [*(rasgo(hoyo, cuantas) for hoyo, cuantas in enumerate(fila)), EN_USO + 6 - fila.count(0)]


def jugar(criterio: Criterio, azar: Random) -> list[Ejemplo]:
    e, historia = MANCALA.inicial(), []
    while e["turno"] is not None:
        valor, mejores = resultado(
            Busqueda(e["en_vacio"], criterio).mejores(e, jugables(e)[::-1], HONDURA, 0)
        )
        hoyo = azar.choice(jugables(e) if azar.random() < EXPLORA else mejores)
        historia.append((e, e["turno"], valor, hoyo in mejores))
        e = sembrar(e, hoyo)[0]

    ejemplos = []
    final: float = e["hoyos"][6] - e["hoyos"][13]
    for e, turno, valor, en_serio in reversed(historia):
        signo = 1 - 2 * turno
        final = signo * valor + (CONFIANZA * (final - signo * valor) if en_serio else 0)
        propia, ajena = (rasgos([e["hoyos"][n] for n in FILAS[asiento]]) for asiento in (turno, 1 - turno))
        ejemplos.append((propia, ajena, signo * (final - e["hoyos"][6] + e["hoyos"][13])))
    return ejemplos


def ajustar(ejemplos: list[Ejemplo]) -> tuple[list[int], list[int]]:
    """Least squares, pulling each count's weight towards its neighbours' where examples are few."""
    x = np.zeros((len(ejemplos), 2, RASGOS))
    for n, (propia, ajena, _) in enumerate(ejemplos):
        x[n, 0, propia], x[n, 1, ajena] = 1, -1
    filas = x.reshape(len(ejemplos), -1)
    unidad = np.eye(2 * RASGOS)
    vecinos = [base + rasgo(hoyo, n) for base in (0, RASGOS) for hoyo in range(6) for n in range(COLMO)]
    saltos = np.array([unidad[n + 1] - unidad[n] for n in vecinos])
    normal = filas.T @ filas + 10 * saltos.T @ saltos + 0.1 * np.eye(2 * RASGOS)
    solucion = np.linalg.solve(normal, filas.T @ np.array([ganado for _, _, ganado in ejemplos]))
    enteros = [round(peso * ESCALA) for peso in solucion]
    return enteros[:RASGOS], enteros[RASGOS:]


def como_tupla(nombre: str, valores: list[int]) -> str:
    filas = [valores[n : n + COLMO + 1] for n in range(0, RASGOS, COLMO + 1)]
    return (
        f"{nombre} = (\n" + "".join("   " + "".join(f"{v:4}," for v in fila) + "\n" for fila in filas) + ")\n"
    )


def main() -> None:
    azar = Random(1)
    en_turno = en_espera = [0] * RASGOS
    anteriores: list[Ejemplo] = []
    for ronda in range(RONDAS):
        criterio = (Tasador(en_turno), Tasador(en_espera))
        ejemplos = [ejemplo for _ in range(PARTIDAS) for ejemplo in jugar(criterio, azar)]
        en_turno, en_espera = ajustar(anteriores + ejemplos)
        anteriores = ejemplos
        print(f"round {ronda + 1} of {RONDAS}: {len(ejemplos)} positions")
    Path(pesos.__file__).write_text(
        '"""Written by herramientas/mancala_pesos.py. A line a pit, by its count; then by pits in use."""\n\n'
        f"# fmt: off\n{como_tupla('EN_TURNO', en_turno)}{como_tupla('EN_ESPERA', en_espera)}",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
