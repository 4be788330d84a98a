"""The part of medir_ia that runs in both CPython and Pyodide."""

from __future__ import annotations

import itertools
import zlib
from collections.abc import Callable
from random import Random
from typing import Any, TypedDict

from reglas import JUEGOS
from reglas.tipos import Calculo, Movimiento

# The yardstick: Mancala, searched with nothing but the public calls.
ALFABETA = "alfabeta"
_HONDURA = 4


class Muestra(TypedDict):
    segundos: list[float]  # of each move with a choice
    nodos: int
    huella: int  # of the moves played


def tomar_muestra(nombre: str, opciones: dict[str, Any], jugadas: int, reloj: Callable[[], float]) -> Muestra:
    """Seat 0 against Normal, in whole matches, until it has made at least that many choices."""
    juego = JUEGOS["mancala" if nombre == ALFABETA else nombre]
    muestra: Muestra = {"segundos": [], "nodos": 0, "huella": 0}
    for numero in itertools.count():
        azar, e = Random(numero), juego.inicial(numero % 2, **opciones)
        while juego.fin(e) is None:
            if juego.turno(e) == 0 and len(juego.movimientos(e)) > 1:
                inicio = reloj()
                m = _gastar(
                    _jugada_llana(e) if nombre == ALFABETA else juego.decidir(e, "dificil", azar), muestra
                )
                muestra["segundos"].append(reloj() - inicio)
            else:
                m = juego.ia(e, "normal", azar)
            muestra["huella"] = zlib.crc32(repr(m).encode(), muestra["huella"])
            e = juego.aplicar(e, juego.sortear(e, m, azar))
        if len(muestra["segundos"]) >= jugadas:
            break
    return muestra


def _gastar(calculo: Calculo[Movimiento], muestra: Muestra) -> Movimiento:
    try:
        while True:
            muestra["nodos"] += next(calculo)
    except StopIteration as final:
        jugada: Movimiento = final.value
        return jugada


def _jugada_llana(inicial: Any) -> Calculo[Movimiento]:
    juego, nodos = JUEGOS["mancala"], 0

    def buscar(e: Any, hondura: int, alfa: int, beta: int) -> int:
        nonlocal nodos
        nodos += 1
        turno = juego.turno(e)
        if turno is None or not hondura:
            mias, suyas = juego.puntos(e)
            return mias - suyas
        for m in juego.movimientos(e):
            valor = buscar(juego.aplicar(e, m), hondura - 1, alfa, beta)
            alfa, beta = (max(alfa, valor), beta) if turno == 0 else (alfa, min(beta, valor))
            if alfa >= beta:
                break
        return alfa if turno == 0 else beta

    mejor = max(
        juego.movimientos(inicial), key=lambda m: buscar(juego.aplicar(inicial, m), _HONDURA, -99, 99)
    )
    yield nodos
    return mejor
