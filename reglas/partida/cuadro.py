"""A position and a step as the page shows them to one seat. web/mesa/tipos.js mirrors these."""

from __future__ import annotations

from typing import Any, TypedDict

from ..registro import JUEGOS
from ..tipos import Movimiento, Relato
from .formato import Cabecera
from .marcha import Paso, Posicion, turno


class Posible(TypedDict):
    jugada: Movimiento
    previa: Any


class Cuadro(TypedDict):
    posicion: Posicion
    turno: int | None
    puntos: list[int]
    marcas: list[str]
    vista: Any
    solo_azar: bool  # the one legal move is a roll
    # The rest is for the person to move, and empty where this viewer may not see their choices.
    posibles: list[Posible]
    indicacion: str
    automatica: Movimiento | None


def vista_de(partida: Cabecera, posicion: Posicion, mira: int | None) -> Any:
    juego = JUEGOS[partida["juego"]]
    vista = juego.visible(posicion["estado"], mira)
    return {**vista, "apuntes": juego.apuntes(vista)}


def cuadro_de(partida: Cabecera, posicion: Posicion, mira: int | None) -> Cuadro:
    juego, estado, asiento = JUEGOS[partida["juego"]], posicion["estado"], turno(partida, posicion)
    cuadro: Cuadro = {
        "posicion": posicion,
        "turno": asiento,
        "puntos": juego.puntos(estado),
        "marcas": juego.marcas(estado),
        "vista": vista_de(partida, posicion, mira),
        "posibles": [],
        "indicacion": "",
        "automatica": None,
        "solo_azar": False,
    }
    if asiento is None:
        return cuadro
    legales = juego.movimientos(estado)
    cuadro["solo_azar"] = len(legales) == 1 and legales[0]["t"] in juego.campos_de_azar
    if not posicion["asientos"][asiento]["ia"] and (asiento == mira or partida["modo"] == "local"):
        vista = juego.visible(estado, asiento)
        cuadro["posibles"] = [{"jugada": m, "previa": juego.previa(vista, m)} for m in legales]
        cuadro["indicacion"] = juego.indicacion(vista)
        cuadro["automatica"] = juego.automatica(estado)
    return cuadro


def relato_de(partida: Cabecera, paso: Paso, mira: int | None) -> Relato | None:
    """None for the table's own entries, which no view animates."""
    if paso.de_la_mesa:
        return None
    juego = JUEGOS[partida["juego"]]
    return juego.relatar(paso.antes["estado"], paso.jugada, paso.despues["estado"], mira)
