"""A match's header: how one is made, and how one is checked. docs/guardado.md describes it."""

from __future__ import annotations

from typing import Any, TypedDict, cast

from ..juego import Juego
from ..munecos import MUNECOS
from ..registro import JUEGOS
from ..tipos import NIVELES, Fin, Movimiento, Nivel, Opciones

FORMATO = 2
MODOS = ("ia", "local", "linea")
MAX_JUGADAS = 50_000
_MAX_NOMBRE = 240  # code points: twenty emoji can take that many
_MAX_APUESTA = 240


class PartidaIlegible(ValueError):
    """A saved or received match that cannot be opened; the message says why, in the players' words."""


class Asiento(TypedDict):
    nombre: str
    muneco: str
    color: str
    ia: Nivel | None
    persona: str | None  # "el", "ella" or a friend's id; None for a guest or an AI


class Linea(TypedDict):
    grupo: str  # the pairing or the room that the match belongs to
    ronda: int  # higher than that of the match which it follows
    escritores: list[str]  # the phone that writes each seat, until a `relevo` names another


class Apuesta(TypedDict):
    id: str  # the matches of one series share it
    texto: str
    victorias: int  # that win the series


class Cabecera(TypedDict):
    """What is fixed when a match begins. It is never rewritten, so it may lack a newer option."""

    formato: int
    id: str
    juego: str
    reglas: int
    modo: str
    opciones: Opciones
    semilla: str  # an integer as text, since JavaScript would round a long one
    empieza: int
    asientos: list[Asiento]
    linea: Linea | None
    apuesta: Apuesta | None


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


def reglas_de(partida: Cabecera) -> Juego[Any, Any]:
    """The match's game, as it was when the match began."""
    return JUEGOS[partida["juego"]].segun(partida["reglas"])


def crear(
    id: str,
    juego: str,
    modo: str,
    opciones: Opciones,
    semilla: str,
    asientos: list[Asiento],
    empieza: int | None = None,
    linea: Linea | None = None,
    apuesta: Apuesta | None = None,
) -> Cabecera:
    """A new header, under today's rules. Who starts is drawn from the seed, unless it is given."""
    cabecera: Cabecera = {
        "formato": FORMATO,
        "id": id,
        "juego": juego,
        "reglas": JUEGOS[juego].version if juego in JUEGOS else 0,
        "modo": modo,
        "opciones": opciones,
        "semilla": semilla,
        "empieza": _revolver(f"{semilla}:empieza") % max(len(asientos), 1) if empieza is None else empieza,
        "asientos": asientos,
        "linea": linea,
        "apuesta": apuesta,
    }
    cabecera["opciones"] = comprobar({**cabecera, "jugadas": []})["opciones"]
    return cabecera


def comprobar(datos: Any) -> Partida:
    """`datos` with every option filled in, if it is a match. Its moves are checked as they are replayed."""
    if type(datos) is not dict or type(datos.get("formato")) is not int:
        raise PartidaIlegible("No tiene la forma de una partida.")
    if datos["formato"] > FORMATO:
        raise PartidaIlegible("Es de una versión más nueva de La Mesa.")
    for campo, tipo in _TIPOS.items():
        if type(datos.get(campo)) is not tipo:
            raise PartidaIlegible(f"Le falta «{campo}», o viene dañado.")
    if datos["juego"] not in JUEGOS:
        raise PartidaIlegible(f"Esta mesa no tiene el juego «{datos['juego'][:40]}».")
    if datos["reglas"] > JUEGOS[datos["juego"]].version:
        raise PartidaIlegible("Se jugó con reglas de una versión más nueva de La Mesa.")
    if datos["modo"] not in MODOS:
        raise PartidaIlegible(f"«{datos['modo'][:40]}» no es un modo de juego.")
    if len(datos["jugadas"]) > MAX_JUGADAS:
        raise PartidaIlegible(f"Tiene más de {MAX_JUGADAS} jugadas.")
    try:
        juego = reglas_de(cast("Cabecera", datos))
        opciones = juego.completar_opciones(datos["opciones"])
        inicial = juego.inicial(datos["empieza"], **opciones)
    except ValueError as error:
        raise PartidaIlegible(str(error)) from error
    if len(datos["asientos"]) != len(juego.puntos(inicial)):
        raise PartidaIlegible("Sus asientos no son los del juego.")
    if datos["modo"] == "local" and juego.ficha["secretos"]:
        raise PartidaIlegible(juego.ficha["secretos"])
    for asiento in datos["asientos"]:
        _comprobar_asiento(asiento)
    linea, apuesta = datos.get("linea"), datos.get("apuesta")
    if linea is not None and not _es_linea(linea, len(datos["asientos"])):
        raise PartidaIlegible("No dice bien de qué celulares es.")
    if apuesta is not None and not _es_apuesta(apuesta):
        raise PartidaIlegible("Su apuesta viene dañada.")
    return cast("Partida", {**datos, "opciones": opciones, "linea": linea, "apuesta": apuesta})


def _comprobar_asiento(asiento: Any) -> None:
    """A stranger may have written it, and the page puts a colour in a style and a doll in a URL."""
    if not _tiene(asiento, nombre=str, muneco=str, color=str) or asiento.get("ia", "") not in (
        None,
        *NIVELES,
    ):
        raise PartidaIlegible("Sus asientos no son los del juego.")
    color = asiento["color"]
    if len(color) != 7 or color[0] != "#" or color[1:].lower().strip("0123456789abcdef"):
        raise PartidaIlegible(f"«{color[:40]}» no es un color.")
    if asiento["muneco"] not in MUNECOS:
        raise PartidaIlegible(f"Esta mesa no tiene el muñeco «{asiento['muneco'][:40]}».")
    if len(asiento["nombre"]) > _MAX_NOMBRE:
        raise PartidaIlegible("Trae un nombre demasiado largo.")


def _es_linea(linea: Any, asientos: int) -> bool:
    return _tiene(linea, grupo=str, ronda=int, escritores=list) and len(linea["escritores"]) == asientos


def _es_apuesta(apuesta: Any) -> bool:
    return _tiene(apuesta, id=str, texto=str, victorias=int) and len(apuesta["texto"]) <= _MAX_APUESTA


def _tiene(datos: Any, **tipos: type) -> bool:
    return type(datos) is dict and all(type(datos.get(campo)) is tipo for campo, tipo in tipos.items())


def _revolver(texto: str) -> int:
    """FNV-1a, less its low bits, which merely follow the text's."""
    suma = 0x811C9DC5
    for letra in texto:
        suma = (suma ^ ord(letra)) * 0x01000193 & 0xFFFFFFFF
    return suma >> 12
