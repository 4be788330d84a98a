"""Runs inside Pyodide: finds the standard library that the rules use, and compiles both into /salida."""

import sys
import zipfile
from importlib import import_module
from pathlib import Path
from random import Random

FUENTE = Path("/fuente")
SALIDA = Path("/salida")
BIBLIOTECA = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
# Imported only when they are first needed, which playing a few moves may not bring about.
TARDIOS = ("encodings.cp437", "encodings.utf_8")


def ejercitar() -> None:
    for ruta in sorted(FUENTE.glob("reglas/**/*.py")):
        import_module(".".join(ruta.relative_to(FUENTE).with_suffix("").parts).removesuffix(".__init__"))
    for juego in import_module("reglas").JUEGOS.values():
        estado, azar = juego.inicial(), Random("una semilla de texto")
        for nivel in ("facil", "normal", "dificil"):
            estado = juego.aplicar(estado, juego.sortear(estado, juego.ia(estado, nivel, azar), azar))
    for nombre in TARDIOS:
        import_module(nombre)


def biblioteca_usada() -> dict[str, bytes]:
    rutas = {str(getattr(modulo, "__file__", "")) for modulo in list(sys.modules.values())}
    with zipfile.ZipFile(BIBLIOTECA) as entera:
        return {n: entera.read(n) for n in entera.namelist() if f"{BIBLIOTECA}/{n}" in rutas}


def paquetes_de_reglas() -> dict[str, dict[str, bytes]]:
    """The core, and one archive for each folder that the page fetches only when it needs it."""
    paquetes: dict[str, dict[str, bytes]] = {}
    for ruta in sorted(FUENTE.glob("reglas/**/*")):
        partes = ruta.relative_to(FUENTE).parts
        if ruta.is_file() and "__pycache__" not in partes and ruta.name != "py.typed":
            paquete = "nucleo" if len(partes) == 2 or partes[1] == "partida" else partes[1]
            paquetes.setdefault(paquete, {})["/".join(partes)] = ruta.read_bytes()
    return paquetes


def compilar(nombre: str, archivos: dict[str, bytes]) -> None:
    from pyodide_build._py_compile import _py_compile_archive

    ruta = Path("/tmp") / f"{nombre}.zip"
    with zipfile.ZipFile(ruta, "w") as fuente:
        for archivo, contenido in archivos.items():
            fuente.writestr(archivo, contenido)
    _py_compile_archive(ruta, keep=False, verbose=False, compression_level=0)
    with zipfile.ZipFile(ruta) as compilado, zipfile.ZipFile(SALIDA / ruta.name, "w") as sin_fechas:
        for archivo in sorted(compilado.namelist()):
            sin_fechas.writestr(zipfile.ZipInfo(archivo), compilado.read(archivo))


if __name__ == "__main__":
    sys.path[:0] = [str(FUENTE), "/herramientas"]
    ejercitar()
    for nombre, archivos in {"biblioteca": biblioteca_usada(), **paquetes_de_reglas()}.items():
        compilar(nombre, archivos)
