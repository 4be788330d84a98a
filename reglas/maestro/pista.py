"""The hint: the best move that the player could find from what they can see."""

from __future__ import annotations

from typing import TypedDict

from ..partida import Cabecera, Posicion, turno
from ..partida.cuadro import Posible
from ..registro import JUEGOS
from ..tipos import Calculo


class Pista(TypedDict):
    posible: Posible
    porque: str
    exacta: bool


def dar_pista(partida: Cabecera, posicion: Posicion) -> Calculo[Pista]:
    """It draws nothing from the seed, so it changes neither the next roll nor the AI's next move."""
    juego, asiento = JUEGOS[partida["juego"]], turno(partida, posicion)
    if asiento is None:
        raise ValueError("La partida ya terminó.")
    vista = juego.visible(posicion["estado"], asiento)
    analisis = yield from juego.analizar(vista, juego.a_fondo)
    mejor = analisis["jugadas"][0]
    return {
        "posible": {"jugada": mejor["jugada"], "previa": juego.previa(vista, mejor["jugada"])},
        "porque": mejor["porque"],
        "exacta": analisis["exacto"],
    }
