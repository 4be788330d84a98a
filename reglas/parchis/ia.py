"""The three opponents."""

from __future__ import annotations

from random import Random

from ..tipos import Calculo, Nivel
from .busqueda import Busqueda, Plan
from .de_parchis import PREMIO_COMER, PREMIO_META
from .pantalla import soplo_seguro
from .peligro import caras_que_comen
from .posicion import CORONAR, Jugada, Posicion, Turno
from .tablero import CASA, EXPUESTA, META, PASILLO
from .valor import juez_de

# Sin piedad looks a roll further only at plans that could still turn out best: the first few
# whose odds of winning are within this factor of the best one's.
_FINALISTAS = 3
_MARGEN = 0.93


def elegir(posicion: Posicion, t: Turno, nivel: Nivel, azar: Random) -> Calculo[Jugada]:
    if nivel == "facil":
        return _suave(posicion, t, azar)
    distintas = posicion.distintas(t)
    if len(distintas) == 1:
        return distintas[0]
    if nivel == "normal":
        notas = [_nota(posicion, t, jugada) for jugada in distintas]
        yield len(notas)
        return azar.choice([jugada for jugada, nota in zip(distintas, notas) if nota == max(notas)])
    return (yield from _sin_piedad(posicion, t, azar))


def _suave(posicion: Posicion, t: Turno, azar: Random) -> Jugada:
    premiadas = [
        j for j in t.jugadas if j[1] != CORONAR and (posicion.destino(j) == META or posicion.come(j))
    ]
    return azar.choice(premiadas if premiadas and azar.random() < 0.45 else t.jugadas)


def _nota(posicion: Posicion, t: Turno, jugada: Jugada) -> int:
    """Normal's opinion of a move, in sixths of a step. It sees one die: not the other, nor where a
    bonus would go, nor a threat that takes two moves."""
    pieza, pasos = jugada
    f, marca = posicion.f, len(posicion.diario)
    desde, hasta, comidas = posicion.sitios[pieza], posicion.destino(jugada), posicion.come(jugada)
    if pasos == CORONAR:
        return -desde
    nota = 6 * sum(PREMIO_COMER + posicion.sitios[comida] + 1 for comida in comidas)
    nota += 6 * PREMIO_META * (hasta == META) + 90 * (desde == CASA) + 3 * pasos
    if soplo_seguro(posicion, t, jugada):
        nota -= 6 * (posicion.sitios[t.soplo] + 25)
    if f.rapido:  # only the leading half has to arrive
        nota += desde // 4
    posicion.llevar(pieza, hasta)
    for propia in f.propias[f.bando[pieza]]:
        sitio = posicion.sitios[propia]
        if sitio >= PASILLO:
            nota += 18
        elif posicion.en_barrera(propia):
            nota += 15
        elif sitio != CASA:
            nota -= (sitio + 25) * caras_que_comen(posicion, propia)
            nota += 0 if EXPUESTA[posicion.celda(propia)] else 10
    posicion.volver(marca)
    return nota


def _sin_piedad(posicion: Posicion, t: Turno, azar: Random) -> Calculo[Jugada]:
    busqueda, bando = Busqueda(posicion, juez_de(posicion), podar=True), posicion.f.bando_de[t.asiento]
    planes = yield from busqueda.planes(t)
    planes.sort(key=lambda plan: (-plan.valor[bando], len(plan.camino), azar.random()))
    planes = _finalistas(busqueda, t, planes)
    # At a larger table of Parqués, one more roll is dear and shows only one rival's reply.
    if len({plan.camino[0] for plan in planes}) > 1 and not (posicion.carcel and posicion.f.asientos > 2):
        planes = yield from _ahondar(busqueda, t, planes)
    yield busqueda.rendir_cuentas()
    mejor = max(plan.valor[bando] for plan in planes)
    return azar.choice([plan.camino[0] for plan in planes if plan.valor[bando] == mejor])


def _ahondar(busqueda: Busqueda, t: Turno, planes: list[Plan]) -> Calculo[list[Plan]]:
    """The plans a roll further, save those that could only confirm the move that already leads."""
    bando, primeras = busqueda.posicion.f.bando_de[t.asiento], [plan.camino[0] for plan in planes]
    hondos: dict[int, Plan] = {}
    for i in sorted(range(len(planes)), key=lambda i: primeras.count(primeras[i])):
        mejor = max((plan.valor[bando] for plan in hondos.values()), default=0)
        lideres = {plan.camino[0] for plan in hondos.values() if plan.valor[bando] == mejor}
        if lideres != {primeras[i]}:
            hondos[i] = yield from busqueda.ahondar(t, planes[i])
    return [hondos[i] for i in sorted(hondos)]


def _finalistas(busqueda: Busqueda, t: Turno, planes: list[Plan]) -> list[Plan]:
    bando = busqueda.posicion.f.bando_de[t.asiento]
    mejor = planes[0].valor[bando]
    distintos: dict[tuple[int, ...], Plan] = {}  # the dice in either order often end alike
    for plan in planes:
        valor = plan.valor[bando]
        if len(distintos) == _FINALISTAS or valor * (1 - mejor) < _MARGEN * mejor * (1 - valor):
            break
        distintos.setdefault(busqueda.clave_tras(t, plan), plan)
        if valor == 1:
            break
    return list(distintos.values())
