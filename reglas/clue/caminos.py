"""Walking the casona. A `Lugar` is a room's id or a cell; states and moves write a cell as a list."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, Union

from .estado import Publico
from .plano import CUARTOS, PASILLO, Celda

Lugar = Union[str, Celda]  # noqa: UP007 (evaluated at run time, also on Python 3.9)


class Paso(NamedTuple):
    pasos: int
    desde: Lugar


def _vecinos() -> dict[Lugar, tuple[Lugar, ...]]:
    pasillo = set(PASILLO)
    vecinos: dict[Lugar, tuple[Lugar, ...]] = {nombre: cuarto.puertas for nombre, cuarto in CUARTOS.items()}
    for x, y in PASILLO:
        vecinos[x, y] = (
            *(nombre for nombre, cuarto in CUARTOS.items() if (x, y) in cuarto.puertas),
            *(c for c in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)) if c in pasillo),
        )
    return vecinos


VECINOS = _vecinos()


def leer(lugar: str | list[int]) -> Lugar:
    return lugar if isinstance(lugar, str) else (lugar[0], lugar[1])


def escribir(lugar: Lugar) -> str | list[int]:
    return lugar if isinstance(lugar, str) else list(lugar)


@lru_cache(maxsize=512)
def recorrer(origen: Lugar, ocupadas: tuple[Celda, ...] = (), tope: int = 99) -> Mapping[Lugar, Paso]:
    """Every other place that one walk of up to `tope` steps reaches, nearest first."""
    llegadas: dict[Lugar, Paso] = {}
    frente = [origen]
    for pasos in range(1, tope + 1):
        siguiente: list[Lugar] = []
        for desde in frente:
            for lugar in VECINOS[desde]:
                if lugar not in llegadas and lugar != origen and lugar not in ocupadas:
                    llegadas[lugar] = Paso(pasos, desde)
                    if not isinstance(lugar, str):
                        siguiente.append(lugar)
        if not siguiente:
            break
        frente = siguiente
    return llegadas


def distancia(lugar: Lugar, cuarto: str) -> int:
    """Steps to a room along empty corridors, with no passage and through no other room."""
    return 0 if lugar == cuarto else recorrer(cuarto)[lugar].pasos


def mas_cercano(lugares: Iterable[Lugar], cuarto: str) -> Lugar:
    return min(lugares, key=lambda lugar: distancia(lugar, cuarto))


def ocupadas(e: Publico) -> tuple[Celda, ...]:
    """The cells that are closed to the seat whose turn it is."""
    return tuple(
        (lugar[0], lugar[1])
        for asiento, lugar in enumerate(e["lugares"])
        if asiento != e["activo"] and not e["fuera"][asiento] and not isinstance(lugar, str)
    )


def alcance(e: Publico) -> Mapping[Lugar, Paso]:
    """Where this turn's roll can take its detective."""
    return recorrer(leer(e["lugares"][e["activo"]]), ocupadas(e), sum(e["dados"]))


def tiene_salida(e: Publico) -> bool:
    cerradas = ocupadas(e)
    return any(lugar not in cerradas for lugar in VECINOS[leer(e["lugares"][e["activo"]])])


def camino(e: Publico, destino: Lugar) -> list[Lugar]:
    """Each step of a shortest walk to a place within `alcance`, that place last."""
    llegadas = alcance(e)
    pasos = [destino]
    while llegadas[pasos[-1]].pasos > 1:
        pasos.append(llegadas[pasos[-1]].desde)
    return pasos[::-1]
