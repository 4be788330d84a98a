"""What starting Pyodide without its bridge saves, in CPU time under node.

python -m herramientas.medir_puente
"""

from __future__ import annotations

import gzip
import json
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from mesa.construccion import motor, nodo

VECES = 7
VARIANTES = {
    "hoy": "as shipped",
    "puente": "through loadPyodide, with the same bytecode",
    "fabrica": "through loadPyodide, with its own library",
}


def arrancar(carpeta: str, variante: str | None) -> float:
    encargo = json.dumps({"paquetes": str(nodo.paquetes()), "carpeta": carpeta, "variante": variante})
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
        ahorro = median(1 - ronda["hoy"] / ronda[variante] for ronda in rondas)
        tiempo = median(ronda[variante] for ronda in rondas)
        print(f"{nombre}: {tiempo:.0f} ms; as shipped saves {ahorro:.0%} of that")


if __name__ == "__main__":
    main()
