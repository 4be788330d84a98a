"""A whole match as text for a link's fragment: base64url of a CRC-32 and the deflated JSON."""

from __future__ import annotations

import json
import zlib
from binascii import a2b_base64, b2a_base64
from typing import Any, TypedDict

from ..munecos import MUNECOS
from ..partida import Partida, PartidaIlegible
from ..registro import JUEGOS

MAX_BYTES = 1_000_000
_MAX_NOMBRE = 200  # code points: twenty emoji can take that many
_CRUDO = -15  # deflate with no header, so that the CRC alone guards every byte

_DANADO = "El enlace llegó cortado o cambiado. Pide que te lo manden otra vez, completo."
_ENORME = "Ese enlace trae más de 1 MB, y ninguna partida pesa tanto."


class Vivida(TypedDict):
    """A match, and the seat from which it is watched; None for a spectator."""

    partida: Partida
    yo: int | None


def empacar(partida: Partida, yo: int | None) -> str:
    texto = json.dumps({"partida": partida, "yo": yo}, separators=(",", ":")).encode()
    if len(texto) > MAX_BYTES:
        raise PartidaIlegible("Esta partida pesa más de 1 MB y no cabe en un enlace.")
    compresor = zlib.compressobj(9, zlib.DEFLATED, _CRUDO)
    cuerpo = compresor.compress(texto) + compresor.flush()
    return _a_texto(_firma(cuerpo) + cuerpo)


def desempacar(codigo: str) -> Vivida:
    """What `empacar` was given. The match is still to be checked against its game's rules."""
    if len(codigo) > 2 * MAX_BYTES:
        raise PartidaIlegible(_ENORME)
    try:
        crudo = a2b_base64(codigo.replace("-", "+").replace("_", "/") + "==")
        if _a_texto(crudo) != codigo or crudo[:4] != _firma(crudo[4:]):
            raise PartidaIlegible(_DANADO)
        texto = zlib.decompressobj(_CRUDO).decompress(crudo[4:], MAX_BYTES + 1)
        if len(texto) > MAX_BYTES:
            raise PartidaIlegible(_ENORME)
        datos = json.loads(texto.decode())
    except PartidaIlegible:
        raise
    except (ValueError, zlib.error, RecursionError) as error:
        raise PartidaIlegible(_DANADO) from error
    if not _es_vivida(datos):
        raise PartidaIlegible("Ese enlace no trae una partida de La Mesa.")
    if datos["partida"]["juego"] not in JUEGOS:
        raise PartidaIlegible("Es una partida de un juego que esta mesa no tiene.")
    return {"partida": datos["partida"], "yo": datos["yo"]}


def _firma(cuerpo: bytes) -> bytes:
    return zlib.crc32(cuerpo).to_bytes(4, "big")


def _a_texto(crudo: bytes) -> str:
    return b2a_base64(crudo, newline=False).decode().rstrip("=").replace("+", "-").replace("/", "_")


def _es_vivida(datos: Any) -> bool:
    partida = datos.get("partida") if type(datos) is dict else None
    if type(partida) is not dict or type(partida.get("juego")) is not str:
        return False
    asientos, yo, fin = partida.get("asientos"), datos.get("yo", ""), partida.get("fin", "")
    if (
        type(asientos) is not list
        or type(partida.get("jugadas")) is not list
        or not all(map(_es_sano, asientos))
    ):
        return False
    ganadores = [] if fin is None else fin.get("ganadores") if type(fin) is dict else None
    if type(ganadores) is not list:
        return False
    nombrados = ganadores if yo is None else [*ganadores, yo]
    return all(type(asiento) is int and 0 <= asiento < len(asientos) for asiento in nombrados)


def _es_sano(asiento: Any) -> bool:
    """A stranger may have written the link, and the page puts a colour in a style and a doll in a URL."""
    if type(asiento) is not dict:
        return False
    nombre, muneco, color = asiento.get("nombre"), asiento.get("muneco"), asiento.get("color")
    if type(nombre) is not str or type(muneco) is not str or type(color) is not str:
        return False
    es_color = len(color) == 7 and color[0] == "#" and not color[1:].lower().strip("0123456789abcdef")
    return es_color and muneco in MUNECOS and len(nombre) <= _MAX_NOMBRE
