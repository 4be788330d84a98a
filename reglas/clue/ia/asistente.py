"""What follows logically: the notebook's assistant, and the review of a finished case."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import TypedDict

from ...tipos import Calculo, Hallazgo, Repaso, resultado
from .. import decir
from ..bits import BIT, CLASES, RESTO, SOBRE, TODAS, cartas_en, cuantas
from ..estado import Estado, Vista
from ..secretos import visible
from .conteo import contar
from .logica import Saber, razonar
from .sin_piedad import PRESUPUESTO

# The assistant runs after every move, so at a big table it counts deals only once few cards are open.
_ABIERTAS_PARA_CONTAR = 10
_NODOS_DEL_ASISTENTE = 2_000


class Marca(TypedDict):
    carta: str
    donde: int | str  # a seat, "sobre" or "resto"
    esta: bool
    porque: str  # "{1}" stands for the name of seat 1


def deducciones(vista: Vista) -> list[Marca]:
    """Every mark that follows from the view and was not simply seen, in the order deduced."""
    if vista["fase"] == "repartir":
        return []
    saber = razonar(vista)
    abiertas = cuantas(TODAS) - sum(map(cuantas, saber.tiene))
    if len(vista["lugares"]) == 2 or abiertas <= _ABIERTAS_PARA_CONTAR:
        resultado(_agotar(saber, _NODOS_DEL_ASISTENTE))
    nombres: dict[int, int | str] = {SOBRE: "sobre", RESTO: "resto"}
    return [
        {
            "carta": c,
            "donde": nombres.get(paso.lugar, paso.lugar),
            "esta": paso.estan,
            "porque": paso.porque(c),
        }
        for paso in saber.pasos
        if not paso.directo
        for c in cartas_en(paso.cartas)
    ]


def repasar(estados: Sequence[Estado]) -> Calculo[Repaso]:
    """For each seat, through a whole match: how many cards it had ruled out, and when it knew."""
    curvas, hallazgos = [], []
    for asiento in range(len(estados[0]["lugares"])):
        hallazgo, supo = yield from _cuando_supo(estados, asiento)
        curva: list[float] = []
        for i, e in enumerate(estados[:supo]):
            if i and _pistas(e, asiento) == _pistas(estados[i - 1], asiento):
                curva.append(curva[-1])
            else:
                curva.append((21 - cuantas(razonar(visible(e, asiento)).puede[SOBRE])) / 18)
                yield 100
        curvas.append(curva + [1.0] * (len(estados) - supo))
        hallazgos.append(hallazgo)
    return {"curvas": curvas, "hallazgos": hallazgos}


def _pistas(e: Estado, asiento: int) -> object:
    """It changes whenever the seat may have learnt something."""
    return e["manos"], e["miradas"][asiento], len(e["acta"]), len(e["vistas"][asiento]), e["fuera"]


def _agotar(saber: Saber, presupuesto: int) -> Calculo[bool]:
    """Adds what only counting the deals shows, and says if the count was exact.

    The rules go first after each fact, as they explain better.
    """
    conteo = yield from contar(saber, presupuesto)
    for estan in (True, False):
        for lugar in reversed(saber.lugares):
            for carta, chances in conteo.donde.items():
                if chances[lugar] == estan and BIT[carta] & saber.puede[lugar] & ~saber.tiene[lugar]:
                    saber.anotar(BIT[carta], lugar, estan, "conteo")
                    saber.deducir()
    return conteo.exacto


def _cuando_supo(estados: Sequence[Estado], yo: int) -> Calculo[tuple[Hallazgo, int]]:
    """Also the first state at which the seat knew the solution; past the last one if it never did."""
    final = estados[-1]
    acuso = any(acusacion["asiento"] == yo for acusacion in final["acusaciones"])
    # What is heard after a wrong accusation comes too late.
    ultima = next((i - 1 for i, e in enumerate(estados) if e["fuera"][yo]), len(estados) - 1)
    saber = razonar(visible(estados[ultima], yo))
    exacto = yield from _agotar(saber, PRESUPUESTO)
    if not saber.solucion():
        titulo = decir.no_supo(yo, acuso, [cuantas(saber.puede[SOBRE] & clase) for clase in CLASES], exacto)
        return {"asiento": yo, "jugada": ultima, "titulo": titulo, "pasos": _razones(saber)}, len(estados)

    # Knowledge only grows, and the rules alone are cheap: they find the moment, and a count is tried
    # only just before it, going further back each time that it succeeds.
    sabia = bisect_left(range(ultima), True, key=lambda i: bool(razonar(visible(estados[i], yo)).solucion()))
    ignoraba, salto = 0, 1
    while sabia - ignoraba > 1:
        medio = max(sabia - salto, (ignoraba + sabia) // 2)
        entonces = razonar(visible(estados[medio], yo))
        yield from _agotar(entonces, PRESUPUESTO)
        ignoraba, sabia, salto = (
            (ignoraba, medio, 4 * salto) if entonces.solucion() else (medio, sabia, salto)
        )
    saber = razonar(visible(estados[sabia], yo))
    yield from _agotar(saber, PRESUPUESTO)

    previos = estados[sabia]["expedientes"][yo]["turnos"]
    le_toco = any(e["activo"] == yo and e["fase"] != "fin" for e in estados[sabia:])
    demora = estados[ultima]["expedientes"][yo]["turnos"] - previos if acuso else None
    titulo = decir.supo(yo, previos + 1 if le_toco else None, demora, final["fuera"][yo])
    return {"asiento": yo, "jugada": sabia, "titulo": titulo, "pasos": _razones(saber)}, sabia


def _razones(saber: Saber) -> list[str]:
    """The reasoning behind each card known to be in the envelope, premises first."""
    frases: dict[str, None] = {}
    for carta in cartas_en(saber.tiene[SOBRE]):
        _explicar(saber, len(saber.pasos), carta, frases)
    return list(frases)


def _explicar(saber: Saber, hasta: int, carta: str, frases: dict[str, None]) -> None:
    """Adds how the first `hasta` steps put a card in or out of the envelope, unless it was seen."""
    pasos = saber.pasos[:hasta]
    suyos = [i for i, paso in enumerate(pasos) if paso.cartas & BIT[carta]]
    final = next((i for i in suyos if pasos[i].estan or pasos[i].lugar == SOBRE), None)
    if final is None or pasos[final].directo or pasos[final].porque(carta) in frases:
        return
    for premisa in cartas_en(pasos[final].premisas):
        _explicar(saber, final, premisa, frases)
    if not pasos[final].premisas:
        descartes = [pasos[i] for i in suyos if i < final and pasos[i].regla != "vista"]
        frases.update(dict.fromkeys(paso.porque(carta) for paso in descartes))
    frases[pasos[final].porque(carta)] = None
