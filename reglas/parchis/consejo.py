"""The analysis: what each move is worth, and a sentence that says why.

A value is the mover's chance of winning, in points above 50 %. At a glance, a roll is worth exactly
the mean of what its outcomes are worth, so a review's luck adds up to nothing over fair dice.
"""

from __future__ import annotations

from ..tipos import Analisis, Calculo, Valorada
from . import turno
from .busqueda import Busqueda, Plan
from .posicion import NINGUNA, Jugada, Posicion
from .red import entrenada
from .tablero import ANILLO, CASA, META, PASILLO, PREMIO_COMER, RUTAS, es_segura, lugar
from .turno import Estado

UNIDAD = "puntos"
VISTAZO = 1_000
A_FONDO = 8_000
# About what it costs to look one roll past a plan, with one die and with two.
_NODOS_POR_PLAN = (20, 500)
_AL_ALCANCE = 12  # a rival this close behind will soon run into a barrier


def analizar(e: Estado, presupuesto: int) -> Calculo[Analisis]:
    posicion, asiento = Posicion(e["fichas"]), e["turno"]
    busqueda = Busqueda(posicion, entrenada(posicion.dos_dados))
    valoradas: list[Valorada] = []
    if turno.por_tirar(e):
        valor = yield from busqueda.esperar(asiento, e["racha"], e["ultima"])
        porque = (
            f"Tira: antes de tirar, ganas cerca del {min(max(round(100 * valor), 1), 99)} % de las veces."
        )
        valoradas.append({"jugada": {"t": "tirar"}, "valor": _puntos(valor), "porque": porque})
    else:
        planes = yield from _mejores_planes(busqueda, e, presupuesto)
        mejor = max(plan.valor for plan in planes.values())
        for ficha, pasos in turno.jugadas(e, posicion):
            plan = planes[posicion.gemela(asiento, ficha), pasos]
            porque = _porque(e, plan, plan.valor == mejor)
            valoradas.append(
                {"jugada": turno.movimiento((ficha, pasos)), "valor": _puntos(plan.valor), "porque": porque}
            )
        valoradas.sort(key=lambda valorada: -valorada["valor"])
    yield busqueda.rendir_cuentas()
    return {"jugadas": valoradas, "unidad": UNIDAD, "exacto": False}


def _puntos(probabilidad: float) -> float:
    return 100 * probabilidad - 50


def _mejores_planes(busqueda: Busqueda, e: Estado, presupuesto: int) -> Calculo[dict[Jugada, Plan]]:
    """The best plan that begins with each move. To be comparable, all look a roll further or none."""
    mejores: dict[Jugada, Plan] = {}
    for plan in busqueda.planes(e):
        mejores.setdefault(plan.jugadas[0], plan)
    if presupuesto > VISTAZO and len(mejores) * _NODOS_POR_PLAN[busqueda.posicion.dos_dados] <= presupuesto:
        for jugada, plan in mejores.items():
            mejores[jugada] = yield from busqueda.ahondar(e, plan)
    return mejores


