"""A whole match as text for a link's fragment: base64url of a CRC-32 and the deflated JSON."""

from __future__ import annotations

import json
import zlib
from binascii import a2b_base64, b2a_base64
from itertools import takewhile
from typing import Any, NoReturn, TypedDict

from ..partida import Partida, PartidaIlegible
from ..partida.marcha import DE_LA_MESA
from ..registro import JUEGOS

MAX_BYTES = 1_000_000
_CRUDO = -15  # deflate with no header, so that the CRC alone guards every byte

_DANADO = "El enlace llegó cortado o cambiado. Pide que te lo manden otra vez, completo."
_ENORME = "Ese enlace trae más de 1 MB, y ninguna partida pesa tanto."


class Vivida(TypedDict):
    """A match, and the seat from which it is watched; None for a spectator."""

    partida: Partida
    yo: int | None


def empacar(partida: Partida, yo: int | None) -> str:
    texto = json.dumps({"partida": _anonima(partida), "yo": yo}, separators=(",", ":")).encode()
    if len(texto) > MAX_BYTES:
        raise PartidaIlegible("Esta partida pesa más de 1 MB y no cabe en un enlace.")
    compresor = zlib.compressobj(9, zlib.DEFLATED, _CRUDO)
    cuerpo = compresor.compress(texto) + compresor.flush()
    return _a_texto(_firma(cuerpo) + cuerpo)


def desempacar(codigo: str) -> Vivida:
    """What `empacar` was given. The match is still to be checked against its game's rules."""
    if len(codigo) > 2 * MAX_BYTES:
        raise PartidaIlegible(_ENORME)
    # A chat may take the full stop or the bracket that follows a link as part of it.
    codigo = "".join(takewhile(lambda letra: letra in "-_" or (letra.isascii() and letra.isalnum()), codigo))
    try:
        crudo = a2b_base64(codigo.replace("-", "+").replace("_", "/") + "==")
        if _a_texto(crudo) != codigo or crudo[:4] != _firma(crudo[4:]):
            raise PartidaIlegible(_DANADO)
        texto = zlib.decompressobj(_CRUDO).decompress(crudo[4:], MAX_BYTES + 1)
        if len(texto) > MAX_BYTES:
            raise PartidaIlegible(_ENORME)
        datos = json.loads(texto.decode(), parse_float=_no_es_entero, parse_constant=_no_es_entero)
    except PartidaIlegible:
        raise
    except (ValueError, zlib.error, RecursionError) as error:
        raise PartidaIlegible(_DANADO) from error
    if not _es_vivida(datos):
        raise PartidaIlegible("Ese enlace no trae una partida de La Mesa.")
    if datos["partida"]["juego"] not in JUEGOS:
        raise PartidaIlegible("Es una partida de un juego que esta mesa no tiene.")
    return {"partida": _anonima(datos["partida"]), "yo": datos["yo"]}


def _firma(cuerpo: bytes) -> bytes:
    return zlib.crc32(cuerpo).to_bytes(4, "big")


def _a_texto(crudo: bytes) -> str:
    return b2a_base64(crudo, newline=False).decode().rstrip("=").replace("+", "-").replace("/", "_")


def _no_es_entero(texto: str) -> NoReturn:
    """A match holds only whole numbers, and the page could not even read NaN or Infinity."""
    raise PartidaIlegible(f"Ese enlace trae «{texto[:20]}» donde solo caben números enteros.")


def _es_vivida(datos: Any) -> bool:
    partida = datos.get("partida") if type(datos) is dict else None
    if type(partida) is not dict or type(partida.get("juego")) is not str:
        return False
    asientos, yo = partida.get("asientos"), datos.get("yo", "")
    if type(asientos) is not list or any(type(asiento) is not dict for asiento in asientos):
        return False
    return yo is None or (type(yo) is int and 0 <= yo < len(asientos))


def _anonima(partida: Any) -> Any:
    """Less what ties it to a pairing, a room or a phone."""
    asientos = [{**asiento, "persona": None} for asiento in partida["asientos"]]
    jugadas = partida.get("jugadas")
    if type(jugadas) is list:
        jugadas = [_sin_firma(entrada) for entrada in jugadas]
    return {**partida, "asientos": asientos, "jugadas": jugadas, "linea": None, "apuesta": None}


def _sin_firma(entrada: Any) -> Any:
    if type(entrada) is not dict or entrada.get("t") not in DE_LA_MESA:
        return entrada
    return {campo: valor for campo, valor in entrada.items() if campo in ("t", "asiento", "ia", "si")}
