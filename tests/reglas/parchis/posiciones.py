"""Parchís and Parqués positions for tests."""

from collections.abc import Iterator
from functools import cache
from random import Random

import pytest

from reglas import JUEGOS
from reglas.parchis import PARCHIS, PARCHIS2, PARQUES, Carrera
from reglas.parchis.estado import Estado
from reglas.parchis.tablero import ANILLO, CASA

PAREJAS = {"jugadores": 4, "parejas": "si"}
# Between them, every game, number of seats and option.
TABLAS = [
    ("parchis", {}),
    ("parchis", {"jugadores": 3, "ritmo": "rapido"}),
    ("parchis", PAREJAS),
    ("parchis2", {}),
    ("parchis2", {"ritmo": "rapido"}),
    ("parques", {"soplar": "si"}),
    ("parques", {"jugadores": 3, "ritmo": "rapido"}),
    ("parques", {**PAREJAS, "soplar": "si"}),
]
TODAS = pytest.mark.parametrize(
    "tabla", range(len(TABLAS)), ids=[f"{j}{list(o.values())}" for j, o in TABLAS]
)


def de(e: Estado) -> Carrera:
    return PARQUES if e["reglas"]["carcel"] else PARCHIS if len(e["fichas"][0]) == 4 else PARCHIS2


def en(casilla: int, asiento: int = 0, ficha: int = 0, de_cuantos: int = 2) -> int:
    """The position at which that piece stands on a numbered square."""
    salidas = [[22, 5], [56, 39]] if de_cuantos == 2 else [[22], [39], [56], [5]]
    return (casilla - salidas[asiento][ficha // 4]) % ANILLO


def puesta(juego: Carrera, *fichas: list[int], **opciones: object) -> Estado:
    """Seat 0 is to roll. Pieces that are not given are at home."""
    e = juego.inicial(**opciones, **({"jugadores": len(fichas)} if len(fichas) > 2 else {}))
    e["fichas"] = [suyas + [CASA] * (len(e["fichas"][0]) - len(suyas)) for suyas in fichas]
    return e


def mesa(mias: list[int], suyas: list[int], colores: int = 1) -> Estado:
    return puesta(PARCHIS if colores == 1 else PARCHIS2, mias, suyas)


def parques(*fichas: list[int], **opciones: object) -> Estado:
    return puesta(PARQUES, *fichas, **opciones)


def tirar(e: Estado, *dados: int) -> Estado:
    return de(e).aplicar(e, {"t": "tirar", "dados": list(dados)})


def mover(e: Estado, ficha: int, pasos: int) -> Estado:
    return de(e).aplicar(e, {"t": "mover", "ficha": ficha, "pasos": pasos})


def legales(e: Estado) -> list[tuple[int, int]]:
    return sorted((m["ficha"], m["pasos"]) for m in de(e).movimientos(e) if m["t"] == "mover")


def pasos(tabla: int, semilla: int) -> Iterator[tuple[Estado, dict, Estado]]:
    """Each step of a match between Normal and Suave, at one of `TABLAS`."""
    nombre, opciones = TABLAS[tabla]
    juego, azar = JUEGOS[nombre], Random(semilla)
    e = juego.inicial(semilla % 2, **opciones)
    while (asiento := juego.turno(e)) is not None:
        nivel = "normal" if asiento % 2 == semilla // 2 % 2 else "facil"
        m = juego.sortear(e, juego.ia(e, nivel, azar), azar)
        antes, e = e, juego.aplicar(e, m)
        yield antes, m, e


@cache
def partida(tabla: int, semilla: int = 0) -> list[tuple[Estado, dict, Estado]]:
    return list(pasos(tabla, semilla))


def estados(tabla: int, partidas: int = 1) -> list[Estado]:
    """Every state of those matches, but the last."""
    return [e for semilla in range(partidas) for e, _, _ in partida(tabla, semilla)]
