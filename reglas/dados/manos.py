"""Every set of up to five dice, numbered, and how one leads to another by a die more or less."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations_with_replacement

CARAS = range(1, 7)

# Largest first: the 252 rolls, then the 210 holds, down to the empty one.
MANOS = [mano for dados in range(5, -1, -1) for mano in combinations_with_replacement(CARAS, dados)]
TIRADAS = [mano for mano in MANOS if len(mano) == 5]
GUARDAS = range(len(TIRADAS), len(MANOS))
_NUMEROS = {mano: numero for numero, mano in enumerate(MANOS)}


def numero(dados: Iterable[int]) -> int:
    return _NUMEROS[tuple(sorted(dados))]


VACIA = numero(())
CINCO_IGUALES = [numero([cara] * 5) for cara in CARAS]
CON_UNO_MAS = {guarda: [numero((*MANOS[guarda], cara)) for cara in CARAS] for guarda in GUARDAS}
CON_UNO_MENOS = [sorted({numero(mano[:i] + mano[i + 1 :]) for i in range(len(mano))}) for mano in MANOS]
