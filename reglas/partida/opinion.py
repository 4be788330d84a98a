"""A played move beside the others: what the dolls think of it, and what a review keeps."""

from __future__ import annotations

from typing import Any, Literal, TypedDict

from ..juego import Juego
from ..tipos import Calculo, Movimiento, Tasacion, Tasada

Opinion = Literal["brillante", "buena", "corriente", "mala"]

MINUCIA = 0.1  # a gap under this many slips is not worth a word


class Valoracion(TypedDict):
    mejor: float
    hecha: float
    margen: float  # over the best move that is plainly worse, and a merit to avoid; 0 if none is
    eleccion: bool  # whether some legal move was plainly worse than another
    exacta: bool
    unidad: str
    opinion: Opinion | None  # None where there was no choice, or an opinion would give away a secret


def valorar(juego: Juego[Any, Any], antes: Any, m: Movimiento) -> Calculo[Valoracion | None]:
    """At a glance. None for a move that says nothing of the player, nor of who is ahead."""
    secretos, vista = juego.ficha["secretos"], juego.visible(antes, juego.turno(antes))
    if juego.de_rutina(vista, juego.sin_azar(m)):
        return None
    if not secretos and m["t"] in juego.campos_de_azar and len(juego.movimientos(antes)) < 2:
        return None
    tasacion = yield from juego.tasar(vista, juego.vistazo)
    valoracion = comparar(juego, vista, tasacion, m)
    if not secretos and len(tasacion["jugadas"]) > 1 and not juego.automatica(antes):
        hecha = valoracion["hecha"]
        valoracion["opinion"] = calificar([(t["valor"] - hecha) / juego.desliz for t in tasacion["jugadas"]])
    return valoracion


def comparar(juego: Juego[Any, Any], vista: Any, tasacion: Tasacion, m: Movimiento) -> Valoracion:
    jugadas, minucia = tasacion["jugadas"], MINUCIA * juego.desliz
    tasada = tasada_de(juego, tasacion, m)
    mejor, hecha = jugadas[0]["valor"], tasada["valor"]
    peores = (t for t in jugadas if hecha - t["valor"] >= minucia and juego.luce(vista, tasada, t))
    return {
        "mejor": mejor,
        "hecha": hecha,
        "margen": next((hecha - t["valor"] for t in peores), 0),
        "eleccion": mejor - jugadas[-1]["valor"] >= minucia,
        "exacta": tasacion["exacto"],
        "unidad": tasacion["unidad"],
        "opinion": None,
    }


def tasada_de(juego: Juego[Any, Any], tasacion: Tasacion, m: Movimiento) -> Tasada:
    jugada = juego.sin_azar(m)
    return next(tasada for tasada in tasacion["jugadas"] if tasada["jugada"] == jugada)


def calificar(ventajas: list[float]) -> Opinion:
    """`ventajas`: how much better each legal move is than the one played, in slips, best first."""
    if ventajas[0] >= 1:
        return "mala"
    if ventajas[0] > MINUCIA:
        return "corriente"
    if len(ventajas) > 2 and ventajas[1] <= -1.5:
        return "brillante"
    return "buena" if ventajas[len(ventajas) // 2] <= -0.5 else "corriente"
