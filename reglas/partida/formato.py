"""The saved form of a match. docs/guardado.md describes it."""

from __future__ import annotations

from typing import Any, TypedDict, cast

from ..registro import JUEGOS
from ..tipos import NIVELES, Fin, Movimiento, Nivel, Opciones

FORMATO = 1
MODOS = ("ia", "local", "linea")
MAX_JUGADAS = 50_000


class PartidaIlegible(ValueError):
    """A saved or received match that cannot be opened; the message says why, in the players' words."""


class Asiento(TypedDict):
    nombre: str
    muneco: str
    color: str
    ia: Nivel | None


class Cabecera(TypedDict):
    """What is fixed when a match begins."""

    formato: int
    id: str
    juego: str
    reglas: int
    modo: str
    opciones: Opciones
    semilla: str  # an integer as text, since JavaScript would round a long one
    empieza: int
    asientos: list[Asiento]


class Partida(Cabecera):
    jugadas: list[Movimiento]
    fin: Fin | None


_TIPOS = {
    "id": str,
    "juego": str,
    "reglas": int,
    "modo": str,
    "opciones": dict,
    "semilla": str,
    "empieza": int,
    "asientos": list,
    "jugadas": list,
}


def comprobar(datos: Any) -> Partida:
    """`datos`, if it has the shape of a match. Its moves are checked as they are replayed."""
    if type(datos) is not dict or type(datos.get("formato")) is not int:
        raise PartidaIlegible("No tiene la forma de una partida.")
    if datos["formato"] > FORMATO:
        raise PartidaIlegible("Es de una versión más nueva de La Mesa.")
    for campo, tipo in _TIPOS.items():
        if type(datos.get(campo)) is not tipo:
            raise PartidaIlegible(f"Le falta «{campo}», o viene dañado.")
    if datos["juego"] not in JUEGOS:
        raise PartidaIlegible(f"Esta mesa no tiene el juego «{datos['juego'][:40]}».")
    juego = JUEGOS[datos["juego"]]
    if datos["reglas"] > juego.version:
        raise PartidaIlegible("Se jugó con reglas de una versión más nueva de La Mesa.")
    if datos["modo"] not in MODOS:
        raise PartidaIlegible(f"«{datos['modo'][:40]}» no es un modo de juego.")
    if len(datos["jugadas"]) > MAX_JUGADAS:
        raise PartidaIlegible(f"Tiene más de {MAX_JUGADAS} jugadas.")
    try:
        inicial = juego.inicial(datos["empieza"], **juego.completar_opciones(datos["opciones"]))
    except ValueError as error:
        raise PartidaIlegible(str(error)) from error
    if len(datos["asientos"]) != len(juego.puntos(inicial)) or not all(map(_es_asiento, datos["asientos"])):
        raise PartidaIlegible("Sus asientos no son los del juego.")
    return cast("Partida", datos)


def _es_asiento(asiento: Any) -> bool:
    return (
        type(asiento) is dict
        and all(type(asiento.get(campo)) is str for campo in ("nombre", "muneco", "color"))
        and asiento.get("ia", "") in (None, *NIVELES)
    )
