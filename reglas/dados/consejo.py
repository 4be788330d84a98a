"""The value of each move, and the facts about it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypedDict

from ..tipos import Calculo, Movimiento, Tasacion, Tasada
from .casillas import CASILLAS, TIROS
from .estado import Estado, Hoja, hojas_ajenas, mi_hoja, mi_resto, pagos, resto_de, total
from .final import chance_de_ganar, turnos_que_quedan
from .jugadas import estorbo, guardados, legales, tirar, valor_de
from .tabla import por_venir
from .turno import NODOS_POR_TURNO, Turno, por_promedio

# In this many last turns, the advice leaves the best average for a better chance to win…
TURNOS_A_GANAR = 2
# …if that chance is this much better. The gaps between moves then come from it, at this rate.
MEJORA_CLARA = 0.02
PUNTOS_POR_VICTORIA = 50
# Nobody with rolls left is tempted to score less than this.
TENTADOR = 12

Medida = Callable[[Movimiento], float]


class Hechos(TypedDict):
    """A move beside another: the best beside what tempts most, and any other beside the best."""

    otra: Movimiento | None  # None if there is no other
    por_ganar: bool  # whether the figures are chances to win, or else final scores on average
    cifra: float
    de_la_otra: float


def esperado(hoja: Hoja) -> float:
    """Its final score on average, from between two turns."""
    return total(hoja) + por_venir(resto_de(hoja))


def ventajas(e: Estado) -> list[float]:
    esperados = [esperado(hoja) for hoja in e["hojas"]]
    return [suyo - max(esperados[:i] + esperados[i + 1 :]) for i, suyo in enumerate(esperados)]


def tasar(e: Estado) -> Calculo[Tasacion]:
    resto, llevo = mi_resto(e), total(mi_hoja(e))
    turno = por_promedio(resto)
    yield NODOS_POR_TURNO
    del_rival = max(map(esperado, hojas_ajenas(e)))

    def puntaje(m: Movimiento) -> float:
        return llevo + valor_de(turno, e, m)

    jugadas = sorted(legales(e), key=lambda m: (-round(puntaje(m), 9), estorbo(e, m)))
    mejor = jugadas[0]
    if len(jugadas) > 1 and turnos_que_quedan(resto) <= TURNOS_A_GANAR:
        a_ganar = Turno(resto, (yield from chance_de_ganar(e, TIROS)))
        yield NODOS_POR_TURNO

        def chance(m: Movimiento) -> float:
            return round(valor_de(a_ganar, e, m), 9)

        tope = max(map(chance, jugadas))
        if tope - chance(mejor) >= MEJORA_CLARA:
            jugadas.sort(key=chance, reverse=True)
            base = puntaje(mejor) - del_rival - PUNTOS_POR_VICTORIA * tope
            return _tasacion(e, jugadas, mejor, chance, base, por_ganar=True)
    tentadora = _alternativa(e, jugadas, puntaje) if len(jugadas) > 1 else None
    return _tasacion(e, jugadas, tentadora, puntaje, -del_rival, por_ganar=False)


def _tasacion(
    e: Estado,
    jugadas: list[Movimiento],
    tentadora: Movimiento | None,
    medida: Medida,
    base: float,
    por_ganar: bool,
) -> Tasacion:
    def tasada(m: Movimiento) -> Tasada:
        otra = tentadora if _gemelas(e, m, jugadas[0]) else jugadas[0]
        cifra = medida(m)
        hechos: Hechos = {
            "otra": otra,
            "por_ganar": por_ganar,
            "cifra": cifra,
            "de_la_otra": medida(otra or m),
        }
        valor = base + cifra * (PUNTOS_POR_VICTORIA if por_ganar else 1)
        return {"jugada": m, "valor": round(valor, 6), "hechos": hechos}

    return {"jugadas": [tasada(m) for m in jugadas], "unidad": "puntos", "exacto": not por_ganar}


def _alternativa(e: Estado, jugadas: list[Movimiento], ventaja: Medida) -> Movimiento:
    """What the best move is compared with: the next best that is a plan of its own.

    Holding three fours teaches little beside holding two of them, and much beside scoring the full.
    """

    def es_un_plan(m: Movimiento) -> bool:
        if m["t"] == "anotar":
            return pagos(e)[CASILLAS.index(m["casilla"])] >= TENTADOR
        vecinas = ({*m["guardar"]} ^ {dado} for dado in range(5))
        return all(ventaja(tirar(vecina)) <= ventaja(m) for vecina in vecinas if len(vecina) < 5)

    otras = [m for m in jugadas if not _gemelas(e, m, jugadas[0])]
    return otras[0] if jugadas[0]["t"] == "anotar" else next(filter(es_un_plan, otras), otras[0])


def _gemelas(e: Estado, una: Movimiento, otra: Movimiento) -> bool:
    return guardados(e, una) == guardados(e, otra) if una["t"] == otra["t"] == "tirar" else una == otra
