"""The last turns, played for the win: every seat's remaining points as whole distributions."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from itertools import accumulate
from math import prod

from ..tipos import Calculo
from .casillas import META, TIROS, Resto, anotar, bono_posible, casillas_de
from .estado import Estado, hojas_ajenas, mi_hoja, resto_de, total
from .turno import CANTIDADES, NODOS_POR_TURNO, Criterio, Turno, promedio

# Points -> their chance.
Reparto = dict[int, float]

# What a point of average is worth in chance to win. It keeps play sensible once the match is decided.
PESO_DEL_PUNTO = 0.0015


def turnos_que_quedan(resto: Resto) -> int:
    return len(casillas_de(resto.libres))


def chance_de_ganar(e: Estado, tiros_del_rival: int) -> Calculo[Criterio]:
    """A criterion: the chance to win, ties counting half, if from then on all play for their average."""
    mia = mi_hoja(e)
    mios = total(mia)
    suyos: dict[Resto, Reparto] = {}
    # For each rival: the totals that it may end with, and the chance that it stays below each.
    rivales = []
    for suya in hojas_ajenas(e):
        reparto = sorted((yield from _reparto(resto_de(suya), tiros_del_rival, suyos)).items())
        marcas = [total(suya) + puntos for puntos, _ in reparto]
        rivales.append((marcas, list(accumulate((chance for _, chance in reparto), initial=0.0))))

    repartos: dict[Resto, Reparto] = {}
    for siguiente in _siguientes(resto_de(mia)):
        yield from _reparto(siguiente, TIROS, repartos)

    @cache
    def con_marca(marca: int) -> float:
        sola = prod(hasta[bisect_left(marcas, marca)] for marcas, hasta in rivales)
        return (sola + prod(hasta[bisect_right(marcas, marca)] for marcas, hasta in rivales)) / 2

    def chance(puntos: int, siguiente: Resto) -> float:
        suma = 0.0
        for futuros, p in repartos[_canonico(siguiente)].items():
            suma += p * con_marca(mios + puntos + futuros)
        return suma

    return chance


def por_la_victoria(resto: Resto, chance: Criterio) -> Turno:
    return Turno(
        resto, lambda puntos, luego: chance(puntos, luego) + PESO_DEL_PUNTO * promedio(puntos, luego)
    )


def _siguientes(resto: Resto) -> list[Resto]:
    return [anotar(resto, c, pago)[1] for c in casillas_de(resto.libres) for pago in CANTIDADES[c]]


def _reparto(resto: Resto, tiros: int, sabidos: dict[Resto, Reparto]) -> Calculo[Reparto]:
    """The points still to come, for a player who takes up to `tiros` rolls a turn."""
    resto = _canonico(resto)
    if resto not in sabidos:
        reparto: Reparto = {} if resto.libres else {0: 1.0}
        if resto.libres:
            yield NODOS_POR_TURNO
            for chance, puntos, siguiente in _desenlaces(resto, tiros):
                for futuros, p in (yield from _reparto(siguiente, tiros, sabidos)).items():
                    reparto[puntos + futuros] = reparto.get(puntos + futuros, 0.0) + chance * p
        sabidos[resto] = reparto
    return sabidos[resto]


@lru_cache(maxsize=4096)
def _desenlaces(resto: Resto, tiros: int) -> list[tuple[float, int, Resto]]:
    return Turno(resto, promedio).desenlaces(tiros)


@lru_cache(maxsize=4096)
def _canonico(resto: Resto) -> Resto:
    """Once the bonus is won or out of reach the upper sum no longer matters, so such states are one."""
    if resto.arriba < META and bono_posible(resto):
        return resto
    sin_nada = resto._replace(arriba=0)
    return resto if bono_posible(sin_nada) else sin_nada
