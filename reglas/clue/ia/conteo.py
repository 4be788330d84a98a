"""Exact probabilities, by counting every deal that fits what a seat knows.

The open cards are dealt one at a time. Each place has a small automaton that accepts just the hands
that it may hold, and the deals are the paths through the product of those automata.
"""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from ...tipos import Calculo
from ..bits import BIT, CLASES, RESTO, SOBRE, cartas_en, cuantas, trios_en
from .logica import Saber

_MUERTO, _FINAL = 0, 1
_NODOS_POR_PAUSA = 500
_MAX_CONTADOS = 24

_Estado = tuple[int, ...]  # a node of each place's automaton
_Arista = tuple[int, int, int]  # from a state of one layer, to one of the next, giving the card to a place


class _Mano(NamedTuple):
    """The open part of a place."""

    faltan: int
    puede: int
    alguna: tuple[int, ...]  # it holds at least one card of each of these sets
    no_todas: tuple[int, ...]  # and lacks at least one of each of these


class Conteo:
    """The same knowledge gets the same object, which can therefore key a cache."""

    def __init__(self, repartos: int, donde: dict[str, list[float]], exacto: bool) -> None:
        self.repartos = repartos
        self.donde = donde  # the chance of each card being in each place
        self.exacto = exacto  # False if some refutations had to be left out; a 0 or a 1 is true even then


class _Red(NamedTuple):
    """The deals as paths: a layer of edges for each open card."""

    cartas: list[str]
    capas: list[list[_Arista]]
    caminos: list[list[int]]  # how many reach each state, layer by layer
    exacta: bool


# A seat knows the same all through its turn, and the assistant, the hint and the review all ask about it.
_contados: dict[tuple[object, ...], Conteo] = {}


def contar(saber: Saber, presupuesto: int) -> Calculo[Conteo]:
    pistas = _pistas_abiertas(saber)
    clave = (presupuesto, *saber.tiene, *saber.puede, *saber.cupos, tuple(pistas), tuple(saber.fallidas))
    conteo = _contados.pop(clave, None) or (yield from _contar(saber, pistas, presupuesto))
    _contados[clave] = conteo
    if len(_contados) > _MAX_CONTADOS:
        del _contados[next(iter(_contados))]
    return conteo


def _contar(saber: Saber, pistas: list[tuple[int, int]], presupuesto: int) -> Calculo[Conteo]:
    red = yield from _tejer_con_tope(saber, pistas, presupuesto)
    total = red.caminos[-1][0]
    donde = {carta: [float(tiene & bit > 0) for tiene in saber.tiene] for carta, bit in BIT.items()}
    restantes = [1]
    for carta, llegan in reversed(list(zip(red.cartas, red.caminos))):
        previos, casos, capa = [0] * len(llegan), [0] * len(saber.lugares), red.capas.pop()
        for desde, hacia, lugar in capa:
            siguen = restantes[hacia]
            if siguen:
                previos[desde] += siguen
                casos[lugar] += llegan[desde] * siguen
        donde[carta] = [n / total for n in casos]
        restantes = previos
        yield len(llegan) // 4
    return Conteo(total, donde, red.exacta)


def _tejer_con_tope(saber: Saber, pistas: list[tuple[int, int]], presupuesto: int) -> Calculo[_Red]:
    """Over budget, the vaguest refutations are left out, which can only add deals."""
    usadas = len(pistas)
    while True:
        manos = [_mano(saber, lugar, pistas[:usadas]) for lugar in saber.lugares]
        red = yield from _tejer(manos, presupuesto if usadas else None)
        if red:
            return red._replace(exacta=usadas == len(pistas))
        usadas //= 2


def _pistas_abiertas(saber: Saber) -> list[tuple[int, int]]:
    """Each seat and set of which it holds a card still unknown, the smallest sets first."""
    pistas: list[tuple[int, int]] = []
    for asiento in saber.lugares[:RESTO]:
        suyas = {trio & saber.puede[asiento] for trio in trios_en(saber.sin_explicar(asiento))}
        # A set that holds another says nothing more.
        pistas += [(asiento, a) for a in suyas if not any(b != a and not b & ~a for b in suyas)]
    return sorted(pistas, key=lambda pista: (cuantas(pista[1]), pista))


