"""The state as JSON data, and the board and turn that it stands for."""

from __future__ import annotations

from typing import TypedDict

from ..tipos import Movimiento
from .de_parchis import DeParchis
from .de_parques import DeParques
from .posicion import CORONAR, TERCERA, Jugada, Posicion, Turno
from .tablero import CASA, FICHAS_POR_COLOR, Formacion, formacion


class Reglas(TypedDict):
    carcel: bool  # whether the game is Parqués
    parejas: bool
    rapido: bool
    soplar: bool


class Estado(TypedDict):
    reglas: Reglas
    fichas: list[list[int]]
    dados: list[int]  # the last roll
    lanzador: int  # who made it
    # The rest is the `Turno`.
    turno: int
    pendientes: list[int]
    premio: int
    racha: int
    ultima: int
    fallidos: int
    soplo: int


class Ficha(TypedDict):
    """A piece, as the view and the moves name it."""

    asiento: int
    ficha: int


def inicial(reglas: Reglas, asientos: int, colores: int, empieza: int) -> Estado:
    color = [0, 0, CASA, CASA] if reglas["rapido"] else [CASA] * FICHAS_POR_COLOR
    return _estado(reglas, [color * colores for _ in range(asientos)], [], empieza, Turno(empieza))


def copiar(e: Estado) -> Estado:
    copia = e.copy()
    copia["reglas"], copia["fichas"] = e["reglas"].copy(), [list(fichas) for fichas in e["fichas"]]
    copia["dados"], copia["pendientes"] = list(e["dados"]), list(e["pendientes"])
    return copia


def formacion_de(e: Estado) -> Formacion:
    colores = len(e["fichas"][0]) // FICHAS_POR_COLOR
    return formacion(len(e["fichas"]), colores, e["reglas"]["parejas"], e["reglas"]["rapido"])


def leer(e: Estado) -> tuple[Posicion, Turno]:
    posicion, t = _montar(e)
    return posicion, t._replace(jugadas=jugadas) if (jugadas := posicion.legales(t)) else t


def _montar(e: Estado) -> tuple[Posicion, Turno]:
    """With no moves listed, which are not needed to play one."""
    f, sitios = formacion_de(e), [sitio for fichas in e["fichas"] for sitio in fichas]
    posicion = DeParques(f, sitios, e["reglas"]["soplar"]) if e["reglas"]["carcel"] else DeParchis(f, sitios)
    dado, otro = e["pendientes"]
    t = Turno(e["turno"], e["racha"], e["ultima"], e["fallidos"], dado, otro, e["premio"], e["soplo"])
    return posicion, t


def toca_tirar(e: Estado) -> bool:
    return not any(e["pendientes"]) and not e["premio"] and e["racha"] != TERCERA


def tirar(e: Estado, dados: list[int]) -> Estado:
    posicion, t = _montar(e)
    t = posicion.tirar(t, dados)
    return _estado(e["reglas"].copy(), _por_asiento(posicion), dados, e["turno"], t)


def jugar(e: Estado, m: Movimiento) -> Estado:
    posicion, t = _montar(e)
    t = posicion.jugar(t, jugada_de(posicion, t, m))
    return _estado(e["reglas"].copy(), _por_asiento(posicion), list(e["dados"]), e["lanzador"], t)


def jugada_de(posicion: Posicion, t: Turno, m: Movimiento) -> Jugada:
    return posicion.piezas_de(t.asiento)[m["ficha"]], m.get("pasos", CORONAR)


def movimiento_de(posicion: Posicion, jugada: Jugada) -> Movimiento:
    ficha, pasos = jugada[0] % posicion.f.por_asiento, jugada[1]
    if pasos == CORONAR:
        return {"t": "coronar", "ficha": ficha}
    return {"t": "mover", "ficha": ficha, "pasos": pasos}


def ficha_de(posicion: Posicion, pieza: int) -> Ficha:
    asiento, ficha = divmod(pieza, posicion.f.por_asiento)
    return {"asiento": asiento, "ficha": ficha}


def _por_asiento(posicion: Posicion) -> list[list[int]]:
    return [posicion.sitios[piezas[0] : piezas[-1] + 1] for piezas in posicion.f.piezas]


def _estado(reglas: Reglas, fichas: list[list[int]], dados: list[int], lanzador: int, t: Turno) -> Estado:
    return {
        "reglas": reglas,
        "fichas": fichas,
        "dados": dados,
        "lanzador": lanzador,
        "turno": t.asiento,
        "pendientes": [t.dado, t.otro],
        "premio": t.premio,
        "racha": t.racha,
        "ultima": t.ultima,
        "fallidos": t.fallidos,
        "soplo": t.soplo,
    }
