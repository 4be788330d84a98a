"""The worker's one door into Python: jobs in JSON, run a slice at a time.

The job "partida.abrir" is the function `abrir` of `reglas.partida.servicio`.
"""

from __future__ import annotations

import json
from collections.abc import Generator
from importlib import import_module
from typing import Any

from .tipos import Calculo

_en_curso: dict[int, Calculo[Any]] = {}


def encargar(numero: int, nombre: str, argumentos: str) -> None:
    _en_curso[numero] = _trabajo(nombre, argumentos)


def avanzar(numero: int) -> int | str:
    """One slice. Returns what the job yielded or, once it is over, its answer."""
    try:
        return next(_en_curso[numero])
    except StopIteration as final:
        respuesta = {"valor": final.value}
    except Exception as error:
        respuesta = {"error": type(error).__name__, "mensaje": str(error), "donde": _donde(error)}
    soltar(numero)
    return json.dumps(respuesta, separators=(",", ":"))


def soltar(numero: int) -> None:
    _en_curso.pop(numero, None)


def montar(archivo: str) -> None:
    """Let `reglas` import from one more archive: a game's, or the coach's."""
    import_module("reglas").__path__.append(f"{archivo}/reglas")


def _trabajo(nombre: str, argumentos: str) -> Calculo[Any]:
    paquete, funcion = nombre.split(".")
    valor = getattr(import_module(f"reglas.{paquete}.servicio"), funcion)(**json.loads(argumentos))
    return (yield from valor) if isinstance(valor, Generator) else valor


def _donde(error: Exception) -> str:
    rastro = error.__traceback__
    while rastro and rastro.tb_next:
        rastro = rastro.tb_next
    return f"{rastro.tb_frame.f_code.co_filename}:{rastro.tb_lineno}" if rastro else ""
