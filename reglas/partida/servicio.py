"""What the table asks of the worker. Nothing is kept between calls, so a new worker can take over."""

from __future__ import annotations

from typing import Any, TypedDict

from ..tipos import Calculo, Movimiento, MovimientoIlegal, Relato
from . import marcha, opinion
from .cuadro import Cuadro, cuadro_de, relato_de, vista_de
from .formato import Cabecera, comprobar, crear, reglas_de
from .marcha import Paso, Posicion

__all__ = ["abrir", "acabar", "crear", "jugar", "opinar", "pensar", "seguir"]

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
    encargos: list[int]  # which of them, by index, any phone was allowed to make
    salto: Any  # the view to paint cold before the scenes, if some entries are not animated
    escenas: list[Escena]


def abrir(partida: Any, mira: int | None) -> Calculo[Apertura]:
    partida = comprobar(partida)
    posicion = marcha.empezar(partida)
    for paso in marcha.recorrer(partida):
        posicion = paso.despues
        if posicion["n"] % _JUGADAS_POR_RODAJA == 0:
            yield _JUGADAS_POR_RODAJA
    tablero = reglas_de(partida).tablero(partida["opciones"])
    return {"tablero": tablero, "cuadro": cuadro_de(partida, posicion, mira)}


def jugar(partida: Cabecera, posicion: Posicion, jugada: Movimiento, mira: int | None) -> Calculo[Avance]:
    """A move made at this phone, without its chance."""
    if jugada not in reglas_de(partida).movimientos(posicion["estado"]):
        raise MovimientoIlegal("Esa jugada no vale ahora.")
    return seguir(partida, posicion, [marcha.completar(partida, posicion, jugada)], mira)


def seguir(
    partida: Cabecera, posicion: Posicion, jugadas: list[Movimiento], mira: int | None, escenas: int = 1
) -> Calculo[Avance]:
    """Whole entries. Those after the viewer's own last one become scenes, at most `escenas` of them."""
    autores: list[int] = []
    encargos: list[int] = []
    ultimos: list[Paso] = []
    for i, entrada in enumerate(jugadas):
        paso = marcha.avanzar(partida, posicion, entrada)
        if entrada == marcha.por_encargo(partida, posicion):
            encargos.append(i)
        posicion = paso.despues
        ultimos = [paso] if autores[-1:] == [mira] else [*ultimos, paso][-escenas:]
        autores.append(paso.asiento)
        if len(autores) % _JUGADAS_POR_RODAJA == 0:
            yield _JUGADAS_POR_RODAJA
    return {
        "jugadas": jugadas,
        "autores": autores,
        "encargos": encargos,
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


def acabar(partida: Cabecera, posicion: Posicion) -> Calculo[list[Movimiento]]:
    """The rest of a match in which the people are out, as the AIs would play it."""
    juego, entradas = reglas_de(partida), []
    while (asiento := marcha.turno(partida, posicion)) is not None:
        if posicion["asientos"][asiento]["ia"]:
            jugada: Movimiento | None = yield from marcha.decidir(partida, posicion)
        else:
            jugada = juego.por_encargo(posicion["estado"])
        if jugada is None:
            break
        entradas.append(marcha.completar(partida, posicion, jugada))
        posicion = marcha.avanzar(partida, posicion, entradas[-1]).despues
        yield 1
    return entradas


def opinar(partida: Cabecera, posicion: Posicion, jugada: Movimiento) -> Calculo[opinion.Valoracion | None]:
    return opinion.valorar(reglas_de(partida), posicion["estado"], jugada)
