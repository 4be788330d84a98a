"""The costly half of a review, in pieces that the page keeps: a glance at each move, a long look at a few."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypedDict

from ..partida import Cabecera, Partida, Posicion, avanzar, empezar, recorrer, reglas_de
from ..partida.cuadro import Posible
from ..partida.opinion import Valoracion, comparar, tasada_de, valorar
from ..tipos import Calculo, Movimiento, Repaso

_VALORADAS_POR_TRAMO = 12
_ENTRADAS_POR_RODAJA = 16


class Medida(TypedDict):
    n: int  # entries of the log before the move
    asiento: int
    suplida: bool  # the AI made it in a person's seat
    valoracion: Valoracion | None
    pronostico: list[float] | None  # afterwards


class Tramo(TypedDict):
    medidas: list[Medida]
    posicion: Posicion  # where to go on from


class Comentario(TypedDict):
    n: int
    valoracion: Valoracion
    hecha: Posible
    mejor: Posible
    hiciste: str
    hizo: str
    era_mejor: str


def medir(
    partida: Cabecera,
    posicion: Posicion | None,
    jugadas: Sequence[Movimiento],
    sabidas: Mapping[str, Valoracion | None],
) -> Calculo[Tramo]:
    """The first few of the entries that follow a position. `sabidas`, by `n`, are not valued again."""
    juego, posicion = reglas_de(partida), posicion or empezar(partida)
    medidas: list[Medida] = []
    valoradas = 0
    for entrada in jugadas:
        paso = avanzar(partida, posicion, entrada)
        n, asiento, antes, posicion = posicion["n"], paso.asiento, posicion, paso.despues
        if paso.de_la_mesa:
            continue
        if str(n) in sabidas:
            valoracion = sabidas[str(n)]
        else:
            valoracion = yield from valorar(juego, antes["estado"], entrada)
            valoradas += valoracion is not None
        pronostico = juego.pronostico(posicion["estado"])
        if valoracion or pronostico:
            suplida = bool(antes["asientos"][asiento]["ia"]) and not partida["asientos"][asiento]["ia"]
            medidas.append(
                {
                    "n": n,
                    "asiento": asiento,
                    "suplida": suplida,
                    "valoracion": valoracion,
                    "pronostico": pronostico,
                }
            )
        # The chart grows with each answer; with secrets it does not come from these.
        if valoradas == _VALORADAS_POR_TRAMO and not juego.ficha["secretos"]:
            break
        if valoracion or n % _ENTRADAS_POR_RODAJA == 0:
            yield 1
    return {"medidas": medidas, "posicion": posicion}


def comentar(
    partida: Cabecera, posicion: Posicion | None, jugadas: Sequence[Movimiento]
) -> Calculo[Comentario]:
    """The last of the entries that follow a position, looked at in depth and put into words."""
    posicion = posicion or empezar(partida)
    for entrada in jugadas[:-1]:
        posicion = avanzar(partida, posicion, entrada).despues
        if posicion["n"] % _ENTRADAS_POR_RODAJA == 0:
            yield 1
    juego, m = reglas_de(partida), jugadas[-1]
    vista = juego.visible(posicion["estado"], juego.turno(posicion["estado"]))
    tasacion = yield from juego.tasar(vista, juego.a_fondo)
    hecha, mejor = tasada_de(juego, tasacion, m), tasacion["jugadas"][0]
    return {
        "n": posicion["n"],
        "valoracion": comparar(juego, vista, tasacion, m),
        "hecha": {"jugada": hecha["jugada"], "previa": juego.previa(vista, hecha["jugada"])},
        "mejor": {"jugada": mejor["jugada"], "previa": juego.previa(vista, mejor["jugada"])},
        "hiciste": juego.decir(vista, hecha, "hiciste"),
        "hizo": juego.decir(vista, hecha, "hizo"),
        "era_mejor": juego.decir(vista, mejor, "mejor"),
    }


def repasar(partida: Partida) -> Calculo[Repaso | None]:
    """What only this game can say."""
    estados = [empezar(partida)["estado"]]
    for paso in recorrer(partida):
        estados.append(paso.despues["estado"])
        if len(estados) % _ENTRADAS_POR_RODAJA == 0:
            yield 1
    return (yield from reglas_de(partida).repasar(estados))
