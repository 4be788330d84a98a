"""How a room is described. Places are in cells from its top left corner, with y going down the picture."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from numpy.typing import ArrayLike

from reglas.clue.plano import Caja

from ..kit.obra import ORIGEN, Obra

# The camera looks straight down, and a unit of height leans this far up the picture.
SESGO = 0.7


class Mueble(NamedTuple):
    hacer: Callable[[Obra], None]
    x: float
    y: float
    z: float = 0
    giro: float = 0
    escala: float = 1


class Sala(NamedTuple):
    suelo: Callable[[Obra, Caja], None]
    pared: str
    papel: Callable[[Obra, float, float], None]  # decorates a stretch of wall, given its width and height
    muebles: Sequence[Mueble]
    trampilla: tuple[float, float] | None = None
    bombillos: Sequence[tuple[float, float, float, float]] = ()  # x, y, z and strength


def fondo(caja: Caja) -> float:
    """Where the back wall meets the floor."""
    return 1.0 if caja.alto > 3 else 0.8


def despejado(caja: Caja) -> float:
    """Below this line the floor is left to the figures."""
    return 2.65 if caja.alto > 3 else 2.05


def frente(o: Obra, lugar: ArrayLike = ORIGEN) -> AbstractContextManager[None]:
    """An upright frame for low relief: x and y keep their proportions in the picture, and z comes forward."""
    return o.en(lugar, (90, 0, 0), (1, 1 / SESGO, 0.45))
