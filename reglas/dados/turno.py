"""Expectimax over one turn: every roll, every hold and every box."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

from .casillas import EXTRA, TIROS, TODAS, Resto, abiertas, anotar, casillas_de, es_comodin, paga
from .manos import CINCO_IGUALES, CON_UNO_MAS, CON_UNO_MENOS, GUARDAS, MANOS, TIRADAS, VACIA, numero
from .tabla import por_venir

# What it is worth to end the turn with that many more points, and that left to play.
Criterio = Callable[[int, Resto], float]

NODOS_POR_TURNO = TIROS * len(MANOS)
PAGOS = [[paga(casilla, dados) for dados in TIRADAS] for casilla in casillas_de(TODAS)]
CANTIDADES = [sorted(set(pagos)) for pagos in PAGOS]


class Turno:
    """The best way through a turn that starts from `resto`, by a criterion."""

    def __init__(self, resto: Resto, criterio: Criterio) -> None:
        self._resto = resto
        self._criterio = criterio
        self._comodines = [t for t in CINCO_IGUALES if es_comodin(resto.libres, TIRADAS[t])]
        self._plantado, self._casillas = self._plantarse()
        # By rolls to follow: the value of each roll, then of each hold that leads to those rolls.
        self._valores = [_con_guardas(self._plantado)]
        # By rolls to follow: what to hold of each roll; the roll itself, to score it.
        self._guardas = [list(range(len(TIRADAS)))]
        for _ in range(TIROS - 1):
            valores, guardas = self._elegir_guardas(self._valores[-1])
            self._valores.append(_con_guardas(valores))
            self._guardas.append(guardas)

    def valor_de_guardar(self, dados: list[int], quedan: int) -> float:
        """Of holding those faces and making the first of `quedan` rolls."""
        return self._valores[quedan - 1][numero(dados)]

    def valor_de_anotar(self, casilla: int, dados: Sequence[int]) -> float:
        return self._criterio(*self._desenlace(casilla, dados))

    def valor_de_tirada(self, dados: list[int], quedan: int) -> float:
        return self._valores[quedan][numero(dados)]

    def desenlaces(self, tiros: int) -> list[tuple[float, int, Resto]]:
        """How a turn of that many rolls ends: each chance, the points made and what is left."""
        paradas = [0.0] * len(TIRADAS)
        chances = [0.0] * len(MANOS)
        chances[VACIA] = 1.0
        for quedan in reversed(range(tiros)):
            for guarda in reversed(GUARDAS):
                if chances[guarda]:
                    for mano in CON_UNO_MAS[guarda]:
                        chances[mano] += chances[guarda] / 6
            salen, chances = chances, [0.0] * len(MANOS)
            for tirada, guarda in enumerate(self._guardas[quedan]):
                (paradas if guarda == tirada else chances)[guarda] += salen[tirada]

        # Rolls that pay the same in the same box end alike, so one of them speaks for all.
        grupos: dict[tuple[int, int, bool], tuple[float, int]] = {}
        for tirada, casilla in enumerate(self._casillas):
            if paradas[tirada]:
                clave = casilla, PAGOS[casilla][tirada], tirada in self._comodines
                grupos[clave] = grupos.get(clave, (0.0, 0))[0] + paradas[tirada], tirada
        return [(chance, *self._desenlace(clave[0], TIRADAS[t])) for clave, (chance, t) in grupos.items()]

    def _desenlace(self, casilla: int, dados: Sequence[int]) -> tuple[int, Resto]:
        resto = self._resto
        if not es_comodin(resto.libres, dados):
            return anotar(resto, casilla, paga(casilla, dados))
        puntos, siguiente = anotar(resto, casilla, abiertas(resto.libres, dados)[casilla])
        return puntos + EXTRA * resto.con_extra, siguiente

    def _plantarse(self) -> tuple[list[float], list[int]]:
        """The value of scoring each roll, and its best box."""
        valores, casillas = [float("-inf")] * len(TIRADAS), [0] * len(TIRADAS)
        for casilla in casillas_de(self._resto.libres):
            por_pago = {p: self._criterio(*anotar(self._resto, casilla, p)) for p in CANTIDADES[casilla]}
            for tirada, pago in enumerate(PAGOS[casilla]):
                if por_pago[pago] > valores[tirada]:
                    valores[tirada], casillas[tirada] = por_pago[pago], casilla
        for tirada in self._comodines:
            dados = TIRADAS[tirada]
            salidas = [(self.valor_de_anotar(c, dados), c) for c in abiertas(self._resto.libres, dados)]
            valores[tirada], casillas[tirada] = max(salidas)
        return valores, casillas

    def _elegir_guardas(self, esperados: list[float]) -> tuple[list[float], list[int]]:
        """The best part of each hand to hold is the whole hand, or the best part of it less one die."""
        valores = self._plantado + esperados[len(TIRADAS) :]
        guardas = list(range(len(MANOS)))
        for mano in reversed(range(VACIA)):
            for parte in CON_UNO_MENOS[mano]:
                if valores[parte] > valores[mano]:
                    valores[mano], guardas[mano] = valores[parte], guardas[parte]
        for tirada in self._comodines:
            valores[tirada], guardas[tirada] = self._plantado[tirada], tirada
        return valores[: len(TIRADAS)], guardas[: len(TIRADAS)]


def _con_guardas(tiradas: list[float]) -> list[float]:
    """The values of the rolls, followed by their mean after each hold."""
    v = list(tiradas)
    for a, b, c, d, e, f in CON_UNO_MAS.values():
        v.append((v[a] + v[b] + v[c] + v[d] + v[e] + v[f]) / 6)
    return v


def promedio(puntos: int, siguiente: Resto) -> float:
    return puntos + por_venir(siguiente)


@lru_cache(maxsize=8)
def por_promedio(resto: Resto) -> Turno:
    """The turn played for the best final score on average."""
    return Turno(resto, promedio)
