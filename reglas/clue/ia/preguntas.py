"""How much a question, or a face-down card, can be expected to teach about the envelope.

Doubt about one kind of card is the sum of the square roots of its chances, less one: 0 when the
card is known. Unlike entropy it weighs the last long shots heavily, as it must for a detective who
accuses only when sure, and it needs no logarithm, so it is the same on every machine.
"""

from __future__ import annotations

from math import fsum, sqrt
from typing import NamedTuple

from ..bits import CLASE_DE, CLASES, RESTO, SOBRE, cartas_en
from ..cartas import ARMAS, SOSPECHOSOS
from .conteo import Conteo

# A room can only be asked about from inside it, so doubt about rooms takes longest to clear.
PESOS = (1.0, 1.0, 2.5)
# Beyond ruling out its own card, a face-down card leaves one place fewer for all the others.
_POR_ESTRECHAR = 0.15


class _Perfil(NamedTuple):
    """All that matters about a card in a question. The rivals are in the order in which they answer."""

    tiene: tuple[float, ...]  # the chance that each holds it, if none before did
    tras_pases: tuple[float, ...]  # the doubt cleared once 0, 1, 2… of them have passed
    al_verla: float


def dudar(conteo: Conteo) -> float:
    """The doubt about the whole envelope."""
    return fsum(peso * (raiz - 1) for peso, raiz in zip(PESOS, _raices(conteo)))


def _raices(conteo: Conteo) -> list[float]:
    return [fsum(sqrt(conteo.donde[c][SOBRE]) for c in cartas_en(clase)) for clase in CLASES]


class Preguntas:
    def __init__(self, conteo: Conteo, rivales: tuple[int, ...], tapadas: int, tercera_mano: bool) -> None:
        """`tapadas`: how many face-down cards the asker has yet to see."""
        self.donde = conteo.donde
        self.rivales = rivales
        self._raices = _raices(conteo)
        self._perfiles = {carta: self._perfil(carta) for carta in self.donde}
        self._ganancias: dict[tuple[_Perfil, _Perfil, _Perfil], float] = {}

        self.al_mirar = 0.0
        if tapadas:
            descartes = fsum(p[RESTO] * self._perfiles[c].al_verla for c, p in self.donde.items())
            self.al_mirar = descartes / tapadas + _POR_ESTRECHAR
        self._sin_respuesta = self.al_mirar if tercera_mano else 0.0

    @property
    def nodos(self) -> int:
        return len(self._ganancias) * len(self.rivales)

    def ganancia(self, sospechoso: str, arma: str, cuarto: str) -> float:
        perfiles = (self._perfiles[sospechoso], self._perfiles[arma], self._perfiles[cuarto])
        if perfiles not in self._ganancias:
            self._ganancias[perfiles] = self._esperada(*perfiles)
        return self._ganancias[perfiles]

    def mejor_en(self, cuarto: str) -> float:
        sospechosos = {self._perfiles[carta]: carta for carta in SOSPECHOSOS}.values()
        armas = {self._perfiles[carta]: carta for carta in ARMAS}.values()
        return max(self.ganancia(sospechoso, arma, cuarto) for sospechoso in sospechosos for arma in armas)

    def en_rivales(self, carta: str) -> float:
        return fsum(self.donde[carta][rival] for rival in self.rivales)

    def _despeja(self, carta: str, luego: float) -> float:
        """The doubt cleared if the card's chance of being in the envelope becomes `luego`."""
        antes, clase = self.donde[carta][SOBRE], CLASE_DE[carta]
        if antes in (0, 1):
            return 0.0
        otras = (self._raices[clase] - sqrt(antes)) * sqrt((1 - luego) / (1 - antes))
        return PESOS[clase] * (self._raices[clase] - sqrt(luego) - otras)

    def _perfil(self, carta: str) -> _Perfil:
        chances = list(self.donde[carta])
        tiene, tras_pases = [], [0.0]
        for rival in self.rivales:
            tiene.append(chances[rival] and chances[rival] / fsum(chances))
            chances[rival] = 0.0
            tras_pases.append(self._despeja(carta, chances[SOBRE] and chances[SOBRE] / fsum(chances)))
        return _Perfil(tuple(tiene), tuple(tras_pases), self._despeja(carta, 0.0))

    def _esperada(self, a: _Perfil, b: _Perfil, c: _Perfil) -> float:
        """The three cards are taken as independent, and a rival as showing any that it holds."""
        total, llega = 0.0, 1.0
        for i, (x, y, z) in enumerate(zip(a.tiene, b.tiene, c.tiene)):
            pa, pb, pc = a.tras_pases[i], b.tras_pases[i], c.tras_pases[i]
            if x == 1 or y == 1 or z == 1:
                # It will show the card that is already known to be there.
                return total + llega * (
                    (a.al_verla if x == 1 else pa)
                    + (b.al_verla if y == 1 else pb)
                    + (c.al_verla if z == 1 else pc)
                )
            total += llega * (
                x * (1 - (y + z) / 2 + y * z / 3) * (a.al_verla + pb + pc)
                + y * (1 - (x + z) / 2 + x * z / 3) * (pa + b.al_verla + pc)
                + z * (1 - (x + y) / 2 + x * y / 3) * (pa + pb + c.al_verla)
            )
            llega *= (1 - x) * (1 - y) * (1 - z)
        return total + llega * (a.tras_pases[-1] + b.tras_pases[-1] + c.tras_pases[-1] + self._sin_respuesta)
