"""The value of each line, and the facts about it."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterator, Mapping
from typing import Literal, TypedDict

from ..tipos import Calculo, Tasacion, Tasada
from . import libro, ronda
from .busqueda import Busqueda
from .red import ANILLO, sin_parejas
from .rejilla import Croquis, Estado, libres, marcador, ventaja
from .valoracion import Tanteo, intentar, tamano, tantear

Clase = Literal[
    "cierra",
    "segura",
    "cede",  # the double-cross: leaves the last two of a chain, or four of a loop, and nothing else
    "desprecia",  # leaves boxes that it could take
    "sacrifica",  # gives boxes away, and is better than any safe line
    "regala",  # the same, and no better
    "por_la_punta",  # with no safe line left, opens a chain of two so that it can be handed back
    "por_el_medio",
    "minimo",  # gives away as little as any line does
    "abre",
]


class Cesion(TypedDict):
    """What the rival faces once they have taken what a double-cross left."""

    quedan: int  # boxes
    menor: int  # the fewest that a line gives away
    anillo: bool


class Hechos(TypedDict):
    exacto: bool
    clase: Clase
    cerradas: int
    servidas: int  # boxes that can be taken in a row afterwards
    seguras: int  # lines that give nothing away afterwards, of a safe line
    cesion: Cesion | None


def tasar(e: Estado, presupuesto: int) -> Calculo[Tasacion]:
    if e["turno"] is None:
        return {"jugadas": [], "unidad": "cajas", "exacto": True}
    croquis, de_a_dos = Croquis.de(e), e["jugadores"] == 2
    tanteos = yield from tantear(croquis, libres(e), sin_parejas if de_a_dos else insort)
    if de_a_dos:
        por_ganar, exacto = yield from _valorar(e, croquis, tanteos, presupuesto)
        lleva = ventaja(marcador(e), e["turno"])
        valores: Mapping[int, float] = {linea: lleva + valor for linea, valor in por_ganar.items()}
    else:
        exacto = False
        valores = (yield from ronda.valorar(e, tanteos, presupuesto // 4)) or _a_ojo(e, tanteos)
    tanteos.sort(key=lambda tanteo: (-valores[tanteo.linea], -tanteo.a_simple_vista()))
    jugadas = list(_con_hechos(croquis, tanteos, valores, exacto))
    return {"jugadas": jugadas, "unidad": "cajas", "exacto": exacto}


def _a_ojo(e: Estado, tanteos: list[Tanteo]) -> dict[int, int]:
    assert e["turno"] is not None
    lleva = ventaja(marcador(e), e["turno"])
    return {tanteo.linea: lleva + tanteo.a_simple_vista() for tanteo in tanteos}


def _valorar(
    e: Estado, croquis: Croquis, tanteos: list[Tanteo], presupuesto: int
) -> Calculo[tuple[dict[int, int], bool]]:
    def todos(busqueda: Busqueda) -> Calculo[dict[int, int]]:
        valores = {}
        for tanteo in tanteos:
            valores[tanteo.linea] = yield from tanteo.valor(busqueda)
        return valores

    if valores := libro.consultar(e):
        return valores, True
    tramos, seguros = tamano(croquis)
    a_fondo, por_encima = Busqueda(presupuesto * 3 // 4), Busqueda(presupuesto // 4, estrecha=True)
    # A full search triples in cost with every two tramos; a narrow one doubles with each safe one.
    if 3 ** (tramos // 2) <= presupuesto and (valores := (yield from intentar(a_fondo, todos))):
        return valores, True
    if 2**seguros <= presupuesto and (valores := (yield from intentar(por_encima, todos))):
        return valores, False
    return {tanteo.linea: tanteo.a_simple_vista() for tanteo in tanteos}, False


def _con_hechos(
    croquis: Croquis, tanteos: list[Tanteo], valores: Mapping[int, float], exacto: bool
) -> Iterator[Tasada]:
    botin = croquis.botin()
    seguras = {tanteo.linea for tanteo in tanteos if not tanteo.cerradas and not tanteo.bocado.cajas}
    mejor_segura = max((valores[linea] for linea in seguras), default=0)
    minimo = min(tanteo.bocado.cajas for tanteo in tanteos)

    def clase_de(tanteo: Tanteo) -> Clase:
        regalo, peaje, _ = tanteo.bocado
        if tanteo.cerradas:
            return "cierra"
        if botin:
            return "cede" if regalo == botin and regalo in (2, 4) and not peaje else "desprecia"
        if not regalo:
            return "segura"
        if seguras:
            return "sacrifica" if valores[tanteo.linea] > mejor_segura else "regala"
        if regalo == 2:
            return "por_la_punta" if peaje else "por_el_medio"
        return "minimo" if regalo == minimo else "abre"

    for tanteo in tanteos:
        clase, linea = clase_de(tanteo), tanteo.linea
        hechos: Hechos = {
            "exacto": exacto,
            "clase": clase,
            "cerradas": tanteo.cerradas,
            "servidas": tanteo.bocado.cajas,
            "seguras": len(seguras - _que_dana(croquis, linea)) if clase == "segura" else 0,
            "cesion": _cesion(croquis, tanteo) if clase == "cede" else None,
        }
        yield {"jugada": {"t": "linea", "linea": linea}, "valor": valores[linea], "hechos": hechos}


def _que_dana(croquis: Croquis, linea: int) -> set[int]:
    """A safe line, and those that are no longer safe once it is drawn."""
    lados = (croquis.faltan[caja] for caja in croquis.rejilla.vecinas[linea])
    return {linea}.union(*(faltan for faltan in lados if len(faltan) == 3))


def _cesion(croquis: Croquis, tanteo: Tanteo) -> Cesion:
    comido, red = croquis.con(tanteo.linea).sin_servidas(), tanteo.bocado.red
    return {
        "quedan": sum(1 for faltan in comido.faltan if faltan),
        "menor": min((comido.con(linea).botin() for linea in comido.libres()), default=0),
        "anillo": bool(red and red[0] & ANILLO),
    }
