"""The value of each move, and why."""

from __future__ import annotations

from ..tipos import Analisis, Calculo, Valorada
from .busqueda import valorar
from .siembra import Estado, numero


def analizar(e: Estado, presupuesto: int) -> Calculo[Analisis]:
    valores = yield from valorar(e, 3)
    jugadas: list[Valorada] = [
        {
            "jugada": {"t": "sembrar", "hoyo": hoyo},
            "valor": valor,
            "porque": f"Siembra tu hoyo {numero(hoyo)}.",
        }
        for hoyo, valor in sorted(valores.items(), key=lambda par: -par[1])
    ]
    return {"jugadas": jugadas, "unidad": "semillas", "exacto": False}
