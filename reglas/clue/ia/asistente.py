"""What follows logically: the notebook's assistant, and the review of a finished case."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from ...tipos import Calculo, Hallazgo, Repaso, resultado
from ..estado import Vista
from ..frases import la, quien
from .bits import BIT, RESTO, SOBRE, TODAS, cartas_en, cuantas
from .conteo import contar, contar_sobres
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


def repasar(vistas: Sequence[Sequence[Vista]]) -> Calculo[Repaso]:
    """From each seat's views of a whole match: how many cards it had ruled out, and when it knew."""
    curvas, hallazgos = [], []
    for propias in vistas:
        curva: list[float] = []
        for i, vista in enumerate(propias):
            igual = i and _pistas(vista) == _pistas(propias[i - 1])
            curva.append(curva[-1] if igual else (21 - cuantas(razonar(vista).puede[SOBRE])) / 18)
            yield 0 if igual else 100
        hallazgo, supo = yield from _cuando_supo(propias)
        curvas.append(curva[:supo] + [1.0] * (len(curva) - supo))
        hallazgos.append(hallazgo)
    return {"curvas": curvas, "hallazgos": hallazgos}


def _pistas(vista: Vista) -> object:
    return vista["mano"], vista["resto"], vista["sospechas"], vista["fuera"]


def _agotar(saber: Saber, presupuesto: int) -> Calculo[Saber]:
    """Adds what only counting the deals shows. The rules go first after each fact, as they explain better."""
    conteo = yield from contar(saber, presupuesto)
    for estan in (True, False):
        for lugar in reversed(saber.lugares):
            for carta, chances in conteo.donde.items():
                if chances[lugar] == estan and BIT[carta] & saber.puede[lugar] & ~saber.tiene[lugar]:
                    _anotar_contada(saber, carta, lugar, estan)
    return saber


def _anotar_contada(saber: Saber, carta: str, lugar: int, estan: bool) -> None:
    sitio = {SOBRE: "en el sobre", RESTO: "boca abajo"}.get(lugar, f"en la mano de {quien(lugar)}")
    frase = f"Las demás cartas solo cuadran si {la(carta)} {'está' if estan else 'no está'} {sitio}."
    saber.anotar(BIT[carta], lugar, estan, lambda _: frase, 0)
    saber.deducir()


def _cuando_supo(vistas: Sequence[Vista]) -> Calculo[tuple[Hallazgo, int]]:
    """Also the first state at which the seat knew the solution; past the last one if it never did."""
    yo = vistas[0]["asiento"]
    assert yo is not None
    # What is heard after a wrong accusation comes too late.
    ultima = next((i - 1 for i, v in enumerate(vistas) if v["fuera"][yo]), len(vistas) - 1)
    saber = yield from _agotar(razonar(vistas[ultima]), PRESUPUESTO)
    if not saber.solucion():
        sobres = yield from contar_sobres(saber, PRESUPUESTO)
        cuando = "Cuando acusó" if _acuso(vistas[-1]) else "Al final"
        titulo = f"{cuando}, a {quien(yo)} aún le quedaban {len(sobres)} soluciones posibles."
        return {"asiento": yo, "jugada": ultima, "titulo": titulo, "pasos": _razones(saber)}, len(vistas)

    ignoraba, sabia = 0, ultima  # knowledge only grows, so halve the gap
    while sabia - ignoraba > 1:
        medio = (ignoraba + sabia) // 2
        entonces = yield from _agotar(razonar(vistas[medio]), PRESUPUESTO)
        if entonces.solucion():
            sabia, saber = medio, entonces
        else:
            ignoraba = medio
    return {"asiento": yo, "jugada": sabia, "titulo": _titulo(vistas, sabia), "pasos": _razones(saber)}, sabia


def _acuso(vista: Vista) -> bool:
    return any(acusacion["asiento"] == vista["asiento"] for acusacion in vista["acusaciones"])


def _titulo(vistas: Sequence[Vista], sabia: int) -> str:
    final = vistas[-1]
    yo = final["asiento"]
    assert yo is not None
    propios = [v["turnos"] for v in vistas if v["activo"] == yo and v["fase"] == "abrir"]
    turnos = list(dict.fromkeys(propios))
    previos = sum(turno < vistas[sabia]["turnos"] for turno in turnos)
    con_la_solucion = len(turnos) - previos
    if not con_la_solucion:
        return f"{quien(yo)} ya tenía pistas suficientes, pero no le volvió a tocar el turno."
    inicio = f"{quien(yo)} tuvo pistas suficientes para acusar en su turno {previos + 1}"
    if not _acuso(final):
        return f"{inicio}, pero no acusó."
    if final["fuera"][yo]:
        return f"{inicio}, pero acusó mal."
    demora = con_la_solucion - 1
    return f"{inicio}, y acusó {f'{demora} turno' + 's' * (demora > 1) + ' después' if demora else 'de una'}."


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
        descartes = [pasos[i] for i in suyos if i < final and pasos[i].lugar not in (saber.yo, RESTO)]
        frases.update(dict.fromkeys(paso.porque(carta) for paso in descartes))
    frases[pasos[final].porque(carta)] = None
