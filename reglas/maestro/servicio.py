"""What the coach's screens ask of the worker. web/maestro/tipos.js mirrors the answers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..partida import PartidaIlegible, comprobar
from ..tipos import Calculo
from . import repeticion
from .caras import Examen, Tirador, contar_caras, examinar
from .enlace import Vivida, desempacar, empacar
from .medidas import comentar, medir, repasar
from .pista import dar_pista
from .repaso import resumir

__all__ = [
    "comentar",
    "dar_pista",
    "desempacar",
    "empacar",
    "examinar_dados",
    "medir",
    "repasar",
    "resumir",
    "ver_momento",
]


def ver_momento(partida: Any, n: int, mira: int | None) -> Calculo[repeticion.Momento]:
    return repeticion.ver_momento(comprobar(partida), n, mira)


def examinar_dados(
    vividas: Sequence[Vivida], previos: dict[Tirador, Examen] | None = None
) -> Calculo[dict[Tirador, Examen]]:
    """Adds some matches to what earlier ones gave, so that the page can go one game at a time."""
    total = {tirador: examen["caras"] for tirador, examen in (previos or {}).items()}
    for vivida in vividas:
        try:
            caras = yield from contar_caras(comprobar(vivida["partida"]), vivida["yo"])
        except PartidaIlegible:
            continue  # opening that match says what is wrong with it
        for tirador, suyas in caras.items():
            total[tirador] = [a + b for a, b in zip(total.get(tirador, [0] * 6), suyas)]
        yield 1
    return {tirador: examinar(caras) for tirador, caras in total.items()}
