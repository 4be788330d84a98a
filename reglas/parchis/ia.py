"""The three opponents."""

from __future__ import annotations

from random import Random

from ..tipos import Calculo, Nivel
from . import turno
from .busqueda import Busqueda, Plan
from .posicion import NINGUNA, Jugada, Posicion
from .red import entrenada
from .tablero import CASA, EXPUESTA, META, PASILLO, RUTAS
from .turno import Estado

# Sin piedad looks a roll further only at plans that could still turn out best: the first few
# whose odds of winning are within this factor of the best one's.
_FINALISTAS = 3
_MARGEN = 0.93


def elegir(e: Estado, nivel: Nivel, azar: Random) -> Calculo[Jugada]:
    posicion, asiento = Posicion(e["fichas"]), e["turno"]
    jugadas = turno.jugadas(e, posicion)
    if nivel == "facil":
        return _suave(posicion, asiento, jugadas, azar)
    distintas = posicion.sin_gemelas(asiento, jugadas)
    if len(distintas) == 1:
        return distintas[0]
    if nivel == "normal":
        notas = [_nota(posicion, asiento, jugada) for jugada in distintas]
        yield len(notas)
        return azar.choice([jugada for jugada, nota in zip(distintas, notas) if nota == max(notas)])
    return (yield from _sin_piedad(e, posicion, azar))


def _suave(posicion: Posicion, asiento: int, jugadas: list[Jugada], azar: Random) -> Jugada:
    premiadas = []
    for ficha, pasos in jugadas:
        hasta = posicion.destino(asiento, ficha, pasos)
        if hasta == META or posicion.victima(asiento, ficha, hasta) != NINGUNA:
            premiadas.append((ficha, pasos))
    return azar.choice(premiadas if premiadas and azar.random() < 0.45 else jugadas)


def _nota(posicion: Posicion, asiento: int, jugada: Jugada) -> int:
    """Normal's opinion of a move, in sixths of a step. It sees one die: not the other, nor where a
    bonus would go, nor a threat that takes two moves."""
    hecho = posicion.mover(asiento, *jugada)
    premio, desde, _, estaba = hecho
    nota = 6 * (premio + estaba + 1) + (90 if desde == CASA else 0) + 3 * jugada[1]
    for ficha, p in enumerate(posicion.fichas[asiento]):
        if p >= PASILLO:
            nota += 18
        elif posicion.en_barrera(asiento, ficha):
            nota += 15
        elif p != CASA:
            nota -= (p + 25) * posicion.amenazas(asiento, ficha)
            nota += 0 if EXPUESTA[RUTAS[asiento][ficha][p]] else 10
    posicion.deshacer(asiento, jugada[0], hecho)
    return nota


def _sin_piedad(e: Estado, posicion: Posicion, azar: Random) -> Calculo[Jugada]:
    busqueda = Busqueda(posicion, entrenada(posicion.dos_dados), podar=posicion.dos_dados)
    planes = _finalistas(busqueda, e, azar)
    if len({plan.jugadas[0] for plan in planes}) > 1:
        for i, plan in enumerate(planes):
            planes[i] = yield from busqueda.ahondar(e, plan)
    yield busqueda.rendir_cuentas()
    mejor = max(plan.valor for plan in planes)
    return azar.choice([plan.jugadas[0] for plan in planes if plan.valor == mejor])


def _finalistas(busqueda: Busqueda, e: Estado, azar: Random) -> list[Plan]:
    planes = sorted(busqueda.planes(e), key=lambda plan: (-plan.valor, azar.random()))
    mejor = planes[0].valor
    distintos: dict[int, Plan] = {}  # the dice in either order often end alike
    for plan in planes:
        if len(distintos) == _FINALISTAS or plan.valor * (1 - mejor) < _MARGEN * mejor * (1 - plan.valor):
            break
        distintos.setdefault(busqueda.huella_tras(e["turno"], plan), plan)
    return list(distintos.values())
