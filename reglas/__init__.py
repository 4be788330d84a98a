"""The rules and AIs of La Mesa. docs/api.md describes the public names."""

from .registro import JUEGOS
from .tipos import MovimientoIlegal, resultado

__all__ = ["JUEGOS", "MovimientoIlegal", "resultado"]
