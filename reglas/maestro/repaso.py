"""The review of a match: who was ahead, the costliest moves, and luck against skill."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from typing import Any, NamedTuple, TypedDict

from ..juego import Juego
from ..partida import Partida, Paso, empezar, recorrer
from ..partida.cuadro import Posible
from ..registro import JUEGOS
from ..tipos import Calculo, Repaso, T, Valorada

_COSTOSAS = 3
# A glance can be wrong, so this many of a seat's worst moves get a second, deeper look.
_SOSPECHOSAS = 5
_MINUCIA = 0.1  # a loss under this many slips is not worth a word


# `revisar` yields thousandths of its work, for a progress bar.
_AVANCE_AL_MEDIR, _AVANCE_AL_AHONDAR = 750, 250


class _Medida(NamedTuple):
    """One move of the game, valued for the seat that made it."""

    paso: Paso
    mejor: Valorada
    hecha: Valorada
    eleccion: bool  # whether any legal move was worse than another
    exacta: bool
    unidad: str

    @property
    def perdida(self) -> float:
        return self.mejor["valor"] - self.hecha["valor"]

    def para(self, asiento: int, valorada: Valorada) -> float:
        return valorada["valor"] if asiento == self.paso.asiento else -valorada["valor"]


class Costosa(TypedDict):
    n: int  # entries of the log before it
    perdida: float
    exacta: bool
    hecha: Posible
    mejor: Posible
    porque: str  # why the better one is
    reparo: str  # what the analysis says of the one played


class Balance(TypedDict):
    """What a seat gained from its rolls beyond their average, and gave up by its choices."""

    suerte: float
    errores: float
    decisiones: int
    aciertos: int  # decisions with no loss worth a word


class Revision(TypedDict):
    ventaja: list[float]  # of seat 0 after each entry, the start included; [] if the game has secrets
    costosas: list[list[Costosa]]  # for each seat, the worst first
    balances: list[Balance]
    unidad: str
    que_mide: str
    con_dados: bool  # whether luck against skill can be told
    exacta: bool
    propio: Repaso | None  # what only this game can say


def revisar(partida: Partida) -> Calculo[Revision]:
    juego, pasos = JUEGOS[partida["juego"]], list(recorrer(partida))
    asientos = range(len(partida["asientos"]))
    jugados = [paso for paso in pasos if not paso.de_la_mesa]
    medidas = yield from _medir_todos(juego, jugados, juego.vistazo, _AVANCE_AL_MEDIR)

    dudosos = [m.paso for asiento in asientos for m in _peores(juego, medidas, asiento)[:_SOSPECHOSAS]]
    hondas = yield from _medir_todos(juego, dudosos, juego.a_fondo, _AVANCE_AL_AHONDAR)
    estados = [empezar(partida)["estado"], *(paso.despues["estado"] for paso in pasos)]
    propio = yield from _sin_avance(juego.repasar(estados))

    # With secrets each seat's values come from a different view, and do not add up to one story.
    abierta = not juego.ficha["secretos"]
    return {
        "ventaja": _ventajas(medidas, len(pasos)) if abierta else [],
        "costosas": [[_costosa(juego, m) for m in _peores(juego, hondas, a)[:_COSTOSAS]] for a in asientos],
        "balances": [_balance(juego, medidas, asiento) for asiento in asientos],
        "unidad": medidas[0].unidad if medidas else "",
        "que_mide": juego.que_mide,
        "con_dados": abierta and any("dados" in paso.jugada for paso in jugados),
        "exacta": all(medida.exacta for medida in medidas),
        "propio": propio,
    }


def _sin_avance(calculo: Calculo[T]) -> Calculo[T]:
    """Pauses wherever it does, without counting its nodes as progress."""
    try:
        while True:
            next(calculo)
            yield 0
    except StopIteration as final:
        valor: T = final.value
        return valor


def _medir_todos(
    juego: Juego[Any, Any], pasos: Sequence[Paso], presupuesto: int, avance: int
) -> Calculo[list[_Medida]]:
    medidas = []
    for i, paso in enumerate(pasos):
        vista, jugada = juego.visible(paso.antes["estado"], paso.asiento), juego.sin_azar(paso.jugada)
        analisis = yield from _sin_avance(juego.analizar(vista, presupuesto))
        mejor, peor = analisis["jugadas"][0], analisis["jugadas"][-1]
        hecha = next(valorada for valorada in analisis["jugadas"] if valorada["jugada"] == jugada)
        eleccion = mejor["valor"] > peor["valor"]
        medidas.append(_Medida(paso, mejor, hecha, eleccion, analisis["exacto"], analisis["unidad"]))
        yield avance * (i + 1) // len(pasos) - avance * i // len(pasos)
    if not pasos:
        yield avance
    return medidas


def _peores(juego: Juego[Any, Any], medidas: Sequence[_Medida], asiento: int) -> list[_Medida]:
    malas = [m for m in medidas if m.paso.asiento == asiento and m.perdida >= _MINUCIA * juego.desliz]
    return sorted(malas, key=lambda medida: -medida.perdida)


def _costosa(juego: Juego[Any, Any], medida: _Medida) -> Costosa:
    vista = juego.visible(medida.paso.antes["estado"], medida.paso.asiento)
    hecha, mejor = medida.hecha["jugada"], medida.mejor["jugada"]
    return {
        "n": medida.paso.antes["n"],
        "perdida": medida.perdida,
        "exacta": medida.exacta,
        "hecha": {"jugada": hecha, "previa": juego.previa(vista, hecha)},
        "mejor": {"jugada": mejor, "previa": juego.previa(vista, mejor)},
        "porque": medida.mejor["porque"],
        "reparo": medida.hecha["porque"],
    }


def _ventajas(medidas: Sequence[_Medida], entradas: int) -> list[float]:
    """Each position is worth its best move; the last, what the last move was worth."""
    curva: list[float] = []
    for medida in medidas:
        curva += [medida.para(0, medida.mejor)] * (medida.paso.antes["n"] + 1 - len(curva))
    final = medidas[-1].para(0, medidas[-1].hecha) if medidas else 0.0
    return curva + [final] * (entradas + 1 - len(curva))


def _balance(juego: Juego[Any, Any], medidas: Sequence[_Medida], asiento: int) -> Balance:
    golpes = [
        medidas[i + 1].para(asiento, medidas[i + 1].mejor) - medida.hecha["valor"]
        for i, medida in enumerate(medidas[:-1])
        if medida.paso.asiento == asiento and "dados" in medida.paso.jugada
    ]
    perdidas = [medida.perdida for medida in medidas if medida.paso.asiento == asiento and medida.eleccion]
    return {
        "suerte": fsum(golpes),
        "errores": fsum(perdidas),
        "decisiones": len(perdidas),
        "aciertos": len(perdidas) - len(_peores(juego, medidas, asiento)),
    }
