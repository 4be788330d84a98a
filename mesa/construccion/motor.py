"""The engine's files: the pruned Pyodide runtime and library, and the compiled rules."""

from __future__ import annotations

import gzip
import sys
from importlib.util import find_spec
from pathlib import Path

from . import nodo, poda
from .fuentes import AQUI, REGLAS, WEB, Archivos, ErrorDeConstruccion, en_cache, huella, leer

# pyodide-build's compiler and what it imports, all pure Python.
_COMPILADOR = ("pyodide_build", "packaging", "rich")
_INTERPRETE = WEB / "motor" / "interprete.js"
GUION, BINARIO = "pyodide.cjs", "pyodide.wasm"


def carpeta() -> Path:
    """Holds `GUION`, `BINARIO` and the packages."""
    nombres = ("en_pyodide.py", "compilar.mjs", "motor.py", "poda.py")
    guiones = [ruta.read_bytes() for ruta in (*(AQUI / nombre for nombre in nombres), _INTERPRETE)]
    return en_cache(f"python-{huella(leer(REGLAS), nodo.manifiestos(), *guiones)}", _compilar)


def paquetes_de_python() -> Archivos:
    """Each a zip without compression, gzipped whole: smaller than a plain zip, and faster to import."""
    return {ruta.stem: ruta.read_bytes() for ruta in sorted(carpeta().glob("*.zip"))}


def _podar(salida: Path) -> None:
    pyodide = nodo.paquetes() / "pyodide"
    entero, usuario = (ruta.read_text(encoding="utf-8") for ruta in (pyodide / "pyodide.asm.js", _INTERPRETE))
    guion = poda.podar_guion(entero, usuario)
    (salida / GUION).write_bytes(guion.encode())
    (salida / BINARIO).write_bytes(poda.podar_binario((pyodide / "pyodide.asm.wasm").read_bytes(), guion))


def _compilar(salida: Path) -> None:
    print("Compilando las reglas para Pyodide…", file=sys.stderr)
    _podar(salida)
    montajes = {f"/herramientas/{nombre}": _carpeta_de(nombre) for nombre in _COMPILADOR}
    montajes |= {"/fuente/reglas": REGLAS, "/salida": salida}
    nodo.guion(
        "compilar.mjs",
        "No se pudieron compilar las reglas en Pyodide.",
        montajes=montajes,
        interprete=_INTERPRETE,
        guion=salida / GUION,
        binario=salida / BINARIO,
    )
    for ruta in salida.glob("*.zip"):
        ruta.write_bytes(gzip.compress(ruta.read_bytes(), mtime=0))


def _carpeta_de(paquete: str) -> Path:
    ficha = find_spec(paquete)
    if ficha is None or ficha.origin is None:
        raise ErrorDeConstruccion(f"Falta el paquete {paquete}. Instálalo con: uv sync")
    return Path(ficha.origin).parent
