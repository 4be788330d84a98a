"""The first release, out of git's history, for the benchmarks to run beside today's code."""

from __future__ import annotations

import io
import subprocess
import sys
import tarfile
from pathlib import Path

from mesa.entorno import RAIZ

COMMIT = "1753664"


def extraer(destino: Path, *rutas: str) -> Path:
    """Those paths of its source, or all of it."""
    tar = subprocess.check_output(["git", "archive", COMMIT, *rutas], cwd=RAIZ)
    with tarfile.open(fileobj=io.BytesIO(tar)) as archivo:
        archivo.extractall(destino, filter="data")
    return destino


def construir(carpeta: Path) -> Path:
    """Its site, by its own build."""
    sitio = carpeta / "sitio"
    orden = [sys.executable, "-m", "mesa", "construir", str(sitio)]
    subprocess.run(orden, cwd=extraer(carpeta / "fuente"), check=True, stdout=subprocess.DEVNULL)
    return sitio
