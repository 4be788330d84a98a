"""A move in words."""

from __future__ import annotations

from ..tipos import Tasada, Voz
from .estado import Estado, jugada_de, leer
from .pantalla import previa


def decir(e: Estado, tasada: Tasada, voz: Voz) -> str:
    posicion, t = leer(e)
    if not t.jugadas:
        return "Solo queda tirar."
    return f"La jugada: {previa(posicion, t, jugada_de(posicion, t, tasada['jugada']))['texto']}."
