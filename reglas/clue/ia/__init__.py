"""The three AIs and the analysis. They see only a seat's view."""

from __future__ import annotations

from random import Random

from ...tipos import Analisis, Calculo, Movimiento, Nivel
from ..estado import Vista
from ..jugadas import movimientos


def pensar(vista: Vista, nivel: Nivel, azar: Random) -> Calculo[Movimiento]:
    yield 1
    legales = movimientos(vista, vista["mano"])
    return azar.choice([m for m in legales if m["t"] != "acusar" or vista["turnos"] > 200])


def analizar(vista: Vista, presupuesto: int) -> Calculo[Analisis]:
    yield 1
    legales = movimientos(vista, vista["mano"])
    return {
        "jugadas": [{"jugada": m, "valor": 0.0, "porque": ""} for m in legales],
        "unidad": "pistas",
        "exacto": False,
    }
