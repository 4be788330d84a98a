"""Fits Parchís's evaluation by self-play, with TD(λ), and writes its weights into reglas/parchis/.

    pypy3 -m herramientas.parchis_entrenar parchis

It needs only the standard library. CPython runs it too, more slowly.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from random import Random
from typing import NamedTuple

import reglas.parchis
from reglas import resultado
from reglas.parchis import ia, turno
from reglas.parchis.busqueda import Busqueda
from reglas.parchis.posicion import RACHA_CASTIGADA, Posicion
from reglas.parchis.red import NEURONAS, RASGOS, UNO, Red, archivo, entrenada, juntar, rasgos
from reglas.parchis.tablero import FICHAS_POR_COLOR, META
from reglas.tipos import Nivel

Historia = list[tuple[int, list[int]]]  # the seat and the features before each roll


class Receta(NamedTuple):
    colores: int
    partidas: int
    tasa: float  # the first learning rate
    traza: float = 0.5  # λ
    rivales: tuple[Nivel | None, ...] = (None,)  # they take turns in seat 1; None is the network itself


RECETAS = {
    "parchis": Receta(1, 50_000, 0.005),
    # Against itself alone it learns to hang back and trap the rival's last piece, and loses easy races.
    "parchis2": Receta(2, 7_500, 0.003, 0.7, (None, "normal", "facil")),
}


def entrenar(receta: Receta) -> Red:
    colores, partidas, tasa, traza, rivales = receta
    azar = Random(1)
    if colores == 1:
        ruido = UNO // 50
        red = Red([juntar([azar.randint(-ruido, ruido) for _ in range(NEURONAS)]) for _ in range(RASGOS)])
    else:  # its matches are ten times dearer, so it starts from what one colour learned
        red = Red(list(entrenada(False).filas))
    for numero in range(partidas):
        ronda, cual = divmod(numero, len(rivales))
        inicio = turno.inicial(colores * FICHAS_POR_COLOR, ronda % 2)
        historia, ganador = _jugar(red, rivales[cual], inicio, azar)
        _aprender(red, historia, ganador, tasa * (1.02 - numero / partidas), traza)
        if (numero + 1) % 1000 == 0:
            print(f"{numero + 1} of {partidas} matches", file=sys.stderr)
    return red


def _jugar(red: Red, rival: Nivel | None, e: turno.Estado, azar: Random) -> tuple[Historia, int]:
    """One match, and its winner."""
    historia = []
    while True:
        asiento, posicion = e["turno"], Posicion(e["fichas"])
        if e["racha"] + 1 < RACHA_CASTIGADA:
            historia.append((asiento, rasgos(posicion, asiento)))
        e = turno.tirar(e, [1 + int(6 * azar.random()) for _ in range(1 + posicion.dos_dados)])
        if turno.por_tirar(e):
            continue
        if rival and asiento == 1:
            while not turno.por_tirar(e) and min(e["fichas"][asiento]) < META:
                e = turno.mover(e, *resultado(ia.elegir(e, rival, azar)))
        else:
            for ficha, pasos in Busqueda(posicion, red).planes(e)[0].jugadas:
                e = turno.mover(e, ficha, pasos)
        if min(e["fichas"][asiento]) == META:
            return historia, asiento


def _aprender(red: Red, historia: Historia, ganador: int, tasa: float, traza: float) -> None:
    retorno = 1.0  # the winner's chance, as what followed judges it
    for asiento, encendidos in reversed(historia):
        valor, activas = red.propagar(encendidos)
        objetivo = retorno if asiento == ganador else 1 - retorno
        red.corregir(encendidos, activas, tasa * (objetivo - valor))
        retorno = traza * retorno + (1 - traza) * (valor if asiento == ganador else 1 - valor)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits Parchís's evaluation by self-play.")
    parser.add_argument("juego", choices=RECETAS)
    parser.add_argument("--partidas", type=int, help="default: as many as the shipped weights had")
    args = parser.parse_args()
    receta = RECETAS[args.juego]
    if args.partidas is not None and args.partidas < 1:
        parser.error("--partidas must be 1 or more")
    red = entrenar(receta._replace(partidas=args.partidas or receta.partidas))
    destino = Path(reglas.parchis.__file__).with_name(archivo(receta.colores == 2))
    destino.write_bytes(red.empacar())
    print(f"Wrote {destino}")


if __name__ == "__main__":
    main()
