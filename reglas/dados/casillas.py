"""The thirteen boxes: which are open to a roll, and what each pays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

NOMBRES = {
    "unos": "Unos",
    "doses": "Doses",
    "treses": "Treses",
    "cuatros": "Cuatros",
    "cincos": "Cincos",
    "seises": "Seises",
    "trio": "Trío",
    "poker": "Póker",
    "full": "Full",
    "escalera_pequena": "Escalera pequeña",
    "escalera_grande": "Escalera grande",
    "cinco_iguales": "Cinco iguales",
    "chance": "Chance",
}
CASILLAS = tuple(NOMBRES)
ARRIBA = range(6)
ABAJO = range(6, 13)
TRIO, POKER, FULL, PEQUENA, GRANDE, CINCO, CHANCE = ABAJO
FIJOS = {FULL: 25, PEQUENA: 30, GRANDE: 40, CINCO: 50}
COMO_PAGA = (
    *(f"suma los {CASILLAS[casilla]}" for casilla in ARRIBA),
    "tres iguales, y suma todos los dados",
    "cuatro iguales, y suma todos los dados",
    f"tres iguales y un par valen {FIJOS[FULL]}",
    f"cuatro seguidos valen {FIJOS[PEQUENA]}",
    f"cinco seguidos valen {FIJOS[GRANDE]}",
    f"valen {FIJOS[CINCO]}",
    "suma todos los dados, salga lo que salga",
)
# The same in the few characters that fit in an empty box.
CUANTO_PAGA = (*(f"{c + 1} c/u" for c in ARRIBA), *(str(FIJOS.get(c, "suma")) for c in ABAJO))

META = 63
BONO = 35
EXTRA = 100
TIROS = 3
TODAS = (1 << len(CASILLAS)) - 1


class Resto(NamedTuple):
    """All that matters of a scorecard to the turns that it has left."""

    libres: int  # a bit for each free box
    arriba: int  # the upper sum, capped at META
    con_extra: bool  # whether a joker adds EXTRA


def casillas_de(libres: int) -> list[int]:
    return [casilla for casilla in range(len(CASILLAS)) if libres >> casilla & 1]


def bono_posible(resto: Resto) -> bool:
    return resto.arriba + sum(5 * (c + 1) for c in casillas_de(resto.libres) if c in ARRIBA) >= META


def corrida(dados: Sequence[int]) -> range:
    """The longest run of faces."""
    mejor = range(0)
    desde = 1
    for cara in range(1, 7):
        if cara not in dados:
            desde = cara + 1
        elif cara + 1 - desde > len(mejor):
            mejor = range(desde, cara + 1)
    return mejor


def iguales(dados: Sequence[int]) -> int:
    """How many dice show the commonest face."""
    return max(map(dados.count, dados), default=0)


def paga(casilla: int, dados: Sequence[int]) -> int:
    """What five dice are worth in a box, when they are not a joker."""
    if casilla in ARRIBA:
        return (casilla + 1) * dados.count(casilla + 1)
    if casilla == FULL:
        cumple = iguales(dados) == 3 and len(set(dados)) == 2
    elif casilla in (PEQUENA, GRANDE):
        cumple = len(corrida(dados)) >= (4 if casilla == PEQUENA else 5)
    else:
        cumple = iguales(dados) >= {TRIO: 3, POKER: 4, CINCO: 5, CHANCE: 1}[casilla]
    return FIJOS.get(casilla, sum(dados)) if cumple else 0


def es_comodin(libres: int, dados: Sequence[int]) -> bool:
    return not libres >> CINCO & 1 and iguales(dados) == 5


def abiertas(libres: int, dados: Sequence[int]) -> dict[int, int]:
    """The boxes where these dice may go, each with what it pays."""
    casillas = casillas_de(libres)
    if not es_comodin(libres, dados):
        return {casilla: paga(casilla, dados) for casilla in casillas}
    suya = dados[0] - 1
    if suya in casillas:
        return {suya: sum(dados)}
    abajo = {casilla: FIJOS.get(casilla, sum(dados)) for casilla in casillas if casilla in ABAJO}
    return abajo or dict.fromkeys(casillas, 0)


def anotar(resto: Resto, casilla: int, puntos: int) -> tuple[int, Resto]:
    """The points that filling a box brings, with the upper bonus if it earns it, and what is left."""
    arriba = min(META, resto.arriba + puntos) if casilla in ARRIBA else resto.arriba
    bono = BONO if resto.arriba < META == arriba else 0
    con_extra = resto.con_extra or (casilla == CINCO and puntos > 0)
    return puntos + bono, Resto(resto.libres & ~(1 << casilla), arriba, con_extra)
