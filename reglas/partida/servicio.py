"""What the table asks of the worker. Nothing is kept between calls, so a new worker can take over."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypedDict

from ..registro import JUEGOS
from ..tipos import Calculo, Movimiento, MovimientoIlegal, Relato
from . import marcha, opinion
from .cuadro import Cuadro, cuadro_de, relato_de, vista_de
from .formato import Cabecera, comprobar
from .marcha import Paso, Posicion

_MAX_ANIMADAS = 8
_JUGADAS_POR_RODAJA = 50


class Apertura(TypedDict):
    tablero: Any
    cuadro: Cuadro


class Escena(TypedDict):
    relato: Relato | None
    adelanta: int | None  # the seat that takes the lead
    cuadro: Cuadro


class Avance(TypedDict):
    jugadas: list[Movimiento]  # the new entries, chance included
    autores: list[int]  # the seat of each
    salto: Any  # the view to paint cold before the scenes, if some entries are not animated
    escenas: list[Escena]


def abrir(partida: Any, mira: int | None) -> Calculo[Apertura]:
    partida = comprobar(partida)
    posicion = marcha.empezar(partida)
    for paso in marcha.recorrer(partida):
        posicion = paso.despues
        if posicion["n"] % _JUGADAS_POR_RODAJA == 0:
            yield _JUGADAS_POR_RODAJA
    juego = JUEGOS[partida["juego"]]
    tablero = juego.tablero(juego.completar_opciones(partida["opciones"]))
    return {"tablero": tablero, "cuadro": cuadro_de(partida, posicion, mira)}


def jugar(partida: Cabecera, posicion: Posicion, jugada: Movimiento, mira: int | None) -> Calculo[Avance]:
    """A move made at this phone, without its chance."""
    if jugada not in JUEGOS[partida["juego"]].movimientos(posicion["estado"]):
        raise MovimientoIlegal("Esa jugada no vale ahora.")
    return seguir(partida, posicion, [marcha.completar(partida, posicion, jugada)], mira)


def seguir(
    partida: Cabecera,
    posicion: Posicion,
    jugadas: list[Movimiento],
    mira: int | None,
    vetados: Sequence[int] = (),
) -> Calculo[Avance]:
    """Whole entries, none a move by a seat in `vetados`. Only the last turn becomes scenes."""
    autores: list[int] = []
    ultimos: list[Paso] = []
    for entrada in jugadas:
        paso = marcha.avanzar(partida, posicion, entrada)
        if paso.asiento in vetados and not paso.de_la_mesa:
            raise MovimientoIlegal("Esa jugada no es de quien tiene el turno.")
        posicion = paso.despues
        autores.append(paso.asiento)
        ultimos = [p for p in ultimos[1 - _MAX_ANIMADAS :] if p.asiento == paso.asiento] + [paso]
        if len(autores) % _JUGADAS_POR_RODAJA == 0:
            yield _JUGADAS_POR_RODAJA
    return {
        "jugadas": jugadas,
        "autores": autores,
        "salto": vista_de(partida, ultimos[0].antes, mira) if len(ultimos) < len(jugadas) else None,
        "escenas": [
            {
                "relato": relato_de(partida, paso, mira),
                "adelanta": paso.despues["lider"] if paso.adelanta else None,
                "cuadro": cuadro_de(partida, paso.despues, mira),
            }
            for paso in ultimos
        ],
    }


def pensar(partida: Cabecera, posicion: Posicion) -> Calculo[Movimiento]:
    return marcha.decidir(partida, posicion)


def opinar(partida: Cabecera, posicion: Posicion, jugada: Movimiento) -> Calculo[opinion.Opinion | None]:
    return opinion.opinar(JUEGOS[partida["juego"]], posicion["estado"], jugada)
