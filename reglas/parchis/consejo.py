"""The analysis: what each move is worth. frases.py says why.

A value is the chance that the mover's side wins, in points above an even share. At a glance, a roll
is worth just what the move before it was, so a review's luck and errors add up to its chart.
"""

from __future__ import annotations

from ..tipos import Calculo, Tasacion, Tasada
from .busqueda import Busqueda, Plan
from .estado import Estado, leer, movimiento_de
from .posicion import Jugada, Posicion, Turno
from .valor import Valor, juez_de

UNIDAD = "puntos"
VISTAZO = 1_000
A_FONDO = 8_000
_NODOS_POR_PLAN = 300  # about the most that it costs to look one roll past a plan


def pronostico(posicion: Posicion, t: Turno) -> list[float]:
    """Each seat's value, with `t` about to roll."""
    valor = juez_de(posicion).valorar(posicion, t)
    return [_puntos(valor, bando) for bando in posicion.f.bando_de]


def tasar(e: Estado, presupuesto: int) -> Calculo[Tasacion]:
    """The one fact that a value adds to a move is its `perdida`; hechos.py finds the rest on demand."""
    posicion, t = leer(e)
    if t.jugadas:
        planes = yield from _mejores_planes(Busqueda(posicion, juez_de(posicion), podar=True), t, presupuesto)
        bando = posicion.f.bando_de[t.asiento]
        valores = [
            (
                movimiento_de(posicion, (pieza, pasos)),
                _puntos(planes[posicion.gemela(t, pieza), pasos].valor, bando),
            )
            for pieza, pasos in t.jugadas
        ]
    else:
        valores = [({"t": "tirar"}, pronostico(posicion, t)[t.asiento])]
    valores.sort(key=lambda par: -par[1])
    tasadas: list[Tasada] = [
        {"jugada": m, "valor": valor, "hechos": {"perdida": valores[0][1] - valor}} for m, valor in valores
    ]
    return {"jugadas": tasadas, "unidad": UNIDAD, "exacto": False}


def _puntos(valor: Valor, bando: int) -> float:
    return 100 * (valor[bando] - 1 / len(valor))


def _mejores_planes(busqueda: Busqueda, t: Turno, presupuesto: int) -> Calculo[dict[Jugada, Plan]]:
    """The best plan that begins with each move. To be comparable, all look a roll further or none."""
    mejores: dict[Jugada, Plan] = {}
    for plan in (yield from busqueda.planes(t)):
        mejores.setdefault(plan.camino[0], plan)
    if presupuesto > VISTAZO and len(mejores) * _NODOS_POR_PLAN <= presupuesto:
        for jugada, plan in mejores.items():
            mejores[jugada] = yield from busqueda.ahondar(t, plan)
    yield busqueda.rendir_cuentas()
    return mejores