def _mano(saber: Saber, lugar: int, pistas: list[tuple[int, int]]) -> _Mano:
    tiene, puede = saber.tiene[lugar], saber.puede[lugar] & ~saber.tiene[lugar]
    faltan = saber.cupos[lugar] - cuantas(tiene)
    if lugar == SOBRE:
        fallidas = tuple(trio & puede for trio in saber.fallidas if not trio & ~saber.puede[lugar])
        return _Mano(faltan, puede, tuple(clase & puede for clase in CLASES if not clase & tiene), fallidas)
    return _Mano(faltan, puede, tuple(cartas for asiento, cartas in pistas if asiento == lugar), ())


def _ordenar(manos: list[_Mano]) -> list[str]:
    """The open cards, in an order that keeps few conditions half met at a time."""
    condiciones = [cartas for mano in manos for cartas in mano.alguna]
    abiertas = 0
    for mano in manos:
        abiertas |= mano.puede
    pendientes, orden, dadas = cartas_en(abiertas), [], 0

    def estorbo(carta: str) -> int:
        hechas = dadas | BIT[carta]
        a_medias = sum(1 for cartas in condiciones if cartas & hechas and cartas & ~hechas)
        return 2 * a_medias + sum(1 for mano in manos if mano.puede & BIT[carta])

    while pendientes:
        orden.append(min(pendientes, key=estorbo))
        pendientes.remove(orden[-1])
        dadas |= BIT[orden[-1]]
    return orden


def _automata(mano: _Mano, cartas: list[str], sin: list[int], con: list[int]) -> int:
    """Appends a place's nodes, each with where it leads without and with its card. Returns the first."""
    bits = [BIT[carta] for carta in cartas]
    condiciones = (*mano.alguna, *mano.no_todas)
    toca = [sum(1 << k for k, c in enumerate(condiciones) if c & bit) for bit in bits]
    por_tener = (1 << len(mano.alguna)) - 1
    unicos: dict[tuple[int, int], int] = {(_MUERTO, _MUERTO): _MUERTO}

    @cache
    def nodo(i: int, faltan: int, pendientes: int) -> int:
        if i == len(bits):
            return _MUERTO if faltan or pendientes else _FINAL
        cabe = faltan and mano.puede & bits[i]
        salidas = (
            nodo(i + 1, faltan, pendientes & ~(toca[i] & ~por_tener)),
            nodo(i + 1, faltan - 1, pendientes & ~(toca[i] & por_tener)) if cabe else _MUERTO,
        )
        if salidas not in unicos:
            unicos[salidas] = len(sin)
            sin.append(salidas[0])
            con.append(salidas[1])
        return unicos[salidas]

    return nodo(0, mano.faltan, (1 << len(condiciones)) - 1)


def _tejer(manos: list[_Mano], tope: int | None) -> Calculo[_Red | None]:
    """None once it has met more than `tope` states."""
    cartas = _ordenar(manos)
    sin, con = [_MUERTO, _MUERTO], [_MUERTO, _MUERTO]
    inicio = []
    for mano in manos:
        inicio.append(_automata(mano, cartas, sin, con))
        yield 0
    estados: dict[_Estado, int] = {tuple(inicio): 0}
    red, gastados = _Red(cartas, [], [[1]], True), 0
    for carta in cartas:
        candidatos = [lugar for lugar, mano in enumerate(manos) if mano.puede & BIT[carta]]
        siguientes: dict[_Estado, int] = {}
        capa: list[_Arista] = []
        for estado, desde in estados.items():
            nodos = [sin[nodo] for nodo in estado]
            obligados = nodos.count(_MUERTO)  # places that cannot do without this card
            if obligados < 2:
                for lugar in [nodos.index(_MUERTO)] if obligados else candidatos:
                    if con[estado[lugar]]:
                        antes, nodos[lugar] = nodos[lugar], con[estado[lugar]]
                        capa.append((desde, siguientes.setdefault(tuple(nodos), len(siguientes)), lugar))
                        nodos[lugar] = antes
            gastados += 1
            if gastados % _NODOS_POR_PAUSA == 0:
                yield _NODOS_POR_PAUSA
                if tope is not None and gastados + len(siguientes) > tope:
                    return None
        llegan, caminos = red.caminos[-1], [0] * len(siguientes)
        for desde, hacia, _ in capa:
            caminos[hacia] += llegan[desde]
        red.capas.append(capa)
        red.caminos.append(caminos)
        estados = siguientes
    yield gastados % _NODOS_POR_PAUSA
    return red
