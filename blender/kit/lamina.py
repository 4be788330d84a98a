"""The description of one picture: what is in it, and how it is seen and lit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL.Image import Image

from .obra import Obra

Punto = tuple[float, float, float]


class Camara(NamedTuple):
    """Orthographic. `ancho` is how much of the scene fits across the picture."""

    mira: Punto
    ancho: float
    elevacion: float = 10  # degrees: 0 looks from the front (-y), 90 from straight above
    giro: float = 0  # degrees about z


class Sol(NamedTuple):
    desde: Punto  # the direction that it shines from
    fuerza: float
    color: str = "#fff3e2"
    suavidad: float = 35  # its angular size, in degrees


class Bombillo(NamedTuple):
    lugar: Punto
    fuerza: float
    color: str = "#ffc477"


class Luces(NamedTuple):
    ambiente: float
    soles: Sequence[Sol]
    bombillos: Sequence[Bombillo] = ()


RETRATO = Luces(0.62, (Sol((-0.55, -0.8, 0.8), 1.9), Sol((0.8, 0.5, 0.5), 1.1, "#ffffff")))
CENITAL = Luces(0.55, (Sol((-0.5, 0.35, 1), 1.9),))


@dataclass(frozen=True)
class Lamina:
    nombre: str  # its path in the output folder, without a suffix
    tamano: tuple[int, int]
    modelar: Callable[[Obra], object]
    camara: Camara
    luces: Luces = RETRATO
    semilla: str | None = None  # pictures of one thing share a seed; by default, the name
    # Unseen: `tapar` cuts its shape out of the picture, and `sombrear` only casts shadows on it.
    tapar: Callable[[Obra], object] | None = None
    sombrear: Callable[[Obra], object] | None = None
    ventana: tuple[int, int, int, int] | None = None  # render only (left, top, right, bottom), in pixels
    retocar: Callable[[Image], Image] | None = None  # between the PNG and the WebP
    alfa: bool = True
    pelusa: float = 5  # length of the loose fibres, in pixels
    grano: float = 3.5  # size of the felt's specks, in pixels
    lados: int = 32
    muestras: int = 24
    calidad: int = 82

    @property
    def recuadro(self) -> tuple[int, int, int, int]:
        return self.ventana or (0, 0, *self.tamano)

    @property
    def pixeles(self) -> int:
        izquierda, arriba, derecha, abajo = self.recuadro
        return (derecha - izquierda) * (abajo - arriba)
