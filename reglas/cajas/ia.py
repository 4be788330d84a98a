"""The three levels."""

from __future__ import annotations

from bisect import insort
from math import inf
from random import Random

from ..tipos import Calculo, Nivel
from . import libro, ronda
from .busqueda import Busqueda
from .red import ofertas, sin_parejas, tomas_seguras
from .rejilla import Croquis, Estado, libres, rejilla
from .valoracion import Tanteo, intentar, tamano, tantear

# From how many free lines each level sees to the end.
_FINAL_EXACTO = {"normal": 13, "dificil": 22}
# Before that, Sin piedad tries a full search and then a narrow one, where they are likely to finish.
_TRAMOS_A_FONDO, _NODOS_A_FONDO = 19, 25_000
_SEGUROS_POR_ENCIMA, _NODOS_POR_ENCIMA = 14, 12_000
_NODOS_EN_RONDA = 8_000  # with three or four seats


def elegir(e: Estado, nivel: Nivel, azar: Random) -> Calculo[int]:
    croquis, lineas = Croquis.de(e), libres(e)
    if nivel == "facil":
        return _suave(croquis, lineas, azar)

    lista = ofertas(croquis)
    if seguras := tomas_seguras(lista):
        return min(seguras, key=lambda linea: _distancia(e, linea))
    # With only a toll on the table, the choice is between taking it and paying it.
    candidatas = lista[0][1][:2] if lista else lineas
    azar.shuffle(candidatas)
    tanteos = yield from tantear(croquis, candidatas, sin_parejas if e["jugadores"] == 2 else insort)
    # Of equal moves the first is played: so one that takes now, or gives least.
    tanteos.sort(key=lambda tanteo: -tanteo.a_simple_vista())

    if e["jugadores"] > 2:
        esperados = (yield from ronda.valorar(e, tanteos, _NODOS_EN_RONDA)) if nivel == "dificil" else None
        return max(esperados, key=esperados.__getitem__) if esperados else tanteos[0].linea
    if nivel == "dificil" and (valores := libro.consultar(e)):
        return max((tanteo.linea for tanteo in tanteos), key=valores.__getitem__)
    for busqueda in _busquedas(e, croquis, nivel):
        mejor = yield from intentar(busqueda, lambda b: _mejor(b, tanteos))
        if mejor:
            return mejor.linea
    return tanteos[0].linea


def _busquedas(e: Estado, croquis: Croquis, nivel: Nivel) -> list[Busqueda]:
    if len(libres(e)) <= _FINAL_EXACTO[nivel]:
        return [Busqueda(inf)]
    if nivel == "normal" or e["cajas"].count(e["turno"]) > len(e["cajas"]) // 2:
        return []
    tramos, seguros = tamano(croquis)
    busquedas = [Busqueda(_NODOS_A_FONDO)] if tramos <= _TRAMOS_A_FONDO else []
    if seguros <= _SEGUROS_POR_ENCIMA:
        busquedas.append(Busqueda(_NODOS_POR_ENCIMA, estrecha=True))
    return busquedas


def _mejor(busqueda: Busqueda, tanteos: list[Tanteo]) -> Calculo[Tanteo]:
    mejor = tanteos[0]
    valor = yield from mejor.valor(busqueda)
    for tanteo in tanteos[1:]:
        if (yield from tanteo.rinde(busqueda, valor + 1)):
            mejor, valor = tanteo, (yield from tanteo.valor(busqueda))
    return mejor


def _distancia(e: Estado, linea: int) -> int:
    """From the last line, so that a chain is eaten from one end, as a person does."""
    puntas = rejilla(e["lado"]).puntas
    (de, a), (otro_de, otro_a) = puntas[linea], puntas[e["ultima"] or 0]
    return sum(abs(de[eje] + a[eje] - otro_de[eje] - otro_a[eje]) for eje in (0, 1))


def _suave(croquis: Croquis, lineas: list[int], azar: Random) -> int:
    """The fixed baseline that strength is measured against: never tune it."""
    cierran = [linea for linea in lineas if croquis.cierra(linea)]
    if cierran and azar.random() < 0.8:
        return azar.choice(cierran)
    seguras = [linea for linea in lineas if not croquis.abre(linea)]
    if seguras and azar.random() < 0.72:
        return azar.choice(seguras)
    if not cierran and not seguras and azar.random() < 0.5:
        regalos = [croquis.con(linea).botin() for linea in lineas]
        return azar.choice([linea for linea, regalo in zip(lineas, regalos) if regalo == min(regalos)])
    return azar.choice(lineas)
