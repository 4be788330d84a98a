"""The state, and how a turn goes: roll, dice, bonuses, and the roll that repeats."""

from __future__ import annotations

from typing import TypedDict

from ..tipos import Movimiento
from .posicion import NINGUNA, RACHA_CASTIGADA, Jugada, Posicion, gastar
from .tablero import CASA


class Estado(TypedDict):
    fichas: list[list[int]]
    dados: list[int]  # the last roll
    lanzador: int  # who made it
    turno: int
    pendientes: list[int]  # the steps of each of two dice; 0 once spent, or where there is no die
    premio: int  # the bonus that is due, or 0
    racha: int  # repeating rolls in a row; 0 if the last one did not repeat
    ultima: int  # the last piece moved in this turn


def inicial(fichas: int, empieza: int) -> Estado:
    return {
        "fichas": [[CASA] * fichas, [CASA] * fichas],
        "dados": [],
        "lanzador": empieza,
        "turno": empieza,
        "pendientes": [0, 0],
        "premio": 0,
        "racha": 0,
        "ultima": NINGUNA,
    }


def copiar(e: Estado) -> Estado:
    copia = e.copy()
    copia["fichas"] = [list(fichas) for fichas in e["fichas"]]
    copia["dados"], copia["pendientes"] = list(e["dados"]), list(e["pendientes"])
    return copia


def por_tirar(e: Estado) -> bool:
    return not e["premio"] and not any(e["pendientes"])


def pasos_pendientes(e: Estado) -> list[int]:
    """The bonus that is due, or else the dice that are left."""
    return [e["premio"]] if e["premio"] else [pasos for pasos in e["pendientes"] if pasos]


def jugadas(e: Estado, posicion: Posicion) -> list[Jugada]:
    dado, otro = e["pendientes"]
    return posicion.jugadas(e["turno"], dado, otro, e["premio"])


def movimiento(jugada: Jugada) -> Movimiento:
    return {"t": "mover", "ficha": jugada[0], "pasos": jugada[1]}


def tirar(e: Estado, dados: list[int]) -> Estado:
    asiento, posicion = e["turno"], Posicion(e["fichas"])
    dado, otro, repite = posicion.tirada(asiento, dados)
    nuevo = e.copy()
    nuevo["dados"], nuevo["lanzador"] = dados, asiento
    nuevo["pendientes"] = [dado, otro]
    nuevo["racha"] = e["racha"] + 1 if repite else 0
    if nuevo["racha"] == RACHA_CASTIGADA:
        if posicion.castigable(asiento, e["ultima"]):
            posicion.poner(asiento, e["ultima"], CASA)
        nuevo["pendientes"], nuevo["racha"] = [0, 0], 0
    return _seguir(nuevo, posicion)


def mover(e: Estado, ficha: int, pasos: int) -> Estado:
    posicion = Posicion(e["fichas"])
    dado, otro = e["pendientes"]
    nuevo = copiar(e)
    nuevo["pendientes"] = list(gastar(dado, otro, e["premio"], pasos))
    nuevo["premio"] = posicion.mover(e["turno"], ficha, pasos)[0]
    nuevo["ultima"] = ficha
    return _seguir(nuevo, posicion)


def _seguir(e: Estado, posicion: Posicion) -> Estado:
    """Drops whatever cannot be played, and passes the turn if nothing is left of it."""
    e["fichas"] = posicion.fichas
    if e["premio"] and not jugadas(e, posicion):
        e["premio"] = 0
    if not e["premio"] and not jugadas(e, posicion):
        e["pendientes"] = [0, 0]
        if not e["racha"]:
            e["turno"], e["ultima"] = 1 - e["turno"], NINGUNA
    return e
