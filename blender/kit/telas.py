"""What a piece is made of. A bare "#rrggbb" is felt; the functions below give the other finishes."""

from functools import cache
from typing import Literal, NamedTuple

Acabado = Literal["fieltro", "liso", "brillo", "metal", "luz"]
ACABADOS: tuple[Acabado, ...] = ("fieltro", "liso", "brillo", "metal", "luz")


class Tela(NamedTuple):
    color: str
    acabado: Acabado = "fieltro"


Color = str | Tela


def liso(color: str) -> Tela:
    """Matte, with no grain or fuzz: thread, paper, paint."""
    return Tela(color, "liso")


def brillo(color: str) -> Tela:
    return Tela(color, "brillo")


def metal(color: str) -> Tela:
    return Tela(color, "metal")


def luz(color: str) -> Tela:
    """Shows its own colour whatever the lighting, and lights nothing: screens, flames, glints."""
    return Tela(color, "luz")


ORO = metal("#f5c04a")
PLATA = metal("#dfe3e8")


def _canales(color: str) -> list[int]:
    return list(bytes.fromhex(color.removeprefix("#")))


def mezcla(a: str, b: str, cuanto: float = 0.5) -> str:
    return "#" + bytes(round(x + (y - x) * cuanto) for x, y in zip(_canales(a), _canales(b))).hex()


def claro(color: str, cuanto: float = 0.3) -> str:
    return mezcla(color, "#fffaf0", cuanto)


def oscuro(color: str, cuanto: float = 0.3) -> str:
    return mezcla(color, "#2a1612", cuanto)


@cache
def lineal(color: str) -> tuple[float, ...]:
    """The colour in linear light, as Blender takes it."""
    srgb = (c / 255 for c in _canales(color))
    return tuple(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in srgb)
