"""What lines are worth: the boxes that the mover gains on the rival from here on."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from ..tipos import Calculo
from .busqueda import Agotada, Busqueda
from .red import CAJA, Anadir, Bocado, morder, sin_parejas
from .rejilla import Croquis

T = TypeVar("T")


class Tanteo(NamedTuple):
    """A line, tried."""

    linea: int
    cerradas: int
    bocado: Bocado  # the mover's again if the line closed a box; else the rival's

    def a_simple_vista(self) -> int:
        """Its worth to someone who sees only the boxes that it puts on the table."""
        return self.cerradas + self.bocado.cajas if self.cerradas else -self.bocado.cajas

    def valor(self, busqueda: Busqueda) -> Calculo[int]:
        resto = yield from busqueda.valor(self.bocado)
        return self.cerradas + resto if self.cerradas else -resto

    def rinde(self, busqueda: Busqueda, meta: int) -> Calculo[bool]:
        if self.cerradas:
            return (yield from busqueda.rinde(self.bocado, meta - self.cerradas))
        return not (yield from busqueda.rinde(self.bocado, 1 - meta))


def tantear(croquis: Croquis, lineas: list[int], anadir: Anadir = sin_parejas) -> Calculo[list[Tanteo]]:
    tanteos = []
    for linea in lineas:
        tanteos.append(Tanteo(linea, len(croquis.cierra(linea)), morder(croquis.con(linea), anadir)))
        yield 1
    return tanteos


def tamano(croquis: Croquis) -> tuple[int, int]:
    """The tramos, which set the cost of a full search; and the safe ones, which set that of a narrow one."""
    red = morder(croquis).red
    return len(red), len({tramo for tramo in red if tramo < CAJA})


def intentar(busqueda: Busqueda, tarea: Callable[[Busqueda], Calculo[T]]) -> Calculo[T | None]:
    """The task's result, or None if the search's budget does not reach it."""
    try:
        hecho = yield from tarea(busqueda)
    except Agotada:
        return None
    yield busqueda.sin_avisar()
    return hecho
