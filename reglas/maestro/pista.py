"""The hint: the best move that the player could find from what they can see."""

from __future__ import annotations

from typing import TypedDict

from ..partida import Cabecera, Posicion, reglas_de, turno
from ..partida.cuadro import Posible
from ..tipos import Calculo

# A hint is worth paying for if some move is at least this many slips worse than it.
_DIFERENCIA = 0.02


class Pista(TypedDict):
    posible: Posible | None  # None if there is nothing to offer
    porque: str
    gratis: bool


def dar_pista(partida: Cabecera, posicion: Posicion) -> Calculo[Pista]:
    """It draws nothing from the seed, so it changes neither the next roll nor the AI's next move."""
    juego, asiento = reglas_de(partida), turno(partida, posicion)
    if asiento is None:
        raise ValueError("La partida ya terminó.")
    if len(juego.movimientos(posicion["estado"])) == 1:
        return {"posible": None, "porque": "Solo hay una jugada.", "gratis": True}
    vista = juego.visible(posicion["estado"], asiento)
    tasacion = yield from juego.tasar(vista, juego.a_fondo)
    mejor, peor = tasacion["jugadas"][0], tasacion["jugadas"][-1]
    if mejor["valor"] - peor["valor"] < _DIFERENCIA * juego.desliz:
        porque = "Aquí da lo mismo lo que juegues." if tasacion["exacto"] else "No veo una mejor que otra."
        return {"posible": None, "porque": porque, "gratis": True}
    return {
        "posible": {"jugada": mejor["jugada"], "previa": juego.previa(vista, mejor["jugada"])},
        "porque": juego.decir(vista, mejor, "consejo"),
        "gratis": juego.de_rutina(vista, mejor["jugada"]),
    }
