"""Parchís positions for tests."""

from collections.abc import Iterator
from random import Random

from reglas.parchis import PARCHIS, PARCHIS2, Parchis
from reglas.parchis.tablero import ANILLO, CASA, COLOR_DE, COLORES
from reglas.parchis.turno import Estado


def de(e: Estado) -> Parchis:
    return PARCHIS if len(e["fichas"][0]) == 4 else PARCHIS2


def en(casilla: int, asiento: int = 0, ficha: int = 0) -> int:
    """The position at which that piece stands on a numbered square."""
    return (casilla - COLORES[COLOR_DE[asiento][ficha]].salida) % ANILLO


def mesa(mias: list[int], suyas: list[int], colores: int = 1) -> Estado:
    """Seat 0 is to roll. Pieces that are not given are at home."""
    e = (PARCHIS if colores == 1 else PARCHIS2).inicial()
    e["fichas"] = [fichas + [CASA] * (4 * colores - len(fichas)) for fichas in (mias, suyas)]
    return e


def tirar(e: Estado, *dados: int) -> Estado:
    return de(e).aplicar(e, {"t": "tirar", "dados": list(dados)})


def mover(e: Estado, ficha: int, pasos: int) -> Estado:
    return de(e).aplicar(e, {"t": "mover", "ficha": ficha, "pasos": pasos})


def legales(e: Estado) -> list[tuple[int, int]]:
    return sorted((m["ficha"], m["pasos"]) for m in de(e).movimientos(e) if m["t"] == "mover")


def estados(juego: Parchis, semilla: int) -> Iterator[Estado]:
    """Every state of a match between Normal and Suave, but the last."""
    azar, e = Random(semilla), juego.inicial(empieza=semilla % 2)
    while (asiento := juego.turno(e)) is not None:
        yield e
        m = juego.ia(e, "normal" if asiento == semilla // 2 % 2 else "facil", azar)
        e = juego.aplicar(e, juego.sortear(e, m, azar))
