"""How a match advances, one log entry at a time.

An entry is a move of the game, or one of the table's own, each with its "asiento":
- "rendirse": the match ends, and every other seat wins;
- "retirarse", with "ia": that person loses, and the AI plays on in the seat;
- "relevo", with "ia": the seat changes hands, to a level of the AI or to its person;
- "delegar", with "si" (1 or 0): whether other phones may make the seat's moves `por_encargo`.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple, TypedDict

from ..tipos import NIVELES, Calculo, Fin, Movimiento, MovimientoIlegal
from .formato import Asiento, Cabecera, Partida, PartidaIlegible, reglas_de

DE_LA_MESA = ("rendirse", "retirarse", "relevo", "delegar")

# A lead is news only if it had been held this many entries: some games swap it every turn.
_VENTAJA_FIRME = 10


class Posicion(TypedDict):
    """Everything that the first `n` entries of a log add up to."""

    n: int
    estado: Any
    asientos: list[Asiento]
    fin: Fin | None
    ultimo: int | None  # the seat whose person moved last, or whose phone has since taken the turn over
    rendido: int | None  # the seat whose giving up ended the match
    retirados: list[int]
    delegados: list[int]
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
        "estado": reglas_de(partida).inicial(partida["empieza"], **partida["opciones"]),
        "asientos": partida["asientos"],
        "fin": None,
        "ultimo": None,
        "rendido": None,
        "retirados": [],
        "delegados": [],
        "sorteos": 0,
        "deshacer": None,
        "lider": None,
        "lider_desde": 0,
    }


def turno(partida: Cabecera, posicion: Posicion) -> int | None:
    return None if posicion["fin"] else reglas_de(partida).turno(posicion["estado"])


def completar(partida: Cabecera, posicion: Posicion, m: Movimiento) -> Movimiento:
    """A legal move, with the dice or the deal that the seed holds for it. All chance is drawn here."""
    azar = _azar(partida, "azar", posicion["sorteos"])
    return reglas_de(partida).sortear(posicion["estado"], m, azar)


def por_encargo(partida: Cabecera, posicion: Posicion) -> Movimiento | None:
    """The move that any phone may make now for the seat to move."""
    if not posicion["delegados"] or turno(partida, posicion) not in posicion["delegados"]:
        return None
    return reglas_de(partida).por_encargo(posicion["estado"])


def decidir(partida: Cabecera, posicion: Posicion) -> Calculo[Movimiento]:
    """The move of the AI whose turn it is."""
    asiento = turno(partida, posicion)
    nivel = None if asiento is None else posicion["asientos"][asiento]["ia"]
    if nivel is None:
        raise ValueError("No le toca a la IA.")
    return reglas_de(partida).decidir(posicion["estado"], nivel, _azar(partida, "ia", posicion["n"]))


def avanzar(partida: Cabecera, antes: Posicion, entrada: Movimiento) -> Paso:
    """Raises MovimientoIlegal for anything that cannot come next."""
    asiento = turno(partida, antes)
    if asiento is None:
        raise MovimientoIlegal("La partida ya terminó.")
    despues = antes.copy()
    despues["n"] += 1
    if type(entrada) is dict and entrada.get("t") in DE_LA_MESA:
        asiento = _aplicar_de_la_mesa(partida, despues, entrada)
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
    juego, antes = reglas_de(partida), posicion["estado"]
    encargada = por_encargo(partida, posicion)
    estado = posicion["estado"] = juego.aplicar(antes, m)
    posicion["fin"] = juego.fin(estado)
    posicion["sorteos"] += m["t"] in juego.campos_de_azar
    if not posicion["asientos"][asiento]["ia"] and m != encargada:
        posicion["ultimo"] = asiento

    if posicion["fin"] or partida["modo"] == "linea" or juego.revela(antes, m, estado):
        posicion["deshacer"] = None
    elif posicion["asientos"][asiento]["ia"] is None and juego.automatica(antes) is None:
        posicion["deshacer"] = posicion["n"] - 1

    meritos = juego.meritos(estado)
    bandos = juego.bandos(estado)
    puntos = [sum(meritos[a] for a in bando) for bando in bandos]
    lider = bandos[puntos.index(max(puntos))][0]
    if puntos.count(max(puntos)) == 1 and lider != posicion["lider"]:
        posicion["lider"], posicion["lider_desde"] = lider, posicion["n"]


def _aplicar_de_la_mesa(partida: Cabecera, posicion: Posicion, entrada: Movimiento) -> int:
    asientos, asiento = range(len(posicion["asientos"])), entrada.get("asiento")
    if type(asiento) is not int or asiento not in asientos:
        raise MovimientoIlegal("Ese asiento no está en la mesa.")
    if asiento in posicion["retirados"] and not (entrada["t"] == "relevo" and entrada.get("ia")):
        raise MovimientoIlegal("Quien se retira ya no vuelve a esa partida.")
    posicion["deshacer"] = None
    if entrada["t"] == "rendirse":
        posicion["rendido"], posicion["fin"] = asiento, {"ganadores": [a for a in asientos if a != asiento]}
    elif entrada["t"] == "delegar":
        if type(entrada.get("si")) is not int or entrada["si"] not in (0, 1):
            raise MovimientoIlegal("«delegar» lleva «si», que es 1 o 0.")
        posicion["delegados"] = [a for a in posicion["delegados"] if a != asiento] + [asiento] * entrada["si"]
    elif entrada.get("ia", "") in (None, *NIVELES):
        posicion["asientos"] = [sentado.copy() for sentado in posicion["asientos"]]
        posicion["asientos"][asiento]["ia"] = entrada["ia"]
        if entrada["t"] == "retirarse":
            _retirar(partida, posicion, asiento)
        elif entrada["ia"] or asiento == turno(partida, posicion):
            posicion["ultimo"] = asiento
    else:
        raise MovimientoIlegal("Un relevo dice quién sigue: un nivel de la IA, o una persona.")
    return asiento


def _retirar(partida: Cabecera, posicion: Posicion, asiento: int) -> None:
    personas = [a for a, sentado in enumerate(partida["asientos"]) if not sentado["ia"]]
    if len(partida["asientos"]) < 3 or asiento not in personas or not posicion["asientos"][asiento]["ia"]:
        raise MovimientoIlegal("Se retira una persona, de una mesa de tres o más, y sigue la IA.")
    retirados = posicion["retirados"] = [*posicion["retirados"], asiento]
    if len(retirados) < len(personas):
        return
    # Nobody is left to play for, so it goes to whoever leads among those that did not give up first.
    juego, estado = reglas_de(partida), posicion["estado"]
    meritos, bandos = juego.meritos(estado), juego.bandos(estado)
    ganador = max(
        bandos,
        key=lambda b: (not set(b) & set(retirados), asiento not in b, sum(meritos[a] for a in b)),
    )
    posicion["rendido"], posicion["fin"] = asiento, {"ganadores": ganador}
