"""The engine's files: the Pyodide runtime, its pruned library and the compiled rules."""

from __future__ import annotations

import gzip
import sys
from importlib.util import find_spec
from pathlib import Path

from . import nodo
from .fuentes import AQUI, REGLAS, WEB, Archivos, ErrorDeConstruccion, en_cache, huella, leer

# pyodide-build's compiler and what it imports, all pure Python.
_COMPILADOR = ("pyodide_build", "packaging", "rich")
_INTERPRETE = WEB / "motor" / "interprete.js"


def de_pyodide(nombre: str) -> bytes:
    return (nodo.paquetes() / "pyodide" / nombre).read_bytes()


def paquetes_de_python() -> Archivos:
    """Each a zip without compression, gzipped whole: smaller than a plain zip, and faster to import."""
    guiones = [(AQUI / nombre).read_bytes() for nombre in ("en_pyodide.py", "compilar.mjs", "motor.py")]
    guiones.append(_INTERPRETE.read_bytes())
    carpeta = en_cache(f"python-{huella(leer(REGLAS), nodo.manifiestos(), *guiones)}", _compilar)
    return {Path(nombre).stem: contenido for nombre, contenido in leer(carpeta).items()}


def _compilar(salida: Path) -> None:
    print("Compilando las reglas para Pyodide…", file=sys.stderr)
    montajes = {f"/herramientas/{nombre}": _carpeta_de(nombre) for nombre in _COMPILADOR}
    montajes |= {"/fuente/reglas": REGLAS, "/salida": salida}
    nodo.guion(
        "compilar.mjs",
        "No se pudieron compilar las reglas en Pyodide.",
        montajes=montajes,
        interprete=_INTERPRETE,
    )
    for ruta in salida.glob("*.zip"):
        ruta.write_bytes(gzip.compress(ruta.read_bytes(), mtime=0))


def _carpeta_de(paquete: str) -> Path:
    ficha = find_spec(paquete)
    if ficha is None or ficha.origin is None:
        raise ErrorDeConstruccion(f"Falta el paquete {paquete}. Instálalo con: uv sync")
    return Path(ficha.origin).parent
