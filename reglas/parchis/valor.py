"""The evaluation: each side's chance of winning, when someone is about to roll."""

from __future__ import annotations

from . import rasgos_de_bando, rasgos_de_duelo
from .posicion import TERCERA, Posicion, Turno
from .red import Red, entrenada

Valor = list[float]  # by side


class Juez:
    def __init__(self, red: Red) -> None:
        self.red = red

    def valorar(self, posicion: Posicion, t: Turno) -> Valor:
        ganador = posicion.ganador()
        if ganador is not None:
            return [float(bando == ganador) for bando in range(len(posicion.f.bandos))]
        valor = self._por_la_red(posicion, t)
        if posicion.carcel or t.racha + 1 != TERCERA:
            return valor
        # The network knows nothing of Parchís's third repeat, which is one roll in six.
        marca = len(posicion.diario)
        castigo = self._por_la_red(posicion, posicion.tirar(t, [6] * posicion.f.colores))
        posicion.volver(marca)
        return [parte + (castigada - parte) / 6 for parte, castigada in zip(valor, castigo)]

    def _por_la_red(self, posicion: Posicion, t: Turno) -> Valor:
        if not _es_duelo(posicion):
            return repartir([self.red.propagar(suyos)[0] for suyos in rasgos_de_bando.rasgos(posicion, t)])
        # The same as `repartir` would give, in the time that two colours can afford.
        nota = self.red.propagar(rasgos_de_duelo.rasgos(posicion, t.asiento))[0]
        peso = _peso(abs(nota))
        valor = [1 / (1 + peso), peso / (1 + peso)]
        return valor if (nota < 0) == t.asiento else valor[::-1]


def rasgos(posicion: Posicion, t: Turno) -> list[list[int]]:
    """The features that score each side. In a duel, those of the seat to roll say it all."""
    if not _es_duelo(posicion):
        return rasgos_de_bando.rasgos(posicion, t)
    suyos = rasgos_de_duelo.rasgos(posicion, t.asiento)
    return [[], suyos] if t.asiento else [suyos, []]


def juez_de(posicion: Posicion) -> Juez:
    if _es_duelo(posicion):
        return Juez(entrenada(f"pesos_{posicion.f.colores}"))
    return Juez(entrenada("pesos_parques" if posicion.carcel else "pesos_familia"))


def _es_duelo(posicion: Posicion) -> bool:
    return not posicion.carcel and not posicion.f.rapido and posicion.f.asientos == 2


def repartir(notas: list[float]) -> Valor:
    """A softmax."""
    tope, total = max(notas), 0.0
    pesos = [_peso(tope - nota) for nota in notas]
    for peso in pesos:  # `sum` rounds floats otherwise from one Python to the next
        total += peso
    return [peso / total for peso in pesos]


def _peso(falta: float) -> float:
    """exp(-falta), as (1 + falta/32)^-32: products round alike on every machine, and `exp` does not."""
    e = 1 + falta / 32
    for _ in range(5):
        e *= e
    return 1 / e
