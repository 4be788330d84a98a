"""The analysis: what each move is worth. frases.py says why.

A value is the chance that the mover's side wins, in points above an even share. At a glance, a roll
is worth just what the move before it was, so a review's luck and errors add up to its chart.
"""

from __future__ import annotations

from ..tipos import Calculo, Movimiento, Tasacion, Tasada
from .busqueda import Busqueda, Plan
from .estado import Estado, leer, movimiento_de
from .posicion import Jugada, Turno
from .valor import Valor, juez_de

UNIDAD = "puntos"
VISTAZO = 1_000
A_FONDO = 8_000
# About what it costs to look one roll past a plan.
_NODOS_POR_PLAN = 300


def tasar(e: Estado, presupuesto: int) -> Calculo[Tasacion]:
    posicion, t = leer(e)
    f, busqueda = posicion.f, Busqueda(posicion, juez_de(posicion), podar=True)

    def tasada(m: Movimiento, valor: Valor) -> Tasada:
        puntos = 100 * (valor[f.bando_de[t.asiento]] - 1 / len(valor))
        return {"jugada": m, "valor": puntos, "hechos": {"opciones": [valor[b] for b in f.bando_de]}}

    if t.jugadas:
        planes = yield from _mejores_planes(busqueda, t, presupuesto)
        tasadas = [
            tasada(movimiento_de(posicion, (pieza, pasos)), planes[posicion.gemela(pieza), pasos].valor)
            for pieza, pasos in t.jugadas
        ]
        tasadas.sort(key=lambda una: -una["valor"])
    else:
        valor = (yield from busqueda.esperar(t)) if presupuesto > VISTAZO else busqueda.valorar(t)
        tasadas = [tasada({"t": "tirar"}, valor)]
    yield busqueda.rendir_cuentas()
    return {"jugadas": tasadas, "unidad": UNIDAD, "exacto": False}


def _mejores_planes(busqueda: Busqueda, t: Turno, presupuesto: int) -> Calculo[dict[Jugada, Plan]]:
    """The best plan that begins with each move. To be comparable, all look a roll further or none."""
    mejores: dict[Jugada, Plan] = {}
    for plan in (yield from busqueda.planes(t)):
        mejores.setdefault(plan.camino[0], plan)
    if presupuesto > VISTAZO and len(mejores) * _NODOS_POR_PLAN <= presupuesto:
        for jugada, plan in mejores.items():
            mejores[jugada] = yield from busqueda.ahondar(t, plan)
    return mejores
