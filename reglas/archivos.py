"""The AIs' tables, which lie in their game's package: in a folder, or in the page's archives."""

from __future__ import annotations

from importlib import import_module
from typing import Any


def leer_tabla(paquete: str, archivo: str) -> bytes:
    """What `pkgutil.get_data` does, whose imports take as long as a whole game's."""
    modulo: Any = import_module(paquete)
    return bytes(modulo.__spec__.loader.get_data(f"{modulo.__path__[0]}/{archivo}"))
