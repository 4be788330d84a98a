"""Whether each level beats the one below at every table: each seat count with each mix of options.

A duel doubles its matches until the stronger level's share is clear of an even one, either way.
It exits with 1 unless all are clearly above. It is quickest in PyPy: pypy3 -m herramientas.medir_niveles
"""

from __future__ import annotations

import argparse
import itertools
import sys
from collections.abc import Iterator
from contextlib import suppress

from mesa.arena import NOMBRES, Duelo, Encuentro, bandos_de, intervalo, jugar_encuentro, tasa
from reglas import JUEGOS
from reglas.tipos import NIVELES, Opciones

# A 99 % interval, since a duel is looked at up to eight times.
Z = 2.576
MENOS, MAS = 24, 4000


def mesas_de(nombre: str) -> Iterator[Opciones]:
    """Every table that the game allows, each named by what differs from its defaults."""
    juego = JUEGOS[nombre]
    for valores in itertools.product(*(opcion["valores"] for opcion in juego.opciones.values())):
        with suppress(ValueError):
            todas = juego.completar_opciones(dict(zip(juego.opciones, valores)))
            yield {clave: v for clave, v in todas.items() if v != juego.opciones[clave]["defecto"]}


def dirimir(duelo: Duelo) -> tuple[bool, str]:
    """Whether the first level is clearly the better, and the figures."""
    bandos = bandos_de(duelo)
    vuelta = len(bandos) * sum(map(len, bandos))  # each side with each seat to start
    partidas, parejo = vuelta * -(-MENOS // vuelta), 1 / len(bandos)
    encuentros: list[Encuentro] = []
    while True:
        encuentros += [jugar_encuentro(duelo, numero) for numero in range(len(encuentros), partidas)]
        bajo, alto = intervalo(tasa(encuentros), partidas, Z)
        if not bajo <= parejo <= alto or 2 * partidas > MAS:
            return bajo > parejo, f"{tasa(encuentros):.0%} ({bajo:.1%} to {alto:.1%}) of {partidas}"
        partidas *= 2


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("juegos", nargs="*", metavar="GAME", help=f"by default, all: {', '.join(JUEGOS)}")
    parser.add_argument("--semilla", type=int, default=11)
    args = parser.parse_args()
    if not set(args.juegos) <= set(JUEGOS):
        parser.error(f"a game is one of: {', '.join(JUEGOS)}")

    faltas = 0
    for juego in args.juegos or JUEGOS:
        for opciones, niveles in itertools.product(mesas_de(juego), zip(NIVELES[1:], NIVELES)):
            gana, cifras = dirimir(Duelo(juego, niveles, opciones, args.semilla))
            faltas += not gana
            mesa = " ".join([juego, *(f"{clave}={valor}" for clave, valor in opciones.items())])
            print(f"{mesa:<56}{NOMBRES[niveles[0]]:<12}{cifras}{'' if gana else '  FAILS'}", flush=True)
    print(f"{faltas} duels fail." if faltas else "Each level beats the one below at every table.")
    return 1 if faltas else 0


if __name__ == "__main__":
    sys.exit(main())
