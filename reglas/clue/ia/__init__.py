"""The three detectives, and what the coach and the notebook learn from the best of them."""

from __future__ import annotations

from random import Random

from ...tipos import Calculo, Movimiento, Nivel
from ..estado import Vista
from . import normal, sin_piedad, suave
from .asistente import Marca, deducciones, repasar
from .comun import mostrar_por_encargo
from .consejo import de_rutina, tasar

__all__ = ["Marca", "de_rutina", "deducciones", "mostrar_por_encargo", "pensar", "repasar", "tasar"]


def pensar(vista: Vista, nivel: Nivel, azar: Random) -> Calculo[Movimiento]:
    if vista["fase"] == "repartir":
        return {"t": "repartir"}
    if nivel == "dificil":
        return (yield from sin_piedad.jugar(vista, azar))
    return suave.jugar(vista, azar) if nivel == "facil" else normal.jugar(vista, azar)
