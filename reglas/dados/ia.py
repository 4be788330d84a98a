"""The three levels."""

from __future__ import annotations

from functools import lru_cache
from random import Random

from ..tipos import Calculo, Movimiento, Nivel
from .casillas import Resto, casillas_de
from .estado import Estado, mi_resto
from .final import chance_de_ganar, por_la_victoria, turnos_que_quedan
from .jugadas import EMPATE, estorbo, legales, tirar, valor_de
from .suave import suave
from .turno import NODOS_POR_TURNO, Turno, por_promedio

# Sin piedad plays for the win in this many last turns; in one fewer at a larger table, to save time.
TURNOS_A_GANAR = 3
# It then reckons with a casual rival: one who scores as a perfect player would with two rolls a turn.
TIROS_DEL_RIVAL = 2
# What Normal feels that a free box is worth: about half of what it will bring.
CORRIENTE = (1, 2, 3, 4, 5, 6, 9, 7, 9, 13, 15, 12, 14)


def pensar(e: Estado, nivel: Nivel, azar: Random) -> Calculo[Movimiento]:
    if not e["dados"]:
        return tirar()
    if nivel == "facil":
        return suave(e, azar)
    resto = mi_resto(e)
    yield NODOS_POR_TURNO
    if nivel == "normal":
        return _mejor(_a_ojo(resto), e, azar, mira=1)
    if turnos_que_quedan(resto) > TURNOS_A_GANAR - (len(e["hojas"]) > 2):
        return _mejor(por_promedio(resto), e, azar)
    chance = yield from chance_de_ganar(e, TIROS_DEL_RIVAL)
    return _mejor(por_la_victoria(resto, chance), e, azar)


@lru_cache(maxsize=2)
def _a_ojo(resto: Resto) -> Turno:
    """Normal sees this turn's points, but not what they do to the turns to come."""
    return Turno(resto, lambda puntos, luego: puntos + sum(CORRIENTE[c] for c in casillas_de(luego.libres)))


def _mejor(turno: Turno, e: Estado, azar: Random, mira: int | None = None) -> Movimiento:
    """One of the best moves, looking `mira` rolls ahead, or to the end of the turn."""
    valoradas = [(valor_de(turno, e, m, mira), m) for m in legales(e)]
    tope = max(valor for valor, _ in valoradas)
    mejores = [m for valor, m in valoradas if valor > tope - EMPATE]
    menor = min(estorbo(e, m) for m in mejores)
    return azar.choice([m for m in mejores if estorbo(e, m) == menor])
