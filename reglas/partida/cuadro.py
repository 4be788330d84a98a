"""A position and a step as the page shows them to one seat. web/partida/tipos.js mirrors these."""

from __future__ import annotations

from typing import Any, TypedDict

from ..tipos import Movimiento, Relato
from .desenlace import Desenlace, desenlace_de
from .formato import Cabecera, reglas_de
from .marcha import Paso, Posicion, por_encargo, turno


class Posible(TypedDict):
    jugada: Movimiento
    previa: Any


class Cuadro(TypedDict):
    posicion: Posicion
    turno: int | None
    marcas: list[str]
    vista: Any
    bandos: list[list[int]]
    eliminados: list[int]
    desenlace: Desenlace | None
    por_encargo: Movimiento | None
    solo_azar: bool  # the one legal move is a roll
    # The rest is for the person to move, and empty where this viewer may not see their choices.
    posibles: list[Posible]
    indicacion: str
    automatica: Movimiento | None


def vista_de(partida: Cabecera, posicion: Posicion, mira: int | None) -> Any:
    juego = reglas_de(partida)
    vista = juego.visible(posicion["estado"], mira)
    return {**vista, "apuntes": juego.apuntes(vista)}


def cuadro_de(partida: Cabecera, posicion: Posicion, mira: int | None) -> Cuadro:
    juego, estado, asiento = reglas_de(partida), posicion["estado"], turno(partida, posicion)
    cuadro: Cuadro = {
        "posicion": posicion,
        "turno": asiento,
        "marcas": juego.marcas(estado),
        "vista": vista_de(partida, posicion, mira),
        "bandos": juego.bandos(estado),
        "eliminados": juego.eliminados(estado),
        "desenlace": desenlace_de(partida, posicion),
        "por_encargo": por_encargo(partida, posicion),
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
    juego = reglas_de(partida)
    return juego.relatar(paso.antes["estado"], paso.jugada, paso.despues["estado"], mira)
