"""The account of a sowing: what the dolls react to, and what a screen reader says."""

from __future__ import annotations

from ..tipos import Movimiento, Relato, TipoSuceso
from .siembra import GRANEROS, Estado, Siembra, amenaza, dueno, numero, robadas, sembrar, semillas

_ROBO_DE_FIESTA = 8
_ROBO_QUE_DUELE = 4


def relatar(antes: Estado, m: Movimiento) -> Relato:
    asiento = dueno(m["hoyo"])
    despues, siembra = sembrar(antes, m["hoyo"])
    return {
        "asiento": asiento,
        "jugada": dict(m),
        "sucesos": [
            {"tipo": tipo, "asiento": asiento} for tipo in _sucesos(antes, asiento, siembra, despues)
        ],
        "texto": _texto(m["hoyo"], siembra, despues),
        "detalle": siembra,
    }


def _sucesos(antes: Estado, asiento: int, siembra: Siembra, despues: Estado) -> list[TipoSuceso]:
    tipos: list[TipoSuceso] = []
    if robadas(siembra):
        tipos.append("captura")
    if robadas(siembra) >= _ROBO_DE_FIESTA:
        tipos.append("fiesta")
    if despues["turno"] is None:
        return tipos
    granero, rival = GRANEROS[asiento], 1 - asiento
    if antes["hoyos"][granero] <= sum(antes["hoyos"]) // 2 < despues["hoyos"][granero]:
        tipos.append("logro")
    if siembra["repite"]:
        tipos.append("repite")
    elif amenaza(despues, rival) >= max(_ROBO_QUE_DUELE, amenaza(antes, rival) + 2):
        tipos.append("regalo")
    return tipos


def _texto(hoyo: int, siembra: Siembra, despues: Estado) -> str:
    texto = f"{{{dueno(hoyo)}}} siembra {semillas(len(siembra['camino']))} de su hoyo {numero(hoyo)}"
    if robadas(siembra):
        texto += f" y le captura {semillas(robadas(siembra))} a {{{1 - dueno(hoyo)}}}"
    elif siembra["captura"]:
        texto += " y guarda la última"
    elif siembra["repite"]:
        texto += " y repite"
    if despues["turno"] is None:
        texto += "; una fila queda vacía y cada quien guarda lo suyo"
    return texto + "."
