"""Small pieces that the three levels share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from ...tipos import Movimiento
from ..caminos import alcance, distancia, escribir
from ..estado import Vista, esquinas
from ..jugadas import de_tipo

T = TypeVar("T")


def mejor(opciones: Sequence[T], valor: Callable[[T], float], azar: Random) -> T:
    """Any one of the best."""
    valores = [valor(opcion) for opcion in opciones]
    umbral = max(valores) - 1e-9
    return azar.choice([opcion for opcion, v in zip(opciones, valores) if v >= umbral])


def acusar(cartas: Sequence[str]) -> Movimiento:
    return {"t": "acusar", "sospechoso": cartas[0], "arma": cartas[1], "cuarto": cartas[2]}


def sospechar(sospechoso: str, arma: str) -> Movimiento:
    return {"t": "sospechar", "sospechoso": sospechoso, "arma": arma}


def andar_hacia(vista: Vista, cuarto: str, azar: Random) -> Movimiento:
    destino = mejor(list(alcance(vista)), lambda lugar: -distancia(lugar, cuarto), azar)
    return {"t": "ir", "a": escribir(destino)}


def esquinas_sin_ver(vista: Vista, asiento: int | None = None) -> list[str]:
    """The rooms whose face-down card a seat has yet to see; by default, the seat whose turn it is."""
    miradas = vista["miradas"][vista["activo"] if asiento is None else asiento]
    return [cuarto for i, cuarto in enumerate(esquinas(vista)) if i not in miradas]


def mostrar_por_encargo(vista: Vista) -> Movimiento:
    """A card that the asker has seen, else one that anyone has; of equals the first, which keeps the room."""
    suyas, de_todos = ya_mostradas(vista, vista["activo"]), ya_mostradas(vista)
    posibles = de_tipo(vista, vista["mano"], "mostrar")
    return max(posibles, key=lambda m: (m["carta"] in suyas, m["carta"] in de_todos))


def ya_mostradas(vista: Vista, a_quien: int | None = None) -> list[str]:
    """The cards that this seat has shown to another; by default, to anyone."""
    return [
        m["carta"] for m in vista["mostradas"] if m["de"] == vista["asiento"] and a_quien in (None, m["a"])
    ]
