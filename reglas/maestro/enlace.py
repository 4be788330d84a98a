"""A whole match as text for a link's fragment: base64url of a CRC-32 and the deflated JSON."""

from __future__ import annotations

import json
import zlib
from binascii import a2b_base64, b2a_base64
from typing import Any

from ..munecos import MUNECOS
from ..partida import Asiento, Partida, PartidaIlegible

MAX_BYTES = 1_000_000
_MAX_NOMBRE = 200  # code points: twenty emoji can take that many
_CRUDO = -15  # deflate with no header, so that the CRC alone guards every byte

_DANADO = "El enlace llegó cortado o cambiado. Pide que te lo manden otra vez, completo."
_ENORME = "Ese enlace trae más de 1 MB, y ninguna partida pesa tanto."


def empacar(partida: Partida) -> str:
    """Only the match itself travels: nothing that a phone saved beside it, such as a player's notes."""
    datos: dict[str, Any] = {
        campo: valor for campo, valor in partida.items() if campo in Partida.__annotations__
    }
    texto = json.dumps(datos, separators=(",", ":")).encode()
    if len(texto) > MAX_BYTES:
        raise PartidaIlegible("Esta partida pesa más de 1 MB y no cabe en un enlace.")
    compresor = zlib.compressobj(9, zlib.DEFLATED, _CRUDO)
    cuerpo = compresor.compress(texto) + compresor.flush()
    return _a_texto(_firma(cuerpo) + cuerpo)


def desempacar(codigo: str) -> Any:
    """The match that `empacar` was given, still to be checked against its game's rules."""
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
    asientos = datos.get("asientos") if type(datos) is dict else None
    if type(asientos) is not list or type(datos.get("juego")) is not str or not all(map(_es_sano, asientos)):
        raise PartidaIlegible("Ese enlace no trae una partida de La Mesa.")
    return datos


def _firma(cuerpo: bytes) -> bytes:
    return zlib.crc32(cuerpo).to_bytes(4, "big")


def _a_texto(crudo: bytes) -> str:
    return b2a_base64(crudo, newline=False).decode().rstrip("=").replace("+", "-").replace("/", "_")


def _es_sano(asiento: Asiento) -> bool:
    """A stranger may have written the link, and the page puts a colour in a style and a doll in a URL."""
    if type(asiento) is not dict:
        return False
    nombre, muneco, color = asiento.get("nombre"), asiento.get("muneco"), asiento.get("color")
    if type(nombre) is not str or type(muneco) is not str or type(color) is not str:
        return False
    es_color = len(color) == 7 and color[0] == "#" and not color[1:].lower().strip("0123456789abcdef")
    return es_color and muneco in MUNECOS and len(nombre) <= _MAX_NOMBRE
