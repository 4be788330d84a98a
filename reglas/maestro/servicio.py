"""What the coach's screens ask of the worker. web/maestro/tipos.js mirrors the answers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..partida import PartidaIlegible, comprobar
from ..tipos import Calculo
from . import repaso, repeticion
from .caras import Examen, Tirador, contar_caras, examinar
from .enlace import Vivida, desempacar, empacar
from .pista import dar_pista

__all__ = ["dar_pista", "desempacar", "empacar", "examinar_dados", "revisar", "ver_momento"]


def revisar(partida: Any) -> Calculo[repaso.Revision]:
    return repaso.revisar(comprobar(partida))


def ver_momento(partida: Any, n: int, mira: int | None) -> Calculo[repeticion.Momento]:
    return repeticion.ver_momento(comprobar(partida), n, mira)


def examinar_dados(
    vividas: Sequence[Vivida], previos: dict[Tirador, Examen] | None = None
) -> Calculo[dict[Tirador, Examen]]:
    """Adds some matches to what earlier ones gave, so that the page can go one game at a time."""
    total = {tirador: examen["caras"] for tirador, examen in (previos or {}).items()}
    for vivida in vividas:
        try:
            caras = contar_caras(comprobar(vivida["partida"]), vivida["yo"])
        except PartidaIlegible:
            continue  # opening that match says what is wrong with it
        for tirador, suyas in caras.items():
            total[tirador] = [a + b for a, b in zip(total.get(tirador, [0] * 6), suyas)]
        yield 1
    return {tirador: examinar(caras) for tirador, caras in total.items()}
