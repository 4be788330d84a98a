"""The worker's one door into Python: jobs in JSON, run a slice at a time. Only text crosses it.

The job "partida.abrir" is the function `abrir` of `reglas.partida.servicio`.
"""

from __future__ import annotations

import gc
import json
from collections.abc import Generator
from importlib import import_module
from typing import Any

from .tipos import Calculo

# What has loaded by now lives as long as the worker, and would only lengthen the collector's pauses.
gc.freeze()

_en_curso: dict[str, Calculo[Any]] = {}


def encargar(encargo: str) -> str:
    """`encargo`: the job's number, its name and its keyword arguments in JSON, with a space between."""
    numero, nombre, argumentos = encargo.split(" ", 2)
    _en_curso[numero] = _trabajo(nombre, argumentos)
    return ""


def avanzar(numero: str) -> str:
    """One slice. Returns what the job yielded or, once it is over, its answer as a JSON object."""
    try:
        try:
            return str(next(_en_curso[numero]))
        except StopIteration as final:
            # The page could not read a NaN, so one is this job's error.
            respuesta = json.dumps({"valor": final.value}, separators=(",", ":"), allow_nan=False)
    except Exception as error:
        respuesta = json.dumps({"error": type(error).__name__, "mensaje": str(error), "donde": _donde(error)})
    soltar(numero)
    return respuesta


def soltar(numero: str) -> str:
    _en_curso.pop(numero, None)
    return ""


def montar(archivo: str) -> str:
    """Let `reglas` import from one more archive: a game's, or the coach's."""
    import_module("reglas").__path__.append(f"{archivo}/reglas")
    return ""


def _trabajo(nombre: str, argumentos: str) -> Calculo[Any]:
    paquete, funcion = nombre.split(".")
    valor = getattr(import_module(f"reglas.{paquete}.servicio"), funcion)(**json.loads(argumentos))
    return (yield from valor) if isinstance(valor, Generator) else valor


def _donde(error: Exception) -> str:
    rastro = error.__traceback__
    while rastro and rastro.tb_next:
        rastro = rastro.tb_next
    return f"{rastro.tb_frame.f_code.co_filename}:{rastro.tb_lineno}" if rastro else ""
