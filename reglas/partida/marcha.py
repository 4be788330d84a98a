"""How a match advances, one log entry at a time.

An entry is a move of the game, or one of the table's own:
{"t": "rendirse", "asiento"} or {"t": "relevo", "asiento", "ia"}, by which a seat changes hands.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple, TypedDict

from ..registro import JUEGOS
from ..tipos import NIVELES, Calculo, Fin, Movimiento, MovimientoIlegal
from .formato import Asiento, Cabecera, Partida, PartidaIlegible

DE_LA_MESA = ("rendirse", "relevo")

# A lead is news only if it had been held this many entries: some games swap it every turn.
_VENTAJA_FIRME = 10


class Posicion(TypedDict):
    """Everything that the first `n` entries of a log add up to."""

    n: int
    estado: Any
    asientos: list[Asiento]
    fin: Fin | None
    sorteos: int  # chance moves so far, which index the next draw: undoing never changes the dice
    deshacer: int | None  # the length of the log once the last move of a person is taken back
    lider: int | None  # the last seat to be alone in the lead
    lider_desde: int


class Paso(NamedTuple):
    antes: Posicion
    asiento: int
    jugada: Movimiento
    despues: Posicion

    @property
    def de_la_mesa(self) -> bool:
        return self.jugada["t"] in DE_LA_MESA

    @property
    def adelanta(self) -> bool:
        return (
            self.antes["lider"] not in (None, self.despues["lider"])
            and self.antes["n"] - self.antes["lider_desde"] >= _VENTAJA_FIRME
        )


def empezar(partida: Cabecera) -> Posicion:
    return {
        "n": 0,
        "estado": JUEGOS[partida["juego"]].inicial(partida["empieza"], **partida["opciones"]),
        "asientos": partida["asientos"],
        "fin": None,
        "sorteos": 0,
        "deshacer": None,
        "lider": None,
        "lider_desde": 0,
    }


def turno(partida: Cabecera, posicion: Posicion) -> int | None:
    return None if posicion["fin"] else JUEGOS[partida["juego"]].turno(posicion["estado"])


def completar(partida: Cabecera, posicion: Posicion, m: Movimiento) -> Movimiento:
    """A legal move, with the dice or the deal that the seed holds for it. All chance is drawn here."""
    azar = _azar(partida, "azar", posicion["sorteos"])
    return JUEGOS[partida["juego"]].sortear(posicion["estado"], m, azar)


def decidir(partida: Cabecera, posicion: Posicion) -> Calculo[Movimiento]:
    """The move of the AI whose turn it is."""
    asiento = turno(partida, posicion)
    nivel = None if asiento is None else posicion["asientos"][asiento]["ia"]
    if nivel is None:
        raise ValueError("No le toca a la IA.")
    return JUEGOS[partida["juego"]].decidir(posicion["estado"], nivel, _azar(partida, "ia", posicion["n"]))


def avanzar(partida: Cabecera, antes: Posicion, entrada: Movimiento) -> Paso:
    """Raises MovimientoIlegal for anything that cannot come next."""
    asiento = turno(partida, antes)
    if asiento is None:
        raise MovimientoIlegal("La partida ya terminó.")
    despues = antes.copy()
    despues["n"] += 1
    if type(entrada) is dict and entrada.get("t") in DE_LA_MESA:
        asiento = _aplicar_de_la_mesa(despues, entrada)
    else:
        _aplicar_del_juego(partida, despues, asiento, entrada)
    return Paso(antes, asiento, entrada, despues)


def recorrer(partida: Partida) -> Iterator[Paso]:
    """Replay the log. Raises PartidaIlegible at an entry that does not follow."""
    posicion = empezar(partida)
    for entrada in partida["jugadas"]:
        try:
            paso = avanzar(partida, posicion, entrada)
        except MovimientoIlegal as error:
            raise PartidaIlegible(f"La jugada {posicion['n'] + 1} no vale. {error}") from error
        posicion = paso.despues
        yield paso


def _azar(partida: Cabecera, proposito: str, indice: int) -> Random:
    return Random(f"{partida['semilla']}:{proposito}:{indice}")


def _aplicar_del_juego(partida: Cabecera, posicion: Posicion, asiento: int, m: Movimiento) -> None:
    juego, antes = JUEGOS[partida["juego"]], posicion["estado"]
    estado = posicion["estado"] = juego.aplicar(antes, m)
    posicion["fin"] = juego.fin(estado)
    posicion["sorteos"] += m["t"] in juego.campos_de_azar

    if posicion["fin"] or partida["modo"] == "linea" or juego.revela(antes, m, estado):
        posicion["deshacer"] = None
    elif posicion["asientos"][asiento]["ia"] is None and juego.automatica(antes) is None:
        posicion["deshacer"] = posicion["n"] - 1

    puntos = juego.puntos(estado)
    lider = puntos.index(max(puntos))
    if puntos.count(puntos[lider]) == 1 and lider != posicion["lider"]:
        posicion["lider"], posicion["lider_desde"] = lider, posicion["n"]


def _aplicar_de_la_mesa(posicion: Posicion, entrada: Movimiento) -> int:
    asientos, asiento = posicion["asientos"], entrada.get("asiento")
    if type(asiento) is not int or not 0 <= asiento < len(asientos):
        raise MovimientoIlegal("Ese asiento no está en la mesa.")
    posicion["deshacer"] = None
    if entrada["t"] == "rendirse":
        posicion["fin"] = {"ganadores": [otro for otro in range(len(asientos)) if otro != asiento]}
    elif entrada.get("ia", "") in (None, *NIVELES):
        posicion["asientos"] = [sentado.copy() for sentado in asientos]
        posicion["asientos"][asiento]["ia"] = entrada["ia"]
    else:
        raise MovimientoIlegal("Un relevo dice quién sigue: un nivel de la IA, o una persona.")
    return asiento
