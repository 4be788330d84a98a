"""The three levels."""

from __future__ import annotations

from random import Random

from ..tipos import Calculo, Nivel
from . import libro
from .busqueda import HASTA_EL_FINAL, Agotada, Busqueda, en_juego
from .siembra import GRANEROS, Estado, dueno, jugables, robadas, sembrar

_FINAL_EXACTO = 20  # seeds in the pits
_SIEMBRAS_DE_NORMAL = 3  # how many it looks ahead, whoever makes them
# Sin piedad's nodes, by the lead that it expects: a close game gets most of them.
_NODOS = ((20, 2_000), (12, 8_000), (6, 30_000), (-99, 80_000))
# Under house rules rows repeat less and last longer, so fewer nodes take the same time.
_NODOS_DE_LA_CASA = tuple((ventaja, cuantos * 3 // 5) for ventaja, cuantos in _NODOS)


def elegir(e: Estado, nivel: Nivel, azar: Random) -> Calculo[int]:
    hoyos = jugables(e)[::-1]
    if len(hoyos) == 1:
        return hoyos[0]
    if nivel == "facil":
        return _suave(e, azar)
    if nivel == "normal":
        return azar.choice((yield from _normal(e, hoyos)))
    if de_libro := libro.consultar(e):
        return azar.choice([hoyo for hoyo in hoyos if hoyo in de_libro])

    if en_juego(e) <= _FINAL_EXACTO:
        valor, mejores = yield from Busqueda(e["en_vacio"]).mejores(e, hoyos, HASTA_EL_FINAL, 0)
    else:
        valor, mejores = yield from ahondar(e, _NODOS if libro.vale_en(e) else _NODOS_DE_LA_CASA)
    return azar.choice(_sin_demora(e, mejores) if valor > 0 else mejores)


def ahondar(e: Estado, nodos: tuple[tuple[int, int], ...]) -> Calculo[tuple[int, list[int]]]:
    """Searches a turn deeper each time, for as long as the next is likely to fit in its nodes."""
    busqueda, hoyos = Busqueda(e["en_vacio"]), jugables(e)[::-1]
    valor, mejores = 0, hoyos
    for hondura in range(2, 40):
        try:
            valor, mejores = yield from busqueda.mejores(e, hoyos, hondura, valor)
        except Agotada:
            break
        hoyos.sort(key=lambda hoyo: hoyo not in mejores)
        busqueda.tope = next(cuantos for ventaja, cuantos in nodos if valor >= ventaja)
        if busqueda.nodos > busqueda.tope / 2:
            break
    return valor, mejores


def _sin_demora(e: Estado, hoyos: list[int]) -> list[int]:
    """Of equally winning pits, those that leave the fewest seeds to play."""
    quedan = [en_juego(sembrar(e, hoyo)[0]) for hoyo in hoyos]
    return [hoyo for hoyo, cuantas in zip(hoyos, quedan) if cuantas == min(quedan)]


def _normal(e: Estado, hoyos: list[int]) -> Calculo[list[int]]:
    """Counts only the stores, a few sowings ahead, so a long run of extra turns takes it by surprise."""
    yo, nodos = dueno(hoyos[0]), 0

    def ventaja(antes: Estado, hoyo: int, siembras: int) -> int:
        nonlocal nodos
        nodos += 1
        despues = sembrar(antes, hoyo)[0]
        if siembras == 1 or despues["turno"] is None:
            return despues["hoyos"][GRANEROS[yo]] - despues["hoyos"][GRANEROS[1 - yo]]
        valores = [ventaja(despues, otro, siembras - 1) for otro in jugables(despues)]
        return max(valores) if despues["turno"] == yo else min(valores)

    valores = [ventaja(e, hoyo, _SIEMBRAS_DE_NORMAL) for hoyo in hoyos]
    yield nodos
    return [hoyo for hoyo, valor in zip(hoyos, valores) if valor == max(valores)]


def _suave(e: Estado, azar: Random) -> int:
    """The fixed baseline that strength is measured against: never tune it."""
    siembras = {hoyo: sembrar(e, hoyo)[1] for hoyo in jugables(e)}
    repiten = [hoyo for hoyo, siembra in siembras.items() if siembra["repite"]]
    if repiten and azar.random() < 0.6:
        return azar.choice(repiten)
    capturan = [hoyo for hoyo, siembra in siembras.items() if robadas(siembra)]
    if capturan and azar.random() < 0.3:
        return azar.choice(capturan)
    return azar.choice(list(siembras))
