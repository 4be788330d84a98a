"""What starting Pyodide without its bridge saves, and pruning its exports, in CPU time under node.

python -m herramientas.medir_puente
"""

from __future__ import annotations

import gzip
import json
import subprocess
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median

from mesa.construccion import motor, nodo

VECES = 7
VARIANTES = {
    "hoy": "as shipped",
    "entero": "with all its exports",
    "puente": "through loadPyodide, with the same bytecode",
    "fabrica": "through loadPyodide, with its own library",
}


def arrancar(carpeta: str, variante: str | None) -> float:
    podado = [motor.carpeta() / nombre for nombre in (motor.GUION, motor.BINARIO)]
    datos = {"paquetes": nodo.paquetes(), "podado": podado, "carpeta": carpeta, "variante": variante}
    encargo = json.dumps(datos, default=str)
    # One thread, so that the time is that of the start, not of optimising in the background.
    orden = [nodo.NODE, "--liftoff-only", "--single-threaded", Path(__file__).with_suffix(".mjs"), encargo]
    return float(subprocess.check_output([str(parte) for parte in orden]))


def main() -> None:
    with tempfile.TemporaryDirectory() as carpeta:
        for nombre, contenido in motor.paquetes_de_python().items():
            Path(carpeta, f"{nombre}.zip").write_bytes(gzip.decompress(contenido))
        arrancar(carpeta, None)
        # They take turns, so that they meet the same load.
        rondas = [{variante: arrancar(carpeta, variante) for variante in VARIANTES} for _ in range(VECES)]
    for variante, nombre in VARIANTES.items():
        print(f"{nombre}: {median(ronda[variante] for ronda in rondas):.0f} ms")
    for con, sin in pairwise(VARIANTES):
        ahorro = median(1 - ronda[con] / ronda[sin] for ronda in rondas)
        print(f"«{VARIANTES[con]}» saves {ahorro:.0%} of «{VARIANTES[sin]}»")


if __name__ == "__main__":
    main()
