"""Runs inside Pyodide: finds the standard library that the rules use, and compiles both into /salida.

Whatever is imported before the trace is taken goes to every phone, so the tools are imported after it.
"""

import os
import sys
from importlib import import_module
from random import Random

FUENTE = "/fuente"
BIBLIOTECA = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"


def construir(_: str) -> str:
    sys.path[:0] = [FUENTE, "/herramientas"]
    paquetes = _paquetes_de_reglas()
    _ejercitar([archivo for archivos in paquetes.values() for archivo in archivos])
    # Frozen modules name a file too, but come inside the interpreter.
    usados = {modulo.__spec__.origin for modulo in list(sys.modules.values()) if modulo.__spec__}

    import zipfile

    with zipfile.ZipFile(BIBLIOTECA) as entera:
        paquetes["biblioteca"] = {
            n: entera.read(n) for n in entera.namelist() if f"{BIBLIOTECA}/{n}" in usados
        }
    for nombre, archivos in paquetes.items():
        _compilar(nombre, archivos)
    return "null"


def _paquetes_de_reglas() -> dict[str, dict[str, bytes]]:
    """The core, and one archive for each folder that the page fetches only when it needs it."""
    paquetes: dict[str, dict[str, bytes]] = {}
    for carpeta, _, nombres in sorted(os.walk(f"{FUENTE}/reglas")):
        for nombre in sorted(nombres):
            partes = [*carpeta.removeprefix(f"{FUENTE}/").split("/"), nombre]
            if "__pycache__" not in partes and nombre != "py.typed" and not nombre.startswith("."):
                paquete = "nucleo" if len(partes) == 2 or partes[1] == "partida" else partes[1]
                with open(f"{carpeta}/{nombre}", "rb") as archivo:  # noqa: PTH123
                    paquetes.setdefault(paquete, {})["/".join(partes)] = archivo.read()
    return paquetes


def _ejercitar(archivos: list[str]) -> None:
    for archivo in archivos:
        if archivo.endswith(".py"):
            import_module(archivo.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    for juego in import_module("reglas").JUEGOS.values():
        estado, azar = juego.inicial(), Random("una semilla de texto")
        for nivel in ("facil", "normal", "dificil"):
            estado = juego.aplicar(estado, juego.sortear(estado, juego.ia(estado, nivel, azar), azar))


def _compilar(nombre: str, archivos: dict[str, bytes]) -> None:
    from pathlib import Path
    from zipfile import ZipFile, ZipInfo

    from pyodide_build._py_compile import _py_compile_archive

    ruta = Path("/tmp") / f"{nombre}.zip"
    with ZipFile(ruta, "w") as fuente:
        for archivo, contenido in archivos.items():
            fuente.writestr(archivo, contenido)
    _py_compile_archive(ruta, keep=False, verbose=False, compression_level=0)
    with ZipFile(ruta) as compilado, ZipFile(f"/salida/{ruta.name}", "w") as sin_fechas:
        for archivo in sorted(compilado.namelist()):
            sin_fechas.writestr(ZipInfo(archivo), compilado.read(archivo))
