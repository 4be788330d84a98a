"""The moves of a state, and their order of merit in a solved turn."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations

from ..tipos import Movimiento
from .casillas import CASILLAS
from .estado import Estado, pagos, tiros_que_quedan
from .turno import Turno

# Values closer than this differ only by rounding.
EMPATE = 1e-9
_GUARDAS = [guarda for cuantos in range(5) for guarda in combinations(range(5), cuantos)]


def tirar(guardar: Iterable[int] = ()) -> Movimiento:
    return {"t": "tirar", "guardar": sorted(guardar)}


def anotar_en(casilla: int) -> Movimiento:
    return {"t": "anotar", "casilla": CASILLAS[casilla]}


def legales(e: Estado) -> list[Movimiento]:
    guardas = (_GUARDAS if e["dados"] else _GUARDAS[:1]) if tiros_que_quedan(e) else []
    return [*map(tirar, guardas), *map(anotar_en, pagos(e))]


def guardados(e: Estado, m: Movimiento) -> list[int]:
    """The faces that a roll holds."""
    return sorted(e["dados"][i] for i in m["guardar"])


def valor_de(turno: Turno, e: Estado, m: Movimiento, quedan: int | None = None) -> float:
    if m["t"] == "anotar":
        return turno.valor_de_anotar(CASILLAS.index(m["casilla"]), e["dados"])
    return turno.valor_de_guardar(guardados(e, m), quedan or tiros_que_quedan(e))


def estorbo(e: Estado, m: Movimiento) -> int:
    """Of two equal moves, a person scores instead of rolling on, and leaves held dice where they are."""
    return 0 if m["t"] == "anotar" else 1 + sum(i not in m["guardar"] for i in e["guardados"])
