"""Takes out of Pyodide's runtime the exports that nothing names.

It exports some 9,700 symbols for native packages to link against, and every start wraps and indexes each.
The site loads no such package.
"""

from __future__ import annotations

import re
from collections import Counter
from io import BytesIO

from leb128 import u as leb128

_PALABRA = re.compile(r"[\w$]+")
_ALIAS = re.compile(r'var (\w+)=Module\["\1"\]=(?:wasmExports\["\w+"\]|\d+);')
_LARGO_DE_CABECERA = 8
_IMPORTES, _EXPORTES = b"\x02", b"\x07"


def podar_guion(guion: str, usuario: str) -> str:
    """Less each alias that only its own declaration names. `usuario` is our script that calls the runtime."""
    veces = Counter(_PALABRA.findall(f"{guion} {usuario}"))
    return _ALIAS.sub(lambda alias: alias[0] if veces[alias[1]] > 2 else "", guion)


def podar_binario(binario: bytes, guion: str) -> bytes:
    """Less each export that the script does not name and the binary does not import back. No code changes."""
    nombrados = {palabra.encode() for palabra in _PALABRA.findall(guion)}
    lector, importes = BytesIO(binario), b""
    podado = [lector.read(_LARGO_DE_CABECERA)]
    while seccion := lector.read(1):
        contenido = _leer(lector)
        if seccion == _IMPORTES:
            importes = contenido
        elif seccion == _EXPORTES:
            quedan = [
                _con_largo(nombre) + destino
                for nombre, destino in _exportes(BytesIO(contenido))
                if nombre in nombrados or _con_largo(nombre) in importes
            ]
            contenido = b"".join([leb128.encode(len(quedan)), *quedan])
        podado += [seccion, _con_largo(contenido)]
    return b"".join(podado)


def _exportes(lector: BytesIO) -> list[tuple[bytes, bytes]]:
    """Each one's name, and its kind and index."""
    return [(_leer(lector), lector.read(1) + leb128.encode(_numero(lector))) for _ in range(_numero(lector))]


def _numero(lector: BytesIO) -> int:
    return leb128.decode_reader(lector)[0]


def _leer(lector: BytesIO) -> bytes:
    return lector.read(_numero(lector))


def _con_largo(datos: bytes) -> bytes:
    return bytes(leb128.encode(len(datos))) + datos
