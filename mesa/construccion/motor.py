"""The engine's files: the Pyodide runtime, its pruned library and the compiled rules."""

from __future__ import annotations

import gzip
import json
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from . import nodo
from .fuentes import AQUI, REGLAS, Archivos, ErrorDeConstruccion, en_cache, huella, leer

# pyodide-build's compiler and what it imports, all pure Python.
_COMPILADOR = ("pyodide_build", "packaging", "rich")


def runtime() -> Archivos:
    carpeta = nodo.paquetes() / "pyodide"
    return {n: (carpeta / n).read_bytes() for n in ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm")}


def candado() -> Any:
    """All that Pyodide needs of its lock file, since it will load no package."""
    return json.loads((nodo.paquetes() / "pyodide" / "pyodide-lock.json").read_bytes())["info"]


def paquetes_de_python() -> Archivos:
    """Each a zip without compression, gzipped whole: smaller than a plain zip, and faster to import."""
    guiones = [(AQUI / nombre).read_bytes() for nombre in ("en_pyodide.py", "compilar.mjs", "motor.py")]
    carpeta = en_cache(f"python-{huella(leer(REGLAS), nodo.manifiestos(), *guiones)}", _compilar)
    return {Path(nombre).stem: contenido for nombre, contenido in leer(carpeta).items()}


def _compilar(salida: Path) -> None:
    print("Compilando las reglas para Pyodide…", file=sys.stderr)
    montajes = {f"/herramientas/{nombre}": _carpeta_de(nombre) for nombre in _COMPILADOR}
    montajes |= {"/fuente/reglas": REGLAS, "/salida": salida}
    nodo.guion("compilar.mjs", "Las reglas no compilan en Pyodide.", montajes=montajes)
    for ruta in salida.glob("*.zip"):
        ruta.write_bytes(gzip.compress(ruta.read_bytes(), mtime=0))


def _carpeta_de(paquete: str) -> Path:
    ficha = find_spec(paquete)
    if ficha is None or ficha.origin is None:
        raise ErrorDeConstruccion(f"Falta el paquete {paquete}. Instálalo con: uv sync")
    return Path(ficha.origin).parent
