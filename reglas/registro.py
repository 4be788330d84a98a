"""The games. Each loads when it is first asked for, so the page fetches only the one being played."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from .juego import Juego

# Game -> its folder, here and in web/juegos/, in the menu's order.
# The folder's package holds the game under its id in capitals.
CARPETAS = {
    "clue": "clue",
    "dados": "dados",
    "mancala": "mancala",
    "cajas": "cajas",
    "parchis": "parchis",
    "parchis2": "parchis",
    "parques": "parchis",
}


@cache
def _cargar(nombre: str) -> Juego[Any, Any]:
    juego: Juego[Any, Any] = getattr(import_module(f"reglas.{CARPETAS[nombre]}"), nombre.upper())
    return juego


class _Registro(Mapping[str, Juego[Any, Any]]):
    def __getitem__(self, nombre: str) -> Juego[Any, Any]:
        return _cargar(nombre)

    def __contains__(self, nombre: object) -> bool:
        return nombre in CARPETAS

    def __iter__(self) -> Iterator[str]:
        return iter(CARPETAS)

    def __len__(self) -> int:
        return len(CARPETAS)


JUEGOS: Mapping[str, Juego[Any, Any]] = _Registro()
