"""The review, from whatever has been measured so far: who was ahead, the moves that told, luck and skill."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from ..partida import Cabecera, empezar, reglas_de
from ..partida.opinion import MINUCIA, Valoracion
from .medidas import Comentario, Medida

_COSTOSAS = 3
# A glance can be wrong, so this many of a seat's worst moves get a long look; and its best, one by one.
_SOSPECHOSAS, _PROMETEDORAS = 5, 2
_EMPATE, _DESCUADRE = 1e-6, 0.05

Punto = tuple[int, float]  # entries played, and a side's lead


class Jugador(TypedDict):
    costosas: list[Comentario]  # the worst first
    brillante: Comentario | None
    decisiones: int
    aciertos: int  # decisions with no loss worth a word
    faltan: list[int]  # the moves that are still to get a long look


class Balance(TypedDict):
    """What a side gained from its rolls beyond their average, and gave up by its choices."""

    suerte: float
    errores: float


class Revision(TypedDict):
    bandos: list[list[int]]
    curvas: list[list[Punto]]  # one a side; none if the game has secrets
    balances: list[Balance]  # one a side; none unless they add up to the curves
    jugadores: list[Jugador]
    unidad: str
    que_mide: str
    exacta: bool


class _Decision(NamedTuple):
    n: int
    valoracion: Valoracion


def resumir(partida: Cabecera, medidas: Sequence[Medida], comentarios: Sequence[Comentario]) -> Revision:
    juego, inicial = reglas_de(partida), empezar(partida)["estado"]
    bandos, salida = juego.bandos(inicial), juego.pronostico(inicial)
    valoraciones = [medida["valoracion"] for medida in medidas if medida["valoracion"]]
    curvas: list[list[Punto]] = []
    balances: list[Balance] = []
    if salida:
        curvas = [_pronosticada(medidas, bando[0], salida) for bando in bandos]
        balances = _balances(medidas, bandos, salida, partida["empieza"])
    elif not juego.ficha["secretos"]:  # with secrets, each seat's values come from a different view
        curvas = [_valorada(medidas, bando, len(bandos) == 2) for bando in bandos]
    hondas = {comentario["n"]: comentario for comentario in comentarios}
    return {
        "bandos": bandos,
        "curvas": curvas,
        "balances": balances if _cuadran(balances, curvas) else [],
        "jugadores": [
            _jugador(_decisiones(medidas, asiento), hondas, MINUCIA * juego.desliz)
            for asiento in range(len(partida["asientos"]))
        ],
        "unidad": valoraciones[0]["unidad"] if valoraciones else "",
        "que_mide": juego.que_mide,
        "exacta": all(valoracion["exacta"] for valoracion in valoraciones),
    }


def _perdida(valoracion: Valoracion) -> float:
    return valoracion["mejor"] - valoracion["hecha"]


def _destaca(valoracion: Valoracion) -> bool:
    """No move was better, and some move was plainly worse."""
    return _perdida(valoracion) < _EMPATE and valoracion["margen"] > 0


def _decisiones(medidas: Sequence[Medida], asiento: int) -> list[_Decision]:
    suyas = (medida for medida in medidas if medida["asiento"] == asiento and not medida["suplida"])
    return [_Decision(medida["n"], v) for medida in suyas if (v := medida["valoracion"]) and v["eleccion"]]


def _jugador(decisiones: list[_Decision], hondas: dict[int, Comentario], minucia: float) -> Jugador:
    def es_mala(valoracion: Valoracion) -> bool:
        return _perdida(valoracion) >= minucia

    malas = sorted((d for d in decisiones if es_mala(d.valoracion)), key=lambda d: -_perdida(d.valoracion))
    faltan = [n for n, _ in malas[:_SOSPECHOSAS] if n not in hondas]
    miradas = [hondas[n] for n, _ in malas if n in hondas]
    costosas = [comentario for comentario in miradas if es_mala(comentario["valoracion"])]
    costosas.sort(key=lambda comentario: -_perdida(comentario["valoracion"]))

    brillante = None
    buenas = [d for d in decisiones if _destaca(d.valoracion)]
    for n, _ in sorted(buenas, key=lambda d: -d.valoracion["margen"])[:_PROMETEDORAS]:
        if n not in hondas:
            faltan.append(n)
            break
        if _destaca(hondas[n]["valoracion"]):
            brillante = hondas[n]
            break
    return {
        "costosas": costosas[:_COSTOSAS],
        "brillante": brillante,
        "decisiones": len(decisiones),
        "aciertos": len(decisiones) - len(malas) + len(miradas) - len(costosas),
        "faltan": faltan,
    }


def _pronosticada(medidas: Sequence[Medida], asiento: int, salida: list[float]) -> list[Punto]:
    return [(0, salida[asiento])] + [
        (m["n"] + 1, m["pronostico"][asiento]) for m in medidas if m["pronostico"]
    ]


def _valorada(medidas: Sequence[Medida], bando: list[int], de_a_dos: bool) -> list[Punto]:
    """A position is worth its best move, and the last one what the last move was worth.

    Of two sides, what one gains the other loses. Of more, a side is known only at its own moves.
    """
    curva: list[Punto] = []
    for medida in medidas:
        if valoracion := medida["valoracion"]:
            propia = medida["asiento"] in bando
            if propia or de_a_dos:
                signo = 1 if propia else -1
                curva[-1:] = [
                    (medida["n"], signo * valoracion["mejor"]),
                    (medida["n"] + 1, signo * valoracion["hecha"]),
                ]
        if medida["pronostico"]:
            curva.append((medida["n"] + 1, medida["pronostico"][bando[0]]))
    return curva


def _balances(
    medidas: Sequence[Medida], bandos: list[list[int]], antes: list[float], empieza: int
) -> list[Balance]:
    """From one forecast to the next, what the mover's choices do not explain was the dice."""
    # To start is luck too.
    balances: list[Balance] = [{"suerte": antes[empieza] * (empieza in b), "errores": 0.0} for b in bandos]
    de = {asiento: balance for bando, balance in zip(bandos, balances) for asiento in bando}
    errores = 0.0
    for medida in medidas:
        asiento, despues = medida["asiento"], medida["pronostico"]
        errores += _perdida(medida["valoracion"]) if medida["valoracion"] else 0
        if despues:
            de[asiento]["errores"] += errores
            de[asiento]["suerte"] += despues[asiento] - antes[asiento] + errores
            antes, errores = despues, 0.0
    return balances


def _cuadran(balances: list[Balance], curvas: list[list[Punto]]) -> bool:
    """Whether each curve ends at its side's luck less its errors, over the best other side's."""
    netos = [balance["suerte"] - balance["errores"] for balance in balances]
    return all(
        abs(neto - max(netos[:i] + netos[i + 1 :]) - curvas[i][-1][1]) < _DESCUADRE
        for i, neto in enumerate(netos)
    )
