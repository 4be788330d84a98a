"""Planning the walk: expectimax over the dice for the next few rooms, later gains counting for less."""

from __future__ import annotations

from functools import cache

from ..bits import BIT
from ..caminos import Lugar, distancia
from ..plano import CUARTOS
from .preguntas import Preguntas

DESCUENTO = 0.6  # what a gain is worth if it comes one turn later
_CUARTOS_POR_RUTA = 3
# On a second visit the rival may have shown the room's card, and would just show it again.
_AL_VOLVER = 0.3

_TIRADAS = [(suma, (6 - abs(suma - 7)) / 36) for suma in range(2, 13)]


@cache
def _espera(pasos: int) -> float:
    """The expected discount on a room that many steps away, before rolling."""
    if pasos <= 0:
        return 1.0
    total = 0.0
    for suma, chance in _TIRADAS:
        total += chance * _espera(pasos - suma)
    return DESCUENTO * total


@cache
def _llegadas(desde: Lugar, hacia: str) -> tuple[float, ...]:
    """That discount after each roll: 1 if it gets there."""
    return tuple(_espera(distancia(desde, hacia) - suma) for suma, _ in _TIRADAS)


class Rutas:
    """Every value is the doubt that a plan can expect to clear, from this turn on."""

    def __init__(self, preguntas: Preguntas, sin_ver: tuple[str, ...]) -> None:
        self._primera: dict[str, float] = {}
        self._otra: dict[str, float] = {}
        for cuarto in CUARTOS:
            pregunta = preguntas.mejor_en(cuarto)
            self._primera[cuarto] = pregunta + (preguntas.al_mirar if cuarto in sin_ver else 0.0)
            self._otra[cuarto] = pregunta * (_AL_VOLVER if preguntas.en_rivales(cuarto) else 1.0)
        self._salidas: dict[tuple[str, int, int], float] = {}

    @property
    def nodos(self) -> int:
        return len(self._salidas) * len(CUARTOS)

    def entrar(self, cuarto: str, visitados: int = 0, quedan: int = _CUARTOS_POR_RUTA) -> float:
        ahora = (self._otra if visitados & BIT[cuarto] else self._primera)[cuarto]
        return ahora + self.seguir(cuarto, visitados, quedan)

    def seguir(self, cuarto: str, visitados: int = 0, quedan: int = _CUARTOS_POR_RUTA) -> float:
        """Ending this turn in a room."""
        if quedan == 1:
            return 0.0
        clave = (cuarto, visitados | BIT[cuarto], quedan - 1)
        if clave not in self._salidas:
            secreto = CUARTOS[cuarto].pasadizo
            por_debajo = self.entrar(secreto, *clave[1:]) if secreto else 0.0
            self._salidas[clave] = DESCUENTO * max(self.tirar(*clave), por_debajo)
        return self._salidas[clave]

    def tirar(self, lugar: Lugar, visitados: int = 0, quedan: int = _CUARTOS_POR_RUTA) -> float:
        """Rolling from a place, and then heading for whichever room suits the roll."""
        mejores = [0.0] * len(_TIRADAS)
        for cuarto in CUARTOS:
            if cuarto != lugar:
                valor = self.entrar(cuarto, visitados, quedan)
                mejores = [
                    m if m > valor * d else valor * d for m, d in zip(mejores, _llegadas(lugar, cuarto))
                ]
        total = 0.0
        for (_, chance), valor in zip(_TIRADAS, mejores):
            total += chance * valor
        return total

    def ir(self, lugar: Lugar) -> float:
        return self.entrar(lugar) if isinstance(lugar, str) else DESCUENTO * self.tirar(lugar)

    def rumbo(self, lugar: Lugar) -> str:
        """The room that a walk from there would most likely head for."""
        cuartos = [cuarto for cuarto in CUARTOS if cuarto != lugar]
        return max(cuartos, key=lambda cuarto: self.entrar(cuarto) * _espera(distancia(lugar, cuarto)))
