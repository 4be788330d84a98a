"""Looking ahead at a table of three or four, where the chains go round and no line is provably best.

The rivals are taken to play as people do: they take all that they can, draw any safe line, and else
open the shortest chain. The search is an expectimax of one seat against that.
"""

from __future__ import annotations

from bisect import insort
from math import fsum

from ..tipos import Calculo
from .busqueda import Agotada
from .red import ANILLO, CAJA, PEAJE_DE_ANILLO, PEAJE_DE_CADENA, Bocado, Red, cortar, morder
from .rejilla import Croquis, Estado, marcador
from .valoracion import Tanteo

_TANDA = 300  # nodes between yields

# The boxes that each seat can expect, from the searcher on in the order of play.
Reparto = tuple[float, ...]


def valorar(e: Estado, tanteos: list[Tanteo], presupuesto: int) -> Calculo[dict[int, float] | None]:
    """The lead that the mover can expect to end with after each line; None if that is too far to see."""
    red = morder(Croquis.de(e), insort).red
    if 2 ** sum(tramo < CAJA for tramo in red) > presupuesto:
        return None
    puntos, yo = marcador(e), e["turno"]
    ronda, valores = _Ronda(puntos[yo:] + puntos[:yo], presupuesto), {}
    try:
        for linea, cerradas, bocado in tanteos:
            reparto = yield from ronda.ante(bocado, 0 if cerradas else 1)
            valores[linea] = round(ronda.ventaja(_sumar(reparto, 0, cerradas)), 6)
    except Agotada:
        return None
    yield ronda.nodos % _TANDA
    return valores


class _Ronda:
    def __init__(self, puntos: list[int], presupuesto: int) -> None:
        self.nodos = 0
        self._puntos = puntos
        self._presupuesto = presupuesto
        self._sabidos: dict[tuple[Red, int], Reparto] = {
            ((), quien): (0.0,) * len(puntos) for quien in range(len(puntos))
        }

    def ventaja(self, reparto: Reparto) -> float:
        mias, *ajenas = (llevan + ganan for llevan, ganan in zip(self._puntos, reparto))
        return mias - max(ajenas)

    def ante(self, bocado: Bocado, quien: int) -> Calculo[Reparto]:
        cajas, peaje, red = bocado
        todas = _sumar(self._sabidos.get((red, quien)) or (yield from self._abrir(red, quien)), quien, cajas)
        if quien or not peaje:
            return todas
        cedidas = self._sabidos.get((red, 1)) or (yield from self._abrir(red, 1))
        return max(todas, _sumar(_sumar(cedidas, 1, peaje), 0, cajas - peaje), key=self._gusto)

    def _gusto(self, reparto: Reparto) -> float:
        """Deep in the search the scores are not known, so its own boxes count for more than the lead."""
        return 2 * reparto[0] + self.ventaja(reparto)

    def _abrir(self, red: Red, quien: int) -> Calculo[Reparto]:
        """With no box to take, and `quien` to draw."""
        seguros = [tramo for tramo in red if tramo < CAJA]
        if quien:
            tramos = seguros or [red[0]]
        else:
            tramos = [tramo for tramo in dict.fromkeys(red) if tramo < 2 * CAJA or not seguros]
        repartos = []
        for tramo in tramos:
            self.nodos += 1
            if self.nodos % _TANDA == 0:
                yield _TANDA
                if self.nodos >= self._presupuesto:
                    raise Agotada
            cajas, resto = cortar(red, tramo, insort)
            peaje = 0 if tramo < 3 * CAJA else PEAJE_DE_ANILLO if tramo & ANILLO else PEAJE_DE_CADENA
            repartos.append(
                (yield from self.ante(Bocado(cajas, peaje, resto), (quien + 1) % len(self._puntos)))
            )
        if len(repartos) == 1:
            reparto = repartos[0]
        elif quien:
            reparto = tuple(fsum(suyas) / len(repartos) for suyas in zip(*repartos))
        else:
            reparto = max(repartos, key=self._gusto)
        self._sabidos[red, quien] = reparto
        return reparto


def _sumar(reparto: Reparto, quien: int, cajas: int) -> Reparto:
    return (*reparto[:quien], reparto[quien] + cajas, *reparto[quien + 1 :]) if cajas else reparto
