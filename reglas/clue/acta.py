"""Keeping the record of the suspicions, in a size that hardly grows with the match.

A state crosses to the page and back with every move. So what can be reasoned from is kept once, in
each seat's `Expediente`, and the rest is a few letters a suspicion, which only the notebook reads.
"""

from __future__ import annotations

from .bits import TRIOS, mascara
from .cartas import CARTAS
from .estado import Estado, Expediente, Mostrada, Sospecha, cartas_de

LETRA = {carta: chr(ord("a") + i) for i, carta in enumerate(CARTAS)}
_BIT_DE_TRIO = {trio: 1 << i for i, trio in enumerate(TRIOS)}


def expediente_nuevo() -> Expediente:
    return {"turnos": 0, "le_mostraron": 0, "caliente": False, "sin_respuesta": 0, "paso": [], "refuto": "0"}


def anotar_sospecha(e: Estado, sospecha: Sospecha) -> None:
    cartas, refuta = cartas_de(sospecha), sospecha["refuta"]
    trio = mascara(cartas)
    expedientes = [expediente.copy() for expediente in e["expedientes"]]
    for asiento in sospecha["pasaron"]:
        if trio & ~no_tiene(expedientes[asiento]):
            expedientes[asiento]["paso"] = [*expedientes[asiento]["paso"], trio]
    propio = expedientes[sospecha["asiento"]]
    propio["caliente"] = refuta is None
    if refuta is None:
        propio["sin_respuesta"] |= trio
    else:
        expedientes[refuta]["refuto"] = f"{refutados(expedientes[refuta]) | _BIT_DE_TRIO[trio]:x}"
    e["sospecha"], e["expedientes"] = sospecha, expedientes
    letras = "".join(LETRA[carta] for carta in cartas)
    e["acta"] += f"{sospecha['asiento']}{letras}{'-' if refuta is None else refuta}"


def anotar_mostrada(e: Estado, carta: str) -> None:
    sospecha = e["sospecha"]
    assert sospecha and sospecha["refuta"] is not None
    de, a = sospecha["refuta"], sospecha["asiento"]
    e["sospecha"] = {**sospecha, "carta": carta}
    mostrada: Mostrada = {"de": de, "a": a, "carta": carta}
    if mostrada not in e["mostradas"]:
        e["mostradas"] = [*e["mostradas"], mostrada]
    e["vistas"] = [vistas + LETRA[carta] * (i in (de, a)) for i, vistas in enumerate(e["vistas"])]
    e["expedientes"] = list(e["expedientes"])
    e["expedientes"][a] = {**e["expedientes"][a], "le_mostraron": e["expedientes"][a]["le_mostraron"] + 1}


def no_tiene(expediente: Expediente) -> int:
    """The cards on which a seat has passed."""
    cartas = 0
    for trio in expediente["paso"]:
        cartas |= trio
    return cartas


def refutados(expediente: Expediente) -> int:
    """The trios that a seat has refuted, as a set of indices of `TRIOS`."""
    return int(expediente["refuto"], 16)