def _porque(e: Estado, plan: Plan, es_el_mejor: bool) -> str:
    """Names the piece, then the most telling thing that the move, or the rest of its plan, does."""
    asiento, posicion = e["turno"], Posicion(e["fichas"])
    (ficha, pasos), *resto = plan.jugadas
    desde = posicion.fichas[asiento][ficha]
    peligro = posicion.amenazas(asiento, ficha)
    abre = posicion.en_barrera(asiento, ficha)
    orden = "Saca ficha" if desde == CASA else f"Avanza {pasos} desde {lugar(asiento, ficha, desde)}"

    premio, _, comida, estaba = posicion.mover(asiento, ficha, pasos)
    if posicion.gano(asiento):
        return f"{orden}: llegas a la meta y ganas."
    if premio:
        hazana = "llegas a la meta" if comida == NINGUNA else f"te comes una ficha{_recorrido(estaba)}"
        cuenta = f" y cuentas {premio}" if posicion.jugadas(asiento, 0, 0, premio) else ""
        return f"{orden}: {hazana}{cuenta}."

    sigue = False  # whether the same piece moves again
    for otra, mas in resto:
        sigue = sigue or otra == ficha
        premio = posicion.mover(asiento, otra, mas)[0]
        if premio:
            hazana = "te comes una ficha" if premio == PREMIO_COMER else "llegas a la meta"
            return f"{orden}: después, con el {mas}, {hazana}."
    if sigue:
        orden += f" y sigue con el {resto[-1][1]}"
    elif resto:
        otra, mas = resto[-1]
        orden += f" y lleva otra a {lugar(asiento, otra, posicion.fichas[asiento][otra])}"
    riesgo = posicion.amenazas(asiento, ficha)
    if not riesgo:
        return f"{orden}: {_como_queda(posicion, asiento, ficha, desde, peligro, abre)}."
    numeros = "un número del dado" if riesgo == 1 else f"{riesgo} números del dado"
    donde = lugar(asiento, ficha, posicion.fichas[asiento][ficha])
    consuelo = ", pero no hay nada mejor" if es_el_mejor else ""
    return f"{orden}: en {donde} te pueden comer con {numeros}{consuelo}."


def _recorrido(posicion: int) -> str:
    return f" que llevaba {posicion} casillas" if posicion > 1 else ""


def _como_queda(posicion: Posicion, asiento: int, ficha: int, desde: int, peligro: int, abre: bool) -> str:
    """What is gained by a piece that ends where no single die eats it."""
    hasta = posicion.fichas[asiento][ficha]
    donde = lugar(asiento, ficha, hasta)
    if hasta >= PASILLO:
        if desde < PASILLO:
            return "entras al pasillo, donde nadie te come"
        return f"quedas a {META - hasta} de la meta"
    if posicion.en_barrera(asiento, ficha):
        frenadas = _rivales(posicion, asiento, ficha, detras=True)
        frena = (
            f" que les cierra el paso a {frenadas} fichas" if frenadas > 1 else " delante de una ficha rival"
        )
        return f"armas en {donde} una barrera{frena if frenadas else ''}"
    if es_segura(asiento, ficha, hasta):
        return f"{'sales del peligro y ' if peligro else ''}quedas en {donde}, que es un seguro"
    if peligro:
        return f"estabas a tiro, y en {donde} nadie te alcanza con un solo dado"
    presas = _rivales(posicion, asiento, ficha, detras=False)
    if presas:
        return (
            f"desde {donde} tienes a tiro {'una ficha rival' if presas == 1 else f'{presas} fichas rivales'}"
        )
    guardada = _barrera_util(posicion, asiento)
    if guardada:
        return f"así conservas tu barrera de {guardada}"
    if abre and not posicion.es_barrera(asiento, ficha, desde):
        return f"abres la barrera y llegas a {donde}"
    return f"en {donde} nadie te alcanza con un solo dado"


def _rivales(posicion: Posicion, asiento: int, ficha: int, detras: bool) -> int:
    """The rivals that will soon come up behind a piece, or else those that it could eat with one die."""
    p = posicion.fichas[asiento][ficha]
    celda = RUTAS[asiento][ficha][p]
    cuantas = 0
    for otra, q in enumerate(posicion.fichas[1 - asiento]):
        suya = RUTAS[1 - asiento][otra][q]
        if suya >= ANILLO:
            continue
        if detras:
            distancia = (celda - suya) % ANILLO
            cuantas += 0 < distancia <= _AL_ALCANCE and q + distancia < PASILLO
        else:
            cuantas += posicion.puede_comer(asiento, ficha, otra) > 0
    return cuantas


def _barrera_util(posicion: Posicion, asiento: int) -> str:
    for ficha, p in enumerate(posicion.fichas[asiento]):
        if p < PASILLO and posicion.en_barrera(asiento, ficha) and _rivales(posicion, asiento, ficha, True):
            return lugar(asiento, ficha, p)
    return ""
